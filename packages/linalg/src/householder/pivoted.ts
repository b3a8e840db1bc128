/** QR with column pivoting (geqp3). Half of its arithmetic is in the kernel's passes, and half in GEMM. */
import { allocateIndices, allocateMatrix, allocateZeros } from "../core/allocation.ts";
import { pivoting } from "../core/libraries.ts";
import type { WorkIndices, WorkMatrix } from "../core/matrix.ts";
import { ALIGNMENT } from "../dispatch/scaled-input.ts";
import { type ApplyMode, isSmall, Reflectors } from "./reflectors.ts";
import { triangularize } from "./triangularize.ts";

export interface PivotedFactors {
  q: Pick<Reflectors, "apply">;
  r: WorkMatrix;
  permutation: WorkIndices;
}

/** Returns whether to reduce the matrix to a triangle first, by GEMM. The triangle's columns have the same norms. */
const isTall = (a: WorkMatrix): boolean => a.rows >= 2 * a.cols && a.cols > 2 * ALIGNMENT && !isSmall(a);

/**
 * Computes Q r = `a` with its columns permuted by `permutation`. r has `rows` rows. Overwrites `a`, which must be
 * padded.
 */
export function triangularizePivoted(a: WorkMatrix, rows: number): PivotedFactors {
  if (!isTall(a)) return factorPivoted(a, rows);
  const first = triangularize(a);
  const second = factorPivoted(first.r, rows);
  const apply = (identity: WorkMatrix, mode?: ApplyMode): void => {
    second.q.apply(identity.submatrix(0, 0, a.cols, a.cols), mode);
    first.q.apply(identity);
  };
  return { ...second, q: { apply } };
}

function factorPivoted(a: WorkMatrix, rows: number): PivotedFactors {
  const { context, rows: m, cols: n } = a;
  const k = Math.min(m, n);
  const [r, tau, permutation] = [
    allocateZeros(context, rows, n),
    allocateMatrix(context, k, 1),
    allocateIndices(context, n),
  ];
  context.withScope(() => {
    const [norms, vector] = [allocateZeros(context.real, n, 2), allocateMatrix(context, Math.max(m, n), 1)];
    const f = allocateMatrix(context, n, k > ALIGNMENT ? ALIGNMENT : 0);
    const runPanel = (from: number, to: number, deferred: number): number =>
      context
        .getKernels(pivoting)
        .pivotedPanel({ m, n, from, to, deferred, a, r, tau, permutation: permutation.offset, norms, f, vector });
    let from = 0;
    for (; k - from > ALIGNMENT && !isSmall(a.submatrix(from, from)); from += ALIGNMENT) {
      const to = from + ALIGNMENT;
      runPanel(from, to, 1);
      a.submatrix(to, to).subtractProduct(a.submatrix(to, from, m - to, ALIGNMENT), f.submatrix(to, 0).adjoint);
    }
    runPanel(from, k, 0);
  });
  r.submatrix(0, k, k).copyFrom(a.submatrix(0, k));
  // If norms tie, rounding can make a pivot smaller than the next. Raising it is a perturbation no larger than that
  // rounding.
  for (let j = k - 2; j >= 0; j--) {
    const [diagonal, next] = [r.get(j, j), Math.abs(r.get(j + 1, j + 1))];
    if (Math.abs(diagonal) < next) r.set(j, j, diagonal < 0 ? -next : next);
  }
  return { q: new Reflectors(a.submatrix(0, 0, m, k), tau), r, permutation };
}
