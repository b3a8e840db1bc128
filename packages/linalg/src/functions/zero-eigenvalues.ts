/** The zero eigenvalues of a Schur form: which they are, and whether they are semisimple. */

import { allocateZeros } from "../core/allocation.ts";
import { scaleComplex } from "../core/complex.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { computeProduct } from "../core/product.ts";
import { computeModulus } from "../core/runtime.ts";
import { findLargestPart } from "../core/scaling.ts";
import { loadBalanced, type SchurFactors } from "../schur/factor.ts";
import { getAbs1, getBlockOrder, getEigenvalue } from "../schur/form.ts";
import { reorderBlocks } from "../schur/reorder.ts";
import {
  estimateBackwardError,
  getDiagonalBlock,
  isEigenvalueOfBlock,
  isNearlySingular,
  PROPAGATE_NAN,
} from "../schur/spectrum.ts";
import { solveTriangular } from "../schur/triangular-sylvester.ts";
import { computeMagnitudes } from "./norms.ts";

/** In each singular block, the rows of the least eigenvalue and of those that the backward error connects to zero. */
export function findZeroRows(factors: SchurFactors): Set<number> {
  const { t } = factors.form;
  const zeroRows = new Set<number>();
  for (const block of factors.blocks) {
    if (!isEigenvalueOfBlock(factors, block, [0, 0])) continue;
    const error = estimateBackwardError(t, block);
    const candidates: { k: number; size: number }[] = [];
    for (let k = block.lo; k < block.hi; k += getBlockOrder(t, k))
      candidates.push({ k, size: computeModulus(...getEigenvalue(t, k)) });
    for (const [rank, { k, size }] of candidates.sort((x, y) => x.size - y.size).entries()) {
      const midpoint = scaleComplex(getEigenvalue(t, k), 0.5);
      if (rank > 0 && size > error && !isNearlySingular(getDiagonalBlock(t, block), midpoint, error)) break;
      zeroRows.add(k).add(k + getBlockOrder(t, k) - 1);
    }
  }
  return zeroRows;
}

/** About the norm of the spectral projector of the zero eigenvalues, which start at row `first`. */
function estimateProjectorNorm(t: WorkMatrix, first: number): number {
  if (first === 0) return 1;
  const { context } = t;
  const coupling = allocateZeros(context, first, t.rows - first);
  coupling.copyFrom(t.submatrix(0, first, first));
  solveTriangular(
    t.submatrix(0, 0, first, first),
    allocateZeros(context, coupling.cols, coupling.cols),
    coupling,
    PROPAGATE_NAN,
  );
  return 1 + findLargestPart(coupling);
}

/**
 * Moves the eigenvalues in `zeroRows` last, and makes their block diagonal with no negative entry. Returns false if the
 * block exceeds its rounding errors, so that the zero eigenvalue is defective.
 */
export function deflateZeros(factors: SchurFactors, zeroRows: Set<number>): boolean {
  const { form, blocks } = factors;
  const { t } = form;
  const { context, rows: n } = t;
  let backwardError = 0;
  for (const block of blocks) {
    const hasRoundedZero = block.hi - block.lo > 1 && [...zeroRows].some((k) => k >= block.lo && k < block.hi);
    if (hasRoundedZero) backwardError = Math.max(backwardError, estimateBackwardError(t, block));
  }
  const first = reorderBlocks(form, (k) => !zeroRows.has(k));
  if (first === undefined) return false;
  return context.withScope(() => {
    const zeros = t.submatrix(first, first);
    const amplification = 4 * Math.sqrt(n) * estimateProjectorNorm(t, first);
    // The block is adjoint(basis) a basis, and these are the same products without cancellation.
    const basis = computeMagnitudes((form.z as WorkMatrix).submatrix(0, first));
    const bounds = computeProduct(basis.transposed, computeProduct(computeMagnitudes(loadBalanced(factors)), basis));
    for (let j = 0; j < zeros.cols; j++) {
      const tolerance = (i: number): number => amplification * context.epsilon * bounds.get(i, j);
      // A graded matrix can have accurate positive eigenvalues that are below the normwise backward error.
      const value = zeros.get(j, j) > tolerance(j) ? zeros.get(j, j) : 0;
      for (let i = 0; i < zeros.rows; i++) {
        if (i !== j && getAbs1(zeros, i, j) > tolerance(i) + amplification * backwardError) return false;
        zeros.set(i, j, i === j ? value : 0);
      }
    }
    return true;
  });
}
