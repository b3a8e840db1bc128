/**
 * Steps `from` to `to` of the two-sided reductions. Each step applies a rank-2 update p adjoint(q) to the trailing
 * matrix. If `deferred`, the columns accumulate in p and q for the caller to subtract by GEMM, and each step corrects
 * the stale values that it reads. Otherwise each step applies its update immediately.
 */

import { type BlockView, defineKernel } from "../../../abi/kernel.ts";
import { declareConst, emitFor, emitIf } from "../../../ir/builder.ts";
import { type Int, int, real, select } from "../../../ir/values.ts";
import { fnma, mul, splat, storeFirst } from "../../../ir/vector.ts";
import { conjugateElement, multiplyElements } from "../elements.ts";
import type { ColumnOps } from "../householder/column-ops.ts";
import { createRegion, type HouseholderOps } from "../householder/operations.ts";
import { computeDots } from "../householder/products.ts";
import { columnMajorBlock } from "../parameters.ts";

const stepParameters = { from: "int", to: "int", deferred: "int" } as const;

/** Two columns per deferred step, plus two for the current step. */
const PANEL_COLUMNS = "2 + 2 * MIN(deferred, 1) * MAX(to - from - 1, 0)";

const countPendingColumns = (j: Int, from: Int, deferred: Int): Int =>
  declareConst("pending", select(deferred.equals(0), int(0), j.minus(from).times(2)));

/** Fills in the upper half of the diagonal blocks, which `hermitianProduct` reads in full. */
function mirrorDiagonalSquares(columnOps: ColumnOps, a: BlockView, from: Int, n: Int): void {
  emitFor("j", [from, n], (j) => {
    emitFor("i", [j.roundDown(columnOps.lineLength).max(from), j], (i) =>
      columnOps.storeEntry(a, i, j, conjugateElement(columnOps.loadEntry(a, j, i))),
    );
    columnOps.storeEntry(a, j, j, [columnOps.loadEntry(a, j, j)[0], ...columnOps.zero.slice(1)]);
  });
}

export const defineTridiagonalPanelKernel = (ops: HouseholderOps) =>
  defineKernel(
    "tridiagonalPanel",
    "Reduces columns of a Hermitian matrix, and replaces them by their reflectors. The two diagonals go to `band` (latrd).",
    {
      n: "int",
      ...stepParameters,
      a: columnMajorBlock("n", "n"),
      tau: columnMajorBlock("n", "1"),
      band: columnMajorBlock("n", "2", "real"),
      p: columnMajorBlock("n", PANEL_COLUMNS),
      q: columnMajorBlock("n", PANEL_COLUMNS),
      scratch: columnMajorBlock(PANEL_COLUMNS, "1"),
    },
    ({ n, from, to, deferred, a, tau, band, p, q, scratch }) => {
      const { columnOps } = ops;
      mirrorDiagonalSquares(columnOps, a, from, n);
      emitFor("j", [from, to.min(n)], (j) => {
        const [pending, next] = [countPendingColumns(j, from, deferred), j.plus(1)];
        const [v, w, factor] = [a.getSubview(0, j), p.getSubview(0, pending.plus(1)), tau.getSubview(j, 0)];
        ops.subtractColumn(pending, [p, columnOps.alignRows(j, n)], q, j, v);
        storeFirst(band.getPointer(j, 0), columnOps.loadEntry(v, j)[0]);
        emitIf(next.lessThan(n), () => {
          const rows = columnOps.alignRows(next, n);
          ops.generateReflector({ head: next, bottom: n, x: v, tau: factor, beta: band.getSubview(j, 1) });

          // With w = tau a v - (|tau|^2 adjoint(v) a v / 2) v, the step subtracts v adjoint(w) + w adjoint(v).
          ops.clear(rows, w);
          ops.hermitianProduct({ ...createRegion(a, rows, next, n), x: v, y: w });
          ops.subtractApplied(pending, [p, rows], [q, rows], v, w, scratch);
          const scale = columnOps.loadEntry(factor, 0);
          const [[quadratic]] = computeDots(columnOps, rows, [v], w);
          const shift = declareConst(
            "shift",
            mul(mul(multiplyElements(scale, conjugateElement(scale))[0], splat(real(0.5))), quadratic),
          );
          const copies = [p.getSubview(0, pending), q.getSubview(0, pending.plus(1)), q.getSubview(0, pending)];
          columnOps.forEachVector(rows, (i) => {
            const vi = columnOps.load(v, i);
            const wi = columnOps.evaluate(
              multiplyElements(columnOps.load(w, i), scale).map((part, index) => fnma(shift, vi[index], part)),
            );
            for (const column of copies.slice(0, 2)) columnOps.store(column, i, vi);
            for (const column of [w, copies[2]]) columnOps.store(column, i, wi);
          });

          emitIf(deferred.equals(0), () =>
            emitFor("square", [...rows, columnOps.lineLength], (square) => {
              const lower = createRegion(
                a,
                [square, rows[1]],
                square.max(next),
                square.plus(columnOps.lineLength).min(n),
              );
              ops.subtractRankTwo({ ...lower, p, q });
            }),
          );
        });
      });
    },
  );

