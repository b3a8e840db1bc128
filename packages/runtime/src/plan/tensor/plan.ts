/**
 * Plans a problem whose rows, columns or depth consist of several axes. It runs in blocks. An operand with uniform
 * strides within a block is used in place; any other is gathered into a temporary buffer, or scattered from one. Depth
 * is split only between panels, so the bits equal those of a single matrix product. A multi-axis problem has no bias.
 */
import { elementTypes } from "../../matrix/arrays.ts";
import { withItem } from "../../matrix/lists.ts";
import { ceilDiv } from "../arithmetic.ts";
import { PlanBuilder } from "../builder.ts";
import {
  createMethodPasses,
  createPass,
  findStandardSet,
  getBufferLocation,
  getElementStride,
} from "../gemm/methods.ts";
import { parallelizeLoops } from "../gemm/tasks.ts";
import { CACHE_LINE, roles } from "../pass.ts";
import { A, type Axis, B, C, type Format, getTotalLength, type Problem, ZERO } from "../problem.ts";
import { createPlan, getBufferUnits } from "../product/plan.ts";
import { planBufferedCopy } from "../staging/copies.ts";
import { planStaged } from "../staging/staging.ts";
import { CONVERTED, createAdvance, createLoop, markSequential, STAGED, type Step } from "../steps.ts";
import type { OperandLocation, Pass, Plan, PlanOptions } from "../types.ts";
import { arrangeAxes, chooseBoxExtents, coverWithBoxes, getMinStride, getUniformStride, isMultiAxis } from "./axes.ts";
import { chooseTensorBlockSize } from "./block-sizes.ts";

const groups = ["batch", "rows", "cols", "depth"] as const;
type Group = (typeof groups)[number];

const operands = [A, B, C];
const groupsByOperand: Group[][] = [
  ["batch", "rows", "depth"],
  ["batch", "cols", "depth"],
  ["batch", "rows", "cols"],
];

/** A sub-problem, with the location of each operand's part. */
interface TensorBlock extends Problem {
  locations: OperandLocation[];
}

const getOperandUnit = ({ formats }: TensorBlock, buffer: number): number =>
  getElementStride(formats[buffer] as Format);

function narrowBlock(block: TensorBlock, group: Group, index: number, start: number, length: number): TensorBlock {
  const { strides } = block[group][index];
  const locations = block.locations.map((location, buffer) => ({
    ...location,
    offset: location.offset + start * strides[buffer] * getOperandUnit(block, buffer),
  }));
  return { ...block, locations, [group]: withItem(block[group], index, { length, strides }) };
}

/**
 * Returns steps that cover a block with boxes along one group. They are `ordered` if they share data that was gathered
 * before them.
 */
function planBoxes(
  full: TensorBlock,
  group: Group,
  maxPositions: number,
  ordered: boolean,
  body: (box: TensorBlock) => Step[],
): Step[] {
  const extents = chooseBoxExtents(full[group], maxPositions);
  const planFromAxis = (index: number, block: TensorBlock): Step[] => {
    if (index === extents.length) return body(block);
    const [{ length, strides }, extent] = [block[group][index], extents[index]];
    const [iterationCount, rest] = [Math.floor(length / extent), length % extent];
    const planChunk = (start: number, size: number): Step[] =>
      planFromAxis(index + 1, narrowBlock(block, group, index, start, size));
    const advance = createAdvance(
      block.locations.map(({ buffer }, operand) => [
        buffer,
        extent * strides[operand] * getOperandUnit(block, operand),
      ]),
    );
    return [
      ...createLoop(iterationCount, advance, planChunk(0, extent), ordered),
      ...(rest > 0 ? planChunk(length - rest, rest) : []),
    ];
  };
  return planFromAxis(0, full);
}

/**
 * Kernels need a contiguous side of at least `LONG_SIDE`. Rows whose stride is a multiple of `COLLIDING` bytes conflict
 * in the cache.
 */
const [LONG_SIDE, COLLIDING] = [16, 512];

