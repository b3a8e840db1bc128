import type { PartnerOf } from "../../dispatch/dtype-combinations.ts";
import type { RealOf } from "../../matrix/arrays.ts";
import type { AnyDType, Complex, ComplexDType, DType, ElementOf, Matrix, Scalar } from "../../matrix/types.ts";
import type { Promoted } from "../einsum-types.ts";
import type { StorageOptions } from "../matrices.ts";

export interface ArrayOptions<T extends AnyDType = DType> {
  /** Where the result goes: a matrix of its shape and type, in any layout. It may be an operand, or overlap one. */
  out?: Matrix<T> | undefined;
}

export interface AxisOptions<T extends AnyDType = DType> extends ArrayOptions<T> {
  /** A negative axis counts from the end. */
  axis?: number | undefined;
}

export interface TrilOptions<T extends DType = DType> extends ArrayOptions<T> {
  /** The last diagonal to keep, in columns to the right of the main one. Default 0. */
  offset?: number | undefined;
}

export interface CreationOptions<T extends DType = DType> extends ArrayOptions<T>, StorageOptions {}

export interface GenerationOptions<T extends DType = DType> extends ArrayOptions<T> {
  /** Default: `out`'s, or else double precision. */
  dtype?: T | undefined;
}

/** The type of `kron` and `outer`. */
export interface OuterProduct {
  <T extends DType>(a: Matrix<T>, b: NoInfer<Matrix<T>>, options?: ArrayOptions<NoInfer<T>>): Matrix<T>;
  <A extends DType, B extends PartnerOf<A> & DType>(
    a: Matrix<A>,
    b: Matrix<B>,
    options?: ArrayOptions<NoInfer<Promoted<A | B>>>,
  ): Matrix<Promoted<A | B>>;
}

/** The type of `add`, `subtract`, `multiply` and `divide`. A scalar takes the matrix's precision. */
export interface Arithmetic {
  <T extends DType>(
    a: Matrix<T>,
    b: NoInfer<Matrix<T> | ElementOf<T>> | number,
    options?: ArrayOptions<NoInfer<T>>,
  ): Matrix<T>;
  <T extends DType>(a: NoInfer<ElementOf<T>> | number, b: Matrix<T>, options?: ArrayOptions<NoInfer<T>>): Matrix<T>;
  <T extends DType>(
    a: Matrix<T>,
    b: Complex,
    options?: ArrayOptions<PartnerOf<NoInfer<T>> & ComplexDType>,
  ): Matrix<PartnerOf<T> & ComplexDType>;
  <T extends DType>(
    a: Complex,
    b: Matrix<T>,
    options?: ArrayOptions<PartnerOf<NoInfer<T>> & ComplexDType>,
  ): Matrix<PartnerOf<T> & ComplexDType>;
  (a: number, b: number, options?: ArrayOptions<"float64">): Matrix<"float64">;
  (a: Complex, b: Scalar, options?: ArrayOptions<"complex128">): Matrix<"complex128">;
  (a: Scalar, b: Complex, options?: ArrayOptions<"complex128">): Matrix<"complex128">;
  <A extends DType, B extends PartnerOf<A> & DType>(
    a: Matrix<A>,
    b: Matrix<B>,
    options?: ArrayOptions<NoInfer<Promoted<A | B>>>,
  ): Matrix<Promoted<A | B>>;
}

export interface ReduceOptions<T extends AnyDType = DType> extends ArrayOptions<T> {
  /** The axis to reduce, or several. A negative one counts from the end. Default: all. */
  axis?: number | readonly number[] | undefined;
  /** Leaves the reduced axes in the result, with length 1, so that it broadcasts against the operand. */
  keepDims?: boolean | undefined;
}

/** Options with which a reduction gives a plain value. */
export interface ToValue {
  axis?: undefined;
  keepDims?: false | undefined;
  out?: undefined;
}

/** Options with which it gives a matrix. */
export type ToMatrix<T extends AnyDType = DType> = ReduceOptions<T> &
  ({ axis: number | readonly number[] } | { keepDims: true } | { out: Matrix<T> });

/** The type of `sum`, `mean`, `max` and `min`. */
export interface Reduction {
  <T extends DType>(a: Matrix<T>, options?: ToValue): ElementOf<T>;
  <T extends DType>(a: Matrix<T>, options: ToMatrix<NoInfer<T>>): Matrix<T>;
  <T extends DType>(a: Matrix<T>, options?: ReduceOptions<NoInfer<T>>): ElementOf<T> | Matrix<T>;
}

/** The type of `argmax` and `argmin`. */
export interface IndexReduction {
  (a: Matrix, options?: ToValue): number;
  (a: Matrix, options: ToMatrix<"int32">): Matrix<"int32">;
  (a: Matrix, options?: ReduceOptions<"int32">): number | Matrix<"int32">;
}

export interface NormOptions {
  /** For vectors 1, 2 or Infinity; for matrices 1, Infinity or "fro". */
  ord?: number | "fro" | undefined;
}

/** The type of `norm`. */
export interface Norm {
  (a: Matrix, options?: NormOptions & ToValue): number;
  <T extends DType>(a: Matrix<T>, options: NormOptions & ToMatrix<RealOf<NoInfer<T>>>): Matrix<RealOf<T>>;
  <T extends DType>(
    a: Matrix<T>,
    options?: NormOptions & ReduceOptions<RealOf<NoInfer<T>>>,
  ): number | Matrix<RealOf<T>>;
}

export interface FormatOptions {
  /** The most digits after the point. Default 4. */
  precision?: number | undefined;
  /** The most rows to show, and the most matrices along each axis of a batch. Default 20. */
  maxRows?: number | undefined;
  /** The most columns to show, or entries of a vector. Default 10. */
  maxColumns?: number | undefined;
  /** Prints a number that rounds to zero as 0, and never uses an exponent for small numbers. Default false. */
  suppressSmall?: boolean | undefined;
}
