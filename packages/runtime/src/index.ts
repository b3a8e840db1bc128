/** The public API of `gemmsmith`. Every name here is covered by the compatibility promise. */

import type { Engine } from "./api/engine.ts";
import { createPlan } from "./api/plan.ts";
import { runGemmAsync, runMatmulAsync } from "./async/product.ts";
import { getDefaultDispatcher } from "./dispatch/dispatcher.ts";
import { runGemm, runMatmul } from "./dispatch/products.ts";
import { runEinsum, runGram, runTensordot } from "./einsum/einsum.ts";
import { checkExtraArguments } from "./matrix/extra-arguments.ts";

export { type Arena, createArena } from "./api/arena.ts";
export { argsort } from "./api/arrays/argsort.ts";
export { abs, add, divide, map, multiply, subtract } from "./api/arrays/arithmetic.ts";
export { concatenate, diag, fromFunction, take, toRows } from "./api/arrays/assembly.ts";
export { full, linspace, ones } from "./api/arrays/creation.ts";
export { format } from "./api/arrays/format.ts";
export { angle, exp, log, sqrt } from "./api/arrays/math.ts";
export { kron, outer } from "./api/arrays/outer-products.ts";
export { diagonal, imag, real, set } from "./api/arrays/parts.ts";
export { createRandom, type Random } from "./api/arrays/random.ts";
export { argmax, argmin, max, mean, min, norm, sum, trace } from "./api/arrays/reductions.ts";
export { block, stack } from "./api/arrays/stacking.ts";
export { tril, triu } from "./api/arrays/triangles.ts";
export type {
  Arithmetic,
  ArrayOptions,
  AxisOptions,
  CreationOptions,
  FormatOptions,
  GenerationOptions,
  IndexReduction,
  Norm,
  NormOptions,
  OuterProduct,
  ReduceOptions,
  Reduction,
  ToMatrix,
  ToValue,
  TrilOptions,
} from "./api/arrays/types.ts";
export { type CopyOptions, copy } from "./api/copy.ts";
export type { EinsumOptions, GramOptions, IfOnePrecision, Promoted, TensordotAxes } from "./api/einsum-types.ts";
export { createEngine, type Engine, type EngineOptions, type Operand } from "./api/engine.ts";
export { from } from "./api/foreign/from.ts";
export { type StorageOptions, type Untyped, type ViewOptions, view, zeros } from "./api/matrices.ts";
export { get, matrix, type NestedInput, type NestedOfRank, toArray } from "./api/nested.ts";
export type { Plan, PlanData } from "./api/plan.ts";
export { type Prepacked, prepack } from "./api/prepack.ts";
export { eye, permute, reshape } from "./api/shapes.ts";
export { startThreads, stopThreads } from "./api/threads.ts";
export { adjoint, type Bound, conj, type SliceRange, slice, transpose } from "./api/views.ts";
export type { AsyncOptions } from "./async/product.ts";
export type { OutputOf, PartnerOf, ProductOf, RequantizeOptions } from "./dispatch/dtype-combinations.ts";
export type { Side } from "./dispatch/prepacked-operands.ts";
export { type BackendInfo, type BackendName, backends } from "./execute/registry.ts";
export type { RealOf } from "./matrix/arrays.ts";
export type { GemmsmithError } from "./matrix/errors.ts";
export { pooled } from "./matrix/pool.ts";
export type {
  Activation,
  AnyDType,
  ArrayOf,
  BiasOf,
  ByteDType,
  Complex,
  ComplexDType,
  DType,
  ElementOf,
  GemmOptions,
  HalfDType,
  Matrix,
  Method,
  NarrowDType,
  Nested,
  Planar,
  Requantize,
  Route,
  Scalar,
  ScalarOf,
  Zero,
} from "./matrix/types.ts";

/** `c = alpha*a*b + beta*c + bias`. Returns `c`. */
export const gemm = function (a: unknown, b: unknown, c: unknown, options?: unknown) {
  if (arguments.length > 4) checkExtraArguments("gemm", 4, arguments);
  return runGemm(getDefaultDispatcher(), a, b, c, options);
} as Engine["gemm"];
/** `alpha*a*b + bias` in `out`, or as a new row-major matrix, which is planar if both inputs are. */
export const matmul = function (a: unknown, b: unknown, options?: unknown) {
  if (arguments.length > 3) checkExtraArguments("matmul", 3, arguments);
  return runMatmul(getDefaultDispatcher(), a, b, options);
} as Engine["matmul"];
/** `gemm` off the calling thread. It copies the inputs before it returns, and writes `c` just before it resolves. */
export const gemmAsync = async function (a: unknown, b: unknown, c: unknown, options?: unknown) {
  if (arguments.length > 4) checkExtraArguments("gemmAsync", 4, arguments);
  return runGemmAsync(getDefaultDispatcher(), a, b, c, options);
} as Engine["gemmAsync"];
/** `matmul` off the calling thread. It copies the inputs before it returns. */
export const matmulAsync = async function (a: unknown, b: unknown, options?: unknown) {
  if (arguments.length > 3) checkExtraArguments("matmulAsync", 3, arguments);
  return runMatmulAsync(getDefaultDispatcher(), a, b, options);
} as Engine["matmulAsync"];
/** Validates and decides a `gemm` once, to run it many times. */
export const plan = function (a: unknown, b: unknown, c: unknown, options?: unknown) {
  if (arguments.length > 4) checkExtraArguments("plan", 4, arguments);
  return createPlan(getDefaultDispatcher(), a, b, c, options);
} as Engine["plan"];
/** A sum of products over labelled axes, as in NumPy: `einsum("ij,jk->ik", a, b)`. Options may follow the operands. */
export const einsum = ((spec: unknown, ...args: unknown[]) =>
  runEinsum(getDefaultDispatcher(), spec, args)) as Engine["einsum"];
/** Sums over pairs of axes, two by default. The result has the other axes of `a`, and then those of `b`. */
export const tensordot = function (a: unknown, b: unknown, axes?: unknown, options?: unknown) {
  if (arguments.length > 4) checkExtraArguments("tensordot", 4, arguments);
  return runTensordot(getDefaultDispatcher(), a, b, axes, options);
} as Engine["tensordot"];
/** `alpha*adjoint(a)*a + beta*out + bias`, exactly Hermitian, for about half the work of the product. */
export const gram = function (a: unknown, options?: unknown) {
  if (arguments.length > 2) checkExtraArguments("gram", 2, arguments);
  return runGram(getDefaultDispatcher(), a, options);
} as Engine["gram"];
