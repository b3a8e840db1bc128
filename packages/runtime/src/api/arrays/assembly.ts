/** Functions that build a matrix from a callback or from parts of other matrices. */

import {
  arrayDispatcher,
  checkAxis,
  checkFunction,
  isComplex,
  promoteDTypes,
  readOutOption,
  resolveDType,
} from "../../arrays/arguments.ts";
import { ResultAssembler } from "../../arrays/assembler.ts";
import { assignMatrix } from "../../arrays/elementwise.ts";
import { STAGING_LENGTH } from "../../arrays/iterator.ts";
import { toSmallInteger } from "../../arrays/loops.ts";
import { getLoops } from "../../arrays/precision.ts";
import {
  checkAnyMatrix,
  checkIndex,
  checkInteger,
  checkKeys,
  checkMatrix,
  checkShape,
  isList,
  MAX_RANK,
} from "../../dispatch/check.ts";
import type { Operands, Operation } from "../../dispatch/dispatcher.ts";
import { allocateArray, type FloatArray, wideTypes } from "../../matrix/arrays.ts";
import { createMatrix } from "../../matrix/create.ts";
import { createError, createMismatchError, formatShape } from "../../matrix/errors.ts";
import { checkExtraArguments } from "../../matrix/extra-arguments.ts";
import { countElements, forEachOffset } from "../../matrix/layout.ts";
import { tracer } from "../../matrix/tracing.ts";
import type { ArrayOf, ComplexDType, DType, ElementOf, Matrix, Scalar, ScalarOf } from "../../matrix/types.ts";
import type { Promoted } from "../einsum-types.ts";
import { storeResult } from "./arithmetic.ts";
import { diagonal } from "./parts.ts";
import type { ArrayOptions, AxisOptions } from "./types.ts";

const SCALAR = /* @__PURE__ */ new Float64Array(1);

/** Wraps a validated shape as an operand, so that the dispatcher can cache on it: a scalar broadcast to that shape. */
const createShapeOperand = (shape: readonly number[]): Matrix =>
  createMatrix(
    "float64",
    SCALAR,
    undefined,
    shape as number[],
    shape.map(() => 0),
    0,
    false,
  );

/** `encodeAxis` returns an integer in [1, `AXIS_VARIANTS`). `checkAxis` must follow once the rank is known. */
const AXIS_VARIANTS = 2 * MAX_RANK + 1;
export const encodeAxis = (axis: unknown, name = "axis"): number =>
  checkInteger(axis, -MAX_RANK, MAX_RANK - 1, "BOUNDS", name) + MAX_RANK + 1;

export const AXIS_OPTIONS = ["axis", "out"];

/** Reads the arguments `(axis?, { out }?)` or `({ axis, out })`. Neither value is checked. */
function readAxisArguments(axis: unknown, options: unknown): AxisOptions {
  if (typeof axis !== "object" || axis === null || isList(axis))
    return { axis: axis as number, out: readOutOption(options) };
  if (options === undefined) return checkKeys(axis, AXIS_OPTIONS);
  throw createMismatchError("ARGUMENT", "axis", "an integer, since options follow it", axis);
}

export function checkNonEmptyArray(value: unknown, name: string, element: string): void {
  if (!Array.isArray(value) || value.length === 0)
    throw createMismatchError("ARGUMENT", name, `an array of one ${element} or more`, value);
}

/** Its `prepare` is `prepareGeneration`. It is a plain object, so that a bundler can tree-shake it. */
export type Generation = Operation<ResultAssembler, DType>;

export const prepareGeneration = (operands: Operands, dtype: DType): ResultAssembler =>
  new ResultAssembler(operands, [], [...(operands[1] as Matrix).shape], dtype);

/** Returns `out` or a new matrix of the validated `shape`, whose elements `fill` writes interleaved in row-major order. */
export function generateMatrix(
  operation: Generation,
  shape: readonly number[],
  dtype: DType,
  out: Matrix | undefined,
  fill: (data: FloatArray) => void,
): Matrix {
  const operands = [out, createShapeOperand(shape)];
  const assembler = arrayDispatcher.getPrepared(operation, wideTypes.indexOf(dtype), operands, dtype);
  const result = assembler.run(operands, fill);
  return out ?? result;
}

