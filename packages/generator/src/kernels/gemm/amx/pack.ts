/** Packs bytes for the AMX tile registers (BLIS's packm). */

import { readFirstBytes, unzipWords } from "../../../ir/amx.ts";
import {
  declareConst,
  defineFunction,
  emitCall,
  emitChunkLoop,
  emitFor,
  emitIfChain,
  range,
} from "../../../ir/builder.ts";
import { bitOr, shiftLeft } from "../../../ir/integer.ts";
import { storeScalar, toReal } from "../../../ir/real.ts";
import { boolToInt, castPointer, type Int, int, type Ptr, select, type Vec } from "../../../ir/values.ts";
import { createMask, load, loadMasked, loadSplat, prefetchL2, store, storeFirst, zero } from "../../../ir/vector.ts";
import { GROUP, LINES, WIDTH } from "../../../specs/amx.ts";
import { storages } from "../../../specs/dtypes.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import type { Side } from "../../../specs/micropanels.ts";
import { viewParameters } from "../../common/matrix-view.ts";
import type { MicropanelPacker } from "../packing/summands.ts";
import { getSignFlagPointer } from "./microkernel.ts";

/** Loads one tile of memory and transposes its 32-bit words, which converts between the layouts of A and B. */
export function loadTransposedTile({ lanes }: KernelSet, from: Ptr): Vec[] {
  const unzipLines = (lines: Vec[]): Vec[] =>
    [0, 1].flatMap((odd) =>
      range(LINES / 2).map((i) => declareConst("t", unzipWords(lines[2 * i], lines[2 * i + 1], odd))),
    );
  const lines = range(LINES).map((line) => declareConst("line", load(from.offset(line * lanes))));
  return range(Math.log2(LINES)).reduce(unzipLines, lines);
}

const parameters = {
  from: { ...viewParameters, pointer: "byte" },
  storage: "int",
  to: "ptr",
  rows: "int",
  depth: "int",
} as const;

/** Depth is zero-padded to a multiple of the group size. Padding rows stay uninitialised. */
export function createTilePacker(set: KernelSet, side: Side): MicropanelPacker {
  const { lanes } = set;
  const transpose = defineFunction(
    `transpose_${side}`,
    "Transposes 16 lines of words.",
    { tile: "ptr" },
    ({ tile }) => {
      for (const [line, words] of loadTransposedTile(set, tile).entries()) store(tile.offset(line * lanes), words);
    },
  );

  const pack = defineFunction(`pack_${side}`, `Packs up to ${WIDTH} rows of bytes.`, parameters, (args) => {
    const [{ to, rows }, { rowStride, columnStride }] = [args, args.from];
    const halves = [0, LINES].map((top) => ({ top, count: declareConst("count", rows.minus(top).max(0).min(LINES)) }));

    emitChunkLoop(["first", "steps"], args.depth, GROUP, (first, depth) => {
      const from = declareConst("origin", args.from.pointer.offset(first.times(columnStride)));
      const group = declareConst("group", to.offset(first.divFloor(GROUP).times(set.micropanels[side].step)));
      const getLinePointer = (line: Int): Ptr => group.offset(line.times(lanes));

      const packDepthContiguous = (): void =>
        emitFor("i", [0, rows], (i) => {
          const source = declareConst("source", from.offset(i.times(rowStride)));
          // Rows are too short for the hardware prefetcher, so each micropanel prefetches the next.
          prefetchL2(source.offset(rowStride.times(WIDTH)));
          store(getLinePointer(i), readFirstBytes(source, depth));
        });
      const packRowContiguous = (): void =>
        emitFor("line", [0, LINES], (line) => {
          const bytes = range(4).map((byte) => {
            const p = declareConst("p", line.times(4).plus(byte));
            const source = declareConst("source", from.offset(p.min(depth.minus(1)).times(columnStride)));
            prefetchL2(source.offset(columnStride.times(GROUP), WIDTH - 1));
            return halves.map(({ top, count }) => {
              const activeMask = createMask(select(p.lessThan(depth), count, int(0)));
              return declareConst("placed", shiftLeft(loadMasked(source.offset(top), activeMask), 8 * byte));
            });
          });
          for (const [half, { top }] of halves.entries())
            store(getLinePointer(line.plus(top)), bytes.map((byHalf) => byHalf[half]).reduce(bitOr));
        });
      const packStrided = (): void =>
        emitFor("i", [0, rows], (i) => {
          const line = declareConst("line", getLinePointer(i));
          store(line, zero);
          emitFor("p", [0, depth], (p) =>
            storeFirst(
              declareConst("target", castPointer(line, "byte").offset(p)),
              loadSplat(from.offset(i.times(rowStride), p.times(columnStride))),
            ),
          );
        });
      /** Each path produces the layout of one side, which is transposed if the other side is needed. */
      const packAndTranspose = (producedLayout: Side, fill: () => void) => (): void => {
        fill();
        if (producedLayout !== side)
          emitFor("top", [0, rows, LINES], (top) => emitCall(transpose, { tile: getLinePointer(top) }));
      };

      emitIfChain(
        [columnStride.equals(1), packAndTranspose("b", packDepthContiguous)],
        [rowStride.equals(1), packAndTranspose("a", packRowContiguous)],
        [true, packAndTranspose("b", packStrided)],
      );
      storeScalar(getSignFlagPointer(set, group), toReal(boolToInt(args.storage.equals(storages.indexOf("int8")))));
    });
  });

  return (job, start, size, to) =>
    job[side].withStoredType((operand) => {
      const from = operand.getView(...start);
      if (from.pointer.narrow) emitCall(pack, { from, storage: operand.storage, to, ...size });
    });
}
