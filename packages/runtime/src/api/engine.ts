import { type AsyncOptions, runGemmAsync, runMatmulAsync } from "../async/product.ts";
import type { EngineContext } from "../backends/backend.ts";
import { Dispatcher } from "../dispatch/dispatcher.ts";
import type { OutputOf, PartnerOf, ProductOf, RequantizeOptions } from "../dispatch/dtype-combinations.ts";
import { checkContext, engineDispatchers } from "../dispatch/engines.ts";
import type { Side } from "../dispatch/prepacked-operands.ts";
import { runGemm, runMatmul } from "../dispatch/products.ts";
import { runEinsum, runGram, runTensordot } from "../einsum/einsum.ts";
import type { BackendName } from "../execute/registry.ts";
import { checkExtraArguments } from "../matrix/extra-arguments.ts";
import type { AnyDType, ByteDType, DType, GemmOptions, Matrix } from "../matrix/types.ts";
import type { PlannerOverrides } from "../plan/types.ts";
import type { EinsumOptions, GramOptions, IfOnePrecision, Promoted, TensordotAxes } from "./einsum-types.ts";
import { createPlan, type Plan } from "./plan.ts";
import { type Prepacked, prepack } from "./prepack.ts";

export type Operand<T extends AnyDType, S extends Side> = Matrix<T> | Prepacked<T, S>;

interface Out<T extends AnyDType> {
  /** Where the result goes, in any layout. It may be an operand, or overlap one. `beta` multiplies what it held. */
  out?: Matrix<T> | undefined;
}

export interface EngineOptions {
  /** Default: the fastest that runs here. */
  backend?: BackendName | undefined;
  /** The most threads to use. Default: as many as the process has CPUs. */
  threads?: number | undefined;
}

/**
 * The product functions, bound to one backend and one limit on threads. Each one's first signature is also its last,
 * which is the one that TypeScript infers from and reports errors against.
 */
