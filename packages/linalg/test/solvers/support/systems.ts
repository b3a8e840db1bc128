/** LAPACK's families of test matrices for its solvers, and its measures of their errors. */
import { cholesky, choleskySolve, inv, luFactor, luSolve, solve } from "../../../src/index.ts";
import {
  adjoint,
  dense,
  diagonal,
  entryOf,
  epsilonOf,
  isComplex,
  isSingle,
  norm,
  operand,
  product,
  randomFrom,
  widened,
} from "../../decompositions/support/dense.ts";

export const LIMIT = 30;

export function randomMatrix(dtype, m, n, seed) {
  const uniform = randomFrom(seed + 1000 * m + n);
  return dense(m, n, () => [uniform(), isComplex(dtype) ? uniform() : 0]);
}

const mapped = (a, change) => dense(...a.shape, (i, j) => entryOf(a, i, j).map((x, part) => change(x, i, j, part)));
export const identity = (n) => dense(n, n, (i, j) => Number(i === j));
export const triangleOf = (a, which, unit = false) =>
  mapped(a, (x, i, j, part) => (i === j ? (unit ? 1 - part : x) : i > j === (which === "lower") ? x : 0));

/** Singular values that fall evenly, on a log scale, from 1. It is Hermitian and positive definite if asked. */
function conditioned(dtype, n, condition, seed, positive) {
  const reflector = (v) => {
    const [squares, outer] = [product(adjoint(v), v).data[0], product(v, adjoint(v))];
    return mapped(outer, (x, i, j, part) => Number(i === j && !part) - (2 * x) / squares);
  };
  const [left, right] = [seed, positive ? seed : seed + 1].map((each) => reflector(randomMatrix(dtype, n, 1, each)));
  const values = Array.from({ length: n }, (_, i) => condition ** (-i / Math.max(1, n - 1)));
  return product(left, diagonal(n, n, values), right);
}

function random(dtype, n, seed, positive) {
  const a = randomMatrix(dtype, n, n, seed);
  return positive ? mapped(product(a, adjoint(a)), (x, i, j, part) => x / n + Number(i === j && !part) / 8) : a;
}

const FAMILY = {
  random,
  "ill-conditioned": (dtype, n, ...rest) => conditioned(dtype, n, Math.sqrt(0.1 / epsilonOf(dtype)), ...rest),
  "nearly singular": (dtype, n, ...rest) => conditioned(dtype, n, 0.1 / (n * epsilonOf(dtype)), ...rest),
  graded: (dtype, n, ...rest) => mapped(random(dtype, n, ...rest), (x, i, j) => x * epsilonOf(dtype) ** ((i + j) / n)),
  "badly scaled": (dtype, n, ...rest) =>
    mapped(random(dtype, n, ...rest), (x, i, j) => x * 2 ** (((i * 7) % 19) + ((j * 7) % 19) - 18)),
  "near overflow": random,
  "near underflow": random,
};
export const FAMILIES = Object.keys(FAMILY);

/** The operand, and the power of two that takes it to the edge of the range, as far as LAPACK's tests go. */
export function sample(family, dtype, n, seed = 1, positive = false) {
  const edge = isSingle(dtype) ? 104 : 970;
  const exponent = { "near overflow": edge + 12, "near underflow": -edge }[family] ?? 0;
  const scaled = (a) =>
    operand(
      mapped(a, (x) => x * 2 ** exponent),
      dtype,
    );
  return { a: scaled(FAMILY[family](dtype, n, seed, positive)), exponent, scaled };
}

const relative = (error, scale, n, dtype) => (error === 0 ? 0 : error / (scale * n * (epsilonOf(dtype) / 2)));

/** How far L U is from the matrix with its rows swapped. A multiplier that pivoting should have prevented is Infinity. */
export function luRatio(a, exponent, options) {
  const { lu, pivots } = luFactor(a, options);
  const [[m, n], exact, k] = [a.shape, widened(a, -exponent), Math.min(...a.shape)];
  const [below, above] = [triangleOf(widened(lu), "lower", true), triangleOf(widened(lu, -exponent), "upper")];
  const [l, u] = [dense(m, k, (i, j) => entryOf(below, i, j)), dense(k, n, (i, j) => entryOf(above, i, j))];
  const order = Array.from({ length: m }, (_, i) => i);
  for (const [i, p] of pivots.entries()) [order[i], order[p]] = [order[p], order[i]];
  if (l.data.some((re, at) => Math.hypot(re, l.imag[at]) > 1.4143)) return Infinity;
  const swapped = dense(m, n, (i, j) => entryOf(exact, order[i], j));
  return relative(norm(product(l, u), swapped), norm(exact), n, a.dtype);
}

/** Every solver's backward error on one member of a family. */
export function ratios(family, dtype, n, cols, { seed = 1, ...options } = {}) {
  const { a, exponent, scaled } = sample(family, dtype, n, seed);
  const positive = sample(family, dtype, n, seed, true).a;
  const b = scaled(randomMatrix(dtype, n, cols, seed + 2));
  const residual = (matrix, x, side = widened(b, -exponent)) =>
    relative(norm(product(matrix, x), side), norm(matrix) * norm(x), n, dtype);

  const exact = widened(a, -exponent);
  const lower = triangleOf(widened(positive, -exponent), "lower");
  const hermitian = mapped(lower, (x, i, j, part) => (i < j ? entryOf(lower, j, i)[part] * (1 - 2 * part) : x));
  const factor = cholesky(positive, options);
  const l = widened(factor, -exponent / 2);
  // A random triangle's inverse grows exponentially, and a Cholesky factor's does not.
  const triangle = scaled(l);
  const t = widened(triangle, -exponent);
  const hasInverse = !family.startsWith("near ") && !(family === "graded" && isSingle(dtype));
  return {
    lu: luRatio(a, exponent, options),
    solve: residual(exact, widened(solve(a, b, options))),
    luSolve: residual(exact, widened(luSolve(luFactor(a, options), b, options))),
    inv: hasInverse ? residual(exact, widened(inv(a, options)), identity(n)) : 0,
    cholesky: relative(norm(product(l, adjoint(l)), hermitian), norm(hermitian), n, dtype),
    positive: residual(hermitian, widened(solve(positive, b, { ...options, assume: "positive-definite" }))),
    choleskySolve: residual(hermitian, widened(choleskySolve(factor, b, options))),
    lower: residual(t, widened(solve(triangle, b, { ...options, assume: "lower" }))),
    upper: residual(adjoint(t), widened(solve(adjoint(triangle), b, { ...options, assume: "upper" }))),
  };
}

/** The names of the ratios that are too large or NaN, with their values. */
export const excessive = (found) => Object.entries(found).filter(([, ratio]) => !(ratio < LIMIT));
