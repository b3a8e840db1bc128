/** An `import` of these would evaluate all their lazy exports, streams included: a quarter of our start-up time. */
export const fs = process.getBuiltinModule("node:fs");
/** Jest's jsdom environment has no global `setImmediate`. */
export const timers = process.getBuiltinModule("node:timers");
export const loadWorkerThreads = (): typeof import("node:worker_threads") =>
  process.getBuiltinModule("node:worker_threads");
