/**
 * Detects and reads each library's arrays. Each is identified by members unique to it, because `data`, `shape` and
 * `strides` alone do not reveal whether strides are in elements or bytes, or where the offset is stored.
 */
import { unwrapComplexArray } from "./complex-array.ts";

export type Foreign = Record<string, unknown>;

/** Unvalidated memory to share. Strides and the offset are in elements. */
export type ForeignView = Record<"dtype" | "data" | "shape" | "strides" | "offset", unknown>;

/** Values to copy. Nested arrays cannot represent the lengths after an empty axis, so the shape is included. */
export type ForeignValues = Record<"nested" | "shape", unknown>;

/** The names that stdlib and scijs give to a Node Buffer and a Uint8ClampedArray. */
const UINT8_ALIASES: unknown[] = ["binary", "uint8c", "buffer", "uint8_clamped"];

const normalizeDType = (dtype: unknown): unknown => (UINT8_ALIASES.includes(dtype) ? "uint8" : dtype);

const hasMethods = <Name extends string>(x: Foreign, ...names: Name[]): x is Foreign & Record<Name, () => unknown> =>
  names.every((name) => typeof x[name] === "function");

function readStdlib(x: Foreign): ForeignView | undefined {
  if (!hasMethods(x, "iget") || typeof x.ndims !== "number" || typeof x.order !== "string") return undefined;
  // A dtype is a string, or an object that prints as one. An array with no axes still reports one stride.
  const dtype = normalizeDType(String(x.dtype));
  const strides = x.ndims === 0 ? [] : x.strides;
  return { dtype, data: unwrapComplexArray(x.data, dtype, "x.data"), shape: x.shape, strides, offset: x.offset };
}

function readNumpyTs(x: Foreign): ForeignView | undefined {
  const storage = x.storage as Foreign | undefined;
  if (!hasMethods(x, "tolist") || typeof storage?.isCContiguous !== "boolean") return undefined;
  return { dtype: x.dtype, data: x.data, shape: x.shape, strides: x.strides, offset: storage.offset };
}

function readScijs(x: Foreign): ForeignView | undefined {
  if (!hasMethods(x, "lo", "hi", "pick")) return undefined;
  return { dtype: normalizeDType(x.dtype), data: x.data, shape: x.shape, strides: x.stride, offset: x.offset };
}

function readMathjs(x: Foreign): ForeignValues | undefined {
  if (x.isMatrix !== true || !hasMethods(x, "toArray", "size")) return undefined;
  // A dense matrix's `valueOf` is its own nested arrays, which `toArray` would clone.
  return { nested: x.valueOf(), shape: x.size() };
}

function readMlMatrix(x: Foreign): ForeignValues | undefined {
  if (x.klass !== "Matrix" || !hasMethods(x, "to2DArray")) return undefined;
  // The dense class, the only one that can remove a row, keeps an array for each. Views and subclasses have their own `get`.
  const isDense = Array.isArray(x.data) && Object.hasOwn(Object.getPrototypeOf(x) ?? x, "removeRow");
  return { nested: isDense ? x.data : x.to2DArray(), shape: [x.rows, x.columns] };
}

export const readForeignArray = (x: Foreign): ForeignView | ForeignValues | undefined =>
  readStdlib(x) ?? readNumpyTs(x) ?? readScijs(x) ?? readMathjs(x) ?? readMlMatrix(x);
