/**
 * Splits a pass between threads: by batch index and rectangles of C, never along depth. Tasks are small. A thread
 * claims a run of them at a time, and the runs shrink towards the end, so that fast and slow cores finish together.
 */
import type { Job } from "@gemmsmith/generator/generated/job";
import { ceilDiv } from "../arithmetic.ts";
import { estimateCycles } from "../cost.ts";
import { getElementBytes, isContiguous } from "../pass.ts";
import { estimateStepCycles, listJobs, type Step } from "../steps.ts";
import { defaultThresholds } from "../thresholds.ts";
import type { Pass, PlannerOverrides } from "../types.ts";
import type { RouteChoice } from "./route.ts";

export type TaskSplit = Pick<Job, "threads" | "taskRowTiles" | "taskColTiles" | "taskBatchSize">;
export type DriverChoice = Omit<RouteChoice, "route">;

const { cyclesPerThread, cyclesPerTask, tasksPerThread, minTaskTiles, longRun, outputBoundDepth } = defaultThresholds;

/** Returns the number of threads that `work` cycles can occupy. */
export const chooseThreadCount = (work: number, limit: number, overrides: PlannerOverrides): number =>
  overrides.smallBlocks ? limit : Math.max(1, Math.min(limit, Math.floor(work / cyclesPerThread)));

/** Returns whether every task would pack its own copy of `side`. */
export function isPackedPerTask({ set, a, b }: Pass, { driver, packA, packB }: DriverChoice, side: "a" | "b"): boolean {
  if (driver !== "blocked") return false;
  if (side === "a") return !a.packed && (packA || a.storage !== 0 || !isContiguous(set, a, a.rowStride));
  return !b.packed && (packB || b.storage !== 0 || (b.conj !== 0 && !set.conjInPlace));
}

/** Returns the tiles per task along the rows and the columns, ignoring the cost of packing. */
export function getFinestTaskGrid(
  pass: Pass,
  choice: DriverChoice,
  threads: number,
  overrides: PlannerOverrides,
): Record<"m" | "n", number> {
  const { set, m, n, kc, batchSize, a } = pass;
  const tiles = { m: ceilDiv(m, set.mr), n: ceilDiv(n, set.nr) };
  const packsA = isPackedPerTask(pass, choice, "a");
  const maxTaskCount = Math.max(
    1,
    Math.floor(estimateCycles(pass) / batchSize / (overrides.smallBlocks ? 1 : cyclesPerTask)),
  );
  const getMinTiles = (dimension: "m" | "n"): number => {
    const streamsA = dimension === "m" && !packsA && !a.packed && isContiguous(set, a, a.rowStride);
    const reusing = choice.driver === "blocked" ? minTaskTiles[dimension] : 1;
    const targetCount = Math.max(reusing, streamsA ? ceilDiv(longRun, set.mr * getElementBytes(set)) : 1);
    return Math.max(ceilDiv(tiles[dimension], maxTaskCount), Math.min(targetCount, ceilDiv(tiles[dimension], threads)));
  };
  const step = { m: getMinTiles("m"), n: getMinTiles("n") };
  const count = { m: ceilDiv(tiles.m, step.m), n: ceilDiv(tiles.n, step.n) };
  const targetCount = Math.min(maxTaskCount, ceilDiv(tasksPerThread * threads, batchSize));
  // A thread with its own rows packs them into its own cache, as a single thread would.
  const prefersRows = packsA && kc > outputBoundDepth && 2 * m >= n;
  const byRows = Math.min(count.m, count.n) >= targetCount ? prefersRows : m * set.nr > n * set.mr;
  const [splitDimension, otherDimension] = byRows ? (["m", "n"] as const) : (["n", "m"] as const);
  // Few tiles in the other dimension imply that the other operand is the large one, which two tasks should not both
  // read.
  const hasEnoughTiles =
    tiles[splitDimension] >= targetCount && tiles[otherDimension] <= 2 * minTaskTiles[otherDimension];
  step[otherDimension] = ceilDiv(
    tiles[otherDimension],
    hasEnoughTiles ? 1 : Math.min(count[otherDimension], ceilDiv(targetCount, count[splitDimension])),
  );
  return step;
}

export function splitIntoTasks(
  pass: Pass,
  choice: DriverChoice,
  maxThreads: number,
  overrides: PlannerOverrides,
): TaskSplit {
  const { set, m, n, batchSize } = pass;
  const [rowTiles, colTiles] = [ceilDiv(m, set.mr), ceilDiv(n, set.nr)];
  const full = { threads: 1, taskRowTiles: rowTiles, taskColTiles: colTiles, taskBatchSize: batchSize };
  if (maxThreads < 2) return full;
  // Tasks of whole matrices share no data.
  if (batchSize >= tasksPerThread * maxThreads) {
    const minBatchSize = overrides.smallBlocks ? 1 : Math.ceil((cyclesPerTask * batchSize) / estimateCycles(pass));
    // Kernels may process a vector of matrices at a time.
    return {
      ...full,
      threads: maxThreads,
      taskBatchSize: minBatchSize > 1 ? ceilDiv(minBatchSize, set.lanes) * set.lanes : 1,
    };
  }
  const step = getFinestTaskGrid(pass, choice, maxThreads, overrides);
  // If each task repacks an operand, use only as many tasks as keep the threads busy.
  const minTaskCount = Math.min(maxThreads, ceilDiv(2 * maxThreads, batchSize));
  if (isPackedPerTask(pass, choice, "b")) step.m = Math.max(step.m, ceilDiv(rowTiles, minTaskCount));
  if (isPackedPerTask(pass, choice, "a")) step.n = Math.max(step.n, ceilDiv(colTiles, minTaskCount));
  const tasks = ceilDiv(rowTiles, step.m) * ceilDiv(colTiles, step.n) * batchSize;
  return { threads: Math.min(maxThreads, tasks), taskRowTiles: step.m, taskColTiles: step.n, taskBatchSize: 1 };
}

/** Only the calling thread can access the caller's arrays in a transfer. */
const hasTransfer = (step: Step): boolean =>
  step.kind === "transfer" || ("body" in step && step.body.some(hasTransfer));

/**
 * Assigns threads to the outermost loops that can use more threads than their jobs do. Returns the maximum that any
 * step uses.
 */
export function parallelizeLoops(steps: Step[], limit: number, overrides: PlannerOverrides): number {
  const used = steps.map((step): number => {
    if (step.kind === "job" || step.kind === "transfer") return step.kind === "job" ? step.job.threads : 1;
    if (step.kind === "loop" && !step.ordered && !hasTransfer(step)) {
      const threads = Math.min(step.iterationCount, chooseThreadCount(estimateStepCycles([step]), limit, overrides));
      if (threads > 1 && listJobs(step.body).every(({ job }) => job.threads < threads)) step.threads = threads;
      if (step.threads > 1) return threads;
    }
    return parallelizeLoops(step.body, limit, overrides);
  });
  return Math.max(1, ...used);
}
