/** Splits a plan's steps into chunks that can run separately. */

import type { BufferOffsets } from "../backends/linear-memory/program.ts";
import type { Step } from "../plan/steps.ts";

/**
 * Yields the steps in order, each with its buffer offsets. `getIterationsPerChunk` returns the iterations of a loop per
 * chunk, or 1 to yield another step whole. With 0, a loop or partition is expanded.
 */
export function* splitSteps(
  steps: Step[],
  offsets: BufferOffsets,
  getIterationsPerChunk: (step: Step) => number,
): Generator<[Step, BufferOffsets]> {
  for (const step of steps) {
    const chunkIterations = getIterationsPerChunk(step);
    if (step.kind === "loop") {
      for (let iteration = 0; iteration < step.iterationCount; iteration += Math.max(chunkIterations, 1)) {
        const current = offsets.map((position, buffer) => position + iteration * step.advance[buffer]);
        if (chunkIterations > 0)
          yield [{ ...step, iterationCount: Math.min(chunkIterations, step.iterationCount - iteration) }, current];
        else yield* splitSteps(step.body, current, getIterationsPerChunk);
      }
    } else if (step.kind === "partition" && chunkIterations === 0)
      yield* splitSteps(step.body, offsets, getIterationsPerChunk);
    else yield [step, offsets];
  }
}
