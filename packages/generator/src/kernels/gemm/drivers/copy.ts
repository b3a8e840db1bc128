import { emitCall, emitChunkLoop, emitFor, emitIf } from "../../../ir/builder.ts";
import { all, int, not } from "../../../ir/values.ts";
import { defineCopy } from "../../common/copy.ts";
import type { JobOperand } from "../job.ts";
import type { Driver } from "./driver.ts";

/**
 * Copies the bias to C in tiles of `chunk` rows and `band` columns, bit for bit unless one operand is narrow. Vectors
 * run along the rows. The batch loop is innermost, so that it can consume the cache lines that a short axis has loaded.
 */
export const copyDriver: Driver = {
  summary: "Copies the bias to C.",
  accepts: (set, { k, biasMode, bias, c }) =>
    all(set.standard, k.equals(0), biasMode.notEquals(0), c.isStrided, not(all(bias.isNarrow, c.isNarrow))),
  converts: ["bias", "c"],
  getWorkspaceSize: () => int(0),
  run({ set }, { m, n, batchSize, chunk, band, bias, c }) {
    const copyTile = defineCopy(set);
    const copyTiles = (source: JobOperand, target: JobOperand): void =>
      emitChunkLoop(["j", "cols"], n, band, (j, cols) =>
        emitChunkLoop(["i", "rows"], m, chunk, (i, rows) =>
          emitFor("batchIndex", [0, batchSize], (batchIndex) =>
            emitCall(copyTile, {
              from: source.getView(batchIndex, i, j),
              to: target.getView(batchIndex, i, j),
              rows,
              cols,
            }),
          ),
        ),
      );
    // In an integer set, only the destination can be narrow.
    emitIf(
      all(!set.products, bias.isNarrow),
      () => bias.withStoredType((source) => copyTiles(source, c)),
      () => c.withStoredType((target) => copyTiles(bias, target)),
    );
  },
};
