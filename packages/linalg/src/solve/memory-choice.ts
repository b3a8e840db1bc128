/** Keeps a solver off shared wasm memory when threads would not repay its slower staging. */
import type { LinalgCall } from "../dispatch/call.ts";
import type { Input } from "../dispatch/input.ts";

/** The cube of the order from which a real LU or Cholesky factorisation gains from threads. */
const MIN_THREADED_WORK = 256 ** 3;
/** With fewer right-hand sides, substitution takes less time than staging the factors. */
const MIN_THREADED_COLUMNS = 16;

/** `columns` is the number of right-hand sides. If `isFactored`, `a` needs only substitution. */
export function chooseMemory(call: LinalgCall, a: Input, columns = 0, isFactored = false): void {
  const { rows, cols, dtype } = a;
  const work = rows * cols * Math.max(Math.min(rows, cols), columns) * (dtype.startsWith("complex") ? 4 : 1);
  const isSmall = call.count === 1 && work < MIN_THREADED_WORK;
  if (isSmall || (isFactored && call.count * columns < MIN_THREADED_COLUMNS)) call.avoidSharedMemory();
}
