/**
 * Steps `from` to `to` of QR with column pivoting, after Quintana-Ortí, Sun and Bischof (laqps). If `deferred`, a step
 * updates only its own row, which the norms need, and the caller subtracts v adjoint(f) from the trailing matrix by
 * GEMM. Otherwise each step updates the trailing matrix itself (laqp2).
 */

import { type BlockView, defineKernel, indexArray } from "../../../abi/kernel.ts";
import { declareConst, declareVariable, emitFor, emitIf } from "../../../ir/builder.ts";
import * as scalar from "../../../ir/real.ts";
import { type Int, int, isNonzero, real, select } from "../../../ir/values.ts";
import {
  add,
  div,
  extractFirstLane,
  load,
  mul,
  selectLessThan,
  splatConstant,
  sqrt,
  store,
  sub,
  zero,
} from "../../../ir/vector.ts";
import { createLaneIndices, reduceLanes } from "../../common/lane-reduction.ts";
import { addSquares, conjugateElement } from "../elements.ts";
import { blockParameter, type ColumnOps } from "../householder/column-ops.ts";
import { createRegion, type HouseholderOps } from "../householder/operations.ts";
import { computeSumOfSquares, UNDERFLOW } from "../householder/reflector.ts";
import { columnMajorBlock } from "../parameters.ts";
import { createPivotSearch } from "../pivots.ts";
import { defineProcedure } from "../procedure.ts";

/**
 * A norm is recomputed once downdating has reduced it to this fraction. LAPACK waits until epsilon^(1/4), which loses
 * half of its digits.
 */
const RECOMPUTE_RATIO = 1 / 32;

/** The pivot search represents column indices as floats, so it restarts its count after this many columns. */
const MAX_EXACT_COLUMN_INDEX = 2 ** 22;

/** `norms` has two columns: the norm, and the threshold below which it is stale. */
const defineColumnNorm = (columnOps: ColumnOps) =>
  defineProcedure(
    "measure",
    "Sets the first row of `norms` from the norm of x (nrm2).",
    { top: "int", bottom: "int", x: blockParameter, norms: blockParameter },
    ({ top, bottom, x, norms }) => {
      const { tiny, boost } = UNDERFLOW[columnOps.target.precision];
      const scale = declareVariable("scale", splatConstant(1));
      const computeSquares = () =>
        computeSumOfSquares(columnOps, [top, bottom], (i) =>
          columnOps.evaluate(columnOps.load(x, i).map((part) => mul(part, scale))),
        );
      const sum = declareVariable("sum", computeSquares());
      emitIf(scalar.lessThanScalar(extractFirstLane(sum), real(tiny)), () => {
        scale.set(splatConstant(boost));
        sum.set(computeSquares());
      });
      const norm = declareConst("norm", extractFirstLane(div(sqrt(sum), scale)));
      scalar.storeScalar(norms.getPointer(0, 0), norm);
      scalar.storeScalar(norms.getPointer(0, 1), scalar.mulScalar(norm, real(RECOMPUTE_RATIO)));
    },
  );

/** Returns the first column from j on with the largest norm. Earlier columns and the padding have norm 0. */
function findLargestColumn({ target }: ColumnOps, norms: BlockView, j: Int, n: Int): Int {
  const [found, maxNorm] = [declareVariable("found", j), declareVariable("maxNorm", real(0))];
  emitFor("start", [j.roundDown(target.lanes), n, MAX_EXACT_COLUMN_INDEX], (start) => {
    const [search, columnIndices] = [
      createPivotSearch(target, zero),
      declareVariable("columnIndices", createLaneIndices(target)),
    ];
    emitFor("c", [start, declareConst("end", start.plus(MAX_EXACT_COLUMN_INDEX).min(n)), target.lanes], (c) => {
      search.consider(columnIndices, load(norms.getPointer(c, 0)));
      columnIndices.set(add(columnIndices, splatConstant(target.lanes)));
    });
    const { size, row } = search.reduceLanes();
    emitIf(scalar.lessThanScalar(maxNorm, extractFirstLane(size)), () => {
      maxNorm.set(extractFirstLane(size));
      found.set(start.plus(scalar.toInt(extractFirstLane(row))));
    });
  });
  return declareConst("pivot", found.max(j).min(n.minus(1)));
}

