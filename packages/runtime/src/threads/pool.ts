/** The workers that share the wasm backends' memories, and the calling thread's side of `protocol.ts`. */
import { startWorker } from "#host";
import type { EntryPoint, LinearMemory } from "../backends/linear-memory/memory.ts";
import type { Thread } from "../host/thread.ts";
import { createError } from "../matrix/errors.ts";
import { type CallQueue, runTask } from "./call-queue.ts";
import { CONTROL, getWorkerSource, MAILBOX_STRIDE, MAX_TASKS, SPIN_MS } from "./protocol.ts";

/**
 * The time allowed for a worker to start, or to complete a task. A synchronous call receives no events, so a timeout is
 * the only way for it to detect a dead worker.
 */
const TIMEOUT_MS = 10_000;
/** A task's timeout is extended by this multiple of the time that the calling thread spent on its own tasks. */
const TIMEOUT_FACTOR = 16;
/** A longer interval between two polls means that this thread was suspended, and probably the workers too. */
const MAX_POLL_MS = 100;
/** Scratch spaces are a page apart, so that no prefetcher pulls one thread's micropanels towards another. */
const SCRATCH_ALIGNMENT = 4096;

const alignScratch = (bytes: number): number => Math.ceil(bytes / SCRATCH_ALIGNMENT) * SCRATCH_ALIGNMENT;

/** Returns false on a page's main thread, where `Atomics.wait` throws. */
function isBlockingAllowed(control: Int32Array): boolean {
  try {
    return Atomics.wait(control, CONTROL.isStopped, 1, 0) === "not-equal";
  } catch {
    return false;
  }
}

interface PoolWorker {
  thread: Thread;
  /** The index of its mailbox in the control block. */
  mailbox: number;
  isReady: boolean;
}

export class ThreadPool {
  readonly memories: WebAssembly.Memory[];
  /** Called when the thread count falls. */
  onShrink = (): void => {};
  /** Set once a dispatch has failed. A worker may then still write to the memories, so they must not be used again. */
  failure: Error | undefined;
  private readonly control = new Int32Array(new SharedArrayBuffer(4 * (CONTROL.taskStarts + MAX_TASKS + 1)));
  private readonly canBlock = isBlockingAllowed(this.control);
  private workers: PoolWorker[] = [];
  /** The exports of all modules, in the same order on every thread. */
  private readonly entries: EntryPoint[] = [];
  private readonly entryIndices = new Map<EntryPoint, number>();
  private sequence = 0;
  private onStartProgress = (): void => {};

  constructor(memories: WebAssembly.Memory[]) {
    this.memories = memories;
  }

  /** Includes the calling thread. */
  get threadCount(): number {
    return this.workers.length + 1;
  }

  /** Resolves when each worker has responded, failed or timed out. Only those that responded remain. */
  async start(workerCount: number): Promise<void> {
    for (let index = 0; index < workerCount; index++) this.addWorker(CONTROL.mailboxes + index * MAILBOX_STRIDE);
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise<void>((resolve) => {
      timer = setTimeout(resolve, TIMEOUT_MS);
      this.onStartProgress = () => {
        if (this.workers.every(({ isReady }) => isReady)) resolve();
      };
      this.onStartProgress();
    });
    clearTimeout(timer);
    for (const worker of this.workers) {
      if (worker.isReady) worker.thread.setKeepAlive(false);
      else this.removeWorker(worker);
    }
  }

  private addWorker(mailbox: number): void {
    const worker = { mailbox, isReady: false } as PoolWorker;
    const markReady = (): void => {
      worker.isReady = true;
      this.onStartProgress();
    };
    try {
      worker.thread = startWorker(getWorkerSource(), markReady, () => this.removeWorker(worker));
      this.workers.push(worker);
      worker.thread.post({ control: this.control, mailbox, memories: this.memories }, []);
    } catch {
      // The host has no workers, or its policy forbids them or the sharing of memory.
      this.removeWorker(worker);
    }
  }

  private removeWorker(worker: PoolWorker): void {
    if (!this.workers.includes(worker)) return;
    this.workers = this.workers.filter((other) => other !== worker);
    worker.thread.terminate();
    this.onStartProgress();
    this.onShrink();
  }

  /** Later dispatches run on the calling thread alone. */
  stop(): void {
    Atomics.store(this.control, CONTROL.isStopped, 1);
    for (const worker of this.workers) {
      Atomics.add(this.control, worker.mailbox, 1);
      Atomics.notify(this.control, worker.mailbox);
      this.removeWorker(worker);
    }
  }

