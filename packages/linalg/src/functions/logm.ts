/**
 * Inverse scaling and squaring, after Al-Mohy and Higham (2012): square roots bring the Schur form near the identity,
 * where a Padé approximant gives its logarithm.
 */

import { GENERAL, UNIT } from "@gemmsmith/generator/kernels/linalg/core/methods";
import { allocateIndices, allocateMatrix, allocateZeros } from "../core/allocation.ts";
import { computeArgument } from "../core/complex.ts";
import { computeCosSin, getExponent, log } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { computeProduct } from "../core/product.ts";
import { checkExtraArguments, computeModulus, type DType, type Matrix } from "../core/runtime.ts";
import { findLargestPart, scaleByPowerOfTwo } from "../core/scaling.ts";
import { Failure } from "../dispatch/failure.ts";
import { type LinalgOptions, type Out, type Routine, runRoutine } from "../dispatch/routine.ts";
import type { SchurFactors } from "../schur/factor.ts";
import { getBlockOrder } from "../schur/form.ts";
import { isEigenvalue, listEigenvalues } from "../schur/spectrum.ts";
import { factorLu, permuteRows, substitute } from "../solve/recursion.ts";
import { getProductNorm } from "./norms.ts";
import { findRowsBelowCut, mapBlock, prepareMatrixFunction, type TriangularResult } from "./principal.ts";
import { computeTriangularRoot } from "./sqrtm.ts";

/**
 * For each degree from 1, the largest x for which the approximant of log(1 + x) has a backward error below float64's
 * unit roundoff.
 */
const PADE_THRESHOLDS = [1.59e-5, 2.31e-3, 1.94e-2, 6.21e-2, 1.28e-1, 2.06e-1, 2.88e-1];
/** Each square root halves the logarithm, so this many suffice for any float64 input. */
const MAX_SQUARE_ROOTS = 1100;

/** The nodes and weights on [0, 1], by Newton's method on the Legendre polynomial. */
function computeGaussLegendre(degree: number): [node: number, weight: number][] {
  return Array.from({ length: degree }, (_, j) => {
    let [x] = computeCosSin((Math.PI * (j + 0.75)) / (degree + 0.5));
    let slope = 1;
    for (let step = 0; step < 6; step++) {
      let [before, value] = [1, x];
      for (let k = 2; k <= degree; k++) [before, value] = [value, ((2 * k - 1) * x * value - (k - 1) * before) / k];
      slope = (degree * (before - x * value)) / (1 - x * x);
      x -= value / slope;
    }
    return [(1 + x) / 2, 1 / ((1 - x * x) * slope * slope)];
  });
}

/** `to = keep * to + weight * from`, for whole matrices of one shape. */
function blend(to: WorkMatrix, keep: number, weight: number, from: WorkMatrix): void {
  to.context.real.core.blend({ count: to.ld * to.cols, keep, to: to.offset, weight, from: from.offset });
}

function addToDiagonal(a: WorkMatrix, amount: number): void {
  for (let i = 0; i < a.rows; i++) a.set(i, i, a.get(i, i) + amount, a.getImag(i, i));
}

/**
 * Returns the lowest sufficient degree for x, or 0. The norms of powers can be far below the powers of the norm, which
 * saves square roots.
 */
function choosePadeDegree(x: WorkMatrix): number {
  const square = computeProduct(x, x);
  const [second, third] = [getProductNorm(x, x), getProductNorm(square, x)];
  const fourth = getProductNorm(square, square);
  const isSufficient = (threshold: number, index: number): boolean =>
    third <= threshold * threshold * threshold &&
    (index < 2 ? second <= threshold * threshold : fourth <= threshold * threshold * threshold * threshold);
  return PADE_THRESHOLDS.findIndex(isSufficient) + 1;
}

function throwSingular(): never {
  throw new Failure("DOMAIN", undefined, "a singular matrix has no logarithm; add a multiple of the identity");
}

