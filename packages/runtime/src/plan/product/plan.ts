import { hasBuffer, PlanBuilder } from "../builder.ts";
import { createMethodPasses, createPass, getElementStride } from "../gemm/methods.ts";
import { parallelizeLoops } from "../gemm/tasks.ts";
import { type Axis, C, callerBuffers, isEmpty, type Problem } from "../problem.ts";
import { planStaged } from "../staging/staging.ts";
import { createAdvance, createLoop, type Step } from "../steps.ts";
import type { Plan, PlanOptions, Schedule } from "../types.ts";
import { planInPlace } from "./in-place.ts";
import { substituteMicropanels } from "./prepacking.ts";

/** Returns the scalars per unit of stride for each of the caller's buffers. */
export const getBufferUnits = ({ formats }: Problem): number[] =>
  callerBuffers.map((buffer) => (formats[buffer] ? getElementStride(formats[buffer]) : 0));

/** Returns steps that run `body` at every position along `axes`. */
export function planAxisLoops(axes: Axis[], units: number[], body: Step[]): Step[] {
  return axes.reduceRight((inner, { length, strides }) => {
    const advance = createAdvance(
      callerBuffers.map((buffer) => [buffer, units[buffer] && strides[buffer] * units[buffer]]),
    );
    return createLoop(length, advance, inner);
  }, body);
}

/** `problem` must be simplified. If `triangle` is 1, tiles above C's diagonal may be skipped. */
export function createPlan(problem: Problem, options: PlanOptions, triangle = 0): Plan {
  const backendPlan = options.planner?.(problem, options);
  if (backendPlan) return backendPlan;
  const builder = new PlanBuilder(options);
  const { batch } = problem;
  // The kernels iterate over the longest batch axis themselves.
  const batchAxis = batch.reduce<Axis | undefined>(
    (longest, axis) => (longest && longest.length > axis.length ? longest : axis),
    undefined,
  );
  const outer = batch.filter((axis) => axis !== batchAxis);
  const standard = createPass({ ...problem, batch: batchAxis ? [batchAxis] : [] }, options.sets);
  const { method, passes } = createMethodPasses({ ...standard, triangle }, options);
  const [{ k, kc, operandsSwapped }] = passes;

  let prepackings: Plan["prepackings"] = [];
  if (options.inMicropanels !== 0 && method === "standard" && k > 0 && !isEmpty(problem)) {
    const broadcastBuffers = callerBuffers.filter((buffer) => batch.every(({ strides }) => strides[buffer] === 0));
    [passes[0], prepackings] = substituteMicropanels(
      passes[0],
      broadcastBuffers.reduce((mask, buffer) => mask | (1 << buffer), 0),
      builder,
    );
  }
  const units = getBufferUnits(problem).map((unit, buffer) => (prepackings[buffer] ? 1 : unit));
  const planPass = options.inPlace === undefined ? planStaged : planInPlace;
  const phases = isEmpty(problem) ? [] : passes.map((pass) => planAxisLoops(outer, units, planPass(pass, builder)));
  const threads = parallelizeLoops(phases.flat(), options.threads, options.overrides);
  const { temporaries, route = "scale" } = builder;
  return { phases, temporaries, units, method, route, kc: k === 0 ? 0 : kc, threads, operandsSwapped, prepackings };
}

/** Returns whether all inputs are copied before any of C is written, in which case overlap is harmless. */
export function readsAllBeforeWriting({ phases }: Schedule, { accessible }: PlanOptions): boolean {
  const [step, ...rest] = phases.flat();
  const isSinglePartition = step?.kind === "partition" && rest.length === 0;
  return isSinglePartition && !hasBuffer(accessible, C);
}
