/** Sums, extremes and norms, with the float64 totals and the order of the runtime's `arrays/reduce.ts`. */
import { declareConst, declareVariable, range } from "@gemmsmith/generator/ir/builder";
import { boolToInt, type Ptr, type Vec } from "@gemmsmith/generator/ir/values";
import { add, div, selectEqual, selectLessThan, splatConstant, sub, zero } from "@gemmsmith/generator/ir/vector";
import type { Parts } from "@gemmsmith/generator/kernels/common/spans";
import { dtypes } from "@gemmsmith/generator/specs/dtypes";
import { PAIRWISE_LEAF } from "@gemmsmith/runtime/arrays/loops";
import { getRealDType } from "@gemmsmith/runtime/matrix/arrays";
import { countElements, getDenseStrides } from "@gemmsmith/runtime/matrix/layout";
import type { DType } from "@gemmsmith/runtime/matrix/types";
import type { Operand, ReductionNode } from "../graph.ts";
import { getOperandPointer, loadElements, storeElements } from "./access.ts";
import type { LoweredNode, LoweringContext } from "./context.ts";
import { emitCopy } from "./copy.ts";
import { defineKernel } from "./kernel.ts";
import { emitAxisLoop, emitVectorLoops, getAxes, mergeAxes } from "./loops.ts";
import { addSquares, computeMagnitude, computeRootOfSquares, hasNonzeroLane } from "./magnitudes.ts";

/** Each leaf of a pairwise sum has its own loop, so this bounds the code size. */
const MAX_DEPTH = 8 * PAIRWISE_LEAF;
const MAX_ELEMENTS = 2 ** 14;

/** The terms of one vector of reductions. */
interface Terms {
  depth: number;
  parts: number;
  /** Emits a loop over `count` terms from index `first`, `groupSize` at a time. The last group may be shorter. */
  forEachGroup(first: number, count: number, groupSize: number, body: (group: Parts[]) => void): void;
}

type Reducer = (terms: Terms) => Parts;

/** Adds the `sumGroup` of each group: in order within a leaf, and pairwise between leaves. */
function sumPairwise(terms: Terms, parts: number, groupSize: number, sumGroup: (group: Parts[]) => Parts): Parts {
  const sumRange = (first: number, count: number): Parts => {
    if (count > PAIRWISE_LEAF) {
      const half = PAIRWISE_LEAF * Math.ceil(count / (2 * PAIRWISE_LEAF));
      const [low, high] = [sumRange(first, half), sumRange(first + half, count - half)];
      return low.map((part, index) => declareConst("total", add(part, high[index])));
    }
    const totals = range(parts).map(() => declareVariable("total", zero));
    terms.forEachGroup(first, count, groupSize, (group) => {
      for (const [index, part] of sumGroup(group).entries()) totals[index].set(add(totals[index], part));
    });
    return totals;
  };
  return sumRange(0, terms.depth);
}

/** Finds the first NaN, or else the first largest or smallest `getValue` of the terms. */
function findExtreme(terms: Terms, isMaximum: boolean, getValue: (term: Parts) => Vec): Parts {
  const best = declareVariable("best", splatConstant(isMaximum ? -Infinity : Infinity));
  terms.forEachGroup(0, terms.depth, 1, ([term]) => {
    const x = declareConst("x", getValue(term));
    best.set(selectEqual(x, x, isMaximum ? selectLessThan(best, x, x, best) : selectLessThan(x, best, x, best), x));
  });
  return [best];
}

const sumTerms: Reducer = (terms) =>
  sumPairwise(terms, terms.parts, 2, ([x, y]) => (y ? x.map((part, index) => add(part, y[index])) : x));
const sumMagnitudes: Reducer = (terms) => sumPairwise(terms, 1, 1, ([x]) => [computeMagnitude(x)]);
const findLargestMagnitude: Reducer = (terms) => findExtreme(terms, true, computeMagnitude);
const computeTwoNorm: Reducer = (terms) => [
  computeRootOfSquares(
    (scaleTerm) => sumPairwise(terms, 1, 2 / terms.parts, (group) => [addSquares(group.flat().map(scaleTerm))])[0],
  ),
];

function allocateDense(context: LoweringContext, dtype: DType, shape: number[], order?: number[]): Operand {
  const { precision, parts } = dtypes[dtype];
  const address = context.allocateScratch(countElements(shape) * parts * precision);
  const strides = getDenseStrides(shape, order).map((stride) => stride * parts);
  return { dtype, shape, strides, address, imagOffset: parts - 1, conj: false };
}

