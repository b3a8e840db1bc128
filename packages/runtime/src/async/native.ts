import { getDefaultThreadCount } from "#host";
import type { NativeBackend } from "../backends/native/backend.ts";
import { encodeProgram, writeNumbers } from "../backends/native/encode.ts";
import { checkStatus, NOT_FINITE } from "../backends/native/status.ts";
import type { Product } from "../execute/product.ts";
import { createError } from "../matrix/errors.ts";
import { checkMutable } from "../matrix/immutable.ts";
import { BUFFERS, estimateStepCycles, listJobs, STAGED, type Step } from "../plan/steps.ts";
import type { Schedule } from "../plan/types.ts";
import { splitSteps } from "./chunks.ts";
import type { BufferBindings, Computation, Snapshot } from "./snapshot.ts";

/**
 * The cycles per core in one run, about 0.2 s. A run cannot be interrupted, so an abort or process exit waits for it;
 * but between runs the pool idles until the event loop resumes it.
 */
const CYCLES_PER_RUN = 2 ** 29;

/**
 * Page faults can cost a third as much as the product, so one set of private copies up to this size is retained for the
 * next call.
 */
const MAX_RETAINED_BYTES = 64 << 20;

let retainedCopies: object | undefined;

export function createNativeComputation(
  { threads, context }: Product,
  snapshot: Snapshot,
  operands: BufferBindings,
): Computation {
  const { addon } = context.backend as NativeBackend;
  const copies = retainedCopies ?? addon.createCopies();
  retainedCopies = undefined;
  if (!copies) throw createError("OUT_OF_MEMORY", "the addon could not allocate its workspace");
  const arrays = [...operands.map((binding) => binding?.data), ...operands.map((binding) => binding?.imag)];
  checkStatus(addon.fillCopies(copies, snapshot.readsC, ...arrays));
  const bytes = arrays.reduce((sum, array) => sum + (array?.byteLength ?? 0), 0);
  const call = snapshot.createCall(
    operands.map((binding) => binding && { data: new Float64Array(0), offset: binding.offset }),
  );
  // Threads beyond the core count add no throughput.
  const maxCycles = context.overrides.smallBlocks
    ? 2 ** 11
    : CYCLES_PER_RUN * Math.min(threads, getDefaultThreadCount());

  const getIterationsPerChunk = (step: Step): number => {
    if (step.kind !== "loop") return Number(estimateStepCycles([step]) <= maxCycles);
    // Each run starts at offset 0 of every temporary buffer, so a loop that advances one cannot be split.
    return step.advance.slice(STAGED).some(Boolean)
      ? step.iterationCount
      : Math.floor(maxCycles / estimateStepCycles(step.body));
  };
  /** The addon retains temporary buffers of any size between runs. */
  let temporaryBytes = 0;
  async function runSchedule(
    { phases, temporaries, units, fallback }: Schedule,
    isAborted: () => boolean,
  ): Promise<void> {
    const steps = phases.flat();
    const precision = listJobs(steps)[0]?.set.precision ?? 0;
    temporaryBytes += temporaries.reduce((sum, scalarCount) => sum + scalarCount * precision, 0);
    for (const [step, offsets] of splitSteps(steps, new Array(BUFFERS).fill(0), getIterationsPerChunk)) {
      if (isAborted()) return;
      writeNumbers(addon.numbers, call, units, true);
      for (let buffer = 0; buffer < STAGED; buffer++) addon.numbers[buffer] += offsets[buffer];
      const status = await addon.runCopies(copies as object, encodeProgram([step], temporaries));
      if (status === NOT_FINITE && fallback) return runSchedule(fallback(), isAborted);
      checkStatus(status);
    }
  }
  return {
    run: async (isAborted) =>
      runSchedule(snapshot.createPlan({ threads, limits: { partition: Infinity, job: maxCycles } }), isAborted),
    read({ data, imag }) {
      checkMutable(data, imag);
      checkStatus(addon.readCopies(copies, data, imag));
    },
    release() {
      if (!retainedCopies && Math.max(bytes, temporaryBytes) <= MAX_RETAINED_BYTES) retainedCopies = copies;
      else addon.fillCopies(copies);
    },
  };
}