/** Returns the block with one operand relocated to a temporary buffer that holds `depth` steps. */
function withTemporary(block: TensorBlock, buffer: number, depth: number, builder: PlanBuilder): TensorBlock {
  const { dtype, planar } = block.formats[buffer] as Format;
  const [unit, { bytes }] = [getOperandUnit(block, buffer), elementTypes[dtype]];
  const getGroupSize = (group: Group): number => (group === "depth" ? depth : getTotalLength(block[group]));
  // The operand's contiguous side stays contiguous, which avoids a transposition.
  const [inner, outer] = groupsByOperand[buffer]
    .slice(1)
    .sort(
      (x, y) =>
        Math.min(getGroupSize(y), LONG_SIDE) - Math.min(getGroupSize(x), LONG_SIDE) ||
        getMinStride(block[x], buffer) - getMinStride(block[y], buffer),
    );
  const line =
    getGroupSize(inner) + ((getGroupSize(inner) * unit * bytes) % COLLIDING === 0 ? CACHE_LINE / (unit * bytes) : 0);
  const batchStride = line * getGroupSize(outer);
  const withStrides = (group: Group, step: number): Axis[] =>
    block[group].map(({ length, strides }, index, axes) => ({
      length,
      strides: withItem(strides, buffer, step * getTotalLength(axes.slice(index + 1))),
    }));
  const plane = (ceilDiv(batchStride * getGroupSize("batch") * unit * bytes, CACHE_LINE) * CACHE_LINE) / bytes;
  builder.reserve(STAGED + buffer, planar ? 2 * plane : plane);
  const original = block.locations[buffer];
  const locations = withItem(block.locations, buffer, {
    ...original,
    buffer: STAGED + buffer,
    offset: 0,
    imagOffset: planar ? plane : original.imagOffset,
  });
  return {
    ...block,
    locations,
    batch: withStrides("batch", batchStride),
    [outer]: withStrides(outer, line),
    [inner]: withStrides(inner, 1),
  };
}

/** Returns steps that copy one operand between two blocks of the same shape. */
function planOperandCopy(from: TensorBlock, to: TensorBlock, buffer: number, builder: PlanBuilder): Step[] {
  const unit = getOperandUnit(from, buffer);
  const axes = groupsByOperand[buffer].flatMap((group) =>
    from[group].map(({ length, strides }, index) => ({
      length,
      from: strides[buffer] * unit,
      to: to[group][index].strides[buffer] * unit,
    })),
  );
  const set = findStandardSet(
    builder.options.sets,
    elementTypes[(from.formats[buffer] as Format).dtype].accumulatorType,
  );
  const [source, target] = [from, to].map(({ locations }) => ({ ...locations[buffer], conj: 0 }));
  return planBufferedCopy(set, source, target, axes, CONVERTED + buffer, builder).map(markSequential);
}

const isUsableInPlace = (block: TensorBlock, buffer: number, builder: PlanBuilder): boolean =>
  builder.canAccess(block.locations[buffer].buffer) &&
  groupsByOperand[buffer].every((group) => getUniformStride(block[group], buffer) !== undefined);

/** Returns the block with one input advanced by `steps` depth steps. The input must have a uniform depth stride. */
function advanceDepth(block: TensorBlock, buffer: number, steps: number): TensorBlock {
  const location = block.locations[buffer];
  const offset =
    location.offset + steps * (getUniformStride(block.depth, buffer) as number) * getOperandUnit(block, buffer);
  return { ...block, locations: withItem(block.locations, buffer, { ...location, offset }) };
}

/** Gathers `length` depth steps of an input. In the returned block, the input starts at the first of them. */
function planGather(
  block: TensorBlock,
  buffer: number,
  start: number,
  length: number,
  builder: PlanBuilder,
): [TensorBlock, Step[]] {
  const temporary = withTemporary(block, buffer, length, builder);
  const steps = coverWithBoxes(block.depth, start, start + length).flatMap((box) => {
    const [from, to] = [block, advanceDepth(temporary, buffer, -start)].map((side) =>
      box.reduce((part, { start, length }, index) => narrowBlock(part, "depth", index, start, length), side),
    );
    return planOperandCopy(from, to, buffer, builder);
  });
  return [temporary, steps];
}

