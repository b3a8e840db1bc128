/** Block sizes for a staged pass. */

import { ceilDiv, getAlignedChunkSize, getEvenChunkSize } from "../arithmetic.ts";
import { estimateCycles } from "../cost.ts";
import { getElementBytes } from "../pass.ts";
import { getThresholds } from "../thresholds.ts";
import type { Dimension, Pass, PassOperand, PlanOptions, Role } from "../types.ts";

type BlockSize = Record<Dimension, number>;

/**
 * Returns whether an input's batch axis is its fastest, so that a block of few matrices would be copied in short runs.
 */
const isCompact = ({ batchStride, columnStride }: PassOperand): boolean =>
  batchStride !== 0 && Math.abs(batchStride) < Math.abs(columnStride);

/** Returns the largest block that the memory limits of the staged operands allow. */
function chooseSizeByMemory(pass: Pass, stagedRoles: Role[], batchScale: number): BlockSize {
  const { set, m, n, k, kc, batchSize, a, b, c } = pass;
  const { stagedOutput, stagedInput, stagedStream, stagedRun, lowReuse, shallowSums, longRun } = getThresholds(set);
  const getLimit = (bytes: number, ...operandRoles: Role[]): number =>
    operandRoles.some((role) => stagedRoles.includes(role)) ? bytes / getElementBytes(set) : Number.POSITIVE_INFINITY;
  // Such a block exceeds the cache, because its depth is at least one panel, but short runs would cost more.
  const sumsColumns = m * n === 1 && isCompact(a) && isCompact(b);
  const minBatchSize = sumsColumns ? getEvenChunkSize(batchSize, stagedRun / getElementBytes(set)) : 1;
  const input = Math.min(m, n) <= lowReuse ? stagedStream : stagedInput;
  const [aLimit, bLimit] = [getLimit(input, "a"), getLimit(input, "b")];
  // The wide sums of a shallow product should be narrowed before they leave L2.
  const cBytes = c.storage !== 0 && k <= shallowSums ? 2 * stagedStream : stagedOutput;
  const output = getLimit((Math.min(c.summands, 2) * cBytes) / c.summands, "c", "bias");
  // Splitting an input's fastest axis must leave runs that are long enough to copy efficiently.
  const getPanelRows = (elements: number, { rowStride, columnStride }: PassOperand): number =>
    Math.max(elements / kc, Math.abs(rowStride) < Math.abs(columnStride) ? longRun / getElementBytes(set) : 0);
  const rows = getAlignedChunkSize(
    m,
    set.mr,
    Math.min(getPanelRows(aLimit, a), Math.max(Math.sqrt(output), output / n)),
  );
  const cols = getAlignedChunkSize(n, set.nr, Math.min(getPanelRows(bLimit, b), output / rows));
  const depth =
    k === 0
      ? 0
      : getAlignedChunkSize(k, kc, Math.min(aLimit / (rows * a.summands), bLimit / (cols * b.summands)) / minBatchSize);
  const elementsPerMatrix = (rows + cols) * depth + rows * cols;
  return {
    m: rows,
    n: cols,
    k: depth,
    batchSize: getEvenChunkSize(
      batchSize,
      Math.max(minBatchSize, Math.floor(getLimit(batchScale * stagedStream, ...stagedRoles) / elementsPerMatrix)),
    ),
  };
}

/** Halves the batch, or else the longest of `sides`, until a block takes at most `limit` cycles. */
function halveUntilWithin(pass: Pass, size: BlockSize, sides: Dimension[], depth: () => number, limit: number): void {
  const units = { batchSize: 1, m: pass.set.mr, n: pass.set.nr, k: pass.kc };
  while (estimateCycles({ set: pass.set, ...size, k: depth() }) > limit) {
    const longest = sides.filter((side) => size[side] > units[side]).sort((x, y) => size[y] - size[x])[0];
    const side = size.batchSize > 1 ? "batchSize" : longest;
    if (!side) return;
    size[side] = ceilDiv(size[side], 2 * units[side]) * units[side];
  }
}

/** Each side of a block, except in the last block, is a whole number of tiles or panels. */
export function chooseStagingBlockSize(pass: Pass, stagedRoles: Role[], options: PlanOptions): BlockSize {
  const { overrides, limits, threads, accessible } = options;
  // Threads cannot share a loop that has transfers, so each block of a batch must have enough work for all of them.
  const batchScale = threads > 1 && accessible === 0 ? 4 * Math.min(threads, 8) : 1;
  const { set, kc } = pass;
  const size = overrides.smallBlocks
    ? { m: 2 * set.mr, n: 3 * set.nr, k: kc, batchSize: 2 }
    : chooseSizeByMemory(pass, stagedRoles, batchScale);
  if (limits) {
    halveUntilWithin(pass, size, ["m", "n"], () => pass.k, limits.partition);
    halveUntilWithin(pass, size, ["m", "n", "k"], () => size.k, limits.job);
  }
  return size;
}
