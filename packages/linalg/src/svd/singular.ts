/** The SVD of a matrix that is padded, scaled and not wide. The matrix is overwritten (gesdd). */

import { DESCENDING, sortValues } from "../band/band.ts";
import { Basis } from "../band/basis.ts";
import { computeBidiagonalVectors } from "../band/bidiagonal.ts";
import { runImplicitQr } from "../band/bidiagonal-qr.ts";
import { allocateZeros } from "../core/allocation.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { bidiagonalize } from "../householder/reductions.ts";
import { triangularize } from "../householder/triangularize.ts";

/**
 * From about this aspect ratio, an initial QR factorisation, which is nearly all GEMM, saves more bidiagonalisation
 * time than it costs.
 */
export const isTall = ({ rows, cols }: WorkMatrix): boolean => rows >= 2 * cols + 32;

/** Returns the values in descending order. */
export function computeSingularValues(a: WorkMatrix): number[] {
  const { band } = bidiagonalize(isTall(a) ? triangularize(a).r : a);
  runImplicitQr(band, 0, a.cols);
  sortValues(band, DESCENDING);
  return band.d;
}

/** Computes a = u diag(s) adjoint(v). u has `width` columns, which is the column count or the row count of `a`. */
export function computeSingularVectors(a: WorkMatrix, width = a.cols): { u: WorkMatrix; s: number[]; v: WorkMatrix } {
  const { context, cols: n } = a;
  const first = isTall(a) ? triangularize(a) : undefined;
  const { left, right, band } = bidiagonalize(first?.r ?? a);

  const u = allocateZeros(context, a.rows, width);
  const v = allocateZeros(context, n, n);
  const bandU = new Basis(u, n);
  const bandV = new Basis(v, n);
  computeBidiagonalVectors(band, bandU, bandV);
  sortValues(band, DESCENDING, bandU, bandV);

  u.setDiagonal(n);
  left.apply(first ? u.submatrix(0, 0, n, n) : u);
  first?.q.apply(u);
  right.apply(v);
  return { u, s: band.d, v };
}
