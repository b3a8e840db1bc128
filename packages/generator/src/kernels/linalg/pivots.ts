/** Pivot selection and row swaps. Row indices are floats inside vectors, and integers elsewhere. */

import { declareConst, declareVariable, emitFor, emitIf } from "../../ir/builder.ts";
import * as scalar from "../../ir/real.ts";
import type { Int, Vec } from "../../ir/values.ts";
import { selectEqual, selectLessThan, splatConstant, zero } from "../../ir/vector.ts";
import { type LinalgTarget, memoizePerTarget } from "../../specs/linalg-target.ts";
import { reduceLanes } from "../common/lane-reduction.ts";
import type { MatrixView } from "../common/matrix-view.ts";
import { createFullSpan, type LaneSpan } from "../common/spans.ts";
import { declareElement, loadElement, type Parts, storeElement } from "./elements.ts";
import { defineProcedure, rowMajorParameter } from "./procedure.ts";

/**
 * Tracks, per lane, the first row with the largest magnitude so far. If no magnitude is positive, that is the row
 * `start`.
 */
export function createPivotSearch(target: LinalgTarget, start: Vec) {
  const [best, bestRow] = [declareVariable("best", zero), declareVariable("bestRow", start)];
  return {
    bestRow,
    consider(row: Vec, value: Vec): void {
      const size = declareConst("size", value);
      bestRow.set(selectLessThan(best, size, row, bestRow));
      best.set(selectLessThan(best, size, size, best));
    },
    /** Reduces the search over all lanes, and broadcasts the result. */
    reduceLanes(): { size: Vec; row: Vec } {
      const maxMagnitude = reduceLanes(target, best, (x, y) => selectLessThan(x, y, y, x));
      const rows = declareConst("rows", selectEqual(best, maxMagnitude, bestRow, splatConstant(2 ** 30)));
      return { size: maxMagnitude, row: reduceLanes(target, rows, (x, y) => selectLessThan(x, y, x, y)) };
    },
  };
}

/** A zero pivot implies a zero column. Dividing by 1 instead lets the factorisation continue. */
export function replaceZeroPivot(pivot: Parts, size: Vec): Parts {
  return [selectEqual(size, zero, splatConstant(1), pivot[0]), ...pivot.slice(1)];
}

export function swapRows(target: LinalgTarget, x: MatrixView, cols: Int, i: Int, p: Int): void {
  const span: LaneSpan = createFullSpan(target);
  emitIf(p.notEquals(i), () => {
    const rows = [declareConst("upper", x.getPointer(i, 0)), declareConst("lower", x.getPointer(p, 0))];
    emitFor("j", [0, cols, target.lanes], (j) => {
      const values = rows.map((row) => declareElement("value", loadElement(target, span, row.offset(j), x.imagOffset)));
      for (const [index, row] of rows.entries()) storeElement(span, row.offset(j), x.imagOffset, values[1 - index]);
    });
  });
}

export const permuteRows = memoizePerTarget((target) =>
  defineProcedure(
    "permute_rows",
    "Swaps each row from `first` to below `end` with its pivot's row.",
    { rows: "int", cols: "int", first: "int", end: "int", pivots: "index", x: rowMajorParameter },
    ({ rows, cols, first, end, pivots, x }) =>
      emitFor("i", [first, end], (i) => {
        const p = declareConst("p", scalar.loadIndex(pivots.offset(i)));
        swapRows(target, x, cols, i, declareConst("within", p.max(0).min(rows.minus(1))));
      }),
  ),
);
