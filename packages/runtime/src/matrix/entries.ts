/** Reads and writes the entries of a validated matrix as JavaScript values. */
import { elementTypes, type ScalarArray } from "./arrays.ts";
import { decoders } from "./coding.ts";
import { createComplexScalar } from "./complex-scalar.ts";
import { createError, formatShape } from "./errors.ts";
import { countElements } from "./layout.ts";
import type { AnyMatrix, Matrix, Nested, Scalar } from "./types.ts";

/** Returns the entry at `offset`, which counts elements from the start of the matrix's arrays. */
export function readEntry({ dtype, data, imag, conj }: AnyMatrix, offset: number): Scalar {
  if (elementTypes[dtype].parts === 1) return decoders[dtype]?.(data[offset]) ?? data[offset];
  const im = imag ? imag[offset] : data[2 * offset + 1];
  return createComplexScalar(data[imag ? offset : 2 * offset], conj ? -im : im);
}

/** Separate from the code that builds arrays of objects, so that engines keep these numbers unboxed. */
function readNumbers(data: ScalarArray, offset: number, length: number, stride: number): number[] {
  const numbers = new Array(length);
  for (let i = 0; i < length; i++, offset += stride) numbers[i] = data[offset];
  return numbers;
}

/** Nested arrays cost tens of bytes per entry, and heap exhaustion terminates the process. */
const MAX_NESTED_ENTRIES = 2 ** 26;

/** Returns the entries as nested arrays, or the only entry if the rank is 0. */
export function readNestedEntries(matrix: AnyMatrix): Nested<Scalar> {
  const { dtype, data, shape, strides } = matrix;
  const allocatedShape = shape.includes(0) ? shape.slice(0, shape.indexOf(0)) : shape;
  if (countElements(allocatedShape) > MAX_NESTED_ENTRIES) {
    throw createError("SHAPE", `m.shape: expected at most ${MAX_NESTED_ENTRIES} entries, got ${formatShape(shape)}`);
  }
  const storesNumbers = elementTypes[dtype].parts === 1 && !decoders[dtype];
  const readAxis = (axis: number, offset: number): Nested<Scalar>[] => {
    const [length, stride, isLastAxis] = [shape[axis], strides[axis], axis === shape.length - 1];
    if (isLastAxis && storesNumbers) return readNumbers(data, offset, length, stride);
    const entries = new Array(length);
    for (let i = 0; i < length; i++, offset += stride)
      entries[i] = isLastAxis ? readEntry(matrix, offset) : readAxis(axis + 1, offset);
    return entries;
  };
  return shape.length > 0 ? readAxis(0, matrix.offset) : readEntry(matrix, matrix.offset);
}

/** Writes the entry at element `offset`. */
export function storeEntry({ dtype, data, imag, conj }: Matrix, offset: number, re: number, im: number): void {
  const isComplex = elementTypes[dtype].parts === 2;
  const index = isComplex && !imag ? 2 * offset : offset;
  data[index] = re;
  if (isComplex) (imag ?? data)[imag ? offset : index + 1] = conj ? -im : im;
}
