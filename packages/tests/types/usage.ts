// Compiled, never run. Each @ts-expect-error is a mistake that the declarations must catch.
import {
  adjoint,
  conj,
  createEngine,
  from,
  gemm,
  type Matrix,
  matmul,
  matrix,
  plan,
  prepack,
  slice,
  transpose,
  view,
  zeros,
} from "gemmsmith";
import { cgemm, dgemm, zgemm } from "gemmsmith/blas";

type Same<X, Y> = [X, Y] extends [Y, X] ? true : false;
declare function dtypeOf<M extends Matrix>(m: M): { is<D>(proof: Same<M["dtype"], D>): void };

const singles = new Float32Array(8);
const doubles = new Float64Array(8);
const s = view(singles, [2, 2]);
const d = matrix([[1, 2]]);
const c = view({ re: singles, im: singles }, [2, 2]);
const z = matrix([[{ re: 0, im: 1 }, 2]]);

dtypeOf(s).is<"float32">(true);
dtypeOf(d).is<"float64">(true);
dtypeOf(c).is<"complex64">(true);
dtypeOf(z).is<"complex128">(true);
dtypeOf(view(doubles, [2, 2], { dtype: "complex128" })).is<"complex128">(true);
dtypeOf(matrix([[1]], { dtype: "complex64" })).is<"complex64">(true);
dtypeOf(zeros([2, 2], "float32")).is<"float32">(true);
dtypeOf(from({}, { dtype: "float32" })).is<"float32">(true);
dtypeOf(slice(transpose(conj(adjoint(c))), [0, 1], 0)).is<"complex64">(true);
dtypeOf(matmul(z, z, { alpha: { re: 0, im: 1 }, bias: z, method: "3m" })).is<"complex128">(true);
dtypeOf(gemm(prepack(s, "a"), prepack(s, "b"), s)).is<"float32">(true);
dtypeOf(createEngine({ backend: "js" }).matmul(c, c)).is<"complex64">(true);
// @ts-expect-error: dtypeOf can fail
dtypeOf(s).is<"float64">(true);

// @ts-expect-error: two precisions
matmul(s, d);
// @ts-expect-error: real times complex into a real C
gemm(d, z, d);
// @ts-expect-error: C of another type
gemm(z, z, c);
// @ts-expect-error: a bias of another type
gemm(z, z, z, { bias: s });
// @ts-expect-error: in a plan
plan(s, z, z);
// @ts-expect-error: in an engine
createEngine().gemm(s, z, z);
// @ts-expect-error: a prepacked operand of another precision
matmul(prepack(s, "a"), z);
// @ts-expect-error: packed for the other side
matmul(prepack(d, "b"), d);
// @ts-expect-error: a plan's arrays of the other precision
plan(d, d, d).run(singles, doubles, doubles);
// @ts-expect-error: a dtype that the array cannot hold
view(singles, [2, 2], { dtype: "complex128" });
// @ts-expect-error: a complex beta for real matrices
gemm(s, s, s, { beta: { re: 1, im: -1 } });
// @ts-expect-error: a complex alpha for a real plan
plan(d, d, d).run(d, d, d, { alpha: { re: 0, im: 1 } });
// @ts-expect-error: an unknown option
matmul(d, d, { alpah: 2 });
// @ts-expect-error: an unknown method
matmul(d, d, { method: "winograd" });
// @ts-expect-error: an unknown backend
createEngine({ backend: "abacus" });

const N = "no-transpose";
const i = { re: 0, im: 1 };
zgemm("row-major", N, N, 1, 1, 1, i, doubles, 1, doubles, 1, 0, doubles, 1) satisfies Float64Array;
// @ts-expect-error: a complex scalar in a real routine
dgemm("row-major", N, N, 1, 1, 1, i, doubles, 1, doubles, 1, 0, doubles, 1);
// @ts-expect-error: an array of the other precision
cgemm("row-major", N, N, 1, 1, 1, i, doubles, 1, singles, 1, 0, singles, 1);
