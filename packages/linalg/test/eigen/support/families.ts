/** Square matrices that are hard for one stage or another, besides those of the other decompositions. */
import {
  adjoint,
  dense,
  epsilonOf,
  isComplex,
  operand,
  product,
  randomFrom,
} from "../../decompositions/support/dense.ts";
import { FAMILIES as SHARED, sample as shared } from "../../decompositions/support/families.ts";

const scaled = (parts, factor) => parts.map((x) => x * factor);
const entries = (entry) => (input) => dense(input.n, input.n, (i, j) => entry(i, j, input));

/** The same values, behind a reflection. */
const hidden = (build) => (input) => {
  const v = dense(input.n, 1, input.entry);
  const [squares, outer] = [product(adjoint(v), v).data[0], product(v, adjoint(v))];
  const h = entries((i, j, { n }) => [
    Number(i === j) - (2 * outer.data[i * n + j]) / squares,
    (-2 * outer.imag[i * n + j]) / squares,
  ])(input);
  return product(h, build(input), h);
};

const jordan = entries((i, j) => (i === j ? 2 : Number(j === i + 1)));
/** Copies of one rotation, each coupled to the next. */
const repeatedPairs = entries((i, j) =>
  i >> 1 === j >> 1 ? [1, 2, -2, 1][2 * (i & 1) + (j & 1)] : Number(j === i + 2),
);

const BUILDERS = {
  jordan,
  "lower jordan": entries((i, j) => Number(i === j + 1)),
  defective: hidden(jordan),
  "small jordan blocks": hidden(
    entries((i, j) => (i === j ? Math.floor(i / 3) % 4 : Number(j === i + 1 && j % 3 > 0))),
  ),
  "repeated pairs": repeatedPairs,
  "hidden pairs": hidden(repeatedPairs),
  cyclic: entries((i, j, { n }) => Number(i === (j + 1) % n)),
  "nearly nilpotent cycle": entries((i, j, { n, epsilon }) =>
    i === j + 1 ? 1 : i === 0 && j === n - 1 ? epsilon ** 2 : 0,
  ),
  companion: entries((i, j, { entry }) => (i === 0 ? entry() : Number(i === j + 1))),
  "wild companion": entries((i, j, { entry, uniform }) =>
    i === 0 ? scaled(entry(), 1e6 ** uniform()) : Number(i === j + 1),
  ),
  "badly scaled": entries((i, j, { n, entry, epsilon }) => scaled(entry(), epsilon ** ((2 * (i - j)) / n))),
  "wild entries": entries((_i, _j, { entry, uniform, epsilon }) => scaled(entry(), epsilon ** (2 * uniform()))),
  "nearly triangular": entries((i, j, { entry, epsilon }) => scaled(entry(), i > j ? epsilon ** 2 : 1)),
  triangular: entries((i, j, { entry }) => (i > j ? 0 : entry())),
  hessenberg: entries((i, j, { entry }) => (i > j + 1 ? 0 : entry())),
  "block triangular": entries((i, j, { entry }) => (i % 3 > j % 3 ? 0 : entry())),
  skew: entries((i, j) => (Math.abs(i - j) === 1 ? j - i : 0)),
  grcar: entries((i, j) => (i === j + 1 ? -1 : Number(j >= i && j <= i + 3))),
  frank: entries((i, j, { n }) => (i > j + 1 ? 0 : n - Math.max(i, j))),
  "coupled swaps": entries((i, j, { epsilon }) =>
    Math.abs(i - j) !== 1 ? 0 : i >> 1 === j >> 1 ? 1 : (j - i) * Math.sqrt(epsilon),
  ),
  signs: entries((_i, _j, { uniform }) => Math.round(uniform()) + 0),
};

export const FAMILIES = [...Object.keys(BUILDERS), ...SHARED];

/** The operand, and the power of two that it has been scaled by. */
export function member(family, dtype, n, seed = 1) {
  if (SHARED.includes(family)) return shared(family, dtype, [n, n], { seed });
  const uniform = randomFrom(seed + 1001 * n);
  const entry = () => [uniform(), isComplex(dtype) ? uniform() : 0];
  return { a: operand(BUILDERS[family]({ n, entry, uniform, epsilon: epsilonOf(dtype) }), dtype), exponent: 0 };
}
