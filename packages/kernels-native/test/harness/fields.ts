/** Reading and damaging programs, by the job schema and the layout of a step. */
import { slots as jobSlots, type Slot } from "@gemmsmith/generator/abi/job";
import { FIRST_STEP, STEP, STEP_LENGTH } from "../../../runtime/src/backends/native/encode.ts";
import { BUFFERS } from "../../../runtime/src/plan/steps.ts";
import type { Random } from "./random.ts";

const stepSlot = (path: keyof typeof STEP, min: number, max: number, length = 1): Slot => ({
  path: `step.${path}`,
  slot: STEP[path],
  type: "int",
  doc: "",
  min,
  max,
  length,
});

/** Counted from the start of a step. */
export const slots: Slot[] = jobSlots.map((field) => ({ ...field, slot: STEP.job + field.slot }));
const loopSlots = [
  stepSlot("body", 0, 3),
  stepSlot("iterationCount", 1, 2 ** 31 - 1),
  stepSlot("threads", 1, 1024),
  stepSlot("advance", -(2 ** 48), 2 ** 48, BUFFERS),
];
const everySlot = [...slots, ...loopSlots, stepSlot("buffers", 0, BUFFERS - 1, 4)];

export const slotOf = (path: string): number => (everySlot.find((slot) => slot.path === path) as Slot).slot;

const stepStarts = (program: Float64Array): number[] =>
  Array.from({ length: (program.length - FIRST_STEP) / STEP_LENGTH }, (_, step) => FIRST_STEP + step * STEP_LENGTH);

/** Where each job's step starts. */
export const jobStarts = (program: Float64Array): number[] =>
  stepStarts(program).filter((at) => program[at + STEP.body] === 0);

/** One field of each job; or for a path that starts with "step.", of each step. */
export function fieldOf(program: Float64Array, path: string): number[] {
  return (path.startsWith("step.") ? stepStarts : jobStarts)(program).map((at) => program[at + slotOf(path)]);
}

/** The program with fields of its first step changed. */
export function withFields(program: Float64Array, fields: Record<string, number>): Float64Array {
  const changed = program.slice();
  for (const [path, value] of Object.entries(fields)) changed[FIRST_STEP + slotOf(path)] = value;
  return changed;
}

/** Just the first job. */
export function firstJob(program: Float64Array): Float64Array {
  const [at] = jobStarts(program);
  return Float64Array.of(...program.subarray(0, FIRST_STEP), ...program.subarray(at, at + STEP_LENGTH));
}

/** A value that the field accepts, and that is small enough to run. */
function plausible({ between, pick }: Random, { min = -2, max = 2 }: Slot): number {
  const reach = pick(2, 2, 9, 70);
  return between(Math.max(min, -reach), Math.min(max, reach));
}

/** A program with a few fields of one step changed: mostly to values that pass the range checks, and so test what follows. */
export function mutated(random: Random, input: Float64Array): Float64Array {
  const program = input.length > FIRST_STEP + 6 * STEP_LENGTH ? firstJob(input) : input.slice();
  const step = program.subarray(random.pick(...stepStarts(program)));
  const fields = step[STEP.body] > 0 ? loopSlots : everySlot;
  for (let changes = random.between(1, 5); changes > 0; changes--) {
    const field = random.pick(...fields);
    const { min = 0, max = 0, length = 1 } = field;
    const at = field.slot + random.between(0, length - 1);
    const wild = random.pick(Number.NaN, Infinity, 0.5, min - 1, max, max + 1, 2 ** 31, -(2 ** 31), 2 ** 32 + 1);
    const [old, other] = [step[at], step[random.between(0, STEP_LENGTH - 1)]];
    const tame = plausible(random, field);
    step[at] = random.pick(tame, tame, tame, tame, old + 1, old - 1, -old, 2 * old, other, wild);
  }
  if (random.chance(0.1)) program[random.between(0, FIRST_STEP - 1)] -= random.pick(1, 17);
  return program;
}

/** A job whose every field is drawn afresh. Strides favour the values that open the kernels' fast paths. */
export function invented(random: Random, set: number): Float64Array {
  const program = new Float64Array(FIRST_STEP + STEP_LENGTH);
  const job = program.subarray(FIRST_STEP);
  job.set([0, 1, 2, 3], STEP.buffers);
  for (const field of slots) {
    for (let i = 0; i < (field.length ?? 1); i++) job[field.slot + i] = plausible(random, field);
  }
  const fields: Record<string, number> = { set, workspace: 0, threads: random.pick(1, 1, 3) };
  fields.batchSize = random.pick(1, 1, 3);
  for (const operand of ["a", "b", "c", "bias"]) {
    const own = (name: string): number => job[slotOf(`${operand}.${name}`)];
    const usual = (name: string, ...values: number[]): void => {
      fields[`${operand}.${name}`] = random.chance(0.85) ? random.pick(...values) : own(name);
    };
    fields[`${operand}.offset`] = 12_000;
    usual("rowStride", 1, 2, 1, 2, own("rowStride"));
    usual("columnStride", 1, 2, own("columnStride"));
    usual("imagOffset", 1);
    for (const flag of ["planar", "conj", "packed"]) usual(flag, 0);
    usual("summands", 1);
  }
  return withFields(program, random.chance(0.7) ? { ...fields, alphaIm: 0, betaIm: 0 } : fields);
}