const fromFunctionOperation: Generation = { name: "fromFunction", prepare: prepareGeneration };

/** The matrix whose entries are `fn(i, j, ...)`, called in row-major order. It is float64, or of `out`'s type, unless `dtype` says. */
export function fromFunction<T extends DType = "float64">(
  shape: readonly number[],
  fn: (...index: number[]) => NoInfer<ScalarOf<T> | ElementOf<T>>,
  dtype?: T,
  options?: ArrayOptions<T>,
): Matrix<T>;
export function fromFunction(
  input: unknown,
  fn: (...index: number[]) => Scalar,
  requested?: DType,
  options?: unknown,
): Matrix {
  if (arguments.length > 4) checkExtraArguments("fromFunction", 4, arguments);
  const [shape, out] = [checkShape(input, "shape"), readOutOption(options)];
  const dtype = resolveDType(requested, out, "float64", "dtype");
  checkFunction(fn);
  const size = countElements(shape);
  return generateMatrix(fromFunctionOperation, shape, dtype, out, (data) => {
    if (shape.length === 2 && !isComplex(dtype)) {
      getLoops(dtype).generateReal(shape[0], shape[1], data, fn, (z, i, value) => storeResult(z, i, value, dtype));
      return;
    }
    const [index, last, isReal] = [shape.map(() => 0), shape.length - 1, !isComplex(dtype)];
    for (let offset = 0, cols = shape[last] ?? 1; offset < size;) {
      for (let i = index[0], j = 0; j < cols; j++, offset++) {
        if (last > 1) index[last] = j;
        // A spread call costs several times as much.
        const value = last === 1 ? fn(i, j) : last === 0 ? fn(j) : fn(...index);
        if (isReal && typeof value === "number") data[offset] = value;
        else storeResult(data, offset, value, dtype);
      }
      for (let axis = last - 1; axis >= 0 && ++index[axis] === shape[axis]; axis--) index[axis] = 0;
    }
  });
}

const diagOperation: Operation<ResultAssembler, undefined> = {
  name: "diag",
  prepare(operands) {
    const v = operands[1] as Matrix;
    return new ResultAssembler(operands, [v], [v.shape[0], v.shape[0]], v.dtype);
  },
};

/** The square matrix with a vector on its diagonal. Given a matrix, a copy of its diagonal, as in NumPy. */
export function diag<T extends DType>(v: Matrix<T>, options?: ArrayOptions<NoInfer<T>>): Matrix<T>;
export function diag(input: Matrix, options?: unknown): Matrix {
  if (arguments.length > 2) checkExtraArguments("diag", 2, arguments);
  const [out, v] = [readOutOption(options), checkMatrix(input, "v")];
  const { shape } = v;
  if (shape.length === 2) return assignMatrix(diagonal(v), out);
  if (shape.length !== 1) throw createError("SHAPE", `v.shape: expected one axis or two, got ${formatShape(shape)}`);
  const operands = [out, v];
  const assembler = arrayDispatcher.getPrepared(diagOperation, 0, operands, undefined);
  const result = assembler.run(operands, (data, [entries]) => {
    data.fill(0, 0, assembler.size * assembler.iterators[0].parts);
    assembler.copyInput(0, entries, data, [shape[0], 1, 0, shape[0] + 1]);
  });
  return out ?? result;
}

/** `destinations` holds the `copyInput` argument for each input. */
type PreparedConcatenation = ResultAssembler & { destinations: number[][] };

export interface Concatenation {
  shape: number[];
  dtype: DType;
  /** The validated axis, and each input's first index along it. */
  axis: number;
  starts: number[];
}

