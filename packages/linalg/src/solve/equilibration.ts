/**
 * The default singularity rule: a matrix fails if its reciprocal condition number is below epsilon after its rows and
 * columns are scaled by powers of two. Scaling by the largest entries (geequb) comes first. It can leave a sparse matrix
 * needlessly ill-conditioned, so before failing, the scaling moves towards Bauer's optimal one.
 */

import { methods } from "@gemmsmith/generator/kernels/linalg/core/methods";
import { allocateRowMajor, allocateZeros } from "../core/allocation.ts";
import type { LinalgContext } from "../core/context.ts";
import { getExponent, ldexp } from "../core/elementary.ts";
import type { WorkIndices, WorkMatrix } from "../core/matrix.ts";
import { Failure } from "../dispatch/failure.ts";
import type { Input } from "../dispatch/input.ts";
import { computeNorm, estimateProductNorm, estimateRcond, splitFactors } from "./condition.ts";
import { factorLu, permuteRows } from "./recursion.ts";
import { applyInverse } from "./substitution.ts";

/** The scaled entry (i, j) is the original times 2^(rows[i] + columns[j]). */
export interface Scaling {
  rows: number[];
  columns: number[];
}

/** A scaled matrix and its factorisation. */
interface ScaledSystem {
  /** One or two matrices whose product it is. */
  terms: WorkMatrix[];
  factors: WorkMatrix;
  /** Absent if `terms` has the factors' row order. */
  pivots?: WorkIndices;
  rcond: number;
}

const MAX_RESCALING_COUNT = 3;
const POWER_ITERATION_COUNT = 4;
const REFINEMENT_STEP_COUNT = 2;

export const createVector = (length: number, value: number): number[] => new Array<number>(length).fill(value);

/** Multiplies entry (i, j) by 2^getExponent(i, j). */
export function scaleEntries(a: WorkMatrix, getExponent: (i: number, j: number) => number): void {
  const { data, parts } = a.context;
  for (let i = 0; i < a.rows; i++) {
    for (let j = 0; j < a.cols; j++) {
      const [offset, exponent] = [a.getOffset(i, j), getExponent(i, j)];
      data[offset] = ldexp(data[offset], exponent);
      if (parts === 2) data[offset + a.ld / 2] = ldexp(data[offset + a.ld / 2], exponent);
    }
  }
}

/** Calls `visit` with the largest part of each entry that is not zero, in storage order. */
export function forEachMagnitude(a: WorkMatrix, visit: (i: number, j: number, magnitude: number) => void): void {
  const { data, parts } = a.context;
  const { offset: start, ld, isRowMajor, rows, cols } = a;
  const imagOffset = parts === 2 ? ld / 2 : 0;
  for (let line = 0; line < (isRowMajor ? rows : cols); line++) {
    for (let index = 0, offset = start + line * ld; index < (isRowMajor ? cols : rows); index++, offset++) {
      const magnitude = Math.max(Math.abs(data[offset]), Math.abs(data[offset + imagOffset]));
      if (magnitude > 0) visit(isRowMajor ? line : index, isRowMajor ? index : line, magnitude);
    }
  }
}

/** For each row, the greatest of its entries' exponents plus `columnExponents`; -Infinity for a row of zeros. */
export function getRowExponents(a: WorkMatrix, columnExponents: number[]): number[] {
  const result = createVector(a.rows, -Infinity);
  forEachMagnitude(a, (i, j, magnitude) => {
    result[i] = Math.max(result[i], getExponent(magnitude) + columnExponents[j]);
  });
  return result;
}

export const invertExponents = (exponents: number[]): number[] => exponents.map((x) => (Number.isFinite(x) ? -x : 0));

/** Scales the rows of the product of `terms` by their largest entries, and then the columns. */
function getInitialScaling(terms: WorkMatrix[]): Scaling {
  const rows = invertExponents(terms.reduceRight((x, a) => getRowExponents(a, x), createVector(terms[0].rows, 0)));
  return { rows, columns: invertExponents(terms.reduce((x, a) => getRowExponents(a.transposed, x), rows)) };
}

