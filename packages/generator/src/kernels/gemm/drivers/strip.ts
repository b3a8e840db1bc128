import { declareConst, emitIf } from "../../../ir/builder.ts";
import { all, any, type Int, int, not } from "../../../ir/values.ts";
import { getSubview } from "../../common/matrix-view.ts";
import { createDirectOutput, createPanel, substituteBiasForC } from "../epilogue/epilogue.ts";
import { directDriver } from "./direct.ts";
import {
  type Driver,
  getFullRegion,
  getInPlaceChoice,
  getRowsOfA,
  getTileWidth,
  isAPrepacked,
  singleTile,
} from "./driver.ts";
import { getKindForRows } from "./microkernel-table.ts";

/**
 * The direct driver specialised to one row of tiles and one panel, where setting up the other loops would cost as much
 * as the arithmetic.
 */
export const stripDriver: Driver = {
  summary: "Multiplies one row of tiles in place.",
  accepts: (set, job) =>
    all(
      all(not(set.compact), job.batchSize.equals(1), job.k.greaterOrEqual(1), job.kc.greaterOrEqual(job.k)),
      all(set.mr.greaterOrEqual(job.m), any(set.masks, job.m.divFloor(set.lanes).times(set.lanes).equals(job.m))),
      directDriver.accepts(set, job),
    ),
  getWorkspaceSize: () => int(0),
  run({ set, kernel, epilogue }, originalJob) {
    const { job, old } = substituteBiasForC(set, originalJob);
    const choice = { ...getInPlaceChoice(job, isAPrepacked(set.compact, job)), kind: getKindForRows(set, job.m) };
    const output = createDirectOutput(job, createPanel(job, int(0), job.k));
    const a = getRowsOfA(set, job, int(0), int(0), int(0));
    const commonArguments = { ...singleTile, a, rows: job.m, depth: job.k, prefetchDistance: int(0) };
    const multiply = (j: Int, width: Int, count: Int): void => {
      const next = {
        a: int(0),
        b: width.times(job.b.rowStride),
        c: width.times(job.c.columnStride),
        old: width.times(old.columnStride),
      };
      const tiles = {
        b: job.b.getView(0, j, 0),
        ...output(job.c.getView(0, 0, j).pointer),
        old: getSubview(old, int(0), j),
        count,
        next,
      };
      kernel({ ...choice, width }, { ...commonArguments, ...tiles });
    };
    // One call covers all the tiles of full width.
    const maxWidth = getTileWidth(set, job);
    const count = declareConst("count", job.n.divFloor(maxWidth));
    const end = declareConst("end", count.times(maxWidth));
    multiply(int(0), maxWidth, count);
    emitIf(end.lessThan(job.n), () => multiply(end, job.n.minus(end), int(1)));
    epilogue.applyPostOps(job, getFullRegion(job, int(0)));
  },
};
