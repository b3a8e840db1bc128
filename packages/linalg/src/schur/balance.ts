/**
 * Balancing: diagonal similarities by powers of two, which are exact. A scaling is a list of exponents e, and the
 * balanced matrix has the entries a[i][j] 2^(e[j] - e[i]). The identity is `undefined`.
 */
import { getExponent, ldexp } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { buildGraph, computeWeight, findLongestPaths, getMagnitude, WEIGHT_PER_BIT } from "./graph.ts";
import type { BlockStructure } from "./structure.ts";

export type Scaling = number[] | undefined;

/** A scaling whose exponents differ by at most this gains too little to apply. */
const MAX_NEGLIGIBLE_SPREAD = 3;
const MAX_OSBORNE_PASSES = 100;

const getSpread = (exponents: number[]): number => Math.max(...exponents) - Math.min(...exponents);

/** Whether each row and column is dense with off-diagonal entries near the largest. Then no scaling gains much. */
export function isUniformlyScaled({ context: { data, parts }, offset, rows: n, ld }: WorkMatrix): boolean {
  let [maxEntry, minSum] = [0, Infinity];
  for (let k = 0; k < n; k++) {
    let columnSum = 0;
    let rowSum = 0;
    for (let start = offset; start < offset + ld; start += ld / parts) {
      for (let i = 0; i < n; i++) {
        if (i === k) continue;
        const entry = Math.abs(data[start + i + k * ld]);
        if (entry > maxEntry) maxEntry = entry;
        columnSum += entry;
        rowSum += Math.abs(data[start + k + i * ld]);
      }
    }
    minSum = Math.min(minSum, columnSum, rowSum);
  }
  if (n < 2) return true;
  // A band matrix of small order can have such sums, but has a zero in a corner.
  const hasCorners = data[offset + n - 1] !== 0 && data[offset + (n - 1) * ld] !== 0;
  return hasCorners && minSum / (n - 1) >= maxEntry / 12;
}

/**
 * Osborne's iteration, which updates `exponents` until each row is about as large as its column. The norms include the
 * diagonal entry, after James, Langou and Lowery (2014). `shift` is about the exponent of the largest scaled entry.
 */
function equilibrateNorms(a: WorkMatrix, indices: number[], exponents: number[], shift: number): void {
  const n = indices.length;
  const magnitudes: number[] = [];
  for (let j = 0; j < n; j++) {
    for (let i = 0; i < n; i++)
      magnitudes.push(ldexp(getMagnitude(a, indices[i], indices[j]), exponents[j] - exponents[i] - shift));
  }
  for (let pass = 0, hasChanged = true; hasChanged && pass < MAX_OSBORNE_PASSES; pass++) {
    hasChanged = false;
    for (let k = 0; k < n; k++) {
      let column = 0;
      let row = 0;
      for (let i = 0; i < n; i++) {
        column += magnitudes[i + k * n];
        row += magnitudes[k + i * n];
      }
      if (!(column > 2 * row || row > 2 * column) || column === 0 || row === 0 || column + row === Infinity) continue;
      const step = getExponent((Math.SQRT2 * Math.sqrt(row)) / Math.sqrt(column));
      const factor = ldexp(1, step);
      if (!(column * factor + row / factor < 0.95 * (column + row))) continue;
      exponents[k] += step;
      hasChanged = true;
      for (let i = 0; i < n; i++) {
        if (i === k) continue;
        magnitudes[i + k * n] *= factor;
        magnitudes[k + i * n] /= factor;
      }
    }
  }
}

/**
 * Balances the irreducible block at `indices`. Osborne's iteration alone stalls on chains and cycles, so it starts from
 * a scaling that minimises the largest entry: the mean of the longest paths from and to the first vertex.
 */
function balanceBlock(a: WorkMatrix, indices: number[]): number[] {
  if (indices.length === 1) return [0];
  const graph = buildGraph(a, indices);
  const initial = indices.map((_, i) => (i === 0 ? 0 : -Infinity));
  const minWeight = graph.weights.reduce((x, y) => Math.min(x, y));
  const { distances, bound } = findLongestPaths(graph, initial, minWeight);
  const reversed = findLongestPaths({ ...graph, sources: graph.targets, targets: graph.sources }, initial, bound);
  const exponents = distances.map((distance, i) => Math.round((distance - reversed.distances[i]) / 2 / WEIGHT_PER_BIT));
  equilibrateNorms(a, indices, exponents, Math.round(bound / WEIGHT_PER_BIT));
  if (getSpread(exponents) <= MAX_NEGLIGIBLE_SPREAD) return exponents.fill(0);
  const centre = (Math.max(...exponents) + Math.min(...exponents)) >> 1;
  return exponents.map((exponent) => exponent - centre);
}

