/** Element types, and the typed arrays that hold them. */
import { createError, createMismatchError } from "./errors.ts";
import type { AnyDType, ArrayOf, DType } from "./types.ts";

export type FloatArray = Float32Array | Float64Array;
/** A typed array of the scalars of any element type. */
export type ScalarArray = ArrayOf<AnyDType>;

const classes = { Float32Array, Float64Array, Uint16Array, Int8Array, Uint8Array, Int32Array };
export type ArrayKind = keyof typeof classes;

export interface ElementType {
  kind: ArrayKind;
  /** Another array class with the same bit layout, which callers may pass. */
  alias?: string;
  /** Bytes per scalar. */
  bytes: number;
  /** Scalars per element. */
  parts: 1 | 2;
  /** The type in which its products are accumulated. */
  accumulatorType: DType | "int32";
}

export const elementTypes: Record<AnyDType, ElementType> = {
  float32: { kind: "Float32Array", bytes: 4, parts: 1, accumulatorType: "float32" },
  float64: { kind: "Float64Array", bytes: 8, parts: 1, accumulatorType: "float64" },
  complex64: { kind: "Float32Array", bytes: 4, parts: 2, accumulatorType: "complex64" },
  complex128: { kind: "Float64Array", bytes: 8, parts: 2, accumulatorType: "complex128" },
  float16: { kind: "Uint16Array", alias: "Float16Array", bytes: 2, parts: 1, accumulatorType: "float32" },
  bfloat16: { kind: "Uint16Array", bytes: 2, parts: 1, accumulatorType: "float32" },
  int8: { kind: "Int8Array", bytes: 1, parts: 1, accumulatorType: "int32" },
  uint8: { kind: "Uint8Array", alias: "Uint8ClampedArray", bytes: 1, parts: 1, accumulatorType: "int32" },
  int32: { kind: "Int32Array", bytes: 4, parts: 1, accumulatorType: "int32" },
};

const byName = new Map<unknown, ElementType>(Object.entries(elementTypes));
export const wideTypes: readonly DType[] = ["float32", "float64", "complex64", "complex128"];

/** The type of a real part. */
export type RealOf<T extends DType> = T extends "float32" | "complex64" ? "float32" : "float64";

export const getRealDType = (dtype: DType): DType => (elementTypes[dtype].bytes === 4 ? "float32" : "float64");

/** Returns undefined unless `value` is the name of a type. */
export const getElementType = (value: unknown): ElementType | undefined => byName.get(value);

/** Validates that `value` is one of the four types that every function accepts. */
export function checkDType(value: unknown, subject: string): DType {
  if (wideTypes.includes(value as DType)) return value as DType;
  throw createMismatchError("DTYPE", subject, `one of ${wideTypes.join(", ")}`, value);
}

export function checkAnyDType(value: unknown, subject: string): AnyDType {
  if (byName.has(value)) return value as AnyDType;
  throw createMismatchError("DTYPE", subject, `one of ${Object.keys(elementTypes).join(", ")}`, value);
}

function getIntrinsicGetter<Result>(key: PropertyKey): (this: unknown) => Result {
  return Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Float64Array.prototype), key)?.get as () => Result;
}

// The built-in getters work on arrays from any realm, and cannot be spoofed by a property or prototype.
const getTag = getIntrinsicGetter<string | undefined>(Symbol.toStringTag);
const getLength = getIntrinsicGetter<number>("length");
const getBuffer = getIntrinsicGetter<ArrayBufferLike>("buffer");
const getByteOffset = getIntrinsicGetter<number>("byteOffset");

/** Returns a typed array's class name, or undefined for any other value. */
export const getArrayKind = (value: unknown): string | undefined => getTag.call(value);
export const getArrayLength = (array: ScalarArray): number => getLength.call(array);
export const getArrayBuffer = (array: ScalarArray): ArrayBufferLike => getBuffer.call(array);
export const getArrayByteOffset = (array: ScalarArray): number => getByteOffset.call(array);

const getConstructor = (kind: string | undefined): Float64ArrayConstructor =>
  classes[kind as ArrayKind] as Float64ArrayConstructor;

export const getScalarBytes = (array: ScalarArray): number => getConstructor(getArrayKind(array)).BYTES_PER_ELEMENT;

export const createArrayView = (
  kind: ArrayKind,
  buffer: ArrayBufferLike,
  byteOffset: number,
  length?: number,
): ScalarArray => new (getConstructor(kind))(buffer, byteOffset, length);

/** Returns a view of the type's primary array class if `value` is of its alias class, otherwise `value`. */
export function resolveAlias(value: ScalarArray, { kind, alias }: ElementType): ScalarArray {
  if (!alias || getArrayKind(value) !== alias) return value;
  return getArrayLength(value) > 0
    ? createArrayView(kind, getArrayBuffer(value), getArrayByteOffset(value), getArrayLength(value))
    : allocateArray(kind, 0);
}

/** `subarray`, without running a subclass's constructor. */
export function createSubarray<Kind extends ScalarArray>(
  array: Kind,
  start: number,
  length = getArrayLength(array) - start,
): Kind {
  const Class = getConstructor(getArrayKind(array));
  return new Class(getArrayBuffer(array), getArrayByteOffset(array) + start * Class.BYTES_PER_ELEMENT, length) as Kind;
}

export function allocateArray(kind: ArrayKind, length: number): ScalarArray {
  try {
    return new (getConstructor(kind))(length);
  } catch (cause) {
    throw createError("OUT_OF_MEMORY", `could not allocate a ${kind} of length ${length}`, { cause });
  }
}

export const isArrayOfLength = (value: unknown, kind: ArrayKind, length: number): boolean =>
  getArrayKind(value) === kind && getArrayLength(value as ScalarArray) >= length;

/** Throws unless `value` is an array of class `kind` with at least `length` scalars. */
export function checkArray(value: unknown, kind: ArrayKind, length: number, subject: string): ScalarArray {
  if (getArrayKind(value) !== kind)
    throw createMismatchError("DTYPE", subject, `${kind[0] === "I" ? "an" : "a"} ${kind}`, value);
  const actualLength = getArrayLength(value as ScalarArray);
  if (actualLength >= length) return value as ScalarArray;
  const hint = actualLength === 0 ? " (is its buffer detached?)" : "";
  throw createError("BOUNDS", `${subject}: expected a length of at least ${length}, got ${actualLength}${hint}`);
}

/**
 * A placeholder for an array that is not read, and for the start of a linear memory, whose views are invalidated by
 * growth.
 */
export const EMPTY_ARRAY = /* @__PURE__ */ new Float64Array(0);
