/**
 * Plans a real operand times a complex one. Each complex row is treated as two real rows, so the real kernels need half
 * the arithmetic. If C's parts are not laid out as such rows, or a scalar is complex, each panel's sums are accumulated
 * into C separately.
 */

import { getAlignedChunkSize, getEvenChunkSize } from "../arithmetic.ts";
import type { PlanBuilder } from "../builder.ts";
import { planChunks } from "../chunks.ts";
import { createMoveJob } from "../gemm/jobs.ts";
import { findStandardSet, getRealType } from "../gemm/methods.ts";
import { arrangePass, orientPass, swapOperands } from "../gemm/orient.ts";
import { planMultiply } from "../packing/shared-micropanels.ts";
import { createOperand, getElementBytes, isReal, UNUSED_OPERAND } from "../pass.ts";
import { REAL, scalarKinds, ZERO } from "../problem.ts";
import { CONVERTED, type Step } from "../steps.ts";
import { getThresholds } from "../thresholds.ts";
import type { Pass, PassOperand } from "../types.ts";
import { planCopy } from "./copies.ts";

const [A_BUFFER, SUMS_BUFFER] = [CONVERTED, CONVERTED + 2];

/** Returns whether a row's imaginary parts are stored halfway to the next row. */
const isPaired = ({ planar, conj, rowStride, imagOffset }: PassOperand, rows: number): boolean =>
  planar === 0 && conj === 0 && (rows === 1 || rowStride === 2 * imagOffset);

const toRealOperand = (paired: PassOperand): PassOperand => ({
  ...paired,
  rowStride: paired.imagOffset,
  imagOffset: 0,
});

/** Reserves a paired block with the same contiguous axis as `like`. */
function reservePairedOperand(
  { m, batchSize }: Pass,
  like: PassOperand,
  cols: number,
  buffer: number,
  builder: PlanBuilder,
): PassOperand {
  const alongRows = cols === 1 || (m > 1 && Math.abs(like.rowStride) <= Math.abs(like.columnStride));
  const [imagOffset, col] = alongRows ? [1, 2 * m] : [cols, 1];
  builder.reserve(buffer, 2 * m * cols * batchSize);
  return createOperand({ ...UNUSED_OPERAND, buffer, imagOffset }, 2 * imagOffset, col, 2 * m * cols);
}

/** Returns the steps for a block whose A is paired. */
function planPairedBlock(block: Pass, direct: boolean, builder: PlanBuilder): Step[] {
  const { sets, overrides } = builder.options;
  const real = {
    ...block,
    set: findStandardSet(sets, getRealType(block.set)),
    m: 2 * block.m,
    a: toRealOperand(block.a),
  };
  const multiply = (pass: Pass): Step[] =>
    planMultiply(arrangePass({ ...pass, operandsSwapped: false }, 0, overrides), builder);
  if (direct) return multiply({ ...real, c: toRealOperand(block.c) });

  const sums = reservePairedOperand(block, block.c, block.n, SUMS_BUFFER, builder);
  const [alpha, beta] = [scalarKinds[REAL], scalarKinds[ZERO]];
  const accumulation = { ...block, k: 0, kc: 1, hasBias: true, bias: sums };
  return [
    ...multiply({ ...real, c: toRealOperand(sums), alpha, beta, hasOwnScalars: true, betaSummands: 1 }),
    createMoveJob(sums.imagOffset === 1 ? accumulation : swapOperands(accumulation), "accumulate", false, builder),
  ];
}

/** Returns the steps for a mixed pass whose operands the kernels can all access. */
export function planMixed(original: Pass, builder: PlanBuilder): Step[] {
  const full = isReal(original.a) ? swapOperands(original) : original;
  const pass = { ...full, hasBias: false };
  const { set, m, n, k, kc, batchSize, alpha, beta } = pass;
  const [isAPaired, direct] = [isPaired(pass.a, m), isPaired(pass.c, m) && alpha.im === 0 && beta.im === 0];

  const planWithPairedA = (block: Pass): Step[] => {
    const from = block.a;
    const a = isAPaired ? from : reservePairedOperand(block, from, block.k, A_BUFFER, builder);
    const axes = [
      { length: block.batchSize, from: from.batchStride, to: a.batchStride },
      { length: block.m, from: from.rowStride, to: a.rowStride },
      { length: block.k, from: from.columnStride, to: a.columnStride },
    ];
    const columns = direct ? n : getAlignedChunkSize(n, set.nr, maxBlock.cols);
    return [
      ...(isAPaired ? [] : planCopy(set, from, a, axes, builder)),
      ...planChunks({ ...block, a }, "n", columns, (part) => planPairedBlock(part, direct, builder)),
    ];
  };

  const { stagedStream, lowReuse, mixedBlock } = getThresholds(set);
  const maxBlock = builder.options.overrides.smallBlocks ? { rows: set.mr, cols: 2 * set.nr } : mixedBlock;
  const countFitting = (elements: number): number => Math.floor(stagedStream / (elements * getElementBytes(set)));
  const rows = getAlignedChunkSize(m, set.mr, n > lowReuse ? maxBlock.rows : countFitting(n + (isAPaired ? 0 : kc)));
  const steps =
    isAPaired && direct
      ? planWithPairedA(pass)
      : planChunks(
          pass,
          "batchSize",
          getEvenChunkSize(batchSize, countFitting(rows * (n + Math.min(k, kc)))),
          (batchChunk) => planChunks(batchChunk, "m", rows, (band) => planChunks(band, "k", kc, planWithPairedA)),
        );
  return full.hasBias
    ? [...steps, ...planMultiply(orientPass({ ...original, k: 0, kc: 1, betaSummands: 0 }, 0, undefined), builder)]
    : steps;
}