/** `operands` and `pointers` are each the result, with or without the reduced `axes`, and then the input. */
function emitReduction(
  context: LoweringContext,
  reduce: Reducer,
  axes: number[],
  [out, input]: Operand[],
  pointers: Ptr[],
): void {
  const target = context.getTarget("float64");
  const isKept = (_: unknown, axis: number): boolean => !axes.includes(axis);
  const reducedAxes = mergeAxes(getAxes([input]).filter((_, axis) => axes.includes(axis)));
  if (reducedAxes.length > 1) {
    const allAxes = range(input.shape.length);
    const order = [...allAxes.filter((axis) => axes.includes(axis)), ...allAxes.filter(isKept)];
    const dense = allocateDense(context, input.dtype, input.shape, order);
    emitCopy(target, [dense, input], [getOperandPointer(target, dense), pointers[1]]);
    emitReduction(context, reduce, axes, [out, dense], [pointers[0], getOperandPointer(target, dense)]);
    return;
  }
  const [
    {
      length: depth,
      strides: [step],
    } = { length: 1, strides: [0] },
  ] = reducedAxes;
  const dropReducedAxes = (x: Operand): Operand =>
    x.shape.length < input.shape.length
      ? x
      : { ...x, shape: x.shape.filter(isKept), strides: x.strides.filter(isKept) };
  emitVectorLoops(
    target,
    getAxes([out, input].map(dropReducedAxes)),
    pointers,
    ([destination, source]) => {
      const forEachGroup: Terms["forEachGroup"] = (first, count, groupSize, body) => {
        const visitGroup = (start: Ptr, size: number): void =>
          body(
            range(size).map((index) => loadElements(target, input, { ...source, pointer: start.offset(index * step) })),
          );
        const [start, remainder] = [source.pointer.offset(first * step), count % groupSize];
        const groups = { length: Math.floor(count / groupSize), strides: [groupSize * step] };
        emitAxisLoop(groups, [start], ([group]) => visitGroup(group, groupSize));
        if (remainder > 0) visitGroup(start.offset((count - remainder) * step), remainder);
      };
      storeElements(target, out, destination, reduce({ depth, parts: dtypes[input.dtype].parts, forEachGroup }));
    },
    1,
  );
}

function resolveAxes({ options, input: { shape } }: ReductionNode): number[] {
  const axes = [options.axis ?? range(shape.length)].flat() as number[];
  return axes.map((axis) => (axis < 0 ? axis + shape.length : axis));
}

export function canLowerReduction(node: ReductionNode): boolean {
  const { name, input } = node;
  const depth = countElements(resolveAxes(node).map((axis) => input.shape[axis]));
  const isRealExtreme = (name === "max" || name === "min") && dtypes[input.dtype].parts === 1;
  const isSupported = isRealExtreme || ["sum", "mean", "norm"].includes(name);
  return isSupported && depth > 0 && depth <= MAX_DEPTH && countElements(input.shape) <= MAX_ELEMENTS;
}

export function lowerReduction(node: ReductionNode, context: LoweringContext): LoweredNode {
  const {
    name,
    options: { ord },
    input,
    out,
  } = node;
  const target = context.getTarget("float64");
  const axes = resolveAxes(node);
  return defineKernel(context, target, node, [out, input], (pointers) => {
    const emitStage = (reduce: Reducer): void => emitReduction(context, reduce, axes, [out, input], pointers);
    if (name === "sum" || name === "mean") {
      // The ordinary call recomputes a total that is not finite, in case it overflowed.
      const nanIfNotFinite = declareVariable("nanIfNotFinite", zero);
      emitStage((terms) =>
        sumTerms(terms).map((total) => {
          nanIfNotFinite.set(add(nanIfNotFinite, sub(total, total)));
          return name === "sum" ? total : div(total, splatConstant(terms.depth));
        }),
      );
      return boolToInt(hasNonzeroLane(nanIfNotFinite));
    }
    if (name !== "norm") emitStage((terms) => findExtreme(terms, name === "max", ([x]) => x));
    else if (ord !== 1 && ord !== Infinity) emitStage(computeTwoNorm);
    else if (axes.length === 1) emitStage(ord === 1 ? sumMagnitudes : findLargestMagnitude);
    else {
      // The largest column sum, or row sum.
      const summedAxis = axes[ord === 1 ? 0 : 1];
      const shape = input.shape.map((length, axis) => (axis === summedAxis ? 1 : length));
      const sums = allocateDense(context, getRealDType(input.dtype), shape);
      const sumsPointer = getOperandPointer(target, sums);
      emitReduction(context, sumMagnitudes, [summedAxis], [sums, input], [sumsPointer, pointers[1]]);
      emitReduction(context, findLargestMagnitude, axes, [out, sums], [pointers[0], sumsPointer]);
    }
  });
}
