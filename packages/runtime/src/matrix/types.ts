/** NumPy's names: a complex64 is two float32. */
export type DType = "float32" | "float64" | "complex64" | "complex128";
export type ComplexDType = "complex64" | "complex128";

/** Stored as their bits, in a Uint16Array. They are multiplied and summed as float32. */
export type HalfDType = "float16" | "bfloat16";
/** They are summed exactly, as int32. */
export type ByteDType = "int8" | "uint8";
export type NarrowDType = HalfDType | ByteDType | "int32";
export type AnyDType = DType | NarrowDType;

export interface Complex {
  re: number;
  im: number;
}
export type Scalar = number | Complex;

/** An enum, because one accepts any `number` but no literal other than its own. It exists only as a type. */
export declare enum Zero {
  zero = 0,
}
/**
 * A scalar for matrices of this type: for a real one, a literal `im` must be 0. The choice is made in a tuple and then
 * indexed, so that a generic `T` accepts whatever any of its members does.
 */
export type ScalarOf<T extends AnyDType> = number | { re: number; im: (T extends ComplexDType ? [number] : [Zero])[0] };

/** The typed array that holds a type's scalars. */
export type ArrayOf<T extends AnyDType> = T extends "float32" | "complex64"
  ? Float32Array
  : T extends "float64" | "complex128"
    ? Float64Array
    : T extends HalfDType
      ? Uint16Array
      : T extends "int8"
        ? Int8Array
        : T extends "uint8"
          ? Uint8Array
          : Int32Array;
export type ElementOf<T extends AnyDType> = T extends ComplexDType ? Complex : number;
export type Nested<Element> = Element | Nested<Element>[];

/** Complex numbers in two arrays. */
export interface Planar<T extends DType = ComplexDType> {
  re: ArrayOf<T>;
  im: ArrayOf<T>;
}

/**
 * Any object with these fields, so a matrix survives `postMessage`. Those that the library returns also convert to text,
 * JSON and, at rank 0, a number. Rank 1 is a vector; rank 3 and up is a batch of matrices.
 */
export interface Matrix<T extends AnyDType = DType> {
  dtype: T;
  /** For a complex type: re, im, re, im, ...; or the real parts alone, with `imag`. */
  data: ArrayOf<T>;
  /** Planar complex: the imaginary parts, at the same strides and offset. */
  imag?: ArrayOf<T>;
  shape: readonly number[];
  /** In elements. Negative and zero are allowed. */
  strides: readonly number[];
  /** In elements, of the first entry. */
  offset: number;
  conj: boolean;
}

export type AnyMatrix = Matrix<AnyDType>;

export type Method = "standard" | "1m" | "3m" | "strassen" | "fastest" | "modular";
export type Route = "scale" | "direct" | "skinny" | "blocked";

/** A ReLU makes negative results 0, and a leaky one multiplies them by a slope. NaN stays NaN. */
export type Activation = "relu" | { leakyRelu: number };

/** Stores `clamp(zeroPoint + roundHalfEven((sum + bias) * scale))`, multiplied in float64. */
export interface Requantize<T extends ByteDType = ByteDType> {
  /** One for all of C, or a matrix that broadcasts to C as a bias does: one for each row, or each column. */
  scale: number | Matrix<"float32">;
  /** Default 0. */
  zeroPoint?: number | undefined;
  /** Default: C's, or for `matmul`, A's. */
  dtype?: T | undefined;
}

/** The types of a bias for a product of type `T`: `T` itself, or the real type of a complex `T`. */
export type BiasOf<T extends AnyDType> =
  T | { [K in AnyDType]: K extends "complex64" ? "float32" : K extends "complex128" ? "float64" : never }[T];

export interface GemmOptions<T extends AnyDType = DType> {
  /** Multiplies the product. Default 1. */
  alpha?: ScalarOf<T> | undefined;
  /** Multiplies the old C. Default 0, which never reads it. */
  beta?: ScalarOf<T> | undefined;
  /** Added to the product. Its shape broadcasts to C's. It may be real in a complex product. */
  bias?: Matrix<BiasOf<T>> | undefined;
  /** Applied after the bias, to real floating-point results. */
  activation?: Activation | undefined;
  /** The most threads to use. */
  threads?: number | undefined;
  /** Default "standard", the only method that the numerical contract covers. */
  method?: Method | undefined;
}
