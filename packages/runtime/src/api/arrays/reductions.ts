/** Sums, extremes and norms. */

import { AXIS, prepareReduction, type Reducer, resolveAxes, runReduction } from "../../arrays/reduce.ts";
import { checkFlag, checkInteger, checkKeys, checkMatrix, isMatrixLike, MAX_INTEGER } from "../../dispatch/check.ts";
import { getSquaresScale } from "../../matrix/complex-arithmetic.ts";
import { createError, createMismatchError, formatShape } from "../../matrix/errors.ts";
import { checkExtraArguments, isArrayCallback } from "../../matrix/extra-arguments.ts";
import type { DType, ElementOf, Matrix } from "../../matrix/types.ts";
import { diagonal } from "./parts.ts";
import type { IndexReduction, Norm, Reduction } from "./types.ts";

const OPTIONS = ["axis", "keepDims", "out"];
const TRACE_OPTIONS = ["offset"];

/** 2^-64. With this factor, a sum of 2^53 finite terms cannot overflow. */
const OVERFLOW_SCALE = 1 / 0x10000000000000000;

/** Divides each total by `divisor`. One that is not finite is recomputed from scaled terms, in case it overflowed. */
function finishSums(totals: Float64Array, divisor: number, sumScaled: (scale: number) => Float64Array): void {
  let scaledTotals: Float64Array | undefined;
  for (let i = 0; i < totals.length; i++) {
    if (!Number.isFinite(totals[i])) {
      scaledTotals ??= sumScaled(OVERFLOW_SCALE);
      totals[i] = scaledTotals[i] / divisor / OVERFLOW_SCALE;
    } else if (divisor !== 1) totals[i] /= divisor;
  }
}

const sumReducer: Reducer = {
  name: "sum",
  prepare: prepareReduction,
  loop: "sum",
  finalize: (totals, _, sumScaled) => finishSums(totals, 1, sumScaled),
};
const meanReducer: Reducer = { name: "mean", prepare: prepareReduction, loop: "sum", finalize: finishSums };
const maxReducer: Reducer = { name: "max", prepare: prepareReduction, loop: "extreme" };
const minReducer: Reducer = { name: "min", prepare: prepareReduction, loop: "extreme", scale: -1 };
const argmaxReducer: Reducer = { name: "argmax", prepare: prepareReduction, loop: "extreme", resultKind: "index" };
const argminReducer: Reducer = {
  name: "argmin",
  prepare: prepareReduction,
  loop: "extreme",
  resultKind: "index",
  scale: -1,
};

const reduceWithOptions = (reducer: Reducer, a: Matrix, options: unknown): unknown =>
  runReduction(reducer, a, checkKeys(options, OPTIONS));

/** Rejects a second operand, which `Math.max` and `Math.min` would take. */
function checkSingleOperand(name: "max" | "min", options: unknown): void {
  if (typeof options === "number") {
    const remedy = `pass { axis: ${options} }, or for an element-wise bound use map(a, (x) => Math.${name}(x, ${options}))`;
    throw createError("ARGUMENT", `options: expected an object, got ${options}; ${remedy}`);
  }
  if (!isMatrixLike(options)) return;
  const remedy = `to compare two matrices element by element, use ${name}(stack([a, b]), { axis: 0 })`;
  throw createError("OPTION", `options: expected an object with any of ${OPTIONS.join(", ")}, got a matrix; ${remedy}`);
}

/** The sum of all the elements, or the sums along `axis`. */
export const sum = function (a: Matrix, options?: unknown) {
  if (arguments.length > 2) checkExtraArguments("sum", 2, arguments);
  return reduceWithOptions(sumReducer, a, options);
} as Reduction;
/** The mean of all the elements, or the means along `axis`. That of none is NaN. */
export const mean = function (a: Matrix, options?: unknown) {
  if (arguments.length > 2) checkExtraArguments("mean", 2, arguments);
  return reduceWithOptions(meanReducer, a, options);
} as Reduction;
/** The largest element, or those along `axis`. NaN wins. Complex numbers are ordered by real and then imaginary part. */
export const max = function (a: Matrix, options?: unknown) {
  if (arguments.length > 2) checkExtraArguments("max", 2, arguments);
  checkSingleOperand("max", options);
  return reduceWithOptions(maxReducer, a, options);
} as Reduction;
/** The smallest element, or those along `axis`. NaN wins. */
export const min = function (a: Matrix, options?: unknown) {
  if (arguments.length > 2) checkExtraArguments("min", 2, arguments);
  checkSingleOperand("min", options);
  return reduceWithOptions(minReducer, a, options);
} as Reduction;
/** Where `max` first occurs: in row-major order, or along `axis`. */
export const argmax = function (a: Matrix, options?: unknown) {
  if (arguments.length > 2) checkExtraArguments("argmax", 2, arguments);
  return reduceWithOptions(argmaxReducer, a, options);
} as IndexReduction;
/** Where `min` first occurs: in row-major order, or along `axis`. */
export const argmin = function (a: Matrix, options?: unknown) {
  if (arguments.length > 2) checkExtraArguments("argmin", 2, arguments);
  return reduceWithOptions(argminReducer, a, options);
} as IndexReduction;

