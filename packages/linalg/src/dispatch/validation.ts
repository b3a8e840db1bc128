import { createError, createMismatchError, formatShape, getRealDType, type Matrix } from "../core/runtime.ts";
import type { Input } from "./input.ts";

/** Checks the rank of an input, and that its type is that of the `first` input or, if `mayBeComplex`, its complex type. */
export function checkInputMatrix(
  matrix: Matrix,
  name: string,
  first: Input | undefined,
  isRightHandSide: boolean,
  mayBeComplex: boolean,
): void {
  if (first && matrix.dtype !== first.dtype && !(mayBeComplex && getRealDType(matrix.dtype) === first.dtype)) {
    throw createMismatchError("DTYPE", `${name}.dtype`, `${first.dtype}, like ${first.name}`, matrix.dtype);
  }
  if (matrix.shape.length < (isRightHandSide ? 1 : 2)) {
    const expected = isRightHandSide ? "a vector or a matrix" : "a matrix, of rank 2 or more";
    throw createError("SHAPE", `${name}.shape: expected ${expected}, got ${formatShape(matrix.shape)}`);
  }
}
