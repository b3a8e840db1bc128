import { emitFor, emitIf } from "../../../ir/builder.ts";
import { all, any, bool, int, isNonzero, real, select } from "../../../ir/values.ts";
import { store, zero } from "../../../ir/vector.ts";
import { type Driver, getFullRegion } from "./driver.ts";

/** `c = beta*c + bias`, for k = 0 or alpha = 0. A and B are not read. */
export const scaleDriver: Driver = {
  summary: "Scales C.",
  accepts: (set) => all(set.standard),
  getWorkspaceSize: (set) => int(set.lanes),
  run({ epilogue }, job) {
    store(job.workspacePointer, zero);
    const zeros = {
      pointer: job.workspacePointer,
      imagOffset: int(0),
      rowStride: int(0),
      columnStride: int(0),
      conj: bool(false),
    };
    // Adding -0 preserves every value, including the sign of a zero. With beta = 0 the result is +0.
    const alpha = { re: select(any(isNonzero(job.betaRe), isNonzero(job.betaIm)), real(-1), real(1)), im: real(0) };
    const beta = { re: job.betaRe, im: job.betaIm };
    emitFor("batchIndex", [0, job.batchSize], (batchIndex) => {
      emitIf(job.betaSummands.notEquals(0), () =>
        epilogue.update({ from: zeros, to: job.c.getView(batchIndex, 0, 0), rows: job.m, cols: job.n, alpha, beta }),
      );
      epilogue.applyPostOps(job, getFullRegion(job, batchIndex));
    });
  },
};
