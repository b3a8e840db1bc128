/** The kernel libraries. A bundle includes only those that it uses. */
import { type Kernels as CoreKernels, bindings as coreBindings } from "@gemmsmith/generator/generated/linalg/core";
import {
  type Kernels as DecompositionKernels,
  bindings as decompositionBindings,
} from "@gemmsmith/generator/generated/linalg/decompositions";
import { type Kernels as EigenKernels, bindings as eigenBindings } from "@gemmsmith/generator/generated/linalg/eigen";
import {
  type Kernels as PivotingKernels,
  bindings as pivotingBindings,
} from "@gemmsmith/generator/generated/linalg/pivoting";
import {
  core as portableCore,
  decompositions as portableDecompositions,
  eigen as portableEigen,
  pivoting as portablePivoting,
} from "@gemmsmith/kernels-wasm";
import type { KernelLibrary } from "./runtime.ts";

export type { CoreKernels };
export const core: KernelLibrary<CoreKernels> = { bindings: coreBindings, portable: portableCore };
export const decompositions: KernelLibrary<DecompositionKernels> = {
  bindings: decompositionBindings,
  portable: portableDecompositions,
};
export const eigen: KernelLibrary<EigenKernels> = { bindings: eigenBindings, portable: portableEigen };
export const pivoting: KernelLibrary<PivotingKernels> = { bindings: pivotingBindings, portable: portablePivoting };
