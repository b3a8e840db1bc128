/** `kron` and `outer`: broadcast element-wise products, with each axis of the result split into its factors. */

import { promoteDTypes, readOutOption, resolveResult } from "../../arrays/arguments.ts";
import { checkMatrix, checkShape } from "../../dispatch/check.ts";
import type { NewMatrix } from "../../matrix/create.ts";
import { checkExtraArguments } from "../../matrix/extra-arguments.ts";
import { countElements, getDenseStrides } from "../../matrix/layout.ts";
import type { Matrix } from "../../matrix/types.ts";
import { multiply } from "./arithmetic.ts";
import type { OuterProduct } from "./types.ts";

/** An axis of `operand`, and the axis of the result that it is a factor of. */
interface Factor {
  operand: Matrix;
  length: number;
  stride: number;
  resultAxis: number;
}

const listFactors = (operand: Matrix, getResultAxis: (axis: number) => number): Factor[] =>
  operand.shape.map((length, axis) => ({
    operand,
    length,
    stride: operand.strides[axis],
    resultAxis: getResultAxis(axis),
  }));

/** Multiplies the validated copies `a` and `b`, whose layouts it modifies. `allFactors` is ordered slowest first. */
function multiplyFactors(a: NewMatrix, b: NewMatrix, allFactors: Factor[], rank: number, out?: Matrix): Matrix {
  const factors = allFactors.filter(({ length }) => length !== 1);
  const shape = new Array<number>(rank).fill(1);
  const innerCounts = factors.map(() => 1);
  for (let index = factors.length - 1; index >= 0; index--) {
    const { resultAxis, length } = factors[index];
    innerCounts[index] = shape[resultAxis];
    shape[resultAxis] *= length;
  }
  checkShape(shape, "result.shape");
  const dtype = promoteDTypes(a.dtype, b.dtype, "b");
  for (const m of [a, b]) {
    m.shape = factors.map(({ operand, length }) => (operand === m ? length : 1));
    m.strides = factors.map(({ operand, stride }) => (operand === m ? stride : 0));
  }
  if (out === undefined) {
    const result = checkMatrix(multiply(a, b), "result");
    result.shape = shape;
    result.strides = getDenseStrides(shape);
    return result;
  }
  const target = resolveResult(out, shape, dtype, []) as NewMatrix;
  const { strides } = target;
  const isEmpty = countElements(shape) === 0;
  target.shape = factors.map(({ length }) => length);
  target.strides = factors.map(({ resultAxis }, index) => (isEmpty ? 0 : strides[resultAxis] * innerCounts[index]));
  multiply(a, b, { out: target });
  return out;
}

/** The Kronecker product. An operand of lower rank gets leading axes of length 1. */
export const kron = function (left: Matrix, right: Matrix, options?: unknown) {
  if (arguments.length > 3) checkExtraArguments("kron", 3, arguments);
  const [out, a, b] = [readOutOption(options), checkMatrix(left, "a"), checkMatrix(right, "b")];
  const rank = Math.max(a.shape.length, b.shape.length);
  const [aFactors, bFactors] = [a, b].map((m) => listFactors(m, (axis) => axis + rank - m.shape.length));
  const factors = aFactors.concat(bFactors).sort((x, y) => x.resultAxis - y.resultAxis);
  return multiplyFactors(a, b, factors, rank, out);
} as OuterProduct;

/** The matrix of `a[i] * b[j]`, with neither conjugated. Each operand is flattened in row-major order. */
export const outer = function (left: Matrix, right: Matrix, options?: unknown) {
  if (arguments.length > 3) checkExtraArguments("outer", 3, arguments);
  const [out, a, b] = [readOutOption(options), checkMatrix(left, "a"), checkMatrix(right, "b")];
  return multiplyFactors(a, b, [...listFactors(a, () => 0), ...listFactors(b, () => 1)], 2, out);
} as OuterProduct;
