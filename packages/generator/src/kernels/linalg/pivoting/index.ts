import type { KernelLibrarySpec } from "../../../abi/kernel.ts";
import { createHouseholderOps } from "../householder/operations.ts";
import { definePivotedPanelKernel } from "./panel.ts";

/** QR with column pivoting, which no other decomposition needs. */
export const pivoting: KernelLibrarySpec = {
  name: "pivoting",
  kernels: (target) => [definePivotedPanelKernel(createHouseholderOps(target))],
};
