/** Handles `out` matrices that overlap other arguments. */
import {
  type Binding,
  countElements,
  createError,
  createSubarray,
  getExtent,
  getScalarsPerElement,
  haveCommonElement,
  type Matrix,
  type OperandLayout,
  OverlapTest,
  type Prepared,
} from "../core/runtime.ts";
import type { Argument } from "./argument.ts";
import { Input } from "./input.ts";
import type { Result } from "./result.ts";

/** Copies the array range that a matrix spans, so that the copy keeps its strides. */
function copyExtent({ shape, strides }: OperandLayout, unit: number, { data, imag, offset }: Binding): Binding {
  const [low, high] = getExtent({ shape, strides, offset });
  const [dataCopy, imagCopy] = [data, imag].map(
    (array) => array && createSubarray(array, low * unit, (high - low + 1) * unit).slice(),
  );
  return { data: dataCopy as Binding["data"], imag: imagCopy, offset: offset - low };
}

/** An `out` matrix, and another argument that it may overlap. */
export interface OverlapPair {
  result: Result;
  other: Argument;
  operand: number;
  overlapTest: OverlapTest;
}

/** Pairs `result` with each of `others` that has elements. `layouts` has the layouts of the call's operands. */
export function createOverlapPairs(result: Result, others: Argument[], layouts: Prepared["layouts"]): OverlapPair[] {
  if (countElements(result.shape) === 0) return [];
  return others
    .filter(({ shape }) => countElements(shape) > 0)
    .map((other) => ({
      result,
      other,
      operand: layouts.indexOf(other.layout),
      overlapTest: OverlapTest.between(other.layout.toUnallocated(), result.layout.toUnallocated()),
    }));
}

const toMatrix = ({ layout }: Argument, binding: Binding): Matrix =>
  ({ ...layout.toUnallocated(), ...binding }) as Matrix;

/** Throws if two results overlap, and replaces the binding of any input that a result overlaps with a copy. */
export function resolveOverlaps(pairs: OverlapPair[], bindings: (Binding | undefined)[]): void {
  for (const { result, other, operand, overlapTest } of pairs) {
    const [resultBinding, otherBinding] = [bindings[result.operand], bindings[operand]] as Binding[];
    if (overlapTest.classify(otherBinding, resultBinding) === "disjoint") continue;
    if (other instanceof Input)
      bindings[operand] = copyExtent(other.layout, getScalarsPerElement(toMatrix(other, otherBinding)), otherBinding);
    else if (haveCommonElement(toMatrix(result, resultBinding), toMatrix(other, otherBinding)))
      throw createError("OVERLAP", `${result.name}: expected elements apart from ${other.name}'s, got some in common`);
  }
}
