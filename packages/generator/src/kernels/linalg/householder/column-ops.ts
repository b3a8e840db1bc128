/**
 * Vector loops over columns. A column starts on a 64-byte cache line and is zero-padded to whole lines, and a reflector
 * is stored with zeros above its head. These loops therefore need no masks, and each row maps to the same one of 64
 * bytes of partial sums at every vector width.
 */

import { BlockView, type LinalgTarget } from "../../../abi/kernel.ts";
import { declareConst, declareVariable, emitFor, emitIf, emitWhile, range } from "../../../ir/builder.ts";
import { toReal } from "../../../ir/real.ts";
import { type Int, type IntLike, int, type Vec } from "../../../ir/values.ts";
import { add, selectEqual, selectLessThan, shuffle, splat, sub, zero } from "../../../ir/vector.ts";
import { createLaneIndices } from "../../common/lane-reduction.ts";
import { createFullSpan, type Parts, singleLaneSpan } from "../../common/spans.ts";
import { assignElement, broadcastElement, declareElement, loadElement, storeElement } from "../elements.ts";
import type { WrappedParameter } from "../procedure.ts";

/** A column-major block as a procedure parameter. A vector is a block with one column. */
export const blockParameter: WrappedParameter<BlockView> = {
  fields: { pointer: "ptr", ld: "int" },
  wrap: ({ pointer, ld }) => new BlockView(pointer, ld, declareConst("im", ld.divFloor(2))),
};

/** A range of rows aligned to cache lines. */
export type RowRange = [from: IntLike, to: IntLike];

export class ColumnOps {
  readonly target: LinalgTarget;
  /** The number of rows per cache line. */
  readonly lineLength: number;
  readonly zero: Parts;
  /** The number of columns whose accumulators fit in half of the registers. */
  readonly columnGroupSize: number;

  constructor(target: LinalgTarget) {
    this.target = target;
    this.lineLength = 64 / target.precision;
    this.zero = range(target.parts).map(() => zero);
    const registersPerSum = (target.parts * this.lineLength) / target.lanes;
    this.columnGroupSize = Math.max(1, Math.min(4, Math.floor(Math.ceil(target.isa.registers / 2) / registersPerSum)));
  }

  /** Returns the cache-line-aligned range that contains rows `from` to `to`. */
  alignRows(from: IntLike, to: Int): RowRange {
    return [
      declareConst("top", int(from).roundDown(this.lineLength)),
      declareConst("bottom", to.roundUp(this.lineLength)),
    ];
  }

  /** Loads a vector of rows from the first column of a block. */
  load(column: BlockView, row: IntLike): Parts {
    return loadElement(this.target, createFullSpan(this.target), column.pointer.offset(row), column.imagOffset).map(
      (part) => declareConst("x", part),
    );
  }
  store(column: BlockView, row: IntLike, x: Parts): void {
    storeElement(createFullSpan(this.target), column.pointer.offset(row), column.imagOffset, this.evaluate(x));
  }

  /** Loads one element, broadcast to every lane. */
  loadEntry(block: BlockView, row: IntLike, column: IntLike = 0): Parts {
    return this.evaluate(broadcastElement(this.target, block.getPointer(row, column), block.imagOffset));
  }
  storeEntry(block: BlockView, row: IntLike, column: IntLike, x: Parts): void {
    storeElement(singleLaneSpan, block.getPointer(row, column), block.imagOffset, x);
  }

  /**
   * Stores one element with a full-vector store, because store forwarding fails from a narrower store to a vector load.
   */
  mergeEntry(column: BlockView, row: Int, x: Parts): void {
    const first = declareConst("first", row.roundDown(this.target.lanes));
    const [lane, targetLane] = [
      createLaneIndices(this.target),
      declareConst("targetLane", splat(toReal(row.minus(first)))),
    ];
    const merged = this.load(column, first).map((old, part) => selectEqual(lane, targetLane, x[part], old));
    this.store(column, first, merged);
  }

  /**
   * Copies the cache line that starts at row `top`, zeroing the rows on one side of `edge`. Row `edge` counts as below.
   */
  maskLine(column: BlockView, top: IntLike, zeros: "above" | "below", edge: Int, to = column): void {
    const { lanes } = this.target;
    const lane = createLaneIndices(this.target);
    emitFor("i", [top, int(top).plus(this.lineLength), lanes], (i) => {
      const limit = declareConst("limit", splat(toReal(edge.minus(i))));
      const applyMask = (x: Vec): Vec =>
        zeros === "above" ? selectLessThan(lane, limit, zero, x) : selectLessThan(lane, limit, x, zero);
      this.store(to, i, this.load(column, i).map(applyMask));
    });
  }

