import { defineKernel } from "../../../abi/kernel.ts";
import { emitFor, emitIf, range } from "../../../ir/builder.ts";
import { all, type Int, type Ptr } from "../../../ir/values.ts";
import { createFullSpan, type LaneSpan, singleLaneSpan } from "../../common/spans.ts";
import { loadElement, multiplyAdd, type Parts, storeElement } from "../elements.ts";
import type { ColumnOps } from "../householder/column-ops.ts";
import { columnMajorBlock } from "../parameters.ts";

/** Two adjacent diagonal blocks span up to four rows in a real Schur form, and two in a complex one. */
const ORDERS = { 1: [2, 3, 4], 2: [2] };

export const defineTransformKernel = (columnOps: ColumnOps) =>
  defineKernel(
    "transform",
    "t = adjoint(q) t q and z = z q, for a small q at row k. The caller must then overwrite the diagonal block (rot, larfx).",
    {
      n: "int",
      k: "int",
      order: "int",
      q: columnMajorBlock("order", "order"),
      t: columnMajorBlock("n", "n"),
      z: columnMajorBlock("n", "n"),
    },
    ({ n, k, order, q, t, z }) => {
      const { target } = columnOps;
      for (const size of ORDERS[target.parts]) {
        emitIf(all(order.equals(size), n.greaterOrEqual(k.plus(size))), () => {
          const columns = range(size).map((j) => range(size).map((i) => columnOps.loadEntry(q, i, j)));
          const multiplyByQ = (
            span: LaneSpan,
            getPointer: (index: number) => Ptr,
            imagOffset: Int,
            conj: boolean,
          ): void => {
            const x = range(size).map((i) => columnOps.evaluate(loadElement(target, span, getPointer(i), imagOffset)));
            for (const [j, column] of columns.entries()) {
              const addTerm = (sum: Parts, entry: Parts, i: number): Parts => multiplyAdd(sum, x[i], entry, conj);
              storeElement(span, getPointer(j), imagOffset, columnOps.evaluate(column.reduce(addTerm, columnOps.zero)));
            }
          };
          emitFor("j", [k.plus(size), n], (j) =>
            multiplyByQ(singleLaneSpan, (i) => t.getPointer(k, j).offset(i), t.imagOffset, true),
          );
          for (const [a, rows] of [
            [t, k],
            [z, n],
          ] as const) {
            emitFor("i", [...columnOps.alignRows(0, rows), target.lanes], (i) =>
              multiplyByQ(createFullSpan(target), (j) => a.getPointer(i, k.plus(j)), a.imagOffset, false),
            );
          }
        });
      }
    },
  );
