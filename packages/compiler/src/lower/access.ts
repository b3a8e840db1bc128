/** Loads and stores of vectors of elements, at strides that are known when the code is generated. */
import { declareConst, range } from "@gemmsmith/generator/ir/builder";
import { int, type Ptr, Value, type Vec } from "@gemmsmith/generator/ir/values";
import { load, loadSplat, shuffle, store, storeFirst } from "@gemmsmith/generator/ir/vector";
import { zip } from "@gemmsmith/generator/kernels/common/shuffles";
import {
  createFullSpan,
  type LaneSpan,
  loadParts,
  type Parts,
  storeParts,
} from "@gemmsmith/generator/kernels/common/spans";
import { conjugateElement } from "@gemmsmith/generator/kernels/linalg/elements";
import { dtypes } from "@gemmsmith/generator/specs/dtypes";
import type { Target } from "@gemmsmith/generator/specs/target";
import type { Complex, DType } from "@gemmsmith/runtime/matrix/types";
import type { Operand } from "../graph.ts";

/** How an operand stores one element. */
export type ElementFormat = Pick<Operand, "dtype" | "imagOffset" | "conj">;

/** `count` elements, `stride` scalars apart, in the first lanes of a vector. */
export interface LaneRange {
  pointer: Ptr;
  stride: number;
  count: number;
}

export const createPointer = (address: number, type: "ptr" | "float32" = "ptr"): Ptr =>
  new Value("ptr", { kind: "literal", type, value: address });

/** A float64 `target` converts a float32 operand as it loads and stores. */
export const getPointerType = ({ precision }: Target, { dtype }: Operand): "ptr" | "float32" =>
  dtypes[dtype].precision < precision ? "float32" : "ptr";

export const getOperandPointer = (target: Target, operand: Operand): Ptr =>
  createPointer(operand.address, getPointerType(target, operand));

export const roundScalar = ({ re, im }: Complex, dtype: DType): Complex =>
  dtypes[dtype].precision === 4 ? { re: Math.fround(re), im: Math.fround(im) } : { re, im };

/** The lanes from `count` on repeat the last scalar, so that they never hold a value that the operand does not. */
function createStridedSpan({ lanes }: Target, stride: number, count: number): LaneSpan {
  const indices = range(lanes).map((lane) => Math.min(lane, count - 1));
  const gather = (from: Ptr, first: number, step: number): Vec =>
    step === lanes
      ? loadSplat(from.offset(indices[first] * stride))
      : zip(lanes, [gather(from, first, 2 * step), gather(from, first + step, 2 * step)])[0];
  const access = {
    load(from: Ptr): Vec {
      if (stride === 0 || count === 1) return loadSplat(from);
      if (stride !== 1) return gather(from, 0, 1);
      return count === lanes ? load(from) : shuffle(load(from), load(from), indices);
    },
    store(to: Ptr, x: Vec): void {
      if (stride === 1 && count === lanes) store(to, x);
      else {
        const value = count > 1 ? declareConst("value", x) : x;
        for (const lane of range(count))
          storeFirst(to.offset(lane * stride), lane ? shuffle(value, value, Array(lanes).fill(lane)) : value);
      }
    },
  };
  return { lanes, ...access, getHalves: () => [access, access] };
}

const fillsInterleavedVectors = ({ lanes }: Target, { imagOffset }: ElementFormat, { stride, count }: LaneRange) =>
  imagOffset === 1 && stride === 2 && count === lanes;

/** Returns an expression for each part of the operand's type, conjugated if the operand is. Each is for one use. */
export function readElements(target: Target, format: ElementFormat, elements: LaneRange): Parts {
  const { pointer, stride, count } = elements;
  const { parts } = dtypes[format.dtype];
  const stored = fillsInterleavedVectors(target, format, elements)
    ? loadParts(createFullSpan(target), parts, pointer, "interleaved")
    : loadParts(createStridedSpan(target, stride, count), parts, pointer, int(format.imagOffset));
  return format.conj ? conjugateElement(stored) : stored;
}

/** Evaluates `readElements` at this point. */
export const loadElements = (target: Target, format: ElementFormat, elements: LaneRange): Parts =>
  readElements(target, format, elements).map((part) => declareConst("x", part));

export function storeElements(target: Target, format: ElementFormat, elements: LaneRange, values: Parts): void {
  const { pointer, stride, count } = elements;
  const stored = format.conj ? conjugateElement(values) : values;
  if (fillsInterleavedVectors(target, format, elements)) {
    const parts = stored.map((part) => declareConst("y", part));
    storeParts(createFullSpan(target), pointer, "interleaved", parts);
  } else storeParts(createStridedSpan(target, stride, count), pointer, int(format.imagOffset), stored);
}
