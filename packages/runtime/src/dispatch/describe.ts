/**
 * Converts validated matrices to a `Problem`: matches shapes, and resolves vectors and batches as `numpy.matmul` does.
 */
import { createError, formatShape } from "../matrix/errors.ts";
import { broadcastShape } from "../matrix/layout.ts";
import { hasSelfOverlap, havePlanesOverlap } from "../matrix/overlap.ts";
import type { AnyDType, AnyMatrix, Matrix } from "../matrix/types.ts";
import type { Axis, Format, Problem } from "../plan/problem.ts";

/** The validated operands of a product. */
export interface CheckedOperands {
  a: AnyMatrix;
  b: AnyMatrix;
  c: AnyMatrix;
  bias: AnyMatrix | undefined;
  /** The requantization scales. */
  scale?: AnyMatrix;
}

export function getResultShape(a: AnyMatrix, b: AnyMatrix): number[] {
  const createShapeError = (name: string, expected: string): Error =>
    createError(
      "SHAPE",
      `${name}.shape: expected ${expected}, got ${formatShape(a.shape)} times ${formatShape(b.shape)}`,
    );
  if (a.shape.length === 0 || b.shape.length === 0)
    throw createShapeError(a.shape.length ? "b" : "a", "at least one axis");
  const k = a.shape[a.shape.length - 1];
  if (b.shape[Math.max(0, b.shape.length - 2)] !== k) throw createShapeError("b", `${k} rows, to match a's columns`);
  const shape = broadcastShape(a.shape.slice(0, -2), b.shape.slice(0, -2));
  if (!shape) throw createShapeError("b", "batch axes that equal a's or are 1");
  if (a.shape.length > 1) shape.push(a.shape[a.shape.length - 2]);
  if (b.shape.length > 1) shape.push(b.shape[b.shape.length - 1]);
  return shape;
}

const isSameShape = (x: readonly number[], y: readonly number[]): boolean =>
  x.length === y.length && x.every((length, axis) => length === y[axis]);

/** Throws unless `c` has the given `shape` and no two of its elements share an address. */
export function checkOutput(c: AnyMatrix, shape: readonly number[], name: string): void {
  if (!isSameShape(shape, c.shape)) {
    throw createError("SHAPE", `${name}.shape: expected ${formatShape(shape)}, got ${formatShape(c.shape)}`);
  }
  if (!hasSelfOverlap(c)) return;
  const expected = `a distinct address for each element of ${formatShape(shape)}`;
  throw createError("OVERLAP", `${name}.strides: expected ${expected}, got ${formatShape(c.strides)}`);
}

/** Throws if the real and imaginary parts of the validated matrix `out` share an element. */
export function checkPlanes(out: AnyMatrix, name: string): void {
  if (havePlanesOverlap(out))
    throw createError("OVERLAP", `${name}.imag: expected elements apart from ${name}.data's, got some in common`);
}

export const getFormat = <T extends AnyDType>({ dtype, imag, conj }: Matrix<T>): Format<T> => ({
  dtype,
  planar: imag !== undefined,
  conj,
});

/** Returns the stride of the axis `fromEnd` positions from the end, or 0 if it is absent or broadcast. */
export function getStrideFromEnd(matrix: AnyMatrix | undefined, fromEnd: number): number {
  const axis = (matrix?.shape.length ?? 0) - fromEnd;
  return matrix && fromEnd > 0 && axis >= 0 && matrix.shape[axis] > 1 ? matrix.strides[axis] : 0;
}

/**
 * Returns whether the bias has both row and column axes although C, the product with a vector, lacks one. Otherwise the
 * bias must broadcast to C.
 */
function isBiasMatrixShaped(bias: AnyMatrix, c: AnyMatrix, m: number, n: number, name: string): boolean {
  if (isSameShape(bias.shape, [m, 1]) || isSameShape(bias.shape, [1, n])) return true;
  const extra = c.shape.length - bias.shape.length;
  if (extra >= 0 && bias.shape.every((length, axis) => length === 1 || length === c.shape[axis + extra])) return false;
  if (isSameShape(bias.shape, [n])) return true;
  throw createError(
    "SHAPE",
    `${name}.shape: expected one that broadcasts to ${formatShape(c.shape)}, got ${formatShape(bias.shape)}`,
  );
}

/** Returns the axes of a product, without merging any. */
export function describeProduct(
  { a, b, c, bias }: CheckedOperands,
  name: string,
  biasName = "bias",
): Omit<Problem, "alpha" | "beta"> {
  const shape = getResultShape(a, b);
  checkOutput(c, shape, name);

  const [hasRows, hasCols] = [Number(a.shape.length > 1), Number(b.shape.length > 1)];
  const [m, n] = [hasRows ? a.shape[a.shape.length - 2] : 1, hasCols ? b.shape[b.shape.length - 1] : 1];
  const [cRank, cRows] = [hasRows + hasCols, hasRows * (hasCols + 1)];
  const [biasRank, biasRows, biasCols] =
    bias && isBiasMatrixShaped(bias, c, m, n, biasName) ? [2, 2, 1] : [cRank, cRows, hasCols];
  const createAxis = (length: number, ...positionsFromEnd: number[]): Axis => ({
    length,
    strides: [a, b, c, bias].map((matrix, buffer) => getStrideFromEnd(matrix, positionsFromEnd[buffer])),
  });
  const batch = shape.slice(0, shape.length - cRank).map((length, index, all) => {
    const fromEnd = all.length - index;
    return createAxis(length, fromEnd + 2, fromEnd + 2, fromEnd + cRank, fromEnd + biasRank);
  });
  return {
    formats: [getFormat(a), getFormat(b), getFormat(c), bias && getFormat(bias)],
    batch,
    rows: [createAxis(m, 2, 0, cRows, biasRows)],
    cols: [createAxis(n, 0, hasCols, hasCols, biasCols)],
    depth: [createAxis(a.shape[a.shape.length - 1], 1, hasCols + 1, 0, 0)],
  };
}
