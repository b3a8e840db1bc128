/** Matrix norms, and a norm estimate for an operator known only by its products with vectors. */

import { allocateZeros } from "./allocation.ts";
import type { LinalgContext } from "./context.ts";
import type { WorkMatrix } from "./matrix.ts";
import type { FloatArray } from "./runtime.ts";
import { computeModulus } from "./runtime.ts";

/** Returns the largest element of a real column, or NaN if any is NaN. */
export function findMax({ context: { data }, offset, rows }: WorkMatrix): number {
  let max = 0;
  for (let i = offset; i < offset + rows; i++) max = Math.max(max, data[i]);
  return max;
}

/** Returns `weight` times the infinity norm of the horizontally concatenated, column-major `blocks` (lange). */
export function getMaxRowSum(blocks: WorkMatrix[], weight = 1): number {
  const [{ context, rows }] = blocks;
  return context.withScope(() => {
    const sums = allocateZeros(context.real, rows, 1);
    for (const a of blocks) context.core.rowSums({ rows, cols: a.cols, weight, a, sums: sums.offset });
    return findMax(sums);
  });
}

export interface EstimatorOptions {
  /** The number of vectors that are multiplied at once. */
  probes: number;
  /** The maximum iterations. Each is one product with the adjoint and one with the matrix. */
  rounds: number;
  /** The magnitude of the vectors, and therefore a factor of the result. Default 1. */
  scale?: number;
}

/**
 * Hager's 1-norm estimator with several starting vectors, after Higham and Tisseur (lacn2). It starts from sign
 * vectors, which saves the first product. The result is some column's sum, so a lower bound on the 1-norm, or NaN or
 * Infinity after overflow. `multiply` replaces the columns of a row-major block with their products with the n x n
 * matrix or its adjoint.
 */
export function estimateNorm(
  context: LinalgContext,
  n: number,
  { probes, rounds, scale = 1 }: EstimatorOptions,
  multiply: (vectors: WorkMatrix, adjoint: boolean) => void,
): number {
  const x = allocateZeros(context, probes, n).transposed;
  const [{ offset, ld }, imagOffset] = [x, context.parts === 2 ? x.ld / 2 : 0];
  const getMagnitude = (data: FloatArray, index: number): number =>
    imagOffset === 0 ? Math.abs(data[index]) : computeModulus(data[index], data[index + imagOffset]);
  // The first probe is all ones. The others have pseudo-random signs, which are unlikely to match any structure in the
  // matrix.
  for (let i = 0, bits = 1, { data } = context; i < n; i++) {
    bits = Math.imul(bits, 1664525) + 1013904223;
    for (let j = 0; j < probes; j++) data[offset + i * ld + j] = j > 0 && bits << (j - 1) < 0 ? -scale : scale;
  }
  for (let round = 1, best = 0; ; round++) {
    multiply(x, true);
    // Stores each row's gradient magnitude in its first element. Each probe then becomes the unit vector of one of the
    // largest.
    let { data } = context;
    for (let row = offset; row < offset + n * ld; row += ld) {
      let slope = 0;
      for (let index = row; index < row + probes; index++)
        slope += Math.abs(data[index]) + Math.abs(data[index + imagOffset]);
      data[row] = Number.isNaN(slope) ? Infinity : slope;
    }
    const steepest: number[] = [];
    while (steepest.length < probes) {
      let found = 0;
      for (let i = 1, max = data[offset]; i < n; i++) {
        if (data[offset + i * ld] <= max) continue;
        max = data[offset + i * ld];
        found = i;
      }
      data[offset + found * ld] = -1;
      steepest.push(found);
    }
    x.transposed.submatrix(0, 0, ld / context.parts).clear();
    for (let j = 0; j < probes; j++) x.set(steepest[j], j, scale);

    multiply(x, false);
    data = context.data;
    const before = best;
    for (let j = 0; j < probes; j++) {
      let sum = 0;
      for (let i = 0; i < n; i++) sum += getMagnitude(data, offset + i * ld + j);
      best = Math.max(best, sum);
    }
    if (round === rounds || !(best > before)) return best;
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < probes; j++) {
        const size = getMagnitude(data, x.getOffset(i, j));
        if (size > 0) x.set(i, j, (x.get(i, j) / size) * scale, (x.getImag(i, j) / size) * scale);
        else x.set(i, j, scale);
      }
    }
  }
}