  /** Evaluates `x` at this point, before a later store can change its inputs. */
  evaluate(x: Parts): Parts {
    return x.map((part) => declareConst("y", part));
  }

  /** Emits `body` for each vector of rows. */
  forEachVector([from, to]: RowRange, body: (row: Int) => void): void {
    const { lanes } = this.target;
    const unroll = lanes === 1 ? 1 : Math.min(2, this.lineLength / lanes);
    emitFor("i", [from, to, unroll * lanes], (row) => {
      for (const vector of range(unroll)) body(row.plus(vector * lanes));
    });
  }

  /** Creates `count` sums over rows, which `accumulate` updates and `reduce` reads. */
  createSums(count: number, parts: number = this.target.parts) {
    const { lanes } = this.target;
    const start = this.zero.slice(0, parts);
    const partial = range(this.lineLength / lanes).map(() => range(count).map(() => declareElement("sum", start)));
    return {
      /** `body` returns the next value of each sum. */
      accumulate: ([from, to]: RowRange, body: (row: Int, sums: Parts[]) => Parts[]): void =>
        emitFor("i", [from, to, this.lineLength], (row) => {
          for (const [vector, sums] of partial.entries()) {
            for (const [index, next] of body(row.plus(vector * lanes), sums).entries())
              assignElement(sums[index], next);
          }
        }),
      /** Returns each total, broadcast to every lane. */
      reduce: (): Parts[] =>
        range(count).map((index) =>
          range(parts).map((part) => this.reduceLine(partial.map((sums) => sums[index][part]))),
        ),
    };
  }

  /**
   * Returns the totals of `createSums` over any number of rows. Rows are summed `block` at a time, and the blocks by
   * Kahan summation, so the error does not grow with the length.
   */
  computeCompensatedSums(
    [from, to]: RowRange,
    block: number,
    [count, parts]: number[],
    body: (row: Int, sums: Parts[]) => Parts[],
  ): Parts[] {
    const start = this.zero.slice(0, parts);
    const [totals, compensation] = ["total", "excess"].map((name) =>
      range(count).map(() => declareElement(name, start)),
    );
    const isLong = declareConst("isLong", int(from).plus(block).lessThan(to));
    emitFor("block", [from, to, block], (first) => {
      const sums = this.createSums(count, parts);
      sums.accumulate([first, declareConst("end", first.plus(block).min(to))], body);
      const blockTotals = sums.reduce().flat();
      const compensate = (): void => {
        for (const [index, total] of totals.flat().entries()) {
          const correction = compensation.flat()[index];
          const term = declareConst("term", sub(blockTotals[index], correction));
          const next = declareConst("next", add(total, term));
          correction.set(sub(sub(next, total), term));
          total.set(next);
        }
      };
      emitIf(isLong, compensate, () => {
        for (const [index, total] of totals.flat().entries()) total.set(blockTotals[index]);
      });
    });
    return totals;
  }

  /**
   * Repeatedly combines the upper half of a cache line with the lower half. The reduction tree is the same at every
   * vector width.
   */
  reduceLine(vectors: Vec[], combine: (x: Vec, y: Vec) => Vec = add): Vec {
    const half = vectors.length / 2;
    if (half >= 1)
      return this.reduceLine(
        range(half).map((index) => combine(vectors[index], vectors[index + half])),
        combine,
      );
    const { lanes } = this.target;
    let total = declareConst("total", vectors[0]);
    for (let distance = lanes / 2; distance >= 1; distance /= 2) {
      const partners = range(lanes).map((lane) => lane ^ distance);
      total = declareConst("total", combine(total, shuffle(total, total, partners)));
    }
    return total;
  }
}

/**
 * Visits columns `from` to `to` of a block, `size` at a time and then one at a time. The result must not depend on the
 * grouping.
 */
export function forEachColumnGroup(
  block: BlockView,
  [from, to]: IntLike[],
  size: number,
  body: (columns: BlockView[], first: Int) => void,
): void {
  const first = declareVariable("c", int(from));
  for (const count of new Set([size, 1])) {
    emitWhile(int(to).greaterOrEqual(first.plus(count)), () => {
      body(
        range(count).map((index) => block.getSubview(0, first.plus(index))),
        first,
      );
      first.set(first.plus(count));
    });
  }
}
