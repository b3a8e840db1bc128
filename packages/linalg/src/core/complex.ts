/** Scalar arithmetic in float64, for every type, without intermediate overflow or underflow. */

import { getExponent, ldexp } from "./elementary.ts";
import { divideComplex, storeSquareRoot } from "./runtime.ts";

export type Complex = [re: number, im: number];

/** Returns whether a product or a sum of squares has retained full precision. */
const isSafe = (x: number): boolean => x > 1e-280 && x < 1e280;

/** Returns a power of two by which to divide x, exactly, so that its square is in the safe range. */
export const getSafeDivisor = (x: number): number => (x === 0 || isSafe(x * x) ? 1 : ldexp(1, getExponent(x)));

/** Returns sqrt(|x y|). */
export function computeGeometricMean(x: number, y: number): number {
  const product = Math.abs(x * y);
  return isSafe(product) ? Math.sqrt(product) : Math.sqrt(Math.abs(x)) * Math.sqrt(Math.abs(y));
}

/** Scales a vector that is not zero to length 1, in place. */
export function normaliseInPlace(x: Float64Array): Float64Array {
  let squares = 0;
  for (let i = 0; i < x.length; i++) squares += x[i] * x[i];
  if (!isSafe(squares)) {
    const unit = getSafeDivisor(x.reduce((max, part) => Math.max(max, Math.abs(part)), 0));
    squares = 0;
    for (let i = 0; i < x.length; i++) {
      x[i] /= unit;
      squares += x[i] * x[i];
    }
  }
  const length = Math.sqrt(squares);
  for (let i = 0; i < x.length; i++) x[i] /= length;
  return x;
}

export const multiplyComplex = (x: Complex, y: Complex): Complex => [
  x[0] * y[0] - x[1] * y[1],
  x[0] * y[1] + x[1] * y[0],
];
export const addComplex = (x: Complex, y: Complex): Complex => [x[0] + y[0], x[1] + y[1]];
export const subtractComplex = (x: Complex, y: Complex): Complex => [x[0] - y[0], x[1] - y[1]];
export const scaleComplex = (x: Complex, factor: number): Complex => [x[0] * factor, x[1] * factor];

const scratch = new Float64Array(2);

export function computeQuotient(x: Complex, y: Complex): Complex {
  divideComplex(x[0], x[1], y[0], y[1], scratch, 0);
  return [scratch[0], scratch[1]];
}

/**
 * Returns the principal square root. For a negative real number it is on the positive imaginary axis, for either sign
 * of zero.
 */
export function sqrtComplex(re: number, im: number): Complex {
  storeSquareRoot(re + 0, im + 0, scratch, 0);
  return [scratch[0], scratch[1]];
}

/** For x from 0 to 1. Halving the angle twice leaves a short series. */
function computeArctangent(x: number): number {
  const halveAngle = (tangent: number): number => tangent / (1 + Math.sqrt(1 + tangent * tangent));
  if (x < 1e-9) return x;
  const t = halveAngle(halveAngle(x));
  let series = 0;
  for (let k = 25; k > 1; k -= 2) series = (1 / k - series) * t * t;
  return 4 * (t - t * series);
}

/** Returns the argument of a nonzero number, in (-pi, pi]. `Math.atan2` differs between engines in the last bit. */
export function computeArgument(re: number, im: number): number {
  const [x, y] = [Math.abs(re), Math.abs(im)];
  const acute = y <= x ? computeArctangent(y / x) : Math.PI / 2 - computeArctangent(x / y);
  return (im < 0 ? -1 : 1) * (re < 0 ? Math.PI - acute : acute);
}
