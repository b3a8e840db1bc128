import { emitChunkLoop, emitFor, emitIf } from "../../../ir/builder.ts";
import { all, type Int, int, select } from "../../../ir/values.ts";
import type { Side } from "../../../specs/micropanels.ts";
import { getMicropanelSize } from "../micropanels.ts";
import type { Driver } from "./driver.ts";

/** Packs A (if `packA` is set) or B into C: one micropanel per tile of rows, over the full depth. */
export const packDriver: Driver = {
  summary: "Packs an operand for later jobs.",
  accepts: (_, { packA, a, b, c }) => all(c.isPacked, select(packA.notEquals(0), a.packed, b.packed).equals(0)),
  converts: ["a", "b"],
  getWorkspaceSize(set, job) {
    const getScratchSize = (side: Side): Int =>
      select(job[side].summands.equals(1), int(0), getMicropanelSize(set, side, job.k));
    return select(job.packA.notEquals(0), getScratchSize("a"), getScratchSize("b"));
  },
  run({ set, packers }, job) {
    const packSide = (side: Side, length: Int) => (): void =>
      emitFor("batchIndex", [0, job.batchSize], (batchIndex) =>
        emitChunkLoop(["i", "rows"], length, set.micropanels[side].width, (i, rows) => {
          const to = job.c.getMicropanel(set.micropanels[side], batchIndex, i, int(0));
          packers[side](job, [batchIndex, i, int(0)], { rows, depth: job.k }, to, job.workspacePointer);
        }),
      );
    emitIf(job.k.greaterOrEqual(1), () => emitIf(job.packA.notEquals(0), packSide("a", job.m), packSide("b", job.n)));
  },
};
