/** Allocates matrices and index arrays on the workspace stack. */
import type { LinalgContext } from "./context.ts";
import { WorkIndices, WorkMatrix } from "./matrix.ts";
import { CACHE_LINE } from "./runtime.ts";

/** Columns whose stride is a multiple of this many bytes would map to only a few cache sets. */
const COLLIDING_STRIDE = 512;

/**
 * Reserves capacity for matrices of these `shapes`. This avoids moving the workspace later, and fails early if they
 * cannot fit.
 */
export function reserveMatrices(context: LinalgContext, ...shapes: [rows: number, cols: number][]): void {
  let scalarCount = 0;
  for (let index = 0; index < shapes.length; index++)
    scalarCount += getLeadingDimension(context, shapes[index][0]) * shapes[index][1];
  context.workspace.reserve(scalarCount * context.precision);
}

/** Allocates `count` uninitialised integers. */
export function allocateIndices(context: LinalgContext, count: number): WorkIndices {
  return new WorkIndices(context, context.workspace.push(4 * count) / 4);
}

/** Each plane of a column is a whole number of cache lines. */
function getLeadingDimension(context: LinalgContext, rows: number): number {
  const plane = Math.ceil((rows * context.precision) / CACHE_LINE) * CACHE_LINE;
  return (
    ((plane > 0 && plane % COLLIDING_STRIDE === 0 ? plane + CACHE_LINE : plane) / context.precision) * context.parts
  );
}

/** Allocates an uninitialised, column-major matrix. */
export function allocateMatrix(context: LinalgContext, rows: number, cols: number): WorkMatrix {
  const ld = getLeadingDimension(context, rows);
  return new WorkMatrix(context, context.allocateScalars(ld * cols), rows, cols, ld);
}

/** The padding is also zeroed. */
export function allocateZeros(context: LinalgContext, rows: number, cols: number): WorkMatrix {
  const a = allocateMatrix(context, rows, cols);
  context.core.clear({ rows: a.ld / context.parts, cols, a });
  return a;
}

/**
 * Allocates a matrix with only its padding zeroed. Kernels compute on the padding, where a subnormal would slow them.
 */
export function allocatePadded(context: LinalgContext, rows: number, cols: number): WorkMatrix {
  const [a, line] = [allocateMatrix(context, rows, cols), CACHE_LINE / context.precision];
  if (rows % line !== 0) a.submatrix(rows - (rows % line), 0, line).clear();
  return a;
}

/** Like `allocatePadded`, but row-major, as the solver kernels need for everything except a Cholesky factor. */
export function allocateRowMajor(context: LinalgContext, rows: number, cols: number): WorkMatrix {
  return allocatePadded(context, cols, rows).transposed;
}
