import {
  declareConst,
  declareVariable,
  emitCall,
  emitChunkLoop,
  emitFor,
  emitIf,
  emitWhile,
  selectRecord,
} from "../../../ir/builder.ts";
import { all, any, type Bool, bool, type Int, int, not, type Ptr, select } from "../../../ir/values.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import type { Side } from "../../../specs/micropanels.ts";
import { CACHE_LINE } from "../../../specs/target.ts";
import type { View } from "../../common/matrix-view.ts";
import { createBufferOutput, createDirectOutput, forEachPanel, type Panel, type Region } from "../epilogue/epilogue.ts";
import type { Job } from "../job.ts";
import { defineDoubledKernel, hasDoubledKernel } from "../microkernels/doubled.ts";
import { countKernelSteps, createMicropanelView, getMicropanelSize } from "../micropanels.ts";
import { prefetchTile } from "../prefetch.ts";
import { type Driver, type DriverContext, getTileWidth, getTriangleRows, singleTile } from "./driver.ts";
import { defineFullKernels, getKindForRows } from "./microkernel-table.ts";

/** How an operand reaches the kernels: prepacked by the job, read in place, or packed here at `start`. */
interface OperandSource {
  inPlace: Bool;
  packs: Bool;
  /** The workspace offset of the block's micropanels, and the capacity of each. */
  start: Int;
  micropanelCapacity: Int;
}

/** Lays out the workspace: a tile of sums, a micropanel for Strassen's summands, a block of A and a block of B. */
function layOutWorkspace(set: KernelSet, job: Job): Record<Side, OperandSource> & { scratch: Int; end: Int } {
  const line = CACHE_LINE / set.precision;
  const selectSource = (side: Side, readable: Bool, packFlag: Int): Omit<OperandSource, "start"> => {
    const inPlace = declareConst(`${side}InPlace`, all(readable, packFlag.equals(0), not(job[side].isNarrow)));
    const packs = declareConst(`${side}Packs`, not(any(inPlace, job[side].isPacked)));
    return {
      inPlace,
      packs,
      micropanelCapacity: declareConst(`${side}Slot`, getMicropanelSize(set, side, job.kc).roundUp(line)),
    };
  };
  const [a, b] = [selectSource("a", job.aReadable, job.packA), selectSource("b", job.bReadable, job.packB)];
  const scratch = int(set.mr * set.parts * set.maxTileWidths[0]).roundUp(line);
  const aStart = declareConst("aStart", scratch.plus(a.micropanelCapacity.max(b.micropanelCapacity)));
  // An A that is read in place may still need one micropanel for its last rows.
  const bStart = declareConst("bStart", aStart.plus(a.micropanelCapacity.times(select(a.packs, job.rowTiles, int(1)))));
  const end = bStart.plus(b.micropanelCapacity.times(select(b.packs, job.colTiles, int(0))));
  return { a: { ...a, start: aStart }, b: { ...b, start: bStart }, scratch, end };
}

/** The first tile of a block as the kernels read it, and the distance between consecutive tiles. */
type Tiles = View & { next: Int };

