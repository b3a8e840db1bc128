/**
 * Matrix-vector kernels (BLAS's gemv) for a column-major A. A one-column tile has few independent accumulators and
 * reads A in short runs. These kernels use all the tile's registers for one column, and so read up to `nr` row tiles
 * contiguously per depth step.
 */
import {
  type Arguments,
  declareConst,
  declareVariable,
  defineDispatchTable,
  defineFunction,
  emitIf,
  emitWhile,
  range,
} from "../../../ir/builder.ts";
import { all, type Bool, boolToInt, type Int } from "../../../ir/values.ts";
import { loadSplat } from "../../../ir/vector.ts";
import { applyVariation } from "../../../specs/arithmetic.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { createCursor } from "../../common/cursor.ts";
import { getBlockLanes } from "../../common/shuffles.ts";
import { createConjugator, createFullSpan, loadParts, storeParts } from "../../common/spans.ts";
import { prefetchRun } from "../prefetch.ts";
import { aParameters } from "./streams.ts";
import { accumulate, createPlaneLoader, createZeroTile, forEachVariation, getComplexParts } from "./tile.ts";

const parameters = {
  a: { ...aParameters, conj: "bool" },
  b: { ...aParameters, conj: "bool" },
  operandsSwapped: "bool",
  rows: "int",
  depth: "int",
  /**
   * The prefetch distance for A, or 0 to disable prefetching. Only kernels that deinterleave have spare issue slots for
   * it.
   */
  prefetchDistance: "int",
  /** The output buffer for the unscaled sums, interleaved. */
  sums: "ptr",
} as const;

function defineColumnKernel(set: KernelSet, name: string, tiles: number, interleaved: boolean) {
  const { mr, mrReg, lanes, parts } = set;
  const [[round], unit, group] = [set.arithmetic.rounds, interleaved ? 2 : 1, interleaved ? getBlockLanes(set) : lanes];
  return defineFunction(name, `One column of ${tiles} tiles.`, parameters, ({ a, b, ...args }) => {
    const cells = createZeroTile(round, tiles * mrReg, 1);
    // The last tile is shifted back to end at the last row, so it recomputes some rows.
    const lastTop = declareConst("lastTop", args.rows.minus(mr));
    const locateVector = (v: number): [part: number, row: number] =>
      v < cells.length - mrReg ? [0, v * lanes] : [1, (v % mrReg) * lanes];
    const nextA = [
      createCursor(set, "nextA", a.pointer),
      createCursor(set, "lastA", a.pointer.offset(lastTop.times(unit))),
    ];
    const [nextB, remainingDepth, conjB] = [
      createCursor(set, "nextB", b.pointer),
      declareVariable("remainingDepth", args.depth),
      createConjugator(b.conj),
    ];

    forEachVariation(
      { conjA: interleaved && a.conj, operandsSwapped: parts === 2 && args.operandsSwapped },
      (variation) =>
        emitWhile(remainingDepth.greaterOrEqual(1), () => {
          const element = conjB(range(parts).map((part) => loadSplat(nextB.pointer.offset(b.imagOffset.times(part)))));
          emitIf(interleaved && args.prefetchDistance.notEquals(0), () =>
            prefetchRun(set, declareConst("start", nextA[0].pointer.offset(args.prefetchDistance)), tiles * mr * unit),
          );
          for (const [v, cell] of cells.entries()) {
            const [part, row] = locateVector(v);
            const from = nextA[part].pointer.offset(row * unit);
            const rows = loadParts(createFullSpan(set), parts, from, interleaved ? "interleaved" : a.imagOffset, group);
            accumulate(
              applyVariation(round, variation),
              [cell],
              () => createPlaneLoader(rows),
              () => createPlaneLoader(element),
            );
          }
          for (const cursor of nextA) cursor.advance(a.columnStride);
          nextB.advance(b.columnStride);
          remainingDepth.set(remainingDepth.minus(1));
        }),
    );
    const targets = [args.sums, declareConst("lastSums", args.sums.offset(lastTop.times(parts)))];
    for (const [v, [cell]] of cells.entries()) {
      const [part, row] = locateVector(v);
      storeParts(createFullSpan(set), targets[part].offset(row * parts), "interleaved", getComplexParts(cell), group);
    }
  });
}

/** Returns whether `set` has a column kernel for this many `rows`. */
export const hasColumnKernel = ({ compact, lanes, mr, nr }: KernelSet, rows: Int): Bool =>
  all(!compact && lanes > 1 && nr > 1, rows.greaterOrEqual(mr + 1), rows.lessThan(nr * mr + 1));

export function emitColumnKernelCall(set: KernelSet, aInterleaved: Bool, args: Arguments<typeof parameters>): void {
  const kernel = defineDispatchTable(
    "columnKernels",
    { interleaved: set.parts, tiles: set.nr - 1 },
    ({ interleaved, tiles }) => [
      `column_${(tiles + 2) * set.mrReg}x1${interleaved ? "_interleaved" : ""}`,
      (name) => defineColumnKernel(set, name, tiles + 2, interleaved > 0),
    ],
  );
  kernel({ interleaved: boolToInt(aInterleaved), tiles: args.rows.divCeil(set.mr).minus(2) }, args);
}
