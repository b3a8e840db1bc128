/** The matrices of a trace: layouts over arrays that are bound anew on each call. */
import type { ArrayKind, ScalarArray } from "@gemmsmith/runtime/matrix/arrays";
import { MatrixConversions } from "@gemmsmith/runtime/matrix/conversions";
import { createError } from "@gemmsmith/runtime/matrix/errors";
import type { Layout } from "@gemmsmith/runtime/matrix/layout";
import type { AnyDType, AnyMatrix } from "@gemmsmith/runtime/matrix/types";

/** One typed array of a trace. A planar matrix has two. */
export interface Storage {
  /** Its index in the trace's list, and in a `Frame`. */
  index: number;
  kind: ArrayKind;
  /** In scalars. */
  length: number;
  /** The caller can observe, and alias, an argument or a captured array. A temporary is allocated on each call. */
  origin: "argument" | "captured" | "constant" | "temporary";
  /** The array of a captured or constant storage. */
  array: ScalarArray | undefined;
}

export const isExternal = ({ origin }: Storage): boolean => origin === "argument" || origin === "captured";

/** An enumerable key, so that a copy made with spread syntax is still recognised. */
export const PLANES = Symbol("planes");

export function rejectRead(subject: string): never {
  const remedy =
    "keep the value in a matrix (slice(m, ...index) for an entry; keepDims: true for a reduction), " +
    "or return the matrix and read it outside the compiled function";
  throw createError("TRACE", `${subject} needs values, which a traced matrix does not have; ${remedy}`);
}

export const rejectDataRead = (): never => rejectRead("reading m.data, as get, toArray and format do,");

/** The `imag` of a planar matrix. The library tests that field to find the storage format, so it cannot be a getter. */
export const UNREADABLE_ARRAY = /* @__PURE__ */ new Proxy(
  {},
  { get: () => rejectRead("reading m.imag") },
) as ScalarArray;

export class TracedMatrix extends MatrixConversions {
  dtype: AnyDType;
  declare imag?: ScalarArray;
  shape: number[];
  strides: number[];
  /** In elements, from the start of the storage. */
  offset: number;
  conj: boolean;
  [PLANES]: Storage[];

  constructor(dtype: AnyDType, planes: Storage[], { shape, strides, offset }: Layout, conj: boolean) {
    super();
    this.dtype = dtype;
    if (planes.length > 1) this.imag = UNREADABLE_ARRAY;
    this.shape = [...shape];
    this.strides = [...strides];
    this.offset = offset;
    this.conj = conj;
    this[PLANES] = planes;
  }

  get data(): ScalarArray {
    return rejectDataRead();
  }
}

/** Returns undefined unless `value` is a traced matrix, or a copy of one's fields. */
export const findPlanes = (value: unknown): Storage[] | undefined => (value as TracedMatrix | undefined)?.[PLANES];

/** Returns whether `value` has a matrix's fields. It does not validate them. */
export const isMatrix = (value: unknown): value is AnyMatrix =>
  typeof value === "object" && value !== null && "strides" in value && ("data" in value || PLANES in value);

/** Returns whether `value` is an array, or an object with no class, from any realm. */
export function isContainer(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return Array.isArray(value) || (prototype !== null && Object.getPrototypeOf(prototype) === null);
}