/** Throws unless the shapes and types of `inputs` fit together. `name` is that of the list. */
export function describeConcatenation(
  inputs: Pick<Matrix, "shape" | "dtype">[],
  requestedAxis: number,
  name: string,
): Concatenation {
  const shape = [...inputs[0].shape];
  const axis = checkAxis(requestedAxis, shape.length, "axis");
  let { dtype } = inputs[0];
  const starts: number[] = [];
  shape[axis] = 0;
  for (const [index, input] of inputs.entries()) {
    dtype = promoteDTypes(dtype, input.dtype, `${name}[${index}]`);
    if (
      input.shape.length !== shape.length ||
      input.shape.some((length, otherAxis) => otherAxis !== axis && length !== shape[otherAxis])
    ) {
      const expected = `${formatShape(inputs[0].shape)}, but for axis ${axis}`;
      throw createError("SHAPE", `${name}[${index}].shape: expected ${expected}, got ${formatShape(input.shape)}`);
    }
    starts.push(shape[axis]);
    shape[axis] += input.shape[axis];
  }
  return { shape, dtype, axis, starts };
}

function prepareConcatenation(operands: Operands, requestedAxis: number): PreparedConcatenation {
  const inputs = operands.slice(1).map((m, index) => checkMatrix(m as Matrix, `ms[${index}]`));
  operands.length = 1;
  for (const input of inputs) operands.push(input);
  const { shape, dtype, axis, starts } = describeConcatenation(inputs, requestedAxis, "ms");
  const [before, after] = [countElements(shape.slice(0, axis)), countElements(shape.slice(axis + 1))];
  const destinations = inputs.map((input, index) => [
    before,
    ...[input.shape[axis], starts[index], shape[axis]].map((length) => length * after),
  ]);
  return Object.assign(new ResultAssembler(operands, inputs, shape, dtype, (index) => `ms[${index}]`), {
    destinations,
  });
}

const concatenateOperation: Operation<PreparedConcatenation, number> = {
  name: "concatenate",
  prepare: prepareConcatenation,
};

/** Calls with more inputs are not cached, because concatenating a growing list would fill the cache with signatures. */
const MAX_CACHED_INPUTS = 16;

/** `ms` is a non-empty array. */
export function concatenateMatrices(ms: readonly Matrix[], axis: number, out: Matrix | undefined): Matrix {
  const operands: Operands = [out];
  for (let index = 0; index < ms.length; index++) operands.push(ms[index]);
  const assembler =
    ms.length > MAX_CACHED_INPUTS && tracer === undefined
      ? prepareConcatenation(operands, axis)
      : arrayDispatcher.getPrepared(
          concatenateOperation,
          AXIS_VARIANTS * operands.length + encodeAxis(axis),
          operands,
          axis,
        );
  const result = assembler.run(operands, (data, inputs) => {
    for (let index = 0; index < inputs.length; index++)
      assembler.copyInput(index, inputs[index], data, assembler.destinations[index]);
  });
  return out ?? result;
}

/** Joins matrices along an axis, by default the first. Their other axes must be equal. */
export function concatenate<T extends DType>(
  ms: readonly Matrix<T>[],
  options: AxisOptions<Promoted<NoInfer<T>>>,
): Matrix<Promoted<T>>;
export function concatenate<T extends DType>(
  ms: readonly Matrix<T>[],
  axis?: number,
  options?: ArrayOptions<Promoted<NoInfer<T>>>,
): Matrix<Promoted<T>>;
export function concatenate(ms: readonly Matrix[], axisOrOptions?: unknown, options?: unknown): Matrix {
  if (arguments.length > 3) checkExtraArguments("concatenate", 3, arguments);
  const { axis = 0, out } = readAxisArguments(axisOrOptions, options);
  checkNonEmptyArray(ms, "ms", "matrix");
  return concatenateMatrices(ms, axis, out);
}

/** Returns the unchecked indices in row-major order, and their shape. */
function readIndices(indices: unknown): [ArrayLike<unknown>, readonly number[]] {
  if (typeof indices === "number") return [[indices], []];
  if (isList(indices)) return [indices, checkShape([indices.length], "indices.shape")];
  tracer?.abandon("take");
  const matrix = checkAnyMatrix(indices as Matrix<"int32">, "indices");
  if (matrix.dtype !== "int32") throw createMismatchError("DTYPE", "indices.dtype", "int32", matrix.dtype);
  const list = allocateArray("Int32Array", countElements(matrix.shape));
  let next = 0;
  forEachOffset(matrix, (offset) => {
    list[next++] = matrix.data[offset];
  });
  return [list, matrix.shape];
}

