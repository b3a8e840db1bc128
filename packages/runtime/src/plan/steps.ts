/** The steps of a plan, which operate on indexed buffers. Offsets and strides are in scalars. */
import type { Job } from "@gemmsmith/generator/generated/job";
import type { KernelSet } from "@gemmsmith/generator/generated/manifest";
import type { CopyAxis } from "../matrix/copy.ts";

/**
 * The temporary buffers follow the caller's five: a staging block for each of those five, the micropanels of A and B,
 * and a converted block for each of a pass's four operands.
 */
export const STAGED = 5;
export const MICROPANELS = 10;
export const CONVERTED = 12;
export const BUFFERS = 16;

/** One call of a kernel set, which multiplies, packs or copies. */
export interface JobStep {
  kind: "job";
  set: KernelSet;
  job: Job;
  /** The buffers of the job's A, B, C and bias; -1 if unused. */
  buffers: number[];
  /** The job's alpha is this factor times the call's alpha. With 0, the job keeps its own alpha. */
  alphaFactor: number;
  /** Whether the job uses the call's beta. */
  bindsBeta: boolean;
  cycles: number;
  /** The job's encoded descriptor, cached by the executor. */
  descriptor: Float64Array | undefined;
}

/** A JavaScript copy between a caller's array that the kernels cannot access and a temporary buffer. */
export interface Transfer {
  kind: "transfer";
  isCopyIn: boolean;
  /** The caller's buffer, whether to use its array of imaginary parts, and the offset in that array. */
  callerBuffer: number;
  isImagPlane: boolean;
  callerOffset: number;
  temporary: number;
  temporaryOffset: number;
  axes: CopyAxis[];
}

export interface Loop {
  kind: "loop";
  iterationCount: number;
  /** The distance that each buffer advances per iteration. */
  advance: number[];
  /** Whether each iteration depends on the previous one, as depth blocks do. */
  ordered: boolean;
  /** With more than one thread, each has private temporary buffers. */
  threads: number;
  body: Step[];
}

/** Sequential steps that complete one part of C. No other partition of the pass accesses that part. */
export interface Partition {
  kind: "partition";
  body: Step[];
}

export type Step = JobStep | Transfer | Loop | Partition;

export function createLoop(iterationCount: number, advance: number[], body: Step[], ordered = false): Step[] {
  return iterationCount > 1
    ? [{ kind: "loop", iterationCount, advance, ordered, threads: 1, body }]
    : iterationCount === 1
      ? body
      : [];
}

/** Threads that share a loop have private temporary buffers, so a loop that fills one must be sequential. */
export const markSequential = (step: Step): Step =>
  step.kind === "loop" ? { ...step, ordered: true, body: step.body.map(markSequential) } : step;

/** Returns the `advance` of a loop, from pairs of a buffer and a distance. */
export function createAdvance(moves: [buffer: number, distance: number][]): number[] {
  const advance = new Array<number>(BUFFERS).fill(0);
  for (const [buffer, distance] of moves) if (distance !== 0) advance[buffer] = distance;
  return advance;
}

/** Returns the estimated cycles of `steps` on one thread. */
export function estimateStepCycles(steps: Step[]): number {
  let cycles = 0;
  for (const step of steps) {
    if (step.kind === "job") cycles += step.cycles;
    else if (step.kind !== "transfer")
      cycles += (step.kind === "loop" ? step.iterationCount : 1) * estimateStepCycles(step.body);
  }
  return cycles;
}

/** Returns every job once, regardless of how often it runs. */
export function listJobs(steps: Step[]): JobStep[] {
  return steps.flatMap((step) => (step.kind === "job" ? step : step.kind === "transfer" ? [] : listJobs(step.body)));
}
