/** LU with partial pivoting in Crout's order, for a row-major matrix. */

import { declareConst, declareVariable, emitChunkLoop, emitFor, emitIf, range } from "../../../ir/builder.ts";
import * as scalar from "../../../ir/real.ts";
import { type Int, int, real, type Vec } from "../../../ir/values.ts";
import { add, extractFirstLane, selectLessThan, splat, splatConstant, zero } from "../../../ir/vector.ts";
import { type LinalgTarget, memoizePerTarget } from "../../../specs/linalg-target.ts";
import { createLaneIndices } from "../../common/lane-reduction.ts";
import type { MatrixView } from "../../common/matrix-view.ts";
import { createFullSpan, singleLaneSpan } from "../../common/spans.ts";
import {
  broadcastElement,
  computeAbs1,
  createDivider,
  declareElement,
  loadElement,
  multiplySubtract,
  type Parts,
  storeElement,
} from "../elements.ts";
import { createPivotSearch, replaceZeroPivot, swapRows } from "../pivots.ts";
import { defineProcedure, rowMajorParameter } from "../procedure.ts";
import { copyRectangle } from "./copy.ts";
import { eliminate, TILE_ROWS } from "./eliminate.ts";
import { MAX_LANES, NONE, UNIT } from "./methods.ts";

/** `columns` is scratch space that holds the transposed panel. Pivot indices are offset by `first`. */
const operands = {
  m: "int",
  n: "int",
  first: "int",
  a: rowMajorParameter,
  pivots: "index",
  columns: rowMajorParameter,
} as const;

/** The pivot search represents row indices as floats, so it restarts its count after this many rows. */
const MAX_EXACT_ROW_INDEX = 2 ** 22;

/**
 * Factors `width` columns of `a` starting at `left`, which the caller has copied to `columns`. Each pivot row is
 * written directly to `a`, so the panel rows above it are dead, and a vector that includes them needs no mask.
 */
export const factorPanel = memoizePerTarget((target) => {
  const [span, { lanes }] = [createFullSpan(target), target];
  const kinds = { ...operands, left: "int", width: "int" } as const;
  return defineProcedure(
    "factor_panel",
    "Factors a panel.",
    kinds,
    ({ m, n, first, a, pivots, columns, left, width }) => {
      const panel = columns.transposed;
      const laneIndices = createLaneIndices(target);
      const found = declareVariable("found", int(0));
      /** Iterates over the rows from `top`, and finds the first row with the largest magnitude passed to `consider`. */
      const findPivot = (top: Int, body: (i: Int, consider: (size: Vec) => void) => void): void => {
        const maxMagnitude = declareVariable("maxMagnitude", real(0));
        found.set(top);
        emitFor("start", [top.roundDown(lanes), m, MAX_EXACT_ROW_INDEX], (start) => {
          const [search, rows] = [createPivotSearch(target, zero), declareVariable("rows", laneIndices)];
          const firstActiveRow = declareConst("firstActiveRow", splat(scalar.toReal(top.minus(start))));
          emitFor("i", [start, declareConst("end", start.plus(MAX_EXACT_ROW_INDEX).min(m)), lanes], (i) => {
            body(i, (size) => search.consider(rows, selectLessThan(rows, firstActiveRow, zero, size)));
            rows.set(add(rows, splatConstant(lanes)));
          });
          const { size, row } = search.reduceLanes();
          emitIf(scalar.lessThanScalar(maxMagnitude, extractFirstLane(size)), () => {
            maxMagnitude.set(extractFirstLane(size));
            found.set(start.plus(scalar.toInt(extractFirstLane(row))));
          });
        });
      };
      const loadEntries = (i: Int, j: Int): Parts =>
        loadElement(target, span, panel.getPointer(i, j), panel.imagOffset);

      findPivot(int(0), (i, consider) => consider(computeAbs1(loadEntries(i, int(0)))));
      emitFor("k", [0, width], (k) => {
        const p = declareConst("p", found.min(m.minus(1)));
        const pivot = declareElement("pivot", broadcastElement(target, panel.getPointer(p, k), panel.imagOffset));
        const divide = createDivider(replaceZeroPivot(pivot, computeAbs1(pivot)));
        scalar.storeIndex(pivots.offset(k), first.plus(p));
        swapRows(target, a, n, k, p);
        const top = declareConst("top", a.getPointer(k, left));
        emitFor("j", [0, width], (j) => {
          storeElement(
            singleLaneSpan,
            top.offset(j),
            a.imagOffset,
            loadElement(target, singleLaneSpan, panel.getPointer(p, j), panel.imagOffset),
          );
          storeElement(
            singleLaneSpan,
            panel.getPointer(p, j),
            panel.imagOffset,
            loadElement(target, singleLaneSpan, panel.getPointer(k, j), panel.imagOffset),
          );
        });

        const next = declareConst("next", k.plus(1));
        findPivot(next, (i, consider) => {
          const multipliers = declareElement("multiple", divide(declareElement("entry", loadEntries(i, k))));
          storeElement(span, panel.getPointer(i, k), panel.imagOffset, multipliers);
          const update = (j: Int): Parts => {
            const above = declareElement("above", broadcastElement(target, top.offset(j), a.imagOffset));
            const updated = declareElement("updated", multiplySubtract(loadEntries(i, j), above, multipliers));
            storeElement(span, panel.getPointer(i, j), panel.imagOffset, updated);
            return updated;
          };
          emitIf(next.lessThan(width), () => consider(computeAbs1(update(next))));
          emitFor("j", [next.plus(1), width], update);
        });
      });
    },
  );
});

