import { createHash } from "node:crypto";
import type { KernelLibrarySpec } from "../abi/kernel.ts";
import { defineEntryPoints } from "../kernels/gemm/drivers/entry-points.ts";
import { defineTaskSelector } from "../kernels/gemm/task-splitting.ts";
import { type BuiltLibrary, buildLibraries, getUnitPath } from "../kernels/libraries.ts";
import type { KernelSet } from "../specs/kernel-set.ts";
import { createTarget } from "../specs/target.ts";
import { printAcceptance } from "./acceptance.ts";
import { printJobHeader, printSetTable } from "./addon.ts";
import { printBindings } from "./bindings.ts";
import { printChecks, printEntries } from "./bounds-checks.ts";
import { printUnit } from "./index.ts";
import { printJobWriter } from "./job-writer.ts";
import { printManifest } from "./manifest.ts";
import { renderTemplate } from "./templates.ts";

/** Returns the path of a kernel set's source, relative to the output directory. */
export function getSetPath({ isa, name }: KernelSet): string {
  return `${isa.language}/${name}.${isa.language}`;
}

export function printSet(set: KernelSet): string {
  const routines = printUnit(set, defineEntryPoints(set));
  return set.isa.language === "c" ? routines + renderTemplate("set.c", set) : routines;
}

function printLibraryFiles(library: BuiltLibrary): string[][] {
  const sources = library.units.map((unit) => {
    const { target, kernels } = unit;
    const provenance = [
      `Generated from the ${library.name} kernels, for ${target.backend} and ${target.dtype}. Do not edit.`,
    ];
    const routines = printUnit(
      { ...target, provenance },
      kernels.flatMap(({ entries }) => entries),
    );
    return [
      getUnitPath(library.name, target),
      target.isa.language === "c" ? routines + printEntries(unit, library) : routines,
    ];
  });
  return [[`ts/linalg/${library.name}.ts`, printBindings(library)], ...sources];
}

function printTaskSplitting(backend: "scalar" | "js"): string {
  const provenance = ["Generated from kernels/gemm/task-splitting.ts. Do not edit."];
  return printUnit({ ...createTarget(backend, 8), provenance }, [defineTaskSelector()]);
}

/** Returns the files that describe all units together, by path. */
export function printSharedFiles(sets: KernelSet[], libraries: BuiltLibrary[] = []): Record<string, string> {
  const [manifest, header, checks] = [printManifest(sets), printJobHeader(), printChecks(libraries)];
  // An addon built from different specs would misread records, so the runtime compares this fingerprint before using
  // it.
  const fingerprint = createHash("sha256")
    .update(manifest + header + checks)
    .digest("hex")
    .slice(0, 16);
  return {
    "c/job.h": header,
    "c/sets.c": printSetTable(sets, libraries, checks, fingerprint),
    "c/task-splitting.c": printTaskSplitting("scalar") + renderTemplate("task-splitting.c", {}),
    "ts/task-splitting.ts": printTaskSplitting("js"),
    "ts/manifest.ts": manifest,
    "ts/job.ts": printJobWriter(fingerprint),
    "ts/accepts.ts": printAcceptance(sets[0]),
  };
}

/** Returns every generated file, by path. Library units are numbered after the kernel sets. */
export function generate(sets: KernelSet[], libraries: KernelLibrarySpec[] = []): Record<string, string> {
  const built = buildLibraries(libraries, sets.length);
  const units = [...sets.map((set) => [getSetPath(set), printSet(set)]), ...built.flatMap(printLibraryFiles)];
  return { ...printSharedFiles(sets, built), ...Object.fromEntries(units) };
}
