import type { KernelLibrarySpec } from "../../../abi/kernel.ts";
import { createHouseholderOps } from "../householder/operations.ts";
import { defineChaseKernel } from "./chase.ts";
import { defineHessenbergPanelKernel } from "./hessenberg.ts";
import { defineTransformKernel } from "./transform.ts";

/** The kernels of the Schur decomposition. */
export const eigen: KernelLibrarySpec = {
  name: "eigen",
  kernels(target) {
    const ops = createHouseholderOps(target);
    return [defineHessenbergPanelKernel(ops), defineChaseKernel(ops.columnOps), defineTransformKernel(ops.columnOps)];
  },
};
