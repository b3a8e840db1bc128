/** Creates matrix objects from validated fields. */

import { EMPTY_ARRAY, elementTypes, type ScalarArray } from "./arrays.ts";
import { MatrixConversions } from "./conversions.ts";
import { countElements, getDenseStrides } from "./layout.ts";
import { allocateResult } from "./pool.ts";
import { tracer } from "./tracing.ts";
import type { AnyDType, DType, Matrix } from "./types.ts";

/** A matrix whose `shape` and `strides` are not shared yet, and may be modified. */
export interface NewMatrix<T extends AnyDType = DType> extends Matrix<T> {
  shape: number[];
  strides: number[];
}

/** A real or interleaved matrix. Each storage has its own class, so that V8 keeps all its fields in the object. */
class SingleArrayMatrix extends MatrixConversions {
  declare dtype: AnyDType;
  declare data: ScalarArray;
  declare shape: number[];
  declare strides: number[];
  declare offset: number;
  declare conj: boolean;

  constructor(dtype: AnyDType, data: ScalarArray, shape: number[], strides: number[], offset: number, conj: boolean) {
    super();
    this.dtype = dtype;
    this.data = data;
    this.shape = shape;
    this.strides = strides;
    this.offset = offset;
    this.conj = conj;
  }
}

class PlanarMatrix extends MatrixConversions {
  declare dtype: AnyDType;
  declare data: ScalarArray;
  declare imag: ScalarArray;
  declare shape: number[];
  declare strides: number[];
  declare offset: number;
  declare conj: boolean;

  constructor(
    dtype: AnyDType,
    data: ScalarArray,
    imag: ScalarArray,
    shape: number[],
    strides: number[],
    offset: number,
    conj: boolean,
  ) {
    super();
    this.dtype = dtype;
    this.data = data;
    this.imag = imag;
    this.shape = shape;
    this.strides = strides;
    this.offset = offset;
    this.conj = conj;
  }
}

/** Creates every matrix that the library returns, so that property reads see only two hidden classes. */
export function createMatrix<T extends AnyDType>(
  dtype: T,
  data: ScalarArray,
  imag: ScalarArray | undefined,
  shape: number[],
  strides: number[],
  offset: number,
  conj: boolean,
): NewMatrix<T> {
  const matrix: NewMatrix<AnyDType> =
    imag === undefined
      ? new SingleArrayMatrix(dtype, data, shape, strides, offset, conj)
      : new PlanarMatrix(dtype, data, imag, shape, strides, offset, conj);
  return matrix as NewMatrix<T>;
}

/** Returns a row-major matrix of zeros, in arrays from `allocate`. */
export function allocateZeros<T extends AnyDType>(
  shape: number[],
  dtype: T,
  planar = false,
  allocate = allocateResult,
): NewMatrix<T> {
  const { kind, parts, bytes } = elementTypes[dtype];
  const size = countElements(shape);
  const data = allocate(kind, planar ? size : size * parts, bytes);
  const matrix = createMatrix(
    dtype,
    data,
    planar ? allocate(kind, size, bytes) : undefined,
    shape,
    getDenseStrides(shape),
    0,
    false,
  );
  tracer?.registerAllocation(matrix);
  return matrix;
}

/** Returns the layout of a new row-major matrix, with empty arrays. */
export const createUnallocated = <T extends AnyDType>(shape: number[], dtype: T, planar: boolean): NewMatrix<T> =>
  allocateZeros(shape, dtype, planar, () => EMPTY_ARRAY);
