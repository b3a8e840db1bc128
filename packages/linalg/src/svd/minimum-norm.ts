/**
 * The minimum-norm least-squares solution from the truncated SVD of a matrix with unit-norm columns.
 *
 * With D the diagonal matrix of column norms and a = u diag(s) adjoint(v) D, the solutions are the x with
 * adjoint(D v) x = c, where c = adjoint(u) b / s. A plain QR of D v would be inaccurate: rounding errors in the rows of
 * large columns can exceed the whole rows of small ones. So the columns are grouped by norm, and v is rotated to a block
 * lower triangular form whose rounding errors above the diagonal blocks are set to zero.
 */
import { allocateZeros } from "../core/allocation.ts";
import { ldexp } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { computeProduct } from "../core/product.ts";
import { triangularize } from "../householder/triangularize.ts";
import { copyPadded, getColumnNorm, solveTriangular } from "./columns.ts";
import { computeSingularVectors } from "./singular.ts";

/** The norm of column `index` is `mantissa * 2^exponent`. */
export interface ColumnNorm {
  index: number;
  mantissa: number;
  exponent: number;
}

export interface TruncatedSvd {
  u: WorkMatrix;
  s: number[];
  v: WorkMatrix;
  rank: number;
  /** Of the nonzero columns. */
  columnNorms: ColumnNorm[];
}

/** Columns of similar norm: the range from `start` to `end` of those sorted by descending norm. */
interface ColumnGroup {
  start: number;
  end: number;
}

/** The exponents of a group's norms differ by less than this. */
const GROUP_EXPONENT_RANGE = 4;
const REFINEMENT_STEPS = 2;
/** The relative error of the fitted values that a minimum-norm solution may have: 2^-8 and 2^-26. */
const SINGLE_FIT_TOLERANCE = 1 / 256;
const DOUBLE_FIT_TOLERANCE = 1 / 67108864;
/** A fit whose error is within this factor of the unavoidable error is always accepted. */
const MAX_FIT_ERROR_GROWTH = 16;

function groupColumns(sortedNorms: ColumnNorm[]): ColumnGroup[] {
  const groups: ColumnGroup[] = [];
  for (let start = 0, end = 0; start < sortedNorms.length; start = end) {
    const minExponent = sortedNorms[start].exponent - GROUP_EXPONENT_RANGE;
    while (end < sortedNorms.length && sortedNorms[end].exponent > minExponent) end++;
    groups.push({ start, end });
  }
  return groups;
}

/** Returns the singular values of `a`, and a square matrix of its right singular vectors. */
function getRightSingularVectors(a: WorkMatrix): { s: number[]; v: WorkMatrix } {
  if (a.rows >= a.cols) return computeSingularVectors(copyPadded(a));
  const { s, u } = computeSingularVectors(copyPadded(a.adjoint), a.cols);
  return { s, v: u };
}

/**
 * Multiplies `basis` on the right by a unitary matrix, after which each group's rows are within `tolerance` of zero to
 * the right of its diagonal block. Returns the row of each column's pivot, and for each column the first row of its block.
 */
function reduceToBlockTriangular(
  basis: WorkMatrix,
  groups: ColumnGroup[],
  tolerance: number,
): { pivotRows: number[]; firstRows: number[] } {
  const [pivotRows, firstRows]: number[][] = [[], []];
  for (const [groupIndex, { start, end }] of groups.entries()) {
    const remaining = basis.submatrix(0, pivotRows.length);
    let width = remaining.cols;
    if (width > 0 && groupIndex < groups.length - 1) {
      basis.context.withScope(() => {
        const { s, v } = getRightSingularVectors(remaining.submatrix(start, 0, end - start));
        remaining.copyFrom(computeProduct(remaining, v));
        width = s.filter((value) => value > tolerance).length;
      });
    }
    for (let k = 0; k < width; k++) {
      pivotRows.push(start + k);
      firstRows.push(start);
    }
  }
  return { pivotRows, firstRows };
}

