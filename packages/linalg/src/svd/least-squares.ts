/** Least squares and the pseudo-inverse: by QR and, only if the matrix is rank-deficient, by the SVD of r. */

import { allocateZeros } from "../core/allocation.ts";
import type { LinalgContext } from "../core/context.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { computeProduct } from "../core/product.ts";
import {
  type ComplexDType,
  checkExtraArguments,
  type DType,
  getRealDType,
  type Matrix,
  type RealOf,
} from "../core/runtime.ts";
import { scaleByPowerOfTwo } from "../core/scaling.ts";
import { findGrouping, getMaxRunLength } from "../dispatch/group.ts";
import { reserveWorkspace } from "../dispatch/reserve.ts";
import { checkRcond, type Out, type OutFields, type Routine, runRoutine } from "../dispatch/routine.ts";
import { loadScaledColumns, rescaleColumns, storeValues } from "../dispatch/scaled-input.ts";
import type { GroupRun } from "../dispatch/types.ts";
import { copyPadded, solveTriangular } from "./columns.ts";
import { type EquilibratedRank, findEquilibratedRank } from "./equilibrated-rank.ts";
import { solveMinimumNorm } from "./minimum-norm.ts";
import { findRank, type RankedFactors, type RankOptions } from "./rank.ts";
import { computeSingularVectors } from "./singular.ts";

export interface Lstsq<T extends DType = DType> {
  x: Matrix<T>;
  /** How many singular values were used. A batch has one rank for each item, and -1 for an item that failed. */
  rank: number | Int32Array;
  /** The singular values of `a`, descending. */
  s: Matrix<RealOf<T>>;
}

/** Multiplies x in place by the pseudo-inverse of r, or of its adjoint. May overwrite r. */
function applyPseudoInverse({ r, s, rank }: RankedFactors, x: WorkMatrix, isAdjoint: boolean): void {
  const k = r.cols;
  if (rank === k) {
    // Unlike the SVD, substitution is insensitive to column scaling.
    solveTriangular(r, x, isAdjoint);
    return;
  }
  const { u, s: values, v } = computeSingularVectors(r);
  // The two computations of the singular values round differently, so one that counts towards the rank may be 0 here.
  for (let j = 0; j < rank; j++) v.getColumn(j).map((entry) => entry / (values[j] || s[j]));
  const [outer, inner] = (isAdjoint ? [u, v] : [v, u]).map((vectors) => vectors.submatrix(0, 0, k, rank));
  x.setProduct(outer, computeProduct(inner.adjoint, x));
}

