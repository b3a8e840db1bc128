/** stdlib's Complex64Array and Complex128Array, which wrap a buffer of interleaved parts but are not typed arrays. */
import type { FloatArray } from "../../matrix/arrays.ts";
import { createError } from "../../matrix/errors.ts";

export interface ComplexArray {
  readonly buffer: ArrayBufferLike;
  readonly byteOffset: number;
  readonly length: number;
  get(index: number): { re: number; im: number } | undefined;
}

// stdlib sets these names explicitly, so they survive minification.
const CLASSES = {
  complex64: { name: "Complex64Array", Reals: Float32Array },
  complex128: { name: "Complex128Array", Reals: Float64Array },
};

/** Returns a typed array over the same memory if `value` is stdlib's array of `dtype`, otherwise `value`. */
export function unwrapComplexArray(value: unknown, dtype: unknown, subject: string): unknown {
  if (dtype !== "complex64" && dtype !== "complex128") return value;
  const { name, Reals } = CLASSES[dtype];
  if (value?.constructor?.name !== name) return value;
  const { buffer, byteOffset, length } = value as ComplexArray;
  try {
    // For an argument that is not a buffer, a typed array constructor would copy it, whereas DataView throws.
    const memory = new DataView(buffer, byteOffset).buffer as ArrayBuffer;
    return new Reals(memory, byteOffset, 2 * length) satisfies FloatArray;
  } catch (cause) {
    throw createError("BOUNDS", `${subject}: expected a ${name} within its buffer (is it detached?)`, { cause });
  }
}