/** The row vector `weights` times the absolute values of `a`. */
function getColumnSums(weights: number[], a: WorkMatrix): number[] {
  const sums = createVector(a.cols, 0);
  forEachMagnitude(a, (i, j, magnitude) => {
    sums[j] += weights[i] * magnitude;
  });
  return sums;
}

/**
 * The 1-norm condition number is least when the rows are scaled by the left Perron vector of |a| |inverse(a)|, and the
 * columns to unit norm (Bauer, 1963). Returns the change towards that scaling, or undefined if there is little to change.
 */
function getScalingCorrection({ terms, factors, pivots }: ScaledSystem): Scaling | undefined {
  const { context, rows: n } = factors;
  const inverse = allocateZeros(context, n, n).transposed.setDiagonal();
  if (pivots) permuteRows(inverse, pivots, 0, n);
  applyInverse(factors, methods.givenLu, inverse);
  let weights = createVector(n, 1);
  for (let iteration = 0; iteration < POWER_ITERATION_COUNT; iteration++) {
    const next = [...terms, inverse].reduce(getColumnSums, weights);
    const largest = next.reduce((x, y) => Math.max(x, y));
    weights = next.map((x) => x / largest);
  }
  const sums = terms.reduce(getColumnSums, weights);
  const isUsable = [...weights, ...sums].every((x) => x > 0 && x < Infinity);
  if (!isUsable || weights.every((x) => x > 1 / 16)) return undefined;
  return { rows: weights.map(getExponent), columns: invertExponents(sums.map(getExponent)) };
}

function loadScaled(context: LinalgContext, input: Input, { rows, columns }: Scaling): WorkMatrix {
  const a = input.load(allocateRowMajor(context, input.rows, input.rows));
  scaleEntries(a, (i, j) => rows[i] + columns[j]);
  return a;
}

function createSingularFailure(rcond: number, epsilon: number, pivot?: number): Failure {
  const estimate = `its reciprocal condition number after equilibration is about ${rcond.toPrecision(2)}`;
  const hint = "To skip this check, pass rcond: 0";
  return new Failure("SINGULAR", pivot, `${estimate}, below epsilon (${epsilon.toPrecision(2)}). ${hint}`);
}

/** Returns the first scaling whose estimate reaches epsilon, which is the last that `scaleSystem` saw. Throws if none does. */
function findScaling(
  { context }: WorkMatrix,
  initial: Scaling,
  scaleSystem: (scaling: Scaling) => ScaledSystem,
  zeroPivot?: number,
): Scaling {
  let [{ rows, columns }, maxRcond] = [initial, 0];
  for (let attempt = 0; ; attempt++) {
    const correction = context.withScope(() => {
      const system = scaleSystem({ rows, columns });
      maxRcond = Math.max(maxRcond, system.rcond);
      return maxRcond < context.epsilon && attempt < MAX_RESCALING_COUNT ? getScalingCorrection(system) : undefined;
    });
    if (maxRcond >= context.epsilon) return { rows, columns };
    if (!correction) throw createSingularFailure(maxRcond, context.epsilon, zeroPivot);
    rows = rows.map((x, i) => x + correction.rows[i]);
    columns = columns.map((x, j) => x + correction.columns[j]);
  }
}

/**
 * Overwrites `factors` and `pivots` with those of the equilibrated current matrix, and returns its scaling. Throws if that
 * is singular, naming `zeroPivot` unless it is -1.
 */
export function factorEquilibrated(input: Input, factors: WorkMatrix, pivots: WorkIndices, zeroPivot: number): Scaling {
  const { context, rows: n } = factors;
  const scaleSystem = (scaling: Scaling): ScaledSystem => {
    const a = loadScaled(context, input, scaling);
    factors.copyFrom(a);
    factorLu(factors, pivots);
    let hasZeroPivot = false;
    for (let i = 0; i < n; i++) {
      if (factors.get(i, i) !== 0 || factors.getImag(i, i) !== 0) continue;
      // The next scaling needs an inverse.
      factors.set(i, i, context.epsilon);
      hasZeroPivot = true;
    }
    const rcond = hasZeroPivot ? 0 : estimateRcond(factors, methods.general, computeNorm(a));
    return { terms: [a], factors, pivots, rcond };
  };
  const initial = getInitialScaling([input.load(factors)]);
  return findScaling(factors, initial, scaleSystem, zeroPivot < 0 ? undefined : zeroPivot);
}

