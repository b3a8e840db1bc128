/** Matrix constructors: over a caller's arrays, or newly allocated. */

import { checkKeys, checkOffset, checkOrder, checkPlanar, checkShape, checkStrides } from "../dispatch/check.ts";
import {
  checkAnyDType,
  elementTypes,
  getArrayKind,
  getArrayLength,
  getElementType,
  resolveAlias,
  type ScalarArray,
} from "../matrix/arrays.ts";
import { allocateZeros, createMatrix } from "../matrix/create.ts";
import { createError, createMismatchError, formatShape, formatValue } from "../matrix/errors.ts";
import { checkExtraArguments } from "../matrix/extra-arguments.ts";
import { countElements, getStridesForOrder } from "../matrix/layout.ts";
import { checkStorage } from "../matrix/storage.ts";
import { tracer } from "../matrix/tracing.ts";
import type {
  AnyDType,
  AnyMatrix,
  ArrayOf,
  ComplexDType,
  DType,
  Matrix,
  NarrowDType,
  Planar,
} from "../matrix/types.ts";

export interface ViewOptions<T extends AnyDType = DType> {
  dtype?: T | undefined;
  /** Default "row-major". `strides` overrides it. */
  order?: "row-major" | "column-major" | undefined;
  strides?: readonly number[] | undefined;
  offset?: number | undefined;
}

export type Untyped = Omit<ViewOptions, "dtype"> & { dtype?: undefined };

const VIEW_OPTIONS = ["dtype", "order", "strides", "offset"];

/** The default types of each array class: as a single array, and as planes. A Uint16Array has no default. */
const defaultDTypes: Record<string, AnyDType[] | undefined> = {
  Float64Array: ["float64", "complex128"],
  Float32Array: ["float32", "complex64"],
  Float16Array: ["float16"],
  Uint16Array: [],
  Int8Array: ["int8"],
  Uint8Array: ["uint8"],
  Uint8ClampedArray: ["uint8"],
  Int32Array: ["int32"],
};

function createDataError(data: unknown): Error {
  const expected = `one of ${Object.keys(defaultDTypes).join(", ")}, or { re, im } with two of the first or second`;
  if (data?.constructor !== Object) return createMismatchError("DTYPE", "data", expected, data);
  const fields = Object.entries(data as object).slice(0, 4);
  const actual = fields.map(([key, value]) => `${formatValue(key).slice(1, -1)}: ${formatValue(value)}`).join(", ");
  return createError("DTYPE", `data: expected ${expected}, got { ${actual} }`);
}

/** Throws if `data` has exactly the length of interleaved complex entries, which a real view would misread. */
function checkNotInterleaved(data: ScalarArray, shape: number[], [realDType, complexDType]: AnyDType[]): void {
  const length = getArrayLength(data);
  if (complexDType === undefined || length === 0 || length !== 2 * countElements(shape)) return;
  const remedy = `pass dtype "${complexDType}" for interleaved entries, or "${realDType}" for the first half of data`;
  throw createError(
    "DTYPE",
    `view.dtype: data.length ${length} is twice the size of shape ${formatShape(shape)}; ${remedy}`,
  );
}

/** A matrix over an existing array, or over separate real and imaginary arrays. Nothing is copied. */
export function view(data: Float32Array, shape: readonly number[], options?: Untyped): Matrix<"float32">;
export function view(data: Float64Array, shape: readonly number[], options?: Untyped): Matrix<"float64">;
export function view(data: Planar<"complex64">, shape: readonly number[], options?: Untyped): Matrix<"complex64">;
export function view(data: Planar<"complex128">, shape: readonly number[], options?: Untyped): Matrix<"complex128">;
export function view<T extends DType>(
  data: NoInfer<ArrayOf<T> | Planar<T & ComplexDType>>,
  shape: readonly number[],
  options?: ViewOptions<T>,
): Matrix<T>;
export function view(data: Int8Array, shape: readonly number[], options?: Untyped): Matrix<"int8">;
export function view(
  data: Uint8Array | Uint8ClampedArray,
  shape: readonly number[],
  options?: ViewOptions<"uint8">,
): Matrix<"uint8">;
export function view(data: Int32Array, shape: readonly number[], options?: Untyped): Matrix<"int32">;
/** A Float16Array. The result's `data` is a Uint16Array over the same memory. */
export function view(
  data: { readonly [Symbol.toStringTag]: "Float16Array" },
  shape: readonly number[],
  options?: ViewOptions<"float16">,
): Matrix<"float16">;
export function view<T extends NarrowDType>(
  data: NoInfer<ArrayOf<T>>,
  shape: readonly number[],
  options: ViewOptions<T> & { dtype: T },
): Matrix<T>;
/** Never chosen. TypeScript reports only the last overload's error, and this one's names the mistake in a line. */
export function view<
  Data,
  T extends DType = { [K in DType]: Data extends ArrayOf<K> | Planar<K & ComplexDType> ? K : never }[DType],
