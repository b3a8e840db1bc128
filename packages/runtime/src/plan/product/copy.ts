/** Plans a copy between two of the caller's matrices. */
import type { KernelSet } from "@gemmsmith/generator/generated/manifest";
import { elementTypes } from "../../matrix/arrays.ts";
import { type CopyAxis, mergeCopyAxes } from "../../matrix/copy.ts";
import { countElements } from "../../matrix/layout.ts";
import { createInternalBuilder, type InternalOptions, type PlanBuilder } from "../builder.ts";
import { findStandardSet, getBufferLocation, getElementStride } from "../gemm/methods.ts";
import { parallelizeLoops } from "../gemm/tasks.ts";
import { BIAS, C, type Format } from "../problem.ts";
import { planCopy } from "../staging/copies.ts";
import { computeStagingLayout } from "../staging/layout.ts";
import { createAdvance, createLoop, markSequential, STAGED, type Step } from "../steps.ts";
import type { OperandLocation, Schedule } from "../types.ts";

/**
 * A set of elements to copy: the offset of the first in the source and the target, and the axes from there, in
 * elements.
 */
export interface CopyRegion {
  from: number;
  to: number;
  axes: CopyAxis[];
}

/** The source is bound as the bias operand, and the target as C. */
export const SOURCE_AND_TARGET = (1 << C) | (1 << BIAS);

/** The scalars in a block of an in-place permutation, which shares L1 with its copy. */
const BLOCK_SCALARS = 2048;
/** However many elements are permuted together, a block also spans this many along the other axes. */
const MIN_BLOCK_WIDTH = 8;

/**
 * Plans a copy that permutes its target's elements only along the axes whose two strides differ. Blocks along the other
 * axes are then independent, and each is copied to a temporary buffer and back.
 */
function planPermutation(
  set: KernelSet,
  source: OperandLocation,
  target: OperandLocation,
  axes: CopyAxis[],
  builder: PlanBuilder,
): Step[] {
  const permuted = axes.filter(({ from, to }) => from !== to);
  const fixed = mergeCopyAxes(axes.filter(({ from, to }) => from === to));
  const width = Math.max(
    MIN_BLOCK_WIDTH,
    BLOCK_SCALARS / set.parts / countElements(permuted.map(({ length }) => length)),
  );

  const planBlock = (block: CopyAxis[], offset: number): Step[] => {
    const { strides, size } = computeStagingLayout(
      block.map(({ length }) => length),
      block.map(({ to }) => to),
      set.parts,
      0,
    );
    const temporary = { ...target, buffer: STAGED, offset: 0, imagOffset: set.parts - 1, planar: 0, conj: 0 };
    const [from, to] = [source, target].map((location) => ({ ...location, offset: location.offset + offset }));
    builder.reserve(STAGED, size);
    return [
      ...planCopy(
        set,
        from,
        temporary,
        block.map((axis, index) => ({ ...axis, to: strides[index] })),
        builder,
      ),
      ...planCopy(
        set,
        temporary,
        to,
        block.map((axis, index) => ({ ...axis, from: strides[index] })),
        builder,
      ),
    ].map(markSequential);
  };
  const planFromAxis = (index: number, block: CopyAxis[], offset: number): Step[] => {
    if (index === fixed.length) return planBlock(block, offset);
    const { length, to: stride } = fixed[index];
    const innerCount = countElements(fixed.slice(index + 1).map((axis) => axis.length));
    const extent = Math.min(length, Math.max(1, Math.floor(width / innerCount)));
    const planChunk = (start: number, size: number): Step[] =>
      planFromAxis(index + 1, [...block, { ...fixed[index], length: size }], offset + start * stride);
    const [rest, advance] = [length % extent, createAdvance([C, BIAS].map((buffer) => [buffer, extent * stride]))];
    return [
      ...createLoop(Math.floor(length / extent), advance, planChunk(0, extent)),
      ...(rest > 0 ? planChunk(length - rest, rest) : []),
    ];
  };
  return planFromAxis(0, permuted, 0);
}

/** The offsets and strides of `regions` are in scalars. With `isPermutation`, see `planPermutation`. */
export function createCopySchedule(
  sourceFormat: Format,
  targetFormat: Format,
  regions: CopyRegion[],
  options: InternalOptions,
  isPermutation: boolean,
): Schedule {
  const builder = createInternalBuilder(options, SOURCE_AND_TARGET);
  const { accumulatorType } = elementTypes[targetFormat.dtype];
  const steps = regions.flatMap(({ from, to, axes }) => {
    const source = { ...getBufferLocation(sourceFormat, BIAS), offset: from };
    const target = { ...getBufferLocation(targetFormat, C), offset: to };
    const set = findStandardSet(options.sets, accumulatorType, source.storage || target.storage);
    return (isPermutation ? planPermutation : planCopy)(set, source, target, axes, builder);
  });
  parallelizeLoops(steps, options.threads, options.overrides);
  const units = [0, 0, getElementStride(targetFormat), getElementStride(sourceFormat)];
  return { phases: [steps], temporaries: builder.temporaries, units };
}
