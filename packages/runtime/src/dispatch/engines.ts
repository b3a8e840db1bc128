/** Maps each engine to its dispatcher. */
import { getDefaultThreadCount } from "#host";
import type { EngineContext } from "../backends/backend.ts";
import { requireBackend } from "../execute/registry.ts";
import { createMismatchError } from "../matrix/errors.ts";
import { checkKeys, checkThreads } from "./check.ts";
import { Dispatcher, getDefaultDispatcher, NO_OVERRIDES } from "./dispatcher.ts";

export const engineDispatchers = new WeakMap<object, Dispatcher>();

export function checkContext(options: unknown, overrides = NO_OVERRIDES): EngineContext {
  const { backend, threads = getDefaultThreadCount() } = checkKeys(options, ["backend", "threads"]);
  return {
    backend: requireBackend(backend, "options.backend"),
    threads: checkThreads(threads, "options.threads"),
    overrides,
  };
}

/** Returns the dispatcher of `engine`, or the default one if it is undefined. */
export function getDispatcher(engine: unknown, subject: string): Dispatcher {
  if (engine === undefined) return getDefaultDispatcher();
  const candidate = engine as Record<"gemm" | "backend" | "threads", unknown>;
  let dispatcher = engineDispatchers.get(candidate);
  if (dispatcher) return dispatcher;
  // The engine may come from another copy of the library in this process.
  if (typeof candidate?.gemm !== "function") throw createMismatchError("OPTION", subject, "an engine", engine);
  dispatcher = new Dispatcher(checkContext({ backend: candidate.backend, threads: candidate.threads }));
  engineDispatchers.set(candidate, dispatcher);
  return dispatcher;
}