export const defineBidiagonalPanelKernel = (ops: HouseholderOps) =>
  defineKernel(
    "bidiagonalPanel",
    "Reduces columns and rows of a tall matrix. Left reflectors replace its columns, and right ones go to `right` (labrd).",
    {
      m: "int",
      n: "int",
      ...stepParameters,
      a: columnMajorBlock("m", "n"),
      right: columnMajorBlock("n", "n"),
      tau: columnMajorBlock("n", "2"),
      band: columnMajorBlock("n", "2", "real"),
      p: columnMajorBlock("m", PANEL_COLUMNS),
      q: columnMajorBlock("n", PANEL_COLUMNS),
      scratch: columnMajorBlock(PANEL_COLUMNS, "1"),
    },
    ({ m, n, from, to, deferred, a, right, tau, band, p, q, scratch }) => {
      const { columnOps } = ops;
      emitFor("j", [from, to.min(n).min(m)], (j) => {
        const [pending, next] = [countPendingColumns(j, from, deferred), j.plus(1)];
        const [v, u, columnRange] = [a.getSubview(0, j), right.getSubview(0, j), columnOps.alignRows(j, m)];
        ops.subtractColumn(pending, [p, columnRange], q, j, v);
        ops.generateReflector({ head: j, bottom: m, x: v, tau: tau.getSubview(j, 0), beta: band.getSubview(j, 0) });
        emitIf(next.lessThan(n), () => {
          const rowRange = columnOps.alignRows(next, n);
          const [y, x] = [q.getSubview(0, pending), p.getSubview(0, pending.plus(1))];
          const copyColumn = (rows: typeof columnRange, column: BlockView, copy: BlockView): void =>
            columnOps.forEachVector(rows, (i) => columnOps.store(copy, i, columnOps.load(column, i)));

          // The left reflector subtracts v adjoint(y), where y = tau adjoint(a) v.
          ops.clear(rowRange, y);
          ops.adjointProduct({ ...createRegion(a, columnRange, next, n), x: v, y });
          ops.subtractApplied(pending, [q, rowRange], [p, columnRange], v, y, scratch);
          ops.scale(rowRange, y, tau.getSubview(j, 0));
          copyColumn(columnRange, v, p.getSubview(0, pending));

          // The right reflector is generated from the adjoint of row j, and subtracts x adjoint(u), where x = tau a u.
          ops.clear(rowRange, u);
          emitFor("c", [next, n], (c) => columnOps.storeEntry(u, c, 0, conjugateElement(columnOps.loadEntry(a, j, c))));
          ops.subtractColumn(pending.plus(1), [q, rowRange], p, j, u);
          ops.generateReflector({
            head: next,
            bottom: n,
            x: u,
            tau: tau.getSubview(j, 1),
            beta: band.getSubview(j, 1),
          });
          ops.clear(columnRange, x);
          ops.addProduct(createRegion(a, columnRange, next, n), u, x);
          ops.subtractApplied(pending.plus(1), [p, columnRange], [q, rowRange], u, x, scratch);
          ops.scale(columnRange, x, tau.getSubview(j, 1));
          copyColumn(rowRange, u, q.getSubview(0, pending.plus(1)));

          emitIf(deferred.equals(0), () => ops.subtractRankTwo({ ...createRegion(a, columnRange, next, n), p, q }));
        });
      });
    },
  );
