// Runs a product and compares all of C's memory, sentinels included, with what the oracle says.
import { clone, decode, isComplex, read, write } from "./elements.js";
import { oracle } from "./oracle.js";

/** Bit equality, but for the sign and payload of NaN. */
export const sameBits = Object.is;
/** For methods that are exact on small integers but may give a zero the other sign. */
export const sameValue = (x, y) => x === y || Object.is(x, y);

/** Describes the first difference between two matrices' arrays, if there is one. */
export function difference(actual, expected, same = sameBits) {
  for (const part of expected.imag ? ["data", "imag"] : ["data"]) {
    const [got, requested] = [actual[part], expected[part]];
    if (got.length !== requested.length) return `${part} has length ${got.length}, expected ${requested.length}`;
    for (let i = 0; i < requested.length; i++) {
      const [x, y] = [decode(expected.dtype, got[i]), decode(expected.dtype, requested[i])];
      if (!same(x, y)) return `${part}[${i}] is ${show(x)}, expected ${show(y)}`;
    }
  }
}

const show = (x) => (Object.is(x, -0) ? "-0" : String(x));

/**
 * Works out what a product must leave in C. The function that it returns describes how C's memory differs from that,
 * if it does. A method other than "standard" needs operands on which it is exact.
 */
export function expectation(problem, rounding, kc) {
  const expected = clone(problem.c);
  write(expected, oracle(problem, rounding, kc));
  const same = (problem.options.method ?? "standard") === "standard" ? sameBits : sameValue;
  return () => difference(problem.c, expected, same);
}

/** Calls each of `runs` (label to a function like `gemm`) on one problem, and throws unless each gives the oracle's result. */
export function verify(problem, runs, { rounding, kc, about }) {
  const { a, b, c, options } = problem;
  const before = clone(c);
  const differs = expectation(problem, rounding, kc);
  for (const [label, run] of Object.entries(runs)) {
    c.data.set(before.data);
    c.imag?.set(before.imag);
    let fault;
    let cause;
    try {
      run(a, b, c, options);
      fault = differs();
    } catch (error) {
      [fault, cause] = [error.message, error];
    }
    if (fault) throw new Error(`${label}: ${fault}, in ${JSON.stringify(about)}`, { cause });
  }
}

/** Every `step`th index of an axis, counted back from the last so that the edge tile is among them. */
function thinned(matrix, axis, step) {
  const [length, stride] = [matrix.shape[axis], matrix.strides[axis]];
  return {
    ...matrix,
    shape: matrix.shape.with(axis, Math.ceil(length / step)),
    strides: matrix.strides.with(axis, step * stride),
    offset: matrix.offset + ((length - 1) % step) * stride,
  };
}

/**
 * `verify` for two plain matrices too large for the oracle: checks a lattice of C's elements. Its steps are prime, so
 * it keeps to no one row or column of a tile.
 */
export function verifyLattice({ a, b, c, options }, run, { rounding, kc, about }) {
  const lattice = thinned(thinned(c, 0, 13), 1, 17);
  const expected = oracle({ a: thinned(a, 0, 13), b: thinned(b, 1, 17), c: lattice, options }, rounding, kc);
  run(a, b, c, options);
  const asArrays = ({ re, im }) => ({ data: re, imag: isComplex(c.dtype) && im });
  const fault = difference(asArrays(read(lattice)), asArrays(expected));
  if (fault) throw new Error(`on the lattice, ${fault}, in ${JSON.stringify(about)}`);
}
