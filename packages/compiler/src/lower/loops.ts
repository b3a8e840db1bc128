/** Loops with constant trip counts over several strided operands. */
import { declareVariable, emitFor, range } from "@gemmsmith/generator/ir/builder";
import type { Ptr } from "@gemmsmith/generator/ir/values";
import { dtypes } from "@gemmsmith/generator/specs/dtypes";
import type { Target } from "@gemmsmith/generator/specs/target";
import { getRealDType } from "@gemmsmith/runtime/matrix/arrays";
import type { Operand } from "../graph.ts";
import type { LaneRange } from "./access.ts";

/** One loop, with a stride in scalars for each operand. */
export interface Axis {
  length: number;
  strides: number[];
}

/** The most vectors that one iteration of an element-wise loop handles. Unrolling lengthens the first call. */
const MAX_UNROLLED_VECTORS = 2;

export const advancePointers = (pointers: Ptr[], strides: number[], steps: number): Ptr[] =>
  pointers.map((pointer, index) => pointer.offset(steps * strides[index]));

/** Runs `body` once for each index of `axis`, with `pointers` advanced to it. An iteration has `unroll` copies of it. */
export function emitAxisLoop({ length, strides }: Axis, pointers: Ptr[], body: (pointers: Ptr[]) => void, unroll = 1) {
  const iterations = length < 2 * unroll ? 0 : Math.floor(length / unroll);
  if (iterations > 0) {
    const cursors = pointers.map((pointer) => declareVariable("cursor", pointer));
    emitFor("i", [0, iterations], () => {
      for (const step of range(unroll)) body(advancePointers(cursors, strides, step));
      for (const [index, cursor] of cursors.entries()) cursor.set(cursor.offset(unroll * strides[index]));
    });
  }
  for (let step = iterations * unroll; step < length; step++) body(advancePointers(pointers, strides, step));
}

/** Emits nested loops, the first axis outermost. */
export function emitLoopNest(axes: Axis[], pointers: Ptr[], body: (pointers: Ptr[]) => void): void {
  if (axes.length === 0) body(pointers);
  else emitAxisLoop(axes[0], pointers, (inner) => emitLoopNest(axes.slice(1), inner, body));
}

/** Returns the axes of operands that have the same shape. */
export const getAxes = (operands: Operand[]): Axis[] =>
  operands[0].shape.map((length, axis) => ({ length, strides: operands.map(({ strides }) => strides[axis]) }));

/** Returns the fewest axes that visit the same elements in the same order. */
export function mergeAxes(axes: Axis[]): Axis[] {
  const merged: Axis[] = [];
  for (const { length, strides } of axes.filter((axis) => axis.length !== 1)) {
    const isContinued = merged.at(-1)?.strides.every((stride, index) => stride === length * strides[index]);
    merged.push({ length: isContinued ? length * (merged.pop() as Axis).length : length, strides });
  }
  return merged;
}

/** Visits `axes` in the memory order of the first operand, one vector of elements at a time. */
export function emitVectorLoops(
  { lanes }: Target,
  axes: Axis[],
  pointers: Ptr[],
  body: (ranges: LaneRange[]) => void,
  unroll = MAX_UNROLLED_VECTORS,
) {
  const outer = mergeAxes([...axes].sort((x, y) => Math.abs(y.strides[0]) - Math.abs(x.strides[0])));
  const { length, strides } = outer.pop() ?? { length: 1, strides: pointers.map(() => 0) };
  const visitVector = (starts: Ptr[], count: number): void =>
    body(starts.map((pointer, index) => ({ pointer, stride: strides[index], count })));
  const vectors = { length: Math.floor(length / lanes), strides: strides.map((stride) => stride * lanes) };
  emitLoopNest(outer, pointers, (row) => {
    emitAxisLoop(vectors, row, (starts) => visitVector(starts, lanes), unroll);
    if (length % lanes > 0) visitVector(advancePointers(row, vectors.strides, vectors.length), length % lanes);
  });
}

/** Whether an operation that treats both parts alike can view `operands` through `viewAsReal`. */
export const canViewAsReal = (operands: Operand[]): boolean =>
  operands.every(({ dtype, conj, imagOffset }) => dtypes[dtype].parts === 2 && !conj && imagOffset === 1);

/** Returns the stored scalars of a complex operand, with a last axis for the two parts. */
export const viewAsReal = ({ dtype, shape, strides, address, imagOffset }: Operand): Operand => ({
  dtype: getRealDType(dtype),
  shape: [...shape, 2],
  strides: [...strides, imagOffset],
  address,
  imagOffset: 0,
  conj: false,
});
