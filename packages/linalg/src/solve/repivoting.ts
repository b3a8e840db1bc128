/**
 * Partial pivoting can select an entry that is large only because its row is. Elimination then adds to the other rows
 * terms far larger than they are, and their entries are lost to rounding. Pivoting on the row-equilibrated matrix avoids that.
 */

import { MAX_ROW_GROWTH, methods } from "@gemmsmith/generator/kernels/linalg/core/methods";
import { allocateIndices, allocateRowMajor } from "../core/allocation.ts";
import type { WorkIndices, WorkMatrix } from "../core/matrix.ts";
import { computeNorm, estimateRcond } from "./condition.ts";
import { createVector, forEachMagnitude, getRowExponents, invertExponents, scaleEntries } from "./equilibration.ts";
import { factorLu } from "./recursion.ts";
import { suspectPivot } from "./singularity.ts";

/** The default pivots are kept if scaling the columns gives an rcond this many times that from scaling the rows. */
const MIN_RCOND_RATIO = 16;

function permuteValues(values: number[], pivots: WorkIndices): number[] {
  const result = [...values];
  for (let i = 0; i < result.length; i++) [result[i], result[pivots.get(i)]] = [result[pivots.get(i)], result[i]];
  return result;
}

/** Whether elimination subtracted from any row of `a` a term over `MAX_ROW_GROWTH` times its largest entry. */
function hasRowGrowth(a: WorkMatrix, factors: WorkMatrix, pivots: WorkIndices): boolean {
  const [inputMaxima, upperMaxima] = [createVector(a.rows, 0), createVector(a.rows, 0)];
  forEachMagnitude(a, (i, _, magnitude) => {
    inputMaxima[i] = Math.max(inputMaxima[i], magnitude);
  });
  const limits = permuteValues(inputMaxima, pivots).map((x) => x * MAX_ROW_GROWTH[a.context.precision]);
  let exceedsLimit = false;
  // `factors` is stored by rows, so row j of U is complete before any later row of L is visited.
  forEachMagnitude(factors, (i, j, magnitude) => {
    if (j >= i) upperMaxima[i] = Math.max(upperMaxima[i], magnitude);
    else exceedsLimit ||= magnitude * upperMaxima[j] > limits[i];
  });
  return exceedsLimit;
}

function copyScaled(a: WorkMatrix, getExponent: (i: number, j: number) => number): WorkMatrix {
  const result = allocateRowMajor(a.context, a.rows, a.cols);
  result.copyFrom(a);
  scaleEntries(result, getExponent);
  return result;
}

function estimateScaledRcond(a: WorkMatrix, factors: WorkMatrix): number {
  for (let i = 0; i < a.rows; i++) if (factors.get(i, i) === 0 && factors.getImag(i, i) === 0) return 0;
  return estimateRcond(factors, methods.general, computeNorm(a));
}

/** The rcond of `a` with its columns equilibrated, which changes no pivot. */
function estimateColumnScaledRcond(a: WorkMatrix, factors: WorkMatrix): number {
  const columns = invertExponents(getRowExponents(a.transposed, createVector(a.rows, 0)));
  const scaled = copyScaled(a, (_, j) => columns[j]);
  const scaledFactors = copyScaled(factors, (i, j) => (i > j ? 0 : columns[j]));
  return estimateScaledRcond(scaled, scaledFactors);
}

/**
 * If the pivots of the square matrix `a` are poor, overwrites `factors` and `pivots` with another factorisation of `a`,
 * and returns its `suspectPivot`. Otherwise returns undefined. Unless `isResult`, only the diagonal needs to be in range.
 */
export function replacePoorPivots(
  a: WorkMatrix,
  factors: WorkMatrix,
  pivots: WorkIndices,
  isResult: boolean,
): number | undefined {
  if (!hasRowGrowth(a, factors, pivots)) return undefined;
  const { context, rows: n } = a;
  const columnRcond = context.withScope(() => estimateColumnScaledRcond(a, factors));
  const rows = invertExponents(getRowExponents(a, createVector(n, 0)));
  const [scaled, newFactors, newPivots] = [
    copyScaled(a, (i) => rows[i]),
    allocateRowMajor(context, n, n),
    allocateIndices(context, n),
  ];
  newFactors.copyFrom(scaled);
  factorLu(newFactors, newPivots);
  // If the columns are in mixed units, a row's largest entry says nothing about the row's unit.
  if (columnRcond >= context.epsilon && columnRcond > MIN_RCOND_RATIO * estimateScaledRcond(scaled, newFactors))
    return undefined;

  const suspect = suspectPivot(newFactors, isResult);
  const exponents = permuteValues(rows, newPivots);
  scaleEntries(newFactors, (i, j) => (i > j ? exponents[j] : 0) - exponents[i]);
  let overflows = false;
  forEachMagnitude(newFactors, (i, j, magnitude) => {
    overflows ||= magnitude === Infinity && (isResult || i === j);
  });
  if (overflows) return undefined;
  factors.copyFrom(newFactors);
  for (let i = 0; i < n; i++) pivots.set(i, newPivots.get(i));
  return suspect;
}
