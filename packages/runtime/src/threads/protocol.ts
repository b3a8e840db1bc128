/**
 * The data that the calling thread shares with its workers, and the workers' code.
 *
 * A dispatch is a list of tasks, each a list of kernel calls that one thread runs in order. The calls are in the wasm
 * memory, and everything else is in the control block. A thread claims a task by decrementing `state`, so the calling
 * thread never waits for a worker that has claimed nothing.
 */

/** The thread limit, which includes the calling thread. */
export const MAX_POOL_THREADS = 64;
/** The mask of the unclaimed task count in `state`. */
export const MAX_TASKS = 0xffff;
/** A thread spins for this long before it blocks: enough to bridge the serial work between two dispatches. */
export const SPIN_MS = 0.2;

/** Indices into the control block, an Int32Array. Words that different threads write are in different cache lines. */
export const CONTROL = {
  /** The low 16 bits of the dispatch's sequence number, above the count of its unclaimed tasks. */
  state: 0,
  /** The count of tasks that have not completed. */
  pending: 16,
  flags: 17,
  hasFailed: 18,
  sequence: 32,
  /** The count of modules that have been posted to the workers. */
  moduleCount: 33,
  isStopped: 34,
  /** The index of the memory that the dispatch runs in. */
  memory: 35,
  taskCount: 36,
  /** Thread `i` has its scratch space at byte `scratchStart + i * scratchStride`. */
  scratchStart: 37,
  scratchStride: 38,
  /** The end of the bytes that the dispatch uses. */
  memoryEnd: 39,
  /** Two words per worker, `MAILBOX_STRIDE` apart: the sequence number of its latest dispatch, and its thread index. */
  mailboxes: 48,
  /** The index in the memory's doubles of each task's first call, followed by the end of the last task. */
  taskStarts: 2048,
};
export const MAILBOX_STRIDE = 16;

/** The header of a call, in doubles. The kernel's record follows it. */
export const CALL = {
  /** The length of the header and the record. */
  length: 0,
  entry: 1,
  /** Bit `i` is set if pointer `i` is relative to the thread's scratch space. */
  relativeMask: 2,
  /** The four operands, and then the kernel's scratch space, which is always relative. */
  pointers: 3,
  record: 8,
};

/**
 * Returns the source of the worker's message handler. As a string it needs no separate file, and no bundler can add
 * external references to it. The first message has the control block and the memories, and each later one has a module.
 * `runTask` mirrors the function in `call-queue.ts`.
 */
export const getWorkerSource = (): string => `(() => {
  const CONTROL = ${JSON.stringify(CONTROL)}, CALL = ${JSON.stringify(CALL)};
  const entries = [], views = [];
  let control, mailbox, memories, moduleCount = 0;

  function runTask(task) {
    const index = control[CONTROL.memory];
    if (!(views[index]?.byteLength >= control[CONTROL.memoryEnd])) {
      // Growing by 0 pages makes this thread observe another thread's growth.
      memories[index].grow(0);
      views[index] = new Float64Array(memories[index].buffer);
    }
    const f64 = views[index], end = control[CONTROL.taskStarts + task + 1];
    const scratch = control[CONTROL.scratchStart] + control[mailbox + 1] * control[CONTROL.scratchStride];
    let flags = 0;
    for (let call = control[CONTROL.taskStarts + task]; call < end; call += f64[call + CALL.length]) {
      const mask = f64[call + CALL.relativeMask], first = call + CALL.pointers;
      flags |= entries[f64[call + CALL.entry]](
        8 * (call + CALL.record),
        f64[first] + (mask & 1 ? scratch : 0),
        f64[first + 1] + (mask & 2 ? scratch : 0),
        f64[first + 2] + (mask & 4 ? scratch : 0),
        f64[first + 3] + (mask & 8 ? scratch : 0),
        f64[first + 4] + scratch,
      );
    }
    return flags;
  }

  function claimTasks(sequence) {
    for (;;) {
      const state = Atomics.load(control, CONTROL.state), unclaimed = state & ${MAX_TASKS};
      if (unclaimed === 0 || Atomics.load(control, CONTROL.sequence) !== sequence) return;
      if (Atomics.compareExchange(control, CONTROL.state, state, state - 1) !== state) continue;
      try {
        if (Atomics.load(control, CONTROL.sequence) !== sequence) throw new Error("the sequence number wrapped");
        const flags = runTask(control[CONTROL.taskCount] - unclaimed);
        if (flags !== 0) Atomics.or(control, CONTROL.flags, flags);
      } catch {
        Atomics.store(control, CONTROL.hasFailed, 1);
      }
      if (Atomics.sub(control, CONTROL.pending, 1) === 1) Atomics.notify(control, CONTROL.pending);
    }
  }

  // Returns to the event loop only to receive a module, or to stop.
  function serveDispatches() {
    for (;;) {
      const sequence = Atomics.load(control, mailbox);
      if (Atomics.load(control, CONTROL.isStopped) || Atomics.load(control, CONTROL.moduleCount) !== moduleCount) return;
      claimTasks(sequence);
      const deadline = performance.now() + ${SPIN_MS};
      for (let spin = 1; Atomics.load(control, mailbox) === sequence; spin++) {
        if (spin % 64 === 0 && performance.now() > deadline) Atomics.wait(control, mailbox, sequence);
        else Atomics.pause?.();
      }
    }
  }

  return (message) => {
    if (message.module) {
      const { exports } = new WebAssembly.Instance(message.module, { env: { memory: memories[message.memory] } });
      entries.push(...Object.values(exports));
      moduleCount++;
    } else ({ control, mailbox, memories } = message);
    Promise.resolve().then(serveDispatches);
    return new ArrayBuffer(0);
  };
})()`;
