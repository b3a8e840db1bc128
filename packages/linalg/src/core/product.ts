import { allocateMatrix } from "./allocation.ts";
import type { WorkMatrix } from "./matrix.ts";

/** GEMM adds its depth panels sequentially, which would lose digits over many more terms than this. */
const MAX_SEQUENTIAL_DEPTH = 8192;

/** Returns `a b` as a new matrix. A long depth is split recursively, for pairwise summation. */
export function computeProduct(a: WorkMatrix, b: WorkMatrix): WorkMatrix {
  const { context, rows, cols: depth } = a;
  if (depth <= MAX_SEQUENTIAL_DEPTH) return allocateMatrix(context, rows, b.cols).setProduct(a, b);
  const half = MAX_SEQUENTIAL_DEPTH * Math.ceil(depth / MAX_SEQUENTIAL_DEPTH / 2);
  const sum = computeProduct(a.submatrix(0, 0, rows, half), b.submatrix(0, 0, half));
  context.withScope(() => {
    const rest = computeProduct(a.submatrix(0, half), b.submatrix(half, 0));
    context.real.core.blend({ count: sum.ld * sum.cols, keep: 1, to: sum.offset, weight: 1, from: rest.offset });
  });
  return sum;
}
