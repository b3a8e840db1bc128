import { allocateZeros } from "../core/allocation.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { type DType, getRealDType } from "../core/runtime.ts";
import { reduceBlockToSchur } from "./blocks.ts";
import { getBlockOrder, SchurForm } from "./form.ts";

/** The complex type of the same precision. */
export type ComplexOf<T extends DType> = T extends "float32" | "complex64" ? "complex64" : "complex128";

export const getComplexDType = (dtype: DType): DType =>
  getRealDType(dtype) === "float32" ? "complex64" : "complex128";

function copyToComplex(a: WorkMatrix): WorkMatrix {
  const copy = allocateZeros(a.context.forDType(getComplexDType(a.context.dtype)), a.rows, a.cols);
  copy.real.copyFrom(a);
  return copy;
}

/** Converts a real Schur form to a complex one, with one rotation per conjugate pair (MATLAB's rsf2csf). */
export function toComplexForm({ t, z }: SchurForm): SchurForm {
  const form = new SchurForm(copyToComplex(t), z && copyToComplex(z));
  for (let k = 0; k < t.rows; k += getBlockOrder(t, k)) if (getBlockOrder(t, k) === 2) reduceBlockToSchur(form, k);
  return form;
}
