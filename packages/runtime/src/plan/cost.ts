/** The planner's cost model. */

import { ceilDiv } from "./arithmetic.ts";
import { getElementBytes } from "./pass.ts";
import type { Dimension, Pass } from "./types.ts";

/** The bandwidth of one core between the last-level cache and its registers. */
const BYTES_PER_CYCLE = 32;

/** Returns the estimated cycles of a pass on one thread. */
export function estimateCycles({ set, m, n, k, batchSize }: Pick<Pass, "set" | Dimension>): number {
  const arithmetic = (ceilDiv(m, set.lanes) * n * k * set.parts ** 2) / 2;
  return batchSize * Math.max(arithmetic, ((m * k + n * k + m * n) * getElementBytes(set)) / BYTES_PER_CYCLE);
}
