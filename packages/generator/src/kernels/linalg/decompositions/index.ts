import type { KernelLibrarySpec } from "../../../abi/kernel.ts";
import { createHouseholderOps } from "../householder/operations.ts";
import { defineCompactKernel } from "./compact/kernel.ts";
import { definePrepareKernel } from "./prepare.ts";
import { defineApplyReflectorsKernel, defineQrPanelKernel, defineTriangularFactorKernel } from "./qr.ts";
import { defineBidiagonalPanelKernel, defineTridiagonalPanelKernel } from "./reductions.ts";
import { defineRotateKernel } from "./rotations.ts";
import { defineSecularSumsKernel, defineSecularVectorsKernel, defineSecularWeightsKernel } from "./secular.ts";

export const decompositions: KernelLibrarySpec = {
  name: "decompositions",
  kernels(target) {
    const ops = createHouseholderOps(target);
    const householder = [
      defineQrPanelKernel,
      defineApplyReflectorsKernel,
      defineTriangularFactorKernel,
      defineTridiagonalPanelKernel,
      defineBidiagonalPanelKernel,
    ];
    const kernels = [
      definePrepareKernel(ops.columnOps),
      ...householder.map((build) => build(ops)),
      defineCompactKernel(target),
    ];
    // A tridiagonal or bidiagonal matrix has real vectors, and its values are computed in float64.
    if (target.parts === 1) kernels.push(defineRotateKernel(ops.columnOps));
    if (target.dtype === "float64")
      kernels.push(
        defineSecularSumsKernel(target),
        defineSecularWeightsKernel(target),
        defineSecularVectorsKernel(target),
      );
    return kernels;
  },
};
