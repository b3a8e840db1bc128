/** Matrices that are hard for one stage or another. */
import {
  adjoint,
  dense,
  diagonal,
  entryOf,
  epsilonOf,
  isComplex,
  isSingle,
  operand,
  product,
  randomFrom,
} from "./dense.ts";

function reflector(n, entry) {
  const v = dense(n, 1, entry);
  const squares = product(adjoint(v), v).data[0];
  const outer = product(v, adjoint(v));
  return dense(n, n, (i, j) => entryOf(outer, i, j).map((x, part) => Number(i === j && !part) - (2 * x) / squares));
}

/** The ith of k singular values or, with every third negated, eigenvalues. */
const spectrum =
  (value) =>
  ({ m, n, entry, hermitian, epsilon }) => {
    const k = Math.min(m, n);
    const values = Array.from({ length: k }, (_, i) => (i % 3 === 2 ? -1 : 1) * value(i, k, epsilon));
    const left = reflector(m, entry);
    return product(left, diagonal(m, n, values), hermitian ? left : reflector(n, entry));
  };

/** Already reduced, so that the band solvers get exactly these entries. */
const band =
  (onDiagonal, beside) =>
  ({ m, n, hermitian, ...rest }) =>
    dense(m, n, (i, j) => {
      if (i === j) return onDiagonal(i, { n, ...rest });
      return (hermitian || m < n ? i - j : j - i) === 1 ? beside(Math.min(i, j), { n, ...rest }) : 0;
    });

const entries =
  (entry) =>
  ({ m, n, ...rest }) =>
    dense(m, n, (i, j) => entry(i, j, { m, n, ...rest }));
const scaled = (parts, factor) => parts.map((x) => x * factor);
const random = entries((_i, _j, { entry }) => entry());

const BUILDERS = {
  random,
  clustered: spectrum((i, _, epsilon) => 1 + 4 * i * epsilon),
  "loosely clustered": spectrum((i, _, epsilon) => 1 + i * Math.sqrt(epsilon)),
  repeated: spectrum((i) => 1 + (i % 2)),
  graded: spectrum((i, k, epsilon) => epsilon ** ((1.5 * i) / k)),
  "rank-deficient": spectrum((i, k) => (2 * i < k ? 1 + i : 0)),
  "falling rows and columns": entries((i, j, { m, n, entry, epsilon }) =>
    scaled(entry(), epsilon ** (3 * (i / m + j / n))),
  ),
  "rising rows and columns": entries((i, j, { m, n, entry, epsilon }) =>
    scaled(entry(), epsilon ** (3 * (2 - (i + 1) / m - (j + 1) / n))),
  ),
  sparse: entries((_i, _j, { n, entry, uniform }) => (Math.abs(uniform()) < 2 / n ? entry() : 0)),
  ones: entries(() => 1),
  zero: entries(() => 0),
  identity: band(
    () => 1,
    () => 0,
  ),
  toeplitz: band(
    () => 2,
    () => -1,
  ),
  "zero diagonal": band(
    () => 0,
    (i, { n }) => Math.sqrt((i + 1) * Math.abs(n - i - 1)),
  ),
  wilkinson: band(
    (i, { n }) => Math.abs(i - (n - 1) / 2),
    () => 1,
  ),
  "glued wilkinson": band(
    (i) => Math.abs((i % 21) - 10),
    (i, { epsilon }) => (i % 21 === 20 ? Math.sqrt(epsilon) : 1),
  ),
  "wild band": band(
    (_, { uniform, epsilon }) => uniform() * epsilon ** (1.2 * Math.abs(uniform())),
    (_, { uniform, epsilon }) => uniform() * epsilon ** (1.2 * Math.abs(uniform())),
  ),
  "barely coupled": band(
    () => 1,
    (_, { uniform, epsilon }) => 8 * epsilon * uniform(),
  ),
  huge: random,
  tiny: random,
};

export const FAMILIES = Object.keys(BUILDERS);

/** The operand, and the power of two that it has been scaled by. */
export function sample(family, dtype, [m, n], { seed = 1, hermitian = false, margin = 0 } = {}) {
  const uniform = randomFrom(seed + 1000 * m + n);
  const entry = () => [uniform(), isComplex(dtype) ? uniform() : 0];
  const a = BUILDERS[family]({ m, n, entry, uniform, hermitian, epsilon: epsilonOf(dtype) });
  // The huge matrix's norm only just fits, and many of the tiny one's entries are subnormal.
  const limit = (isSingle(dtype) ? 126 : 1022) - margin;
  const exponent = { huge: limit - Math.ceil(Math.log2(m + n)), tiny: 1 - limit }[family] ?? 0;
  const final = dense(m, n, (i, j) => {
    const [re, im] = hermitian && i < j ? entryOf(a, j, i) : entryOf(a, i, j);
    return scaled([re, hermitian ? Math.sign(i - j) * im : im], 2 ** exponent);
  });
  return { a: operand(final, dtype), exponent };
}
