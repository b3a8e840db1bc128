/** Recursive factorisations and substitution, which leave nearly all the arithmetic to GEMM. */

import { REAL, UNIT } from "@gemmsmith/generator/kernels/linalg/core/methods";
import type { WorkIndices, WorkMatrix } from "../core/matrix.ts";
import { chooseThreadCount } from "../core/threads.ts";
import { runRightLooking } from "./look-ahead.ts";

/**
 * A matrix of up to `MAX_UNBLOCKED_ORDER` rows goes directly to the kernels. A larger one, or each of its panels, is
 * halved down to `MAX_LEAF_ORDER`. GEMM rounds differently from the kernels, so these constants affect the result, and
 * may depend only on the shape and the type.
 */
export const MAX_UNBLOCKED_ORDER = 192;
const MAX_LEAF_ORDER = 64;

/** Returns a multiple of every vector length, because the kernels operate on full vectors. */
const getSplitPoint = (n: number): number => 16 * Math.ceil(n / 32);

const getLeafOrder = (n: number): number => (n <= MAX_UNBLOCKED_ORDER ? MAX_UNBLOCKED_ORDER : MAX_LEAF_ORDER);

export interface Triangular {
  upper: boolean;
  /** `COLUMN_ALIGNMENT`, `REAL` or `GENERAL`. */
  diagonal: number;
}

/** Overwrites the row-major `x` with inverse(t) x (trsm). */
export function substitute(t: WorkMatrix, x: WorkMatrix, form: Triangular, leaf = getLeafOrder(t.rows)): void {
  const { context, rows: n, cols } = x;
  const { upper, diagonal } = form;
  if (n <= leaf) {
    const threads = chooseThreadCount(context, (n * n * cols) / 2);
    context.core.triangle({
      n,
      cols,
      diagonal,
      upper: Number(upper),
      isRowMajor: Number(t.isRowMajor),
      conj: Number(t.conj),
      t,
      x,
      threads,
    });
    return;
  }
  const h = getSplitPoint(n);
  const [first, second] = upper ? [h, 0] : [0, h];
  const [solved, rest] = upper ? [x.submatrix(h, 0), x.submatrix(0, 0, h)] : [x.submatrix(0, 0, h), x.submatrix(h, 0)];
  substitute(t.submatrix(first, first, solved.rows, solved.rows), solved, form, leaf);
  rest.subtractProduct(t.submatrix(second, first, rest.rows, solved.rows), solved);
  substitute(t.submatrix(second, second, rest.rows, rest.rows), rest, form, leaf);
}

/** Swaps each row in [`first`, `end`) of the row-major `x` with its pivot row (laswp). */
export function permuteRows(x: WorkMatrix, pivots: WorkIndices, first: number, end: number): void {
  const { context, rows, cols } = x;
  // Moving an element costs about as much as eight multiply-adds.
  context.core.permute({
    rows,
    cols,
    first,
    end,
    pivots: pivots.offset,
    x,
    threads: chooseThreadCount(context, 8 * (end - first) * cols),
  });
}

/** Applies the factored columns [`first`, `end`) to the columns [`from`, `to`). */
function updateLu(a: WorkMatrix, pivots: WorkIndices, first: number, end: number, from: number, to: number): void {
  const [done, width, rest] = [end - first, to - from, a.rows - end];
  const above = a.submatrix(first, from, done, width);
  permuteRows(a.submatrix(0, from, a.rows, width), pivots, first, end);
  substitute(a.submatrix(first, first, done, done), above, { upper: false, diagonal: UNIT }, MAX_LEAF_ORDER);
  a.submatrix(end, from, rest, width).subtractProduct(a.submatrix(end, first, rest, done), above);
}

/** Factors a panel, without swapping rows outside it (getrf2). */
function factorLuPanel(a: WorkMatrix, pivots: WorkIndices, first: number, end: number): void {
  if (end - first <= getLeafOrder(a.cols)) {
    const panel = a.submatrix(first, first);
    a.context.core.lu({ m: panel.rows, n: end - first, first, a: panel, pivots: pivots.subarray(first).offset });
    return;
  }
  const middle = first + getSplitPoint(end - first);
  factorLuPanel(a, pivots, first, middle);
  updateLu(a, pivots, first, middle, middle, end);
  factorLuPanel(a, pivots, middle, end);
  permuteRows(a.submatrix(0, first, a.rows, middle - first), pivots, middle, end);
}

/** Overwrites the row-major `a`, which must have no more columns than rows, with L and U (getrf). */
export function factorLu(a: WorkMatrix, pivots: WorkIndices): void {
  if (a.cols <= MAX_UNBLOCKED_ORDER) factorLuPanel(a, pivots, 0, a.cols);
  else
    runRightLooking(a.context, a.cols, {
      factor: (first, end) => factorLuPanel(a, pivots, first, end),
      update: (first, end, from, to) => updateLu(a, pivots, first, end, from, to),
      updateLeft: (first, end) => permuteRows(a.submatrix(0, 0, a.rows, first), pivots, first, end),
    });
}

/** Like `updateLu`, on and below the diagonal. */
function updateCholesky(a: WorkMatrix, first: number, end: number, from: number, to: number): void {
  const below = a.submatrix(from, first, a.rows - from, end - first);
  a.submatrix(from, from, below.rows, to - from).subtractProduct(below, below.submatrix(0, 0, to - from).adjoint, true);
}

/** Factors a square block on the diagonal (potrf2), and then solves for the rows below it. */
function factorCholeskyPanel(a: WorkMatrix, width: number): void {
  const top = a.submatrix(0, 0, width, width);
  if (width <= MAX_LEAF_ORDER) a.context.core.cholesky({ n: width, a: top });
  else {
    const h = getSplitPoint(width);
    factorCholeskyPanel(top, h);
    updateCholesky(top, 0, h, h, width);
    factorCholeskyPanel(top.submatrix(h, h), width - h);
  }
  const below = a.submatrix(width, 0, a.rows - width, width);
  if (below.rows > 0)
    substitute(top.adjoint.transposed, below.transposed, { upper: false, diagonal: REAL }, MAX_LEAF_ORDER);
}

/** Overwrites the lower triangle of the column-major `a` with its factor (potrf). */
export function factorCholesky(a: WorkMatrix): void {
  if (a.rows <= MAX_UNBLOCKED_ORDER) a.context.core.cholesky({ n: a.rows, a });
  else
    runRightLooking(a.context, a.rows, {
      factor: (first, end) => factorCholeskyPanel(a.submatrix(first, first), end - first),
      update: (first, end, from, to) => updateCholesky(a, first, end, from, to),
    });
}
