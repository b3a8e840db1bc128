/**
 * Factorisations with one matrix per lane. Each element undergoes the same operations, in the same order, as in
 * `lu.ts`, `cholesky.ts` and `eliminate.ts`.
 */

import { declareConst, declareVariable, emitFor, emitIf, emitWhile, range } from "../../../ir/builder.ts";
import * as scalar from "../../../ir/real.ts";
import { type Int, type IntLike, int, select, type Vec } from "../../../ir/values.ts";
import { add, load, selectEqual, splat, splatConstant, sqrt, store, zero } from "../../../ir/vector.ts";
import type { LinalgTarget } from "../../../specs/linalg-target.ts";
import { MatrixView } from "../../common/matrix-view.ts";
import { createFullSpan } from "../../common/spans.ts";
import {
  assignElement,
  computeAbs1,
  createDivider,
  declareElement,
  type ElementVariables,
  loadElement,
  multiplySubtract,
  type Parts,
  storeElement,
} from "../elements.ts";
import { createPivotSearch, replaceZeroPivot } from "../pivots.ts";
import { type ProcedureParameters, viewParameter } from "../procedure.ts";
import { type CompactSystems, defineCompactProcedure } from "./compact-systems.ts";
import type { triangular } from "./eliminate.ts";
import { UNIT } from "./methods.ts";

export const createEntryAccess = (target: LinalgTarget) => ({
  get: (x: MatrixView, i: IntLike, j: IntLike): ElementVariables =>
    declareElement("entry", loadElement(target, createFullSpan(target), x.getPointer(i, j), x.imagOffset)),
  put: (x: MatrixView, i: IntLike, j: IntLike, value: Parts): void =>
    storeElement(createFullSpan(target), x.getPointer(i, j), x.imagOffset, value),
});

/** Emits a loop, unrolled if its bounds are literals. */
export function forEachIndex(name: string, from: Int, to: Int, body: (index: Int) => void): void {
  if (from.constant === undefined || to.constant === undefined) emitFor(name, [from, to], body);
  else for (let index = from.constant; index < to.constant; index++) body(int(index));
}

/** Also passes the row index, broadcast to every lane. */
function forEachRow(from: Int, to: Int, body: (i: Int, row: Vec) => void): void {
  const row = declareVariable("row", splat(scalar.toReal(from)));
  forEachIndex("i", from, to, (i) => {
    body(i, i.constant === undefined ? row : splatConstant(i.constant));
    row.set(add(row, splatConstant(1)));
  });
}

/** Emits `body` for groups of columns as wide as the registers allow, then for narrower groups. */
function forEachColumnGroup({ parts }: LinalgTarget, n: Int, [from, to]: Int[], body: (columns: Int[]) => void): void {
  if (n.constant !== undefined) {
    forEachIndex("j", from, to, (j) => body([j]));
    return;
  }
  const j = declareVariable("j", from);
  for (const width of parts === 1 ? [4, 2, 1] : [2, 1]) {
    emitWhile(to.minus(j).greaterOrEqual(width), () => {
      body(range(width).map((index) => j.plus(index)));
      j.set(j.plus(width));
    });
  }
}

/** Some columns of row k, and of the other rows, after a swap. */
interface SwappedRows {
  top: ElementVariables[];
  loadOther(i: Int, row: Vec, index: number): Parts;
}

/** Moves each lane's pivot row, which is k or in the range `rows`, to row k. The caller must store the other rows. */
function swapPivotRow(
  target: LinalgTarget,
  x: MatrixView,
  k: Int,
  rows: Int[],
  columns: Int[],
  pivot?: Vec,
): SwappedRows {
  const { get, put } = createEntryAccess(target);
  const old = columns.map((j) => get(x, k, j));
  if (!pivot) return { top: old, loadOther: (i, _, index) => get(x, i, columns[index]) };
  const selectIfPivot = (row: Vec, ifTrue: Parts, ifFalse: Parts): Parts =>
    ifTrue.map((y, part) => selectEqual(row, pivot, y, ifFalse[part]));
  const top = old.map((value) => declareElement("top", value));
  forEachRow(rows[0], rows[1], (i, row) => {
    for (const [index, j] of columns.entries()) assignElement(top[index], selectIfPivot(row, get(x, i, j), top[index]));
  });
  for (const [index, j] of columns.entries()) put(x, k, j, top[index]);
  return {
    top,
    loadOther: (i, row, index) => declareElement("entry", selectIfPivot(row, old[index], get(x, i, columns[index]))),
  };
}

interface EliminationStep {
  /** Column k of `t` holds the multipliers. */
  t: MatrixView;
  k: Int;
  n: Int;
  conj?: boolean;
  /** Per lane, the row to swap with row k first. */
  pivot?: Vec | undefined;
}

/** Subtracts multiples of row k from the rows below it, in a range of columns. */
function subtractBelow(
  target: LinalgTarget,
  x: MatrixView,
  columns: Int[],
  { t, k, n, conj, pivot }: EliminationStep,
): void {
  const { get, put } = createEntryAccess(target);
  forEachColumnGroup(target, n, columns, (columns) => {
    const { top, loadOther } = swapPivotRow(target, x, k, [k.plus(1), n], columns, pivot);
    forEachRow(k.plus(1), n, (i, row) => {
      const multiplier = get(t, i, k);
      for (const [index, j] of columns.entries())
        put(x, i, j, multiplySubtract(loadOther(i, row, index), top[index], multiplier, conj));
    });
  });
}