export interface Engine {
  readonly backend: BackendName;
  readonly threads: number;
  /** `c = alpha*a*b + beta*c + bias`. Returns `c`. */
  gemm<T extends DType>(
    a: Operand<T, "a">,
    b: Operand<NoInfer<T>, "b">,
    c: Matrix<NoInfer<T>>,
    options?: GemmOptions<NoInfer<T>>,
  ): Matrix<T>;
  /** With operands of two types, or narrow ones. */
  gemm<A extends AnyDType, B extends PartnerOf<A>, C extends OutputOf<A | B>>(
    a: Operand<A, "a">,
    b: Operand<B, "b">,
    c: Matrix<C>,
    options?: GemmOptions<NoInfer<OutputOf<A | B>>>,
  ): Matrix<C>;
  /** Bytes, requantized. */
  gemm<A extends ByteDType, C extends ByteDType = A>(
    a: Operand<A, "a">,
    b: Operand<ByteDType, "b">,
    c: Matrix<C>,
    options: RequantizeOptions<NoInfer<C>>,
  ): Matrix<C>;
  gemm<T extends DType>(
    a: Operand<T, "a">,
    b: Operand<NoInfer<T>, "b">,
    c: Matrix<NoInfer<T>>,
    options?: GemmOptions<NoInfer<T>>,
  ): Matrix<T>;
  /** `alpha*a*b + bias` as a new row-major matrix, which is planar if both inputs are. */
  matmul<T extends DType>(
    a: Operand<T, "a">,
    b: Operand<NoInfer<T>, "b">,
    options?: GemmOptions<NoInfer<T>> & Out<NoInfer<T>>,
  ): Matrix<T>;
  /** With operands of two types, or narrow ones. */
  matmul<A extends AnyDType, B extends PartnerOf<A>>(
    a: Operand<A, "a">,
    b: Operand<B, "b">,
    options?: GemmOptions<NoInfer<OutputOf<A | B>>> & Out<NoInfer<ProductOf<A | B>>>,
  ): Matrix<ProductOf<A | B>>;
  /** Bytes, requantized. */
  matmul<A extends ByteDType, C extends ByteDType = A>(
    a: Operand<A, "a">,
    b: Operand<ByteDType, "b">,
    options: RequantizeOptions<C> & Out<C>,
  ): Matrix<C>;
  matmul<T extends DType>(
    a: Operand<T, "a">,
    b: Operand<NoInfer<T>, "b">,
    options?: GemmOptions<NoInfer<T>> & Out<NoInfer<T>>,
  ): Matrix<T>;
  /** `gemm` off the calling thread. It copies the inputs before it returns, and writes `c` just before it resolves. */
  gemmAsync<T extends DType>(
    a: Operand<T, "a">,
    b: Operand<NoInfer<T>, "b">,
    c: Matrix<NoInfer<T>>,
    options?: AsyncOptions<NoInfer<T>>,
  ): Promise<Matrix<T>>;
  /** With operands of two types, or narrow ones. */
  gemmAsync<A extends AnyDType, B extends PartnerOf<A>, C extends OutputOf<A | B>>(
    a: Operand<A, "a">,
    b: Operand<B, "b">,
    c: Matrix<C>,
    options?: AsyncOptions<NoInfer<OutputOf<A | B>>>,
  ): Promise<Matrix<C>>;
  /** Bytes, requantized. */
  gemmAsync<A extends ByteDType, C extends ByteDType = A>(
    a: Operand<A, "a">,
    b: Operand<ByteDType, "b">,
    c: Matrix<C>,
    options: RequantizeOptions<NoInfer<C>> & Pick<AsyncOptions, "signal">,
  ): Promise<Matrix<C>>;
  gemmAsync<T extends DType>(
    a: Operand<T, "a">,
    b: Operand<NoInfer<T>, "b">,
    c: Matrix<NoInfer<T>>,
    options?: AsyncOptions<NoInfer<T>>,
  ): Promise<Matrix<T>>;
  /** `matmul` off the calling thread. It copies the inputs before it returns. */
  matmulAsync<T extends DType>(
    a: Operand<T, "a">,
    b: Operand<NoInfer<T>, "b">,
    options?: AsyncOptions<NoInfer<T>> & Out<NoInfer<T>>,
  ): Promise<Matrix<T>>;
  /** With operands of two types, or narrow ones. */
  matmulAsync<A extends AnyDType, B extends PartnerOf<A>>(
    a: Operand<A, "a">,
    b: Operand<B, "b">,
    options?: AsyncOptions<NoInfer<OutputOf<A | B>>> & Out<NoInfer<ProductOf<A | B>>>,
  ): Promise<Matrix<ProductOf<A | B>>>;
  /** Bytes, requantized. */
  matmulAsync<A extends ByteDType, C extends ByteDType = A>(
    a: Operand<A, "a">,
    b: Operand<ByteDType, "b">,
    options: RequantizeOptions<C> & Pick<AsyncOptions, "signal"> & Out<C>,
  ): Promise<Matrix<C>>;
  matmulAsync<T extends DType>(
    a: Operand<T, "a">,
    b: Operand<NoInfer<T>, "b">,
    options?: AsyncOptions<NoInfer<T>> & Out<NoInfer<T>>,
  ): Promise<Matrix<T>>;
  /** Validates and decides a `gemm` once, to run it many times. */
  plan<T extends DType>(
    a: Operand<T, "a">,
    b: Operand<NoInfer<T>, "b">,
    c: Matrix<NoInfer<T>>,
    options?: GemmOptions<NoInfer<T>>,
  ): Plan<T>;
  /** With operands of two types, or narrow ones. */
  plan<A extends AnyDType, B extends PartnerOf<A>, C extends OutputOf<A | B>>(
    a: Operand<A, "a">,
    b: Operand<B, "b">,
    c: Matrix<C>,
    options?: GemmOptions<NoInfer<OutputOf<A | B>>>,
  ): Plan<A | B | C>;
  /** Bytes, requantized. */
  plan<A extends ByteDType, C extends ByteDType = A>(
    a: Operand<A, "a">,
    b: Operand<ByteDType, "b">,
    c: Matrix<C>,
    options: RequantizeOptions<NoInfer<C>>,
  ): Plan<ByteDType>;
  plan<T extends DType>(
    a: Operand<T, "a">,
    b: Operand<NoInfer<T>, "b">,
    c: Matrix<NoInfer<T>>,
    options?: GemmOptions<NoInfer<T>>,
  ): Plan<T>;
  prepack: typeof prepack;
  /** A sum of products over labelled axes, as in NumPy: `einsum("ij,jk->ik", a, b)`. */
  einsum<T extends DType>(
    spec: IfOnePrecision<NoInfer<T>, string>,
    ...operands: readonly Matrix<T>[]
  ): Matrix<Promoted<T>>;
  /** `alpha` times the contraction, plus `beta*out`. Returns `out`, if there is one. */
  einsum<T extends DType>(
    spec: IfOnePrecision<NoInfer<T>, string>,
    ...args: [...operands: Matrix<T>[], options: EinsumOptions<NoInfer<Promoted<T>>> | undefined]
  ): Matrix<Promoted<T>>;
  /** With operands of one generic type, for which `IfOnePrecision` does not resolve. */
  einsum<M extends Matrix>(spec: string, ...operands: readonly M[]): Matrix<Promoted<M["dtype"]>>;
  einsum<M extends Matrix>(
    spec: string,
    ...args: [first: M, ...operands: NoInfer<M>[], options: EinsumOptions<NoInfer<Promoted<M["dtype"]>>> | undefined]
  ): Matrix<Promoted<M["dtype"]>>;
  /** Sums over pairs of axes, two by default. The result has the other axes of `a`, and then those of `b`. */
  tensordot<T extends DType>(
    a: Matrix<T>,
    b: Matrix<T>,
    axes?: TensordotAxes,
    options?: EinsumOptions<NoInfer<Promoted<T>>>,
  ): Matrix<Promoted<T>>;
  /** `alpha*adjoint(a)*a + beta*out + bias`, exactly Hermitian, for about half the work of the product. */
  gram<T extends DType>(a: Matrix<T>, options?: GramOptions<NoInfer<T>>): Matrix<T>;
}

