/** `full`, `ones` and `linspace`. */

import { MAX_DIMENSION } from "@gemmsmith/generator/generated/job";
import { isComplex, resolveDType } from "../../arrays/arguments.ts";
import { assignMatrix } from "../../arrays/elementwise.ts";
import { getLoops } from "../../arrays/precision.ts";
import { checkInteger, checkKeys, checkPlanar, checkScalar, checkShape } from "../../dispatch/check.ts";
import { allocateArray, elementTypes, type FloatArray } from "../../matrix/arrays.ts";
import { allocateZeros, createMatrix } from "../../matrix/create.ts";
import { checkExtraArguments } from "../../matrix/extra-arguments.ts";
import type { Complex, ComplexDType, DType, Matrix, Scalar } from "../../matrix/types.ts";
import { type Generation, generateMatrix, prepareGeneration } from "./assembly.ts";
import type { CreationOptions, GenerationOptions } from "./types.ts";

const FULL_OPTIONS = ["planar", "out"];
const LINSPACE_OPTIONS = ["dtype", "planar", "out"];

function fillMatrix(uncheckedShape: unknown, value: unknown, requestedDType: unknown, options: unknown): Matrix {
  const shape = checkShape(uncheckedShape, "shape");
  const { planar, out } = checkKeys(options, FULL_OPTIONS) as CreationOptions;
  const dtype = resolveDType(requestedDType, out, typeof value === "number" ? "float64" : "complex128", "dtype");
  const { re, im } = checkScalar(value, dtype, "value", "ARGUMENT");
  const isPlanar = checkPlanar(planar, dtype, out);
  const data = allocateArray(elementTypes[dtype].kind, 2) as FloatArray;
  data[0] = re;
  data[1] = im;
  const strides = shape.map(() => 0);
  return assignMatrix(
    createMatrix(dtype, data, isPlanar ? data.subarray(1) : undefined, shape, strides, 0, false),
    out,
  );
}

/** A matrix whose entries all equal `value`. Its type is `dtype`, or else `out`'s, or else float64 or complex128. */
export function full<T extends DType = "float64">(
  shape: readonly number[],
  value: number,
  dtype?: T,
  options?: CreationOptions<T>,
): Matrix<T>;
export function full<T extends ComplexDType = "complex128">(
  shape: readonly number[],
  value: Scalar,
  dtype?: T,
  options?: CreationOptions<T>,
): Matrix<T>;
export function full(shape: unknown, value: unknown, dtype?: unknown, options?: unknown): Matrix {
  if (arguments.length > 4) checkExtraArguments("full", 4, arguments);
  return fillMatrix(shape, value, dtype, options);
}

/** A matrix of ones. Its type is `dtype`, or else `out`'s, or else float64. */
export function ones<T extends DType = "float64">(
  shape: readonly number[],
  dtype?: T,
  options?: CreationOptions<T>,
): Matrix<T> {
  if (arguments.length > 3) checkExtraArguments("ones", 3, arguments);
  return fillMatrix(shape, 1, dtype, options) as Matrix<T>;
}

const linspaceOperation: Generation = { name: "linspace", prepare: prepareGeneration };

/** A vector of `count` evenly spaced values from `start` to `stop`, both included. */
export function linspace<T extends DType = "float64">(
  start: number,
  stop: number,
  count: number,
  options?: CreationOptions<T> & GenerationOptions<T>,
): Matrix<T>;
export function linspace<T extends ComplexDType = "complex128">(
  start: number | Complex,
  stop: number | Complex,
  count: number,
  options?: CreationOptions<T> & GenerationOptions<T>,
): Matrix<T>;
export function linspace(start: unknown, stop: unknown, count: unknown, options?: unknown): Matrix {
  if (arguments.length > 4) checkExtraArguments("linspace", 4, arguments);
  const { dtype: requestedDType, planar, out } = checkKeys(options, LINSPACE_OPTIONS);
  const defaultDType = typeof start === "number" && typeof stop === "number" ? "float64" : "complex128";
  const dtype = resolveDType(requestedDType, out, defaultDType, "options.dtype");
  const [first, last] = [checkScalar(start, dtype, "start", "ARGUMENT"), checkScalar(stop, dtype, "stop", "ARGUMENT")];
  const length = checkInteger(count, 0, MAX_DIMENSION, "SHAPE", "count");
  const isPlanar = checkPlanar(planar, dtype, out as Matrix | undefined);
  const target = out === undefined && isPlanar ? allocateZeros([length], dtype, true) : (out as Matrix | undefined);
  const { storeRange } = getLoops(dtype);
  return generateMatrix(linspaceOperation, [length], dtype, target, (data) => {
    storeRange(data, 0, elementTypes[dtype].parts, first.re, last.re, length);
    if (isComplex(dtype)) storeRange(data, 1, 2, first.im, last.im, length);
  });
}
