/** `gemmsmith/blas`: the four GEMM routines with the arguments of @stdlib/blas. */

import { MAX_DIMENSION } from "@gemmsmith/generator/generated/job";
import { type ComplexArray, unwrapComplexArray } from "./api/foreign/complex-array.ts";
import { checkInteger } from "./dispatch/check.ts";
import { getDefaultDispatcher } from "./dispatch/dispatcher.ts";
import { runGemm } from "./dispatch/products.ts";
import { createMatrix } from "./matrix/create.ts";
import { createMismatchError } from "./matrix/errors.ts";
import { checkExtraArguments } from "./matrix/extra-arguments.ts";
import { tracer } from "./matrix/tracing.ts";
import type { DType, Matrix, Scalar } from "./matrix/types.ts";

export type { ComplexArray };
export type Order = "row-major" | "column-major";
export type Transpose = "no-transpose" | "transpose" | "conjugate-transpose";

/** `C = alpha*op(A)*op(B) + beta*C`, where `op(A)` is M by K and `op(B)` is K by N. Returns `C`. */
export interface BlasGemm<Data, Factor> {
  <Result extends Data>(
    order: Order,
    transA: Transpose,
    transB: Transpose,
    M: number,
    N: number,
    K: number,
    alpha: Factor,
    A: Data,
    lda: number,
    B: Data,
    ldb: number,
    beta: Factor,
    C: Result,
    ldc: number,
  ): Result;
  /** The same with two strides and an offset for each matrix as it is stored, counted in elements. */
  ndarray<Result extends Data>(
    transA: Transpose,
    transB: Transpose,
    M: number,
    N: number,
    K: number,
    alpha: Factor,
    A: Data,
    strideA1: number,
    strideA2: number,
    offsetA: number,
    B: Data,
    strideB1: number,
    strideB2: number,
    offsetB: number,
    beta: Factor,
    C: Result,
    strideC1: number,
    strideC2: number,
    offsetC: number,
  ): Result;
}

function checkTranspose(value: unknown, subject: string): void {
  if (value === "no-transpose" || value === "transpose" || value === "conjugate-transpose") return;
  throw createMismatchError("ARGUMENT", subject, '"no-transpose", "transpose" or "conjugate-transpose"', value);
}

function checkProduct(transA: Transpose, transB: Transpose, M: number, N: number, K: number): void {
  checkTranspose(transA, "transA");
  checkTranspose(transB, "transB");
  checkInteger(M, 0, MAX_DIMENSION, "SHAPE", "M");
  checkInteger(N, 0, MAX_DIMENSION, "SHAPE", "N");
  checkInteger(K, 0, MAX_DIMENSION, "SHAPE", "K");
}

/** Returns the strides of `op(X)`, which is `rows` by `columns`, from the leading dimension of X. */
function getLeadingStrides(
  order: Order,
  trans: Transpose,
  rows: number,
  columns: number,
  ld: number,
  subject: string,
): number[] {
  const isRowMajor = (order === "row-major") === (trans === "no-transpose");
  checkInteger(ld, Math.max(1, isRowMajor ? columns : rows), Number.MAX_SAFE_INTEGER, "LAYOUT", subject);
  return isRowMajor ? [ld, 1] : [1, ld];
}

/** Returns the strides of `op(X)` from those of X. */
const getOpStrides = (trans: Transpose, first: number, second: number): number[] =>
  trans === "no-transpose" ? [first, second] : [second, first];

function multiply(alpha: Scalar, a: Matrix, b: Matrix, beta: Scalar, c: Matrix): void {
  tracer?.abandon("gemmsmith/blas");
  // `gemm` would replace an undefined scalar with its default.
  if (alpha === undefined) throw createMismatchError("ARGUMENT", "alpha", "a number or { re, im }", alpha);
  if (beta === undefined) throw createMismatchError("ARGUMENT", "beta", "a number or { re, im }", beta);
  runGemm(getDefaultDispatcher(), a, b, c, { alpha, beta });
}

function createBlasGemm<Data, Factor extends Scalar>(routineName: string, dtype: DType): BlasGemm<Data, Factor> {
  const createOperand = (
    name: string,
    trans: Transpose,
    array: Data,
    shape: number[],
    strides: number[],
    offset: number,
  ): Matrix => {
    const data = unwrapComplexArray(array, dtype, name) as Matrix["data"];
    return createMatrix(dtype, data, undefined, shape, strides, offset, trans === "conjugate-transpose");
  };

  const gemm: BlasGemm<Data, Factor> = function (order, transA, transB, M, N, K, alpha, A, lda, B, ldb, beta, C, ldc) {
    if (arguments.length > 14) checkExtraArguments(routineName, 14, arguments);
    if (order !== "row-major" && order !== "column-major") {
      throw createMismatchError("ARGUMENT", "order", '"row-major" or "column-major"', order);
    }
    checkProduct(transA, transB, M, N, K);
    const a = createOperand("A", transA, A, [M, K], getLeadingStrides(order, transA, M, K, lda, "lda"), 0);
    const b = createOperand("B", transB, B, [K, N], getLeadingStrides(order, transB, K, N, ldb, "ldb"), 0);
    const c = createOperand(
      "C",
      "no-transpose",
      C,
      [M, N],
      getLeadingStrides(order, "no-transpose", M, N, ldc, "ldc"),
      0,
    );
    multiply(alpha, a, b, beta, c);
    return C;
  };

  gemm.ndarray = function (
    transA,
    transB,
    M,
    N,
    K,
    alpha,
    A,
    a1,
    a2,
    offsetA,
    B,
    b1,
    b2,
    offsetB,
    beta,
    C,
    c1,
    c2,
    offsetC,
  ) {
    if (arguments.length > 19) checkExtraArguments(`${routineName}.ndarray`, 19, arguments);
    checkProduct(transA, transB, M, N, K);
    if (c1 === 0 || c2 === 0)
      throw createMismatchError("LAYOUT", c1 === 0 ? "strideC1" : "strideC2", "an integer other than 0", 0);
    const a = createOperand("A", transA, A, [M, K], getOpStrides(transA, a1, a2), offsetA);
    const b = createOperand("B", transB, B, [K, N], getOpStrides(transB, b1, b2), offsetB);
    multiply(alpha, a, b, beta, createOperand("C", "no-transpose", C, [M, N], [c1, c2], offsetC));
    return C;
  };
  return gemm;
}

export const sgemm: BlasGemm<Float32Array, number> = createBlasGemm("sgemm", "float32");
export const dgemm: BlasGemm<Float64Array, number> = createBlasGemm("dgemm", "float64");
/** Its arrays are interleaved, or stdlib's Complex64Array. */
export const cgemm: BlasGemm<Float32Array | ComplexArray, Scalar> = createBlasGemm("cgemm", "complex64");
/** Its arrays are interleaved, or stdlib's Complex128Array. */
export const zgemm: BlasGemm<Float64Array | ComplexArray, Scalar> = createBlasGemm("zgemm", "complex128");
