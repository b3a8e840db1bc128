import { emitChunkLoop, emitFor, emitIf, selectRecord } from "../../../ir/builder.ts";
import { all, any, type Int, int, not, select } from "../../../ir/values.ts";
import { getElementPointer } from "../../common/matrix-view.ts";
import { createDirectOutput, forEachPanel, hasPostOpSteps, substituteBiasForC } from "../epilogue/epilogue.ts";
import type { JobOperand } from "../job.ts";
import {
  type Driver,
  forEachTileRun,
  getFullRegion,
  getInPlaceChoice,
  getRowsOfA,
  getTileWidth,
  getTriangleRows,
  isAPrepacked,
  singleTile,
} from "./driver.ts";
import type { MicrokernelArguments } from "./microkernel-table.ts";

/**
 * Uses no packing and no buffers, although A may be prepacked. One kernel call covers a column of tiles, or `chunk`
 * matrices of a batch.
 */
export const directDriver: Driver = {
  summary: "Multiplies the operands in place.",
  accepts(set, job) {
    // The tiles of a triangle start at any vector, so they would straddle micropanels.
    const packed = all(isAPrepacked(set.compact, job), job.triangle.equals(0));
    return all(any(job.aReadable, packed), job.bReadable, job.canWriteC(all(job.aInterleaved, not(packed))));
  },
  getWorkspaceSize: () => int(0),
  run({ set, kernel, epilogue }, originalJob) {
    const { job, old } = substituteBiasForC(set, originalJob);
    const { a, b, c } = job;
    const packed = isAPrepacked(set.compact, job);
    const choice = getInPlaceChoice(job, packed);
    const maxWidth = getTileWidth(set, job);
    emitChunkLoop(["batchIndex", "batchSize"], job.batchSize, job.chunk, (batchIndex, batchSize) => {
      forEachPanel(job, (panel) => {
        const { start, depth } = panel;
        const output = createDirectOutput(job, panel);
        emitChunkLoop(["j", "width"], job.n, maxWidth, (j, width) => {
          forEachTileRun(set, getTriangleRows(set, job, j, width), depth, ({ i, kind, rows, count }) => {
            const multiply = (row: Int, run: Pick<MicrokernelArguments, "count" | "next">): void => {
              const tile = {
                a: getRowsOfA(set, job, batchIndex, row, start),
                b: b.getView(batchIndex, j, start),
                ...output(c.getView(batchIndex, row, j).pointer),
                old: {
                  pointer: getElementPointer(old, row, j).offset(batchIndex.times(old.batchStride)),
                  columnStride: old.columnStride,
                },
              };
              kernel(
                { ...choice, kind, width },
                { ...singleTile, ...tile, ...run, rows, depth, prefetchDistance: job.prefetchDistance },
              );
            };
            const alongBatch = {
              count: batchSize,
              next: { a: a.batchStride, b: b.batchStride, c: c.batchStride, old: old.batchStride },
            };
            const aTileStride = select(
              packed,
              select(rows.equals(set.mr), a.micropanelStride, rows),
              rows.times(a.rowStride),
            );
            emitIf(
              batchSize.greaterOrEqual(2),
              () => emitFor("row", [i, i.plus(count.times(rows)), rows], (row) => multiply(row, alongBatch)),
              () =>
                multiply(i, {
                  count,
                  next: { a: aTileStride, b: int(0), c: rows.times(c.rowStride), old: rows.times(c.rowStride) },
                }),
            );
          });
          // These columns are still in L1.
          emitIf(all(panel.isLast, batchSize.lessThan(2)), () =>
            epilogue.applyPostOps(job, { ...getFullRegion(job, batchIndex), j, cols: width }),
          );
        });
      });
      emitIf(all(hasPostOpSteps(job), batchSize.greaterOrEqual(2)), () => {
        // A call costs more than a tiny matrix's elements, so a region then spans the same column of every matrix.
        const [byColumn, byMatrix] = [
          {
            iterationCount: job.n,
            batchIndex: int(0),
            j: int(1),
            cols: batchSize,
            c: c.batchStride,
            bias: job.bias.batchStride,
          },
          {
            iterationCount: batchSize,
            batchIndex: int(1),
            j: int(0),
            cols: job.n,
            c: c.columnStride,
            bias: job.bias.columnStride,
          },
        ];
        const traversal = selectRecord("traversal", job.n.lessThan(batchSize), byColumn, byMatrix);
        const withColumnStride = (operand: JobOperand, columnStride: Int): JobOperand => ({
          ...operand,
          getView: (...first) => ({ ...operand.getView(...first), columnStride }),
        });
        const adjustedJob = {
          ...job,
          c: withColumnStride(c, traversal.c),
          bias: withColumnStride(job.bias, traversal.bias),
        };
        emitFor("iteration", [0, traversal.iterationCount], (iteration) => {
          const first = {
            batchIndex: batchIndex.plus(iteration.times(traversal.batchIndex)),
            j: iteration.times(traversal.j),
          };
          epilogue.applyPostOps(adjustedJob, { ...getFullRegion(job, batchIndex), ...first, cols: traversal.cols });
        });
      });
    });
  },
};
