/**
 * An operand is a signed sum of summands. Packing adds those of A and B, and the epilogue updates each of C's. A
 * standard product has one summand per operand; Strassen's products have up to four.
 */

import { type Callable, declareConst, defineFunction, emitCall, emitFor } from "../../../ir/builder.ts";
import type { Int, Ptr } from "../../../ir/values.ts";
import { fma, load, splat, store } from "../../../ir/vector.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import type { Side } from "../../../specs/micropanels.ts";
import { type Job, readOperand } from "../job.ts";
import { getMicropanelSize } from "../micropanels.ts";
import { definePacker } from "./pack.ts";
import { defineBytePacker } from "./pack-bytes.ts";

/**
 * `from` is the first element of the first summand. Later summands are packed into `scratch`, which has the size of a
 * micropanel.
 */
const parameters = { job: "job", from: "ptr", to: "ptr", scratch: "ptr", rows: "int", depth: "int" } as const;

/** Packs `rows` rows and `depth` steps of one operand of `job`. `start` is the batch index, row and depth step. */
export type MicropanelPacker = (
  job: Job,
  start: [Int, Int, Int],
  size: Record<"rows" | "depth", Int>,
  to: Ptr,
  scratch: Ptr,
) => void;

function defineSumPacker(set: KernelSet, side: Side): Callable<typeof parameters> {
  const pack = definePacker(set, side);
  return defineFunction(`pack_sum_${side}`, "Packs one micropanel of an operand's sum.", parameters, (args) => {
    const { from, to, scratch, rows, depth } = args;
    const operand = readOperand(set, args.job, side, from);
    emitCall(pack, { from: operand.getViewAt(from), to, rows, depth });
    emitFor("summand", [1, operand.summands], (summand) => {
      emitCall(pack, {
        from: operand.getViewAt(from.offset(operand.summandOffsets(summand))),
        to: scratch,
        rows,
        depth,
      });
      const sign = declareConst("sign", splat(operand.summandSigns(summand)));
      // Any remainder after the full vectors is padding.
      emitFor("offset", [0, getMicropanelSize(set, side, depth).minus(set.lanes - 1), set.lanes], (offset) =>
        store(to.offset(offset), fma(sign, load(scratch.offset(offset)), load(to.offset(offset)))),
      );
    });
  });
}

export function createMicropanelPacker(set: KernelSet, side: Side): MicropanelPacker {
  const [bytePacker, sumPacker] = set.products
    ? [defineBytePacker(set, side)]
    : [undefined, defineSumPacker(set, side)];
  return (job, start, size, to, scratch) =>
    job[side].withStoredType((operand) => {
      const from = operand.getView(...start);
      if (sumPacker) emitCall(sumPacker, { job: job.handle, from: from.pointer, to, scratch, ...size });
      else if (bytePacker && from.pointer.narrow) emitCall(bytePacker, { from, storage: operand.storage, to, ...size });
    });
}