/**
 * Overwrites `x`, which is stored by rows, with the solution of the original system, given `factorEquilibrated`'s results.
 * Iterative refinement makes the backward error small entry by entry, which no scaling affects (Skeel, 1980).
 */
export function solveEquilibrated(
  input: Input,
  factors: WorkMatrix,
  pivots: WorkIndices,
  scaling: Scaling,
  x: WorkMatrix,
): void {
  const [{ context }, { rows, columns }] = [factors, scaling];
  const solveInPlace = (side: WorkMatrix): void => {
    permuteRows(side, pivots, 0, side.rows);
    applyInverse(factors, methods.general, side);
  };
  // Each scaled column is centred in the exponent range, so that the scaling neither overflows nor underflows.
  const [low, high] = [createVector(x.cols, Infinity), createVector(x.cols, -Infinity)];
  forEachMagnitude(x, (i, j, magnitude) => {
    const exponent = getExponent(magnitude) + rows[i];
    [low[j], high[j]] = [Math.min(low[j], exponent), Math.max(high[j], exponent)];
  });
  const maxExponent = context.precision === 4 ? 96 : 960;
  const shifts = invertExponents(high.map((top, j) => Math.max(Math.floor((low[j] + top) / 2), top - maxExponent)));
  scaleEntries(x, (i, j) => rows[i] + shifts[j]);
  const a = loadScaled(context, input, scaling);
  const [b, correction] = [allocateRowMajor(context, x.rows, x.cols), allocateRowMajor(context, x.rows, x.cols)];
  b.copyFrom(x);
  solveInPlace(x);
  for (let step = 0; step < REFINEMENT_STEP_COUNT; step++) {
    correction.copyFrom(b);
    correction.subtractProduct(a, x);
    solveInPlace(correction);
    for (let i = 0; i < x.rows; i++) {
      for (let j = 0; j < x.cols; j++) {
        const [re, im] = [correction.get(i, j), correction.getImag(i, j)];
        // An infinite solution has a residual of NaN.
        if (Number.isFinite(re + im)) x.set(i, j, x.get(i, j) + re, x.getImag(i, j) + im);
      }
    }
  }
  scaleEntries(x, (i, j) => columns[i] - shifts[j]);
}

/** Throws if the matrix with these LU factors, which have no zero pivot, is singular after equilibration. */
export function checkLuCondition(lu: WorkMatrix): void {
  const [{ context, rows: n }, method] = [lu, methods.givenLu];
  const initial = context.withScope(() => getInitialScaling(splitFactors(lu, method)));
  findScaling(lu, initial, ({ rows, columns }) => {
    const factors = allocateRowMajor(context, n, n);
    factors.copyFrom(lu);
    scaleEntries(factors, (i, j) => rows[i] + (i > j ? -rows[j] : columns[j]));
    const rcond = estimateRcond(factors, method, estimateProductNorm(factors, method));
    return { terms: splitFactors(factors, method), factors, rcond };
  });
}

/** The same for a Cholesky factor. Scaling its rows equilibrates the matrix nearly optimally (van der Sluis, 1969). */
export function checkCholeskyCondition(l: WorkMatrix): void {
  const [{ context, rows: n }, method] = [l, methods.givenCholesky];
  const rcond = context.withScope(() => {
    const [scaled] = splitFactors(l, method);
    const rows = invertExponents(getRowExponents(scaled, createVector(n, 0)));
    scaleEntries(scaled, (i) => rows[i]);
    return estimateRcond(scaled, method, estimateProductNorm(scaled, method));
  });
  if (rcond < context.epsilon) throw createSingularFailure(rcond, context.epsilon);
}
