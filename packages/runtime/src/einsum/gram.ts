/** The Gram matrix: computes the lower triangle of a product, and mirrors it. */

import type { Binding, EngineContext } from "../backends/backend.ts";
import { getFormat } from "../dispatch/describe.ts";
import type { ProductCallOptions } from "../dispatch/options.ts";
import { Copier } from "../execute/copier.ts";
import { elementTypes, type ScalarArray } from "../matrix/arrays.ts";
import { forEachOffset, getScalarsPerElement, type Layout } from "../matrix/layout.ts";
import type { Complex, Matrix } from "../matrix/types.ts";
import { getTotalLength, ZERO } from "../plan/problem.ts";
import type { CopyRegion } from "../plan/product/copy.ts";
import { createTensorPlan } from "../plan/tensor/plan.ts";
import { Contraction } from "./contraction.ts";
import type { EinsumSpec } from "./spec.ts";

/** The operands are the conjugate of a matrix, and the matrix. */
export const GRAM: EinsumSpec = {
  inputs: [
    ["...", "k", "i"],
    ["...", "k", "j"],
  ],
  output: ["...", "i", "j"],
  id: 0,
};

/** A kernel call costs as much as mirroring this many elements in JavaScript. */
const MIN_KERNEL_ELEMENTS = 16;

/**
 * Returns regions that map the strict lower triangle to the upper. For each power of two there is a run of squares of
 * that size, which touch the diagonal at a corner; the last may be truncated.
 */
function getLowerTriangleRegions({ shape, strides }: Layout): CopyRegion[] {
  const [n, [rowStride, columnStride]] = [shape.at(-1) as number, strides.slice(-2)];
  const batch = shape.slice(0, -2).map((length, axis) => ({ length, from: strides[axis], to: strides[axis] }));
  const regions: CopyRegion[] = [];
  for (let side = 1; side < n; side *= 2) {
    const [fullCount, step] = [Math.floor(n / (2 * side)), 2 * side * (rowStride + columnStride)];
    const createSquares = (first: number, count: number, rows: number): CopyRegion => ({
      from: first * step + side * rowStride,
      to: first * step + side * columnStride,
      axes: [
        ...batch,
        { length: count, from: step, to: step },
        { length: rows, from: rowStride, to: columnStride },
        { length: side, from: columnStride, to: rowStride },
      ],
    });
    regions.push(createSquares(0, fullCount, side), createSquares(fullCount, 1, Math.max(0, (n % (2 * side)) - side)));
  }
  return regions;
}

/** Up to this order, skipping the tiles above the diagonal saves nothing, and excludes the batch kernels. */
const MAX_FULL_ORDER = 16;
/** Up to this order, a loop mirrors a matrix faster than a JavaScript copy of each region. The copy kernel beats both. */
const MAX_LOOP_ORDER = 12;

/** What remains to be done to each matrix along one batch axis. Offsets and strides are in scalars. */
interface Completion {
  count: number;
  batchStride: number;
  /** The offsets of each element below the diagonal that is to be mirrored, and of its destination. */
  pairs: number[];
  n: number;
  diagonalStride: number;
}

function mirrorReal(data: ScalarArray, start: number, { count, batchStride, pairs }: Completion): void {
  for (let item = 0; item < count; item++, start += batchStride)
    for (let index = 0; index < pairs.length; index += 2) data[start + pairs[index + 1]] = data[start + pairs[index]];
}

/** Also sets the diagonal's imaginary parts to `zero`. */
function mirrorComplex({ data, imag }: Binding, start: number, completion: Completion, zero: number): void {
  const { count, batchStride, pairs, n, diagonalStride } = completion;
  const imagData = imag ?? data;
  const imagOffset = imag ? 0 : 1;
  for (let item = 0; item < count; item++, start += batchStride) {
    for (let index = 0; index < pairs.length; index += 2) {
      const from = start + pairs[index];
      const to = start + pairs[index + 1];
      data[to] = data[from];
      imagData[to + imagOffset] = -imagData[from + imagOffset];
    }
    for (let i = 0; i < n; i++) imagData[start + imagOffset + i * diagonalStride] = zero;
  }
}

/**
 * Plans only the lower triangle of an n x n product. A batch whose operands are broadcast or unread can merge into one
 * product that is not square, which is planned in full.
 */
export const createTrianglePlanner =
  (n: number): typeof createTensorPlan =>
  (problem, options) =>
    createTensorPlan(
      problem,
      options,
      Number(n > MAX_FULL_ORDER && getTotalLength(problem.rows) === n && getTotalLength(problem.cols) === n),
    );

export class Gram extends Contraction {
  private readonly mirror: Copier | undefined;
  /** The batch axes but the last, in scalars. */
  private readonly outerBatch: Layout;
  private readonly completion: Completion;

  constructor(
    spec: EinsumSpec,
    operands: Matrix[],
    out: Matrix | undefined,
    options: ProductCallOptions,
    context: EngineContext,
  ) {
    const n = operands[0].shape.at(-1) as number;
    super(spec, operands, out, options, context, createTrianglePlanner(n));
    const result = this.result.toUnallocated();
    const [format, unit] = [getFormat(result), getScalarsPerElement(result)];
    const { beta } = this.stages[0].problem;
    // Unlike a complex product, a real one rounds its two triangles alike.
    const isSymmetric = n <= MAX_FULL_ORDER && elementTypes[result.dtype].parts === 1 && beta === ZERO && !options.bias;
    const lowerFormat = { ...format, conj: !format.conj };
    if (!isSymmetric && (n > MAX_LOOP_ORDER || context.backend.accessesCallerArrays))
      this.mirror = new Copier(lowerFormat, format, getLowerTriangleRegions(result), this.context, MIN_KERNEL_ELEMENTS);
    const [shape, strides] = [result.shape.slice(0, -2), result.strides.map((stride) => stride * unit)];
    const [rowStride, columnStride] = strides.splice(-2);
    const [count = 1, batchStride = 0] = [shape.pop(), strides.pop()];
    const pairs: number[] = [];
    for (let i = 0; i < n && !isSymmetric && !this.mirror; i++)
      for (let j = 0; j < i; j++) pairs.push(i * rowStride + j * columnStride, j * rowStride + i * columnStride);
    this.completion = { count, batchStride, pairs, n, diagonalStride: rowStride + columnStride };
    this.outerBatch = { shape, strides, offset: 0 };
  }

  protected override compute(tensors: (Binding | undefined)[], c: Binding, alpha: Complex, beta: Complex): void {
    super.compute(tensors, c, alpha, beta);
    this.makeHermitian(c);
  }

  /** Mirrors the lower triangle, and makes the diagonal real. */
  protected makeHermitian(c: Binding): void {
    this.mirror?.run(c, c);
    const { completion, outerBatch, result } = this;
    if (elementTypes[result.dtype].parts === 2 && completion.n > 0) {
      const start = c.imag ? c.offset : 2 * c.offset;
      forEachOffset(outerBatch, (index) => mirrorComplex(c, start + index, completion, result.conj ? -0 : 0));
    } else if (completion.pairs.length > 0)
      forEachOffset(outerBatch, (index) => mirrorReal(c.data, c.offset + index, completion));
  }
}
