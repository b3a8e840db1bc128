/** Conversion between matrices and nested arrays. */

import {
  checkAnyMatrix,
  checkEntryOffset,
  checkInteger,
  checkKeys,
  checkScalar,
  checkShape,
  isList,
  MAX_RANK,
} from "../dispatch/check.ts";
import { checkAnyDType, elementTypes, getArrayKind, getArrayLength, type ScalarArray } from "../matrix/arrays.ts";
import { encoders } from "../matrix/coding.ts";
import { allocateZeros } from "../matrix/create.ts";
import { readEntry, readNestedEntries } from "../matrix/entries.ts";
import { createError, createMismatchError, formatShape } from "../matrix/errors.ts";
import { checkExtraArguments } from "../matrix/extra-arguments.ts";
import type { AnyDType, AnyMatrix, Complex, ElementOf, Matrix, Nested, Scalar } from "../matrix/types.ts";

/** Nested arrays, whose innermost level may be typed arrays. */
export type NestedInput<Element> = Element | ArrayLike<NestedInput<Element>>;

/** Copies the leading numbers of `list`, and returns how many there were. */
function copyNumbers(list: ArrayLike<unknown>, length: number, data: ScalarArray, offset: number): number {
  const kind = getArrayKind(list);
  if (kind !== undefined) {
    if (kind.startsWith("Big") || getArrayLength(list as ScalarArray) !== length) return 0;
    data.set(list as ScalarArray, offset);
    return length;
  }
  for (let i = 0; i < length; i++) {
    const entry = list[i];
    if (typeof entry !== "number") return i;
    data[offset + i] = entry;
  }
  return length;
}

/** A new row-major matrix from nested arrays: float64, or complex128 if any entry is `{ re, im }`. */
export function matrix<T extends AnyDType>(nested: NestedInput<Scalar>, options: { dtype: T }): Matrix<T>;
export function matrix(nested: NestedInput<number>, options?: { dtype?: undefined }): Matrix<"float64">;
export function matrix(nested: NestedInput<Scalar>, options?: { dtype?: undefined }): Matrix<"complex128">;
export function matrix(nested: NestedInput<Scalar>, options?: { dtype?: AnyDType | undefined }): AnyMatrix {
  if (arguments.length > 2) checkExtraArguments("matrix", 2, arguments);
  const { dtype: requested } = checkKeys(options, ["dtype"]);
  const lengths: number[] = [];
  for (let level: unknown = nested; isList(level) && lengths.length <= MAX_RANK; level = level[0])
    lengths.push(level.length);
  const shape = checkShape(lengths, "matrix.shape");

  const path = shape.map(() => 0);
  const formatPath = (depth: number): string =>
    `matrix${path
      .slice(0, depth)
      .map((index) => `[${index}]`)
      .join("")}`;
  const createShapeError = (level: unknown, depth: number): Error => {
    const expected = depth < shape.length ? `${shape[depth]} entries` : "a number or { re, im }";
    const actual = isList(level) ? level.length : level;
    return createMismatchError(
      "SHAPE",
      formatPath(depth),
      `${expected}, as in a shape of ${formatShape(shape)}`,
      actual,
    );
  };

  /** Returns undefined if `isGuess` is true and an entry is not a number. */
  const readAs = (dtype: AnyDType, isGuess: boolean): AnyMatrix | undefined => {
    const result = allocateZeros(shape, dtype);
    const [{ data }, { parts, accumulatorType }, encode] = [result, elementTypes[dtype], encoders[dtype]];
    const encodeValue = (value: number): number => {
      const real = encode ? encode(value) : value;
      if (accumulatorType !== "int32" || real === value) return real;
      throw createMismatchError("RANGE", formatPath(shape.length), `an integer that ${dtype} holds`, value);
    };
    let offset = 0;
    const storeEntry = (entry: unknown): boolean => {
      if (typeof entry === "number") data[offset] = encodeValue(entry);
      else {
        if (isList(entry)) throw createShapeError(entry, shape.length);
        if (isGuess) return false;
        // The path is formatted only for an invalid entry.
        let { re, im } = (entry ?? {}) as Complex;
        if (typeof re !== "number" || typeof im !== "number" || (parts === 1 && im !== 0))
          ({ re, im } = checkScalar(entry, dtype, formatPath(shape.length), "ARGUMENT"));
        data[offset] = encodeValue(re);
        if (parts === 2) data[offset + 1] = im;
      }
      offset += parts;
      return true;
    };
    const readList = (level: unknown, depth: number): boolean => {
      const [length, isRow] = [shape[depth], depth === shape.length - 1];
      if (!isList(level) || level.length !== length) throw createShapeError(level, depth);
      const copied = isRow && parts === 1 && !encode ? copyNumbers(level, length, data, offset) : 0;
      offset += copied;
      for (let i = copied; i < length; i++) {
        path[depth] = i;
        if (!(isRow ? storeEntry(level[i]) : readList(level[i], depth + 1))) return false;
      }
      return true;
    };
    return (shape.length > 0 ? readList(nested, 0) : storeEntry(nested)) ? result : undefined;
  };

  if (requested !== undefined) return readAs(checkAnyDType(requested, "options.dtype"), false) as AnyMatrix;
  return readAs("float64", true) ?? (readAs("complex128", false) as AnyMatrix);
}

/** One entry: a number, or `{ re, im }` for a complex type. A negative index counts from the end, as in `slice`. */
export function get<T extends AnyDType>(m: Matrix<T>, ...index: number[]): ElementOf<T> {
  const checked = checkAnyMatrix(m, "m");
  return readEntry(checked, checkEntryOffset(checked, index)) as ElementOf<T>;
}

/** Arrays nested `Rank` deep. */
export type NestedOfRank<Element, Rank extends number, Levels extends 0[] = []> = number extends Rank
  ? Nested<Element>
  : Levels["length"] extends Rank
    ? Element
    : NestedOfRank<Element[], Rank, [...Levels, 0]>;

/** The entries as nested arrays, having checked that the rank is this one. */
export function toArray<T extends AnyDType, Rank extends number>(
  m: Matrix<T>,
  options: { rank: Rank },
): NestedOfRank<ElementOf<T>, Rank>;
export function toArray<T extends AnyDType>(
  m: Matrix<T>,
  options: { rank?: number | undefined } | undefined,
): Nested<ElementOf<T>>;
/** The entries as nested arrays: numbers, or `{ re, im }` for a complex type. Rank 0 gives the entry itself. */
export function toArray<T extends AnyDType>(m: Matrix<T>): Nested<ElementOf<T>>;
export function toArray(m: AnyMatrix, options?: { rank?: number }): Nested<number | Complex> {
  if (arguments.length > 2) checkExtraArguments("toArray", 2, arguments);
  // `matrices.map(toArray)` passes an index here.
  const { rank } = checkKeys(typeof options === "object" ? options : undefined, ["rank"]);
  const checked = checkAnyMatrix(m, "m");
  const { shape } = checked;
  if (rank !== undefined && checkInteger(rank, 0, MAX_RANK, "RANGE", "options.rank") !== shape.length) {
    throw createError("SHAPE", `m.shape: expected rank ${rank}, got ${formatShape(shape)}`);
  }
  return readNestedEntries(checked);
}
