/** The tests' own matrices: planar, row-major complex128, whatever type is under test. */
import { adjoint, matmul, view } from "@gemmsmith/runtime/index";

export const DTYPES = ["float32", "float64", "complex64", "complex128"];
export const isComplex = (dtype) => dtype.startsWith("complex");
export const isSingle = (dtype) => dtype === "float32" || dtype === "complex64";
export const epsilonOf = (dtype) => (isSingle(dtype) ? 2 ** -23 : 2 ** -52);

/** `entry` gives a real number, or the two parts of a complex one. */
export function dense(m, n, entry = () => 0) {
  const [re, im] = [new Float64Array(m * n), new Float64Array(m * n)];
  for (let at = 0; at < m * n; at++) {
    const value = entry(Math.floor(at / n), at % n);
    re[at] = value[0] ?? value;
    im[at] = value[1] ?? 0;
  }
  return view({ re, im }, [m, n]);
}

export const entryOf = (a, i, j) => [a.data[i * a.shape[1] + j], a.imag[i * a.shape[1] + j]];
export const diagonal = (m, n, values) => dense(m, n, (i, j) => (i === j ? values[i] : 0));
export const product = (...factors) => factors.reduce((a, b) => matmul(a, b));
export { adjoint };

/** As a user would hold it: row-major and interleaved, and rounded to the type. */
export function operand(a, dtype) {
  const Reals = isSingle(dtype) ? Float32Array : Float64Array;
  if (!isComplex(dtype)) return view(new Reals(a.data), a.shape, { dtype });
  const data = new Reals(2 * a.data.length);
  for (let at = 0; at < a.data.length; at++) {
    data[2 * at] = a.data[at];
    data[2 * at + 1] = a.imag[at];
  }
  return view(data, a.shape, { dtype });
}

/** A row-major interleaved matrix times 2^exponent, in two steps so that the factor stays in range. */
export function widened({ data, dtype, shape }, exponent = 0) {
  const [half, rest] = [2 ** (exponent >> 1), 2 ** (exponent - (exponent >> 1))];
  const [parts, n] = [isComplex(dtype) ? 2 : 1, shape[1] ?? 1];
  const real = (at) => data[at] * half * rest;
  return dense(shape[0], n, (i, j) => [real(parts * (i * n + j)), parts === 2 ? real(2 * (i * n + j) + 1) : 0]);
}

/** The largest column sum of a - b. A NaN anywhere makes it NaN. */
export function norm(a, b?) {
  const [m, n] = a.shape;
  const sums = new Float64Array(n);
  for (let at = 0; at < m * n; at++) {
    const [re, im] = [a.data[at] - (b ? b.data[at] : 0), a.imag[at] - (b ? b.imag[at] : 0)];
    sums[at % n] += Math.sqrt(re * re + im * im);
  }
  return Math.max(0, ...sums);
}

/** Uniform between -1 and 1, from a 32-bit xorshift. */
export function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  };
}
