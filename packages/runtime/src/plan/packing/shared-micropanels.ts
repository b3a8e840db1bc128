/**
 * Packing as a separate job. Data that several threads would each pack is packed once, cooperatively, one block at a
 * time.
 */

import { ceilDiv, getEvenChunkSize } from "../arithmetic.ts";
import type { PlanBuilder } from "../builder.ts";
import { planChunks } from "../chunks.ts";
import { estimateCycles } from "../cost.ts";
import { createMultiplyJob } from "../gemm/jobs.ts";
import { chooseRoute } from "../gemm/route.ts";
import { chooseThreadCount, getFinestTaskGrid, isPackedPerTask } from "../gemm/tasks.ts";
import { getElementBytes } from "../pass.ts";
import { MICROPANELS, type Step } from "../steps.ts";
import { defaultThresholds, getCacheBlockBytes, getThresholds } from "../thresholds.ts";
import type { Pass, PlannerOverrides } from "../types.ts";
import { createPackJob, layOutMicropanels, type Side } from "./micropanels.ts";

/** The minimum micropanels per block, regardless of the cache budget. */
const MIN_MICROPANELS = 5;

function chooseSharedSides(pass: Pass, threads: number, { options: { overrides } }: PlanBuilder): Side[] {
  const { set, m, n } = pass;
  const choice = chooseRoute(pass, overrides);
  const step = getFinestTaskGrid(pass, choice, threads, overrides);
  const isReread = { a: step.n * set.nr < n, b: step.m * set.mr < m };
  return (["a", "b"] as const).filter((side) => isReread[side] && isPackedPerTask(pass, choice, side));
}

/**
 * Returns the largest block whose shared micropanels fit in the last-level cache. Its depth is a whole number of
 * panels.
 */
function chooseSharedBlockSize(
  { set, m, n, k, kc }: Pass,
  sides: Side[],
  builder: PlanBuilder,
): Record<"m" | "n" | "k", number> {
  const budget = builder.options.overrides.smallBlocks ? 0 : getCacheBlockBytes(set, "blockB") / sides.length;
  const size = { m, n, k };
  for (const side of sides) {
    const [dimension, { width, group, scalarCount }] = [
      side === "a" ? ("m" as const) : ("n" as const),
      set.micropanels[side],
    ];
    const countFitting = Math.max(MIN_MICROPANELS, Math.floor(budget / ((kc / group) * scalarCount * set.precision)));
    const micropanels = getEvenChunkSize(ceilDiv(size[dimension], width), countFitting);
    size[dimension] = micropanels * width;
    size.k = Math.min(size.k, kc * getEvenChunkSize(ceilDiv(k, kc), Math.floor(countFitting / micropanels)));
  }
  return size;
}

function planSharedPacking(block: Pass, sides: Side[], threads: number, builder: PlanBuilder): Step[] {
  const packed = { ...block };
  const steps = sides.map((side) => {
    // A micropanel stride of an even number of panels would map one panel's block to a subset of the cache sets.
    const padded = { ...block, k: Math.max(block.k, (ceilDiv(block.k, block.kc) | 1) * block.kc) };
    const [micropanels, scalarCount] = layOutMicropanels(
      side === "a" ? padded : block,
      side,
      MICROPANELS + (side === "a" ? 0 : 1),
    );
    builder.reserve(micropanels.buffer, scalarCount);
    packed[side] = micropanels;
    return createPackJob(block, side, micropanels, builder, threads);
  });
  return [...steps, createMultiplyJob(packed, builder, threads)];
}

/**
 * Returns whether a small A that needs packing should be packed up front for the direct driver, whose tiles have less
 * setup cost.
 */
function shouldPackFirst(pass: Pass, overrides: PlannerOverrides): boolean {
  const { set, m, n, k, batchSize } = pass;
  const isSmall = batchSize === 1 && m * k * getElementBytes(set) <= getThresholds(set).maxUnpacked;
  if (overrides.route || set.compact || !isSmall || n <= set.nr) return false;
  const choice = chooseRoute(pass, overrides);
  if (choice.packA || !isPackedPerTask(pass, choice, "a")) return false;
  const { driver } = chooseRoute({ ...pass, a: layOutMicropanels(pass, "a", MICROPANELS)[0] }, overrides);
  return driver === "direct" || driver === "strip";
}

/** Returns the steps that multiply a pass whose operands the kernels can all access. */
export function planMultiply(pass: Pass, builder: PlanBuilder): Step[] {
  const { threads: limit, overrides } = builder.options;
  const threads = chooseThreadCount(estimateCycles(pass), limit, overrides);
  // Threads cooperate on one matrix only if the batch is too small to distribute, and each matrix can occupy all of
  // them.
  const isSmallBatch = threads > 1 && pass.batchSize < defaultThresholds.tasksPerThread * threads;
  const splitsMatrices =
    isSmallBatch && chooseThreadCount(estimateCycles(pass) / pass.batchSize, limit, overrides) === threads;
  if (threads === 1 && shouldPackFirst(pass, overrides)) return planSharedPacking(pass, ["a"], 1, builder);
  const sides = splitsMatrices ? chooseSharedSides({ ...pass, batchSize: 1 }, threads, builder) : [];
  if (sides.length === 0) return [createMultiplyJob(pass, builder, threads)];
  const size = chooseSharedBlockSize(pass, sides, builder);
  return planChunks(pass, "batchSize", 1, (single) =>
    planChunks(single, "n", size.n, (cols) =>
      planChunks(cols, "m", size.m, (rows) =>
        planChunks(rows, "k", size.k, (block) => planSharedPacking(block, sides, threads, builder)),
      ),
    ),
  );
}
