/** Converts a pass to a job, with its route, block sizes and tasks. */
import { type DriverName, driverNames, type Job } from "@gemmsmith/generator/generated/job";
import { ceilDiv, getEvenChunkSize } from "../arithmetic.ts";
import type { PlanBuilder } from "../builder.ts";
import { estimateCycles } from "../cost.ts";
import type { JobStep } from "../steps.ts";
import type { Pass } from "../types.ts";
import { type BlockSizes, chooseBlockSizes } from "./block-sizes.ts";
import { chooseRoute } from "./route.ts";
import { chooseThreadCount, type DriverChoice, splitIntoTasks, type TaskSplit } from "./tasks.ts";

function createJobStep(
  pass: Pass,
  { driver, packA, packB }: DriverChoice,
  blocks: BlockSizes,
  tasks: TaskSplit,
): JobStep {
  const { set, m, n, k, batchSize, kc, alpha, beta, hasOwnScalars, betaSummands, triangle, diagonal, a, b, c, bias } =
    pass;
  const maxWidth = set.maxTileWidths[Math.min(set.maxTileWidths.length, ceilDiv(m, set.lanes)) - 1];
  const job: Job = {
    set: set.index,
    driver: driverNames.indexOf(driver),
    operandsSwapped: Number(pass.operandsSwapped),
    m,
    n,
    k,
    batchSize,
    kc,
    rowTiles: blocks.rowTiles,
    colTiles: blocks.colTiles,
    width: getEvenChunkSize(n, maxWidth),
    chunk: blocks.chunk,
    band: blocks.band,
    prefetchDistance: blocks.prefetchDistance,
    packA: Number(packA),
    packB: Number(packB),
    alphaRe: alpha.re,
    alphaIm: alpha.im,
    betaRe: betaSummands > 0 ? beta.re : 1,
    betaIm: betaSummands > 0 ? beta.im : 0,
    betaSummands,
    biasMode: pass.biasHoldsScales ? 2 : Number(pass.hasBias),
    postOp: pass.postOp,
    slope: 0,
    factor: 0,
    zeroPoint: 0,
    triangle,
    diagonal,
    workspace: 0,
    threads: tasks.threads,
    taskRowTiles: tasks.taskRowTiles,
    taskColTiles: tasks.taskColTiles,
    taskBatchSize: tasks.taskBatchSize,
    a,
    b,
    c,
    bias,
  };
  const buffers = [k > 0 ? a.buffer : -1, k > 0 ? b.buffer : -1, c.buffer, pass.hasBias ? bias.buffer : -1];
  const [alphaFactor, bindsBeta] = [hasOwnScalars ? 0 : alpha.re, !hasOwnScalars && betaSummands > 0];
  return {
    kind: "job",
    set,
    job,
    buffers,
    alphaFactor,
    bindsBeta,
    cycles: estimateCycles(pass),
    descriptor: undefined,
  };
}

/** Returns the single job that multiplies `pass` on up to `threads` threads. */
export function createMultiplyJob(pass: Pass, builder: PlanBuilder, threads: number): JobStep {
  const { overrides } = builder.options;
  const choice = chooseRoute(pass, overrides);
  const tasks = splitIntoTasks(pass, choice, threads, overrides);
  builder.route ??= choice.route;
  return createJobStep(pass, choice, chooseBlockSizes(pass, choice, tasks, overrides), tasks);
}

const NO_BLOCKS: BlockSizes = { rowTiles: 1, colTiles: 1, chunk: 1, band: 1, prefetchDistance: 0 };

/**
 * Returns a job for a driver that only moves data. Unless `threads` is given, the count follows from the job's cost.
 */
export function createMoveJob(
  pass: Pass,
  driver: Extract<DriverName, "pack" | "copy" | "accumulate">,
  packA: boolean,
  builder: PlanBuilder,
  threads?: number,
): JobStep {
  const [{ threads: limit, overrides }, choice] = [builder.options, { driver, packA, packB: false }];
  const tasks = splitIntoTasks(
    pass,
    choice,
    threads ?? chooseThreadCount(estimateCycles(pass), limit, overrides),
    overrides,
  );
  return createJobStep(pass, choice, NO_BLOCKS, tasks);
}

/** Returns a pass that only moves data, for `createMoveJob`. */
export function createMovePass(
  fields: Pick<Pass, "set" | "m" | "n" | "k" | "batchSize" | "hasBias" | "a" | "b" | "c" | "bias">,
): Pass {
  const { set, m, n, k, batchSize, hasBias, a, b, c, bias } = fields;
  const [alpha, beta] = [
    { re: 1, im: 0 },
    { re: 0, im: 0 },
  ];
  return {
    set,
    operandsSwapped: false,
    m,
    n,
    k,
    batchSize,
    kc: 1,
    alpha,
    beta,
    hasOwnScalars: true,
    betaSummands: 1,
    hasBias,
    postOp: 0,
    triangle: 0,
    diagonal: 0,
    a,
    b,
    c,
    bias,
  };
}
