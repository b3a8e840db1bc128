/** The cached layout of an operand. A matrix with the same layout needs only its arrays and offset validated. */
import type { Binding } from "../backends/backend.ts";
import { mixHash } from "../execute/cache.ts";
import { type ArrayKind, EMPTY_ARRAY, elementTypes, isArrayOfLength } from "../matrix/arrays.ts";
import { createMatrix } from "../matrix/create.ts";
import { countElements, getExtent, getScalarsPerElement } from "../matrix/layout.ts";
import { allocateResult } from "../matrix/pool.ts";
import type { AnyDType, AnyMatrix, ArrayOf, Matrix } from "../matrix/types.ts";
import { checkAnyMatrix, isInteger } from "./check.ts";

function isSameList(value: readonly number[], expected: readonly number[]): boolean {
  for (let axis = 0; axis < expected.length; axis++) if (value[axis] !== expected[axis]) return false;
  return true;
}

const toHashInput = (value: unknown): number => (typeof value === "number" ? value : value ? 1 : 0);

/** Mixes the layout of an unchecked matrix into `hash`. The hash is only a hint, so it may omit fields. */
export function hashLayout(hash: number, matrix: AnyMatrix | undefined): number {
  const shape = matrix?.shape;
  const strides = matrix?.strides;
  if (!Array.isArray(shape) || !Array.isArray(strides)) return hash;
  let mixed = mixHash(
    mixHash(hash, toHashInput(matrix?.conj) + 2 * toHashInput(matrix?.imag)),
    toHashInput(matrix?.dtype?.length),
  );
  for (let axis = Math.min(shape.length, 32) - 1; axis >= 0; axis--)
    mixed = mixHash(mixHash(mixed, toHashInput(shape[axis])), toHashInput(strides[axis]));
  return mixed;
}

export class OperandLayout<T extends AnyDType = AnyDType> {
  readonly name: string;
  readonly dtype: T;
  readonly shape: readonly number[];
  readonly strides: readonly number[];
  readonly conj: boolean;
  readonly planar: boolean;
  private readonly kind: ArrayKind;
  private readonly bytes: number;
  /** The first two entries of `shape` and `strides`, duplicated because fields are faster to read. */
  private readonly rank: number;
  private readonly rows: number;
  private readonly cols: number;
  private readonly rowStride: number;
  private readonly columnStride: number;
  /** The minimum offset; the scalars per unit of offset; and the scalars that an array needs beyond the offset. */
  private readonly minOffset: number;
  private readonly unit: number;
  private readonly extentLength: number;

  /** Keeps no reference to the matrix's arrays, shape or strides. */
  constructor(matrix: Matrix<T>, name: string) {
    const { dtype, shape, strides } = matrix;
    this.name = name;
    this.dtype = dtype;
    this.shape = shape.slice();
    this.strides = strides.slice();
    this.conj = matrix.conj;
    this.planar = matrix.imag !== undefined;
    this.kind = elementTypes[dtype].kind;
    this.bytes = elementTypes[dtype].bytes;
    this.rank = shape.length;
    [this.rows, this.cols] = [shape[0] ?? 0, shape[1] ?? 0];
    [this.rowStride, this.columnStride] = [strides[0] ?? 0, strides[1] ?? 0];
    const isEmpty = countElements(shape) === 0;
    const [low, high] = getExtent({ shape, strides, offset: 0 });
    this.minOffset = isEmpty ? 0 : 0 - low;
    this.unit = isEmpty ? 0 : getScalarsPerElement(matrix);
    this.extentLength = isEmpty ? 0 : (high + 1) * this.unit;
  }

  /** Returns whether the unchecked `value` has this layout. Booleans are compared with literals, which V8 inlines. */
  matches(value: AnyMatrix | undefined): boolean {
    if (typeof value !== "object" || value === null) return false;
    const { dtype, imag, shape, strides, conj } = value;
    const { rank } = this;
    if (dtype !== this.dtype || (this.conj === true ? conj !== true : conj !== false)) return false;
    if (this.planar === true ? imag === undefined : imag !== undefined) return false;
    if (!Array.isArray(shape) || !Array.isArray(strides) || shape.length !== rank || strides.length !== rank)
      return false;
    if (rank > 2 || rank === 0) return isSameList(shape, this.shape) && isSameList(strides, this.strides);
    if (shape[0] !== this.rows || strides[0] !== this.rowStride) return false;
    return rank === 1 || (shape[1] === this.cols && strides[1] === this.columnStride);
  }

  /** Reads the arrays and offset of a matching value. `check` must follow, after all user code has run. */
  bind(value: Binding): Binding {
    return { data: value.data, imag: this.planar === true ? value.imag : undefined, offset: value.offset };
  }

  check(binding: Binding): void {
    const { data, imag, offset } = binding;
    if (!this.isInBounds(data, offset) || (this.planar === true && !this.isInBounds(imag, offset)))
      this.checkSlowPath(binding);
  }

  /** Returns whether `array` has the expected type and is long enough for this layout at `offset`. */
  isInBounds(array: unknown, offset: number): boolean {
    if (offset === 0 ? this.minOffset !== 0 : !isInteger(offset, this.minOffset, Number.MAX_SAFE_INTEGER)) return false;
    return isArrayOfLength(array, this.kind, offset * this.unit + this.extentLength);
  }

  /** Throws, unless the array is of the type's alias class, which it converts. */
  private checkSlowPath(binding: Binding): void {
    const { data, imag, offset } = binding;
    binding.data = checkAnyMatrix(
      { ...this.toUnallocated(), data, imag: this.planar ? (imag ?? null) : undefined, offset } as AnyMatrix,
      this.name,
    ).data;
  }

  /** Returns a matrix with this layout and empty arrays. */
  toUnallocated(): Matrix<T> {
    const { dtype, shape, strides, conj } = this;
    const data = EMPTY_ARRAY as ArrayOf<T>;
    return { dtype, data, imag: this.planar ? data : undefined, shape, strides, offset: 0, conj };
  }

  /** Returns a new matrix of zeros with this layout, which must be dense. */
  allocateZeros(): Matrix<T> {
    const { kind, extentLength, bytes } = this;
    const data = allocateResult(kind, extentLength, bytes);
    const imag = this.planar ? allocateResult(kind, extentLength, bytes) : undefined;
    // Array literals are faster to create than copies.
    const shape = this.rank === 2 ? [this.rows, this.cols] : this.shape.slice();
    const strides = this.rank === 2 ? [this.rowStride, this.columnStride] : this.strides.slice();
    return createMatrix(this.dtype, data, imag, shape, strides, 0, false);
  }
}
