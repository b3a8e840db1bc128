/** Kernels for depth-contiguous operands, which they transpose in registers. */
import {
  type Callable,
  declareConst,
  defineDispatchTable,
  defineFunction,
  emitCall,
  emitFor,
  emitIf,
  range,
} from "../../../ir/builder.ts";
import { all, type Int, int, type Ptr, select } from "../../../ir/values.ts";
import { getDistanceToAlignment, load, loadSplat, prefetchL2, store } from "../../../ir/vector.ts";
import { applyVariation } from "../../../specs/arithmetic.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { createCursor } from "../../common/cursor.ts";
import { loadAlongDepth } from "../../common/lane-access.ts";
import { conjugateIf, createFullSpan, type Parts } from "../../common/spans.ts";
import { createVectorKind, formatKernelName, type KernelShape } from "./microkernel.ts";
import { bParameters } from "./streams.ts";
import {
  accumulate,
  createPlaneLoader,
  createZeroTile,
  forEachVariation,
  type PlaneLoader,
  storeSums,
} from "./tile.ts";

const transposeParameters = {
  from: { pointer: "ptr", rowStride: "int", conj: "bool" },
  rows: "int",
  to: "ptr",
} as const;

/** Returns a function that yields successive row pointers, advancing by `steps[lane]` after each. */
function createRowIterator(set: KernelSet, first: Ptr, steps: Int[]): (lane: number) => Ptr {
  const next = createCursor(set, "nextRow", first);
  return (lane) => {
    const row = declareConst("row", next.pointer);
    next.advance(steps[lane]);
    return row;
  };
}

const computeRowSteps = ({ lanes }: KernelSet, rowStride: Int, rows: Int): Int[] =>
  range(lanes).map((lane) => declareConst("rowStep", select(rows.greaterOrEqual(lane + 2), rowStride, int(0))));

export type BlockTransposer = Callable<typeof transposeParameters>;

/** Defines the transpose for the partial blocks at the start and end of the depth range. */
export const defineBlockTransposer = (set: KernelSet): BlockTransposer =>
  defineFunction(
    "transpose_block",
    "Writes a block's vectors in the order of their steps.",
    transposeParameters,
    ({ from, rows, to }) => {
      const block = loadAlongDepth(
        set,
        createRowIterator(set, from.pointer, computeRowSteps(set, from.rowStride, rows)),
        "interleaved",
      );
      for (const [index, vector] of conjugateIf(set.parts === 2 && from.conj, block)
        .flat()
        .entries())
        store(to.offset(index * set.lanes), vector);
    },
  );

type ElementShape = Pick<KernelSet, "lanes" | "parts">;

/** One pass along the depth axis, a block of steps at a time. */
export interface DepthTraversal {
  /** Loads the elements of each step in the block at `start`, for each transposed operand. */
  read(start: Int): Parts[][];
  /** Transposes the same block into memory. Returns the address of each operand's block. */
  transposeToMemory(start: Int): Ptr[];
  /** Accumulates the steps from `first` on. `forEachStep` calls its argument once per step. */
  accumulate(first: Int, forEachStep: (step: (elements: Parts[]) => void) => void): void;
}

/**
 * The number of blocks by which each traversal trails the previous one. Rows with a power-of-two stride map to one
 * cache set at any given depth; the lag limits that to one vector's rows.
 */
const LAG = 3;

/**
 * Runs independent traversals of `depth` together: `head` steps, full blocks, then the remainder. A partial last block
 * is shifted back to end at `depth`, so nothing past the end is read. If `depth` is less than a block, it reads from
 * the previous panel.
 */
export function forEachDepthBlock(
  { lanes, parts }: ElementShape,
  depth: Int,
  head: Int,
  traversals: DepthTraversal[],
): void {
  const steps = lanes / parts;
  const accumulatePartialBlock = (start: Int, from: Int, to: Int): void =>
    emitIf(all(steps > 1, from.lessThan(to)), () => {
      for (const traversal of traversals) {
        const blocks = traversal.transposeToMemory(start);
        const loadElements = (p: Int): Parts[] =>
          blocks.map((block) => range(parts).map((part) => load(block.offset(p.times(parts * lanes), part * lanes))));
        traversal.accumulate(from, (step) =>
          emitFor("p", [from.minus(start), to.minus(start)], (p) => step(loadElements(p))),
        );
      }
    });

  accumulatePartialBlock(int(0), int(0), head);
  const end = declareConst("end", head.plus(depth.minus(head).roundDown(steps)));
  emitFor("lead", [head, end.plus((traversals.length - 1) * LAG * steps), steps], (lead) => {
    for (const [index, traversal] of traversals.entries()) {
      const start = declareConst("start", lead.minus(index * LAG * steps));
      emitIf(
        all(index === 0 || start.greaterOrEqual(head), index === traversals.length - 1 || start.lessThan(end)),
        () => {
          const blocks = traversal.read(start);
          traversal.accumulate(start, (step) => {
            for (const p of range(steps)) step(blocks.map((block) => block[p]));
          });
        },
      );
    }
  });
  accumulatePartialBlock(declareConst("last", depth.minus(steps)), end, depth);
}

/** Rows whose stride is a multiple of this many bytes map to at most two L1 sets. */
const COLLIDING_STRIDE = 2048;

