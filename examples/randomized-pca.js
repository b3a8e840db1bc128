// The leading principal components of a table, by Halko, Martinsson and Tropp's randomized range finder.
import {
  add,
  createRandom,
  divide,
  format,
  matmul,
  matrix,
  mean,
  multiply,
  norm,
  slice,
  subtract,
  transpose,
} from "gemmsmith";
import { qr, svd, svdvals } from "gemmsmith/linalg";

const [SAMPLES, FEATURES] = [1000, 80];
const COMPONENTS = 3;
const EXTRA = 7; // random directions beyond the components
const PASSES = 2; // of power iteration, which separates the components from the noise

const random = createRandom(1);
const randn = (...shape) => random.normal(shape);

// Three hidden factors of different strengths, noise, and a mean for each feature.
const factors = multiply(randn(SAMPLES, COMPONENTS), matrix([3, 2, 1]));
const data = add(add(matmul(factors, randn(COMPONENTS, FEATURES)), randn(SAMPLES, FEATURES)), randn(FEATURES));

const X = subtract(data, mean(data, { axis: 0 }));
let { q } = qr(matmul(X, randn(FEATURES, COMPONENTS + EXTRA)));
for (let pass = 0; pass < PASSES; pass++) ({ q } = qr(matmul(X, qr(matmul(transpose(X), q)).q)));
const { s, vh } = svd(matmul(transpose(q), X));
const components = slice(vh, [0, COMPONENTS]);

function explained(values) {
  const leading = slice(values, [0, COMPONENTS]);
  return divide(multiply(leading, leading), norm(X) ** 2);
}
const residual = subtract(X, matmul(matmul(X, transpose(components)), components));

console.log(`share of the variance: ${format(explained(s), { precision: 6 })}`);
console.log(`from the whole SVD: ${format(explained(svdvals(X)), { precision: 6 })}`);
console.log(`share left over: ${((norm(residual) / norm(X)) ** 2).toFixed(6)}`);
