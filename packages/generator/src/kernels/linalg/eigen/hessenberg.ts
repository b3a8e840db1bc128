import { defineKernel } from "../../../abi/kernel.ts";
import { declareConst, emitFor, emitIf } from "../../../ir/builder.ts";
import { real } from "../../../ir/values.ts";
import { createRegion, type HouseholderOps } from "../householder/operations.ts";
import { columnMajorBlock } from "../parameters.ts";

/**
 * The panel's reflectors form a Q with a Q = a - y adjoint(v). Each column receives both sides of the similarity just
 * before it is reduced. The caller updates the rows above the panel and the columns after it.
 */
export const defineHessenbergPanelKernel = (ops: HouseholderOps) =>
  defineKernel(
    "hessenbergPanel",
    "Reduces columns `from` to `to` of a to Hessenberg form, and puts their reflectors in v (lahr2).",
    {
      n: "int",
      from: "int",
      to: "int",
      a: columnMajorBlock("n", "n"),
      v: columnMajorBlock("n", "n"),
      tau: columnMajorBlock("n", "1"),
      y: columnMajorBlock("n", "to - from"),
      scratch: columnMajorBlock("to - from", "1"),
    },
    ({ n, from, to, a, v, tau, y, scratch }) => {
      const { columnOps } = ops;
      const [rows, panel] = [columnOps.alignRows(from, n), v.getSubview(0, from)];
      emitFor("j", [from, to.min(n)], (j) => {
        const [done, next, column] = [declareConst("done", j.minus(from)), j.plus(1), a.getSubview(0, j)];
        ops.subtractColumn(done, [y, rows], panel, j, column);
        emitFor("k", [from, j], (k) => {
          const currentColumn = createRegion(a, columnOps.alignRows(k.plus(1), n), j, next);
          ops.applyReflector({ ...currentColumn, v: v.getSubview(0, k), tau: tau.getSubview(k, 0), imSign: real(-1) });
        });
        emitIf(next.lessThan(n), () => {
          const [below, reflector, factor] = [columnOps.alignRows(next, n), v.getSubview(0, j), tau.getSubview(j, 0)];
          columnOps.forEachVector(below, (i) => columnOps.store(reflector, i, columnOps.load(column, i)));
          ops.clear([next.roundUp(columnOps.lineLength), below[1]], column);
          columnOps.maskLine(column, below[0], "below", next);
          ops.generateReflector({ head: next, bottom: n, x: reflector, tau: factor, beta: a.getSubview(next, j) });

          const image = y.getSubview(0, done);
          ops.clear(rows, image);
          ops.addProduct(createRegion(a, rows, next, n), reflector, image);
          ops.subtractApplied(done, [y, rows], [panel, below], reflector, image, scratch);
          ops.scale(rows, image, factor);
        });
      });
    },
  );