/**
 * If every lane holds the same matrix, `swapRows` can replace the per-lane selects. It must swap row k with the row whose
 * index is in every lane of `pivot`.
 */
export function emitLanewiseLu(
  target: LinalgTarget,
  { n, cols, matrix: a, rhs, pivots }: Pick<CompactSystems, "n" | "cols" | "matrix" | "rhs" | "pivots">,
  swapRows?: (k: Int, pivot: Vec) => void,
): void {
  const { get, put } = createEntryAccess(target);
  forEachIndex("k", int(0), n, (k) => {
    const next = declareConst("next", k.plus(1));
    const search = createPivotSearch(target, splat(scalar.toReal(k)));
    forEachRow(k, n, (i, row) => search.consider(row, computeAbs1(get(a, i, k))));
    store(pivots.getPointer(k, 0), search.bestRow);
    emitIf(next.lessThan(n), () => {
      swapRows?.(k, search.bestRow);
      const step = { t: a, k, n, pivot: swapRows ? undefined : search.bestRow };
      const { top, loadOther } = swapPivotRow(target, a, k, [next, n], [k], step.pivot);
      const divide = createDivider(replaceZeroPivot(top[0], computeAbs1(top[0])));
      forEachRow(next, n, (i, row) => put(a, i, k, divide(loadOther(i, row, 0))));
      subtractBelow(target, a, [next, n], step);
      subtractBelow(target, rhs, [int(0), cols], step);
    });
  });
}

export const luLanewise = defineCompactProcedure(
  "lanes_lu",
  "Eliminates in the matrix and the right-hand side together. Later row swaps are not applied to L; solving does not need them.",
  {},
  (target, systems) => emitLanewiseLu(target, systems),
);

export const permuteLanewise = defineCompactProcedure(
  "lanes_permute",
  "Applies the pivots to the right-hand side or, with `factor`, the deferred row swaps to L.",
  { factor: "int" },
  (target, { n, cols, matrix, rhs, pivots }, { factor }) => {
    const { put } = createEntryAccess(target);
    const isL = declareConst("isL", factor.notEquals(0));
    const x = MatrixView.select(isL, matrix, rhs);
    emitFor("k", [0, n], (k) => {
      const [pivot, from] = [
        declareConst("pivot", load(pivots.getPointer(k, 0))),
        declareConst("from", select(isL, k.plus(1), int(0))),
      ];
      forEachColumnGroup(target, n, [int(0), declareConst("to", select(isL, k, cols))], (columns) => {
        const { loadOther } = swapPivotRow(target, x, k, [from, n], columns, pivot);
        forEachRow(from, n, (i, row) => {
          for (const [index, j] of columns.entries()) put(x, i, j, loadOther(i, row, index));
        });
      });
    });
  },
);

export function emitLanewiseCholesky(
  target: LinalgTarget,
  { n, matrix: a }: Pick<CompactSystems, "n" | "matrix">,
): void {
  const { get, put } = createEntryAccess(target);
  const zeros = range(target.parts).map(() => zero);
  forEachIndex("k", int(0), n, (k) => {
    const root = declareConst("root", sqrt(load(a.getPointer(k, k))));
    const divide = createDivider([root]);
    put(a, k, k, [root, ...zeros.slice(1)]);
    forEachIndex("i", k.plus(1), n, (i) => {
      const scaled = declareElement("scaled", divide(get(a, i, k)));
      put(a, i, k, scaled);
      put(a, k, i, zeros);
      forEachIndex("j", k.plus(1), i.plus(1), (j) =>
        put(a, i, j, multiplySubtract(get(a, i, j), scaled, get(a, j, k), true)),
      );
    });
  });
}

export const choleskyLanewise = defineCompactProcedure(
  "lanes_cholesky",
  "Overwrites the matrix with its lower triangular factor.",
  {},
  emitLanewiseCholesky,
);

/** Forward substitution with the lower triangle of `t`. */
export function emitLanewiseSubstitution(
  target: LinalgTarget,
  { n, cols, diagonal, conj, x, t }: ProcedureParameters<typeof triangular>,
): void {
  const { get, put } = createEntryAccess(target);
  const createSubstitution = (conjugates: boolean) => (): void =>
    forEachIndex("k", int(0), n, (k) => {
      emitIf(diagonal.notEquals(UNIT), () => {
        const divide = createDivider(get(t, k, k), conjugates);
        forEachIndex("j", int(0), cols, (j) => put(x, k, j, divide(get(x, k, j))));
      });
      emitIf(k.plus(1).lessThan(n), () => subtractBelow(target, x, [int(0), cols], { t, k, n, conj: conjugates }));
    });
  emitIf(target.parts === 2 && conj.notEquals(0), createSubstitution(true), createSubstitution(false));
}

export const substituteLanewise = defineCompactProcedure(
  "lanes_substitute",
  "Overwrites x, the right-hand side in forward or reverse row order, with the solution.",
  { diagonal: "int", conj: "int", x: viewParameter, t: viewParameter },
  (target, { n, cols, rhs }, { diagonal, conj, ...system }, lane) => {
    const x = new MatrixView(
      declareConst("x", system.x.pointer.offset(lane)),
      system.x.rowStride,
      rhs.columnStride,
      rhs.imagOffset,
    );
    const t = new MatrixView(
      declareConst("t", system.t.pointer.offset(lane)),
      system.t.rowStride,
      system.t.columnStride,
      rhs.imagOffset,
    );
    emitLanewiseSubstitution(target, { n, cols, diagonal, conj, x, t });
  },
);
