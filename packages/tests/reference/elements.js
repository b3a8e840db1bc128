// Reads and writes the elements of a Matrix, without the package's help.
import { HALVES } from "./halves.js";

export const DTYPES = ["float32", "float64", "complex64", "complex128"];
export const isComplex = (dtype) => dtype === "complex64" || dtype === "complex128";
export const isInteger = (dtype) => dtype.includes("int");
/** Whether its sums are in single precision. */
export const isSingle = (dtype) => dtype === "float32" || dtype === "complex64" || dtype in HALVES;

const NARROW = { float16: Uint16Array, bfloat16: Uint16Array, int8: Int8Array, uint8: Uint8Array, int32: Int32Array };
export const arrayType = (dtype) => NARROW[dtype] ?? (isSingle(dtype) ? Float32Array : Float64Array);
/** What an array of this type holds for a number, and the reverse. */
export const encode = (dtype, x) => HALVES[dtype]?.encode(x) ?? x;
export const decode = (dtype, stored) => HALVES[dtype]?.decode(stored) ?? stored;

/** The position of each element in row-major order, with the matrix broadcast to `shape`. */
export function positions(matrix, shape = matrix.shape) {
  let found = [matrix.offset];
  for (let axis = 0; axis < shape.length; axis++) {
    const own = axis - shape.length + matrix.shape.length;
    const stride = own < 0 || matrix.shape[own] === 1 ? 0 : matrix.strides[own];
    const next = [];
    for (const start of found) for (let i = 0; i < shape[axis]; i++) next.push(start + i * stride);
    found = next;
  }
  return found;
}

/** The values that the matrix stands for, conjugation applied. */
export function read(matrix, shape) {
  const { data, imag } = matrix;
  const at = positions(matrix, shape);
  if (!isComplex(matrix.dtype)) return { re: at.map((p) => decode(matrix.dtype, data[p])), im: at.map(() => 0) };
  const sign = matrix.conj ? -1 : 1;
  if (imag) return { re: at.map((p) => data[p]), im: at.map((p) => sign * imag[p]) };
  return { re: at.map((p) => data[2 * p]), im: at.map((p) => sign * data[2 * p + 1]) };
}

export function write(matrix, { re, im }) {
  const { data, imag } = matrix;
  const sign = matrix.conj ? -1 : 1;
  const interleaved = isComplex(matrix.dtype) && !imag;
  positions(matrix).forEach((p, i) => {
    data[interleaved ? 2 * p : p] = encode(matrix.dtype, re[i]);
    if (interleaved) data[2 * p + 1] = sign * im[i];
    else if (imag) imag[p] = sign * im[i];
  });
}

export const clone = (matrix) => ({ ...matrix, data: matrix.data.slice(), imag: matrix.imag?.slice() });
