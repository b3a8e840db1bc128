/**
 * The packers of the integer sets. A quad is four depth steps of one row, and is packed into one, two or four lanes.
 */

import {
  type Callable,
  declareConst,
  declareVariable,
  defineFunction,
  emitFor,
  emitIf,
  emitIfChain,
  range,
} from "../../../ir/builder.ts";
import { bitAnd, bitOr, bitXor, loadQuads, shiftLeft, shiftRight, splatBits, subFields } from "../../../ir/integer.ts";
import { all, type Int, int, type Ptr, select, type Vec } from "../../../ir/values.ts";
import { prefetchL2, storeFirst, zero } from "../../../ir/vector.ts";
import { storages } from "../../../specs/dtypes.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import type { Side } from "../../../specs/micropanels.ts";
import { viewParameters } from "../../common/matrix-view.ts";
import { transpose } from "../../common/shuffles.ts";
import { createFullSpan, createMaskedSpan, type LaneSpan, singleLaneSpan } from "../../common/spans.ts";
import { prefetchRun } from "../prefetch.ts";

const parameters = {
  from: { ...viewParameters, pointer: "byte" },
  storage: "int",
  to: "ptr",
  rows: "int",
  depth: "int",
} as const;

/** XOR with this mask adds 128 to each signed byte of a quad, and subtracts 128 from each unsigned byte. */
const SIGN_BITS = 0x80808080;
/** The prefetch distance in groups, for depth steps that are on different pages. */
const PREFETCH_GROUPS = 3;

/** Like the other packers, it may write one vector past the micropanel. Depth is zero-padded to a multiple of four. */
export function defineBytePacker(set: KernelSet, side: Side): Callable<typeof parameters> {
  const { lanes, stepsPerGroup, intrinsics } = set;
  const { width, step } = set.micropanels[side];
  const extra = step / stepsPerGroup - width;
  const canMask = intrinsics.narrow?.byte?.loadMasked !== undefined;

  return defineFunction(`pack_${side}`, `Packs up to ${width} rows of bytes.`, parameters, (args) => {
    const { to, rows, depth } = args;
    const { pointer: from, rowStride, columnStride } = args.from;
    // For fields wider than a byte, the bytes are biased to unsigned, zero-extended, and unbiased.
    const native = storages.indexOf(set.products?.types?.[side] ?? "uint8");
    const flip = declareConst("flip", splatBits(select(args.storage.equals(native), int(0), int(SIGN_BITS))));
    const field = declareConst("field", splatBits(stepsPerGroup === 2 ? 0x00ff00ff : 0xff));
    const bias = declareConst("bias", bitAnd(flip, field));

    const storeQuads = (span: LaneSpan, group: Int, first: Int, quads: Vec): void => {
      const [flipped, target] = [
        declareConst("flipped", bitXor(quads, flip)),
        declareConst("target", to.offset(group.times(step))),
      ];
      if (extra > 0) storeFirst(target, flip);
      for (const index of range(stepsPerGroup)) {
        const packed = stepsPerGroup === 1 ? flipped : subFields(bitAnd(shiftRight(flipped, 8 * index), field), bias);
        span.store(target.offset(first, extra + index * width), packed);
      }
    };

    const [groups, done] = [declareConst("groups", depth.divFloor(4)), declareVariable("done", int(0))];
    const packRowContiguous = (): void => {
      const firsts = range(Math.ceil(width / lanes)).map((v) =>
        declareConst("first", (canMask ? int(Math.max(0, width - lanes)) : rows.minus(lanes)).min(v * lanes)),
      );
      const spans = firsts.map((first) =>
        canMask ? createMaskedSpan(set, rows.minus(first).max(0).min(lanes)) : createFullSpan(set),
      );
      emitFor("group", [0, groups], (group) => {
        const steps = range(4).map((p) =>
          declareConst("source", from.offset(group.times(4).plus(p).times(columnStride))),
        );
        for (const source of steps) prefetchRun(set, source.offset(columnStride.times(4 * PREFETCH_GROUPS)), width);
        for (const [v, first] of firsts.entries()) {
          const bytes = steps.map((source, p) => shiftLeft(spans[v].load(source.offset(first)), 8 * p));
          storeQuads(createFullSpan(set), group, first, bytes.reduce(bitOr));
        }
      });
      done.set(groups);
    };

    const packDepthContiguous = (): void => {
      emitFor("band", [0, rows, lanes], (band) => {
        const first = declareConst("first", band.min(Math.max(0, width - lanes)));
        const starts = range(Math.min(lanes, width)).map((index) =>
          declareConst("offset", first.plus(index).min(rows.minus(1)).times(rowStride)),
        );
        emitFor("block", [0, groups, lanes], (block) => {
          // A partial last block is shifted back, so some groups are written twice.
          const group = declareConst("group", block.min(groups.minus(lanes)));
          const source = declareConst("source", from.offset(group.times(4)));
          // Rows that are read once come from main memory, and are too short for the hardware prefetcher.
          for (const start of set.intrinsics.prefetchL2 ? starts : [])
            prefetchL2(source.offset(start, rowStride.times(width)));
          const columns = transpose(set, (index) => loadQuads(source.offset(starts[index % starts.length])));
          for (const [index, quads] of columns.entries())
            storeQuads(createFullSpan(set), group.plus(index), first, quads);
        });
      });
      done.set(groups);
    };

    emitIfChain(
      [
        all(lanes > 1, rowStride.equals(1), canMask || (width >= lanes && rows.greaterOrEqual(lanes))),
        packRowContiguous,
      ],
      [all(lanes > 1, columnStride.equals(1), groups.greaterOrEqual(lanes)), packDepthContiguous],
    );
    emitFor("group", [done, depth.divCeil(4)], (group) => {
      const remainingDepth = declareConst("remainingDepth", depth.minus(group.times(4)));
      emitFor("i", [0, rows], (i) => {
        const source: Ptr = declareConst("source", from.offset(group.times(4).times(columnStride), i.times(rowStride)));
        const quad = declareVariable("quad", zero);
        for (const p of range(4)) {
          const byte = shiftLeft(singleLaneSpan.load(source.offset(columnStride.times(p))), 8 * p);
          emitIf(p === 0 || remainingDepth.greaterOrEqual(p + 1), () => quad.set(bitOr(quad, byte)));
        }
        storeQuads(singleLaneSpan, group, i, quad);
      });
    });
  });
}
