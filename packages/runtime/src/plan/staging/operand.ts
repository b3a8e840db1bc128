/** Stages one operand's block in a temporary buffer, with the steps that copy it in and out. */

import { ceilDiv } from "../arithmetic.ts";
import type { PlanBuilder } from "../builder.ts";
import { findStandardSet, getRealType } from "../gemm/methods.ts";
import { getScalarBytes, isReal, roles } from "../pass.ts";
import { CONVERTED, STAGED, type Step } from "../steps.ts";
import { defaultThresholds } from "../thresholds.ts";
import type { Pass, PassOperand, Role } from "../types.ts";
import { planCopy } from "./copies.ts";
import { computeStagingLayout } from "./layout.ts";

const CACHE_LINE_SCALARS = 16;

export interface StagedOperand {
  /** The block's layout in the temporary buffer. */
  operand: PassOperand;
  copyIn(): Step[];
  copyOut(): Step[];
}

/** The copy has the operand's storage type or, if `widens` is true, the kernels' scalar type. */
export function stageOperand(block: Pass, role: Role, builder: PlanBuilder, widens = false): StagedOperand {
  const { batchSize, m, n, k } = block;
  const source = block[role];
  const set = findStandardSet(
    builder.options.sets,
    isReal(source) ? getRealType(block.set) : block.set.dtype,
    source.storage,
  );
  const lengths = [batchSize, role === "b" ? n : m, role === "a" || role === "b" ? k : n];
  const [unit, planes] = source.planar ? [1, 2] : [set.parts, 1];
  // The gaps in C must not be written back, and kernel copies are fast at any stride.
  const keepsGaps = role !== "c" && !builder.canAccess(source.buffer);
  const capacity = keepsGaps
    ? defaultThresholds.stagedInput / (planes * source.summandOffsets.length * set.precision)
    : 0;
  const { strides, size, axes, leadingOffset } = computeStagingLayout(
    lengths,
    [source.batchStride, source.rowStride, source.columnStride],
    unit,
    capacity,
  );
  const plane = ceilDiv(size, CACHE_LINE_SCALARS) * CACHE_LINE_SCALARS;
  const summandOffsets = source.summandOffsets.map((_, summand) => summand * planes * plane);
  const [buffer, storage] = widens ? [CONVERTED + roles.indexOf(role), 0] : [STAGED + source.buffer, source.storage];
  const [[batchStride, rowStride, columnStride], imagOffset] = [strides, source.planar ? plane : source.imagOffset];
  const operand = {
    ...source,
    buffer,
    offset: leadingOffset,
    storage,
    imagOffset,
    batchStride,
    rowStride,
    columnStride,
    summandOffsets,
  };
  builder.reserve(buffer, (summandOffsets.length * planes * plane * getScalarBytes(set, operand)) / set.precision);

  const createCopyPlanner = (isCopyIn: boolean) => (): Step[] =>
    summandOffsets.flatMap((start, summand) => {
      const outside = { ...source, conj: 0, offset: source.offset + source.summandOffsets[summand] - leadingOffset };
      const inside = { ...operand, conj: 0, offset: start };
      const reversedAxes = axes.map(({ length, from, to }) => ({ length, from: to, to: from }));
      return isCopyIn
        ? planCopy(set, outside, inside, axes, builder)
        : planCopy(set, inside, outside, reversedAxes, builder);
    });
  return { operand, copyIn: createCopyPlanner(true), copyOut: createCopyPlanner(false) };
}