/** Corresponds to gels if the rank is full. */
const GELSD: Routine = {
  inputs: 2,
  promotesRightHandSide: true,
  results: ["x", "s"],
  indexResults: ["rank"],
  options: { rcond: checkRcond },
  prepare(call) {
    const input = call.declareMatrix("a");
    const { rows: m, cols: n } = input;
    const rhs = call.declareRightHandSide("b", m, true);
    const x = call.declareResult(rhs.isVector ? [n] : [n, rhs.cols], "x", rhs.dtype);
    const s = call.declareResult([Math.min(m, n)], "s", getRealDType(input.dtype));
    const rank = call.declareIndices("rank", -1);
    const toOperand = (b: WorkMatrix): WorkMatrix => (rhs.dtype === input.dtype ? b : b.planes);
    const factorMatrix = (context: LinalgContext): EquilibratedRank => {
      reserveWorkspace(context, input, { operands: 1, squares: 5, merges: true });
      return call.options.rcond === undefined
        ? findEquilibratedRank(context, input)
        : findRank(context, input, call.options);
    };
    const solveFactored = (ranked: EquilibratedRank, index: number, run?: GroupRun): void => {
      const { q, truncatedSvd, columnExponents } = ranked;
      const count = run?.count ?? 1;
      const { a: b, exponents } = loadScaledColumns(ranked.r.context.forDType(rhs.dtype), rhs, run);
      if (m >= n) q.apply(toOperand(b), "adjoint", count);
      const reduced = b.submatrix(0, 0, Math.min(m, n));
      const solution = truncatedSvd || m < n ? allocateZeros(b.context, n, b.cols) : reduced;
      if (truncatedSvd) {
        const exponent = solveMinimumNorm(truncatedSvd, toOperand(reduced), toOperand(solution), count);
        rescaleColumns(solution, exponents, -exponent);
      } else {
        applyPseudoInverse(ranked, toOperand(reduced), m < n);
        if (m < n) {
          solution.submatrix(0, 0, m).copyFrom(reduced);
          q.apply(toOperand(solution), "plain", count);
        }
        if (!columnExponents) rescaleColumns(solution, exponents, -ranked.exponent);
        else for (let i = 0; i < n; i++) rescaleColumns(solution.submatrix(i, 0, 1), exponents, -columnExponents[i]);
      }
      x.forEachSlice(run, solution, (slice) => x.store(slice));
      for (let item = 0; item < count; item++) {
        const itemIndex = index + item * (run?.step ?? 0);
        if (item > 0) call.selectMatrix(itemIndex);
        storeValues(s, ranked.s, ranked.exponent);
        rank.set(itemIndex, 0, ranked.rank);
      }
    };
    const grouping = findGrouping(call.batch, input);
    if (!grouping) return call.forEachMatrix((context, index) => solveFactored(factorMatrix(context), index));
    return call.forEachGroup(grouping, getMaxRunLength(input, rhs), (context) => {
      const ranked = factorMatrix(context);
      // The SVD of a rank-deficient r overwrites it.
      const overwritesR = !ranked.truncatedSvd && ranked.rank < ranked.r.cols;
      return (run) =>
        solveFactored(
          { ...ranked, q: ranked.q.clone(), r: overwritesR ? copyPadded(ranked.r) : ranked.r },
          run.index,
          run,
        );
    });
  },
};

const PINV: Routine = {
  inputs: 1,
  options: { rcond: checkRcond },
  prepare(call) {
    const input = call.declareMatrix("a");
    const { rows: m, cols: n } = input;
    const [k, result] = [Math.min(m, n), call.declareResult([n, m])];
    return call.forEachMatrix((context) => {
      reserveWorkspace(context, input, { operands: 2, squares: 5, merges: true });
      const ranked = findRank(context, input, call.options);
      const inverse = allocateZeros(context, Math.max(m, n), k).setDiagonal();
      applyPseudoInverse(ranked, inverse.submatrix(0, 0, k), true);
      ranked.q.apply(inverse);
      scaleByPowerOfTwo(inverse, -ranked.exponent);
      result.store(m < n ? inverse : inverse.adjoint);
    });
  },
};

/** With a complex matrix and a real `b` of the same precision. */
export function lstsq<T extends ComplexDType>(
  a: Matrix<T>,
  b: Matrix<RealOf<NoInfer<T>>>,
  options?: RankOptions & OutFields<Lstsq<NoInfer<T>>>,
): Lstsq<T>;
/**
 * Of the x that minimise the norm of a x - b, the one of least norm. `b` is a vector only at rank 1, and may be complex
 * though `a` is real. Without `rcond`, the rank is that of `a` with its columns scaled to unit norm.
 */
export function lstsq<T extends DType, B extends DType = T>(
  a: Matrix<T>,
  b: Matrix<B>,
  options?: RankOptions & OutFields<Lstsq<NoInfer<B>>>,
): Lstsq<B>;
export function lstsq(a: Matrix, b: Matrix, options?: unknown): Lstsq<DType> {
  if (arguments.length > 3) checkExtraArguments("lstsq", 3, arguments);
  return runRoutine("lstsq", GELSD, [a, b], options);
}

/** The Moore-Penrose pseudo-inverse. */
export function pinv<T extends DType>(a: Matrix<T>, options?: RankOptions & Out<Matrix<NoInfer<T>>>): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("pinv", 2, arguments);
  return runRoutine("pinv", PINV, [a], options);
}
