/** Plans copies between two buffers, over any number of axes. */
import type { KernelSet } from "@gemmsmith/generator/generated/manifest";
import { type CopyAxis, mergeCopyAxes } from "../../matrix/copy.ts";
import { getEvenChunkSize } from "../arithmetic.ts";
import type { PlanBuilder } from "../builder.ts";
import { createMoveJob, createMovePass } from "../gemm/jobs.ts";
import { createOperand, getElementBytes, UNUSED_OPERAND } from "../pass.ts";
import { createAdvance, createLoop, type Step, type Transfer } from "../steps.ts";
import type { OperandLocation } from "../types.ts";
import { computeStagingLayout } from "./layout.ts";

/** JavaScript copies stored scalars unchanged, so `from` and `to` must have the same format. */
function planTransfers(
  set: KernelSet,
  from: OperandLocation,
  to: OperandLocation,
  elements: CopyAxis[],
  isCopyIn: boolean,
): Transfer[] {
  const [outer, inner] = isCopyIn ? [from, to] : [to, from];
  const axes = mergeCopyAxes([...elements, { length: outer.planar ? 1 : set.parts, from: 1, to: 1 }]);
  return (outer.planar ? [false, true] : [false]).map((isImagPlane) => ({
    kind: "transfer",
    isCopyIn,
    callerBuffer: outer.buffer,
    isImagPlane,
    callerOffset: outer.offset,
    temporary: inner.buffer,
    temporaryOffset: inner.offset + (isImagPlane ? inner.imagOffset : 0),
    axes,
  }));
}

const UNIT_AXIS: CopyAxis = { length: 1, from: 0, to: 0 };

/** A loop of this length amortises its setup cost. */
const MIN_EFFICIENT_LENGTH = 16;
/** The width of the kernel's narrowest vectors. */
const BLOCK_BYTES = 16;
/** The elements per tile, chosen so that its source and destination cache lines stay cached until fully used. */
const [TILE, SIDE, LONGEST_RUN] = [1024, 32, 2 ** 16];

/**
 * The copy driver handles three axes. Its rows are the destination's fastest axis, and its columns the source's fastest
 * remaining axis. If those are too short for vectors, it copies element by element, and its rows are the innermost long
 * axis.
 */
function planKernelCopy(
  set: KernelSet,
  from: OperandLocation,
  to: OperandLocation,
  elements: CopyAxis[],
  builder: PlanBuilder,
): Step[] {
  const axes = mergeCopyAxes(elements);
  const findBestAxis = (rank: (axis: CopyAxis) => number): CopyAxis =>
    axes.reduceRight((best, axis) => (best === UNIT_AXIS || rank(axis) < rank(best) ? axis : best), UNIT_AXIS);
  const removeAxis = (axis: CopyAxis): CopyAxis => (axis === UNIT_AXIS ? axis : axes.splice(axes.indexOf(axis), 1)[0]);
  const findLongAxis = (): CopyAxis => findBestAxis(({ length }) => -Math.min(length, MIN_EFFICIENT_LENGTH));
  const [written, read] = [findBestAxis(({ to }) => Math.abs(to)), findBestAxis(({ from }) => Math.abs(from))];
  const isBitwiseCopy = set.parts === 1 || (from.imagOffset === 1 && to.imagOffset === 1 && from.conj === to.conj);
  const fillsVectors =
    Math.min(written.length, read.length) >= (isBitwiseCopy ? BLOCK_BYTES / getElementBytes(set) : set.lanes);
  const rows = removeAxis(fillsVectors ? written : findLongAxis());
  const cols = removeAxis([read, written].find((axis) => axes.includes(axis)) ?? findLongAxis());
  const batchAxis = removeAxis(findLongAxis());
  const [bias, c] = [
    createOperand(from, rows.from, cols.from, batchAxis.from),
    createOperand(to, rows.to, cols.to, batchAxis.to),
  ];
  const size = { m: rows.length, n: cols.length, k: 0, batchSize: batchAxis.length };
  const step = createMoveJob(
    createMovePass({ set, ...size, hasBias: true, a: UNUSED_OPERAND, b: UNUSED_OPERAND, c, bias }),
    "copy",
    false,
    builder,
  );
  const height = rows === read && rows === written ? LONGEST_RUN : TILE / Math.min(cols.length, SIDE);
  step.job.chunk = getEvenChunkSize(rows.length, Math.floor(height));
  step.job.band = getEvenChunkSize(cols.length, Math.max(SIDE, Math.floor(TILE / step.job.chunk)));
  return axes.reduceRight<Step[]>(
    (body, axis) =>
      createLoop(
        axis.length,
        createAdvance([
          [from.buffer, axis.from],
          [to.buffer, axis.to],
        ]),
        body,
      ),
    [step],
  );
}

/** The strides of `elements` are in scalars. `set` must have a copy driver for the element type. */
export function planCopy(
  set: KernelSet,
  from: OperandLocation,
  to: OperandLocation,
  elements: CopyAxis[],
  builder: PlanBuilder,
): Step[] {
  const [reads, writes] = [builder.canAccess(from.buffer), builder.canAccess(to.buffer)];
  return reads && writes
    ? planKernelCopy(set, from, to, elements, builder)
    : planTransfers(set, from, to, elements, writes);
}

/** JavaScript copies a run of this many scalars in bulk. */
const MIN_BULK_RUN = 64;

/**
 * Like `planCopy`. If JavaScript would copy in short runs only because the two orders differ, it copies in the caller's
 * order through the temporary `buffer`, and a kernel reorders.
 */
export function planBufferedCopy(
  set: KernelSet,
  from: OperandLocation,
  to: OperandLocation,
  elements: CopyAxis[],
  buffer: number,
  builder: PlanBuilder,
): Step[] {
  const direct = planCopy(set, from, to, elements, builder);
  const [first] = direct;
  if (first?.kind !== "transfer") return direct;
  const { isCopyIn } = first;
  const outer = isCopyIn ? from : to;
  const { strides, size } = computeStagingLayout(
    elements.map(({ length }) => length),
    elements.map((axis) => (isCopyIn ? axis.from : axis.to)),
    outer.planar ? 1 : set.parts,
    0,
  );
  const middle = { ...outer, buffer, offset: 0, imagOffset: outer.planar ? size : outer.imagOffset };
  const [copyIn, copyOut] = [
    planCopy(
      set,
      from,
      middle,
      elements.map((axis, index) => ({ ...axis, to: strides[index] })),
      builder,
    ),
    planCopy(
      set,
      middle,
      to,
      elements.map((axis, index) => ({ ...axis, from: strides[index] })),
      builder,
    ),
  ];
  const hasBulkRuns = ([step]: Step[]): boolean => {
    const { length, from, to } = (step as Transfer).axes.at(-1) as CopyAxis;
    return from === 1 && to === 1 && length >= MIN_BULK_RUN;
  };
  if (hasBulkRuns(direct) || !hasBulkRuns(isCopyIn ? copyIn : copyOut)) return direct;
  builder.reserve(buffer, outer.planar ? 2 * size : size);
  return [...copyIn, ...copyOut];
}
