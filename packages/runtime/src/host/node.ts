/** What the runtime needs from Node, Bun or Deno. `browser.ts` has the same exports. */

import { availableParallelism } from "node:os";
import type { Addon } from "./addon.ts";
import { fs, loadWorkerThreads, timers } from "./builtins.ts";
import { countUsableCpus } from "./cgroup.ts";
import { findAddon } from "./loader.ts";
import type { Thread } from "./thread.ts";

let addon: Addon | string | undefined;
let cpus: number | undefined;

export const loadAddon: (() => Addon) | undefined = () => {
  addon ??= findAddon();
  if (typeof addon === "string") throw new Error(addon);
  return addon;
};

/** Returns "" for a setting that is missing or that the process has no permission to read. */
function readOrEmpty(read: () => string | undefined): string {
  try {
    return read() ?? "";
  } catch {
    return "";
  }
}

const tryReadFile = (path: string): string => readOrEmpty(() => fs.readFileSync(path, "utf8"));

/** Returns an engine's default thread limit. */
export function getDefaultThreadCount(): number {
  cpus ??= process.platform === "linux" ? countUsableCpus(availableParallelism(), tryReadFile) : availableParallelism();
  return cpus;
}

export const isWorkerd = (): boolean => false;

export function readEnvironmentVariable(name: string): string | undefined {
  return readOrEmpty(() => process.env[name]) || undefined;
}

/** `source` is the source text of a function from a request to its response buffer. */
export function startWorker(
  source: string,
  onResponse: (image: ArrayBuffer) => void,
  onError: (cause: unknown) => void,
): Thread {
  const schedule = `const { parentPort } = require("node:worker_threads"), work = ${source};
    parentPort.on("message", (message) => { const image = work(message); parentPort.postMessage(image, [image]); });`;
  // The program's command-line flags and preloaded modules must not apply to this worker.
  const worker = new (loadWorkerThreads().Worker)(schedule, { eval: true, execArgv: [], env: {} });
  worker.on("message", onResponse).on("error", onError).on("messageerror", onError);
  worker.on("exit", (code) => onError(new Error(`it exited with code ${code}`)));
  return {
    post: (message, transfer) => worker.postMessage(message, transfer),
    setKeepAlive: (keepsAlive) => (keepsAlive ? worker.ref() : worker.unref()),
    terminate: () => worker.terminate(),
  };
}

/** Resolves after one iteration of the event loop. */
export const yieldToEventLoop = (): Promise<void> => new Promise((resolve) => timers.setImmediate(resolve));
