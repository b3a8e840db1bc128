import type { BiasOf, ComplexDType, DType, Matrix, Scalar } from "../matrix/types.ts";

/** The type of a product of operands of the types `T`: the complex one, if there is one. */
export type Promoted<T extends DType> = DType extends T ? T : [T & ComplexDType] extends [never] ? T : T & ComplexDType;

/** `Valid`, unless `T` is a union of types of both precisions. `DType` itself is left to the check at run time. */
export type IfOnePrecision<T extends DType, Valid> = DType extends T
  ? Valid
  : [T] extends ["float32" | "complex64"]
    ? Valid
    : [T] extends ["float64" | "complex128"]
      ? Valid
      : { error: "the operands must have one precision" };

export interface EinsumOptions<T extends DType = DType> {
  /** Where the result goes. It may be an operand, or overlap one. */
  out?: Matrix<T> | undefined;
  /** Multiplies the contraction. Default 1. */
  alpha?: Scalar | undefined;
  /** Multiplies the old `out`. Default 0, which never reads it. */
  beta?: Scalar | undefined;
  /** The most threads to use. */
  threads?: number | undefined;
}

export interface GramOptions<T extends DType = DType> extends EinsumOptions<T> {
  alpha?: number | undefined;
  /** Multiplies the old `out`, of which only the lower triangle matters. */
  beta?: number | undefined;
  /** Added last. It broadcasts to the result, and may be real. Only its lower triangle matters. */
  bias?: Matrix<BiasOf<T>> | undefined;
}

/** How many axes to sum, the last of `a` with the first of `b`; or which axes of each, in pairs. */
export type TensordotAxes = number | readonly [a: number | readonly number[], b: number | readonly number[]];
