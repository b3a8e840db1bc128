/** Turns one wasm backend's threaded jobs, chunked kernels and sections into dispatches of the pool. */
import { CHUNKS_PER_THREAD, RECORD } from "@gemmsmith/generator/abi/record";
import { JOB_LENGTH } from "@gemmsmith/generator/generated/job";
import type { PortableKernels } from "@gemmsmith/kernels-wasm/library";
import type { EntryPoint, Instance, Kernels, LinearMemory, Scheduler } from "../backends/linear-memory/memory.ts";
import type { Memory } from "../backends/workspace.ts";
import { type JobStep, STAGED } from "../plan/steps.ts";
import { CallQueue } from "./call-queue.ts";
import type { ThreadPool } from "./pool.ts";
import { shareMemoryImport } from "./shared-memory.ts";
import { type JobPart, splitGuided, splitJob } from "./tasks.ts";

/** A declared kernel's operands are offsets in its record. */
const NULL_POINTERS = [0, 0, 0, 0];

interface JobSplit {
  tasks: JobPart[][];
  /** The most scratch space that any part needs. */
  scratchBytes: number;
}

const splits = new WeakMap<JobStep, JobSplit>();
/** By unit. They outlive a pool, so that a restart keeps their optimised code. */
const sharedModules = new Map<string, WebAssembly.Module>();

export class PoolScheduler implements Scheduler {
  readonly privateMemory: LinearMemory;
  private readonly pool: ThreadPool;
  private readonly linearMemory: LinearMemory;
  private readonly memoryIndex: number;
  private readonly instances = new Map<string, Instance>();
  private readonly queue = new CallQueue();
  /** Views of the record at address 0. A shared memory never detaches them. */
  private readonly jobRecord: Float64Array;
  private readonly kernelRecord: Float64Array;
  /** While sections are recorded, the highest stack top of their calls. Otherwise -1. */
  private recordedTop = -1;

  constructor(pool: ThreadPool, memoryIndex: number, linearMemory: LinearMemory, privateMemory: LinearMemory) {
    this.pool = pool;
    this.memoryIndex = memoryIndex;
    this.linearMemory = linearMemory;
    this.privateMemory = privateMemory;
    this.jobRecord = new Float64Array(pool.memories[memoryIndex].buffer, 0, JOB_LENGTH);
    this.kernelRecord = this.jobRecord.subarray(0, RECORD.length);
  }

  /** Always returns the same memory: an idle worker collects no garbage, so it would never free a discarded one. */
  readonly createMemory = (): Memory => this.pool.memories[this.memoryIndex];

  instantiate(library: PortableKernels, unit: string): Instance {
    const module = sharedModules.get(unit) ?? library.wasm()(unit, shareMemoryImport);
    const instance = this.instances.get(unit) ?? this.pool.instantiate(module, this.memoryIndex);
    sharedModules.set(unit, module);
    this.instances.set(unit, instance);
    return instance;
  }

  /** A part's size can change the driver that runs it, so each part is queried for its scratch space. */
  private getSplit(step: JobStep, kernels: Kernels): JobSplit {
    let split = splits.get(step);
    if (split) return split;
    split = { tasks: splitJob(step), scratchBytes: 0 };
    const { jobRecord } = this;
    const whole = jobRecord.slice();
    for (const part of split.tasks.flat()) {
      for (const [field, value] of part) jobRecord[field] = value;
      split.scratchBytes = Math.max(split.scratchBytes, kernels.workspace(0, 0, 0, 0, 0, 0) * step.set.precision);
      jobRecord.set(whole);
    }
    splits.set(step, split);
    return split;
  }

  runJob(step: JobStep, kernels: Kernels, pointers: number[], base: number, work: number): void {
    const { pool, queue, jobRecord } = this;
    if (pool.failure) throw pool.failure;
    if (this.recordedTop >= 0) {
      this.recordJob(step, kernels, pointers, base, work);
      return;
    }
    if (step.job.threads === 1) {
      kernels.run(0, pointers[0], pointers[1], pointers[2], pointers[3], work);
      return;
    }
    const { tasks, scratchBytes } = this.getSplit(step, kernels);
    const entry = pool.getEntryIndex(kernels.run);
    queue.clear();
    for (const parts of tasks) {
      queue.startTask();
      for (const part of parts) {
        const record = queue.addCall(entry, jobRecord, pointers, 0, 0, scratchBytes);
        for (let index = 0; index < part.length; index++) queue.data[record + part[index][0]] = part[index][1];
      }
    }
    pool.dispatch(queue, step.job.threads, this.linearMemory, work);
  }

  /** Sections run concurrently, so the program's temporary buffers move to the thread's scratch space. */
  private recordJob(step: JobStep, kernels: Kernels, pointers: number[], base: number, work: number): void {
    let relativeMask = 0;
    for (let role = 0; role < pointers.length; role++) {
      if (step.buffers[role] < STAGED) continue;
      pointers[role] -= base;
      relativeMask |= 1 << role;
    }
    const scratchEnd = work - base + kernels.workspace(0, 0, 0, 0, 0, 0) * step.set.precision;
    const entry = this.pool.getEntryIndex(kernels.run);
    this.queue.addCall(entry, this.jobRecord, pointers, relativeMask, work - base, scratchEnd);
    this.recordedTop = Math.max(this.recordedTop, base);
  }

  runKernel(entry: EntryPoint, scratchBytes: number, threads: number): number {
    const { pool, queue, kernelRecord, linearMemory } = this;
    if (pool.failure) throw pool.failure;
    if (this.recordedTop >= 0) {
      queue.addCall(pool.getEntryIndex(entry), kernelRecord, NULL_POINTERS, 0, 0, scratchBytes);
      this.recordedTop = Math.max(this.recordedTop, linearMemory.top);
      return 0;
    }
    if (threads <= 1) return entry(0, 0, 0, 0, 0, linearMemory.top);
    const entryIndex = pool.getEntryIndex(entry);
    kernelRecord[RECORD.threads] = threads;
    queue.clear();
    // A chunk can take twice the mean time.
    for (const [first, end] of splitGuided(CHUNKS_PER_THREAD * threads, 4 * threads)) {
      queue.startTask();
      const record = queue.addCall(entryIndex, kernelRecord, NULL_POINTERS, 0, 0, scratchBytes);
      queue.data[record + RECORD.firstChunk] = first;
      queue.data[record + RECORD.endChunk] = end;
    }
    return pool.dispatch(queue, threads, linearMemory, linearMemory.top);
  }

  /** Implements `Backend.runSections`. */
  runSections(sections: (() => void)[], threads: number): void {
    const { queue, linearMemory } = this;
    queue.clear();
    this.recordedTop = linearMemory.top;
    try {
      for (const section of sections) {
        queue.startTask();
        section();
      }
      this.pool.dispatch(queue, threads, linearMemory, this.recordedTop);
    } finally {
      this.recordedTop = -1;
    }
  }
}
