/** Helpers for the least-squares solvers, on matrices that are stored by columns. */

import { GENERAL } from "@gemmsmith/generator/kernels/linalg/core/methods";
import { allocatePadded, allocateRowMajor } from "../core/allocation.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { substitute } from "../solve/recursion.ts";

/** Returns a copy that the decomposition kernels can overwrite. */
export function copyPadded(a: WorkMatrix): WorkMatrix {
  const copy = allocatePadded(a.context, a.rows, a.cols);
  copy.copyFrom(a);
  return copy;
}

/** Returns the 2-norm of column `j`. It does not scale, so the squares of the largest entries must be in range. */
export function getColumnNorm(a: WorkMatrix, j: number): number {
  let sum = 0;
  for (let i = 0; i < a.rows; i++) sum += a.get(i, j) * a.get(i, j) + a.getImag(i, j) * a.getImag(i, j);
  return Math.sqrt(sum);
}

/** Multiplies `x` in place by the inverse of the upper triangular `r`, or of its adjoint. */
export function solveTriangular(r: WorkMatrix, x: WorkMatrix, byAdjoint: boolean): void {
  const rows = allocateRowMajor(r.context, r.cols, x.cols);
  rows.copyFrom(x);
  substitute(byAdjoint ? r.adjoint : r, rows, { upper: !byAdjoint, diagonal: GENERAL });
  x.copyFrom(rows);
}