/** The exponent of the largest scaled entry in `rows` and `columns`, or -Infinity if all are zero. */
function findMaxExponent(a: WorkMatrix, exponents: number[], rows: number[], columns: number[]): number {
  let maxExponent = -Infinity;
  for (const j of columns) {
    for (const i of rows) {
      const magnitude = getMagnitude(a, i, j);
      if (magnitude > 0) maxExponent = Math.max(maxExponent, getExponent(magnitude) + exponents[j] - exponents[i]);
    }
  }
  return maxExponent;
}

/** Entries between diagonal blocks may exceed the entries inside them by this many bits. */
const MAX_COUPLING_BITS = 8;

/**
 * The scaling that balances each diagonal block, with a result that does not depend on the block's initial scaling.
 * It reduces the entries between blocks if they far exceed both those blocks and `minMagnitude`.
 */
export function computeFullScaling(a: WorkMatrix, { order, blocks }: BlockStructure, minMagnitude: number): Scaling {
  if (blocks.length === 1 && isUniformlyScaled(a)) return undefined;
  const exponents = order.map(() => 0);
  let maxExponent = minMagnitude > 0 ? getExponent(minMagnitude) : -Infinity;
  for (const { lo, hi } of blocks) {
    const indices = order.slice(lo, hi);
    for (const [i, exponent] of balanceBlock(a, indices).entries()) exponents[indices[i]] = exponent;
    if (blocks.length > 1) maxExponent = Math.max(maxExponent, findMaxExponent(a, exponents, indices, indices));
  }
  for (const { lo, hi } of maxExponent > -Infinity ? blocks : []) {
    const indices = order.slice(lo, hi);
    const excess = findMaxExponent(a, exponents, order.slice(0, lo), indices) - maxExponent;
    if (excess > MAX_COUPLING_BITS) for (const i of indices) exponents[i] -= excess;
  }
  return getSpread(exponents) > MAX_NEGLIGIBLE_SPREAD ? exponents : undefined;
}

/**
 * The scaling nearest the identity after which no entry exceeds twice the largest of `minMagnitude`, the diagonal and
 * the geometric means of the cycles. Unlike the full scaling, it leaves a nearly triangular matrix unchanged.
 */
export function computeMinimalScaling(a: WorkMatrix, minMagnitude: number): Scaling {
  const indices = Array.from({ length: a.rows }, (_, i) => i);
  const graph = buildGraph(a, indices);
  const zeros = indices.map(() => 0);
  const maxDiagonal = indices.reduce((max, i) => Math.max(max, getMagnitude(a, i, i)), minMagnitude);
  const minBound = maxDiagonal > 0 ? computeWeight(maxDiagonal) : graph.weights.reduce((x, y) => Math.min(x, y), 0);
  const { bound } = findLongestPaths(graph, zeros, minBound);
  const { distances } = findLongestPaths(graph, zeros, bound + WEIGHT_PER_BIT);
  const exponents = distances.map((distance) => Math.round(distance / WEIGHT_PER_BIT));
  return getSpread(exponents) > MAX_NEGLIGIBLE_SPREAD ? exponents : undefined;
}

/** The exponent of the largest of a[i][j] 2^(columns[j] - rows[i]), or 0 if `a` is zero. */
export function findScaledExponent(a: WorkMatrix, rows: Scaling, columns: Scaling): number {
  let maxExponent = -Infinity;
  for (let j = 0; j < a.cols; j++) {
    for (let i = 0; i < a.rows; i++) {
      const magnitude = getMagnitude(a, i, j);
      if (magnitude === 0) continue;
      maxExponent = Math.max(maxExponent, getExponent(magnitude) + (columns?.[j] ?? 0) - (rows?.[i] ?? 0));
    }
  }
  return maxExponent > -Infinity ? maxExponent : 0;
}

/** Multiplies a[i][j] by 2^(columns[j] - rows[i] + shift). */
export function applyScaling(a: WorkMatrix, rows: Scaling, columns: Scaling, shift = 0): void {
  if (!rows && !columns && shift === 0) return;
  for (let j = 0; j < a.cols; j++) {
    for (let i = 0; i < a.rows; i++) {
      const exponent = (columns?.[j] ?? 0) - (rows?.[i] ?? 0) + shift;
      a.set(i, j, ldexp(a.get(i, j), exponent), ldexp(a.getImag(i, j), exponent));
    }
  }
}

export const invertScaling = (scaling: Scaling): Scaling => scaling?.map((exponent) => -exponent);
