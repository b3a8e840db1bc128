/** The GEMM microkernels: a tile of accumulators in registers, updated by one outer product per depth step. */

import {
  type Callable,
  declareConst,
  declareVariable,
  defineFunction,
  emitFor,
  emitIf,
  emitWhile,
  range,
  type Variable,
} from "../../../ir/builder.ts";
import { type Int, type IntLike, int, select } from "../../../ir/values.ts";
import { sub } from "../../../ir/vector.ts";
import { type Arithmetic, applyVariation, listUsed, pairedArithmetic, type Term } from "../../../specs/arithmetic.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { getBlockLanes } from "../../common/shuffles.ts";
import { createFullSpan, createMaskedSpan, type LaneSpan, singleLaneSpan } from "../../common/spans.ts";
import { readOperand } from "../job.ts";
import { assumeMicropanel } from "../micropanels.ts";
import { prefetchTile } from "../prefetch.ts";
import {
  aParameters,
  bParameters,
  createAStream,
  createBStream,
  createPairedStream,
  type OperandStream,
} from "./streams.ts";
import {
  accumulate,
  canAddBias,
  createZeroTile,
  forEachVariation,
  outputParameters,
  resumeTile,
  storeSums,
  storeTile,
  type Tile,
} from "./tile.ts";

/**
 * Emits a loop that accumulates `unroll` depth steps per iteration while at least `minRemaining + unroll` steps remain.
 */
type DepthLoop = (
  remainingDepth: Variable<"int">,
  minRemaining: IntLike,
  unroll: number,
  prefetch?: (step: number) => void,
) => void;

function createDepthLoop(round: Term[], tile: Tile, a: OperandStream, b: OperandStream): DepthLoop {
  return (remainingDepth, minRemaining, unroll, prefetch) =>
    emitWhile(remainingDepth.greaterOrEqual(int(minRemaining).plus(unroll)), () => {
      for (const step of range(unroll)) {
        prefetch?.(step);
        accumulate(round, tile, a.readStep(step), b.readStep(step));
      }
      a.advance(unroll);
      b.advance(unroll);
      remainingDepth.set(remainingDepth.minus(unroll));
    });
}

/** Accumulates a tile, one round at a time. Compilers keep the accumulators of finished rounds on the stack. */
function accumulateTile(
  { rounds, zeroColumn }: Arithmetic,
  height: number,
  width: number,
  accumulateRound: (round: Term[], tile: Tile) => void,
): Tile {
  const tile = rounds.reduce<Tile | undefined>((previous, round) => {
    const accumulators = createZeroTile(round, height, zeroColumn ? width + 1 : width, previous);
    accumulateRound(round, accumulators);
    return accumulators;
  }, undefined) as Tile;
  if (!zeroColumn) return tile;
  return tile.map(([zeros, ...cells]) => cells.map(({ s }) => ({ s: declareVariable("net", sub(s, zeros.s)) })));
}

function describeKernel({ rounds }: Arithmetic, height: number, columns: number): string {
  return `${rounds.flat().length * height * columns} multiply-adds per depth step.`;
}

const micropanelParameters = { pointer: "ptr", imagOffset: "int" } as const;

export const fullParameters = {
  a: micropanelParameters,
  b: micropanelParameters,
  depth: "int",
  ...outputParameters,
  /** The distance from this micropanel of B to the next. */
  prefetchDistance: "int",
  job: "job",
  /** The tile's address in C. It equals `c` unless the sums are buffered. */
  target: "ptr",
} as const;

/**
 * Depth steps between the prefetches of consecutive columns of C. Issued all at once, they stall the core and some are
 * dropped.
 */
const STEPS_PER_COLUMN = 16;

/** Defines the kernel for a full tile with packed operands, where large products spend most of their time. */
export function defineFullKernel(
  set: KernelSet,
  name: string,
  operandsSwapped = false,
): Callable<typeof fullParameters> {
  const { mrReg, nr, unroll, arithmetic } = set;

  return defineFunction(name, describeKernel(arithmetic, mrReg, nr), fullParameters, (args) => {
    const spans = range(mrReg).map(() => createFullSpan(set));
    const tile = accumulateTile(arithmetic, mrReg, nr, (round, accumulators) => {
      const a = createAStream(set, listUsed(round, "a"), assumeMicropanel(set, "a", args.a), spans);
      const b = createBStream(set, listUsed(round, "b"), assumeMicropanel(set, "b", args.b));
      const emitDepthLoop = createDepthLoop(applyVariation(round, { operandsSwapped }), accumulators, a, b);
      // Without this, the first tile to use each micropanel of B would wait for the last-level cache at every step.
      const prefetchNextMicropanel = (step: number): void => b.prefetch(args.prefetchDistance, step);

      const remainingDepth = declareVariable("remainingDepth", args.depth);
      emitIf(round === arithmetic.rounds.at(-1), () => {
        const gap = declareConst(
          "gap",
          select(args.depth.greaterOrEqual(STEPS_PER_COLUMN * nr), int(STEPS_PER_COLUMN), int(0)),
        );
        prefetchTile(set, readOperand(set, args.job, "c", args.target), args.target, int(nr), () =>
          emitDepthLoop(
            remainingDepth,
            declareConst("until", remainingDepth.minus(gap).max(0)),
            unroll,
            prefetchNextMicropanel,
          ),
        );
      });
      emitDepthLoop(remainingDepth, 0, unroll, prefetchNextMicropanel);
      if (unroll > 1) emitDepthLoop(remainingDepth, 0, 1);
    });
    storeTile(set, tile, spans, set.lanes, args);
  });
}

