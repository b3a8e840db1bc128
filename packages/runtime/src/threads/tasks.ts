/**
 * Divides a job's tasks into the ranges that threads claim. The ranges depend only on the job, so they are computed
 * once, and a worker needs no knowledge of jobs.
 */
import { JOB_LENGTH } from "@gemmsmith/generator/generated/job";
import { instantiate } from "@gemmsmith/generator/generated/task-splitting";
import { ceilDiv } from "../plan/arithmetic.ts";
import type { JobStep } from "../plan/steps.ts";

/** A box of the task grid, as the descriptor fields that differ from the whole job's. */
export type JobPart = [field: number, value: number][];

/**
 * Returns ranges that cover `count` items. Each is `1 / divisor` of the remainder: long ranges are efficient, and the
 * short ones at the end let the threads finish together.
 */
export function splitGuided(count: number, divisor: number): [first: number, end: number][] {
  const ranges: [number, number][] = [];
  for (let first = 0, end = 0; first < count; first = end) {
    end = first + Math.max(1, Math.floor((count - first) / divisor));
    ranges.push([first, end]);
  }
  return ranges;
}

/** Holds a job's descriptor, followed by that of one part. */
const descriptors = new Float64Array(2 * JOB_LENGTH);
let routines: ReturnType<typeof instantiate> | undefined;

/** Returns the parts of each range. */
export function splitJob({ set, job, descriptor }: JobStep): JobPart[][] {
  if (!routines) {
    routines = instantiate();
    routines.attach(descriptors.buffer);
  }
  const { selectTasks } = routines;
  const { mr, nr, micropanels } = set;
  const taskCount =
    ceilDiv(job.m, job.taskRowTiles * mr) *
    ceilDiv(job.n, job.taskColTiles * nr) *
    ceilDiv(job.batchSize, job.taskBatchSize);
  descriptors.set(descriptor as Float64Array);
  // A task of a triangle can take twice the mean time.
  return splitGuided(taskCount, (job.triangle === 0 ? 2 : 4) * job.threads).map(([first, end]) => {
    const parts: JobPart[] = [];
    while (first < end) {
      descriptors.copyWithin(JOB_LENGTH, 0, JOB_LENGTH);
      first += selectTasks(0, JOB_LENGTH, mr, nr, micropanels.a.width, micropanels.b.width, first, end - first);
      const part: JobPart = [];
      for (let field = 0; field < JOB_LENGTH; field++) {
        const value = descriptors[JOB_LENGTH + field];
        if (value !== descriptors[field]) part.push([field, value]);
      }
      parts.push(part);
    }
    return parts;
  });
}
