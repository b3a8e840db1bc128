/** A signature: a tree of patterns that matches a call's arguments, and binds their arrays. */
import { checkAnyMatrix } from "@gemmsmith/runtime/dispatch/check";
import { hashLayout, OperandLayout } from "@gemmsmith/runtime/dispatch/operand-layout";
import { mixHash } from "@gemmsmith/runtime/execute/cache";
import { elementTypes, getArrayKind, type ScalarArray } from "@gemmsmith/runtime/matrix/arrays";
import { createError } from "@gemmsmith/runtime/matrix/errors";
import { getExtent, getScalarsPerElement } from "@gemmsmith/runtime/matrix/layout";
import type { AnyMatrix } from "@gemmsmith/runtime/matrix/types";
import { Frame } from "./frame.ts";
import { isContainer, isMatrix, type TracedMatrix } from "./matrix.ts";

/** The most matrices, containers and other values in the arguments, or in the result, and their deepest nesting. */
export const MAX_VALUES = 4096;
export const MAX_DEPTH = 32;

export function checkTreeSize(subject: string, valueCount: number, depth: number): void {
  if (valueCount > MAX_VALUES)
    throw createError("TRACE", `${subject}: expected at most ${MAX_VALUES} values; pass a batch as one matrix`);
  if (depth > MAX_DEPTH) throw createError("TRACE", `${subject}: expected at most ${MAX_DEPTH} levels of nesting`);
}

const MATRIX = 0;
const ARRAY = 1;
const OBJECT = 2;
/** A primitive or a function, compared by value. */
const CONSTANT = 3;
/** A matrix that occurs earlier in the arguments. */
const ALIAS = 4;
/** An object whose contents a signature cannot compare, such as a typed array. It matches any of its class. */
const OPAQUE = 5;

/** One class serves every kind, so that the matcher's property reads are monomorphic. */
class Pattern {
  readonly kind: number;
  /** Its index in `Frame.values`; for an alias, that of the first occurrence. */
  readonly index: number;
  /** The constant, or an object's prototype. */
  expected: unknown = undefined;
  keys: string[] = [];
  children: Pattern[] = [];
  layout: OperandLayout | undefined = undefined;
  /** The value indices of earlier patterns that the same object could match. */
  distinctFrom: number[] = [];
  /** The index of a matrix's first storage, its smallest valid offset, and its scalars per element. */
  storageIndex = 0;
  minOffset = 0;
  unit = 0;
  /** The class of its arrays, and the scalars that each needs from the storage's start. */
  arrayKind = "";
  storageLength = 0;

  constructor(kind: number, index: number) {
    this.kind = kind;
    this.index = index;
  }
}

/** `length` is faster than the intrinsic getter, and safe here: only JavaScript's own accesses depend on it. */
const holdsStorage = (pattern: Pattern, array: unknown, base: number): boolean =>
  getArrayKind(array) === pattern.arrayKind && (array as ScalarArray).length >= base + pattern.storageLength;

function matchMatrix(pattern: Pattern, matrix: AnyMatrix, frame: Frame): boolean {
  const layout = pattern.layout as OperandLayout;
  if (!layout.matches(matrix)) return false;
  const { data, offset } = matrix;
  if (!Number.isSafeInteger(offset) || offset < pattern.minOffset) return false;
  const base = (offset - pattern.minOffset) * pattern.unit;
  if (!holdsStorage(pattern, data, base)) return false;
  const { arrays, bases, values } = frame;
  const { storageIndex, distinctFrom } = pattern;
  for (let position = 0; position < distinctFrom.length; position++)
    if (values[distinctFrom[position]] === matrix) return false;
  values[pattern.index] = matrix;
  arrays[storageIndex] = data;
  bases[storageIndex] = base;
  if (layout.planar === false) return true;
  const { imag } = matrix;
  arrays[storageIndex + 1] = imag as ScalarArray;
  bases[storageIndex + 1] = base;
  return holdsStorage(pattern, imag, base);
}

function matchElements({ children }: Pattern, list: unknown[], frame: Frame): boolean {
  if (list.length !== children.length) return false;
  for (let index = 0; index < children.length; index++) {
    const child = children[index];
    const isMatch =
      child.kind === MATRIX
        ? matchMatrix(child, list[index] as AnyMatrix, frame)
        : matchValue(child, list[index], frame);
    if (!isMatch) return false;
  }
  return true;
}

function matchFields({ keys, children }: Pattern, object: Record<string, unknown>, frame: Frame): boolean {
  let count = 0;
  for (const key in object) {
    if (count === keys.length || key !== keys[count] || !matchValue(children[count], object[key], frame)) return false;
    count++;
  }
  return count === keys.length;
}

function matchValue(pattern: Pattern, value: unknown, frame: Frame): boolean {
  const { kind } = pattern;
  if (kind === MATRIX) return matchMatrix(pattern, value as AnyMatrix, frame);
  if (kind === CONSTANT) return Object.is(value, pattern.expected);
  if (kind === ALIAS) return value === frame.values[pattern.index];
  if (typeof value !== "object" || value === null) return false;
  frame.values[pattern.index] = value;
  if (kind === ARRAY) return Array.isArray(value) && matchElements(pattern, value, frame);
  if (Object.getPrototypeOf(value) !== pattern.expected) return false;
  return kind === OPAQUE || matchFields(pattern, value as Record<string, unknown>, frame);
}

