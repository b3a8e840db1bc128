/** Attaches a pool to the wasm backends, and detaches it when it stops or fails. */
import { backendTraits } from "@gemmsmith/generator/generated/manifest";
import { createStagedBackend, type LinearMemoryBackend } from "../backends/linear-memory/backend.ts";
import { backendNames, tryLoadBackend } from "../execute/registry.ts";
import { ThreadPool } from "./pool.ts";
import { PoolScheduler } from "./scheduler.ts";
import { createSharedMemory } from "./shared-memory.ts";

/** The pool that is starting or running. */
let current: { pool: ThreadPool; started: Promise<void> } | undefined;

const loadWasmBackends = (): LinearMemoryBackend[] =>
  backendNames
    .filter((name) => backendTraits[name].language === "wat")
    .map(tryLoadBackend)
    .filter((backend) => typeof backend !== "string") as LinearMemoryBackend[];

function attachPool(pool: ThreadPool, backends: LinearMemoryBackend[]): void {
  for (const [index, backend] of backends.entries()) {
    const { name, sets, linearMemory } = backend;
    const unshared = { ...createStagedBackend(name, linearMemory.runtime), sets };
    const scheduler = new PoolScheduler(pool, index, linearMemory, unshared.linearMemory);
    linearMemory.setScheduler(scheduler);
    backend.unshared = unshared;
    backend.runSections = (sections, threads) => scheduler.runSections(sections, threads);
    backend.maxThreads = pool.threadCount;
  }
  pool.onShrink = () => {
    for (const backend of backends) backend.maxThreads = pool.threadCount;
    if (pool.threadCount > 1) return;
    pool.onShrink = () => {};
    if (current?.pool === pool) current = undefined;
    for (const backend of backends) {
      const { linearMemory } = backend;
      // An active call has data in the shared memory.
      linearMemory.onIdle = () => {
        linearMemory.setScheduler(undefined);
        delete backend.runSections;
        delete backend.unshared;
      };
      if (linearMemory.activeCalls === 0) linearMemory.onIdle();
    }
  };
}

export function stopPool(): void {
  current?.pool.stop();
  current = undefined;
}

function createPool(threadCount: number): typeof current {
  // A page without cross-origin isolation has no SharedArrayBuffer.
  if (threadCount === 1 || typeof SharedArrayBuffer === "undefined") return undefined;
  const backends = loadWasmBackends();
  const memories = backends.map(createSharedMemory);
  if (backends.length === 0 || memories.includes(undefined)) return undefined;
  const pool = new ThreadPool(memories as WebAssembly.Memory[]);
  const started = pool.start(threadCount - 1).then(() => {
    if (pool.threadCount > 1) attachPool(pool, backends);
  });
  return { pool, started };
}

/** Keeps the current pool if it is complete and has this size. Resolves to the thread count of the wasm backends. */
export async function startPool(threadCount: number): Promise<number> {
  if (current?.pool.threadCount !== threadCount) {
    stopPool();
    current = createPool(threadCount);
  }
  // A later call may replace the pool while it starts.
  for (let awaited: typeof current; awaited !== current;) {
    awaited = current;
    await awaited?.started;
  }
  return current?.pool.threadCount ?? 1;
}