/** The operand has `outer * length` slices of `count` elements each. */
type PreparedTake = ResultAssembler & Record<"outer" | "length" | "count", number>;

const takeOperation: Operation<PreparedTake, number | undefined> = {
  name: "take",
  prepare(operands, requested) {
    const a = checkMatrix(operands[1] as Matrix, "a");
    const shape = requested === undefined ? [countElements(a.shape)] : a.shape;
    const axis = checkAxis(requested ?? 0, shape.length, "axis");
    const [before, after] = [shape.slice(0, axis), shape.slice(axis + 1)];
    operands[1] = a;
    const assembler = new ResultAssembler(
      operands,
      [a],
      [...before, ...(operands[2] as Matrix).shape, ...after],
      a.dtype,
    );
    return Object.assign(assembler, { outer: countElements(before), length: shape[axis], count: countElements(after) });
  },
};

/** The slices at these indices of an axis. With no axis they count all the elements, in row-major order, as in NumPy. */
export function take<T extends DType>(
  a: Matrix<T>,
  indices: number | ArrayLike<number> | Matrix<"int32">,
  options: AxisOptions<NoInfer<T>>,
): Matrix<T>;
export function take<T extends DType>(
  a: Matrix<T>,
  indices: number | ArrayLike<number> | Matrix<"int32">,
  axis?: number,
  options?: ArrayOptions<NoInfer<T>>,
): Matrix<T>;
export function take(a: Matrix, indices: unknown, axisOrOptions?: unknown, options?: unknown): Matrix {
  if (arguments.length > 4) checkExtraArguments("take", 4, arguments);
  const { axis, out } = readAxisArguments(axisOrOptions, options);
  const [list, listShape] = readIndices(indices);
  const operands = [out, a, createShapeOperand(listShape)];
  const assembler = arrayDispatcher.getPrepared(
    takeOperation,
    axis === undefined ? 0 : encodeAxis(axis),
    operands,
    axis,
  );
  const {
    outer,
    length,
    count,
    iterators: [iterator],
  } = assembler;
  const taken = countElements(listShape);
  const destinations = taken > STAGING_LENGTH ? allocateArray("Float64Array", taken) : new Array<number>(taken);
  for (let i = 0; i < taken; i++) destinations[i] = checkIndex(list[i], length, "indices", i);
  const result = assembler.run(operands, (data, [from]) => {
    const scalarCount = toSmallInteger(count * iterator.parts);
    const isDense = iterator.contiguousLength === outer * length * count;
    for (let slice = 0, offset = 0; slice < outer; slice++) {
      if (isDense) {
        iterator.loops.gather(
          data,
          offset,
          from.data as FloatArray,
          toSmallInteger(from.offset * iterator.parts + slice * length * scalarCount),
          destinations,
          scalarCount,
        );
        offset += taken * scalarCount;
      } else {
        for (let i = 0; i < taken; i++, offset += scalarCount)
          iterator.transfer(from, (slice * length + destinations[i]) * count, count, data, offset, false);
      }
    }
  });
  return out ?? result;
}

/** A typed array costs about 100 bytes of heap, and exhausting the heap terminates the process. */
const MAX_ROWS = 2 ** 24;

/** A copy of each row of a real matrix. The rows lie side by side in one new buffer. */
export function toRows<T extends Exclude<DType, ComplexDType>>(m: Matrix<T>): ArrayOf<T>[];
export function toRows(m: Matrix): FloatArray[] {
  if (arguments.length > 1) checkExtraArguments("toRows", 1, arguments);
  const checked = checkMatrix(m, "m");
  const { shape, dtype } = checked;
  if (isComplex(dtype)) throw createMismatchError("DTYPE", "m.dtype", "a real type", dtype);
  if (shape.length !== 2 || shape[0] > MAX_ROWS)
    throw createError("SHAPE", `m.shape: expected two axes, and at most ${MAX_ROWS} rows, got ${formatShape(shape)}`);
  const { data } = assignMatrix(checked);
  const rows: FloatArray[] = [];
  for (let row = 0; row < shape[0]; row++) rows.push(data.subarray(row * shape[1], (row + 1) * shape[1]));
  return rows;
}