/** Creates an engine on any backend, such as one that is being tuned. Not public. */
export function createEngineForContext(context: EngineContext): Engine {
  const dispatcher = new Dispatcher(context);
  const engine = Object.freeze({
    backend: context.backend.name,
    threads: context.threads,
    gemm(a: unknown, b: unknown, c: unknown, options?: unknown) {
      if (arguments.length > 4) checkExtraArguments("gemm", 4, arguments);
      return runGemm(dispatcher, a, b, c, options);
    },
    matmul(a: unknown, b: unknown, options?: unknown) {
      if (arguments.length > 3) checkExtraArguments("matmul", 3, arguments);
      return runMatmul(dispatcher, a, b, options);
    },
    async gemmAsync(a: unknown, b: unknown, c: unknown, options?: unknown) {
      if (arguments.length > 4) checkExtraArguments("gemmAsync", 4, arguments);
      return runGemmAsync(dispatcher, a, b, c, options);
    },
    async matmulAsync(a: unknown, b: unknown, options?: unknown) {
      if (arguments.length > 3) checkExtraArguments("matmulAsync", 3, arguments);
      return runMatmulAsync(dispatcher, a, b, options);
    },
    plan(a: unknown, b: unknown, c: unknown, options?: unknown) {
      if (arguments.length > 4) checkExtraArguments("plan", 4, arguments);
      return createPlan(dispatcher, a, b, c, options);
    },
    prepack,
    einsum: (spec: unknown, ...args: unknown[]) => runEinsum(dispatcher, spec, args),
    tensordot(a: unknown, b: unknown, axes?: unknown, options?: unknown) {
      if (arguments.length > 4) checkExtraArguments("tensordot", 4, arguments);
      return runTensordot(dispatcher, a, b, axes, options);
    },
    gram(a: unknown, options?: unknown) {
      if (arguments.length > 2) checkExtraArguments("gram", 2, arguments);
      return runGram(dispatcher, a, options);
    },
  });
  engineDispatchers.set(engine, dispatcher);
  return engine as Engine;
}

/** `createEngine` with planner overrides. Not public. */
export function createEngineWithOverrides(options: EngineOptions | undefined, overrides?: PlannerOverrides): Engine {
  return createEngineForContext(checkContext(options, overrides));
}

/** An engine on a chosen backend. If that cannot run here, it throws and says why. */
export function createEngine(options?: EngineOptions): Engine {
  if (arguments.length > 1) checkExtraArguments("createEngine", 1, arguments);
  return createEngineWithOverrides(options);
}
