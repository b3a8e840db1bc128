/** Converts a result from balanced coordinates to the operand's, and repairs entries whose errors that amplifies. */

import { getExponent, ldexp } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { findLargestPart } from "../core/scaling.ts";
import { Failure } from "../dispatch/failure.ts";
import { applyScaling, findScaledExponent, invertScaling, type Scaling } from "./balance.ts";
import type { Balancing } from "./factor.ts";

/** Entry (i, j) of the result is x[i][j] 2^(rows[i] - columns[j] + exponent). */
export interface BalancedResult {
  x: WorkMatrix;
  rows: Scaling;
  columns: Scaling;
  exponent: number;
  /** A rough estimate of the error of `x` relative to its largest entry, in units of epsilon. */
  condition: number;
}

/** Unbalancing may amplify the normwise error by this many bits. */
const MAX_AMPLIFICATION_BITS = 3;

const getEntryExponent = ({ rows, columns, exponent }: BalancedResult, i: number, j: number): number =>
  (rows?.[i] ?? 0) - (columns?.[j] ?? 0) + exponent;

function isErrorAmplified({ x, rows, columns }: BalancedResult): boolean {
  if (!rows && !columns) return false;
  const norm = findLargestPart(x);
  if (norm === 0 || !Number.isFinite(norm)) return norm !== 0;
  const errorExponent = getExponent(norm) + Math.max(...(rows ?? [0])) - Math.min(...(columns ?? [0]));
  return errorExponent - findScaledExponent(x, invertScaling(rows), invertScaling(columns)) > MAX_AMPLIFICATION_BITS;
}

function unbalance({ x, rows, columns, exponent }: BalancedResult): WorkMatrix {
  applyScaling(x, invertScaling(rows), invertScaling(columns), exponent);
  return x;
}

/** Takes each entry from `minimal` if its error bound is the smaller, and it is within the error bound of `full`. */
function mergeResults(full: BalancedResult, minimal: BalancedResult): WorkMatrix {
  const { x } = full;
  const { epsilon } = x.context;
  const [fullNorm, minimalNorm] = [findLargestPart(x), findLargestPart(minimal.x)];
  if (!Number.isFinite(minimalNorm)) return unbalance(full);
  if (!Number.isFinite(fullNorm)) return unbalance(minimal);
  const condition = Math.min(Math.max(1, full.condition), 1 / Math.sqrt(epsilon));
  const tolerance = 8 * Math.max(x.rows, x.cols) * epsilon * condition * fullNorm;
  for (let j = 0; j < x.cols; j++) {
    for (let i = 0; i < x.rows; i++) {
      const shift = getEntryExponent(minimal, i, j) - getEntryExponent(full, i, j);
      const difference =
        Math.abs(ldexp(minimal.x.get(i, j), shift) - x.get(i, j)) +
        Math.abs(ldexp(minimal.x.getImag(i, j), shift) - x.getImag(i, j));
      const source = difference <= tolerance && ldexp(minimalNorm, shift + 1) < fullNorm ? minimal : full;
      const exponent = getEntryExponent(source, i, j);
      x.set(i, j, ldexp(source.x.get(i, j), exponent), ldexp(source.x.getImag(i, j), exponent));
    }
  }
  return x;
}

/** Runs `compute` with full balancing, which decides any failure, and if that amplifies errors, with minimal balancing too. */
export function computeWithBalancing(compute: (balancing: Balancing) => BalancedResult): WorkMatrix {
  const full = compute("full");
  if (!isErrorAmplified(full)) return unbalance(full);
  try {
    return mergeResults(full, compute("minimal"));
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    return unbalance(full);
  }
}
