/** Views of a matrix. None of these functions copies data. */

import { checkAnyMatrix, checkIndex } from "../dispatch/check.ts";
import { elementTypes } from "../matrix/arrays.ts";
import { createError, createMismatchError, formatShape } from "../matrix/errors.ts";
import { checkExtraArguments } from "../matrix/extra-arguments.ts";
import type { AnyDType, Matrix } from "../matrix/types.ts";

function swapLastTwo(values: number[]): void {
  const last = values.length - 1;
  if (last < 1) return;
  const swapped = values[last];
  values[last] = values[last - 1];
  values[last - 1] = swapped;
}

function conjugate<T extends AnyDType>(m: Matrix<T>): Matrix<T> {
  m.conj = elementTypes[m.dtype].parts === 2 && !m.conj;
  return m;
}

/** Swaps the last two axes, so a batch is transposed matrix by matrix. A vector stays as it is. */
export function transpose<T extends AnyDType>(m: Matrix<T>): Matrix<T> {
  if (arguments.length > 1) checkExtraArguments("transpose", 1, arguments, ", or use permute(m, axes) to reorder axes");
  const result = checkAnyMatrix(m, "m");
  swapLastTwo(result.shape);
  swapLastTwo(result.strides);
  return result;
}

/** The complex conjugate. */
export function conj<T extends AnyDType>(m: Matrix<T>): Matrix<T> {
  if (arguments.length > 1) checkExtraArguments("conj", 1, arguments);
  return conjugate(checkAnyMatrix(m, "m"));
}

/** The conjugate transpose. */
export function adjoint<T extends AnyDType>(m: Matrix<T>): Matrix<T> {
  if (arguments.length > 1) checkExtraArguments("adjoint", 1, arguments);
  return conjugate(transpose(m));
}

export type Bound = number | null | undefined;
/** `[start, stop, step]` as in NumPy; an index, which drops the axis; or nothing, for the whole axis. */
export type SliceRange = Bound | readonly [start?: Bound, stop?: Bound, step?: Bound];

const STEP = 2;

/** Validates one entry of the range for `axis`. */
function checkBound(range: readonly Bound[], entry: number, axis: number): number | undefined {
  const value = entry < range.length ? (range[entry] ?? undefined) : undefined;
  if (value === undefined || (Number.isSafeInteger(value) && (entry < STEP || value !== 0))) return value;
  throw createMismatchError(
    "LAYOUT",
    `ranges[${axis}][${entry}]`,
    entry < STEP ? "an integer" : "an integer other than 0",
    value,
  );
}

/** Resolves a start or stop to a zero-based index. With a negative `step`, it ranges from -1 to the last index. */
function clampIndex(index: number, length: number, step: number): number {
  const lowest = step > 0 ? 0 : -1;
  return Math.min(Math.max(index < 0 ? index + length : index, lowest), lowest + length);
}

/** A part of a matrix, with one range for each leading axis: `slice(m, [0, 2], [null, null, -1])`. */
export function slice<T extends AnyDType>(m: Matrix<T>, ...ranges: SliceRange[]): Matrix<T> {
  const result = checkAnyMatrix(m, "m");
  const { shape, strides } = result;
  if (ranges.length > shape.length) {
    throw createError(
      "SHAPE",
      `ranges: expected at most one for each axis of ${formatShape(shape)}, got ${ranges.length}`,
    );
  }
  let offsetChange = 0;
  for (let rangeIndex = 0, axis = 0; rangeIndex < ranges.length; rangeIndex++, axis++) {
    const range = ranges[rangeIndex];
    const length = shape[axis];
    if (typeof range === "number") {
      offsetChange += checkIndex(range, length, "ranges", rangeIndex) * strides[axis];
      shape.splice(axis, 1);
      strides.splice(axis--, 1);
    } else if (Array.isArray(range) && range.length <= 3) {
      const step = checkBound(range, STEP, rangeIndex) ?? 1;
      const first = clampIndex(checkBound(range, 0, rangeIndex) ?? (step > 0 ? 0 : length), length, step);
      const stop = clampIndex(checkBound(range, 1, rangeIndex) ?? (step > 0 ? length : -length - 1), length, step);
      shape[axis] = Math.max(0, step === 1 ? stop - first : Math.ceil((stop - first) / step));
      offsetChange += first * strides[axis];
      if (shape[axis] > 1) strides[axis] = step * strides[axis] + 0;
    } else if (range !== undefined && range !== null) {
      throw createMismatchError("ARGUMENT", `ranges[${rangeIndex}]`, "an index or [start, stop, step]", range);
    }
  }
  if (!shape.includes(0)) result.offset += offsetChange;
  return result;
}
