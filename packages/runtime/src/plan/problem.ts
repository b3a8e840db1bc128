/** The structure of a product: no arrays, no offsets, and only the kinds of its scalars. */

import { MAX_DIMENSION } from "@gemmsmith/generator/generated/job";
import { elementTypes } from "../matrix/arrays.ts";
import { getCompactStrides, type Layout } from "../matrix/layout.ts";
import { withItem } from "../matrix/lists.ts";
import type { AnyDType, Complex } from "../matrix/types.ts";

/** The indices of the caller's buffers. */
export const A = 0;
export const B = 1;
export const C = 2;
export const BIAS = 3;
export const SCALES = 4;
export const callerBuffers: readonly number[] = [A, B, C, BIAS, SCALES];

export interface Axis {
  length: number;
  /** In elements, for each of the caller's buffers; 0 if the buffer is broadcast along this axis. */
  strides: number[];
}

/** How a buffer stores its elements. */
export interface Format<T extends AnyDType = AnyDType> {
  dtype: T;
  planar: boolean;
  conj: boolean;
}

/** One representative value per scalar kind, used in place of the actual scalar during planning. */
export const scalarKinds: readonly Complex[] = [
  { re: 0, im: 0 },
  { re: 1, im: 0 },
  { re: 1, im: 1 },
];
export const [ZERO, REAL, COMPLEX] = [0, 1, 2];

/** The contract classifies a scalar after rounding it to the element type. */
export function getScalarKind({ re, im }: Complex, isSinglePrecision: boolean): number {
  if ((isSinglePrecision ? Math.fround(im) : im) !== 0) return COMPLEX;
  return (isSinglePrecision ? Math.fround(re) : re) !== 0 ? REAL : ZERO;
}

/** `C[batch, rows, cols] = alpha * sum over depth of A[batch, rows, depth] * B[batch, depth, cols] + beta*C + bias`. */
export interface Problem {
  /** By buffer; undefined for a buffer that is not read. */
  formats: (Format | undefined)[];
  /** Each list has its slowest axis first. Depth is summed in the order of its list. */
  batch: Axis[];
  rows: Axis[];
  cols: Axis[];
  depth: Axis[];
  alpha: number;
  beta: number;
  /** The index of the post-op. */
  postOp?: number;
}

const groups = ["batch", "rows", "cols", "depth"] as const;

export const getTotalLength = (axes: Axis[]): number =>
  axes.reduce((size, { length }) => (length === 0 ? 0 : size * length), 1);
export const isEmpty = ({ batch, rows, cols }: Problem): boolean => getTotalLength([...batch, ...rows, ...cols]) === 0;

/**
 * Returns whether `outer` continues `inner` with a uniform stride in every buffer, so that they can merge into one
 * axis.
 */
const canMerge = (outer: Axis, inner: Axis): boolean =>
  outer.length * inner.length <= MAX_DIMENSION &&
  outer.strides.every((stride, buffer) => stride === inner.strides[buffer] * inner.length);

function mergeAxes(axes: Axis[]): Axis[] {
  const result: Axis[] = [];
  for (const axis of axes) {
    const outer = result.at(-1);
    if (axis.length === 1) continue;
    if (outer && canMerge(outer, axis)) result[result.length - 1] = { ...axis, length: outer.length * axis.length };
    else result.push(axis);
  }
  return result;
}

/** Returns the equivalent problem with the fewest axes. A buffer that is not read has no format and zero strides. */
export function simplifyProblem(problem: Problem): Problem {
  const multiplies = problem.alpha !== ZERO && getTotalLength(problem.depth) > 0;
  const formats = problem.formats.map((format, buffer) => (multiplies || buffer >= C ? format : undefined));
  const [batch, rows, cols, depth] = groups.map((group) =>
    mergeAxes(
      problem[group].map(({ length, strides }) => ({
        length,
        strides: callerBuffers.map((buffer) => (formats[buffer] ? strides[buffer] : 0)),
      })),
    ),
  );
  // A batch that broadcasts one operand is a single larger product, if the rows of the other operand and of C continue
  // across matrices.
  for (let index = batch.length - 1; index >= 0; index--) {
    const axis = batch[index];
    const canAbsorb = (axes: Axis[], shared: number): boolean =>
      axis.strides[shared] === 0 && mergeAxes([axis, ...axes]).length === 1 && axes.length <= 1;
    const group = canAbsorb(rows, B) ? rows : canAbsorb(cols, A) ? cols : undefined;
    group?.splice(0, 1, ...mergeAxes([...batch.splice(index, 1), ...group]));
  }
  const emptyDepth = [{ length: 0, strides: callerBuffers.map(() => 0) }];
  const { alpha, beta, postOp } = problem;
  return { formats, batch, rows, cols, depth: multiplies ? depth : emptyDepth, alpha, beta, postOp };
}

const getAllAxes = (problem: Problem): Axis[] => groups.flatMap((group) => problem[group]);

/** Returns the layout of the elements of `buffer` that the problem accesses, with each axis once. */
export function getBufferLayout(problem: Problem, buffer: number): Layout {
  const axes = getAllAxes(problem).filter(({ strides }) => strides[buffer] !== 0);
  return { shape: axes.map(({ length }) => length), strides: axes.map(({ strides }) => strides[buffer]), offset: 0 };
}

/** Returns the problem with `buffer` replaced by a `cloneMatrix` copy of its layout. */
export function withCompactBuffer(problem: Problem, buffer: number): Problem {
  const { shape, strides } = getBufferLayout(problem, buffer);
  const compact = getCompactStrides(shape, strides).values();
  const withCompactStride = ({ length, strides }: Axis): Axis => ({
    length,
    strides: strides[buffer] === 0 ? strides : withItem(strides, buffer, compact.next().value as number),
  });
  const [batch, rows, cols, depth] = groups.map((group) => problem[group].map(withCompactStride));
  return { ...problem, batch, rows, cols, depth };
}

/** Returns whether the kernels take every operand unconverted: none is narrow, and real and complex are not mixed. */
const hasOneWideType = ({ formats }: Problem): boolean =>
  formats.every((format) => !format || format.dtype === elementTypes[(formats[C] as Format).dtype].accumulatorType);

/**
 * Returns whether A or B is identical to C if it starts at the same address: its depth axis has the layout of C's
 * columns (or rows), and the other axes match. Each row (or column) of C then depends only on the elements that it
 * overwrites.
 */
export function coincidesWithC(problem: Problem, buffer: number): boolean {
  const { formats, batch, rows, cols, depth } = problem;
  const [kept, replaced] = buffer === A ? [rows, cols] : [cols, rows];
  const describeAxes = (axes: Axis[], bufferIndex: number): string =>
    String(axes.map((axis) => [axis.length, axis.strides[bufferIndex]]).sort());
  return (
    buffer < C &&
    hasOneWideType(problem) &&
    formats[buffer]?.planar === formats[C]?.planar &&
    [...batch, ...kept].every(({ strides }) => strides[buffer] === strides[C]) &&
    describeAxes(depth, buffer) === describeAxes(replaced, C)
  );
}
