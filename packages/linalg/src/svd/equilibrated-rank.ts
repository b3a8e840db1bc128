/** The rank of a matrix whose columns are scaled to unit norm, so that the units of the unknowns cannot affect it. */

import { allocatePadded } from "../core/allocation.ts";
import type { LinalgContext } from "../core/context.ts";
import { getExponent, ldexp } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { scaleByPowerOfTwo } from "../core/scaling.ts";
import type { Input } from "../dispatch/input.ts";
import { loadScaledColumns } from "../dispatch/scaled-input.ts";
import { triangularize } from "../householder/triangularize.ts";
import { copyPadded, getColumnNorm } from "./columns.ts";
import type { ColumnNorm, TruncatedSvd } from "./minimum-norm.ts";
import { countAboveCutoff, countRank, findRank, getDefaultRcond, type RankedFactors } from "./rank.ts";
import { computeSingularValues, computeSingularVectors } from "./singular.ts";

/** `s` and `exponent` still describe the matrix with its original columns. */
export interface EquilibratedRank extends RankedFactors {
  /** If present, column j of `r` is scaled by entry j instead of by `exponent`. */
  columnExponents?: number[] | undefined;
  /** Present if substitution with `r` cannot give the solution. It factors `r`, or a wide matrix itself. */
  truncatedSvd?: TruncatedSvd;
}

/** A wide matrix's unscaled factors are used if equilibration could reduce the error by at most this factor. */
const MAX_ERROR_GROWTH = 32;

const getColumnNorms = (a: WorkMatrix): number[] => Array.from({ length: a.cols }, (_, j) => getColumnNorm(a, j));

/** Returns a padded copy with unit-norm columns. A zero column stays zero. */
function normalizeColumns(a: WorkMatrix, norms: number[]): WorkMatrix {
  const copy = copyPadded(a);
  for (const [j, norm] of norms.entries()) if (norm > 0) copy.getColumn(j).map((x) => x / norm);
  return copy;
}

/** Returns the norms of the nonzero columns before range scaling, which may be outside the range of a number. */
function restoreNorms(norms: number[], exponents: number[] | undefined): ColumnNorm[] {
  return norms.flatMap((norm, index) => {
    if (norm === 0) return [];
    const exponent = getExponent(norm);
    const mantissa = ldexp(norm, -exponent);
    return { index, mantissa, exponent: exponent + (exponents?.[index] ?? 0) };
  });
}

/**
 * Returns whether the unscaled singular values `s` prove full rank. Unit-norm columns raise the condition number by at
 * most sqrt(columnCount) (van der Sluis). The factor 4 covers the rounding errors of `s`.
 */
function provesFullRank(s: number[], columnCount: number, rcond: number): boolean {
  return s.length === 0 || s[s.length - 1] > 4 * Math.sqrt(columnCount) * rcond * s[0];
}

function findTallRank(context: LinalgContext, input: Input): EquilibratedRank {
  const { a, exponents: columnExponents } = loadScaledColumns(context, input);
  const { q, r } = triangularize(a);
  const [n, rcond] = [r.cols, getDefaultRcond(context, a)];
  let norms: number[] | undefined;
  let exponent = 0;
  if (columnExponents) {
    const columnNorms = getColumnNorms(r);
    const nonzeroExponents = columnExponents.filter((_, j) => columnNorms[j] > 0);
    exponent = nonzeroExponents.reduce((x, y) => Math.max(x, y), nonzeroExponents[0] ?? 0);
    norms = columnNorms;
  }
  const s = context.withScope(() => {
    const unscaled = copyPadded(r);
    for (let j = 0; columnExponents && j < n; j++)
      scaleByPowerOfTwo(unscaled.getColumn(j), Math.min(0, columnExponents[j] - exponent));
    return computeSingularValues(unscaled);
  });
  const fullRank = { q, r, s, rank: n, exponent, columnExponents };
  if (provesFullRank(s, n, rcond)) return fullRank;

  norms ??= getColumnNorms(r);
  const normalized = normalizeColumns(r, norms);
  const normalizedValues = context.withScope(() => computeSingularValues(copyPadded(normalized)));
  const columnNorms = restoreNorms(norms, columnExponents);
  const rank = Math.min(countRank(r, normalizedValues, rcond), columnNorms.length);
  if (rank === n) return fullRank;
  const { u, s: values, v } = computeSingularVectors(normalized);
  // The two algorithms' values differ by rounding, so one that is above the cut-off may be 0 in `values`.
  const truncatedSvd = { u, s: values.map((value, j) => value || normalizedValues[j]), v, rank, columnNorms };
  return { ...fullRank, rank, truncatedSvd };
}

function findWideRank(context: LinalgContext, input: Input): EquilibratedRank {
  const { rows: m, cols: n } = input;
  const unscaled = findRank(context, input, {});
  const rcond = getDefaultRcond(context, unscaled.q.v);
  const isFullRank = provesFullRank(unscaled.s, n, rcond);
  if (isFullRank && (m === 0 || unscaled.s[0] <= MAX_ERROR_GROWTH * unscaled.s[m - 1])) return unscaled;

  const { a, exponents } = loadScaledColumns(context, input);
  const norms = getColumnNorms(a);
  const maxNorm = norms.reduce((x, y) => Math.max(x, y));
  if (isFullRank && !exponents && norms.every((norm) => maxNorm <= MAX_ERROR_GROWTH * norm)) return unscaled;

  const adjoint = allocatePadded(context, n, m);
  context.withScope(() => adjoint.copyFrom(normalizeColumns(a, norms).adjoint));
  const { u: v, s, v: u } = computeSingularVectors(adjoint);
  const columnNorms = restoreNorms(norms, exponents);
  const rank = Math.min(countAboveCutoff(s, rcond), columnNorms.length);
  return { ...unscaled, rank, truncatedSvd: { u, s, v, rank, columnNorms } };
}

/** Factors the current matrix of `input`, and finds the rank that it has with unit-norm columns. */
export function findEquilibratedRank(context: LinalgContext, input: Input): EquilibratedRank {
  return input.rows < input.cols ? findWideRank(context, input) : findTallRank(context, input);
}
