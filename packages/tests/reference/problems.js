// Builds a product's operands from a short description that can be printed when a check fails.
import { arrayType, encode, isComplex, isInteger, isSingle, write } from "./elements.js";

/** Fills C's array round and between its elements. An input's gaps hold NaN, so that using one spoils the result. */
export const SENTINEL = -7777.25;

/** Row and column strides that keep elements apart, and so suit C as well as A and B. */
export const OUTPUT_LAYOUTS = {
  rows: (_m, n) => [n, 1],
  columns: (m) => [1, m],
  paddedRows: (_m, n) => [n + 3, 1],
  paddedColumns: (m) => [1, m + 5],
  spacedRows: (_m, n) => [2 * n + 1, 2],
  spacedColumns: (m) => [3, 3 * m + 2],
  rowsUpwards: (_m, n) => [-n, 1],
  rowsBackwards: (_m, n) => [n, -1],
  columnsUpwards: (m) => [-1, m],
  columnsBackwards: (m) => [1, -m],
  spacedReversed: (m) => [-2, -2 * m - 1],
};

export const INPUT_LAYOUTS = {
  ...OUTPUT_LAYOUTS,
  repeatedRow: () => [0, 1],
  repeatedColumn: () => [1, 0],
  constant: () => [0, 0],
  slidingWindow: () => [1, 1],
};

