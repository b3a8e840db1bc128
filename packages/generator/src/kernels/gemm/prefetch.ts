import { declareVariable, emitFor, emitIf, range } from "../../ir/builder.ts";
import { narrowBytes } from "../../ir/nodes.ts";
import { all, type Int, int, type Ptr, select } from "../../ir/values.ts";
import { prefetch } from "../../ir/vector.ts";
import type { KernelSet } from "../../specs/kernel-set.ts";
import { CACHE_LINE } from "../../specs/target.ts";
import type { JobOperand } from "./job.ts";

/** Prefetches `scalarCount` contiguous scalars at any alignment. */
export function prefetchRun(set: KernelSet, start: Ptr, scalarCount: number): void {
  const line = CACHE_LINE / (start.narrow ? narrowBytes[start.narrow] : set.precision);
  if (!set.intrinsics.prefetch) return;
  for (const index of range(Math.ceil(scalarCount / line) + 1))
    prefetch(start.offset(Math.min(index * line, scalarCount - 1)));
}

/** Prefetches a tile in every summand of C, and emits `between` after each column. */
export function prefetchTile(set: KernelSet, c: JobOperand, tile: Ptr, cols: Int, between = (): void => {}): void {
  emitIf(
    set.intrinsics.prefetch !== undefined && all(c.rowStride.greaterOrEqual(1), c.rowStride.lessThan(set.parts + 1)),
    () =>
      emitFor("summand", [0, c.summands], (summand) => {
        const column = declareVariable("column", tile.offset(c.summandOffsets(summand)));
        emitFor("col", [0, cols], () => {
          prefetchRun(set, column, set.mr);
          // The imaginary parts, or the second half of an interleaved column.
          if (set.parts === 2)
            prefetchRun(set, column.offset(select(c.rowStride.equals(1), c.imagOffset, int(set.mr))), set.mr);
          column.set(column.offset(c.columnStride));
          between();
        });
      }),
  );
}
