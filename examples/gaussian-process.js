// Gaussian-process regression of a noisy sine, by a Cholesky factor of the kernel matrix.
import {
  add,
  createRandom,
  diagonal,
  format,
  log,
  map,
  matmul,
  matrix,
  multiply,
  reshape,
  sqrt,
  subtract,
  sum,
  transpose,
} from "gemmsmith";
import { cholesky, choleskySolve, solve } from "gemmsmith/linalg";

const POINTS = 60;
const LENGTH = 1.5; // the distance over which the function is correlated
const NOISE = 0.1;

/** The squared-exponential covariance of each of `a` with each of `b`. A column minus a row is every difference. */
const kernel = (a, b) => map(subtract(reshape(a, [-1, 1]), b), (d) => Math.exp(-0.5 * (d / LENGTH) ** 2));

const random = createRandom(1);
const x = multiply(random.uniform([POINTS]), 10);
const y = add(map(x, Math.sin), multiply(random.normal([POINTS]), NOISE));

const K = kernel(x, x);
add(diagonal(K), NOISE ** 2, { out: diagonal(K) });
const L = cholesky(K);
const weights = choleskySolve(L, y);
const evidence = -0.5 * sum(multiply(y, weights)) - sum(log(diagonal(L))) - (POINTS / 2) * Math.log(2 * Math.PI);

// The last point is far from the data, so the prediction there returns to the prior: 0, give or take 1.
const queries = matrix([2, 5, 8, 15]);
const cross = kernel(x, queries);
const v = solve(L, cross, { assume: "lower" });
const means = matmul(transpose(cross), weights);
const deviations = sqrt(subtract(1, sum(multiply(v, v), { axis: 0 })));

console.log(`sine: ${format(map(queries, Math.sin), { precision: 6 })}`);
console.log(`predicted: ${format(means, { precision: 6 })}`);
console.log(`give or take: ${format(deviations, { precision: 6 })}`);
console.log(`log marginal likelihood: ${evidence.toFixed(6)}`);
