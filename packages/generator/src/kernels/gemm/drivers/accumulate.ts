import { emitFor } from "../../../ir/builder.ts";
import { all, int } from "../../../ir/values.ts";
import type { Driver } from "./driver.ts";

/**
 * Computes `c = alpha*bias + beta*c`, where the bias holds a panel's sums from real kernels that ran on a complex
 * operand's parts.
 */
export const accumulateDriver: Driver = {
  summary: "Accumulates another job's sums into C.",
  accepts: (set, { k, biasMode, c }) =>
    all(set.standard, set.parts.equals(2), k.equals(0), biasMode.notEquals(0), c.isStrided),
  getWorkspaceSize: () => int(0),
  run({ epilogue }, { m, n, batchSize, bias, c, alphaRe, alphaIm, betaRe, betaIm }) {
    const factors = { alpha: { re: alphaRe, im: alphaIm }, beta: { re: betaRe, im: betaIm } };
    emitFor("batchIndex", [0, batchSize], (batchIndex) =>
      epilogue.update({
        from: bias.getView(batchIndex, 0, 0),
        to: c.getView(batchIndex, 0, 0),
        rows: m,
        cols: n,
        ...factors,
      }),
    );
  },
};
