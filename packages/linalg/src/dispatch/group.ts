/** Groups the matrices of a batch that share a broadcast input, so that it is factored once. */
import type { LinalgContext } from "../core/context.ts";
import type { Argument } from "./argument.ts";
import type { GroupRun } from "./types.ts";

/**
 * Factors the shared input of the group that starts at `index`, and returns the solver for each of its runs. A run's
 * allocations are freed after it, except those made before it calls `retainAllocations`.
 */
export type GroupBody = (
  context: LinalgContext,
  index: number,
  retainAllocations: () => void,
) => (run: GroupRun) => void;

interface BatchAxis {
  length: number;
  step: number;
  axis: number;
}

/** Returns the flat batch index of the `position`th point along `axes`, which are listed fastest first. */
export function getFlatIndex(axes: BatchAxis[], position: number): number {
  let index = 0;
  for (const { length, step } of axes) {
    index += (position % length) * step;
    position = Math.floor(position / length);
  }
  return index;
}

export interface Grouping {
  /** The axes along which the input varies. Each point is one group. */
  groupAxes: BatchAxis[];
  /** The longest axis along which it is broadcast, and the other such axes. */
  runAxis: BatchAxis;
  repeatAxes: BatchAxis[];
}

/** Returns undefined if `input` is not broadcast. With `ignoresStrides`, a stride of 0 does not count as broadcast. */
export function findGrouping(batch: readonly number[], input: Argument, ignoresStrides = false): Grouping | undefined {
  const [groupAxes, sharedAxes]: BatchAxis[][] = [[], []];
  for (let axis = 0, step = 1; axis < batch.length; axis++) {
    const length = batch[batch.length - 1 - axis];
    if (length === 0) return undefined;
    const varies = ignoresStrides ? input.shape[input.batchRank - 1 - axis] > 1 : input.getBatchStride(axis) !== 0;
    if (length > 1) (varies ? groupAxes : sharedAxes).push({ length, step, axis });
    step *= length;
  }
  const [runAxis, ...repeatAxes] = sharedAxes.sort((x, y) => y.length - x.length);
  return runAxis && { groupAxes, runAxis, repeatAxes };
}

export const countPoints = (axes: BatchAxis[]): number => axes.reduce((count, { length }) => count * length, 1);

/** A run's right-hand sides may have this many entries, or as many as the shared matrix if that is more. */
const RUN_ENTRIES = 16384;
/** With fewer columns, GEMM would not amortise packing the factors. */
const MIN_RUN_COLUMNS = 16;

/** Returns how many of the right-hand sides `b` to solve at once, as the columns of one matrix. */
export function getMaxRunLength(a: Argument, b: Argument): number {
  const shortSide = Math.min(a.rows, a.cols);
  const columnCount = Math.max(shortSide, MIN_RUN_COLUMNS, RUN_ENTRIES / Math.max(a.rows, a.cols, 1));
  return Math.ceil(columnCount / Math.max(b.cols, 1));
}