export const generalParameters = {
  a: { ...aParameters, conj: "bool" },
  b: { ...bParameters, conj: "bool" },
  operandsSwapped: "bool",
  depth: "int",
  ...outputParameters,
  /** The operand that beta multiplies: `c`, or a bias with the same row layout. */
  old: { pointer: "ptr", columnStride: "int" },
  /** The number of rows in the tile, which determines the mask of the last vector. */
  rows: "int",
  /** Whether to initialise the accumulators from the sums that an earlier call stored in `c`. */
  resume: "bool",
  /** The prefetch distance for A, or 0 to disable prefetching. */
  prefetchDistance: "int",
  /** The number of tiles to compute, and the distance that each operand advances between them. */
  count: "int",
  next: { a: "int", b: "int", c: "int", old: "int" },
} as const;

/**
 * How a kernel maps rows to vectors.
 * - `vectors`: `height` vectors, the last one masked if the set has masks.
 * - `row`: a single row, for ISAs without masks.
 * - `remainder`: one masked vector, in a set whose other kernels use full vectors.
 * - `paired`: interleaved as in A, so half as many rows fill a vector. Only for swapped operands.
 */
export interface KernelKind {
  kind: "vectors" | "row" | "remainder" | "paired";
  height: number;
}

export const createVectorKind = (height: number): KernelKind => ({ kind: "vectors", height });

export interface KernelShape extends KernelKind {
  width: number;
  /** Whether A is read in place and deinterleaved on load. Otherwise it is planar, packed or not. */
  interleaved?: boolean;
}

function createRowSpans(set: KernelSet, { kind, height }: KernelKind, rows: Int): LaneSpan[] {
  if (kind === "paired") return [createMaskedSpan(set, rows.times(2))];
  if (kind === "remainder") return [createMaskedSpan(set, rows)];
  if (kind === "row") return [singleLaneSpan];
  const last = set.masks
    ? createMaskedSpan(set, declareConst("lastRows", rows.minus((height - 1) * set.lanes)))
    : createFullSpan(set);
  return [...range(height - 1).map(() => createFullSpan(set)), last];
}

/**
 * Defines a kernel for any tile shape and any strides that the set supports, for edge tiles and unpacked products. It
 * has one depth loop per combination of conjugation and operand order; the remaining code is shared.
 */
export function defineGeneralKernel(
  set: KernelSet,
  name: string,
  shape: KernelShape,
): Callable<typeof generalParameters> {
  const { kind, height, width, interleaved = false } = shape;
  const paired = kind === "paired";
  const arithmetic = paired ? pairedArithmetic : set.arithmetic;

  return defineFunction(name, describeKernel(arithmetic, height, width), generalParameters, (args) => {
    const operands = set.inPlace
      ? args
      : { a: assumeMicropanel(set, "a", args.a), b: assumeMicropanel(set, "b", args.b) };
    const spans = createRowSpans(set, shape, args.rows);
    const group = Math.min(spans[0].lanes, interleaved ? getBlockLanes(set) : set.lanes);
    const fullHeight = height === set.mrReg && (kind === "vectors" || kind === "remainder");
    const canPrefetch = set.inPlace && fullHeight && set.intrinsics.prefetch !== undefined;
    const variation = {
      conjA: set.conjInPlace && interleaved && args.a.conj,
      conjB: set.conjInPlace && args.b.conj,
      operandsSwapped: set.inPlace && set.parts === 2 && !paired && args.operandsSwapped,
    };

    emitFor("tile", [0, args.count], () => {
      const tile = accumulateTile(arithmetic, spans.length, width, (round, accumulators) => {
        emitIf(set.inPlace && args.resume, () => resumeTile(set, accumulators, spans, group, args.c));
        const a = createAStream(
          set,
          paired ? ["re"] : listUsed(round, "a"),
          operands.a,
          spans,
          interleaved && !paired ? group : undefined,
        );
        const b = createBStream(set, listUsed(round, "b"), operands.b);
        const remainingDepth = declareVariable("remainingDepth", args.depth);
        forEachVariation(variation, ({ conjA, ...rest }) => {
          const emitDepthLoop = paired
            ? createDepthLoop(applyVariation(round, rest), accumulators, createPairedStream(set, a, conjA), b)
            : createDepthLoop(applyVariation(round, { conjA, ...rest }), accumulators, a, b);
          emitDepthLoop(remainingDepth, 0, 1, (step) =>
            emitIf(canPrefetch && args.prefetchDistance.notEquals(0), () => a.prefetch(args.prefetchDistance, step)),
          );
        });
      });
      // Only the streamed driver reads a narrow A in place, and it accumulates the sums into C itself.
      if (args.a.pointer.narrow) storeSums(set, tile, spans, group, args.c);
      else {
        const c = interleaved ? { ...args.c, imagOffset: int(0) } : args.c;
        storeTile(set, tile, spans, group, { ...args, c, old: canAddBias(set) ? args.old : c });
      }
      for (const name of ["a", "b", "c"] as const) args[name].pointer.set(args[name].pointer.offset(args.next[name]));
      if (canAddBias(set) && !args.a.pointer.narrow) args.old.pointer.set(args.old.pointer.offset(args.next.old));
    });
  });
}

export function formatKernelName(prefix: string, { kind, height, width, interleaved }: KernelShape): string {
  return `${prefix}_${kind === "vectors" ? height : `${kind}_`}x${width}${interleaved ? "_interleaved" : ""}`;
}