/** Returns a block as a single matrix product. Its strides are valid only for operands with uniform strides. */
function flattenBlock(block: TensorBlock, builder: PlanBuilder): Pass {
  const [batch, rows, cols, depth] = groups.map((group) => {
    const strides = [...operands.map((buffer) => getUniformStride(block[group], buffer) ?? 0), 0];
    return [{ length: getTotalLength(block[group]), strides }];
  });
  const pass = createPass({ ...block, batch, rows, cols, depth }, builder.options.sets);
  for (const [buffer, location] of block.locations.entries())
    pass[roles[buffer]] = { ...pass[roles[buffer]], ...location };
  return pass;
}

/** Returns the steps of a multi-axis problem from `arrangeAxes`, and its panel depth. */
function planTensorSteps(problem: Problem, builder: PlanBuilder): { steps: Step[]; kc: number } {
  const { options } = builder;
  const { inPlace } = options;
  const full = {
    ...problem,
    locations: operands.map((buffer) => getBufferLocation(problem.formats[buffer] as Format, buffer)),
  };
  const { k, kc } = flattenBlock(full, builder);
  const size = chooseTensorBlockSize(problem, kc, options);

  const planDepthChunk = (original: TensorBlock, start: number): Step[] => {
    const length = Math.min(size.depth, k - start);
    let block = original;
    const steps = [A, B].flatMap((buffer) => {
      const [ready, copyIn] = isUsableInPlace(block, buffer, builder)
        ? [advanceDepth(block, buffer, start), []]
        : planGather(block, buffer, start, length, builder);
      block = ready;
      return copyIn;
    });
    const { passes } = createMethodPasses(
      { ...flattenBlock(block, builder), k: length, betaSummands: Number(start === 0) },
      options,
    );
    return [...steps, ...passes.flatMap((pass) => planStaged(pass, builder))];
  };

  const planOutputBlock = (block: TensorBlock): Step[] => {
    const target = isUsableInPlace(block, C, builder) ? block : withTemporary(block, C, k, builder);
    const steps = Array.from({ length: ceilDiv(k, size.depth) }, (_, index) =>
      planDepthChunk(target, index * size.depth),
    ).flat();
    if (target === block) return steps;
    const copyIn = problem.beta === ZERO ? [] : planOperandCopy(block, target, C, builder);
    return [...copyIn, ...steps, ...planOperandCopy(target, block, C, builder)];
  };

  // An operand that aliases C is gathered once, before any box of C overwrites it.
  const [kept, other] = inPlace === A ? (["rows", "cols"] as const) : (["cols", "rows"] as const);
  const steps = planBoxes(full, "batch", size.batch, false, (batchBlock) =>
    planBoxes(batchBlock, kept, size[kept], false, (band) => {
      const [block, copyIn] = inPlace === undefined ? [band, []] : planGather(band, inPlace, 0, k, builder);
      return [...copyIn, ...planBoxes(block, other, size[other], inPlace !== undefined, planOutputBlock)];
    }),
  );
  return { steps, kc };
}

/** Like `createPlan`, for a problem with any number of axes per dimension. */
export function createTensorPlan(original: Problem, options: PlanOptions, triangle = 0): Plan {
  const problem = arrangeAxes(original, options);
  if (!isMultiAxis(problem)) return createPlan(problem, options, triangle);
  const builder = new PlanBuilder(options);
  const { steps, kc } = planTensorSteps(problem, builder);
  const threads = parallelizeLoops(steps, options.threads, options.overrides);
  const { temporaries, route = "scale" } = builder;
  const units = getBufferUnits(problem);
  return {
    phases: [steps],
    temporaries,
    units,
    method: "standard",
    route,
    kc,
    threads,
    operandsSwapped: false,
    prepackings: [],
  };
}
