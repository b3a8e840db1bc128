/** Shapes, strides and offsets. */
import { elementTypes } from "./arrays.ts";
import type { AnyMatrix } from "./types.ts";

export type Layout = Pick<AnyMatrix, "shape" | "strides" | "offset">;

export function countElements(shape: readonly number[]): number {
  let size = 1;
  for (let axis = 0; axis < shape.length; axis++) size = shape[axis] === 0 ? 0 : size * shape[axis];
  return size;
}

/** Returns the shape that `x` and `y` broadcast to, as in NumPy, or undefined if there is none. */
export function broadcastShape(x: readonly number[], y: readonly number[]): number[] | undefined {
  const shape: number[] = [];
  for (let fromEnd = Math.max(x.length, y.length); fromEnd > 0; fromEnd--) {
    const [length, other] = [x.at(-fromEnd) ?? 1, y.at(-fromEnd) ?? 1];
    if (length !== other && length !== 1 && other !== 1) return undefined;
    shape.push(length === 1 ? other : length);
  }
  return shape;
}

/** Returns the lowest and highest element offset of a non-empty layout. */
export function getExtent({ shape, strides, offset }: Layout): [low: number, high: number] {
  let low = offset;
  let high = offset;
  for (let axis = 0; axis < shape.length; axis++) {
    const distance = (shape[axis] - 1) * strides[axis];
    if (distance < 0) low += distance;
    else high += distance;
  }
  return [low, high];
}

/** Returns the scalars of `data` per element: 2 for interleaved complex numbers, otherwise 1. */
export const getScalarsPerElement = ({ dtype, imag }: Pick<AnyMatrix, "dtype" | "imag">): number =>
  imag ? 1 : elementTypes[dtype].parts;

/** Returns dense strides, with the axes in `order` from slowest to fastest. The default is row-major. */
export function getDenseStrides(shape: readonly number[], order?: readonly number[]): number[] {
  const strides = shape.slice();
  let stride = 1;
  for (let index = shape.length - 1; index >= 0; index--) {
    const axis = order ? order[index] : index;
    strides[axis] = stride;
    // Only an empty matrix can exceed the limit, and its strides are irrelevant.
    stride = Math.min(stride * Math.max(1, shape[axis]), Number.MAX_SAFE_INTEGER);
  }
  return strides;
}

export type Order = "row-major" | "column-major";

export const getStridesForOrder = (order: Order | undefined, shape: readonly number[]): number[] =>
  order === "column-major" ? getDenseStrides([...shape].reverse()).reverse() : getDenseStrides(shape);

/** Returns the axes sorted by decreasing stride. */
export function getAxisOrder(strides: readonly number[]): number[] {
  return strides.map((_, axis) => axis).sort((x, y) => Math.abs(strides[y]) - Math.abs(strides[x]));
}

/** Returns dense strides with the same axis order. A broadcast axis keeps stride 0. */
export function getCompactStrides(shape: readonly number[], strides: readonly number[]): number[] {
  const stored = shape.map((length, axis) => (strides[axis] === 0 ? 1 : length));
  return getDenseStrides(stored, getAxisOrder(strides)).map((stride, axis) => (strides[axis] === 0 ? 0 : stride));
}

/** Calls `visit` with the offset of every element. */
export function forEachOffset({ shape, strides, offset }: Layout, visit: (index: number) => void): void {
  const visitAxis = (axis: number, offset: number): void => {
    if (axis === shape.length) visit(offset);
    else for (let step = 0; step < shape[axis]; step++) visitAxis(axis + 1, offset + step * strides[axis]);
  };
  if (countElements(shape) > 0) visitAxis(0, offset);
}
