/** A linear memory, with the wasm or js kernels that run in it. */
import { CHUNKS_PER_THREAD, type KernelInvoker, RECORD } from "@gemmsmith/generator/abi/record";
import { JOB_LENGTH } from "@gemmsmith/generator/generated/job";
import type { KernelSet } from "@gemmsmith/generator/generated/manifest";
import { gemm } from "@gemmsmith/kernels-wasm";
import type { JsInstance, PortableKernels } from "@gemmsmith/kernels-wasm/library";
import type { JobStep } from "../../plan/steps.ts";
import type { KernelLibrary } from "../backend.ts";
import { CACHE_LINE, type Memory, PAGE, Workspace } from "../workspace.ts";
import { Ring } from "./ring.ts";

/** Generated code treats addresses as signed 32-bit integers. */
export const MAX_MEMORY_BYTES = 2 ** 31 - PAGE;
/** An upper bound on any plan's scratch space. */
export const MAX_SCRATCH_BYTES = 128 << 20;

/** The call record starts at address 0, and ends at this address. */
export const JOB_END = Math.ceil((8 * JOB_LENGTH) / CACHE_LINE) * CACHE_LINE;

export type EntryPoint = (job: number, a: number, b: number, c: number, bias: number, work: number) => number;

/** A kernel set's entry points. */
export interface Kernels {
  run: EntryPoint;
  workspace: EntryPoint;
}

/** The exports of a unit. A js unit must be attached to each new buffer. */
export type Instance = Partial<JsInstance>;

/** How the kernels of one language are instantiated and addressed. */
export interface KernelRuntime {
  /** Whether a pointer is in bytes, as in wasm, or in scalars. */
  hasBytePointers: boolean;
  createMemory(): Memory;
  instantiate(library: PortableKernels, unit: string, memory: Memory): Instance;
}

/**
 * Takes over the kernel calls of a linear memory, to distribute them among threads. Each call's record is at address 0.
 * Addresses and sizes are in bytes.
 */
export interface Scheduler extends Pick<KernelRuntime, "createMemory" | "instantiate"> {
  /** An unshared memory for single-threaded programs, because copies to and from shared memory are slower. */
  readonly privateMemory: LinearMemory;
  /** `pointers` are the four operands. The program's temporary buffers span `base` to `work`. */
  runJob(step: JobStep, kernels: Kernels, pointers: number[], base: number, work: number): void;
  /** Runs a declared kernel, and returns its flags. */
  runKernel(entry: EntryPoint, scratchBytes: number, threads: number): number;
}

/** The memory holds the call record, the ring of prepacked operands, the stack, and scratch space from `top` on. */
export class LinearMemory extends Workspace {
  readonly runtime: KernelRuntime;
  readonly ring = new Ring(this, JOB_END, MAX_MEMORY_BYTES - MAX_SCRATCH_BYTES);
  /** The descriptor most recently written at address 0. */
  loadedDescriptor: Float64Array | undefined;
  scheduler: Scheduler | undefined;
  /** Called when the last active call ends. `setScheduler` clears it. */
  onIdle: (() => void) | undefined;
  private instances: Instance[] = [];
  private sets: Kernels[] = [];
  /** The entry points of each invoker, two per kernel: the kernel, and the function that returns its scratch size. */
  private entries: (EntryPoint | undefined)[][] = [];
  private invokerCount = 0;

  constructor(runtime: KernelRuntime, memory?: Memory) {
    super(memory ? () => memory : runtime.createMemory, MAX_MEMORY_BYTES);
    this.runtime = runtime;
    this.top = JOB_END;
    this.ensureCapacity(JOB_END);
  }

  protected override updateViews(): void {
    super.updateViews();
    for (const instance of this.instances ?? []) instance.attach?.(this.memory.buffer);
  }

  override reset(): void {
    [this.instances, this.sets, this.entries, this.loadedDescriptor] = [[], [], [], undefined];
    this.ring.clear();
    super.reset();
    this.ensureCapacity(JOB_END);
  }

  override endCall(top: number): void {
    super.endCall(top);
    if (this.activeCalls === 0) this.onIdle?.();
  }

  /** Moves to the memory of `scheduler`, or back to an unshared one. No call may be active. */
  setScheduler(scheduler: Scheduler | undefined): void {
    this.scheduler = scheduler;
    this.onIdle = undefined;
    this.createMemory = (scheduler ?? this.runtime).createMemory;
    this.reset();
  }

  private instantiate(library: PortableKernels, unit: string): Instance {
    const instance = (this.scheduler ?? this.runtime).instantiate(library, unit, this.memory);
    instance.attach?.(this.memory.buffer);
    this.instances.push(instance);
    return instance;
  }

  getKernels(set: KernelSet): Kernels {
    this.sets[set.index] ??= this.instantiate(gemm, set.name) as Kernels;
    return this.sets[set.index];
  }

  loadDescriptor(descriptor: Float64Array): void {
    if (this.loadedDescriptor === descriptor) return;
    this.f64.set(descriptor);
    this.loadedDescriptor = descriptor;
  }

  open({ bindings, portable }: KernelLibrary<unknown>, unit: string, precision: number): KernelInvoker {
    const [invokerIndex, bytes] = [this.invokerCount++, this.runtime.hasBytePointers ? 1 : precision];
    const getEntryPoints = (exports: object) =>
      bindings.kernels.flatMap((name) =>
        [name, `${name}Scratch`].map((entry) => (exports as Record<string, EntryPoint>)[entry]),
      );
    let [kernel, threads] = [0, 1];
    return {
      begin: (kernelIndex, threadCount) => {
        const { f64 } = this;
        kernel = kernelIndex;
        threads = threadCount;
        this.loadedDescriptor = undefined;
        f64[RECORD.threads] = 1;
        f64[RECORD.firstChunk] = 0;
        f64[RECORD.endChunk] = CHUNKS_PER_THREAD;
        return f64;
      },
      run: () => {
        this.entries[invokerIndex] ??= getEntryPoints(this.instantiate(portable, unit));
        const scratch = this.entries[invokerIndex][2 * kernel + 1];
        const entry = this.entries[invokerIndex][2 * kernel] as EntryPoint;
        const scratchBytes = scratch ? scratch(0, 0, 0, 0, 0, 0) * precision : 0;
        if (scratch) this.ensureCapacity(this.top + scratchBytes);
        if (this.scheduler) return this.scheduler.runKernel(entry, scratchBytes, threads);
        return entry(0, 0, 0, 0, 0, this.top / bytes);
      },
    };
  }
}
