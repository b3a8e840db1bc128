// einsum is exact on small integers, and gram is the oracle's lower triangle, mirrored.
import { KC } from "@gemmsmith/generator/generated/manifest";
import { adjoint } from "@gemmsmith/runtime/index";
import * as fc from "fast-check";
import { clone, DTYPES, read, write } from "../reference/elements.js";
import { oracle } from "../reference/oracle.js";
import { operand, randomStream, SENTINEL } from "../reference/problems.js";
import { difference, sameValue } from "../reference/verify.js";
import { kcOf, PATHS, PLANNED } from "../test/support/engines.ts";
import { naiveEinsum, tensor } from "../test/support/tensors.ts";
import * as any from "./arbitraries.ts";
import { placed } from "./arenas.ts";

const { array, constantFrom, record } = fc;
const { upTo, weighted } = any;

const LABELS = [..."abcdeZ"];
const MOST_TURNS = 20_000;
const term = array(constantFrom(...LABELS), { maxLength: 4 });
const length = weighted([1, fc.constant(0)], [40, upTo(4)], [8, upTo(20)]);

const contractions = record({
  dtype: constantFrom(...DTYPES),
  terms: weighted([2, fc.tuple(term, term)], [1, array(term, { minLength: 1, maxLength: 4 })]),
  kept: fc.shuffledSubarray(LABELS),
  lengths: array(length, { minLength: LABELS.length, maxLength: LABELS.length }),
  alpha: constantFrom(1, 1, -2, 0),
  beta: constantFrom(0, 0, 1, 3),
  inPlace: fc.boolean(),
  seed: any.seed,
});

async function contracts(place, { dtype, terms, kept, lengths, alpha, beta, inPlace, seed }) {
  const used = LABELS.filter((label) => terms.flat().includes(label));
  const shapeOf = (labels) => labels.map((label) => lengths[LABELS.indexOf(label)]);
  // Few enough turns that single precision holds every sum exactly.
  fc.pre(shapeOf(used).reduce((turns, each) => turns * each, 1) <= MOST_TURNS);
  const output = kept.filter((label) => used.includes(label));
  const spec = `${terms.map((labels) => labels.join(""))}->${output.join("")}`;
  const random = randomStream(seed);
  const [fresh, ...operands] = placed(place.inArena, [
    tensor(random, dtype, shapeOf(output), { gap: SENTINEL }),
    ...terms.map((labels) => tensor(random, dtype, shapeOf(labels))),
  ]);
  const out = (inPlace && operands.find(({ shape }) => `${shape}` === `${fresh.shape}`)) || fresh;

  const [sums, old, expected] = [naiveEinsum(spec, operands), read(out), clone(out)];
  const folded = (part) => sums[part].map((sum, at) => alpha * sum + beta * old[part][at]);
  write(expected, { re: folded("re"), im: folded("im") });
  any.engineAt(place, { ...PLANNED, small: { smallBlocks: true } }).einsum(spec, ...operands, { out, alpha, beta });
  const fault = difference(out, expected, sameValue);
  if (fault) throw new Error(`${spec}: ${fault}`);
}

export const einsum = (backends) => fc.property(any.place(backends), contractions, contracts);

const grams = record({
  dtype: constantFrom(...DTYPES),
  shape: any.shape,
  batch: constantFrom([], [], [], [3], [2, 2]),
  storage: fc.tuple(any.input, any.output),
  values: any.values,
  alpha: constantFrom(1, 1, -0.3, 0),
  beta: constantFrom(0, 0, 1, 0.7),
  seed: any.seed,
});

async function mirrors(place, { dtype, shape: { n, k: rows, panels = 0 }, batch, storage, values, seed, ...options }) {
  const [k, random] = [rows + panels * KC[dtype], randomStream(seed)];
  const [a, out] = placed(place.inArena, [
    operand(dtype, [...batch, k, n], { ...storage[0], values }, random),
    operand(dtype, [...batch, n, n], { ...storage[1], values }, random, SENTINEL),
  ]);
  const { re, im } = oracle({ a: adjoint(a), b: a, c: out, options }, place.backend.rounding, kcOf({ dtype, k }));
  const above = (at) => Math.max(0, (at % n) - (Math.floor(at / n) % n));
  const source = (at) => at + above(at) * (n - 1);
  const expected = clone(out);
  write(expected, {
    re: re.map((_, at) => re[source(at)]),
    im: im.map((x, at) => (above(at) ? -im[source(at)] : (at % (n * n)) % (n + 1) ? x : 0)),
  });
  any.engineAt(place, PATHS).gram(a, { ...options, out });
  const fault = difference(out, expected);
  if (fault) throw new Error(fault);
}

export const gram = (backends) => fc.property(any.place(backends), grams, mirrors);
