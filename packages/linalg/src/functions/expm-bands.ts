/** The exponential of a triangular matrix has closed forms on its diagonal and superdiagonal. */

import { computeCosSin, exp, expm1, ldexp } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";

type Complex = [re: number, im: number];

/** Zero times infinity is zero here, so that overflow in a real matrix produces no NaN. */
const multiplyPreservingZero = (x: number, y: number): number => (x === 0 || y === 0 ? 0 : x * y);
const multiplyComplex = ([a, b]: Complex, [c, d]: Complex): Complex => [
  multiplyPreservingZero(a, c) - multiplyPreservingZero(b, d),
  multiplyPreservingZero(a, d) + multiplyPreservingZero(b, c),
];

const expComplex = ([re, im]: Complex): Complex => multiplyComplex([exp(re), 0], computeCosSin(im));

/** (exp(x) - exp(y)) / (x - y), with no cancellation when they are close, and no overflow when they are far apart. */
function computeDividedDifference(x: Complex, y: Complex): Complex {
  if (x[0] < y[0]) return computeDividedDifference(y, x);
  const [re, im] = [y[0] - x[0], y[1] - x[1]];
  const size = Math.max(Math.abs(re), Math.abs(im));
  if (size === 0 || size === Number.POSITIVE_INFINITY) return size === 0 ? expComplex(x) : [0, 0];
  const [[cos, sin], [, halfSin]] = [computeCosSin(im), computeCosSin(im / 2)];
  const rise: Complex = [(expm1(re) * cos - 2 * halfSin * halfSin) / size, (exp(re) * sin) / size];
  const [u, v] = [re / size, im / size];
  return multiplyComplex(expComplex(x), multiplyComplex(rise, [u / (u * u + v * v), -v / (u * u + v * v)]));
}

const getEntry = (a: WorkMatrix, i: number, j: number): Complex => [a.get(i, j), a.getImag(i, j)];

/** Returns whether all elements below the diagonal are zero. */
export function isUpperTriangular(a: WorkMatrix): boolean {
  for (let i = 1; i < a.rows; i++) {
    for (let j = 0; j < i; j++) {
      if (a.get(i, j) !== 0 || a.getImag(i, j) !== 0) return false;
    }
  }
  return true;
}

/** For an upper triangular `a`, returns a function that writes the two bands of exp(a / 2^halvings) into `x`. */
export function createBandWriter(a: WorkMatrix): (x: WorkMatrix, halvings: number) => void {
  const diagonal = Array.from({ length: a.rows }, (_, i) => getEntry(a, i, i));
  const above = diagonal.slice(1).map((_, i) => getEntry(a, i, i + 1));
  return (x, halvings) => {
    const scaleDown = (z: Complex): Complex => [ldexp(z[0], -halvings), ldexp(z[1], -halvings)];
    const values = diagonal.map(scaleDown);
    for (const [i, value] of values.entries()) x.set(i, i, ...expComplex(value));
    for (const [i, value] of above.entries())
      x.set(i, i + 1, ...multiplyComplex(scaleDown(value), computeDividedDifference(values[i], values[i + 1])));
  };
}
