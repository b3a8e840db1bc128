// Measures a result's error against sums carried in twice double precision.
import { isSingle, read } from "./elements.js";
import { productError, sumError } from "./fma.js";
import { gather } from "./oracle.js";

/** The sum of the products `terms[i][0] * terms[i][1]`, as if computed exactly and rounded at the end. */
function accurateDot(terms) {
  let high = 0;
  let low = 0;
  for (const [x, y] of terms) {
    const product = x * y;
    const sum = high + product;
    low += sumError(high, product, sum) + productError(x, y, product);
    high = sum;
  }
  return high + low;
}

/**
 * For each element of `c`, taken to be `a * b`: its error (the larger of the two parts', in units of the type's
 * roundoff) and the sum of |a||b| over its terms, where |z| is |re| + |im|.
 */
export function errors({ a: left, b: right, c }) {
  const { n, k, a, b } = gather({ a: left, b: right, c, options: {} });
  const got = read(c);
  const roundoff = isSingle(c.dtype) ? 2 ** -24 : 2 ** -53;
  const size = (z, at) => Math.abs(z.re[at]) + Math.abs(z.im[at]);
  return got.re.map((_, at) => {
    const re = [[got.re[at], -1]];
    const im = [[got.im[at], -1]];
    let scale = 0;
    for (let p = 0; p < k; p++) {
      const x = Math.floor(at / n) * k + p;
      const y = p * n + (at % n);
      re.push([a.re[x], b.re[y]], [-a.im[x], b.im[y]]);
      im.push([a.re[x], b.im[y]], [a.im[x], b.re[y]]);
      scale += size(a, x) * size(b, y);
    }
    return { error: Math.max(Math.abs(accurateDot(re)), Math.abs(accurateDot(im))) / roundoff, scale };
  });
}
