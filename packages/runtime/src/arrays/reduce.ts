/**
 * Reduces a matrix along some axes. Totals are float64, and sums are pairwise in an order that depends only on the
 * shape.
 */

import { MAX_DIMENSION } from "@gemmsmith/generator/generated/job";
import type { Binding } from "../backends/backend.ts";
import { checkAxes, checkFlag, checkMatrix, isInteger, MAX_RANK, OUT } from "../dispatch/check.ts";
import { bindOperands, type Operands, type Operation, type Prepared } from "../dispatch/dispatcher.ts";
import { OperandLayout } from "../dispatch/operand-layout.ts";
import { allocateArray, createArrayView, elementTypes, type FloatArray, getRealDType } from "../matrix/arrays.ts";
import { createComplexScalar } from "../matrix/complex-scalar.ts";
import { storeEntry } from "../matrix/entries.ts";
import { createError, formatShape } from "../matrix/errors.ts";
import { countElements, forEachOffset } from "../matrix/layout.ts";
import type { AnyMatrix, Matrix, Scalar } from "../matrix/types.ts";
import { arrayDispatcher, bindResult, checkAxis, resolveResult } from "./arguments.ts";
import { STAGING_LENGTH, StridedIterator } from "./iterator.ts";
import { PAIRWISE_LEAF, type ReductionLoop, type ReductionTerms, TOTAL_SLOTS, toSmallInteger } from "./loops.ts";
import type { Loops } from "./precision.ts";

/** Its `prepare` is `prepareReduction`. It is a plain object, so that a bundler can tree-shake it. */
export interface Reducer extends Operation<Prepared, ReduceSettings> {
  loop: keyof Loops["reductions"];
  /** The factor that the loop applies to each term. Default 1. */
  scale?: number;
  /** Default: values of the operand's type. */
  resultKind?: "real" | "index";
  /** Converts totals to results in place. `recompute` returns the totals at another scale. */
  finalize?(totals: Float64Array, depth: number, recompute: (scale: number) => Float64Array): void;
}

/** Unvalidated options. */
export interface ReduceSettings {
  axis?: unknown;
  keepDims?: unknown;
  out?: unknown;
}

/**
 * The maximum number of reductions that advance together, and the terms that each takes per pass if the reduced axis is
 * the slower one.
 */
const MAX_LANES = 512;
const TERMS_PER_PASS = 16;
/** The number of long rows that advance together: few enough for the hardware to prefetch each. */
const LONG_ROWS = 4;
/** Enough levels of pairwise summation for 2^53 terms. */
const LEVELS = 48;

/** No user code runs during a reduction, so all calls share the running totals, the gather buffer and small results. */
let sharedBuffer: ArrayBuffer | undefined;
function getScratch(kind: "Float32Array" | "Float64Array", block: number, length?: number): FloatArray {
  sharedBuffer ??= new ArrayBuffer(8 * (2 * STAGING_LENGTH + LEVELS * MAX_LANES * TOTAL_SLOTS));
  return createArrayView(kind, sharedBuffer, 8 * STAGING_LENGTH * block, length) as FloatArray;
}

export const AXIS = "options.axis";

/** Returns the axes that the `axis` option selects: one, a list, or all by default. */
export const resolveAxes = (axis: unknown, { shape }: Matrix): number[] =>
  axis === undefined
    ? [...shape.keys()]
    : Array.isArray(axis)
      ? checkAxes(axis, shape.length, AXIS)
      : [checkAxis(axis, shape.length, AXIS)];

/** A prepared call whose operands are `[out, a]`. */
class ReductionCall implements Prepared {
  readonly layouts: (OperandLayout | undefined)[];
  private readonly reducer: Reducer;
  private readonly loop: ReductionLoop;
  private readonly isPairwise: boolean;
  private readonly result: OperandLayout;
  private readonly isDense: boolean;
  /** Iterators over the reduced axes, and over the remaining axes. */
  private readonly reducedIterator: StridedIterator;
  private readonly keptIterator: StridedIterator;
  /** Whether consecutive terms are separated by one nonzero stride. */
  private readonly isUniformStride: boolean;
  private readonly depth: number;
  private readonly size: number;
  private readonly parts: number;
  private readonly lanes: number;
  private readonly running: Float64Array;
  private readonly buffer: FloatArray;
  private readonly totals: Float64Array | undefined;

