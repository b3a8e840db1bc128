/** `gemmAsync` and `matmulAsync`: copy the inputs immediately, compute in FIFO order, and write C last. */

import { OUT } from "../dispatch/check.ts";
import type { Dispatcher } from "../dispatch/dispatcher.ts";
import { checkOptions, GEMM_OPTIONS, MATMUL_OPTIONS } from "../dispatch/options.ts";
import { type ResultName, resolveProduct } from "../dispatch/products.ts";
import { createMismatchError } from "../matrix/errors.ts";
import { tracer } from "../matrix/tracing.ts";
import type { AnyDType, AnyMatrix, DType, GemmOptions } from "../matrix/types.ts";
import { C, isEmpty } from "../plan/problem.ts";
import { createNativeComputation } from "./native.ts";
import { enqueueComputation, throwIfAborted } from "./queue.ts";
import { takeSnapshot } from "./snapshot.ts";
import { createStagedComputation } from "./staged.ts";

export interface AsyncOptions<T extends AnyDType = DType> extends GemmOptions<T> {
  /** Aborting it rejects the promise with its reason, and leaves `c` untouched. */
  signal?: AbortSignal | undefined;
}

/** Avoids `instanceof`, which would reject a signal from another realm or from a polyfill. */
function checkSignal(options: unknown): AbortSignal | undefined {
  const signal = (options as AsyncOptions | undefined)?.signal;
  if (signal === undefined) return signal;
  const hasListeners =
    typeof signal?.addEventListener === "function" && typeof signal.removeEventListener === "function";
  if (hasListeners && typeof signal.aborted === "boolean") return signal;
  throw createMismatchError("OPTION", "options.signal", "an AbortSignal", signal);
}

/** May throw synchronously; the public functions convert that to a rejection. */
function multiplyAsync(
  dispatcher: Dispatcher,
  kind: ResultName,
  a: unknown,
  b: unknown,
  c: unknown,
  uncheckedOptions: unknown,
): Promise<AnyMatrix> {
  if (tracer !== undefined) return tracer.abandonAsync(kind === OUT ? "matmulAsync" : "gemmAsync");
  const options = checkOptions(uncheckedOptions, [...(kind === OUT ? MATMUL_OPTIONS : GEMM_OPTIONS), "signal"]);
  const signal = checkSignal(uncheckedOptions);
  throwIfAborted(signal);
  const { prepared, call, result } = resolveProduct(dispatcher, kind, a, b, kind === OUT ? options.out : c, options);
  const { product } = prepared;
  if (isEmpty(product.problem)) return Promise.resolve(result);
  const output = call.c;
  if (output.imag) product.getOverlapTest(C).checkPlanes(output);

  const [snapshot, operands] = takeSnapshot(product, call);
  const computation = (
    product.context.backend.accessesCallerArrays ? createNativeComputation : createStagedComputation
  )(product, snapshot, operands);
  return enqueueComputation(computation, signal, () => {
    prepared.c.check(output);
    snapshot.storeResult(computation.read);
  }).then(() => result);
}

export const runGemmAsync = (
  dispatcher: Dispatcher,
  a: unknown,
  b: unknown,
  c: unknown,
  options: unknown,
): Promise<AnyMatrix> => multiplyAsync(dispatcher, "c", a, b, c, options);

export const runMatmulAsync = (dispatcher: Dispatcher, a: unknown, b: unknown, options: unknown): Promise<AnyMatrix> =>
  multiplyAsync(dispatcher, OUT, a, b, undefined, options);
