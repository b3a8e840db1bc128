/** `permute`, `reshape` and `eye`. */

import { MAX_DIMENSION } from "@gemmsmith/generator/generated/job";
import { checkAnyMatrix, checkAxes, checkInteger, checkIntegers, checkShape } from "../dispatch/check.ts";
import { copyInto } from "../dispatch/copy-call.ts";
import { encoders } from "../matrix/coding.ts";
import { allocateZeros } from "../matrix/create.ts";
import { createError, formatShape } from "../matrix/errors.ts";
import { checkExtraArguments } from "../matrix/extra-arguments.ts";
import { countElements, getDenseStrides, getScalarsPerElement, type Layout } from "../matrix/layout.ts";
import type { AnyDType, AnyMatrix, Matrix } from "../matrix/types.ts";
import { createZeros, type StorageOptions } from "./matrices.ts";

/** A view whose axis `i` is axis `axes[i]` of `m`. */
export function permute<T extends AnyDType>(m: Matrix<T>, axes: readonly number[]): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("permute", 2, arguments);
  const result = checkAnyMatrix(m, "m");
  const { shape, strides } = result;
  const order = checkAxes(axes, shape.length, "axes");
  if (order.length < shape.length)
    throw createError("SHAPE", `axes: expected one for each axis of ${formatShape(shape)}, got ${formatShape(order)}`);
  result.shape = order.map((axis) => shape[axis]);
  result.strides = order.map((axis) => strides[axis]);
  return result;
}

/**
 * Returns strides that give the layout's elements, in row-major order, the shape `newShape`, or undefined if none
 * exist.
 */
function findReshapeStrides({ shape, strides }: Layout, newShape: number[]): number[] | undefined {
  const result = newShape.slice();
  // `remaining` elements, `stride` apart, belong to the old axes after `axis` and are not yet assigned to a new axis.
  let [axis, remaining, stride] = [shape.length - 1, 1, 1];
  for (let index = newShape.length - 1; index >= 0; index--) {
    for (; remaining % newShape[index] !== 0; remaining *= shape[axis--]) {
      if (remaining === 1) stride = strides[axis];
      else if (shape[axis] > 1 && strides[axis] !== stride * remaining) return undefined;
    }
    result[index] = stride;
    remaining /= newShape[index];
    stride *= newShape[index];
  }
  return result;
}

/** The same elements, in row-major order, in another shape: a view if strides allow, and otherwise a copy. */
export function reshape<T extends AnyDType>(m: Matrix<T>, shape: readonly number[]): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("reshape", 2, arguments);
  let result = checkAnyMatrix(m, "m");
  const requestedShape = checkIntegers(shape, -1, MAX_DIMENSION, "SHAPE", "shape");
  const [size, inferredAxis] = [countElements(result.shape), requestedShape.indexOf(-1)];
  const newShape = requestedShape.slice();
  if (inferredAxis >= 0)
    newShape[inferredAxis] = size / countElements(requestedShape.filter((_, axis) => axis !== inferredAxis));
  if (
    requestedShape.lastIndexOf(-1) !== inferredAxis ||
    !newShape.every(Number.isInteger) ||
    countElements(newShape) !== size
  ) {
    const expected = `one with the ${size} elements of ${formatShape(result.shape)}, and one -1 at most`;
    throw createError("SHAPE", `shape: expected ${expected}, got ${formatShape(requestedShape)}`);
  }
  checkShape(newShape, "shape");
  const strides = size === 0 ? getDenseStrides(newShape) : findReshapeStrides(result, newShape);
  if (!strides) result = copyInto(result, allocateZeros(result.shape, result.dtype, result.imag !== undefined));
  result.shape = newShape;
  result.strides = strides ?? getDenseStrides(newShape);
  return result;
}

/** The identity matrix, with `n` rows: float64, unless `dtype` says. */
export function eye(n: number, dtype?: undefined): Matrix<"float64">;
export function eye<T extends AnyDType>(n: number, dtype: T, options?: StorageOptions): Matrix<T>;
export function eye(n: number, dtype: AnyDType = "float64", options?: StorageOptions): AnyMatrix {
  if (arguments.length > 3) checkExtraArguments("eye", 3, arguments);
  const order = checkInteger(n, 0, MAX_DIMENSION, "SHAPE", "n");
  const result = createZeros([order, order], dtype, options);
  const one = encoders[dtype]?.(1) ?? 1;
  const step = (order + 1) * getScalarsPerElement(result);
  for (let index = 0; index < order; index++) result.data[index * step] = one;
  return result;
}