  constructor(reducer: Reducer, operands: Operands, { axis, keepDims }: ReduceSettings) {
    const { loop, resultKind } = reducer;
    const a = checkMatrix(operands[1] as Matrix, "a");
    const axes = resolveAxes(axis, a);
    const [reduced, kept] = [true, false].map((isReduced) => {
      const isSelected = (_: number, index: number): boolean => axes.includes(index) === isReduced;
      return { ...a, shape: a.shape.filter(isSelected), strides: a.strides.filter(isSelected) };
    });
    this.depth = countElements(reduced.shape);
    this.size = countElements(kept.shape);
    if (loop === "extreme" && this.depth === 0)
      throw createError("SHAPE", `a.shape: expected an element to choose, got ${formatShape(a.shape)}`);
    if (resultKind === "index" && this.depth > MAX_DIMENSION && (axis !== undefined || keepDims || operands[0]))
      throw createError("SHAPE", `a.shape: expected indices that fit in int32, got ${formatShape(a.shape)}`);
    const shape = keepDims ? a.shape.map((length, index) => (axes.includes(index) ? 1 : length)) : kept.shape;
    const dtype = resultKind === "index" ? "int32" : resultKind ? getRealDType(a.dtype) : a.dtype;
    const result = resolveResult(operands[0], shape, dtype, [a]);
    this.result = new OperandLayout(result, OUT);
    this.layouts = [operands[0] && this.result, new OperandLayout(a, "a")];
    operands.splice(0, 2, operands[0] && result, a);

    this.reducer = reducer;
    this.reducedIterator = new StridedIterator(reduced);
    this.keptIterator = new StridedIterator(kept);
    this.loop = this.reducedIterator.loops.reductions[loop];
    this.isPairwise = loop !== "extreme" && loop !== "largestMagnitude";
    this.isDense = new StridedIterator(result as Matrix).contiguousLength === this.size;
    this.parts = elementTypes[dtype].parts;
    const isLongRow =
      this.depth > PAIRWISE_LEAF && Math.abs(this.reducedIterator.inner.from) <= Math.abs(this.keptIterator.inner.from);
    this.isUniformStride = this.reducedIterator.axes.length === 1 && this.reducedIterator.inner.from !== 0;
    this.lanes = !this.isUniformStride ? 1 : isLongRow ? LONG_ROWS : MAX_LANES;
    this.buffer = getScratch(elementTypes[a.dtype].kind as "Float64Array", 0, STAGING_LENGTH);
    const length = this.size * this.parts;
    this.totals = length <= STAGING_LENGTH ? (getScratch("Float64Array", 1, length) as Float64Array) : undefined;
    this.running = getScratch("Float64Array", 2) as Float64Array;
  }

  /** Returns the single value if `returnsScalar`, otherwise the new result if there is no `out`. */
  run(operands: Operands, returnsScalar: boolean): AnyMatrix | Scalar {
    const { reducer, result, parts } = this;
    const bindings = bindOperands(this.layouts, operands);
    const a = bindings[1] as Binding;
    const to = returnsScalar ? undefined : bindResult(result, bindings[0]);
    const totals = this.computeTotals(a, reducer.scale ?? 1, this.totals);
    reducer.finalize?.(totals, this.depth, (scale) => this.computeTotals(a, scale));
    if (!to) {
      const isSingle = result.dtype === "float32" || result.dtype === "complex64";
      const re = isSingle ? Math.fround(totals[0]) : totals[0];
      return parts === 1 ? re : createComplexScalar(re, isSingle ? Math.fround(totals[1]) : totals[1]);
    }
    if (this.isDense && this.size > 0) to.data.set(totals, to.offset * parts);
    else {
      const matrix = { ...result.toUnallocated(), ...to } as Matrix;
      let next = 0;
      forEachOffset(matrix, (offset) => storeEntry(matrix, offset, totals[next++], parts === 2 ? totals[next++] : 0));
    }
    return to as AnyMatrix;
  }

