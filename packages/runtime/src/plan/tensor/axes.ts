/** Lists of axes that form one dimension of a product: their ordering, and their division into boxes. */
import { getEvenChunkSize } from "../arithmetic.ts";
import { A, type Axis, B, C, getTotalLength, type Problem, simplifyProblem } from "../problem.ts";
import type { PlanOptions } from "../types.ts";

export const isMultiAxis = ({ rows, cols, depth }: Problem): boolean =>
  Math.max(rows.length, cols.length, depth.length) > 1;

/** Returns the single stride at which `buffer` traverses all of `axes`, or undefined if there is none. */
export function getUniformStride(axes: Axis[], buffer: number): number | undefined {
  const nonUnitAxes = axes.filter(({ length }) => length > 1);
  const stride = nonUnitAxes.at(-1)?.strides[buffer] ?? 0;
  const isUniform = nonUnitAxes.every(
    ({ strides }, index) => strides[buffer] === stride * getTotalLength(nonUnitAxes.slice(index + 1)),
  );
  return isUniform ? stride : undefined;
}

/** Returns the smallest nonzero stride of `buffer` along any of `axes`. */
export const getMinStride = (axes: Axis[], buffer: number): number =>
  Math.min(...axes.map(({ length, strides }) => (length > 1 && Math.abs(strides[buffer])) || Number.POSITIVE_INFINITY));

const sortByStride = (axes: Axis[], buffer: number): Axis[] =>
  [...axes].sort((x, y) => Math.abs(y.strides[buffer]) - Math.abs(x.strides[buffer]));

/**
 * With `LONG_RUN` rows, repacking the other operand is cheap; an operand up to `SMALL_OPERAND` elements is not packed
 * at all.
 */
const [LONG_RUN, SHORT_RUN, SMALL_OPERAND] = [256, 32, 4096];

/**
 * In a batch, each matrix may have this many multiply-adds per element of its long side before gathering is faster.
 * The kernels iterate over one batch axis; further ones need matrices with sides of `MIN_LOOPED_SIDE`.
 */
const [MAX_BATCHED_WORK, MIN_LOOPED_SIDE] = [64, 16];

/** Returns whether the inner axes form small matrices that are each stored in one piece, as in a batched `matmul`. */
function isPlainBatch({ batch, rows, cols, depth }: Problem, inPlace: number | undefined, isStaged: boolean): boolean {
  const inner = [...rows.slice(-1), ...cols.slice(-1)];
  const outer = [...batch, ...rows.slice(0, -1), ...cols.slice(0, -1)];
  const isOutside = (buffer: number): boolean =>
    [...inner, ...depth].every(({ strides }) => Math.abs(strides[buffer]) < getMinStride(outer, buffer));
  const shortSide = Math.min(getTotalLength(rows.slice(-1)), getTotalLength(cols.slice(-1)));
  return (
    shortSide * getTotalLength(depth) <= MAX_BATCHED_WORK &&
    // Kernels that can gather from the caller's arrays are faster at deep, narrow matrices.
    (isStaged || getTotalLength(depth) <= 2 * shortSide) &&
    (outer.length === 1 || shortSide >= MIN_LOOPED_SIDE) &&
    (inPlace === undefined || (inPlace === A ? cols : rows).length <= 1) &&
    [A, B, C].every(isOutside)
  );
}

/**
 * Returns the problem with its row and column axes ordered to minimise gathering. If the innermost axes form an
 * efficient product, the others join the batch and nothing is gathered. The depth order, and therefore the result, is
 * unchanged.
 */
export function arrangeAxes(problem: Problem, { inPlace, accessible }: PlanOptions): Problem {
  if (!isMultiAxis(problem)) return problem;
  const k = getTotalLength(problem.depth);
  const orderAxes = (axes: Axis[], input: number, otherAxes: Axis[]): Axis[] => {
    const buffers = k > getTotalLength(otherAxes) ? [input, C] : [C, input];
    const uniformBuffer = buffers.find(
      (buffer) => k > 0 && getUniformStride(sortByStride(axes, buffer), buffer) !== undefined,
    );
    return sortByStride(axes, uniformBuffer ?? buffers[0]);
  };
  const sorted = simplifyProblem({
    ...problem,
    batch: sortByStride(problem.batch, C),
    rows: orderAxes(problem.rows, A, problem.cols),
    cols: orderAxes(problem.cols, B, problem.rows),
  });

  const { batch, rows, cols, depth } = sorted;
  const isInnerAxisSufficient = (axes: Axis[], input: number, otherAxes: Axis[]): boolean => {
    const inner = axes.slice(-1);
    const isLong = getTotalLength(inner) >= (k * getTotalLength(otherAxes) <= SMALL_OPERAND ? SHORT_RUN : LONG_RUN);
    const isFastest = [input, C].every((buffer) => getMinStride(inner, buffer) === getMinStride(axes, buffer));
    // An in-place product must write all the elements that it replaces at once.
    return axes.length <= 1 || k === 0 || (isLong && isFastest && (inPlace ?? input) === input);
  };
  const areInnerAxesSufficient = isInnerAxisSufficient(rows, A, cols) && isInnerAxisSufficient(cols, B, rows);
  if (depth.length > 1 || !(areInnerAxesSufficient || isPlainBatch(sorted, inPlace, accessible === 0))) return sorted;
  const outer = [...batch, ...rows.slice(0, -1), ...cols.slice(0, -1)];
  return { ...sorted, batch: outer, rows: rows.slice(-1), cols: cols.slice(-1) };
}

/** The number of adjacent elements that a box includes, so that it uses whole cache lines. */
const NEIGHBOURS = 16;

/**
 * Returns the extent of each axis in a box of at most `maxPositions` positions: first each buffer's adjacent elements,
 * then the innermost axes.
 */
export function chooseBoxExtents(axes: Axis[], maxPositions: number): number[] {
  const extents = axes.map(() => 1);
  const grow = (index: number, requested: number): boolean => {
    const { length } = axes[index];
    const capacity = Math.floor(
      maxPositions / extents.reduce((size, extent, other) => (other === index ? size : size * extent), 1),
    );
    extents[index] = Math.max(extents[index], getEvenChunkSize(length, Math.min(requested, capacity)));
    return extents[index] === length;
  };
  for (const [index, axis] of axes.entries())
    grow(index, Math.ceil(NEIGHBOURS / Math.min(...[A, B, C].map((buffer) => getMinStride([axis], buffer)))));
  for (let index = axes.length - 1; index >= 0 && grow(index, maxPositions);) index--;
  return extents;
}

/** A sub-range of a list of axes: the start and length along each. */
export type Box = { start: number; length: number }[];

/** Returns the fewest boxes that cover the positions from `from` up to `to`, in order. */
export function coverWithBoxes(axes: Axis[], from: number, to: number): Box[] {
  const steps = axes.map((_, index) => getTotalLength(axes.slice(index + 1)));
  const boxes: Box[] = [];
  for (let position = from; position < to;) {
    const splitAxis = steps.findIndex((step) => position % step === 0 && position + step <= to);
    const box = axes.map(({ length }, index) => {
      const start = Math.floor(position / steps[index]) % length;
      return {
        start,
        length: index < splitAxis ? 1 : Math.min(length - start, Math.floor((to - position) / steps[index])),
      };
    });
    boxes.push(box);
    position += splitAxis < 0 ? 1 : box[splitAxis].length * steps[splitAxis];
  }
  return boxes;
}
