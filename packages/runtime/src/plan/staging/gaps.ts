/**
 * Plans a matrix times a vector whose rows are a few elements apart. The vector kernels also multiply the elements in
 * the gaps, as further rows, and those sums are discarded. That is faster than loading one element at a time.
 */
import { getAlignedChunkSize } from "../arithmetic.ts";
import type { PlanBuilder } from "../builder.ts";
import { planChunks } from "../chunks.ts";
import { swapOperands } from "../gemm/orient.ts";
import { planMultiply } from "../packing/shared-micropanels.ts";
import { createOperand, isContiguous, isPlanar } from "../pass.ts";
import { CONVERTED, type Step } from "../steps.ts";
import type { Pass } from "../types.ts";
import { planCopy } from "./copies.ts";

/** The bias's converted block, which is free because the pass has no bias. */
const SUMS_BUFFER = CONVERTED + 3;
/** The largest row stride, in elements. */
const MAX_SPACING = 4;
/** A smaller matrix does not amortise copying the sums. */
const [MIN_SIDE, MIN_ELEMENTS] = [16, 2048];
/** The rows of a block, which bounds the sums' buffer. */
const MAX_ROWS = 4096;

/** Returns undefined if `original` is not such a product. The kernels must be able to access its operands. */
export function tryPlanOverGaps(original: Pass, builder: PlanBuilder): Step[] | undefined {
  if (Math.min(original.m, original.n) > 1 || original.hasBias || original.postOp || original.dotGemv) return undefined;
  const pass = original.m > 1 ? original : { ...swapOperands(original), operandsSwapped: !original.operandsSwapped };
  const { set, m, k, a, b } = pass;
  const spacing = a.rowStride / (isPlanar(a) ? 1 : set.parts);
  const hasShortGaps = Number.isInteger(spacing) && spacing > 1 && spacing <= Math.min(MAX_SPACING, set.lanes - 1);
  const isPlain = set.inPlace && pass.batchSize === 1 && [a, b].every(({ storage, packed }) => storage + packed === 0);
  const isLarge = Math.min(m, k) >= MIN_SIDE && m * k >= MIN_ELEMENTS;
  if (!hasShortGaps || !isPlain || !isLarge || isContiguous(set, a, a.columnStride)) return undefined;

  return planChunks(pass, "m", getAlignedChunkSize(m, set.mr, MAX_ROWS), (block) => {
    const [rowCount, { beta, betaSummands, c }] = [(block.m - 1) * spacing + 1, block];
    const location = { ...c, buffer: SUMS_BUFFER, offset: 0, imagOffset: set.parts - 1, planar: 0 };
    const spanned = {
      ...block,
      m: rowCount,
      a: { ...block.a, rowStride: a.rowStride / spacing },
      c: createOperand(location, set.parts, rowCount * set.parts),
    };
    builder.reserve(SUMS_BUFFER, rowCount * set.parts);
    const [length, sumsStride] = [block.m, spacing * set.parts];
    const readsC = beta.re !== 0 || beta.im !== 0 || betaSummands === 0;
    return [
      ...(readsC ? planCopy(set, c, location, [{ length, from: c.rowStride, to: sumsStride }], builder) : []),
      ...planMultiply(spanned, builder),
      ...planCopy(set, location, c, [{ length, from: sumsStride, to: c.rowStride }], builder),
    ];
  });
}
