/** Householder reflectors H = I - tau v adjoint(v), with LAPACK's conventions: v's head is 1, and beta is real. */

import { declareConst, declareVariable, emitIf } from "../../../ir/builder.ts";
import { equalsScalar, lessThanScalar } from "../../../ir/real.ts";
import { all, type Int, real, type Vec } from "../../../ir/values.ts";
import {
  add,
  div,
  extractFirstLane,
  mul,
  selectLessThan,
  splat,
  sqrt,
  storeFirst,
  sub,
  zero,
} from "../../../ir/vector.ts";
import type { Parts } from "../../common/spans.ts";
import {
  addSquares,
  assignElement,
  conjugateElement,
  declareElement,
  multiplyElements,
  multiplySubtract,
  negateElement,
} from "../elements.ts";
import { defineProcedure } from "../procedure.ts";
import { blockParameter, type ColumnOps, forEachColumnGroup, type RowRange } from "./column-ops.ts";
import { computeDots } from "./products.ts";

/**
 * A sum of squares below `tiny` may have lost digits to underflow; such a column is multiplied by `boost`. A column
 * whose norm is below `negligible` is treated as already reduced. The matrix has been scaled, so that threshold is far
 * below its rounding errors. Without it, each step on a rank-deficient matrix can shrink those errors further, into
 * slow subnormals.
 */
export const UNDERFLOW = {
  4: { tiny: 2 ** -100, boost: 2 ** 100, negligible: 2 ** -80 },
  8: { tiny: 2 ** -1000, boost: 2 ** 600, negligible: 2 ** -900 },
};

/** A single sum is latency-bound, so short blocks add no cost. */
const LINES_PER_BLOCK = 16;

const one = splat(real(1));
const isZero = (x: Vec) => equalsScalar(extractFirstLane(x), real(0));

export const computeSumOfSquares = (columnOps: ColumnOps, rows: RowRange, loadRows: (row: Int) => Parts): Vec =>
  columnOps.computeCompensatedSums(rows, LINES_PER_BLOCK * columnOps.lineLength, [1, 1], (i, [[sum]]) => [
    [addSquares(sum, loadRows(i))],
  ])[0][0];

export const defineScaleColumn = (columnOps: ColumnOps) =>
  defineProcedure(
    "scaleColumn",
    "x *= sign * factor[0].",
    { top: "int", bottom: "int", x: blockParameter, factor: blockParameter, sign: "real" },
    ({ top, bottom, x, factor, sign }) => {
      const multiplier = columnOps.evaluate(columnOps.loadEntry(factor, 0).map((part) => mul(part, splat(sign))));
      columnOps.forEachVector([top, bottom], (i) =>
        columnOps.store(x, i, multiplyElements(columnOps.load(x, i), multiplier)),
      );
    },
  );

export const defineGenerateReflector = (columnOps: ColumnOps) =>
  defineProcedure(
    "makeReflector",
    "Replaces x by the reflector v whose adjoint maps x[head:] to beta times a unit vector (larfg).",
    { head: "int", bottom: "int", x: blockParameter, tau: blockParameter, beta: blockParameter },
    ({ head, bottom, x, tau, beta }) => {
      const rows = columnOps.alignRows(head, bottom);
      const alpha = declareElement("alpha", columnOps.loadEntry(x, head));
      columnOps.forEachVector([0, rows[0]], (i) => columnOps.store(x, i, columnOps.zero));
      columnOps.maskLine(x, rows[0], "above", head.plus(1));
      const computeSquares = (): Vec => computeSumOfSquares(columnOps, rows, (i) => columnOps.load(x, i));
      const tail = declareVariable("tail", computeSquares());

      const { tiny, boost, negligible } = UNDERFLOW[columnOps.target.precision];
      const unboost = declareVariable("unboost", one);
      emitIf(lessThanScalar(extractFirstLane(addSquares(tail, alpha)), real(tiny)), () => {
        const applyBoost = (entry: Parts): Parts => entry.map((part) => mul(part, splat(real(boost))));
        columnOps.forEachVector(rows, (i) => columnOps.store(x, i, applyBoost(columnOps.load(x, i))));
        assignElement(alpha, applyBoost(alpha));
        tail.set(computeSquares());
        unboost.set(splat(real(1 / boost)));
        emitIf(lessThanScalar(extractFirstLane(addSquares(tail, alpha)), real((negligible * boost) ** 2)), () => {
          columnOps.forEachVector(rows, (i) => columnOps.store(x, i, columnOps.zero));
          for (const dropped of [tail, ...alpha.slice(1)]) dropped.set(zero);
        });
      });

      const [re, ...im] = alpha;
      const isReduced = all(isZero(tail), ...im.map(isZero));
      const storeIdentity = (): void => {
        columnOps.storeEntry(tau, 0, 0, columnOps.zero);
        storeFirst(beta.pointer, mul(re, unboost));
      };
      emitIf(isReduced, storeIdentity, () => {
        const norm = declareConst("norm", sqrt(addSquares(tail, alpha)));
        // -beta, which has the head's sign so that their sum does not cancel. The reciprocal preserves the sign of a
        // zero.
        const signed = declareConst("signedNorm", selectLessThan(div(one, re), zero, negateElement([norm])[0], norm));
        const pivot = columnOps.evaluate([add(re, signed), ...im]);
        const divisor = declareConst("divisor", addSquares(zero, pivot));
        const inverse = columnOps.evaluate(conjugateElement(pivot).map((part) => div(part, divisor)));
        columnOps.forEachVector(rows, (i) => columnOps.store(x, i, multiplyElements(columnOps.load(x, i), inverse)));
        columnOps.storeEntry(
          tau,
          0,
          0,
          pivot.map((part) => div(part, signed)),
        );
        storeFirst(beta.pointer, mul(sub(zero, signed), unboost));
      });
      columnOps.mergeEntry(x, head, [one, ...columnOps.zero.slice(1)]);
    },
  );

export const defineApplyReflector = (columnOps: ColumnOps) =>
  defineProcedure(
    "reflect",
    "Multiplies columns of a by a reflector, or by its adjoint if `imSign` is -1 (larf).",
    {
      top: "int",
      bottom: "int",
      from: "int",
      to: "int",
      a: blockParameter,
      v: blockParameter,
      tau: blockParameter,
      imSign: "real",
    },
    ({ top, bottom, from, to, a, v, tau, imSign }) => {
      const [re, ...im] = columnOps.loadEntry(tau, 0);
      const factor = columnOps.evaluate([re, ...im.map((part) => mul(part, splat(imSign)))]);
      forEachColumnGroup(a, [from, to], columnOps.columnGroupSize, (columns) => {
        const weights = computeDots(columnOps, [top, bottom], columns, v).map((dot) =>
          columnOps.evaluate(multiplyElements(factor, columnOps.evaluate(conjugateElement(dot)))),
        );
        columnOps.forEachVector([top, bottom], (i) => {
          const vi = columnOps.load(v, i);
          for (const [c, column] of columns.entries())
            columnOps.store(column, i, multiplySubtract(columnOps.load(column, i), vi, weights[c]));
        });
      });
    },
  );