  /** Instantiates `module` on every thread. A worker claims no task until it has done so. */
  instantiate(module: WebAssembly.Module, memory: number): object {
    const { exports } = new WebAssembly.Instance(module, { env: { memory: this.memories[memory] } });
    for (const entry of Object.values(exports) as EntryPoint[])
      this.entryIndices.set(entry, this.entries.push(entry) - 1);
    Atomics.add(this.control, CONTROL.moduleCount, 1);
    for (const worker of this.workers) {
      try {
        worker.thread.post({ module, memory }, []);
      } catch {
        // The worker never matches `moduleCount` again, so it claims no more tasks.
      }
    }
    return exports;
  }

  getEntryIndex(entry: EntryPoint): number {
    return this.entryIndices.get(entry) as number;
  }

  /**
   * Runs the tasks of `queue` on up to `threads` threads, and returns the union of their flags. The calls and the
   * scratch spaces are stored in `linearMemory` from byte `start` on.
   */
  dispatch(queue: CallQueue, threads: number, linearMemory: LinearMemory, start: number): number {
    const { control, workers } = this;
    const taskCount = queue.taskStarts.length;
    const threadCount = Math.min(threads, taskCount, this.threadCount);
    const firstCall = alignScratch(start) / 8;
    const scratchStart = alignScratch(8 * (firstCall + queue.length));
    const scratchStride = alignScratch(queue.scratchBytes);
    const memoryEnd = scratchStart + threadCount * scratchStride;
    linearMemory.ensureCapacity(memoryEnd);
    linearMemory.f64.set(queue.data.subarray(0, queue.length), firstCall);
    for (let task = 0; task < taskCount; task++)
      control[CONTROL.taskStarts + task] = firstCall + queue.taskStarts[task];
    control[CONTROL.taskStarts + taskCount] = firstCall + queue.length;
    control[CONTROL.memory] = this.memories.indexOf(linearMemory.memory as WebAssembly.Memory);
    control[CONTROL.scratchStart] = scratchStart;
    control[CONTROL.scratchStride] = scratchStride;
    control[CONTROL.memoryEnd] = memoryEnd;
    control[CONTROL.taskCount] = control[CONTROL.pending] = taskCount;
    control[CONTROL.flags] = 0;
    this.sequence = (this.sequence + 1) | 0;
    Atomics.store(control, CONTROL.sequence, this.sequence);
    try {
      Atomics.store(control, CONTROL.state, (this.sequence << 16) | taskCount);
      for (let thread = 1; thread < threadCount; thread++) {
        const { mailbox } = workers[thread - 1];
        control[mailbox + 1] = thread;
        Atomics.store(control, mailbox, this.sequence);
        Atomics.notify(control, mailbox);
      }
      const startTime = performance.now();
      const flags = this.claimTasks(linearMemory.f64, taskCount, scratchStart);
      this.waitForTasks(startTime);
      return flags | Atomics.load(control, CONTROL.flags);
    } catch (cause) {
      this.failure = createError("BACKEND", "a thread failed, so the threads were stopped", { cause });
      this.stop();
      this.onShrink();
      throw this.failure;
    }
  }

  private claimTasks(f64: Float64Array, taskCount: number, scratch: number): number {
    const { control } = this;
    let flags = 0;
    for (;;) {
      const state = Atomics.load(control, CONTROL.state);
      if ((state & MAX_TASKS) === 0) return flags;
      if (Atomics.compareExchange(control, CONTROL.state, state, state - 1) !== state) continue;
      const index = CONTROL.taskStarts + taskCount - (state & MAX_TASKS);
      flags |= runTask(this.entries, f64, control[index], control[index + 1], scratch);
      Atomics.sub(control, CONTROL.pending, 1);
    }
  }

  /** Waits for the tasks that workers have claimed. Throws if one fails or times out. */
  private waitForTasks(startTime: number): void {
    const { control } = this;
    let previousTime = performance.now();
    const timeout = TIMEOUT_MS + TIMEOUT_FACTOR * (previousTime - startTime);
    for (let spin = 1, elapsed = 0; ; spin++) {
      const pending = Atomics.load(control, CONTROL.pending);
      if (pending === 0) break;
      if (this.canBlock && elapsed > SPIN_MS) Atomics.wait(control, CONTROL.pending, pending, MAX_POLL_MS / 10);
      else if (spin % 256 !== 0) continue;
      const time = performance.now();
      elapsed += Math.min(time - previousTime, MAX_POLL_MS);
      previousTime = time;
      if (elapsed > timeout) throw new Error(`${pending} tasks did not complete within ${Math.round(timeout)} ms`);
    }
    if (Atomics.load(control, CONTROL.hasFailed)) throw new Error("a task threw an exception in a worker");
  }
}
