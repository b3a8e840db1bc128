/**
 * Argument validation. Each property is read once, so a getter cannot change a value after it is validated. These
 * functions run on every call, so they build a message only when they throw.
 */

import { MAX_DIMENSION, MAX_THREADS } from "@gemmsmith/generator/generated/job";
import {
  checkAnyDType,
  checkDType,
  elementTypes,
  getArrayKind,
  getElementType,
  resolveAlias,
  type ScalarArray,
} from "../matrix/arrays.ts";
import { createMatrix, type NewMatrix } from "../matrix/create.ts";
import { createError, createMismatchError, type ErrorKind, formatShape, formatValue } from "../matrix/errors.ts";
import type { Layout, Order } from "../matrix/layout.ts";
import { checkStorage } from "../matrix/storage.ts";
import { tracer } from "../matrix/tracing.ts";
import type { AnyDType, Complex, DType, Matrix } from "../matrix/types.ts";

export const MAX_RANK = 32;
export const MAX_INTEGER = Number.MAX_SAFE_INTEGER;
export const OUT = "options.out";

export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || getArrayKind(value) !== undefined;

export function checkObject(value: unknown, subject: string, expected: string): Record<string, unknown> {
  if (typeof value === "object" && value !== null) return value as Record<string, unknown>;
  throw createMismatchError("ARGUMENT", subject, expected, value);
}

const NO_OPTIONS = Object.freeze({});

/** Returns whether `value` has the fields of a matrix, without validating them. */
export const isMatrixLike = (value: unknown): boolean =>
  typeof value === "object" && value !== null && "dtype" in value && "data" in value && "strides" in value;

function createUnknownOptionError(
  options: object,
  key: string,
  allowedKeys: readonly string[],
  subject: string,
): Error {
  const keys = allowedKeys.join(", ");
  if (!isMatrixLike(options))
    return createError("OPTION", `${subject}: unknown option ${formatValue(key)}; expected ${keys}`);
  const remedy = allowedKeys.includes("out") ? "; to store the result in it, pass { out: matrix }" : "";
  return createError("OPTION", `${subject}: expected an object with any of ${keys}, got a matrix${remedy}`);
}

/** Validates an options argument, which may be undefined and may have only the `allowedKeys`. */
export function checkKeys(
  value: unknown,
  allowedKeys: readonly string[],
  subject = "options",
): Record<string, unknown> {
  if (value === undefined) return NO_OPTIONS;
  const options = checkObject(value, subject, "an object");
  if (Array.isArray(options) || ArrayBuffer.isView(options))
    throw createMismatchError("ARGUMENT", subject, "an object", value);
  for (const key in options) {
    let index = 0;
    while (index < allowedKeys.length && allowedKeys[index] !== key) index++;
    if (index === allowedKeys.length) throw createUnknownOptionError(options, key, allowedKeys, subject);
  }
  return options;
}

/** Validates an option that is true, false or undefined. */
export function checkFlag(value: unknown, subject: string): boolean | undefined {
  if (value === undefined || typeof value === "boolean") return value;
  throw createMismatchError("OPTION", subject, "true or false", value);
}

/** Validates `options.planar` for a result of type `dtype`. It must agree with the unchecked `out`, if there is one. */
export function checkPlanar(value: unknown, dtype: AnyDType, out?: Matrix<AnyDType>): boolean {
  const planar = checkFlag(value, "options.planar");
  if (planar && elementTypes[dtype].parts === 1)
    throw createMismatchError("DTYPE", "options.planar", `false, since ${dtype} is real`, planar);
  if (out && planar !== undefined && planar !== (out.imag !== undefined))
    throw createMismatchError("DTYPE", "options.planar", `${!planar}, like ${OUT}`, planar);
  return planar === true;
}

export function checkOrder(value: unknown): Order | undefined {
  if (value === undefined || value === "row-major" || value === "column-major") return value;
  throw createMismatchError("OPTION", "options.order", '"row-major" or "column-major"', value);
}

export function isInteger(value: unknown, min: number, max: number): value is number {
  return typeof value === "number" && Math.floor(value) === value && value >= min && value <= max;
}

export function checkInteger(value: unknown, min: number, max: number, kind: ErrorKind, subject: string): number {
  // Adding 0 converts -0 to 0.
  if (isInteger(value, min, max)) return value + 0;
  const range = max === MAX_INTEGER ? (min < 0 ? "" : ` of ${min} or more`) : ` from ${min} to ${max}`;
  throw createMismatchError(kind, subject, `an integer${range}`, value);
}

/** Validates `name[axis]` as an index below `length`. A negative value counts from the end. */
export function checkIndex(value: unknown, length: number, name: string, axis: number): number {
  if (isInteger(value, -length, length - 1)) return value < 0 ? value + length : value + 0;
  throw createMismatchError("BOUNDS", `${name}[${axis}]`, `an index from ${-length} to ${length - 1}`, value);
}

/** Error messages name the value as `name + field`. */
export function checkIntegers(
  value: unknown,
  min: number,
  max: number,
  kind: ErrorKind,
  name: string,
  field = "",
): number[] {
  if (!Array.isArray(value)) throw createMismatchError("ARGUMENT", name + field, "an array of integers", value);
  const { length } = value;
  if (length === 2) {
    const first = value[0];
    const second = value[1];
    if (isInteger(first, min, max) && isInteger(second, min, max)) return [first + 0, second + 0];
  }
  if (!isInteger(length, 0, MAX_RANK)) checkInteger(length, 0, MAX_RANK, kind, `${name}${field}.length`);
  const integers: number[] = [];
  for (let axis = 0; axis < length; axis++) {
    const entry = value[axis];
    integers.push(
      isInteger(entry, min, max) ? entry + 0 : checkInteger(entry, min, max, kind, `${name}${field}[${axis}]`),
    );
  }
  return integers;
}