/** Takes square roots of t until x = t - I is within the threshold of some degree. */
function approachIdentity(t: WorkMatrix, x: WorkMatrix, rowsBelowCut: Set<number>): { roots: number; degree: number } {
  for (let roots = 0; roots <= MAX_SQUARE_ROOTS && findLargestPart(t) < Infinity; roots++) {
    if (
      listEigenvalues(t).every(([re, im]) => computeModulus(re - 1, im) <= PADE_THRESHOLDS[PADE_THRESHOLDS.length - 1])
    ) {
      x.copyFrom(t);
      addToDiagonal(x, -1);
      const degree = t.context.withScope(() => choosePadeDegree(x));
      if (degree > 0) return { roots, degree };
    }
    computeTriangularRoot(t, roots === 0 ? rowsBelowCut : undefined);
  }
  return throwSingular();
}

/** Sets `sum` to the approximant in partial fractions: the sum of weight x / (1 + node x) over a Gauss rule. */
function evaluatePade(sum: WorkMatrix, x: WorkMatrix, degree: number): void {
  const { context, rows: n } = x;
  const [denominator, term, pivots] = [
    allocateMatrix(context, n, n),
    allocateMatrix(context, n, n),
    allocateIndices(context, n),
  ];
  // The solvers use row-major matrices. Functions of one matrix commute, so the transposes can be passed.
  const [lu, rhs] = [denominator.transposed, term.transposed];
  for (const [index, [node, weight]] of computeGaussLegendre(degree).entries()) {
    blend(term, 0, 1, x);
    blend(denominator, 0, node, x);
    addToDiagonal(denominator, 1);
    factorLu(lu, pivots);
    permuteRows(rhs, pivots, 0, n);
    substitute(lu, rhs, { upper: false, diagonal: UNIT });
    substitute(lu, rhs, { upper: true, diagonal: GENERAL });
    blend(sum, index === 0 ? 0 : 1, weight, term);
  }
}

function computeTriangularLog(factors: SchurFactors): TriangularResult {
  const { t } = factors.form;
  const { context, rows: n } = t;
  const sizes = listEigenvalues(t).map((value) => computeModulus(...value));
  if (sizes.includes(0) || isEigenvalue(factors, [0, 0])) throwSingular();
  const rowsBelowCut = findRowsBelowCut(factors, "logarithm");

  // A scalar factor changes only the logarithm's diagonal, so the values are centred on 1, which saves roots.
  const [low, high] = [Math.min(...sizes), Math.max(...sizes)].map((size) => getExponent(Math.SQRT1_2 * size) + 1);
  const [root, x] = [allocateZeros(context, n, n), allocateZeros(context, n, n)];
  root.copyFrom(t);
  scaleByPowerOfTwo(root, -((low + high) >> 1));
  const { roots, degree } = approachIdentity(root, x, rowsBelowCut);
  context.withScope(() => evaluatePade(root, x, degree));
  scaleByPowerOfTwo(root, roots);

  // Subtracting the identity has cancelled digits of the diagonal blocks, which have a closed form.
  for (let k = 0; k < n; k += getBlockOrder(t, k)) {
    const branch = rowsBelowCut.has(k) ? 2 * Math.PI : 0;
    mapBlock(root, t, k, (re, im) => [log(computeModulus(re, im), factors.exponent), computeArgument(re, im) + branch]);
  }
  return { x: root, exponent: 0, amplification: Math.max(1, 1 / findLargestPart(root)) };
}

const LOGM: Routine = { inputs: 1, prepare: (call) => prepareMatrixFunction(call, 6, computeTriangularLog) };

/** The principal logarithm: the x with expm(x) = a whose eigenvalues have imaginary parts above -pi and up to pi. */
export function logm<T extends DType>(a: Matrix<T>, options?: LinalgOptions & Out<Matrix<NoInfer<T>>>): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("logm", 2, arguments);
  return runRoutine("logm", LOGM, [a], options);
}
