import { defineKernel, indexArray, scalarArray } from "../../../abi/kernel.ts";
import { declareConst, emitFor } from "../../../ir/builder.ts";
import { loadIndex } from "../../../ir/real.ts";
import { fma, fnma, loadSplat, mul } from "../../../ir/vector.ts";
import type { ColumnOps } from "../householder/column-ops.ts";
import { columnMajorBlock } from "../parameters.ts";

export const defineRotateKernel = (columnOps: ColumnOps) =>
  defineKernel(
    "rotate",
    "For each pair i, j and its c, s, sign, columns i and j become c z_i + s z_j and sign (c z_j - s z_i) (lasr).",
    {
      m: "int",
      last: "int",
      count: "int",
      z: columnMajorBlock("m", "last + 1"),
      pairs: indexArray("2 * count"),
      factors: scalarArray("3 * count"),
    },
    ({ m, last, count, z, pairs, factors }) => {
      const rows = columnOps.alignRows(0, m);
      emitFor("rotation", [0, count], (rotation) => {
        const columns = [0, 1].map((k) => declareConst("index", loadIndex(pairs.offset(rotation.times(2), k))));
        const [first, second] = columns.map((index) => z.getSubview(0, declareConst("column", index.max(0).min(last))));
        const [c, s, sign] = ["c", "s", "sign"].map((name, k) =>
          declareConst(name, loadSplat(factors.offset(rotation.times(3), k))),
        );
        const [signedC, signedS] = columnOps.evaluate([mul(sign, c), mul(sign, s)]);
        columnOps.forEachVector(rows, (i) => {
          const [[x], [y]] = [columnOps.load(first, i), columnOps.load(second, i)];
          columnOps.store(first, i, [fma(s, y, mul(c, x))]);
          columnOps.store(second, i, [fnma(signedS, x, mul(signedC, y))]);
        });
      });
    },
  );
