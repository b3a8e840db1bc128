/** The matrix-vector passes of the Householder reductions. Each covers the aligned rows from `top` to `bottom`. */

import type { BlockView } from "../../../abi/kernel.ts";
import { declareConst, emitFor, range } from "../../../ir/builder.ts";
import type { Int } from "../../../ir/values.ts";
import { add, mul, splat } from "../../../ir/vector.ts";
import type { Parts } from "../../common/spans.ts";
import { multiplyAdd, multiplySubtract } from "../elements.ts";
import { defineProcedure } from "../procedure.ts";
import { blockParameter, type ColumnOps, forEachColumnGroup, type RowRange } from "./column-ops.ts";

/** Rows `top` to `bottom` and columns `from` to `to` of a block. */
const regionParameters = { top: "int", bottom: "int", from: "int", to: "int", a: blockParameter } as const;

/** Large enough to amortise the reduction of a block's partial sums. */
const LINES_PER_BLOCK = 64;

/** Returns the product of each column's adjoint with x. */
export function computeDots(columnOps: ColumnOps, rows: RowRange, columns: BlockView[], x: BlockView): Parts[] {
  return columnOps.computeCompensatedSums(
    rows,
    LINES_PER_BLOCK * columnOps.lineLength,
    [columns.length, columnOps.target.parts],
    (i, sums) => {
      const xi = columnOps.load(x, i);
      return columns.map((column, c) => multiplyAdd(sums[c], xi, columnOps.load(column, i), true));
    },
  );
}

export const defineAdjointProduct = (columnOps: ColumnOps) =>
  defineProcedure(
    "adjointProduct",
    "y = adjoint(a) x.",
    { ...regionParameters, x: blockParameter, y: blockParameter },
    (args) => {
      const { top, bottom, from, to, a, x, y } = args;
      forEachColumnGroup(a, [from, to], columnOps.columnGroupSize, (columns, first) => {
        for (const [c, dot] of computeDots(columnOps, [top, bottom], columns, x).entries())
          columnOps.storeEntry(y, first.plus(c), 0, dot);
      });
    },
  );

export const defineAddProduct = (columnOps: ColumnOps) =>
  defineProcedure(
    "addProduct",
    "y += a x, for entries of x that are `step` apart and whose parts are multiplied by the two signs.",
    { ...regionParameters, x: blockParameter, step: "int", reSign: "real", imSign: "real", y: blockParameter },
    ({ top, bottom, from, to, a, x, step, reSign, imSign, y }) => {
      const signs = [reSign, imSign].map((sign) => declareConst("sign", splat(sign)));
      const applySigns = (entry: Parts): Parts =>
        columnOps.evaluate(entry.map((part, index) => mul(part, signs[index])));
      forEachColumnGroup(a, [from, to], 4, (columns, first) => {
        const xs = columns.map((_, c) => applySigns(columnOps.loadEntry(x, first.plus(c).times(step))));
        columnOps.forEachVector([top, bottom], (i) => {
          const addTerm = (sum: Parts, column: BlockView, c: number): Parts =>
            multiplyAdd(sum, columnOps.load(column, i), xs[c]);
          columnOps.store(y, i, columns.reduce(addTerm, columnOps.load(y, i)));
        });
      });
    },
  );

/**
 * Each element below the diagonal is loaded once, and contributes to its own row and to its mirror element's row. The
 * diagonal blocks, one cache line square, are stored in full, so they need only the second contribution.
 */
export const defineHermitianProduct = (columnOps: ColumnOps) =>
  defineProcedure(
    "hermitianProduct",
    "y += a x, from the lower triangle of a.",
    { ...regionParameters, x: blockParameter, y: blockParameter },
    ({ top, bottom, from, to, a, x, y }) =>
      emitFor("square", [top, bottom, columnOps.lineLength], (square) => {
        const below = declareConst("below", square.plus(columnOps.lineLength));
        const ends = [square.max(from), declareConst("end", below.min(to))];
        forEachColumnGroup(a, ends, columnOps.columnGroupSize, (columns, first) => {
          const xs = columns.map((_, c) => columnOps.loadEntry(x, first.plus(c)));
          const { accumulate, reduce } = columnOps.createSums(columns.length);
          const accumulateRows = (i: Int, sums: Parts[], updatesMirror: boolean): Parts[] => {
            const xi = columnOps.load(x, i);
            let yi = updatesMirror ? columnOps.load(y, i) : columnOps.zero;
            const next = columns.map((column, c) => {
              const entry = columnOps.load(column, i);
              if (updatesMirror) yi = columnOps.evaluate(multiplyAdd(yi, entry, xs[c]));
              return columnOps.evaluate(multiplyAdd(sums[c], xi, entry, true));
            });
            if (updatesMirror) columnOps.store(y, i, yi);
            return next;
          };
          accumulate([square, below], (i, sums) => accumulateRows(i, sums, false));
          accumulate([below, bottom], (i, sums) => accumulateRows(i, sums, true));
          for (const [c, dot] of reduce().entries()) {
            const row = first.plus(c);
            columnOps.storeEntry(
              y,
              row,
              0,
              columnOps.loadEntry(y, row).map((part, index) => add(part, dot[index])),
            );
          }
        });
      }),
  );

export const defineSubtractRankTwo = (columnOps: ColumnOps) =>
  defineProcedure(
    "subtractRankTwo",
    "a -= p adjoint(q), for two columns of p and q.",
    { ...regionParameters, p: blockParameter, q: blockParameter },
    ({ top, bottom, from, to, a, p, q }) => {
      const ps = range(2).map((k) => p.getSubview(0, k));
      forEachColumnGroup(a, [from, to], columnOps.target.parts === 1 ? 4 : 1, (columns, first) => {
        const qs = columns.map((_, c) => range(2).map((k) => columnOps.loadEntry(q, first.plus(c), k)));
        columnOps.forEachVector([top, bottom], (i) => {
          const pi = ps.map((column) => columnOps.load(column, i));
          for (const [c, column] of columns.entries()) {
            const addTerm = (sum: Parts, k: number): Parts => multiplySubtract(sum, pi[k], qs[c][k], true);
            columnOps.store(column, i, range(2).reduce(addTerm, columnOps.load(column, i)));
          }
        });
      });
    },
  );
