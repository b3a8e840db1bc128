/** Runs one linalg node and the ordinary call on the same inputs, in seeded random layouts. */
import * as linalg from "@gemmsmith/linalg/index";
import { createEngine } from "@gemmsmith/runtime/index";
import { expect } from "vitest";
import { canLower, lowerProgram } from "../../src/lower/program.ts";

export const BACKENDS = ["wasm-relaxed", "wasm-simd128"];
export const DTYPES = ["float32", "float64", "complex64", "complex128"];
export const isComplex = (dtype) => dtype.startsWith("complex");
export const isSingle = (dtype) => dtype === "float32" || dtype === "complex64";

const functions = { ...linalg };
const SCRATCH_START = 2 ** 21;
const memory = new WebAssembly.Memory({ initial: 48 });
const engines = Object.fromEntries(BACKENDS.map((backend) => [backend, createEngine({ backend })]));

/** Returns a generator of uniform numbers from 0 to below 1. */
export function createRandom(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return Object.assign(random, { pick: (values) => values[Math.floor(random() * values.length)] });
}

const listIndices = (shape) =>
  shape.reduce((rest, length) => rest.flatMap((index) => Array.from({ length }, (_, i) => [...index, i])), [[]]);

/** Returns strides in elements, with the axes in either order, and some padded, spaced or reversed. */
function chooseLayout(random, dtype, shape) {
  const [strides, axes] = [[], shape.map((_, axis) => axis)];
  let [length, offset] = [random.pick([1, 1, 1, 2]), 0];
  for (const axis of random() < 0.6 ? axes.reverse() : axes) {
    const isReversed = random() < 0.1;
    strides[axis] = isReversed ? -length : length;
    if (isReversed) offset += (shape[axis] - 1) * length;
    length = length * shape[axis] + random.pick([0, 0, 1]);
  }
  const [isPlanar, conj] = [0, 1].map(() => isComplex(dtype) && random() < 0.3);
  return { dtype, shape, strides, offset, length, isPlanar, conj };
}

/** Returns a matrix, and the `Operand` that views the same `scalars` at `address`. */
function createView({ dtype, shape, strides, offset, length, isPlanar, conj }, address) {
  const ArrayType = isSingle(dtype) ? Float32Array : Float64Array;
  const scalars = new ArrayType(memory.buffer, address, length * (isComplex(dtype) ? 2 : 1)).fill(Number.NaN);
  const unit = isComplex(dtype) && !isPlanar ? 2 : 1;
  const arrays = isPlanar ? { data: scalars.subarray(0, length), imag: scalars.subarray(length) } : { data: scalars };
  const operand = {
    dtype,
    shape,
    strides: strides.map((stride) => stride * unit),
    address: address + offset * unit * ArrayType.BYTES_PER_ELEMENT,
    imagOffset: isPlanar ? length : unit - 1,
    conj,
  };
  const setEntries = (getEntry) => {
    for (const index of listIndices(shape)) {
      const position = unit * index.reduce((sum, i, axis) => sum + i * strides[axis], offset);
      const [re, im] = getEntry(index.at(-2) ?? index[0], index.length > 1 ? index.at(-1) : 0, index);
      scalars[position] = re;
      if (isComplex(dtype)) scalars[position + operand.imagOffset] = conj ? -im : im;
    }
  };
  return { scalars, operand, setEntries, matrix: { dtype, shape, strides, offset, conj, ...arrays } };
}

/**
 * Compiles a call of `name`. `outputs` maps each field to its dtype and shape. Returns a function that takes one
 * `getEntry(i, j, index)` for each input, and returns whether the node stopped. If it did not, that function asserts that the
 * ordinary call succeeds and writes the same bits to the same positions.
 */
export function compileCall(random, backend, { name, options = {}, dtype, shapes, outputs }) {
  let nextAddress = 0;
  const allocateView = (layout) => {
    const view = createView(layout, nextAddress);
    nextAddress += 16 * Math.ceil(view.scalars.byteLength / 16);
    return view;
  };
  const inputs = shapes.map((shape) => allocateView(chooseLayout(random, dtype, shape)));
  const results = Object.entries(outputs).map(([field, [resultDType, shape]]) => {
    const layout = chooseLayout(random, resultDType, shape);
    return { field, actual: allocateView(layout), repeated: allocateView(layout), expected: allocateView(layout) };
  });
  const node = {
    kind: "linalg",
    name,
    options,
    inputs: inputs.map(({ operand }) => operand),
    outputs: Object.fromEntries(results.map(({ field, actual }) => [field, actual.operand])),
  };
  const description = JSON.stringify(node);
  expect(canLower(node, backend), description).toBe(true);
  // The second node differs only in its addresses, so it shares the first one's function.
  const repeatedOutputs = Object.fromEntries(results.map(({ field, repeated }) => [field, repeated.operand]));
  const program = lowerProgram([[node, { ...node, outputs: repeatedOutputs }]], backend, SCRATCH_START);
  const [runSegment] = program.instantiate(memory);
  const fields = Object.fromEntries(results.map(({ field, expected }) => [field, expected.matrix]));
  const callOptions = { ...options, out: fields[""] ?? fields, engine: engines[backend] };

  const run = (...entryGetters) => {
    for (const [index, input] of inputs.entries()) input.setEntries(entryGetters[index]);
    new Uint8Array(memory.buffer).fill(random.pick([0, 0x7f, 0xff]), SCRATCH_START, program.scratchEnd);
    if (runSegment(0, 1) === 0) return true;
    functions[name](...inputs.map(({ matrix }) => matrix), callOptions);
    for (const { actual, repeated, expected } of results) {
      for (const { scalars } of [actual, repeated]) {
        if (!scalars.every((value, index) => Object.is(value, expected.scalars[index])))
          expect([...scalars], description).toEqual([...expected.scalars]);
      }
    }
    return false;
  };
  return { run, description };
}

/** Returns a `getEntry` of random numbers. It returns the same entry on every call with the same `i`, `j` and batch index. */
export function createRandomEntries(random) {
  const entries = new Map();
  return (i, j, index) => {
    const key = `${index.slice(0, -2)} ${i} ${j}`;
    if (!entries.has(key)) entries.set(key, [2 * random() - 1, 2 * random() - 1]);
    return entries.get(key);
  };
}

/** Returns a `getEntry` of a random Hermitian matrix, with `shift` added to its diagonal. */
export function createHermitianEntries(random, shift) {
  const getLower = createRandomEntries(random);
  return (i, j, index) => {
    const [re, im] = getLower(Math.max(i, j), Math.min(i, j), index);
    return i === j ? [re + shift, 0] : [re, i > j ? im : -im];
  };
}

/** Returns `getEntry` with the entry at `row` and `column` passed through `transform`. */
export const replaceEntry = (getEntry, row, column, transform) => (i, j, index) =>
  i === row && j === column ? transform(getEntry(i, j, index)) : getEntry(i, j, index);
