/** Kernels that copy and clear blocks. */

import { defineKernel, type Kernel, scratchArray, signedInt, threadChunk } from "../../../abi/kernel.ts";
import { declareConst, emitFor, range } from "../../../ir/builder.ts";
import * as scalar from "../../../ir/real.ts";
import { boolToInt, real } from "../../../ir/values.ts";
import { zero } from "../../../ir/vector.ts";
import type { LinalgTarget } from "../../../specs/linalg-target.ts";
import { createFullSpan, singleLaneSpan } from "../../common/spans.ts";
import { storeElement } from "../elements.ts";
import { columnMajorBlock, stridedBatch } from "../parameters.ts";
import { copyBand, isFlagSet } from "./copy.ts";
import { MAX_LANES } from "./methods.ts";

export const defineCopyKernel = (target: LinalgTarget): Kernel =>
  defineKernel(
    "copy",
    "Copies the entries (i, j) with j <= i + offset, and may zero others. Returns 1 if one of them is Inf or NaN.",
    {
      rows: "int",
      cols: "int",
      offset: signedInt,
      conj: "int",
      from: stridedBatch("1", "rows", "cols"),
      to: stridedBatch("1", "rows", "cols"),
      nonFinite: scratchArray(() => 1),
      threads: threadChunk,
    },
    ({ rows, cols, offset, conj, from, to, nonFinite, threads }) => {
      const [first, end] = threads(rows, 2 * MAX_LANES);
      scalar.storeScalar(nonFinite, real(0));
      const submatrices = { from: from.first.getSubview(first, 0), to: to.first.getSubview(first, 0) };
      copyBand(target)({
        ...submatrices,
        rows: end.minus(first),
        cols,
        direction: 1,
        offset: offset.plus(first),
        conj,
        nonFinite,
      });
      return boolToInt(isFlagSet(nonFinite));
    },
  );

export const defineClearKernel = (target: LinalgTarget): Kernel =>
  defineKernel(
    "clear",
    "Sets a block to zero.",
    { rows: "int", cols: "int", a: columnMajorBlock("rows", "cols") },
    ({ rows, cols, a }) => {
      const zeros = range(target.parts).map(() => zero);
      const fullRows = declareConst("fullRows", rows.roundDown(target.lanes));
      emitFor("j", [0, cols], (j) => {
        emitFor("i", [0, fullRows, target.lanes], (i) =>
          storeElement(createFullSpan(target), a.getPointer(i, j), a.imagOffset, zeros),
        );
        emitFor("i", [fullRows, rows], (i) => storeElement(singleLaneSpan, a.getPointer(i, j), a.imagOffset, zeros));
      });
    },
  );