export function definePivotedPanelKernel(ops: HouseholderOps) {
  const { columnOps } = ops;
  const { target } = columnOps;
  const setNorm = defineColumnNorm(columnOps);
  return defineKernel(
    "pivotedPanel",
    "Replaces columns of a by their reflectors, and moves the upper triangle to r. It initialises `norms` if `from` is 0.",
    {
      m: "int",
      n: "int",
      from: "int",
      to: "int",
      deferred: "int",
      a: columnMajorBlock("m", "n"),
      r: columnMajorBlock("MIN(m, n)", "n"),
      tau: columnMajorBlock("MIN(m, n)", "1"),
      permutation: indexArray("n"),
      norms: columnMajorBlock("n", "2", "real"),
      f: columnMajorBlock("n", "MIN(deferred, 1) * MAX(to - from, 0)"),
      vector: columnMajorBlock("MAX(m, n)", "1"),
    },
    ({ m, n, from, to, deferred, a, r, tau, permutation, norms, f, vector }) => {
      const [isDeferred, v] = [declareConst("isDeferred", deferred.notEquals(0)), a.getSubview(0, from)];
      const countPending = (j: Int): Int => declareConst("pending", select(isDeferred, j.minus(from), int(0)));

      /** Swaps two columns, with their norms, pending updates and permutation entries. */
      const swapColumns = (j: Int, p: Int): void => {
        const columns = [a.getSubview(0, j), a.getSubview(0, p)];
        columnOps.forEachVector(columnOps.alignRows(0, m), (i) => {
          const entries = columns.map((column) => columnOps.load(column, i));
          for (const [index, column] of columns.entries()) columnOps.store(column, i, entries[1 - index]);
        });
        emitFor("k", [0, countPending(j)], (k) => {
          const entries = [j, p].map((row) => columnOps.loadEntry(f, row, k));
          for (const [index, row] of [p, j].entries()) columnOps.storeEntry(f, row, k, entries[index]);
        });
        for (const k of [0, 1]) scalar.storeScalar(norms.getPointer(p, k), scalar.loadScalar(norms.getPointer(j, k)));
        const sources = [j, p].map((c) => declareConst("source", scalar.loadIndex(permutation.offset(c))));
        for (const [index, c] of [p, j].entries()) scalar.storeIndex(permutation.offset(c), sources[index]);
      };

      /** Removes row j, whose adjoint is in `vector`, from the norms. Returns whether any norm became stale. */
      const downdateNorms = (next: Int) => {
        const stale = declareVariable("stale", zero);
        emitFor("c", [next.roundDown(target.lanes), n, target.lanes], (c) => {
          const norm = declareConst("norm", load(norms.getPointer(c, 0)));
          const divisor = declareConst("divisor", selectLessThan(zero, norm, norm, splatConstant(1)));
          const ratio = columnOps.evaluate(columnOps.load(vector, c).map((part) => div(part, divisor)));
          const rest = declareConst("rest", sub(splatConstant(1), addSquares(zero, ratio)));
          const updatedNorm = declareConst("updatedNorm", mul(norm, sqrt(selectLessThan(zero, rest, rest, zero))));
          store(norms.getPointer(c, 0), updatedNorm);
          stale.set(selectLessThan(updatedNorm, load(norms.getPointer(c, 1)), splatConstant(1), stale));
        });
        return isNonzero(extractFirstLane(reduceLanes(target, stale, add)));
      };

      /** Recomputes the norm of column c from row `next` down, including the pending updates. */
      const recomputeNorm = (c: Int, next: Int): void => {
        const [top, bottom] = columnOps.alignRows(next, m);
        columnOps.forEachVector([top, bottom], (i) =>
          columnOps.store(vector, i, columnOps.load(a.getSubview(0, c), i)),
        );
        ops.subtractColumn(countPending(next), [v, [top, bottom]], f, c, vector);
        columnOps.maskLine(vector, top, "above", next);
        setNorm({ top, bottom, x: vector, norms: norms.getSubview(c, 0) });
      };

      emitIf(from.equals(0), () =>
        emitFor("c", [0, n], (c) => {
          scalar.storeIndex(permutation.offset(c), c);
          setNorm({
            top: 0,
            bottom: m.roundUp(columnOps.lineLength),
            x: a.getSubview(0, c),
            norms: norms.getSubview(c, 0),
          });
        }),
      );
      emitFor("j", [from, to.min(m).min(n)], (j) => {
        const [pivot, pending, next] = [
          findLargestColumn(columnOps, norms, j, n),
          countPending(j),
          declareConst("next", j.plus(1)),
        ];
        emitIf(pivot.notEquals(j), () => swapColumns(j, pivot));
        for (const k of [0, 1]) scalar.storeScalar(norms.getPointer(j, k), real(0));

        const [column, factor, columnRange] = [a.getSubview(0, j), tau.getSubview(j, 0), columnOps.alignRows(j, m)];
        emitFor("line", [0, j, columnOps.lineLength], (line) =>
          columnOps.maskLine(column, line, "below", j, r.getSubview(0, j)),
        );
        ops.subtractColumn(pending, [v, columnRange], f, j, column);
        ops.generateReflector({ head: j, bottom: m, x: column, tau: factor, beta: r.getSubview(j, j) });

        emitIf(next.lessThan(n), () => {
          const [rowRange, rest] = [columnOps.alignRows(next, n), createRegion(a, columnRange, next, n)];
          const deferUpdate = (): void => {
            // The reflector's adjoint subtracts v adjoint(y), where y = tau adjoint(a) v.
            const y = f.getSubview(0, pending);
            ops.clear(rowRange, y);
            ops.adjointProduct({ ...rest, x: column, y });
            ops.subtractApplied(pending, [f, rowRange], [v, columnRange], column, y, vector);
            ops.scale(rowRange, y, factor);
          };
          emitIf(isDeferred, deferUpdate, () =>
            ops.applyReflector({ ...rest, v: column, tau: factor, imSign: real(-1) }),
          );

          ops.clear(rowRange, vector);
          emitFor("c", [next, n], (c) =>
            columnOps.storeEntry(vector, c, 0, conjugateElement(columnOps.loadEntry(a, j, c))),
          );
          emitIf(isDeferred, () => {
            ops.subtractColumn(pending.plus(1), [f, rowRange], v, j, vector);
            emitFor("c", [next, n], (c) =>
              columnOps.storeEntry(a, j, c, conjugateElement(columnOps.loadEntry(vector, c))),
            );
          });
          emitIf(next.lessThan(m), () =>
            emitIf(downdateNorms(next), () =>
              emitFor("c", [next, n], (c) =>
                emitIf(
                  scalar.lessThanScalar(
                    scalar.loadScalar(norms.getPointer(c, 0)),
                    scalar.loadScalar(norms.getPointer(c, 1)),
                  ),
                  () => recomputeNorm(c, next),
                ),
              ),
            ),
          );
        });
      });
    },
  );
}
