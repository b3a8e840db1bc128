/** Types and helpers shared by the GEMM drivers: the loop nests around the microkernels. */

import type { OperandName } from "../../../abi/job.ts";
import { declareConst, declareVariable, emitIf, emitWhile, selectRecord } from "../../../ir/builder.ts";
import { all, type Bool, type BoolLike, bool, type Int, int, not, select } from "../../../ir/values.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import type { Side } from "../../../specs/micropanels.ts";
import type { View } from "../../common/matrix-view.ts";
import type { JobDescription, Traits } from "../description.ts";
import type { Epilogue, Region } from "../epilogue/epilogue.ts";
import type { Job } from "../job.ts";
import type { BlockTransposer } from "../microkernels/transposing.ts";
import { createMicropanelView } from "../micropanels.ts";
import type { MicropanelPacker } from "../packing/summands.ts";
import {
  type EmitMicrokernelCall,
  getKindForRows,
  getKindForVectors,
  getKindIndex,
  type KernelChoice,
} from "./microkernel-table.ts";

/** The functions that all drivers of a kernel set share. */
export interface DriverContext {
  set: KernelSet;
  kernel: EmitMicrokernelCall;
  packers: Record<Side, MicropanelPacker>;
  epilogue: Epilogue;
  transposer: BlockTransposer;
}

export interface Driver {
  summary: string;
  /**
   * Returns whether the driver can run `job`, as a single expression. Generated code evaluates it, so no descriptor can
   * make a driver access invalid memory. The planner's predicate is printed from the same expression.
   */
  accepts(set: Traits, job: JobDescription): Bool;
  /** The operands that may have a narrow type, because the driver converts them while packing or copying. */
  converts?: OperandName[];
  /** Whether A may also be narrow, because the driver is specialised for each pointer type. */
  streamsNarrow?: boolean;
  /** Returns the workspace size in scalars. */
  getWorkspaceSize(set: KernelSet, job: Job): Int;
  run(shared: DriverContext, job: Job): void;
}

/** Kernel arguments for a single tile whose accumulators start at zero. */
export const singleTile = { resume: bool(false), count: int(1), next: { a: int(0), b: int(0), c: int(0) } };

export const getFullRegion = ({ m, n }: Job, batchIndex: Int): Region => ({
  batchIndex,
  i: int(0),
  j: int(0),
  rows: m,
  cols: n,
});

/** Returns the kernel choice for operands that are read in place. */
export function getInPlaceChoice(
  { aInterleaved, swapped }: Job,
  aPacked = bool(false),
): Omit<KernelChoice, "kind" | "width"> {
  return { interleaved: declareConst("interleaved", all(aInterleaved, not(aPacked))), operandsSwapped: swapped };
}

/**
 * Returns whether A is prepacked, for a driver that otherwise reads it in place. Compact sets leave this case to
 * `blocked`.
 */
export const isAPrepacked = (compact: BoolLike, { a }: JobDescription): Bool => all(not(bool(compact)), a.isPacked);

/** Returns the view of A from `row` and depth `step` to the end of that row's tile. */
export function getRowsOfA(set: KernelSet, job: Job, batchIndex: Int, row: Int, step: Int): View {
  const first = job.a.getMicropanel(set.micropanels.a, batchIndex, row, step).offset(row.minus(row.roundDown(set.mr)));
  return selectRecord(
    "a",
    isAPrepacked(set.compact, job),
    createMicropanelView(set, "a", first, job.k),
    job.a.getView(batchIndex, row, step),
  );
}

/**
 * Returns the range of rows in which columns `j` to `j + cols` intersect the job's triangle, rounded outward to full
 * vectors.
 */
export function getTriangleRows({ lanes }: KernelSet, { m, triangle, diagonal }: Job, j: Int, cols: Int): [Int, Int] {
  const [top, bottom] = [declareVariable("top", int(0)), declareVariable("bottom", m)];
  emitIf(triangle.notEquals(0), () => {
    const lower = triangle.equals(1);
    const edge = declareConst(
      "edge",
      declareConst("crossing", select(lower, j, j.plus(cols)).minus(diagonal).max(0)).min(m),
    );
    emitIf(
      lower,
      () => top.set(select(edge.equals(m), m, edge.roundDown(lanes))),
      () => bottom.set(edge.roundUp(lanes).min(m)),
    );
  });
  return [top, bottom];
}

/** Returns the job's tile width, limited to the widest kernel for its tallest tile. */
export function getTileWidth({ maxTileWidths, lanes }: KernelSet, job: Job): Int {
  const limit = maxTileWidths.reduce(
    (narrower, width, index) =>
      width === maxTileWidths[index - 1]
        ? narrower
        : select(job.m.greaterOrEqual(index * lanes + 1), int(width), narrower),
    int(maxTileWidths[0]),
  );
  return declareConst("tileWidth", job.width.min(limit));
}

/** `count` equal tiles, the first of which starts at row `i`. */
export interface TileRun {
  i: Int;
  kind: Int;
  rows: Int;
  count: Int;
}

/** The cost of a slow masked store, in depth steps of a single row. */
const STEPS_PER_MASKED_STORE = 12;

/**
 * Covers a range of rows without reading past it: full tiles, one shorter tile, then the remainder, masked or row by
 * row.
 */
export function forEachTileRun(set: KernelSet, [from, to]: Int[], depth: Int, body: (run: TileRun) => void): void {
  const { mr, lanes, masks } = set;
  const i = declareVariable("i", from);
  emitWhile(i.lessThan(to), () => {
    const remainingRows = declareConst("remainingRows", to.minus(i));
    const tileRows = declareConst("tileRows", remainingRows.min(mr));
    const run = {
      kind: declareVariable(
        "kind",
        masks ? getKindForRows(set, tileRows) : getKindForVectors(tileRows.divFloor(lanes)),
      ),
      rows: declareVariable("rows", masks ? tileRows : tileRows.roundDown(lanes)),
      count: declareVariable("count", remainingRows.divFloor(mr).max(1)),
    };
    const { kind, rows, count } = run;
    emitIf(all(!masks && lanes > 1, remainingRows.lessThan(lanes)), () =>
      emitIf(
        all(set.masksRemainder, remainingRows.minus(1).times(depth).greaterOrEqual(STEPS_PER_MASKED_STORE)),
        () => {
          kind.set(getKindIndex(set, "remainder"));
          rows.set(remainingRows);
        },
        () => {
          kind.set(getKindIndex(set, "row"));
          rows.set(int(1));
          count.set(remainingRows);
        },
      ),
    );
    body({ i, ...run });
    i.set(i.plus(count.times(rows)));
  });
}
