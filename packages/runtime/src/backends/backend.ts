import type { Bindings, KernelInvoker } from "@gemmsmith/generator/abi/record";
import type { BackendName, KernelSet } from "@gemmsmith/generator/generated/manifest";
import type { PortableKernels } from "@gemmsmith/kernels-wasm/library";
import type { ScalarArray } from "../matrix/arrays.ts";
import type { Complex, DType } from "../matrix/types.ts";
import type { Planner, PlannerOverrides, PrepackRequest, Schedule } from "../plan/types.ts";
import type { Workspace } from "./workspace.ts";

/** The arrays and offset of one of the caller's buffers in one run. A validated matrix is a valid binding. */
export interface Binding {
  data: ScalarArray;
  imag?: ScalarArray;
  /** In elements. */
  offset: number;
}

/** The scalars of a job's post-op. */
export interface PostOpScalars {
  /** The slope of a leaky ReLU, or the requantization multiplier. */
  factor: number;
  zeroPoint: number;
}

/** The per-run arguments of a plan. The arrays must have the right type and length. */
export interface ProductCall {
  a: Binding;
  b: Binding;
  c: Binding;
  bias: Binding | undefined;
  alpha: Complex;
  beta: Complex;
  postOp?: PostOpScalars;
  scale?: Binding;
}

export type Scalars = Pick<ProductCall, "alpha" | "beta">;

export const getBinding = (call: ProductCall, buffer: number): Binding =>
  (buffer === 0
    ? call.a
    : buffer === 1
      ? call.b
      : buffer === 2
        ? call.c
        : buffer === 3
          ? call.bias
          : call.scale) as Binding;

/** A schedule compiled for one backend. */
export interface Program {
  /**
   * Unless `overlapChecked` is true, a program may test for overlap itself. It then returns false, without writing `c`,
   * if the operands may overlap.
   */
  run(call: ProductCall, overlapChecked: boolean): boolean;
}

/** A program whose kernels access the caller's arrays directly, and compare their addresses. */
export interface DirectProgram extends Program {
  /**
   * Like `run` without `overlapChecked`, for a call with no planar operand and no post-op. Without a bias, `bias` may
   * be any array. Returns false, without writing `c`, on any failure.
   */
  runDirect(
    a: ScalarArray,
    aOffset: number,
    b: ScalarArray,
    bOffset: number,
    c: ScalarArray,
    cOffset: number,
    bias: ScalarArray,
    biasOffset: number,
    scalars: Scalars,
  ): boolean;
}

/** A library of declared kernels, for every backend. */
export interface KernelLibrary<Kernels> {
  bindings: Bindings<Kernels>;
  portable: PortableKernels;
}

/** The arena that holds some of a call's operands. It is valid until the next `findArena`. */
export interface ArenaMatch {
  /** The buffers that are in the arena. */
  readonly bufferMask: number;
  /** Returns false, without writing C, if the program needs more scratch space than the arena has. */
  tryRun(program: Program, call: ProductCall): boolean;
}

/** Storage for the micropanels of a prepacked operand. */
export interface Micropanels {
  /** Returns undefined once the micropanels have been evicted. */
  getBinding(): Binding | undefined;
  release?(): void;
  /** Whether the backend enlarged its cache because these micropanels were needed again after eviction. */
  hasGrownCache?: boolean;
}

export interface Backend {
  name: BackendName;
  sets: KernelSet[];
  /** A planner for kernels that are not in `sets`. */
  planner?: Planner;
  /** Whether kernels can access any of the caller's arrays. Otherwise operands are staged through the workspace. */
  accessesCallerArrays: boolean;
  /** The most threads that a synchronous call can use. On wasm, `startThreads` and `stopThreads` change it. */
  maxThreads: number;
  /**
   * Defined while the workspace is shared memory. It has the same kernels, one thread and an unshared workspace, which
   * is faster to copy to and from.
   */
  unshared?: Backend;
  /** Memory that the kernels can always access. */
  workspace: Workspace;
  /** Returns the arena that holds the first of `buffers` in any arena. Defined if the backend runs in arenas. */
  findArena?(call: ProductCall, buffers: number[]): ArenaMatch | undefined;
  /** Returns undefined if they are too large to cache. `previous` is the same micropanels before their eviction. */
  allocateMicropanels(request: PrepackRequest, previous: Micropanels | undefined): Micropanels | undefined;
  /** Evicts all cached micropanels. Returns whether that freed any memory. */
  releaseCaches?(): boolean;
  /** Returns an invoker for the library's kernels of type `dtype`. */
  open(library: KernelLibrary<unknown>, dtype: DType): KernelInvoker;
  /**
   * Defined if the backend has threads. Records the kernel calls that each function makes, then runs each list on one
   * thread. The calls may access only the workspace, and their flags are discarded.
   */
  runSections?(sections: (() => void)[], threads: number): void;
  compile(schedule: Schedule): Program;
}

/** The engine settings that products are planned for. */
export interface EngineContext {
  backend: Backend;
  threads: number;
  overrides: PlannerOverrides;
}

/** Returns the threads that a synchronous call may use, given the caller's limit. */
export const getThreadLimit = ({ backend, threads }: EngineContext, requested = threads): number =>
  Math.min(requested, backend.maxThreads);
