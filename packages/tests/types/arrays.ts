// Compiled, never run. The array functions' types follow their operands.
import {
  type AnyDType,
  abs,
  add,
  argmax,
  type Complex,
  concatenate,
  type DType,
  diagonal,
  divide,
  eye,
  fromFunction,
  imag,
  type Matrix,
  map,
  matmul,
  mean,
  multiply,
  norm,
  type ReduceOptions,
  set,
  subtract,
  sum,
  take,
  toRows,
  trace,
  zeros,
} from "gemmsmith";

type Same<X, Y> = [X, Y] extends [Y, X] ? true : false;
declare function dtypeOf<M extends Matrix<AnyDType>>(m: M): { is<D>(proof: Same<M["dtype"], D>): void };

const s = zeros([2, 2], "float32");
const d = zeros([2, 2]);
const c = zeros([2, 2], "complex64");
const z = eye(2, "complex128");
const i = { re: 0, im: 1 };

dtypeOf(eye(2)).is<"float64">(true);
dtypeOf(add(s, s, { out: s })).is<"float32">(true);
dtypeOf(subtract(1, s)).is<"float32">(true);
dtypeOf(multiply(s, i, { out: c })).is<"complex64">(true);
dtypeOf(multiply(i, d)).is<"complex128">(true);
dtypeOf(divide(d, z, { out: z })).is<"complex128">(true);
dtypeOf(divide(c, s)).is<"complex64">(true);
dtypeOf(subtract(c, mean(c))).is<"complex64">(true);
dtypeOf(add(1, 2)).is<"float64">(true);
dtypeOf(add(zeros([2, 2]), eye(2))).is<"float64">(true);
dtypeOf(abs(c, { out: s })).is<"float32">(true);
dtypeOf(imag(z)).is<"float64">(true);
dtypeOf(map(s, Math.exp)).is<"float32">(true);
dtypeOf(map(z, ({ re }) => re, { dtype: "float32" })).is<"float32">(true);
dtypeOf(map(d, (x) => ({ re: x, im: 1 }), { out: z })).is<"complex128">(true);
dtypeOf(sum(c, { axis: 0 })).is<"complex64">(true);
dtypeOf(mean(s, { keepDims: true })).is<"float32">(true);
dtypeOf(norm(z, { ord: Infinity, axis: [0, 1] })).is<"float64">(true);
dtypeOf(argmax(s, { axis: 1 })).is<"int32">(true);
dtypeOf(take(c, argmax(c, { axis: 0 }), 1)).is<"complex64">(true);
dtypeOf(concatenate([d, d], 1, { out: d })).is<"float64">(true);
dtypeOf(concatenate([d, z])).is<"complex128">(true);
dtypeOf(fromFunction([2, 2], (row, column) => row - column)).is<"float64">(true);
dtypeOf(fromFunction([2], () => i, "complex64")).is<"complex64">(true);
dtypeOf(diagonal(s)).is<"float32">(true);
[sum(s), trace(d), norm(z, { ord: "fro" }), argmax(c), sum(d, {})] satisfies number[];
[sum(c), trace(z)] satisfies Complex[];
toRows(s) satisfies Float32Array[];
set(z, i, 0, 0);

export function centred<T extends DType>(x: Matrix<T>): Matrix<T> {
  return divide(subtract(subtract(x, mean(x, { axis: 0 })), mean(x)), norm(x));
}
export const residual = (a: Matrix, x: Matrix, b: Matrix): Matrix => subtract(b, matmul(a, x));
export const either = (options: ReduceOptions<"float64">): number | Matrix<"float64"> => sum(d, options);

// @ts-expect-error: two precisions
add(s, d);
// @ts-expect-error: two precisions
add(d, c);
// @ts-expect-error: a complex result in a real out
multiply(d, i, { out: d });
// @ts-expect-error: the same, of matrices
multiply(d, z, { out: d });
// @ts-expect-error: a narrow type
sum(zeros([2], "int8"));
// @ts-expect-error: a sum along an axis is a matrix
sum(d, { axis: 0 }) satisfies number;
// @ts-expect-error: an unknown option
sum(d, { keepdims: true });
// @ts-expect-error: a complex entry in a real matrix
set(d, { re: 0, im: 1 }, 0, 0);
// @ts-expect-error: a complex result needs a complex dtype
map(d, (x) => ({ re: x, im: 1 }));
// @ts-expect-error: rows of a complex matrix
toRows(z);
