import {
  angle,
  argsort,
  block,
  concatenate,
  createRandom,
  type DType,
  einsum,
  eye,
  full,
  gram,
  kron,
  linspace,
  type Matrix,
  map,
  matmul,
  ones,
  stack,
  take,
  tril,
} from "gemmsmith";
import { lstsq, solve } from "gemmsmith/linalg";

const [s, d, z] = [ones([2, 2], "float32"), ones([2, 2]), eye(2, "complex128", { planar: true })];

kron(d, z) satisfies Matrix<"complex128">;
stack([d, z], { axis: 1 }) satisfies Matrix<"complex128">;
block([
  [d, d],
  [d, z],
]) satisfies Matrix<"complex128">;
concatenate([s, s], { axis: 1, out: s }) satisfies Matrix<"float32">;
take(tril(s), argsort(angle(z)), { axis: 0 }) satisfies Matrix<"float32">;
full([2], { re: 0, im: 1 }) satisfies Matrix<"complex128">;
linspace(0, 1, 3, { dtype: "float32" }) satisfies Matrix<"float32">;
createRandom(1).normal([2], { dtype: "complex64" }) satisfies Matrix<"complex64">;
createRandom(1).uniform([2]) satisfies Matrix<"float64">;
map(d, (x, i, j) => x + i + j) satisfies Matrix<"float64">;
solve(z, d) satisfies Matrix<"complex128">;
lstsq(z, d).x satisfies Matrix<"complex128">;
matmul(z, z, { bias: d }) satisfies Matrix<"complex128">;
gram(z, { bias: d }) satisfies Matrix<"complex128">;
einsum("ij,jk", d, z) satisfies Matrix<"complex128">;
einsum("ij,jk", d, z as Matrix) satisfies Matrix;

export function useGenericType<T extends DType>(a: Matrix<T>, rest: Matrix<T>[]): Matrix<T>[] {
  einsum("ij,jk", ...rest);
  einsum("ij,jk", a, a, { alpha: 2 });
  return [solve(a, a), gram(a, { bias: a }), kron(a, a), matmul(a, a, { bias: a })];
}

// @ts-expect-error: operands of two precisions
einsum("ij,jk", d, s);
// @ts-expect-error: operands of two precisions, with options
einsum("ij,jk", z, s, { alpha: 2 });
// @ts-expect-error: operands of two precisions
kron(d, s);
// @ts-expect-error: a right-hand side of the other precision
solve(z, s);
// @ts-expect-error: a bias of the other precision
matmul(z, z, { bias: s });
// @ts-expect-error: a complex bias in a real product
matmul(d, d, { bias: z });
// @ts-expect-error: a complex value for a real type
full([2], { re: 0, im: 1 }, "float64");
