/** Each squaring can double the relative error. These safeguards apply when there are many. */

import { addComplex, type Complex, multiplyComplex } from "../core/complex.ts";
import { ldexp } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { findLargestPart } from "../core/scaling.ts";
import { Failure } from "../dispatch/failure.ts";
import { getAbs1, getEntry } from "../schur/form.ts";

/** Corrects `square`, the computed square of `x`. */
export type Correction = (square: WorkMatrix, x: WorkMatrix) => void;

/** Whether `a` generates a Markov chain: it is real, is nonnegative off the diagonal, and its rows sum to zero to rounding. */
export function isMarkovGenerator(a: WorkMatrix): boolean {
  for (let i = 0; i < a.rows; i++) {
    let sum = 0;
    for (let j = 0; j < a.cols; j++) {
      if (a.getImag(i, j) !== 0 || (i !== j && a.get(i, j) < 0)) return false;
      sum += a.get(i, j);
    }
    if (!(Math.abs(sum) <= Math.sqrt(a.cols) * a.context.epsilon * -a.get(i, i))) return false;
  }
  return true;
}

/** Restores the row sums of a transition matrix to 1. Its error would otherwise double at each squaring. */
export function normaliseRows(x: WorkMatrix): void {
  for (let i = 0; i < x.rows; i++) {
    let sum = 0;
    for (let j = 0; j < x.cols; j++) sum += x.get(i, j);
    for (let j = 0; j < x.cols; j++) x.set(i, j, x.get(i, j) / sum);
  }
}

/**
 * In a stiff matrix, scaling makes the slow rates vanish beside the 1 on the diagonal. So this carries each diagonal
 * entry's difference from 1 through the squarings while it is small. `increment` is the approximant minus the identity.
 */
export function createDiagonalTracker(increment: WorkMatrix): Correction {
  const offsets = Array.from({ length: increment.rows }, (_, i): Complex | undefined => getEntry(increment, i, i));
  return (square, x) => {
    for (const [i, offset] of offsets.entries()) {
      if (!offset) continue;
      let [re, im] = multiplyComplex(offset, addComplex(offset, [2, 0]));
      for (let k = 0; k < x.rows; k++) {
        if (k === i) continue;
        re += x.get(i, k) * x.get(k, i) - x.getImag(i, k) * x.getImag(k, i);
        im += x.get(i, k) * x.getImag(k, i) + x.getImag(i, k) * x.get(k, i);
      }
      const isSmall = Math.abs(re) + Math.abs(im) < 0.5;
      offsets[i] = isSmall ? [re, im] : undefined;
      if (isSmall) square.set(i, i, 1 + re, im);
    }
  };
}

/** The estimated relative error from which no digit of the result is reliable. */
export const MAX_RELATIVE_ERROR = 1 / 8;

/**
 * Throws if a relative change of epsilon in the entries of a changes every digit of x = exp(2^exponent a). A change e
 * in the exponent changes the trace of x by the trace of e x, and no diagonal scaling affects either.
 */
export function checkSensitivity(a: WorkMatrix, x: WorkMatrix, exponent: number): void {
  const maxEntry = findLargestPart(x);
  if (maxEntry === 0 || !Number.isFinite(maxEntry)) return;
  let [change, squaredSize] = [0, 0];
  for (let j = 0; j < x.cols; j++) {
    for (let i = 0; i < x.rows; i++) {
      const entry = getAbs1(x, i, j) / maxEntry;
      change += getAbs1(a, j, i) * entry;
      squaredSize += entry * (getAbs1(x, j, i) / maxEntry);
    }
  }
  if (!(ldexp(x.context.epsilon * change, exponent) > MAX_RELATIVE_ERROR * Math.max(1, squaredSize))) return;
  const reason = `its entries are so large that rounding them to ${x.context.dtype} changes every digit of the exponential; use a smaller step`;
  throw new Failure("DOMAIN", undefined, reason);
}
