/** Strided copies to, from and within the workspace. */
import type { StridedArgument } from "@gemmsmith/generator/abi/record";
import type { LinalgContext } from "./context.ts";

/** The only triangle to copy. Elements just outside it may be zeroed. */
export interface Triangle {
  side: "lower" | "upper";
  /** Whether to exclude the diagonal. */
  strict?: boolean;
  /** Whether the triangle represents a Hermitian matrix, in which case an input's diagonal is treated as real. */
  hermitian?: boolean;
}

/** The copied elements that amortise waking a thread. */
const ENTRIES_PER_THREAD = 32768;

export const transposeArgument = ({
  data,
  imag,
  offset,
  rowStride,
  columnStride,
  imagOffset,
  batchStride,
}: StridedArgument): StridedArgument => ({
  data,
  imag,
  offset,
  rowStride: columnStride,
  columnStride: rowStride,
  imagOffset,
  batchStride,
});

/** Returns whether all copied elements are finite. `offset` shifts the triangle's diagonal to the right. */
export function copyElements(
  context: LinalgContext,
  from: StridedArgument,
  to: StridedArgument,
  rows: number,
  cols: number,
  conj: boolean,
  triangle?: Triangle,
  offset = 0,
): boolean {
  if (rows === 0 || cols === 0) return true;
  if (triangle?.side === "upper")
    return copyElements(
      context,
      transposeArgument(from),
      transposeArgument(to),
      cols,
      rows,
      conj,
      { ...triangle, side: "lower" },
      -offset,
    );
  const last = triangle ? offset - (triangle.strict ? 1 : 0) : cols;
  const threads = Math.min(context.threads, Math.ceil((rows * cols) / ENTRIES_PER_THREAD));
  return context.core.copy({ rows, cols, offset: last, conj: conj ? 1 : 0, from, to, threads }) === 0;
}