function runBlocked({ set, kernel, packers, epilogue }: DriverContext, job: Job): void {
  const { mr, nr, lanes, rowExpansion } = set;
  const full = defineFullKernels(set);
  const layout = layOutWorkspace(set, job);
  const scratch = job.workspacePointer.offset(layout.scratch);
  const sums = { pointer: job.workspacePointer, columnStride: int(mr * set.parts) };
  const writesC = declareConst("writesC", job.canWriteC(all(layout.a.inPlace, job.aInterleaved)));
  const maxWidth = declareConst("maxWidth", select(layout.b.inPlace, getTileWidth(set, job), int(nr)));

  const mayDouble = declareConst(
    "mayDouble",
    all(
      hasDoubledKernel(set),
      job.band.greaterOrEqual(2),
      job.triangle.equals(0),
      writesC,
      not(any(layout.a.inPlace, layout.b.inPlace)),
    ),
  );

  const getWorkspaceMicropanels = (side: Side, { depth }: Panel): Tiles => ({
    ...createMicropanelView(set, side, job.workspacePointer.offset(layout[side].start), depth),
    next: layout[side].micropanelCapacity,
  });
  const getTiles = (side: Side, batchIndex: Int, row: Int, rowsPerTile: Int, panel: Panel): Tiles => {
    const operand = job[side];
    const inPlaceTiles = {
      ...operand.getView(batchIndex, row, panel.start),
      next: operand.rowStride.times(rowsPerTile),
    };
    const first = operand.getMicropanel(set.micropanels[side], batchIndex, row, panel.start);
    const prepackedTiles = { ...createMicropanelView(set, side, first, job.k), next: operand.micropanelStride };
    const micropanels = selectRecord(
      `${side}Micropanels`,
      operand.isPacked,
      prepackedTiles,
      getWorkspaceMicropanels(side, panel),
    );
    return selectRecord(`${side}Tiles`, layout[side].inPlace, inPlaceTiles, micropanels);
  };

  const multiplyBlock = ({ batchIndex, i: ic, j: jc, rows: mc, cols: nc }: Region, panel: Panel): void => {
    const [aTiles, bTiles] = [
      getTiles("a", batchIndex, ic, int(mr), panel),
      getTiles("b", batchIndex, jc, maxWidth, panel),
    ];
    const output = createDirectOutput(job, panel);
    const pack = (side: Side, row: Int, rows: Int, to: Ptr): void =>
      packers[side](job, [batchIndex, row, panel.start], { rows, depth: panel.depth }, to, scratch);

    const multiplyTile = (region: Region, aPointer: Ptr, b: Tiles, firstUse: Bool, isInTriangle: Bool): void => {
      const { i, j, cols } = region;
      const rows = declareConst("kernelRows", region.rows.times(rowExpansion));
      // Without masks, a kernel reads and writes full vectors.
      const isPartial = declareConst("isPartial", all(!set.masks && lanes > 1, rows.roundDown(lanes).notEquals(rows)));
      const needsPadding = declareConst("needsPadding", all(layout.a.inPlace, isPartial));
      const readsInPlace = declareConst("readsInPlace", all(layout.a.inPlace, not(isPartial)));
      const a = selectRecord("aTile", needsPadding, getWorkspaceMicropanels("a", panel), {
        ...aTiles,
        pointer: aPointer,
      });
      emitIf(all(firstUse, any(layout.a.packs, needsPadding)), () => pack("a", i, region.rows, a.pointer));

      emitIf(isInTriangle, () => {
        const target = declareConst("tile", job.c.getView(batchIndex, i, j).pointer);
        const isFull = declareConst("isFull", all(rows.equals(set.mrReg * lanes), cols.equals(nr)));
        // The kernels of non-standard methods compute an edge tile's padding columns, and in a compact set also its
        // padding rows.
        const padded = all(!set.standard, set.compact ? not(isFull) : cols.lessThan(nr));
        const buffered = declareConst("buffered", any(not(writesC), isPartial, padded));
        const args = {
          a,
          b,
          depth: countKernelSteps(set, panel.depth),
          ...selectRecord("out", buffered, createBufferOutput(sums), output(target)),
        };
        emitIf(
          any(set.compact && !set.standard, all(isFull, not(readsInPlace), not(layout.b.inPlace))),
          () =>
            full(
              { operandsSwapped: job.operandsSwapped },
              { ...args, prefetchDistance: b.next, job: job.handle, target },
            ),
          () => {
            prefetchTile(set, job.c, target, cols);
            const choice = {
              interleaved: all(readsInPlace, job.aInterleaved),
              operandsSwapped: job.swapped,
              kind: getKindForRows(set, rows),
              width: cols,
            };
            kernel(choice, {
              ...args,
              ...singleTile,
              rows,
              prefetchDistance: select(all(firstUse, readsInPlace), job.prefetchDistance, int(0)),
            });
          },
        );
        emitIf(buffered, () => epilogue.accumulateIntoC(job, region, panel, sums));
        emitIf(panel.isLast, () => epilogue.applyPostOps(job, region));
      });
    };

    /** Multiplies two full tiles with packed operands. */
    const multiplyTwoTiles = (region: Region, a: Tiles, b: Tiles, firstUse: Bool): void => {
      emitIf(all(firstUse, layout.a.packs), () =>
        emitFor("half", [0, 2], (half) =>
          pack("a", region.i.plus(half.times(mr)), int(mr), a.pointer.offset(half.times(a.next))),
        ),
      );
      const target = output(job.c.getView(batchIndex, region.i, region.j).pointer);
      emitCall(defineDoubledKernel(set), {
        a,
        b,
        operandsSwapped: job.swapped,
        depth: countKernelSteps(set, panel.depth),
        ...target,
      });
      emitIf(panel.isLast, () => epilogue.applyPostOps(job, region));
    };

    const bPointer = declareVariable("bPointer", bTiles.pointer);
    emitChunkLoop(["jr", "cols"], nc, maxWidth, (jr, cols) => {
      const j = declareConst("j", jc.plus(jr));
      emitIf(all(layout.b.packs, ic.equals(0)), () => pack("b", j, cols, bPointer));
      const [top, bottom] = getTriangleRows(set, job, j, cols);
      const aPointer = declareVariable("aPointer", aTiles.pointer);
      const [i, end] = [declareVariable("i", ic), declareConst("end", ic.plus(mc))];
      emitIf(all(mayDouble, cols.equals(nr)), () =>
        emitWhile(end.greaterOrEqual(i.plus(2 * mr)), () => {
          const region = { batchIndex, i, j, rows: int(2 * mr), cols };
          multiplyTwoTiles(region, { ...aTiles, pointer: aPointer }, { ...bTiles, pointer: bPointer }, jr.equals(0));
          aPointer.set(aPointer.offset(aTiles.next.times(2)));
          i.set(i.plus(2 * mr));
        }),
      );
      emitWhile(i.lessThan(end), () => {
        const rows = declareConst("rows", end.minus(i).min(mr));
        const isInTriangle = all(top.lessThan(i.plus(rows)), i.lessThan(bottom));
        multiplyTile(
          { batchIndex, i, j, rows, cols },
          aPointer,
          { ...bTiles, pointer: bPointer },
          jr.equals(0),
          isInTriangle,
        );
        aPointer.set(aPointer.offset(aTiles.next));
        i.set(i.plus(mr));
      });
      bPointer.set(bPointer.offset(bTiles.next));
    });
  };

  emitFor("batchIndex", [0, job.batchSize], (batchIndex) =>
    emitChunkLoop(["jc", "nc"], job.n, job.colTiles.times(nr), (j, cols) =>
      forEachPanel(job, (panel) =>
        emitChunkLoop(["ic", "mc"], job.m, job.rowTiles.times(mr), (i, rows) =>
          multiplyBlock({ batchIndex, i, j, rows, cols }, panel),
        ),
      ),
    ),
  );
}

/**
 * The five loops of Goto and BLIS, which accept any product. A block of B stays in the last-level cache and a block of
 * A in L2. Each micropanel is packed on first use, unless it is prepacked or can be read in place.
 */
export const blockedDriver: Driver = {
  summary: "Packs blocks of the operands, and multiplies them tile by tile.",
  accepts: () => bool(true),
  converts: ["a", "b"],
  getWorkspaceSize: (set, job) => layOutWorkspace(set, job).end,
  run: runBlocked,
};
