import { declareConst, emitChunkLoop, emitFor, emitIf } from "../../../ir/builder.ts";
import { all, type Int, int, select } from "../../../ir/values.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { CACHE_LINE } from "../../../specs/target.ts";
import { createBufferOutput, forEachPanel, type Panel, type Region } from "../epilogue/epilogue.ts";
import type { Job } from "../job.ts";
import { emitColumnKernelCall, hasColumnKernel } from "../microkernels/column.ts";
import { type Driver, forEachTileRun, getInPlaceChoice, getTileWidth } from "./driver.ts";

/** One extra cache line per column avoids cache set conflicts between the columns of sums. */
const getSumsColumnStride = (set: KernelSet, job: Job): Int =>
  job.rowTiles.times(set.mr * set.parts).plus(CACHE_LINE / set.precision);

/**
 * For a large A with contiguous rows, and few columns. A tile that covered a whole panel would touch a new page at
 * every depth step. This driver instead runs a few depth steps down all the rows, which the hardware prefetches as
 * streams, and buffers the sums in the workspace. A single column whose rows fit in registers is one stream and needs
 * no buffering.
 */
export const streamedDriver: Driver = {
  summary: "Streams A along its rows.",
  accepts: (_, job) => all(job.aReadable, job.bReadable),
  streamsNarrow: true,
  getWorkspaceSize: (set, job) => getSumsColumnStride(set, job).times(job.colTiles.times(set.nr)),
  run({ set, kernel, epilogue }, job) {
    const choice = getInPlaceChoice(job);
    const maxWidth = getTileWidth(set, job);
    const columnStride = declareConst("sumsCol", getSumsColumnStride(set, job));

    const accumulateChunks = (block: Region, panel: Panel): void =>
      emitChunkLoop(["step", "steps"], panel.depth, job.chunk, (step, depth) =>
        emitChunkLoop(["top", "bandRows"], block.rows, job.band.times(set.mr), (top, bandRows) =>
          emitChunkLoop(["j", "width"], block.cols, maxWidth, (j, width) =>
            forEachTileRun(set, [top, top.plus(bandRows)], depth, ({ i, kind, rows, count }) => {
              const p = panel.start.plus(step);
              const a = job.a.getView(block.batchIndex, block.i.plus(i), p);
              const b = job.b.getView(block.batchIndex, block.j.plus(j), p);
              const output = createBufferOutput({
                pointer: job.workspacePointer.offset(i.times(set.parts), j.times(columnStride)),
                columnStride,
              });
              const next = { a: rows.times(a.rowStride), b: int(0), c: rows.times(set.parts) };
              const [resume, prefetchDistance] = [step.notEquals(0), select(j.equals(0), job.prefetchDistance, int(0))];
              kernel(
                { ...choice, kind, width },
                { a, b, ...output, rows, depth, resume, prefetchDistance, count, next },
              );
            }),
          ),
        ),
      );

    const accumulatePanel = (block: Region, panel: Panel): void => {
      const [a, b] = [
        job.a.getView(block.batchIndex, block.i, panel.start),
        job.b.getView(block.batchIndex, block.j, panel.start),
      ];
      const sizes = { rows: block.rows, depth: panel.depth, prefetchDistance: job.prefetchDistance };
      emitIf(
        all(
          !a.pointer.narrow,
          hasColumnKernel(set, block.rows),
          block.cols.equals(1),
          job.chunk.greaterOrEqual(panel.depth),
        ),
        () =>
          emitColumnKernelCall(set, choice.interleaved, {
            a,
            b,
            ...sizes,
            operandsSwapped: choice.operandsSwapped,
            sums: job.workspacePointer,
          }),
        () => accumulateChunks(block, panel),
      );
    };

    emitFor("batchIndex", [0, job.batchSize], (batchIndex) =>
      emitChunkLoop(["jc", "nc"], job.n, job.colTiles.times(set.nr), (j, cols) =>
        emitChunkLoop(["ic", "mc"], job.m, job.rowTiles.times(set.mr), (i, rows) => {
          const block = { batchIndex, i, j, rows, cols };
          forEachPanel(job, (panel) => {
            accumulatePanel(block, panel);
            epilogue.accumulateIntoC(job, block, panel, { pointer: job.workspacePointer, columnStride });
          });
          epilogue.applyPostOps(job, block);
        }),
      ),
    );
  },
};
