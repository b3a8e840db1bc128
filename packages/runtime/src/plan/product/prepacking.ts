/** Decides when a plan reads a prepacked operand as micropanels, and plans their packing. */

import { hasBuffer, PlanBuilder } from "../builder.ts";
import { chooseRoute } from "../gemm/route.ts";
import { createPackJob, layOutMicropanels, type Side } from "../packing/micropanels.ts";
import { getElementBytes, getScalarBytes, isMixed, slicePass } from "../pass.ts";
import { C } from "../problem.ts";
import { stageOperand } from "../staging/operand.ts";
import { createAdvance, createLoop, type Step } from "../steps.ts";
import { defaultThresholds } from "../thresholds.ts";
import type { Pass, PlanOptions, PrepackRequest, Schedule } from "../types.ts";

/** The bytes of an operand that are staged at a time for packing. */
const STAGED_BYTES = 1 << 20;

function planPrepacking(pass: Pass, side: Side, builder: PlanBuilder): Step[] {
  const [to] = layOutMicropanels(pass, side, C);
  const { buffer, rowStride } = pass[side];
  if (builder.canAccess(buffer)) return [createPackJob(pass, side, to, builder)];
  const [dimension, { width }] = [side === "a" ? ("m" as const) : ("n" as const), pass.set.micropanels[side]];
  const micropanels = Math.ceil(STAGED_BYTES / (width * pass.k * getElementBytes(pass.set)));
  const [rows, size] = [pass[dimension], micropanels * width];
  const planChunk = (first: number, length: number): Step[] => {
    const block = slicePass({ ...pass, batchSize: 1 }, dimension, first, length);
    const { operand, copyIn } = stageOperand(block, side, builder);
    return [
      ...copyIn(),
      createPackJob(
        { ...block, [side]: operand },
        side,
        { ...to, offset: (first / width) * to.micropanelStride },
        builder,
      ),
    ];
  };
  const [iterationCount, rest] = [Math.floor(rows / size), rows % size];
  const advance = createAdvance([
    [buffer, size * rowStride],
    [C, micropanels * to.micropanelStride],
  ]);
  return [
    ...(iterationCount > 0 ? createLoop(iterationCount, advance, planChunk(0, size)) : []),
    ...(rest > 0 ? planChunk(iterationCount * size, rest) : []),
  ];
}

function createPrepackSchedule(pass: Pass, side: Side, options: PlanOptions): Schedule {
  // The micropanels, in buffer C, are always accessible.
  const builder = new PlanBuilder({ ...options, accessible: options.accessible | (1 << C), inPlace: undefined });
  return { phases: [planPrepacking(pass, side, builder)], temporaries: builder.temporaries, units: [1, 1, 1, 1, 0] };
}

/** Micropanels must not use many times the operand's memory, as a few rows padded to a full tile would. */
const fillsHalfTile = (rows: number, width: number): boolean => 2 * rows >= width;

/**
 * Replaces operands of `pass` with micropanels where that is faster, and returns the requests by buffer. If the kernels
 * would read an operand in place, micropanels help only by avoiding its staging copy. `broadcastMask` has the buffers
 * that are one matrix for the whole batch.
 */
export function substituteMicropanels(
  pass: Pass,
  broadcastMask: number,
  builder: PlanBuilder,
): [Pass, (PrepackRequest | undefined)[]] {
  const { inMicropanels, overrides } = builder.options;
  if (isMixed(pass)) return [pass, []];
  const { driver } = chooseRoute(pass, overrides);
  const [result, prepackings] = [{ ...pass }, [] as (PrepackRequest | undefined)[]];
  for (const side of ["a", "b"] as const) {
    const { buffer, rowStride, columnStride } = pass[side];
    const rows = side === "a" ? pass.m : pass.n;
    if (!hasBuffer(inMicropanels & broadcastMask, buffer) || !fillsHalfTile(rows, pass.set.micropanels[side].width))
      continue;
    if (
      driver === "gathered" ||
      driver === "compact" ||
      (builder.canAccess(buffer) && (driver === "direct" || driver === "strip"))
    )
      continue;
    // Micropanels are float32, so a memory-bound product would read twice the bytes.
    if (getScalarBytes(pass.set, pass[side]) === 2 && Math.min(pass.m, pass.n) <= defaultThresholds.lowReuse) continue;
    const [operand, scalarCount] = layOutMicropanels(pass, side, buffer);
    result[side] = operand;
    const key = `${pass.set.name} ${side} ${rows} ${rowStride} ${columnStride}`;
    prepackings[buffer] = {
      key,
      scalarCount,
      precision: pass.set.precision,
      createSchedule: (options) => createPrepackSchedule(pass, side, options),
    };
  }
  return [result, prepackings];
}
