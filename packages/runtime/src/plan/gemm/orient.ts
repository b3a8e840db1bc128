/** Chooses which of the caller's operands the kernels' vectors run along. */

import { ceilDiv } from "../arithmetic.ts";
import { hasBuffer } from "../builder.ts";
import { isContiguous, isPlanar } from "../pass.ts";
import { defaultThresholds } from "../thresholds.ts";
import type { Pass, PassOperand, PlannerOverrides } from "../types.ts";
import { convertRowsToBatch } from "./compact-batch.ts";
import { chooseRoute, isBStrideShort, shouldTransposeInRegisters } from "./route.ts";

const transposeOperand = (operand: PassOperand): PassOperand => ({
  ...operand,
  rowStride: operand.columnStride,
  columnStride: operand.rowStride,
});

/** Returns the equivalent product C^T = B^T A^T. */
export function swapOperands(pass: Pass): Pass {
  const { m, n, a, b, c, bias } = pass;
  const [triangle, diagonal] = [0 - pass.triangle, 0 - pass.diagonal];
  return {
    ...pass,
    operandsSwapped: true,
    m: n,
    n: m,
    triangle,
    diagonal,
    a: b,
    b: a,
    c: transposeOperand(c),
    bias: transposeOperand(bias),
    scales: pass.scales && transposeOperand(pass.scales),
  };
}

/** An axis of length 1 can have any stride, so it gets the contiguous one, which the kernels prefer. */
function withUnitStrides(pass: Pass): Pass {
  if (pass.m > 1) return pass;
  const withUnitStride = (operand: PassOperand): PassOperand => {
    const rowStride = isPlanar(operand) ? 1 : pass.set.parts;
    return { ...operand, rowStride };
  };
  return { ...pass, a: withUnitStride(pass.a), c: withUnitStride(pass.c), bias: withUnitStride(pass.bias) };
}

/**
 * Estimates the cycles of a pass, to compare its two orientations. The constants model a core with two FMA units of
 * latency 4; only their ratios matter.
 */
function estimateOrientationCost(pass: Pass, aIsPrepacked: boolean): number {
  const { set, m, n, k, kc, a, b, c } = pass;
  const { lanes, parts } = set;
  const vectors = ceilDiv(m, lanes);
  const alongRows = aIsPrepacked || m === 1 || isContiguous(set, a, a.rowStride);
  const alongDepth = isContiguous(set, a, a.columnStride);
  const tileHeight = Math.min(vectors, set.mr / lanes);
  const tileColumns = Math.min(n, set.maxTileWidths[Math.ceil(tileHeight) - 1]);
  // The 128-bit ISAs have no masks at all, so rows under a vector run one at a time. Their transposing kernels have two
  // vectors whatever the tile.
  const is128Bit = lanes * set.precision === 16;
  const transposes = is128Bit && !alongRows && alongDepth && shouldTransposeInRegisters(pass);
  const tileVectors = transposes ? Math.max(tileHeight, Math.min(vectors, 2)) : tileHeight;
  const rowPasses = is128Bit && m < lanes ? m : vectors;
  const paired =
    set.hasPairedKernels && pass.operandsSwapped && !aIsPrepacked && alongRows && !isPlanar(a) && 2 * m <= lanes;
  const accumulators = tileVectors * tileColumns * (paired ? 1 : parts);
  // A tile with few accumulators is latency-bound. A single row, or one real vector, needs one load per multiply-add.
  const step = Math.max(accumulators * (m === 1 ? 0.75 : tileVectors * parts === 1 ? 0.63 : 0.5), 4) * parts;
  const multiply = (k * step * rowPasses * n) / (tileVectors * tileColumns);
  const perVectorOfA = alongRows
    ? 0
    : alongDepth
      ? shouldTransposeInRegisters(pass)
        ? 0.5
        : 3
      : 1.5 * Math.min(m, lanes);
  // B is packed, a few columns at a time, if its depth stride is large. A single row streams it. Without masks, a
  // cached B is also charged, to compensate for the partial rows that `multiply` underestimates.
  const bIsFar = set.masks
    ? !isBStrideShort(pass)
    : Math.abs(b.columnStride) * set.precision > defaultThresholds.shortStride;
  const perElementOfB = m > 1 && bIsFar && n > 4 * set.nr ? 1 : 0;
  const perColumnOfC = m === 1 || isContiguous(set, c, c.rowStride) ? vectors : 2 * m;
  return multiply + parts * (k * (vectors * perVectorOfA + n * perElementOfB) + n * perColumnOfC * ceilDiv(k || 1, kc));
}

/** `prepacked` is a bit mask of buffers. */
export function orientPass(pass: Pass, prepacked: number, swapped: boolean | undefined): Pass {
  const other = swapOperands(pass);
  const getCost = (candidate: Pass): number =>
    estimateOrientationCost(candidate, hasBuffer(prepacked, candidate.a.buffer));
  return withUnitStrides((swapped ?? getCost(other) < getCost(pass)) ? other : pass);
}

/**
 * With at least `MANY_ROWS` rows of at most `SHORT_ROWS` elements in A and C together, the compact layout is cheaper
 * than packing.
 */
const [MANY_ROWS, SHORT_ROWS] = [64, 16];

/** Returns whether short rows still fill enough of a masked vector for the strip driver to be faster. */
function fillsMaskedVectors({ set, m, n, k }: Pass): boolean {
  const side = Math.min(m, n);
  return set.masks && side >= 4 && (2 * side >= set.lanes || side + k > SHORT_ROWS / 2);
}

/** Returns the fastest form of a pass that is a whole product. */
export function arrangePass(pass: Pass, prepacked: number, overrides: PlannerOverrides): Pass {
  const oriented = orientPass(pass, prepacked, overrides.swapped);
  const { set, m, n, k, batchSize, triangle } = pass;
  if (
    overrides.route ||
    batchSize > 1 ||
    triangle !== 0 ||
    Math.min(m, n) + k > SHORT_ROWS ||
    Math.max(m, n) < MANY_ROWS
  )
    return oriented;
  if (fillsMaskedVectors(pass)) return oriented;
  const tall = m < n ? swapOperands(pass) : pass;
  if (isContiguous(set, tall.a, tall.a.rowStride) && isContiguous(set, tall.c, tall.c.rowStride)) return oriented;
  const batch = convertRowsToBatch(tall);
  return chooseRoute(batch, overrides).driver === "gathered" ? batch : oriented;
}
