/** The 1-norms that select the approximant. Each matrix argument is stored transposed. */
import { allocateMatrix, allocateZeros } from "../core/allocation.ts";
import { log } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { estimateNorm, findMax, getMaxRowSum } from "../core/norms.ts";

/** Up to this order, computing the product is cheaper than estimating its norm. */
const MAX_EXACT_ORDER = 32;
const ESTIMATE = { probes: 2, rounds: 2 };

export function computeMagnitudes(a: WorkMatrix): WorkMatrix {
  const { context, rows, cols } = a;
  const to = allocateMatrix(context.real, rows, cols);
  context.core.magnitudes({ rows, cols, a, to });
  return to;
}

function createOnes({ context, cols }: WorkMatrix): WorkMatrix {
  const result = allocateMatrix(context.real, cols, 1);
  for (let i = 0; i < cols; i++) result.set(i, 0, 1);
  return result;
}

/** lange. */
export const computeOneNorm = (a: WorkMatrix): number => getMaxRowSum([a]);

/** Returns a lower bound on the norm of x y, without forming the product. */
function estimateProductNorm(x: WorkMatrix, y: WorkMatrix): number {
  const middle = allocateZeros(x.context, ESTIMATE.probes, x.rows);
  return estimateNorm(x.context, x.rows, ESTIMATE, (vectors, adjoint) => {
    const [rows, first, second] = [vectors.transposed, ...(adjoint ? [y.adjoint, x.adjoint] : [x, y])];
    rows.setProduct(middle.setProduct(rows, first), second);
  });
}

/** Returns the norm of x y, estimated for large orders, or Infinity if the product overflows. */
export function getProductNorm(x: WorkMatrix, y: WorkMatrix): number {
  const { context, rows: n } = x;
  const result = context.withScope(() =>
    n <= MAX_EXACT_ORDER ? computeOneNorm(allocateZeros(context, n, n).setProduct(x, y)) : estimateProductNorm(x, y),
  );
  return Number.isNaN(result) ? Number.POSITIVE_INFINITY : result;
}

/**
 * Returns the logarithm of the norm of |a|^p. There is no cancellation, so p matrix-vector products compute it exactly.
 */
export function getLogNormOfAbsolutePower(a: WorkMatrix, p: number): number {
  return a.context.withScope(() => {
    const absolute = computeMagnitudes(a);
    let [vector, next, total] = [createOnes(a), createOnes(a), 0];
    for (let power = 0; power < p && total > Number.NEGATIVE_INFINITY; power++) {
      const growth = findMax(next.setProduct(absolute, vector));
      total += growth > 0 ? log(growth) : Number.NEGATIVE_INFINITY;
      for (let i = 0; i < a.rows; i++) next.set(i, 0, next.get(i) / growth);
      [vector, next] = [next, vector];
    }
    return total;
  });
}
