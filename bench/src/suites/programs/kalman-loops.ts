/** A Kalman filter and its dual as one would write them by hand: a few loops over row-major arrays, which are all made beforehand. */
import type { Model } from "./kalman.ts";

/** c = bias + sign a b, for an m x k `a`. Entry (p, j) of `b` is at p * down + j * across. */
function multiply(
  c: Float64Array,
  a: Float64Array,
  b: Float64Array,
  m: number,
  n: number,
  k: number,
  down: number,
  across: number,
  bias?: Float64Array,
  sign = 1,
): void {
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      let sum = 0;
      for (let p = 0; p < k; p++) sum += a[i * k + p] * b[p * down + j * across];
      c[i * n + j] = bias ? bias[i * n + j] + sign * sum : sum;
    }
  }
}

/** Cholesky's factor, in the lower triangle, with the reciprocals of its diagonal. */
function factor(s: Float64Array, m: number): void {
  for (let i = 0; i < m; i++) {
    for (let j = 0; j <= i; j++) {
      let sum = s[i * m + j];
      for (let p = 0; p < j; p++) sum -= s[i * m + p] * s[j * m + p];
      s[i * m + j] = j < i ? sum * s[j * m + j] : 1 / Math.sqrt(sum);
    }
  }
}

/** Solves for each of the n columns of `sides`, into a row of `x`. */
function substitute(x: Float64Array, l: Float64Array, sides: Float64Array, m: number, n: number): void {
  for (let j = 0; j < n; j++) {
    for (let i = 0; i < m; i++) {
      let sum = sides[i * n + j];
      for (let p = 0; p < i; p++) sum -= l[i * m + p] * x[j * m + p];
      x[j * m + i] = sum * l[i * m + i];
    }
    for (let i = m - 1; i >= 0; i--) {
      let sum = x[j * m + i];
      for (let p = i + 1; p < m; p++) sum -= l[p * m + i] * x[j * m + p];
      x[j * m + i] = sum * l[i * m + i];
    }
  }
}

/** Returns a function that filters all the observations, and gives the state and its covariance. */
export function createFilter({ n, m, f, h, q, r, u, observations }: Model): () => Float64Array[] {
  const [x, xPrior, innovation] = [n, n, m].map((length) => new Float64Array(length));
  const [p, fp, pPrior] = [n, n, n].map((rows) => new Float64Array(rows * n));
  const [hp, gain, s] = [n, n, m].map((columns) => new Float64Array(m * columns));
  return () => {
    for (const z of observations) {
      multiply(xPrior, f, x, n, 1, n, 1, 0, u);
      multiply(fp, f, p, n, n, n, n, 1);
      multiply(pPrior, fp, f, n, n, n, 1, n, q);
      multiply(innovation, h, xPrior, m, 1, n, 1, 0, z, -1);
      multiply(hp, h, pPrior, m, n, n, n, 1);
      multiply(s, hp, h, m, m, n, 1, n, r);
      factor(s, m);
      substitute(gain, s, hp, m, n);
      multiply(x, gain, innovation, n, 1, m, 1, 0, xPrior);
      multiply(p, gain, hp, n, n, m, n, 1, pPrior, -1);
    }
    return [x, p];
  };
}

/** Returns a function that runs `stepCount` steps of the Riccati recursion for A = f' and B = h', and gives the cost matrix. */
export function createRiccati({ n, m, f, h, q, r }: Model, stepCount: number): () => Float64Array[] {
  const [p, fp, prior] = [n, n, n].map((rows) => new Float64Array(rows * n));
  const [hp, cross, gain, s] = [n, n, n, m].map((columns) => new Float64Array(m * columns));
  return () => {
    for (let step = 0; step < stepCount; step++) {
      multiply(hp, h, p, m, n, n, n, 1);
      multiply(s, hp, h, m, m, n, 1, n, r);
      multiply(cross, hp, f, m, n, n, 1, n);
      factor(s, m);
      substitute(gain, s, cross, m, n);
      multiply(fp, f, p, n, n, n, n, 1);
      multiply(prior, fp, f, n, n, n, 1, n, q);
      multiply(p, gain, cross, n, n, m, n, 1, prior, -1);
    }
    return [p];
  };
}
