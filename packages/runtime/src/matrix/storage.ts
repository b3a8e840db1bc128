/** Validates a matrix's arrays against its type and layout. */
import { checkArray, elementTypes, isArrayOfLength } from "./arrays.ts";
import { createError, createMismatchError, formatShape } from "./errors.ts";
import { countElements, getExtent } from "./layout.ts";
import type { AnyMatrix } from "./types.ts";

/** Throws unless the matrix's arrays have its type, and currently contain every element that it addresses. */
export function checkStorage(matrix: AnyMatrix, name: string): void {
  const { dtype, data, imag, strides, offset } = matrix;
  const { kind, parts } = elementTypes[dtype];
  if (imag !== undefined && parts === 1)
    throw createMismatchError("DTYPE", `${name}.imag`, `nothing, since ${dtype} is real`, imag);
  const bounds = countElements(matrix.shape) > 0 ? getExtent(matrix) : [0, -1];
  if (bounds[0] < 0) {
    const expected = `at least ${offset - bounds[0]} for strides ${formatShape(strides)}`;
    throw createError("BOUNDS", `${name}.offset: expected ${expected}, got ${offset}`);
  }
  const length = (bounds[1] + 1) * (imag === undefined ? parts : 1);
  if (!isArrayOfLength(data, kind, length)) checkArray(data, kind, length, `${name}.data`);
  if (imag !== undefined && !isArrayOfLength(imag, kind, length)) checkArray(imag, kind, length, `${name}.imag`);
}
