import { declareConst, declareVariable, emitCall, emitFor, emitIf, emitWhile, range } from "../../../ir/builder.ts";
import { all, bool, type Int, int, type Ptr } from "../../../ir/values.ts";
import { loadAlongDepth } from "../../common/lane-access.ts";
import { createConjugator, createFullSpan, storeParts } from "../../common/spans.ts";
import { createPanel, ONE } from "../epilogue/epilogue.ts";
import type { JobOperand } from "../job.ts";
import { accumulate, createPlaneLoader, createZeroTile, getComplexParts } from "../microkernels/tile.ts";
import { type DepthTraversal, forEachDepthBlock } from "../microkernels/transposing.ts";
import { type Driver, getFullRegion } from "./driver.ts";

/**
 * Computes one long dot product. The contract forbids splitting a panel's sum across lanes, so each lane sums a
 * separate panel.
 */
export const dotDriver: Driver = {
  summary: "Sums the panels of a dot product, one per lane.",
  accepts: (set, { a, b, c, m, n, kc, k, operandsSwapped }) =>
    all(
      all(
        set.maxTransposingWidth.greaterOrEqual(1),
        m.equals(1),
        n.equals(1),
        operandsSwapped.equals(0),
        k.min(kc).greaterOrEqual(set.lanes),
      ),
      all(a.isStrided, b.isStrided, c.isStrided, a.hasDenseColumns, b.hasDenseColumns),
    ),
  getWorkspaceSize: (set) => int(2 * set.lanes * set.lanes),
  run({ set, epilogue, transposer }, job) {
    const { lanes, parts } = set;
    const [round] = set.arithmetic.rounds;
    const accumulatePanels = (batchIndex: Int, p: Int, panels: Int, depth: Int): void => {
      const offsets = range(lanes).map((lane) =>
        declareConst("lane", panels.minus(1).min(lane).times(job.kc).times(parts)),
      );
      const getPointer = (operand: JobOperand, start: Int): Ptr =>
        declareConst("first", operand.getView(batchIndex, 0, p.plus(start)).pointer);
      const conjugators = [job.a, job.b].map(({ conjugated }) => createConjugator(conjugated));
      const tile = createZeroTile(round, 1, 1);
      const traversal: DepthTraversal = {
        read: (start) =>
          [job.a, job.b].map((operand) => {
            const first = getPointer(operand, start);
            return loadAlongDepth(set, (lane) => first.offset(offsets[lane]), "interleaved");
          }),
        transposeToMemory: (start) =>
          [job.a, job.b].map((operand, side) => {
            const from = { pointer: getPointer(operand, start), rowStride: job.kc.times(parts), conj: bool(false) };
            const to = job.workspacePointer.offset(side * lanes * lanes);
            emitCall(transposer, { from, rows: panels, to });
            return to;
          }),
        accumulate: (_, forEachStep) =>
          forEachStep((elements) => {
            const [a, b] = elements.map((element, side) => () => createPlaneLoader(conjugators[side](element)));
            accumulate(round, tile, a, b);
          }),
      };
      forEachDepthBlock(set, depth, int(0), [traversal]);
      storeParts(createFullSpan(set), job.workspacePointer, "interleaved", getComplexParts(tile[0][0]));
    };

    emitFor("batchIndex", [0, job.batchSize], (batchIndex) => {
      const region = { ...getFullRegion(job, batchIndex), rows: int(1), cols: int(1) };
      const p = declareVariable("p", int(0));
      emitWhile(p.lessThan(job.k), () => {
        const depth = declareConst("depth", job.k.minus(p).min(job.kc));
        const panels = declareConst("panels", job.k.minus(p).divFloor(depth).min(lanes));
        accumulatePanels(batchIndex, p, panels, depth);
        epilogue.accumulateIntoC(job, region, createPanel(job, p, depth), {
          pointer: job.workspacePointer,
          columnStride: int(0),
        });
        // The remaining panels are accumulated as the columns of a row of C with column stride 0.
        const from = {
          pointer: job.workspacePointer.offset(parts),
          imagOffset: int(1),
          rowStride: int(0),
          columnStride: int(parts),
          conj: bool(false),
        };
        const to = { ...job.c.getView(batchIndex, 0, 0), rowStride: int(0), columnStride: int(0) };
        const alpha = { re: job.alphaRe, im: job.alphaIm };
        emitIf(panels.greaterOrEqual(2), () =>
          epilogue.update({ from, to, rows: int(1), cols: panels.minus(1), alpha, beta: ONE }),
        );
        p.set(p.plus(panels.times(depth)));
      });
      epilogue.applyPostOps(job, region);
    });
  },
};