/** The sum of one matrix's diagonal, or of the diagonal `offset` columns to its right. */
export function trace<T extends DType>(
  a: Matrix<T>,
  // With overloads instead, `matrices.map(trace)` would not infer `T`.
  ...rest: [options?: { offset?: number | undefined } | undefined] | [index: number, array: readonly Matrix[]]
): ElementOf<T>;
export function trace(a: Matrix, options?: unknown, _array?: unknown): ElementOf<DType> {
  if (arguments.length > 2) checkExtraArguments("trace", 2, arguments);
  const hasOptions = options !== undefined && !isArrayCallback(arguments);
  if (hasOptions && typeof options === "number")
    throw createMismatchError("ARGUMENT", "options", `an object such as { offset: ${options} }`, options);
  const { offset = 0 } = checkKeys(hasOptions ? options : undefined, TRACE_OPTIONS);
  const diagonalOffset = checkInteger(offset, -MAX_INTEGER, MAX_INTEGER, "OPTION", "options.offset");
  const checked = checkMatrix(a, "a");
  if (checked.shape.length === 2) return sum(diagonal(checked, diagonalOffset));
  const expected = "two axes (for a batch, use sum(diagonal(a), { axis: -1 }))";
  throw createError("SHAPE", `a.shape: expected ${expected}, got ${formatShape(checked.shape)}`);
}

const oneNormReducer: Reducer = { name: "norm", prepare: prepareReduction, loop: "magnitudes", resultKind: "real" };
const infinityNormReducer: Reducer = {
  name: "norm",
  prepare: prepareReduction,
  loop: "largestMagnitude",
  resultKind: "real",
};

/**
 * BLAS's nrm2. The squares are summed unscaled, and recomputed at another scale only if the sum is outside the safe
 * range.
 */
const twoNormReducer: Reducer = {
  name: "norm",
  prepare: prepareReduction,
  loop: "squares",
  resultKind: "real",
  finalize(totals, _, recompute) {
    let small: Float64Array | undefined;
    let large: Float64Array | undefined;
    for (let i = 0; i < totals.length; i++) {
      const scale = getSquaresScale(totals[i]);
      if (scale > 1) small ??= recompute(scale);
      if (scale < 1) large ??= recompute(scale);
      totals[i] = Math.sqrt(((scale > 1 ? small : scale < 1 ? large : totals) as Float64Array)[i]) / scale;
    }
  },
};

const NORM_OPTIONS = ["ord", "axis", "keepDims", "out"];

/** As `numpy.linalg.norm`: of vectors along one axis, or of matrices along two. By default, the root of the sum of squares. */
export const norm = function (input: Matrix, options?: unknown) {
  if (arguments.length > 2) checkExtraArguments("norm", 2, arguments);
  const { ord, axis, keepDims, out } = checkKeys(options, NORM_OPTIONS);
  const settings = { axis, keepDims: checkFlag(keepDims, "options.keepDims"), out };
  if (ord === undefined) return runReduction(twoNormReducer, input, settings);
  const a = checkMatrix(input, "a");
  const axes = resolveAxes(axis, a);
  if (axes.length !== 1 && axes.length !== 2)
    throw createError("SHAPE", `${AXIS}: expected one axis or two of ${formatShape(a.shape)}, got ${axes.length}`);
  const isVectorNorm = axes.length === 1;
  if (ord === (isVectorNorm ? 2 : "fro")) return runReduction(twoNormReducer, a, settings);
  if (ord !== 1 && ord !== Infinity) {
    const expected = isVectorNorm ? "2 for a vector" : `"fro" for a matrix, whose 2-norm is the first of its svdvals`;
    throw createMismatchError("OPTION", "options.ord", `1, Infinity or ${expected}`, ord);
  }
  if (isVectorNorm) return runReduction(ord === 1 ? oneNormReducer : infinityNormReducer, a, settings);
  // LAPACK's lange: the largest column sum, or row sum.
  const sums = runReduction(oneNormReducer, a, { axis: axes[ord === 1 ? 0 : 1], keepDims: true });
  return runReduction(infinityNormReducer, sums as Matrix, settings);
} as Norm;
