/** Operands in the kernels' packed format. */

import { ceilDiv } from "../arithmetic.ts";
import type { PlanBuilder } from "../builder.ts";
import { createMoveJob, createMovePass } from "../gemm/jobs.ts";
import { CACHE_LINE, createOperand, UNUSED_OPERAND } from "../pass.ts";
import type { JobStep } from "../steps.ts";
import type { Pass, PassOperand } from "../types.ts";

export type Side = "a" | "b";

/** Returns one side of a pass as micropanels at the start of `buffer`, and their total size in scalars. */
export function layOutMicropanels(
  { set, m, n, k }: Pass,
  side: Side,
  buffer: number,
): [PassOperand, scalarCount: number] {
  const [{ width, group, scalarCount, padding }, line] = [set.micropanels[side], CACHE_LINE / set.precision];
  // An odd number of cache lines per micropanel avoids cache set conflicts.
  const micropanelStride = (ceilDiv(ceilDiv(k, group) * scalarCount + padding, 2 * line) * 2 + 1) * line;
  return [
    { ...createOperand({ ...UNUSED_OPERAND, buffer }), packed: 1, micropanelStride },
    ceilDiv(side === "a" ? m : n, width) * micropanelStride,
  ];
}

/** Returns the job that packs one side of a pass, for a single matrix, into `to`. */
export function createPackJob(
  pass: Pass,
  side: Side,
  to: PassOperand,
  builder: PlanBuilder,
  threads?: number,
): JobStep {
  const { set, m, n, k, a, b } = pass;
  const operands = side === "a" ? { m, n: 1, a, b: UNUSED_OPERAND } : { m: 1, n, a: UNUSED_OPERAND, b };
  return createMoveJob(
    createMovePass({ set, k, batchSize: 1, hasBias: false, ...operands, c: to, bias: UNUSED_OPERAND }),
    "pack",
    side === "a",
    builder,
    threads,
  );
}
