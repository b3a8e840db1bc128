/** Keeps a matrix that is already in the workspace clear of overflow and underflow, by powers of two (lascl). */
import { getExponent, ldexp } from "./elementary.ts";
import type { WorkMatrix } from "./matrix.ts";

/** A largest part between this and its inverse is left alone. */
export const SAFE_MAGNITUDE = 1048576;

/** Returns the largest absolute real or imaginary part of a column-major matrix, or NaN if any part is NaN. */
export function findLargestPart({ context: { data, parts }, offset, rows, cols, ld }: WorkMatrix): number {
  let largest = 0;
  for (let plane = 0; plane < parts * cols; plane++) {
    const start = offset + (plane * ld) / parts;
    for (let i = start; i < start + rows; i++) {
      const size = Math.abs(data[i]);
      if (!(size <= largest)) largest = Math.max(largest, size);
    }
  }
  return largest;
}

/** Multiplies by 2^exponent. */
export function scaleByPowerOfTwo(a: WorkMatrix, exponent: number): void {
  if (exponent !== 0) a.map((x) => ldexp(x, exponent));
}

/**
 * Returns the exponent by which to scale a `magnitude` down into the safe range, or 0 if it is there. The exponent is
 * even, for square roots.
 */
export function getRangeExponent(magnitude: number): number {
  const isSafe = magnitude <= SAFE_MAGNITUDE && magnitude >= 1 / SAFE_MAGNITUDE;
  return isSafe || magnitude === 0 || magnitude === Infinity ? 0 : getExponent(magnitude) & ~1;
}

/** Scales a finite matrix into the safe range, and returns the exponent that undoes the scaling. */
export function scaleToSafeRange(a: WorkMatrix): number {
  const exponent = getRangeExponent(findLargestPart(a));
  scaleByPowerOfTwo(a, -exponent);
  return exponent;
}
