/** Parts of a matrix: its real and imaginary parts, its diagonals and its entries. */

import { isComplex, readOutOption } from "../../arrays/arguments.ts";
import { assignMatrix } from "../../arrays/elementwise.ts";
import {
  checkAnyMatrix,
  checkEntryOffset,
  checkImaginaryPart,
  checkInteger,
  checkMatrix,
  checkScalar,
  MAX_INTEGER,
} from "../../dispatch/check.ts";
import { getRealDType, type RealOf } from "../../matrix/arrays.ts";
import { allocateZeros, createMatrix } from "../../matrix/create.ts";
import { storeEntry } from "../../matrix/entries.ts";
import { createError, formatShape } from "../../matrix/errors.ts";
import { checkExtraArguments, isArrayCallback } from "../../matrix/extra-arguments.ts";
import { countElements, getScalarsPerElement } from "../../matrix/layout.ts";
import { tracer } from "../../matrix/tracing.ts";
import type { AnyDType, DType, ElementOf, Matrix, ScalarOf } from "../../matrix/types.ts";
import { multiply } from "./arithmetic.ts";
import type { ArrayOptions } from "./types.ts";

/** Returns a real view of the stored real parts (`index` 0) or imaginary parts (`index` 1). */
function getPlaneView(a: Matrix, index: number): Matrix {
  const unit = getScalarsPerElement(a);
  // Strides and offsets that are never used may be too large to double.
  const strides = a.strides.map((stride, axis) =>
    a.shape[axis] > 1 && countElements(a.shape) > 0 ? stride * unit : 0,
  );
  const offset = countElements(a.shape) > 0 ? a.offset * unit + index * (unit - 1) : 0;
  if (tracer !== undefined) return tracer.createPlaneView(a, index === 1, strides, offset) as Matrix;
  return createMatrix(
    getRealDType(a.dtype),
    (index && a.imag) || a.data,
    undefined,
    [...a.shape],
    strides,
    offset,
    false,
  );
}

/** The real parts: a view, unless there is an `out`. */
export function real<T extends DType>(a: Matrix<T>, options?: ArrayOptions<RealOf<NoInfer<T>>>): Matrix<RealOf<T>>;
export function real(a: Matrix, options?: unknown): Matrix {
  if (arguments.length > 2) checkExtraArguments("real", 2, arguments);
  const [out, parts] = [readOutOption(options), getPlaneView(checkMatrix(a, "a"), 0)];
  return out === undefined ? parts : assignMatrix(parts, out);
}

/** The imaginary parts: a view, unless `a` is real or conjugated, or there is an `out`. */
export function imag<T extends DType>(a: Matrix<T>, options?: ArrayOptions<RealOf<NoInfer<T>>>): Matrix<RealOf<T>>;
export function imag(input: Matrix, options?: unknown): Matrix {
  if (arguments.length > 2) checkExtraArguments("imag", 2, arguments);
  const [out, a] = [readOutOption(options), checkMatrix(input, "a")];
  if (isComplex(a.dtype) && a.conj) return multiply(getPlaneView(a, 1), -1, { out });
  const parts = isComplex(a.dtype) ? getPlaneView(a, 1) : allocateZeros(a.shape, a.dtype);
  return out === undefined ? parts : assignMatrix(parts, out);
}

/** A view of the diagonal of the last two axes, or of the one `offset` places above it. */
export function diagonal<T extends AnyDType>(a: Matrix<T>, offset = 0): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("diagonal", 2, arguments);
  // `matrices.map(diagonal)` passes an index, which is not an offset.
  if (arguments.length > 2 && isArrayCallback(arguments)) return diagonal(a);
  const result = checkAnyMatrix(a, "a");
  const { shape, strides } = result;
  if (shape.length < 2) throw createError("SHAPE", `a.shape: expected at least two axes, got ${formatShape(shape)}`);
  const right = Math.max(checkInteger(offset, -MAX_INTEGER, MAX_INTEGER, "ARGUMENT", "offset"), 0);
  const down = right - offset;
  const [[rows, cols], [row, col]] = [shape.splice(-2), strides.splice(-2)];
  const length = Math.max(0, Math.min(rows - down, cols - right));
  shape.push(length);
  strides.push(length > 1 && countElements(shape) > 0 ? row + col : 0);
  if (countElements(shape) > 0) result.offset += down * row + right * col;
  return result;
}

/** Writes one entry. A negative index counts from the end, as in `get`. */
export function set<T extends DType>(
  m: Matrix<T>,
  value: NoInfer<ScalarOf<T> | ElementOf<T>>,
  ...index: number[]
): void {
  const { re, im } = checkScalar(value, undefined, "value", "ARGUMENT");
  const checked = checkMatrix(m, "m");
  checkImaginaryPart(im, checked.dtype, "value");
  const offset = checkEntryOffset(checked, index);
  if (tracer !== undefined) tracer.recordStore(checked, offset, re, im);
  else storeEntry(checked, offset, re, im);
}
