/** The kernel parameters that are matrices. */

import type { ParameterSpec } from "../../abi/kernel.ts";
import { declareConst } from "../../ir/builder.ts";
import { type Int, type IntLike, int, select } from "../../ir/values.ts";
import type { LinalgTarget } from "../../specs/linalg-target.ts";
import { CACHE_LINE } from "../../specs/target.ts";
import { BlockView, MatrixView } from "../common/matrix-view.ts";

/**
 * A parameter for a column-major block in the workspace. Its elements have the kernel's type, or the matching real type
 * if `type` is "real".
 */
export function columnMajorBlock(rows: string, cols: string, type?: "real"): ParameterSpec<BlockView> {
  return {
    kind: type ? "realBlock" : "block",
    extents: [rows, cols],
    read({ workspace, number }) {
      const ld = number(1);
      return new BlockView(declareConst("start", workspace.offset(number(0))), ld, declareConst("im", ld.divFloor(2)));
    },
  };
}

/** A parameter for a row-major block, passed as the column-major block of its transpose. */
export function rowMajorBlock(rows: string, cols: string): ParameterSpec<MatrixView> {
  const columns = columnMajorBlock(cols, rows);
  return { ...columns, read: (from) => columns.read(from).transposed };
}

export interface Batch {
  first: MatrixView;
  /** The distance between consecutive matrices, in scalars. */
  batchStride: Int;
}

/**
 * A parameter for a batch of matrices with arbitrary strides, in the workspace or (native backends only) in a caller's
 * array. The kernel must access only the matrices' elements.
 */
export function stridedBatch(batchSize: string, rows: string, cols: string): ParameterSpec<Batch> {
  return {
    kind: "strided",
    extents: [batchSize, rows, cols],
    read({ workspace, array, number }) {
      const start = declareConst("start", select(number(0).equals(0), workspace, array()).offset(number(1)));
      return { first: new MatrixView(start, number(2), number(3), number(4)), batchStride: number(5) };
    },
  };
}

/**
 * A parameter for a thread-local, row-major matrix. Each plane of a row spans an odd number of cache lines, to avoid
 * cache set conflicts.
 */
export function scratchMatrix(
  { parts, precision }: LinalgTarget,
  shape: (previous: Record<string, Int>) => IntLike[],
): ParameterSpec<MatrixView> {
  const line = CACHE_LINE / precision;
  return {
    kind: "scratch",
    extents: [],
    read(from) {
      const [rows, cols] = shape(from.previous).map(int);
      const plane = declareConst(
        "plane",
        cols
          .plus(line - 1)
          .roundDown(2 * line)
          .plus(line),
      );
      const rowStride = declareConst("rowStride", plane.times(parts));
      return new MatrixView(from.scratch(rowStride.times(rows)), rowStride, 1, plane);
    },
  };
}