/** Sets row `toRow` of `to` to row `fromRow` of `from`, times `mantissa * 2^exponent`. */
function copyScaledRow(
  to: WorkMatrix,
  toRow: number,
  from: WorkMatrix,
  fromRow: number,
  mantissa = 1,
  exponent = 0,
): void {
  for (let j = 0; j < from.cols; j++) {
    const re = ldexp(from.get(fromRow, j) * mantissa, exponent);
    to.set(toRow, j, re, ldexp(from.getImag(fromRow, j) * mantissa, exponent));
  }
}

/** Improves each column of `x` by iterative refinement, and keeps a step only if it reduces that column's residual. */
function refineSolution(
  x: WorkMatrix,
  getResidual: (x: WorkMatrix) => WorkMatrix,
  solve: (c: WorkMatrix) => WorkMatrix,
): void {
  const residual = getResidual(x);
  for (let step = 0; step < REFINEMENT_STEPS; step++) {
    const next = solve(residual);
    for (let j = 0; j < x.cols; j++)
      for (let i = 0; i < x.rows; i++)
        next.set(i, j, next.get(i, j) + x.get(i, j), next.getImag(i, j) + x.getImag(i, j));
    const nextResidual = getResidual(next);
    for (let j = 0; j < x.cols; j++) {
      if (!(getColumnNorm(nextResidual, j) < getColumnNorm(residual, j))) continue;
      x.getColumn(j).copyFrom(next.getColumn(j));
      residual.getColumn(j).copyFrom(nextResidual.getColumn(j));
    }
  }
}

/** Writes to `x` the minimum-norm solution for each column of `coefficients`, which is c, times 2^shift. */
function solveUnderdetermined(
  svd: TruncatedSvd,
  coefficients: WorkMatrix,
  x: WorkMatrix,
  shift: number,
  matrixCount: number,
): void {
  const { s, v, rank, columnNorms } = svd;
  const { context } = v;
  const norms = columnNorms.slice().sort((left, right) => right.exponent - left.exponent);
  const [n, groups] = [norms.length, groupColumns(norms)];

  // adjoint(c) is stored below the sorted rows of v, so that each rotation applies to both.
  const augmented = allocateZeros(context, n + x.cols, rank);
  const [basis, c] = [augmented.submatrix(0, 0, n), augmented.submatrix(n, 0).adjoint];
  for (const [i, { index }] of norms.entries()) copyScaledRow(basis, i, v.submatrix(0, 0, v.rows, rank), index);
  c.copyFrom(coefficients);

  // The first term estimates the error of v. The second ensures that iterative refinement converges.
  const backwardError = 2 * (s[rank] ?? 0) + 4 * Math.sqrt(n) * context.epsilon * s[0];
  const tolerance = Math.min(backwardError / s[rank - 1], Math.sqrt(context.epsilon));
  const { pivotRows, firstRows } = reduceToBlockTriangular(augmented, groups, tolerance);

  // Each reflector must pivot on a row of its own block, or it would mix rows of very different magnitudes.
  const pivotSet = new Set(pivotRows);
  const rowOrder = [...pivotRows, ...[...norms.keys()].filter((i) => !pivotSet.has(i))];
  const blockExponents = firstRows.map((i) => norms[i].exponent);
  const weighted = allocateZeros(context, n, rank);
  for (const [row, i] of rowOrder.entries()) {
    const scale = (value: number, k: number): number =>
      ldexp(value * norms[i].mantissa, norms[i].exponent - blockExponents[k]);
    for (let k = 0; k < rank && firstRows[k] <= i; k++)
      weighted.set(row, k, scale(basis.get(i, k), k), scale(basis.getImag(i, k), k));
  }
  const { q, r } = triangularize(weighted);

  const solve = (rightSide: WorkMatrix): WorkMatrix => {
    const solution = allocateZeros(context, n, x.cols);
    for (let k = 0; k < rank; k++) copyScaledRow(solution, k, rightSide, k, 1, shift - blockExponents[k]);
    solveTriangular(r, solution.submatrix(0, 0, rank), true);
    q.apply(solution, "plain", matrixCount);
    return solution;
  };
  const getResidual = (solution: WorkMatrix): WorkMatrix => {
    const [y, residual] = [allocateZeros(context, n, x.cols), copyPadded(c)];
    for (const [row, i] of rowOrder.entries())
      copyScaledRow(y, i, solution, row, norms[i].mantissa, norms[i].exponent - shift);
    residual.subtractProduct(basis.adjoint, y);
    return residual;
  };
  const solution = solve(c);
  // Refinement removes the residual that the entries set to zero would leave.
  if (groups.length > 1) refineSolution(solution, getResidual, solve);
  for (const [row, i] of rowOrder.entries()) copyScaledRow(x, norms[i].index, solution, row);
}