/**
 * Returns the depth steps to peel so that loads are aligned, or 0 if alignment gains nothing. An unaligned load leaves
 * part of a cache line for the next block, and conflicting rows evict the line before then.
 */
function countStepsToAlignment(set: KernelSet, first: Ptr, rowStride: Int, depth: Int): Int {
  if (!set.intrinsics.distanceToAlignment) return int(0);
  const collide = rowStride.roundDown(COLLIDING_STRIDE / set.precision).equals(rowStride);
  return select(
    all(collide, depth.greaterOrEqual(4 * set.lanes)),
    getDistanceToAlignment(first).divFloor(set.parts),
    int(0),
  );
}

/** Two row vectors provide enough independent accumulators to saturate last-level cache bandwidth. */
export const TRANSPOSING_HEIGHT = 2;

const parameters = {
  a: { pointer: "ptr", imagOffset: "int", rowStride: "int", conj: "bool" },
  b: bParameters,
  operandsSwapped: "bool",
  depth: "int",
  /** The row count. A one-vector kernel may have fewer rows than lanes, and repeats the last row in the others. */
  rows: "int",
  prefetchDistance: "int",
  sums: { pointer: "ptr", columnStride: "int" },
  /** Scratch space for one square of scalars per plane of A. */
  scratch: "ptr",
} as const;

function defineTransposingKernel(
  set: KernelSet,
  transposer: BlockTransposer,
  name: string,
  { height, width, interleaved }: KernelShape,
): Callable<typeof parameters> {
  const { lanes, parts } = set;
  // The planes are transposed as two real matrices.
  const planar = parts === 2 && !interleaved;
  const unit = interleaved ? 2 : 1;
  const [round] = set.arithmetic.rounds;
  return defineFunction(name, "A is transposed as it is read.", parameters, ({ a, b, ...args }) => {
    const tile = createZeroTile(round, height, width);
    const steps = height > 1 ? range(lanes).map(() => a.rowStride) : computeRowSteps(set, a.rowStride, args.rows);
    const getPlanePointers = (v: number, start: Int): Ptr[] =>
      range(parts / unit).map((plane) =>
        a.pointer.offset(a.rowStride.times(v * lanes), start.times(unit), a.imagOffset.times(plane)),
      );
    const createTraversal = (v: number): DepthTraversal => ({
      read(start) {
        emitIf(set.intrinsics.prefetchL2 !== undefined && args.prefetchDistance.notEquals(0), () =>
          getPlanePointers(v, start)
            .flatMap((origin) => range(lanes).map(createRowIterator(set, origin.offset(args.prefetchDistance), steps)))
            .forEach(prefetchL2),
        );
        return getPlanePointers(v, start).map((origin) => {
          const block = loadAlongDepth({ ...set, parts: unit }, createRowIterator(set, origin, steps), "interleaved");
          return conjugateIf(set.conjInPlace && !planar && a.conj, block);
        });
      },
      transposeToMemory: (start) =>
        getPlanePointers(v, start).map((index, plane) => {
          const to = args.scratch.offset(plane * lanes * lanes);
          emitCall(transposer, { from: { ...a, pointer: index, conj: all(!planar, a.conj) }, rows: args.rows, to });
          return to;
        }),
      accumulate(first, forEachStep) {
        const next = createCursor(set, "nextB", b.pointer.offset(first.times(b.columnStride)));
        const loadColumn = (j: number): PlaneLoader =>
          createPlaneLoader(
            [0, b.imagOffset].map((part) => loadSplat(next.pointer.offset(b.rowStride.times(j), part))),
          );
        const conjA = planar && set.conjInPlace && a.conj;
        forEachVariation({ conjA, operandsSwapped: parts === 2 && args.operandsSwapped }, (variation) =>
          forEachStep((elements) => {
            accumulate(
              applyVariation(round, variation),
              [tile[v]],
              () => createPlaneLoader(elements.flat()),
              loadColumn,
            );
            next.advance(b.columnStride);
          }),
        );
      },
    });
    const head = declareConst(
      "head",
      countStepsToAlignment({ ...set, parts: unit }, a.pointer, a.rowStride, args.depth),
    );
    forEachDepthBlock({ lanes, parts: unit }, args.depth, head, range(height).map(createTraversal));
    storeSums(
      set,
      tile,
      tile.map(() => createFullSpan(set)),
      lanes,
      args.sums,
    );
  });
}

/**
 * An `isShort` kernel is one vector by one column, for a matrix with too few rows for the others. A `planar` kernel has
 * one column.
 */
export function defineTransposingKernels(set: KernelSet, transposer: BlockTransposer) {
  const axes = { planar: set.parts, isShort: set.compact ? 1 : 2, width: set.maxTransposingWidth };
  return defineDispatchTable("transposingKernels", axes, ({ planar, isShort, width }) => {
    const height = isShort && !planar ? 1 : TRANSPOSING_HEIGHT;
    const shape = {
      ...createVectorKind(height),
      width: isShort || planar ? 1 : width + 1,
      interleaved: set.parts === 2 && !planar,
    };
    return [formatKernelName("transposing", shape), (name) => defineTransposingKernel(set, transposer, name, shape)];
  });
}
