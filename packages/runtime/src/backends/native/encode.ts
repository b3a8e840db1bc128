/** Encodes schedules and call arguments in the addon's formats. */
import { JOB_LENGTH, writeJob } from "@gemmsmith/generator/generated/job";
import { BUFFERS, STAGED, type Step } from "../../plan/steps.ts";
import type { ProductCall, Scalars } from "../backend.ts";

/** The offsets of the fields of `struct step` in the addon's program.h. */
export const STEP = {
  body: 0,
  iterationCount: 1,
  threads: 2,
  alphaFactor: 3,
  bindsBeta: 4,
  buffers: 5,
  advance: 9,
  job: 9 + BUFFERS,
};
export const STEP_LENGTH = STEP.job + JOB_LENGTH;
/** A program starts with the lengths of its temporary buffers. */
export const FIRST_STEP = BUFFERS - STAGED;

const countSteps = (steps: Step[]): number =>
  steps.reduce(
    (count, step) => count + Number(step.kind !== "partition") + ("body" in step ? countSteps(step.body) : 0),
    0,
  );

/** Encodes `steps` in the addon's format. The body of a loop follows the loop's step. */
export function encodeProgram(steps: Step[], temporaries: number[]): Float64Array {
  const program = new Float64Array(FIRST_STEP + countSteps(steps) * STEP_LENGTH);
  program.set(temporaries);
  let next = FIRST_STEP;
  const writeStep = (step: Step): void => {
    const offset = next;
    if (step.kind !== "partition") next += STEP_LENGTH;
    if (step.kind === "job") {
      program.set([step.alphaFactor, Number(step.bindsBeta), ...step.buffers], offset + STEP.alphaFactor);
      writeJob(step.job, program, offset + STEP.job);
    } else if (step.kind === "loop") {
      program.set([countSteps(step.body), step.iterationCount, step.threads], offset);
      program.set(step.advance, offset + STEP.advance);
    }
    if ("body" in step) step.body.forEach(writeStep);
  };
  steps.forEach(writeStep);
  return program;
}

/** The offsets of the fields of `struct numbers` that follow its offsets and scalars. */
export const NUMBERS = { overlapChecked: 11, slot: 12, flags: 13, record: 14 };

export function writeOffsetsAndScalars(
  numbers: Float64Array,
  units: number[],
  a: number,
  b: number,
  c: number,
  bias: number,
  { alpha, beta }: Scalars,
): void {
  numbers[0] = a * units[0];
  numbers[1] = b * units[1];
  numbers[2] = c * units[2];
  numbers[3] = bias * units[3];
  numbers[5] = alpha.re;
  numbers[6] = alpha.im;
  numbers[7] = beta.re;
  numbers[8] = beta.im;
  numbers[NUMBERS.overlapChecked] = 0;
}

/** Fills in `struct numbers`, except for its slot. */
export function writeNumbers(numbers: Float64Array, call: ProductCall, units: number[], overlapChecked: boolean): void {
  writeOffsetsAndScalars(numbers, units, call.a.offset, call.b.offset, call.c.offset, call.bias?.offset ?? 0, call);
  if (overlapChecked) numbers[NUMBERS.overlapChecked] = 1;
  if (!call.postOp) return;
  numbers[4] = call.scale ? call.scale.offset : 0;
  numbers[9] = call.postOp.factor;
  numbers[10] = call.postOp.zeroPoint;
}
