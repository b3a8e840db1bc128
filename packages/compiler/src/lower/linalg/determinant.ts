/** The last step of `det`: the product of U's diagonal, in float64 and without fused operations, as in the ordinary call. */
import { declareVariable, emitFor } from "@gemmsmith/generator/ir/builder";
import { boolToInt, isNonzero } from "@gemmsmith/generator/ir/values";
import {
  abs,
  add,
  extractFirstLane,
  mul,
  selectLessThan,
  splatConstant,
  sub,
  zero,
} from "@gemmsmith/generator/ir/vector";
import { assignElement, declareElement, maximum, type Parts } from "@gemmsmith/generator/kernels/linalg/elements";
import { dtypes } from "@gemmsmith/generator/specs/dtypes";
import type { LinalgNode, Operand } from "../../graph.ts";
import { loadElements, storeElements } from "../access.ts";
import type { LoweredNode, LoweringContext } from "../context.ts";
import { countMatrices, defineBatchedKernel, getBatchShape, getMatrixShape, getRowRange } from "./operands.ts";

/**
 * By the number of parts, the range of the factors and partial products. The ordinary call rescales outside 1e-70 to 1e70.
 * That changes no bit of a real product that stays normal, but the smaller part of a complex one could underflow.
 */
const MAGNITUDE_RANGES = { 1: [1e-300, 1e300], 2: [1e-70, 1e70] };

/** Returns one column for each matrix of the batch of `out`: `n` diagonal entries, then the sign of the permutation. */
export function allocateDiagonals(context: LoweringContext, out: Operand, n: number): Operand {
  const { parts, precision } = dtypes[out.dtype];
  const shape = [...getBatchShape(out), n + 1, 1];
  return {
    dtype: out.dtype,
    shape,
    strides: shape.map((_, axis) => shape.slice(axis + 1).reduce((stride, length) => stride * length, parts as number)),
    address: context.allocateScratch(countMatrices(out) * (n + 1) * parts * precision),
    imagOffset: parts - 1,
    conj: false,
  };
}

const multiplyUnfused = ([re, im]: Parts, [x, y]: Parts): Parts =>
  im ? [sub(mul(re, x), mul(im, y)), add(mul(re, y), mul(im, x))] : [mul(re, x)];

export function lowerDiagonalProduct(
  context: LoweringContext,
  node: LinalgNode,
  diagonals: Operand,
  result: Operand,
): LoweredNode {
  const [target, { parts }] = [context.getTarget("float64"), dtypes[result.dtype]];
  const n = getMatrixShape(diagonals)[0] - 1;
  const [min, max] = MAGNITUDE_RANGES[parts].map(splatConstant);
  const step = { ...node, name: "multiplyDiagonal" };
  return defineBatchedKernel(context, target, step, [diagonals, result], ([diagonal, out]) => {
    const [sign] = loadElements(target, diagonal, getRowRange(diagonal, n, 0));
    const [product, flag] = [declareElement("product", [sign, zero].slice(0, parts)), declareVariable("flag", zero)];
    const checkRange = (x: Parts): void => {
      const [size] = declareElement("size", [x.map(abs).reduce(maximum)]);
      flag.set(selectLessThan(min, size, selectLessThan(size, max, flag, max), max));
    };
    emitFor("i", [0, n], (i) => {
      const entry = loadElements(target, diagonal, getRowRange(diagonal, i, 0));
      assignElement(product, multiplyUnfused(product, entry));
      checkRange(entry);
      checkRange(product);
    });
    // Adding 0 converts -0 to 0.
    const value = product.map((part) => add(part, zero));
    storeElements(target, out, getRowRange(out, 0, 0), value);
    return boolToInt(isNonzero(extractFirstLane(flag)));
  });
}
