/// <reference types="vite/client" />
/** A microkernel as a file that builds alone. */

import { printC } from "@gemmsmith/generator/emit/c";
import { printWat } from "@gemmsmith/generator/emit/wat";
import { defineFullKernel } from "@gemmsmith/generator/kernels/gemm/microkernels/microkernel";
import type { KernelSet } from "@gemmsmith/generator/specs/kernel-set";
import jobHeader from "../../../packages/generator/dist/c/job.h?raw";

export function sourceOf(set: KernelSet): string {
  const entries = [defineFullKernel(set, "microkernel")];
  if (!set.isa.native) return printWat(set, entries);
  const command = ["cc -O2 -ffp-contract=off", ...set.isa.native.flags, "-c kernel.c"].join(" ");
  // In the addon the header is a file of its own, and the microkernel is private to its set.
  const file = printC(set, entries)
    .replace('#include "job.h"', () => jobHeader.replace("#pragma once\n", ""))
    .replace("ROUTINE(microkernel) void microkernel(", "void microkernel(");
  return `// To build: ${command}\n${file}`;
}
