import { declareConst, emitChunkLoop, emitFor, emitIf } from "../../../ir/builder.ts";
import * as scalar from "../../../ir/real.ts";
import type { Int } from "../../../ir/values.ts";
import { add, loadSplat, selectEqual, selectLessThan, splat, sqrt, zero } from "../../../ir/vector.ts";
import { memoizePerTarget } from "../../../specs/linalg-target.ts";
import { createLaneIndices } from "../../common/lane-reduction.ts";
import { createFullSpan } from "../../common/spans.ts";
import {
  broadcastElement,
  createDivider,
  declareElement,
  loadElement,
  multiplySubtract,
  type Parts,
  storeElement,
} from "../elements.ts";
import { defineProcedure, rowMajorParameter } from "../procedure.ts";
import { eliminate, TILE_ROWS } from "./eliminate.ts";
import { NONE, REAL } from "./methods.ts";

/**
 * The rows of `u` are the columns of a lower triangle. If the matrix is not positive definite, a diagonal element
 * becomes zero or NaN.
 */
export const factorCholesky = memoizePerTarget((target) =>
  defineProcedure(
    "factor_cholesky",
    "Overwrites a triangle with its factor.",
    { n: "int", u: rowMajorParameter },
    ({ n, u }) => {
      const [span, { lanes }] = [createFullSpan(target), target];
      const laneIndices = createLaneIndices(target);
      const loadEntries = (i: Int, j: Int): Parts => loadElement(target, span, u.getPointer(i, j), u.imagOffset);

      emitChunkLoop(["i", "rows"], n, TILE_ROWS, (i, rows) => {
        // The vectors that contain the diagonal of these rows are factored in memory; the tile kernels then solve for the
        // remaining columns.
        const end = declareConst("end", i.plus(rows));
        const [left, right] = [declareConst("left", i.roundDown(lanes)), declareConst("right", end.roundUp(lanes))];
        const update = (from: Int, to: Int, diagonal: number): void => {
          const operands = { c: u.getPointer(i, from), x: u.getSubview(0, from), t: u.transposed.getSubview(i, 0) };
          eliminate(target, 1, { rows, cols: to.minus(from), depth: i, diagonal, ...operands });
        };

        update(left, right, NONE);
        emitFor("k", [i, end], (k) => {
          const root = declareConst("root", sqrt(loadSplat(u.getPointer(k, k))));
          const divide = createDivider([root]);
          const diagonal = declareConst("diagonal", splat(scalar.toReal(k)));
          emitFor("j", [left, right, lanes], (j) => {
            const cols = declareConst("cols", add(laneIndices, splat(scalar.toReal(j))));
            const others = [selectEqual(cols, diagonal, root, zero), zero];
            const row = declareElement(
              "row",
              divide(loadEntries(k, j)).map((x, part) => selectLessThan(diagonal, cols, x, others[part])),
            );
            storeElement(span, u.getPointer(k, j), u.imagOffset, row);
          });
          emitFor("below", [k.plus(1), end], (below) => {
            const multiplier = declareElement(
              "multiplier",
              broadcastElement(target, u.getPointer(k, below), u.imagOffset),
            );
            emitFor("j", [left, right, lanes], (j) => {
              const updated = multiplySubtract(
                loadEntries(below, j),
                declareElement("row", loadEntries(k, j)),
                multiplier,
                true,
              );
              storeElement(span, u.getPointer(below, j), u.imagOffset, updated);
            });
          });
        });
        emitIf(right.lessThan(n), () => update(right, n, REAL));
      });
    },
  ),
);
