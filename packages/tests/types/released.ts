// Compiled, never run. Version 0.1.0 accepted all of this, so stricter declarations must still.
import {
  type ArrayOf,
  type Complex,
  type ComplexDType,
  type DType,
  type GemmOptions,
  gemm,
  type Matrix,
  matmul,
  plan,
  type Scalar,
  toArray,
  view,
} from "gemmsmith";

declare const real: Matrix<"float64">;
declare const unknown: Matrix;
declare const either: Float32Array | Float64Array;
declare const dtype: DType;
declare const scalar: Scalar;
declare const complex: Complex;
declare const realOptions: GemmOptions<"float64">;
declare const untypedOptions: Omit<GemmOptions, "bias">;

// An imaginary part that may be zero suits a real matrix.
matmul(real, real, { alpha: { re: 2, im: 0 } });
gemm(real, real, real, { alpha: scalar, beta: complex });
matmul(real, real, untypedOptions);
matmul(unknown, unknown, { alpha: { re: 0, im: 1 } });
matmul(unknown, real, realOptions);
realOptions.alpha satisfies Scalar | undefined;

view(either, [1], { dtype }) satisfies Matrix;
view(either, [1]) satisfies Matrix;
view<"complex128">(new Float64Array(2), [1], { dtype: "complex128" }) satisfies Matrix<"complex128">;
matmul<"float64">(real, real) satisfies Matrix<"float64">;
plan(real, real, real).run(real.data, real.data, real.data);
unknown.data satisfies Float32Array | Float64Array;
[real].map(toArray);

export const forwarded = (...args: Parameters<typeof view>): Matrix => view(...args);
export const wrapped = <T extends DType>(data: ArrayOf<T>, dtype: T): Matrix<T> => view(data, [1], { dtype });
export const squared = <T extends DType>(a: Matrix<T>, options: GemmOptions<T>): Matrix<T> =>
  matmul(a, a, { ...options, alpha: scalar, beta: { re: 0, im: 1 } });
export const turned = <T extends ComplexDType>(a: Matrix<T>): Matrix<T> => matmul(a, a, { alpha: { re: 0, im: 1 } });