/** Returns a width for which the tile that updates a panel has eight independent accumulators. */
const getPanelWidth = ({ lanes, parts }: LinalgTarget): number =>
  Math.min(MAX_LANES, Math.max(TILE_ROWS, (2 * lanes) / parts));

/** Requires m >= n. */
export const factorLu = memoizePerTarget((target) =>
  defineProcedure("factor_lu", "Overwrites a with L and U.", operands, ({ m, n, first, a, pivots, columns }) => {
    const panel = columns.transposed;
    const nonFinite = declareConst("nonFinite", columns.getPointer(MAX_LANES, 0));
    const copyBlock = (rows: Int, cols: Int, from: MatrixView, to: MatrixView): void =>
      copyRectangle(target, { rows, cols, from, to, conj: 0, nonFinite });

    emitChunkLoop(["j", "width"], n, getPanelWidth(target), (j, width) => {
      const [rows, right] = [declareConst("rows", m.minus(j)), declareConst("right", j.plus(width))];
      const update = (height: Int, from: Int, cols: Int, diagonal: number): void =>
        eliminate(target, 0, {
          rows: height,
          cols,
          depth: j,
          diagonal,
          c: a.getPointer(j, from),
          x: a.getSubview(0, from),
          t: a.getSubview(j, 0),
        });

      emitIf(j.notEquals(0), () => update(rows, j, width, NONE));
      const zeros = range(target.parts).map(() => zero);
      const last = declareConst("last", rows.minus(1).roundDown(target.lanes));
      emitFor("k", [0, width], (k) =>
        storeElement(createFullSpan(target), panel.getPointer(last, k), panel.imagOffset, zeros),
      );
      copyBlock(rows, width, a.getSubview(j, j), panel);
      const below = { m: rows, first: first.plus(j), a: a.getSubview(j, 0), pivots: pivots.offset(j) };
      factorPanel(target)({ ...below, n, columns, left: j, width });
      emitIf(right.lessThan(m), () =>
        copyBlock(m.minus(right), width, panel.getSubview(width, 0), a.getSubview(right, j)),
      );
      emitIf(right.lessThan(n), () => update(width, right, n.minus(right), UNIT));
    });
  }),
);
