/** Kernels for QR, and for applying the reflectors of any reduction. Column j of v is zero above row j. */

import { defineKernel } from "../../../abi/kernel.ts";
import { declareConst, emitFor, emitIf } from "../../../ir/builder.ts";
import { int, real, select } from "../../../ir/values.ts";
import { createRegion, type HouseholderOps } from "../householder/operations.ts";
import { columnMajorBlock } from "../parameters.ts";

export const defineQrPanelKernel = ({ columnOps, generateReflector, applyReflector }: HouseholderOps) =>
  defineKernel(
    "qrPanel",
    "Replaces the columns of a by their reflectors, and moves the upper triangle to r, which must be zeroed (geqr2).",
    {
      m: "int",
      n: "int",
      a: columnMajorBlock("m", "n"),
      r: columnMajorBlock("MIN(m, n)", "n"),
      tau: columnMajorBlock("MIN(m, n)", "1"),
    },
    ({ m, n, a, r, tau }) =>
      emitFor("j", [0, n], (j) => {
        const [v, factor, above] = [a.getSubview(0, j), tau.getSubview(j, 0), declareConst("above", j.min(m))];
        emitFor("line", [0, above, columnOps.lineLength], (line) =>
          columnOps.maskLine(v, line, "below", above, r.getSubview(0, j)),
        );
        emitIf(j.lessThan(m), () => {
          generateReflector({ head: j, bottom: m, x: v, tau: factor, beta: r.getSubview(j, j) });
          applyReflector({
            ...createRegion(a, columnOps.alignRows(j, m), j.plus(1), n),
            v,
            tau: factor,
            imSign: real(-1),
          });
        });
      }),
  );

export const defineApplyReflectorsKernel = ({ columnOps, applyReflector }: HouseholderOps) =>
  defineKernel(
    "applyReflectors",
    "c = Q c for the product Q of k reflectors, or adjoint(Q) c. If c starts as the identity, its zeros are skipped (unm2r).",
    {
      m: "int",
      n: "int",
      k: "int",
      adjoint: "int",
      identity: "int",
      v: columnMajorBlock("m", "k"),
      tau: columnMajorBlock("k", "1"),
      c: columnMajorBlock("m", "n"),
    },
    ({ m, n, k, adjoint, identity, v, tau, c }) =>
      emitFor("step", [0, k], (step) => {
        const j = declareConst("j", select(adjoint.equals(0), k.minus(1).minus(step), step));
        const columns = createRegion(c, columnOps.alignRows(j, m), select(identity.equals(0), int(0), j), n);
        applyReflector({
          ...columns,
          v: v.getSubview(0, j),
          tau: tau.getSubview(j, 0),
          imSign: select(adjoint.equals(0), real(1), real(-1)),
        });
      }),
  );

export const defineTriangularFactorKernel = ({ columnOps, addProduct, scale, clear }: HouseholderOps) =>
  defineKernel(
    "triangularFactor",
    "The upper triangular t for which k reflectors multiply to I - v t adjoint(v), from gram = adjoint(v) v (larft).",
    { k: "int", gram: columnMajorBlock("k", "k"), tau: columnMajorBlock("k", "1"), t: columnMajorBlock("k", "k") },
    ({ k, gram, tau, t }) =>
      emitFor("j", [0, k], (j) => {
        const [column, above] = [t.getSubview(0, j), columnOps.alignRows(0, j)];
        clear(columnOps.alignRows(0, k), column);
        addProduct(createRegion(t, above, 0, j), gram.getSubview(0, j), column);
        scale(above, column, tau.getSubview(j, 0), -1);
        columnOps.storeEntry(t, j, j, columnOps.loadEntry(tau, j));
      }),
  );
