/** Complex arithmetic without intermediate overflow or underflow. */
import type { FloatArray } from "./arrays.ts";

/**
 * Between these bounds, a few additions and multiplications by values up to 1 neither overflow nor lose digits to
 * underflow.
 */
export const TINY = 2 ** -900;
export const HUGE = 2 ** 1022;

export const isSafeMagnitude = (size: number): boolean => size > TINY && size < HUGE;

/** Returns the power of two that moves `size` into the safe range with the least loss of precision. */
export const getSafeScale = (size: number): number => (size >= HUGE ? 0.25 : size <= TINY ? 2 ** 200 : 1);

/**
 * Returns the power of two by which to scale the terms if their sum of `squares` is out of the safe range, otherwise 1.
 */
export const getSquaresScale = (squares: number): number =>
  squares < TINY ? 2 ** 600 : squares > HUGE ? 2 ** -600 : 1;

/** LAPACK's dlapy2. `Math.hypot` is slow, and its bits differ between engines. */
export function computeModulus(re: number, im: number): number {
  const squares = re * re + im * im;
  if (isSafeMagnitude(squares)) return Math.sqrt(squares);
  if (Math.abs(re) === Infinity || Math.abs(im) === Infinity) return Infinity;
  const scale = getSquaresScale(squares);
  return Math.sqrt(re * scale * (re * scale) + im * scale * (im * scale)) / scale;
}

/** Returns the real part of `(a + bi) / (c + di)`, where `ratio = d / c` has magnitude at most 1 (LAPACK's dladiv2). */
function computeQuotientPart(a: number, b: number, c: number, d: number, ratio: number): number {
  const divisor = c + d * ratio;
  if (Math.abs(b * ratio) > TINY || d === 0) return (a + b * ratio) / divisor;
  return ratio === 0 ? (a + d * (b / c)) / divisor : a / divisor + (b / divisor) * ratio;
}

/** Stores `(a + bi) / (c + di)` at `z[offset]`, using Smith's method scaled as in LAPACK's dladiv. */
export function divideComplex(a: number, b: number, c: number, d: number, z: FloatArray, offset: number): void {
  if (c === 0 && d === 0) {
    z[offset] = a / 0;
    z[offset + 1] = b / 0;
  } else if (Math.abs(c) < Math.abs(d)) {
    // Multiplying both operands by -i makes the divisor's real part the larger one.
    divideComplex(b, -a, d, -c, z, offset);
  } else {
    const up = getSafeScale(Math.abs(a) + Math.abs(b));
    const down = getSafeScale(Math.abs(c));
    z[offset] = computeQuotientPart(a * up, b * up, c * down, d * down, d / c) * (down / up);
    z[offset + 1] = computeQuotientPart(b * up, -a * up, c * down, d * down, d / c) * (down / up);
  }
}

/** Stores the principal square root of `re + im i` at `z[offset]`. The sign of a zero `im` selects the side of the cut. */
export function storeSquareRoot(re: number, im: number, z: FloatArray, offset: number): void {
  let larger: number;
  let smaller: number;
  if (Math.abs(im) === Infinity) larger = smaller = Infinity;
  else if (im === 0) {
    larger = Math.sqrt(Math.abs(re));
    smaller = Number.isNaN(re) ? re : 0;
  } else {
    const scale = getSquaresScale(re * re + im * im);
    larger = Math.sqrt((computeModulus(re * scale, im * scale) + Math.abs(re * scale)) / 2);
    if (scale !== 1) larger /= Math.sqrt(scale);
    smaller = Math.abs(im) / (2 * larger);
  }
  z[offset] = re < 0 ? smaller : larger;
  z[offset + 1] = (im < 0 || Object.is(im, -0) ? -1 : 1) * (re < 0 ? larger : smaller);
}