  private computeTotals(a: Binding, scale: number, input?: Float64Array): Float64Array {
    const { reducedIterator, keptIterator, size, parts, running } = this;
    const { unit } = reducedIterator;
    const totals = input ?? (allocateArray("Float64Array", size * parts) as Float64Array);
    const slot = this.reducer.resultKind === "index" ? 2 : 0;
    const terms: ReductionTerms = {
      re: a.data as FloatArray,
      im: reducedIterator.isComplex ? ((a.imag ?? a.data) as FloatArray) : undefined,
      offset: 0,
      imagOffset: unit - 1,
      sign: reducedIterator.sign,
      first: 0,
      depth: 0,
      step: toSmallInteger(reducedIterator.inner.from * unit),
      lanes: 0,
      laneStep: toSmallInteger(keptIterator.inner.from * unit),
    };
    const { length } = keptIterator.inner;
    for (let start = 0; start < size; start += terms.lanes) {
      const lanes = Math.min(this.lanes, length - (start % length));
      const offset = a.offset + keptIterator.getOffset(start);
      terms.lanes = lanes;
      const nonUniform = this.isUniformStride ? undefined : { data: a.data, imag: a.imag, offset };
      this.accumulate(terms, offset * unit, 0, this.depth, 0, scale, nonUniform);
      for (let lane = 0; lane < lanes; lane++) {
        totals[(start + lane) * parts] = running[lane * TOTAL_SLOTS + slot];
        if (parts === 2) totals[2 * (start + lane) + 1] = running[lane * TOTAL_SLOTS + 1];
      }
    }
    return totals;
  }

  /**
   * Accumulates `count` terms, from index `first`, into the running totals at `to`. Term 0 is at `origin`. If the terms
   * have no uniform stride, `nonUniform` is their matrix, and they are gathered one block at a time.
   */
  private accumulate(
    terms: ReductionTerms,
    origin: number,
    first: number,
    count: number,
    to: number,
    scale: number,
    nonUniform?: Binding,
  ): void {
    const { running, reducedIterator, buffer } = this;
    if (nonUniform && count <= STAGING_LENGTH / 2) {
      const step = reducedIterator.parts;
      reducedIterator.transfer(nonUniform, first, count, buffer, 0, false);
      const gathered = { ...terms, re: buffer, im: terms.im && buffer, imagOffset: 1, sign: 1, step };
      this.accumulate(gathered, -first * step, first, count, to, scale);
    } else if (!nonUniform && !this.isPairwise && terms.lanes === 1) {
      // The result does not depend on how the terms are grouped.
      terms.first = first;
      terms.offset = toSmallInteger(origin + first * terms.step);
      terms.depth = count;
      this.loop(running, to, terms, scale);
    } else if (count > PAIRWISE_LEAF) {
      const half = PAIRWISE_LEAF * Math.ceil(count / (2 * PAIRWISE_LEAF));
      const end = to + terms.lanes * TOTAL_SLOTS;
      this.accumulate(terms, origin, first, half, to, scale, nonUniform);
      this.accumulate(terms, origin, first + half, count - half, this.isPairwise ? end : to, scale, nonUniform);
      if (this.isPairwise) for (let i = to; i < end; i++) running[i] += running[i + end - to];
    } else {
      const max =
        terms.lanes > TERMS_PER_PASS && Math.abs(terms.step) > Math.abs(terms.laneStep)
          ? TERMS_PER_PASS
          : PAIRWISE_LEAF;
      const loop = scale !== 1 && this.reducer.loop === "sum" ? reducedIterator.loops.reductions.scaledSum : this.loop;
      let done = 0;
      do {
        terms.first = first + done;
        terms.offset = toSmallInteger(origin + terms.first * terms.step);
        terms.depth = Math.min(max, count - done);
        loop(running, to, terms, scale);
        done += max;
      } while (done < count);
    }
  }
}

export function prepareReduction(this: Reducer, operands: Operands, settings: ReduceSettings): Prepared {
  return new ReductionCall(this, operands, settings);
}

/** Returns a plain value, unless an option requires a matrix. */
export function runReduction(reducer: Reducer, a: Matrix, { axis, keepDims, out }: ReduceSettings): AnyMatrix | Scalar {
  // The code is 0 for all axes, followed by one code per single axis, then one per set of axes.
  let axisCode = axis === undefined ? 0 : isInteger(axis, -MAX_RANK, MAX_RANK) ? axis + MAX_RANK + 1 : -1;
  if (axisCode < 0) {
    a = checkMatrix(a, "a");
    axis = resolveAxes(axis, a);
    axisCode = (axis as number[]).reduce((set, entry) => set + 2 ** entry, 4 * MAX_RANK);
  }
  const operands = [out, a] as Operands;
  const variant = 2 * axisCode + (checkFlag(keepDims, "options.keepDims") ? 1 : 0);
  const prepared = arrayDispatcher.getPrepared(reducer, variant, operands, { axis, keepDims }) as ReductionCall;
  const result = prepared.run(operands, variant === 0 && out === undefined);
  return (out as AnyMatrix | undefined) ?? result;
}
