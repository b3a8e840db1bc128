/** Strided copies between typed arrays. */

import { allocateArray, createSubarray, getArrayLength, type ScalarArray } from "./arrays.ts";
import type { ScalarConverter } from "./coding.ts";
import { allocateZeros } from "./create.ts";
import { countElements, getCompactStrides, getScalarsPerElement } from "./layout.ts";
import type { AnyDType, AnyMatrix, Matrix } from "./types.ts";

/** One loop of a copy. Strides are in scalars. */
export interface CopyAxis {
  length: number;
  from: number;
  to: number;
}

/** Below this length, a loop is faster than creating a view for `set`. */
const MIN_BULK_LENGTH = 32;

/** Returns an equivalent copy with the fewest loops, the destination's fastest axis last. The result is never empty. */
export function mergeCopyAxes(axes: CopyAxis[]): CopyAxis[] {
  const merged: CopyAxis[] = [];
  for (const axis of axes.filter(({ length }) => length !== 1).sort((x, y) => Math.abs(y.to) - Math.abs(x.to))) {
    const outer = merged.at(-1);
    if (outer && outer.from === axis.from * axis.length && outer.to === axis.to * axis.length) {
      merged[merged.length - 1] = { ...axis, length: outer.length * axis.length };
    } else merged.push(axis);
  }
  return merged.length > 0 ? merged : [{ length: 1, from: 1, to: 1 }];
}

const UNIT_AXIS: CopyAxis = { length: 1, from: 0, to: 0 };

/**
 * The last two axes are loops within one call, because either may be short. Values convert between precisions, and
 * through `convert`.
 */
export function copyStrided(
  from: ScalarArray,
  fromOffset: number,
  to: ScalarArray,
  toOffset: number,
  axes: CopyAxis[],
  convert?: ScalarConverter,
  level = 0,
): void {
  const outer = axes.length > 1 ? axes[level] : UNIT_AXIS;
  const { length, from: fromStep, to: toStep } = axes[axes.length - 1];
  const isContiguous = fromStep === 1 && toStep === 1 && !convert;
  const isWholeArray = isContiguous && outer.length === 1 && length === getArrayLength(from);
  for (let iteration = 0; iteration < outer.length; iteration++, fromOffset += outer.from, toOffset += outer.to) {
    if (level + 2 < axes.length) copyStrided(from, fromOffset, to, toOffset, axes, convert, level + 1);
    else if (isWholeArray) to.set(from, toOffset);
    else if (isContiguous && length >= MIN_BULK_LENGTH) to.set(createSubarray(from, fromOffset, length), toOffset);
    else if (convert)
      for (let i = 0; i < length; i++) to[toOffset + i * toStep] = convert(from[fromOffset + i * fromStep]);
    else for (let i = 0; i < length; i++) to[toOffset + i * toStep] = from[fromOffset + i * fromStep];
  }
}

/** The scalars per tile, chosen so that its source and destination cache lines stay cached until fully used. */
const TILE = 1024;
/** A shorter innermost loop does not amortise its setup. */
const MIN_LOOP_LENGTH = 8;

/**
 * Like `copyStrided`, but tiled if the source and destination orders differ, or the fastest axis is short. It recursively halves the axis with the
 * largest span in both.
 */
export function copyInTiles(
  from: ScalarArray,
  fromOffset: number,
  to: ScalarArray,
  toOffset: number,
  axes: CopyAxis[],
  convert?: ScalarConverter,
): void {
  let [size, maxSpan, splitAxis, inOrder] = [1, -1, 0, true];
  for (let index = 0; index < axes.length; index++) {
    const axis = axes[index];
    const span = (axis.length - 1) * Math.min(Math.abs(axis.from || axis.to), Math.abs(axis.to));
    if (span > maxSpan) [maxSpan, splitAxis] = [span, index];
    inOrder &&= index === 0 || Math.abs(axis.from) <= Math.abs(axes[index - 1].from);
    size *= axis.length;
  }
  const hasShortLoops = size > MIN_BULK_LENGTH && axes[axes.length - 1].length < MIN_LOOP_LENGTH;
  if (size <= TILE || (inOrder && !hasShortLoops)) {
    // A tile is cached, so its longest axis can be the innermost loop.
    const loops = hasShortLoops ? [...axes].sort((x, y) => x.length - y.length) : axes;
    copyStrided(from, fromOffset, to, toOffset, loops, convert);
    return;
  }
  const axis = axes[splitAxis];
  const half = axis.length >>> 1;
  const halves = axes.slice();
  halves[splitAxis] = { ...axis, length: half };
  copyInTiles(from, fromOffset, to, toOffset, halves, convert);
  halves[splitAxis] = { ...axis, length: axis.length - half };
  copyInTiles(from, fromOffset + half * axis.from, to, toOffset + half * axis.to, halves, convert);
}

/** Copies the stored scalars between two matrices with the same shape and storage. Ignores `conj`. */
export function copyMatrix(from: AnyMatrix, to: AnyMatrix): void {
  if (countElements(from.shape) === 0) return;
  const unit = getScalarsPerElement(from);
  const axes = mergeCopyAxes([
    ...from.shape.map((length, axis) => ({
      // An axis with a destination stride of 0 is copied once.
      length: to.strides[axis] === 0 ? 1 : length,
      from: from.strides[axis] * unit,
      to: to.strides[axis] * unit,
    })),
    { length: unit, from: 1, to: 1 },
  ]);
  copyInTiles(from.data, from.offset * unit, to.data, to.offset * unit, axes);
  if (from.imag && to.imag) copyInTiles(from.imag, from.offset, to.imag, to.offset, axes);
}

/** Returns a dense matrix of zeros with the shape, storage and axis order of `matrix`. */
export function allocateZerosLike<T extends AnyDType>(matrix: Matrix<T>): Matrix<T> {
  const { dtype, imag, shape, strides, conj } = matrix;
  const stored = shape.map((length, axis) => (strides[axis] === 0 ? Math.min(length, 1) : length));
  return {
    ...allocateZeros(stored, dtype, imag !== undefined, allocateArray),
    shape,
    strides: getCompactStrides(shape, strides),
    conj,
  };
}

/** Returns a copy of `matrix` in newly allocated memory. */
export function cloneMatrix<T extends AnyDType>(matrix: Matrix<T>): Matrix<T> {
  const clone = allocateZerosLike(matrix);
  copyMatrix(matrix, clone);
  return clone;
}
