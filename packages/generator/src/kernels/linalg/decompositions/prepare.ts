import { defineKernel, scalarArray } from "../../../abi/kernel.ts";
import { declareConst, declareVariable, emitFor, emitIf } from "../../../ir/builder.ts";
import { divScalar, lessThanScalar, storeScalar } from "../../../ir/real.ts";
import { all, any, int, real, select, type Vec } from "../../../ir/values.ts";
import { abs, extractFirstLane, selectLessThan, zero } from "../../../ir/vector.ts";
import type { ColumnOps } from "../householder/column-ops.ts";
import { columnMajorBlock } from "../parameters.ts";

/** Ignores a NaN in y. */
function maxVector(x: Vec, y: Vec): Vec {
  const [left, right] = [declareConst("left", x), declareConst("right", y)];
  return selectLessThan(left, right, right, left);
}

export const definePrepareKernel = (columnOps: ColumnOps) =>
  defineKernel(
    "prepare",
    "Pads each column with zeros, and finds its largest part. Returns 1 if any is above `safe` or below its reciprocal.",
    { m: "int", n: "int", hermitian: "int", safe: "real", a: columnMajorBlock("m", "n"), largest: scalarArray("n") },
    ({ m, n, hermitian, safe, a, largest }) => {
      const [unsafe, safeMin] = [declareVariable("unsafe", int(0)), declareConst("safeMin", divScalar(real(1), safe))];
      emitFor("j", [0, n], (j) => {
        const [column, best] = [a.getSubview(0, j), declareVariable("best", zero)];
        const rows = columnOps.alignRows(select(hermitian.equals(0), int(0), j.min(m)), m);
        emitIf(all(hermitian.notEquals(0), j.lessThan(m)), () => {
          columnOps.maskLine(column, rows[0], "above", j);
          if (columnOps.target.parts === 2) columnOps.mergeEntry(column, j, [columnOps.loadEntry(column, j)[0], zero]);
        });
        emitIf(m.lessThan(rows[1]), () => columnOps.maskLine(column, m.roundDown(columnOps.lineLength), "below", m));
        columnOps.forEachVector(rows, (i) =>
          best.set(maxVector(best, columnOps.load(column, i).map(abs).reduce(maxVector))),
        );
        const magnitude = declareConst("magnitude", extractFirstLane(columnOps.reduceLine([best], maxVector)));
        storeScalar(largest.offset(j), magnitude);
        emitIf(
          any(
            lessThanScalar(safe, magnitude),
            all(lessThanScalar(real(0), magnitude), lessThanScalar(magnitude, safeMin)),
          ),
          () => unsafe.set(int(1)),
        );
      });
      return unsafe;
    },
  );
