/**
 * Plans a product whose C aliases A or B. That operand is copied one block at a time, just before the block is
 * overwritten.
 */
import { type DriverName, driverNames } from "@gemmsmith/generator/generated/job";
import { getAlignedChunkSize, getEvenChunkSize } from "../arithmetic.ts";
import type { PlanBuilder } from "../builder.ts";
import { planChunks } from "../chunks.ts";
import { getElementBytes } from "../pass.ts";
import { stageOperand } from "../staging/operand.ts";
import { planStaged } from "../staging/staging.ts";
import { listJobs, type Step } from "../steps.ts";
import type { Pass } from "../types.ts";

/** A block and its copy fit in L1 together, */
const [SMALL_BLOCK, SHALLOW] = [12 << 10, 32];
/** unless the other operand is so large that `MANY_ROWS` rows are needed to amortise rereading it. */
const [LARGE_BLOCK, MANY_ROWS] = [16 << 20, 512];

const TILED_DRIVERS: DriverName[] = ["direct", "strip", "streamed", "blocked"];

/**
 * Returns whether every job reads all the inputs of a part of C before writing that part, so that no copy is needed.
 */
function readsBeforeWriting(pass: Pass, side: "a" | "b", steps: Step[]): boolean {
  const { set, m, n, k, kc } = pass;
  return listJobs(steps).every(({ job }) => {
    const coversAllColumns = job.n === n && job.taskColTiles * set.nr >= n;
    if (driverNames[job.driver] === "gathered")
      return coversAllColumns && job.m === m && job.taskRowTiles * set.mr >= m;
    // A tile as wide as C is the only one that reads its rows of A.
    return (
      side === "a" &&
      k <= kc &&
      n <= set.nr &&
      coversAllColumns &&
      job.width >= n &&
      TILED_DRIVERS.includes(driverNames[job.driver])
    );
  });
}

/** A block contains whole rows of the operand, so writing it does not affect any other block's inputs. */
export function planInPlace(pass: Pass, builder: PlanBuilder): Step[] {
  const { set, k, batchSize } = pass;
  const { inPlace: buffer, overrides } = builder.options;
  const [side, dimension] = buffer === pass.a.buffer ? (["a", "m"] as const) : (["b", "n"] as const);
  if (k <= SHALLOW && builder.canAccess(pass.c.buffer) && builder.canAccess(pass[side].buffer)) {
    const steps = planStaged(pass, builder);
    if (readsBeforeWriting(pass, side, steps)) return steps;
  }
  const { width } = set.micropanels[side];
  const countFitting = (bytes: number): number => Math.floor(bytes / (k * getElementBytes(set)));
  const maxRows = overrides.smallBlocks
    ? 2 * width
    : k > SHALLOW
      ? Math.min(MANY_ROWS, countFitting(LARGE_BLOCK))
      : countFitting(SMALL_BLOCK);
  const rows = getAlignedChunkSize(pass[dimension], width, maxRows);

  const planFromCopy = (block: Pass): Step[] => {
    const { operand, copyIn } = stageOperand(block, side, builder);
    return [...copyIn(), ...planStaged({ ...block, [side]: operand }, builder)];
  };
  return planChunks(pass, "batchSize", getEvenChunkSize(batchSize, Math.floor(maxRows / rows)), (batchChunk) =>
    planChunks(batchChunk, dimension, rows, planFromCopy),
  );
}
