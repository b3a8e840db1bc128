/** Divides work among threads. */
import type { LinalgContext } from "./context.ts";
import type { Backend } from "./runtime.ts";

/** The real multiply-adds that amortise waking a thread. */
const WORK_PER_THREAD = 262144;

export function chooseThreadCount(context: LinalgContext, multiplyAdds: number): number {
  return Math.max(
    1,
    Math.min(context.threads, Math.floor((multiplyAdds * context.parts * context.parts) / WORK_PER_THREAD)),
  );
}

/**
 * Runs independent functions that only call kernels on the workspace. Threads claim them in order, and each runs
 * single-threaded. Requires more than one thread.
 */
export function runSections(context: LinalgContext, sections: (() => void)[]): void {
  const { shared, threads } = context;
  shared.threads = 1;
  (shared.engineContext.backend as Required<Backend>).runSections(sections, threads);
  shared.threads = threads;
}
