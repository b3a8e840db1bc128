// Compiled, never run. A plain object with the documented fields is a matrix.
import { gemm, type Matrix, matmul, toArray, trace, transpose } from "gemmsmith";
import { luSolve } from "gemmsmith/linalg";

const literal: Matrix<"float64"> = {
  dtype: "float64",
  data: Float64Array.of(1),
  shape: [1, 1],
  strides: [1, 1],
  offset: 0,
  conj: false,
};
const spread = { ...matmul(literal, literal), offset: 0 };

gemm(literal, spread, structuredClone(spread)) satisfies Matrix<"float64">;
luSolve({ lu: literal, pivots: Int32Array.of(0) }, spread) satisfies Matrix<"float64">;
toArray(spread);

[literal].map(transpose) satisfies Matrix[];
[literal].map(trace) satisfies number[];
trace(literal, { offset: 1 }) satisfies number;
// @ts-expect-error: transpose takes no axes.
transpose(literal, [1, 0]);