/** Validates a list of distinct axes. A negative axis counts from the end. */
export function checkAxes(value: unknown, rank: number, name: string): number[] {
  const input = checkIntegers(value, -MAX_RANK, MAX_RANK, "BOUNDS", name);
  const axes = input.map((axis, index) => checkIndex(axis, rank, name, index));
  if (axes.every((axis, index) => axes.indexOf(axis) === index)) return axes;
  throw createError("SHAPE", `${name}: expected each axis once, got ${formatShape(input)}`);
}

/** Validates `index`, and returns the entry's offset in elements. */
export function checkEntryOffset({ shape, strides, offset }: Layout, index: readonly unknown[]): number {
  if (index.length !== shape.length) {
    throw createError("SHAPE", `index: expected one for each axis of ${formatShape(shape)}, got ${index.length}`);
  }
  let position = offset;
  for (let axis = 0; axis < shape.length; axis++) {
    position += checkIndex(index[axis], shape[axis], "index", axis) * strides[axis];
  }
  return position;
}

export const checkShape = (value: unknown, name: string, field?: string): number[] =>
  checkIntegers(value, 0, MAX_DIMENSION, "SHAPE", name, field);

export function checkStrides(value: unknown, shape: readonly number[], name: string): number[] {
  const strides = checkIntegers(value, -MAX_INTEGER, MAX_INTEGER, "LAYOUT", name, ".strides");
  if (strides.length === shape.length) return strides;
  const expected = `one for each axis of ${formatShape(shape)}`;
  throw createError("LAYOUT", `${name}.strides: expected ${expected}, got ${formatShape(strides)}`);
}

export const checkOffset = (value: unknown, name: string): number =>
  isInteger(value, 0, MAX_INTEGER) ? value + 0 : checkInteger(value, 0, MAX_INTEGER, "LAYOUT", `${name}.offset`);

function createNotMatrixError(input: Record<string, unknown>, name: string): Error {
  if (isList(input)) {
    const conversion = Array.isArray(input) ? "matrix(array)" : "view(array, shape)";
    return createError("ARGUMENT", `${name}: expected a matrix, got ${formatValue(input)}; pass ${conversion}`);
  }
  if (input.side === undefined) return createMismatchError("ARGUMENT", name, "a matrix", input);
  const message = "expected a matrix, got a prepacked operand, which only a product accepts, on its own side";
  return createError("PREPACKED", `${name}: ${message}`);
}

/** Returns a validated copy of the matrix's descriptor, which shares its arrays. */
export function checkAnyMatrix<T extends AnyDType>(value: Matrix<T>, name: string): NewMatrix<T> {
  if (tracer !== undefined) return tracer.checkMatrix(value, name) as NewMatrix<T>;
  const input = checkObject(value, name, "a matrix");
  const { dtype, data, imag, conj } = input;
  if (data === undefined && (dtype === undefined || input.side !== undefined)) throw createNotMatrixError(input, name);
  const type = getElementType(dtype) ?? elementTypes[checkAnyDType(dtype, `${name}.dtype`)];
  const shape = checkShape(input.shape, name, ".shape");
  const strides = checkStrides(input.strides, shape, name);
  const offset = checkOffset(input.offset, name);
  if (typeof conj !== "boolean") throw createMismatchError("ARGUMENT", `${name}.conj`, "true or false", conj);
  const matrix = createMatrix(
    dtype as T,
    resolveAlias(data as ScalarArray, type),
    imag as ScalarArray,
    shape,
    strides,
    offset,
    conj,
  );
  checkStorage(matrix, name);
  return matrix;
}

/** Like `checkAnyMatrix`, but rejects the narrow types. */
export function checkMatrix<T extends DType>(value: Matrix<T>, name: string): NewMatrix<T> {
  const matrix = checkAnyMatrix(value, name);
  const { bytes, accumulatorType } = elementTypes[matrix.dtype];
  if (bytes < 4 || accumulatorType === "int32") checkDType(matrix.dtype, `${name}.dtype`);
  return matrix;
}

/** Without `dtype`, a complex number is accepted, and the caller must call `checkImaginaryPart` later. */
export function checkScalar(
  value: unknown,
  dtype: AnyDType | undefined,
  subject: string,
  kind: ErrorKind = "OPTION",
): Complex {
  if (typeof value === "number") return { re: value, im: 0 };
  const { re, im } = (value ?? NO_OPTIONS) as Partial<Complex>;
  if (typeof re !== "number" || typeof im !== "number")
    throw createMismatchError(kind, subject, "a number or { re, im }", value);
  if (dtype) checkImaginaryPart(im, dtype, subject);
  return { re, im };
}

/** Throws if `dtype` is real and `im` is nonzero. */
export function checkImaginaryPart(im: number, dtype: AnyDType, subject: string): void {
  if (im !== 0 && elementTypes[dtype].parts === 1)
    throw createMismatchError("DTYPE", `${subject}.im`, `0, since ${dtype} is real`, im);
}

/** Validates a thread limit, and clamps it to the pool's maximum. */
export function checkThreads(value: unknown, subject: string): number {
  if (value === Number.POSITIVE_INFINITY) return MAX_THREADS;
  const kind = typeof value === "number" ? "RANGE" : "OPTION";
  return Math.min(checkInteger(value, 1, MAX_INTEGER, kind, subject), MAX_THREADS);
}
