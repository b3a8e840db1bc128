/** Runs lowered nodes on random views of a WebAssembly memory, and compares them with the ordinary calls. */
import { createEngine } from "@gemmsmith/runtime/index";
import { expect } from "vitest";
import { canLower, lowerProgram } from "../../src/lower/program.ts";

export const DTYPES = ["float32", "float64", "complex64", "complex128"];
export const isComplex = (dtype) => dtype.startsWith("complex");
export const isSingle = (dtype) => dtype === "float32" || dtype === "complex64";
export const getRealDType = (dtype) => (isSingle(dtype) ? "float32" : "float64");

function isAvailable(backend) {
  try {
    return Boolean(createEngine({ backend }));
  } catch {
    return false;
  }
}
export const BACKENDS = ["wasm-relaxed", "wasm-simd128"].filter(isAvailable);

const SPECIAL_VALUES = [0, -0, 0, -0, 1, -1, Infinity, -Infinity, NaN, 1e-42, 3e38, 1e-320, 1e-200, 1e200, 1.7e308];
const memory = new WebAssembly.Memory({ initial: 128 });

export class RandomCase {
  constructor(seed) {
    this.state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
    this.arrays = [];
    this.end = 0;
    this.specialRate = this.pick([0, 0, 0.03, 0.9]);
    this.specialValues = this.pick([SPECIAL_VALUES, SPECIAL_VALUES.slice(0, 6)]);
  }

  nextFraction() {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  nextInteger(min, max) {
    return min + Math.floor(this.nextFraction() * (max - min + 1));
  }

  pick(values) {
    return values[this.nextInteger(0, values.length - 1)];
  }

  nextValue() {
    return this.nextFraction() < this.specialRate
      ? this.pick(this.specialValues)
      : (this.nextFraction() - 0.5) * Math.PI;
  }

  nextShape(rank, maxLength) {
    return Array.from({ length: rank }, () => this.nextInteger(1, maxLength));
  }

  allocateArray(dtype, length) {
    const array = new (isSingle(dtype) ? Float32Array : Float64Array)(memory.buffer, this.end, length);
    this.end += 8 * Math.ceil(array.byteLength / 8);
    for (let index = 0; index < length; index++) array[index] = this.nextValue();
    this.arrays.push(array);
    return array;
  }

  /** Half of the matrices are dense. The others have permuted, padded, reversed or, for an input, broadcast axes. */
  createMatrix(dtype, shape, { isOutput = false } = {}) {
    const isDense = this.pick([true, false]);
    const order = [...shape.keys()].reverse();
    if (!isDense) order.push(...order.splice(this.nextInteger(0, order.length - 1), 1));
    const strides = [];
    let [span, offset] = [1, 0];
    for (const axis of order) {
      strides[axis] = span * (isDense ? 1 : this.pick([1, 1, 1, 2, -1, isOutput ? 1 : 0]));
      const extent = strides[axis] * Math.max(0, shape[axis] - 1);
      offset -= Math.min(0, extent);
      span += Math.abs(extent) + (isDense ? 0 : this.nextInteger(0, 1));
    }
    const isPlanar = isComplex(dtype) && this.nextFraction() < 0.25;
    const data = this.allocateArray(dtype, span * (isComplex(dtype) && !isPlanar ? 2 : 1));
    const conj = isComplex(dtype) && this.nextFraction() < 0.3;
    return { dtype, data, ...(isPlanar && { imag: this.allocateArray(dtype, span) }), shape, strides, offset, conj };
  }

  /** Returns false if the segment stopped. Otherwise it must have written exactly what `runOrdinary` writes. */
  compare(nodes, backend, runOrdinary, iterations = 1) {
    const description = JSON.stringify(nodes);
    expect(
      nodes.every((node) => canLower(node, backend)),
      description,
    ).toBe(true);
    const initial = this.arrays.map((array) => array.slice());
    const [runSegment] = lowerProgram([nodes], backend, this.end).instantiate(memory);
    if (runSegment(0, iterations) !== iterations) return false;
    const actual = this.arrays.map((array) => array.slice());
    for (const [index, array] of this.arrays.entries()) array.set(initial[index]);
    runOrdinary();
    for (const [index, expected] of this.arrays.entries()) {
      const mismatch = expected.findIndex((value, position) => !Object.is(value, actual[index][position]));
      expect(actual[index][mismatch], `scalar ${mismatch} of array ${index} in ${description}`).toBe(
        expected[mismatch],
      );
    }
    return true;
  }
}

export function toOperand({ dtype, data, imag, shape, strides, offset, conj }, broadcastShape = shape) {
  const unit = isComplex(dtype) && !imag ? 2 : 1;
  const addedAxes = broadcastShape.length - shape.length;
  return {
    dtype,
    shape: broadcastShape,
    strides: broadcastShape.map((_, axis) => (shape[axis - addedAxes] > 1 ? unit * strides[axis - addedAxes] : 0)),
    address: data.byteOffset + offset * unit * data.BYTES_PER_ELEMENT,
    imagOffset: imag ? (imag.byteOffset - data.byteOffset) / data.BYTES_PER_ELEMENT : unit - 1,
    conj,
  };
}

export const createCases = function* (count) {
  for (let seed = 0; seed < count; seed++) yield new RandomCase(seed);
};