>(
  data: [T] extends [never] ? "a typed array of a supported type, or { re, im }" : Data & (ArrayOf<DType> | Planar),
  shape: readonly number[],
  options?: ViewOptions<NoInfer<T>>,
): Matrix<T>;
export function view(data: unknown, uncheckedShape: readonly number[], options?: ViewOptions<AnyDType>): AnyMatrix {
  if (arguments.length > 3) checkExtraArguments("view", 3, arguments);
  const planar = getArrayKind(data) === undefined;
  const re = planar ? (data as Planar)?.re : (data as ScalarArray);
  const im = planar ? (data as Planar)?.im : undefined;
  const candidates = defaultDTypes[getArrayKind(re) as string];
  if (!candidates || (planar && (!candidates[1] || getArrayKind(im) !== getArrayKind(re)))) throw createDataError(data);
  const {
    dtype: explicitDType,
    order: requestedOrder,
    strides: requestedStrides,
    offset,
  } = checkKeys(options, VIEW_OPTIONS);
  const dtype = explicitDType === undefined ? candidates[planar ? 1 : 0] : explicitDType;
  const order = checkOrder(requestedOrder);
  if (dtype === undefined)
    throw createMismatchError("DTYPE", "view.dtype", "float16 or bfloat16, for a Uint16Array", dtype);
  const type = getElementType(dtype) ?? elementTypes[checkAnyDType(dtype, "view.dtype")];
  const shape = checkShape(uncheckedShape, "shape");
  if (explicitDType === undefined && requestedStrides === undefined && offset === undefined && !planar)
    checkNotInterleaved(re, shape, candidates);
  const strides =
    requestedStrides === undefined ? getStridesForOrder(order, shape) : checkStrides(requestedStrides, shape, "view");
  const result = createMatrix(
    dtype as AnyDType,
    resolveAlias(re, type),
    im,
    shape,
    strides,
    offset === undefined ? 0 : checkOffset(offset, "view"),
    false,
  );
  checkStorage(result, "view");
  tracer?.registerView(result);
  return result;
}

export interface StorageOptions {
  /** Whether the imaginary parts get an array of their own. The type must be complex. Default false. */
  planar?: boolean | undefined;
}

const STORAGE_OPTIONS = ["planar"];

/** Validates `dtype` and the storage `options`, and allocates zeros of the validated `shape`. */
export function createZeros(shape: number[], dtype: unknown, options: unknown): AnyMatrix {
  const checkedDType = checkAnyDType(dtype, "dtype");
  return allocateZeros(shape, checkedDType, checkPlanar(checkKeys(options, STORAGE_OPTIONS).planar, checkedDType));
}

/** A new row-major matrix of zeros: float64, unless `dtype` says. */
export function zeros(shape: readonly number[], dtype?: undefined): Matrix<"float64">;
export function zeros<T extends AnyDType>(shape: readonly number[], dtype: T, options?: StorageOptions): Matrix<T>;
export function zeros(shape: readonly number[], dtype: AnyDType = "float64", options?: StorageOptions): AnyMatrix {
  if (arguments.length > 3) checkExtraArguments("zeros", 3, arguments);
  return createZeros(checkShape(shape, "shape"), dtype, options);
}