/**
 * If the dropped singular values are not well separated from the others, the minimum-norm solution can have huge terms
 * in a x that must cancel. Where the fit's error exceeds the tolerance, this replaces the column of `x` by the
 * solution that minimises the norm of D x, which has no such terms.
 */
function replaceInaccurateSolutions(svd: TruncatedSvd, coefficients: WorkMatrix, x: WorkMatrix, shift: number): void {
  const { s, v, rank, columnNorms } = svd;
  const { context } = v;
  const y = allocateZeros(context, x.rows, x.cols);
  for (const { index, mantissa, exponent } of columnNorms)
    copyScaledRow(y, index, x, index, mantissa, exponent - shift);
  const actual = computeProduct(v.adjoint, y);
  const fitTolerance = context.precision === 4 ? SINGLE_FIT_TOLERANCE : DOUBLE_FIT_TOLERANCE;
  const roundingError = context.epsilon * s[0];
  for (let j = 0; j < x.cols; j++) {
    const c = coefficients.getColumn(j);
    let [squaredFit, squaredError] = [0, 0];
    for (let k = 0; k < s.length; k++) {
      const [re, im] = k < rank ? [c.get(k), c.getImag(k)] : [0, 0];
      const [errorRe, errorIm] = [actual.get(k, j) - re, actual.getImag(k, j) - im];
      squaredFit += s[k] * s[k] * (re * re + im * im);
      squaredError += s[k] * s[k] * (errorRe * errorRe + errorIm * errorIm);
    }
    const error = Math.sqrt(squaredError) + roundingError * getColumnNorm(y, j);
    const unavoidableError = (roundingError + (s[rank] ?? 0)) * getColumnNorm(c, 0);
    if (error <= Math.max(MAX_FIT_ERROR_GROWTH * unavoidableError, fitTolerance * Math.sqrt(squaredFit))) continue;
    const replacement = y.getColumn(j).setProduct(v.submatrix(0, 0, v.rows, rank), c);
    for (const { index, mantissa, exponent } of columnNorms)
      copyScaledRow(x.getColumn(j), index, replacement, index, 1 / mantissa, shift - exponent);
  }
}

/**
 * Writes the solution for each column of `b`, which holds `matrixCount` right-hand sides, to `x`, which must be zero.
 * Returns the exponent that `x` is scaled by.
 */
export function solveMinimumNorm(svd: TruncatedSvd, b: WorkMatrix, x: WorkMatrix, matrixCount: number): number {
  const { u, s, rank, columnNorms } = svd;
  if (rank === 0 || b.cols === 0) return 0;
  const coefficients = computeProduct(u.submatrix(0, 0, u.rows, rank).adjoint, b);
  for (let k = 0; k < rank; k++) coefficients.submatrix(k, 0, 1).map((value) => value / s[k]);
  // The solution's entries vary inversely with the norms, so this scaling centres them in the type's range.
  const exponents = columnNorms.map(({ exponent }) => exponent).sort((left, right) => left - right);
  const exponent = Math.round((exponents[0] + exponents[exponents.length - 1]) / 2);
  solveUnderdetermined(svd, coefficients, x, exponent, matrixCount);
  replaceInaccurateSolutions(svd, coefficients, x, exponent);
  return exponent;
}