/** A repeatable stream of numbers in [0, 1), 32 bits each. */
export function randomStream(seed) {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let x = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
    return ((x ^ (x >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const pick = (random, choices) => choices[Math.floor(random() * choices.length)];

const EXTREMES = { single: [1e-45, 3e-39, 1e-20, 3e38, 2e19], double: [5e-324, 1e-308, 1e-155, 1.7e308, 1.4e154] };
const signed = (random, x) => (random() < 0.5 ? -x : x);
const uniform = (random) => 2 * (random() + random() / 2 ** 32) - 1;

/** The array keeps the low bits. Those of a byte are often at an end of its range, where sums could saturate. */
const anyInteger = (random) => (random() < 0.3 ? pick(random, [127, 128, 255]) : Math.floor(2 ** 14 * uniform(random)));

export const VALUES = {
  random: uniform,
  /** Small enough that every method is exact, in either precision. */
  integers: (random) => Math.floor(random() * 7) - 3,
  zeros: (random) => signed(random, random() < 0.7 ? 0 : 1),
  /** Products of two of these are subnormal. */
  tiny: (random, single) => uniform(random) * (single ? 1e-20 : 1e-156),
  special(random, single) {
    const roll = random();
    if (roll < 0.01) return Number.NaN;
    if (roll < 0.03) return signed(random, Number.POSITIVE_INFINITY);
    if (roll < 0.07) return signed(random, pick(random, EXTREMES[single ? "single" : "double"]));
    return roll < 0.25 ? signed(random, 0) : uniform(random);
  },
  nan: () => Number.NaN,
};

/**
 * A Matrix with a margin on both sides.
 * `layout` is a name from INPUT_LAYOUTS or a pair of strides. Batch axes step by `batchStep` times what lies inside them.
 */
export function operand(dtype, shape, storage = {}, random = randomStream(1), gap = Number.NaN) {
  const { layout = "rows", planar = false, conj = false, margin = 2, batchStep = 1, values = "random" } = storage;
  const [m, n] = [1, 1, ...shape].slice(-2);
  const inner = typeof layout === "string" ? INPUT_LAYOUTS[layout](m, n) : layout;
  const strides = new Array(shape.length);
  let span = 1;
  let offset = margin;
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    strides[axis] = (inner[axis - shape.length + 2] ?? batchStep * span) + 0;
    const reach = Math.max(shape[axis] - 1, 0) * strides[axis];
    span += Math.abs(reach);
    offset -= Math.min(reach, 0);
  }
  const complex = isComplex(dtype);
  const allocate = (width) => new (arrayType(dtype))((span + 2 * margin) * width).fill(encode(dtype, gap));
  const matrix = { dtype, data: allocate(complex && !planar ? 2 : 1), shape, strides, offset, conj: complex && conj };
  if (complex && planar) matrix.imag = allocate(1);

  const draw = isInteger(dtype) ? anyInteger : VALUES[values];
  const single = isSingle(dtype);
  const content = { re: [], im: [] };
  for (let count = shape.reduce((x, y) => x * y, 1); count > 0; count--) {
    content.re.push(draw(random, single));
    if (complex) content.im.push(draw(random, single));
  }
  write(matrix, content);
  return matrix;
}

const BIAS_AXES = { row: [false, true], column: [true, false], vector: [true] };

/**
 * The arguments of one `gemm` call.
 * `a`, `b`, `c` and `bias` take what `operand` does, and a `dtype` of their own;
 * `a` and `b` also `batch` (leading axes) or `vector`, and `bias`
 * its `axis`: "row" is [1, n], "column" [m, 1] and "vector" [n], each cut to C's rank; or a list that says which of C's
 * last axes it has in full. Real types drop the scalars' imaginary parts.
 */
export function buildProblem(spec) {
  const { dtype, m, n, k, a = {}, b = {}, c = {}, bias, values, seed = 1 } = spec;
  const random = randomStream(seed);
  const make = (shape, storage, gap) => operand(storage.dtype ?? dtype, shape, { values, ...storage }, random, gap);
  const batches = [a, b].map((x) => (x.vector ? [] : (x.batch ?? [])));
  const rank = Math.max(batches[0].length, batches[1].length);
  const batch = Array.from({ length: rank }, (_, axis) => {
    const [x, y] = batches.map((own) => own.at(axis - rank) ?? 1);
    return x === 1 ? y : x;
  });

  const options = {};
  for (const name of ["alpha", "beta"]) {
    if (spec[name] !== undefined) options[name] = isComplex(dtype) ? spec[name] : (spec[name].re ?? spec[name]);
  }
  for (const name of ["method", "threads"]) if (spec[name] !== undefined) options[name] = spec[name];
  const problem = {
    a: make(a.vector ? [k] : [...batches[0], m, k], a),
    b: make(b.vector ? [k] : [...batches[1], k, n], b),
    c: make([...batch, ...(a.vector ? [] : [m]), ...(b.vector ? [] : [n])], c, SENTINEL),
    options,
  };
  if (bias) {
    const full = (BIAS_AXES[bias.axis] ?? bias.axis).slice(0, problem.c.shape.length);
    const shape = full.map((has, axis) => (has ? problem.c.shape.at(axis - full.length) : 1));
    // Beside a vector, [m, 1] means C's last axis, even where it could broadcast along a batch.
    options.bias = make(b.vector && `${shape}` === `${m},1` ? [m] : shape, bias);
  }
  return problem;
}

/** Layouts, conjugations, scalars and bias chosen at random: what a sweep over sizes varies on the side. */
export function randomFeatures(random, values = "random") {
  const storage = (layouts) => ({
    // Dense layouts have the most code of their own, so they come up most.
    layout: pick(random, random() < 0.5 ? ["rows", "columns"] : Object.keys(layouts)),
    planar: random() < 0.3,
    conj: random() < 0.4,
    margin: Math.floor(random() * 4),
  });
  const [x, y] = values === "integers" ? [2, -3] : [0.7, -1.3];
  const axis = pick(random, [undefined, undefined, "row", "column", "vector"]);
  return {
    a: storage(INPUT_LAYOUTS),
    b: storage(INPUT_LAYOUTS),
    c: storage(OUTPUT_LAYOUTS),
    bias: axis && { axis, ...storage(INPUT_LAYOUTS) },
    alpha: pick(random, [1, 1, y, { re: x, im: y }]),
    beta: pick(random, [0, 0, 1, x, { re: y, im: x }]),
    values,
    seed: Math.floor(random() * 2 ** 31),
  };
}
