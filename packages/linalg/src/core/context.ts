import { type CoreKernels, core } from "./libraries.ts";
import {
  type Backend,
  BlockMultiplier,
  type DType,
  type EngineContext,
  elementTypes,
  type FloatArray,
  getRealDType,
  type KernelLibrary,
  type Workspace,
} from "./runtime.ts";

/** The state that the contexts of all types on one backend share. */
interface SharedState {
  engineContext: EngineContext;
  /** The thread limit of the current call. */
  threads: number;
  byDType: Partial<Record<DType, LinalgContext>>;
}

/** The workspace and the kernels of one element type. */
export class LinalgContext {
  readonly dtype: DType;
  readonly parts: 1 | 2;
  readonly precision: number;
  readonly epsilon: number;
  /** Scalars per vector. */
  readonly lanes: number;
  readonly workspace: Workspace;
  readonly shared: SharedState;
  readonly core: CoreKernels;
  readonly multiplier: BlockMultiplier;
  private readonly boundKernels = new Map<unknown, unknown>();

  constructor(shared: SharedState, dtype: DType) {
    const { backend } = shared.engineContext;
    this.dtype = dtype;
    this.parts = elementTypes[dtype].parts;
    this.precision = elementTypes[dtype].bytes;
    this.epsilon = this.precision === 4 ? 1 / 0x800000 : Number.EPSILON;
    this.lanes = backend.sets.filter((set) => set.dtype === dtype)[0].lanes;
    this.workspace = backend.workspace;
    this.shared = shared;
    this.core = this.getKernels(core);
    this.multiplier = new BlockMultiplier(shared.engineContext, dtype);
    shared.byDType[dtype] = this;
  }

  /** Returns the context of the same workspace for another type. */
  forDType(dtype: DType): LinalgContext {
    return dtype === this.dtype ? this : (this.shared.byDType[dtype] ?? new LinalgContext(this.shared, dtype));
  }
  get real(): LinalgContext {
    return this.forDType(getRealDType(this.dtype));
  }
  get threads(): number {
    return this.shared.threads;
  }
  /**
   * The workspace array, for hot loops. It is valid until the next allocation or kernel call, because the workspace can
   * move.
   */
  get data(): FloatArray {
    return this.precision === 4 ? this.workspace.f32 : this.workspace.f64;
  }

  getKernels<Kernels>(library: KernelLibrary<Kernels>): Kernels {
    let kernels = this.boundKernels.get(library) as Kernels | undefined;
    if (!kernels) {
      kernels = library.bindings.bind(this.shared.engineContext.backend.open(library, this.dtype));
      this.boundKernels.set(library, kernels);
    }
    return kernels;
  }

  /** Runs `body`, then frees everything that it allocated. */
  withScope<Result>(body: () => Result): Result {
    const { top } = this.workspace;
    const result = body();
    this.workspace.top = top;
    return result;
  }

  /** Allocates `count` uninitialised scalars, aligned to a cache line, and returns their offset. */
  allocateScalars(count: number): number {
    return this.workspace.push(count * this.precision) / this.precision;
  }
}

/** Engines on one backend share their kernels and plans, unless a test has forced the planner. */
const contexts = new WeakMap<Backend, WeakMap<object, LinalgContext>>();

export function getLinalgContext(engineContext: EngineContext, dtype: DType): LinalgContext {
  const byOverrides = contexts.get(engineContext.backend) ?? new WeakMap<object, LinalgContext>();
  const context =
    byOverrides.get(engineContext.overrides) ?? new LinalgContext({ engineContext, threads: 1, byDType: {} }, dtype);
  contexts.set(engineContext.backend, byOverrides.set(engineContext.overrides, context));
  return context.forDType(dtype);
}
