import type { KernelLibrarySpec } from "../../../abi/kernel.ts";
import { defineClearKernel, defineCopyKernel } from "./blocks.ts";
import { defineBlendKernel, defineMagnitudesKernel, defineRowSumsKernel } from "./entrywise.ts";
import { mayHavePoorPivots, needsEstimate } from "./growth.ts";
import { defineLeafKernels } from "./leaves.ts";
import { defineCompactSolveKernel } from "./solve-compact.ts";
import { defineRowSolveKernel } from "./solve-rows.ts";
import { lacksStructure } from "./structure.ts";

/** The kernels that every function of `gemmsmith/linalg` needs, and the solvers' kernels. */
export const core: KernelLibrarySpec = {
  name: "core",
  kernels: (target) => [
    defineCopyKernel(target),
    defineClearKernel(target),
    ...defineLeafKernels(target),
    defineRowSolveKernel(target),
    needsEstimate(target),
    mayHavePoorPivots(target),
    lacksStructure(target),
    defineMagnitudesKernel(target),
    defineRowSumsKernel(target),
    ...(target.parts === 1 ? [defineBlendKernel(target)] : []),
    ...(target.lanes > 1 ? [defineCompactSolveKernel(target)] : []),
  ],
};
