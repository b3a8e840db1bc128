import { getDefaultThreadCount } from "#host";
import { checkThreads } from "../dispatch/check.ts";
import { checkExtraArguments } from "../matrix/extra-arguments.ts";
import { startPool, stopPool } from "../threads/lifecycle.ts";
import { MAX_POOL_THREADS } from "../threads/protocol.ts";

/**
 * Starts workers, so that synchronous calls on the wasm backends can use `count` threads, including the calling one.
 * The default is one per core. Resolves to the thread count that they then have: 1 where memory cannot be shared.
 */
export async function startThreads(count?: number): Promise<number> {
  if (arguments.length > 1) checkExtraArguments("startThreads", 1, arguments);
  const usesAllCores = count === undefined || count === Number.POSITIVE_INFINITY;
  return startPool(Math.min(usesAllCores ? getDefaultThreadCount() : checkThreads(count, "count"), MAX_POOL_THREADS));
}

/** Ends the workers of `startThreads`, and releases their memory. The wasm backends then use one thread. */
export function stopThreads(): void {
  if (arguments.length > 0) checkExtraArguments("stopThreads", 0, arguments);
  stopPool();
}
