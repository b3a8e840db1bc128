/** The numerical rank: the number of singular values above a cut-off. Least squares also starts here. */

import { allocateMatrix, allocateZeros } from "../core/allocation.ts";
import type { LinalgContext } from "../core/context.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { checkExtraArguments, checkKeys, createError, type DType, formatShape, type Matrix } from "../core/runtime.ts";
import type { Input } from "../dispatch/input.ts";
import { reserveWorkspace } from "../dispatch/reserve.ts";
import { checkRcond, type LinalgOptions, type Out, type Routine, runRoutine } from "../dispatch/routine.ts";
import { loadScaled } from "../dispatch/scaled-input.ts";
import type { Reflectors } from "../householder/reflectors.ts";
import { triangularize } from "../householder/triangularize.ts";
import { copyPadded } from "./columns.ts";
import { computeSingularValues, computeSingularVectors } from "./singular.ts";

export interface RankOptions extends LinalgOptions {
  /**
   * Singular values up to this fraction of the largest count as zero. By default, max(m, n) times epsilon; but in single
   * precision the longer side counts only up to 64, or to the shorter side if that is more. Without `rcond`, `lstsq` applies
   * that default to the matrix with unit-norm columns.
   */
  rcond?: number | undefined;
}

/** A bound on the rounding error of a sum of any length, in epsilons. */
const LONG_SUM_ERROR = 64;

/** In single precision, max(m, n) epsilon would discard significant values, and from 2^23 rows all of them. */
export function getDefaultRcond({ precision, epsilon }: LinalgContext, { rows, cols }: WorkMatrix): number {
  return epsilon * (precision === 8 ? rows : Math.max(cols, Math.min(rows, LONG_SUM_ERROR)));
}

/** The QR factors of a matrix, or of its adjoint if it is wide, and its singular values. All are scaled by `exponent`. */
export interface RankedFactors {
  q: Reflectors;
  r: WorkMatrix;
  s: number[];
  rank: number;
  exponent: number;
}

export const countAboveCutoff = (s: number[], rcond: number): number =>
  s.filter((value) => value > rcond * s[0]).length;

/** Returns the rank of the triangular `r`, from singular values `s`. */
export function countRank(r: WorkMatrix, s: number[], rcond: number): number {
  const rank = countAboveCutoff(s, rcond);
  // With a cut-off of 0, rounding can hide a singular value that is exactly 0.
  for (let j = 0; j < r.cols; j++) if (r.get(j, j) === 0) return Math.min(rank, r.cols - 1);
  return rank;
}

export function findRank(context: LinalgContext, input: Input, options: RankOptions): RankedFactors {
  const { a, exponent } = loadScaled(context, input, input.rows < input.cols ? "adjoint" : "plain");
  const { q, r } = triangularize(a);
  const s = context.withScope(() => computeSingularValues(copyPadded(r)));
  const { rcond = getDefaultRcond(context, a) } = options;
  return { q, r, s, rank: countRank(r, s, rcond), exponent };
}

const RANK: Routine = {
  inputs: 1,
  indexResults: [""],
  options: { rcond: checkRcond },
  prepare(call) {
    const [input, rank] = [call.declareMatrix("a"), call.declareIndices("", -1)];
    return call.forEachMatrix((context, index) => {
      reserveWorkspace(context, input, { operands: 1, squares: 3 });
      rank.set(index, 0, findRank(context, input, call.options).rank);
    });
  },
};

/** The number of singular values above the cut-off. A batch has one for each item, and -1 for an item that failed. */
export function matrixRank(a: Matrix, options?: RankOptions & Out<Int32Array>): number | Int32Array {
  if (arguments.length > 2) checkExtraArguments("matrixRank", 2, arguments);
  return runRoutine("matrixRank", RANK, [a], options);
}

/** Returns an n x n block whose columns from index `rank` on are the basis. */
function computeNullBasis(
  context: LinalgContext,
  { rows: m, cols: n }: Input,
  { q, r, rank }: RankedFactors,
): WorkMatrix {
  const [k, square] = [r.cols, allocateZeros(context, n, n)];
  if (rank < k) square.submatrix(0, 0, k, k).copyFrom(computeSingularVectors(r)[m < n ? "u" : "v"]);
  if (m < n) q.apply(square.setDiagonal(k).submatrix(0, rank));
  return square;
}

/**
 * A result's shape is declared before the computation, so this one is square. The basis is its columns from index
 * `rank` on.
 */
const NULL_SPACE: Routine = {
  inputs: 1,
  results: ["square"],
  indexResults: ["rank"],
  options: { rcond: checkRcond },
  prepare(call) {
    const input = call.declareMatrix("a");
    const { rows: m, cols: n, shape } = input;
    if (shape.length > 2) {
      throw createError(
        "SHAPE",
        `a.shape: expected one matrix, since null spaces differ in size, got ${formatShape(shape)}`,
      );
    }
    const [square, rank] = [call.declareResult([n, n], "square"), call.declareIndices("rank", 0)];
    return call.forEachMatrix((context) => {
      reserveWorkspace(context, input, { operands: 2, squares: 5, merges: true, full: m < n });
      const ranked = findRank(context, input, call.options);
      square.store(computeNullBasis(context, input, ranked));
      rank.set(0, 0, ranked.rank);
    });
  },
};

/** Copies a matrix to `out`, or to a new result. */
const COPY_RESULT: Routine = {
  inputs: 1,
  prepare(call) {
    const input = call.declareRightHandSide("basis");
    const result = call.declareResult([input.rows, input.cols]);
    return call.forEachMatrix((context) => result.store(input.load(allocateMatrix(context, input.rows, input.cols))));
  },
};

/** An orthonormal basis of the x with `a x = 0`, as the columns of an n x (n - rank) matrix. It takes no batch. */
export function nullSpace<T extends DType>(a: Matrix<T>, options?: RankOptions & Out<Matrix<NoInfer<T>>>): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("nullSpace", 2, arguments);
  const { out, rcond, ...shared } = checkKeys(options, ["out", "rcond", "engine", "threads", "onFailure"]);
  const { square, rank } = runRoutine<{ square: Matrix<T>; rank: number }>("nullSpace", NULL_SPACE, [a], {
    ...shared,
    rcond,
  });
  const [n] = square.shape;
  const basis = { ...square, shape: [n, n - rank], offset: square.offset + rank };
  return runRoutine("nullSpace", COPY_RESULT, [basis], { ...shared, out });
}
