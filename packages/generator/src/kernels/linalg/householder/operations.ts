import type { BlockView, LinalgTarget } from "../../../abi/kernel.ts";
import { emitIf } from "../../../ir/builder.ts";
import { type Int, type IntLike, real } from "../../../ir/values.ts";
import { ColumnOps, type RowRange } from "./column-ops.ts";
import { defineAddProduct, defineAdjointProduct, defineHermitianProduct, defineSubtractRankTwo } from "./products.ts";
import { defineApplyReflector, defineGenerateReflector, defineScaleColumn } from "./reflector.ts";

export type HouseholderOps = ReturnType<typeof createHouseholderOps>;

/** Returns the arguments that select rows and columns of a block for a matrix-vector pass. */
export const createRegion = (a: BlockView, [top, bottom]: RowRange, from: IntLike, to: IntLike) => ({
  a,
  top,
  bottom,
  from,
  to,
});

/** Defines the Householder procedures once per target, so that its kernels share them. */
export function createHouseholderOps(target: LinalgTarget) {
  const columnOps = new ColumnOps(target);
  const [add, adjoint, scale] = [
    defineAddProduct(columnOps),
    defineAdjointProduct(columnOps),
    defineScaleColumn(columnOps),
  ];
  const [plus, minus] = [real(1), real(-1)];
  type Region = ReturnType<typeof createRegion>;
  const subtractProduct = (a: Region, x: BlockView, y: BlockView): void =>
    add({ ...a, x, step: 1, reSign: minus, imSign: minus, y });
  return {
    columnOps,
    generateReflector: defineGenerateReflector(columnOps),
    applyReflector: defineApplyReflector(columnOps),
    hermitianProduct: defineHermitianProduct(columnOps),
    subtractRankTwo: defineSubtractRankTwo(columnOps),
    adjointProduct: adjoint,
    subtractProduct,
    addProduct: (a: Region, x: BlockView, y: BlockView): void =>
      add({ ...a, x, step: 1, reSign: plus, imSign: plus, y }),
    scale: ([top, bottom]: RowRange, x: BlockView, factor: BlockView, sign = 1): void =>
      scale({ top, bottom, x, factor, sign: real(sign) }),
    clear: (rows: RowRange, x: BlockView): void =>
      columnOps.forEachVector(rows, (i) => columnOps.store(x, i, columnOps.zero)),

    /** y -= column j of p adjoint(q), over their first `count` columns. */
    subtractColumn(count: Int, [p, rows]: [BlockView, RowRange], q: BlockView, j: Int, y: BlockView): void {
      emitIf(count.greaterOrEqual(1), () =>
        add({ ...createRegion(p, rows, 0, count), x: q.getSubview(j, 0), step: q.ld, reSign: minus, imSign: plus, y }),
      );
    },
    /** y -= p adjoint(q) x, over their first `count` columns. */
    subtractApplied(
      count: Int,
      p: [BlockView, RowRange],
      q: [BlockView, RowRange],
      x: BlockView,
      y: BlockView,
      scratch: BlockView,
    ): void {
      emitIf(count.greaterOrEqual(1), () => {
        adjoint({ ...createRegion(...q, 0, count), x, y: scratch });
        subtractProduct(createRegion(...p, 0, count), scratch, y);
      });
    },
  };
}
