import { declareConst, emitChunkLoop, emitFor } from "../../../ir/builder.ts";
import { all, any, boolToInt, int, not, select } from "../../../ir/values.ts";
import { forEachPanel } from "../epilogue/epilogue.ts";
import { defineTransposingKernels, TRANSPOSING_HEIGHT } from "../microkernels/transposing.ts";
import type { Driver } from "./driver.ts";

/** For a large, depth-contiguous A and fewer columns than vector lanes. Each row of A is read sequentially. */
export const transposingDriver: Driver = {
  summary: "Streams A along its depth.",
  accepts: (set, { a, b, m, n, k, kc }) =>
    all(
      set.maxTransposingWidth.greaterOrEqual(1),
      all(a.isStrided, any(set.conjInPlace, not(a.conjugated)), b.isStrided, not(b.conjugated)),
      any(a.hasDenseColumns, all(a.columnStride.equals(1), n.equals(1))),
      any(m.greaterOrEqual(set.lanes.times(TRANSPOSING_HEIGHT)), all(not(set.compact), n.equals(1), a.hasDenseColumns)),
      k.min(kc).greaterOrEqual(set.lanes),
    ),
  streamsNarrow: true,
  // One scratch square per plane, followed by a tile of sums.
  getWorkspaceSize: ({ lanes, parts, maxTransposingWidth }) =>
    int(parts * lanes * (lanes + TRANSPOSING_HEIGHT * maxTransposingWidth)),
  run({ set, epilogue, transposer }, job) {
    const kernel = defineTransposingKernels(set, transposer);
    const fullHeight = int(TRANSPOSING_HEIGHT * set.lanes);
    const isShort = declareConst("isShort", all(!set.compact, job.m.lessThan(fullHeight)));
    const tileRows = declareConst("tileRows", select(isShort, job.m.min(set.lanes), fullHeight));
    const sums = {
      pointer: job.workspacePointer.offset(set.parts * set.lanes * set.lanes),
      columnStride: fullHeight.times(set.parts),
    };
    emitFor("batchIndex", [0, job.batchSize], (batchIndex) =>
      emitChunkLoop(["i", "rows"], job.m, tileRows, (i, rows) => {
        // A partial last tile is shifted back to end at the last row. Its repeated rows are not accumulated into C.
        const top = declareConst("top", i.min(job.m.minus(tileRows)));
        const newRows = { ...sums, pointer: sums.pointer.offset(i.minus(top).times(set.parts)) };
        forEachPanel(job, (panel) =>
          emitChunkLoop(["j", "cols"], job.n, set.maxTransposingWidth, (j, cols) => {
            const [a, b] = [job.a.getView(batchIndex, top, panel.start), job.b.getView(batchIndex, j, panel.start)];
            kernel(
              { planar: boolToInt(not(job.a.hasDenseColumns)), isShort: boolToInt(isShort), width: cols.minus(1) },
              {
                a,
                b,
                operandsSwapped: job.swapped,
                sums,
                scratch: job.workspacePointer,
                depth: panel.depth,
                rows: tileRows,
                prefetchDistance: job.prefetchDistance,
              },
            );
            epilogue.accumulateIntoC(job, { batchIndex, i, j, rows, cols }, panel, newRows);
          }),
        );
        epilogue.applyPostOps(job, { batchIndex, i, j: int(0), rows, cols: job.n });
      }),
    );
  },
};