const numberView = /* @__PURE__ */ new Float64Array(1);
const numberWords = /* @__PURE__ */ new Int32Array(numberView.buffer);
/** A hash is only a hint, so it covers the first levels and entries alone. */
const MAX_HASHED_DEPTH = 3;
const MAX_HASHED_ENTRIES = 16;

/** Returns a hash that is equal for any arguments with the same signature. */
export function hashValue(hash: number, value: unknown, depth = 0): number {
  if (typeof value === "number") {
    numberView[0] = value || 0;
    return mixHash(mixHash(hash, numberWords[0]), numberWords[1]);
  }
  if (typeof value !== "object" || value === null || depth > MAX_HASHED_DEPTH) return hash;
  if ((value as AnyMatrix).strides !== undefined) return hashLayout(hash, value as AnyMatrix);
  if (!isContainer(value)) return hash;
  const entries = Array.isArray(value) ? value : Object.values(value);
  let mixed = mixHash(hash, entries.length);
  for (let index = Math.min(entries.length, MAX_HASHED_ENTRIES) - 1; index >= 0; index--)
    mixed = hashValue(mixed, entries[index], depth + 1);
  return mixed;
}

export class Signature {
  readonly frame = new Frame();
  /** Whether an argument holds an object that is neither a matrix, an array nor a plain object. */
  hasOpaqueValue = false;
  private readonly root: Pattern;
  private readonly receiver: unknown;
  private readonly matrices: Pattern[] = [];
  private patternCount = 0;

  /** Throws if a matrix in `args` is invalid. */
  constructor(receiver: unknown, args: unknown[]) {
    this.receiver = receiver;
    this.root = this.createPattern(args, 0, new Map());
    this.releaseValues();
  }

  private createPattern(value: unknown, depth: number, matrixIndices: Map<unknown, number>): Pattern {
    checkTreeSize("arguments", this.patternCount++, depth);
    if (typeof value !== "object" || value === null)
      return Object.assign(new Pattern(CONSTANT, 0), { expected: value });
    if (matrixIndices.has(value)) return new Pattern(ALIAS, matrixIndices.get(value) as number);
    const index = this.frame.values.push(undefined) - 1;
    if (isMatrix(value)) {
      matrixIndices.set(value, index);
      return this.createMatrixPattern(checkAnyMatrix(value, "argument"), index);
    }
    const pattern = new Pattern(Array.isArray(value) ? ARRAY : isContainer(value) ? OBJECT : OPAQUE, index);
    pattern.expected = Object.getPrototypeOf(value);
    if (!isContainer(value)) this.hasOpaqueValue = true;
    else {
      pattern.keys = Array.isArray(value) ? Array.from(value.keys(), String) : Object.keys(value);
      pattern.children = pattern.keys.map((key) => this.createPattern(value[key], depth + 1, matrixIndices));
    }
    return pattern;
  }

  private createMatrixPattern(matrix: AnyMatrix, index: number): Pattern {
    const pattern = new Pattern(MATRIX, index);
    const isEmpty = matrix.shape.includes(0);
    const previous = this.matrices.at(-1);
    pattern.layout = new OperandLayout(matrix, "argument");
    pattern.storageIndex = previous ? previous.storageIndex + (previous.layout?.planar ? 2 : 1) : 0;
    pattern.minOffset = isEmpty ? 0 : matrix.offset - getExtent(matrix)[0];
    pattern.unit = isEmpty ? 0 : getScalarsPerElement(matrix);
    pattern.arrayKind = elementTypes[matrix.dtype].kind;
    pattern.storageLength = (getExtent(matrix)[1] - matrix.offset + pattern.minOffset + 1) * pattern.unit;
    pattern.distinctFrom = this.matrices.filter(({ layout }) => layout?.matches(matrix)).map((other) => other.index);
    this.matrices.push(pattern);
    return pattern;
  }

  /** Returns whether the call has this signature and valid matrices. If so, the frame holds its arguments. */
  match(receiver: unknown, args: unknown[]): boolean {
    return receiver === this.receiver && matchElements(this.root, args, this.frame);
  }

  /** Drops the references to the caller's objects. */
  releaseValues(): void {
    const { values } = this.frame;
    for (let index = 0; index < values.length; index++) values[index] = undefined;
  }

  /**
   * Returns a copy of the matched arguments, by value index, in which `createArgument` replaces each matrix. Index 0 is
   * the argument list. `createArgument` must number the storages consecutively from 0.
   */
  createTracedValues(createArgument: (layout: OperandLayout, offset: number) => TracedMatrix): unknown[] {
    const traced: unknown[] = [];
    const visit = (pattern: Pattern): unknown => {
      const { kind, index, keys } = pattern;
      if (kind === CONSTANT) return pattern.expected;
      if (kind === ALIAS) return traced[index];
      if (kind === MATRIX) traced[index] = createArgument(pattern.layout as OperandLayout, pattern.minOffset);
      else {
        const children = pattern.children.map(visit);
        const original = this.frame.values[index] as Record<string, unknown>;
        // An engine or a prepacked operand is frozen, and is recognised by its identity.
        const isKept =
          index > 0 &&
          Object.isFrozen(original) &&
          keys.every((key, position) => Object.is(original[key], children[position]));
        const entries = keys.map((key, position) => [key, children[position]]);
        traced[index] = isKept ? original : kind === ARRAY ? children : Object.fromEntries(entries);
      }
      return traced[index];
    };
    visit(this.root);
    return traced;
  }
}
