/** The reciprocal condition number in the 1-norm, from a matrix's factors (gecon, pocon, trcon). */

import type { SolverMethod } from "@gemmsmith/generator/kernels/linalg/core/methods";
import { allocateZeros } from "../core/allocation.ts";
import { copyElements } from "../core/copy.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { estimateNorm, getMaxRowSum } from "../core/norms.ts";
import { computeProduct } from "../core/product.ts";
import { applyInverse } from "./substitution.ts";

/** Up to this order, computing the inverse is cheaper than estimating its norm. */
const MAX_EXACT_ORDER = 32;
/** The probes share one SIMD vector, so they cost little more than one. */
export const PROBES = 4;

/** A norm, stored as its square root because it may be out of range. */
export interface Norm {
  root: number;
}

/**
 * Returns the 1-norm of a row-major square matrix, or of a Hermitian one from its column-major lower triangle with
 * zeros above (lange, lanhe).
 */
export function computeNorm(a: WorkMatrix, hermitian = false): Norm {
  const { context, rows: n } = a;
  return context.withScope(() => {
    const blocks = hermitian ? [a, allocateZeros(context, n, n)] : [a.transposed];
    if (hermitian)
      copyElements(context, a.strided, blocks[1].transposed.strided, n, n, false, { side: "lower", strict: true });
    const norm = getMaxRowSum(blocks);
    return { root: norm < Infinity ? Math.sqrt(norm) : Math.sqrt(getMaxRowSum(blocks, 1 / 0x100000000)) * 0x10000 };
  });
}

/** Copies out the two triangular matrices that LU factors, or a Cholesky factor, stand for. */
export function splitFactors(factors: WorkMatrix, { triangle }: SolverMethod): [lower: WorkMatrix, upper: WorkMatrix] {
  const { context, rows: n } = factors;
  const copyTriangle = (side: "lower" | "upper"): WorkMatrix => {
    const result = allocateZeros(context, n, n).transposed;
    copyElements(context, factors.strided, result.strided, n, n, false, { side });
    return result;
  };
  const lower = copyTriangle("lower");
  return triangle ? [lower, lower.adjoint] : [lower.setDiagonal(), copyTriangle("upper")];
}

/** Estimates the 1-norm of the matrix whose factors are given, in O(n^2) operations. */
export function estimateProductNorm(factors: WorkMatrix, method: SolverMethod): Norm {
  const { context, rows: n } = factors;
  if (n === 0) return { root: 0 };
  return context.withScope(() => {
    const [lower, upper] = splitFactors(factors, method);
    const estimate = (scale: number): number =>
      estimateNorm(context, n, { probes: Math.min(n, PROBES), rounds: 2, scale }, (x, adjoint) => {
        const [outer, inner] = adjoint ? [upper.adjoint, lower.adjoint] : [lower, upper];
        x.copyFrom(computeProduct(outer, computeProduct(inner, x)));
      });
    const norm = estimate(1);
    return { root: norm < Infinity ? Math.sqrt(norm) : Math.sqrt(estimate(1 / 0x100000000)) * 0x10000 };
  });
}

/** Right-hand sides that are still to be solved, of which `PROBES` columns are reserved as `probes`. */
export interface PendingRightHandSides {
  all: WorkMatrix;
  probes: WorkMatrix;
}

/**
 * The factors must have no zero on the diagonal. Pivoting only permutes the inverse's columns, so it is ignored. Also
 * solves any `pending` right-hand sides, in the same pass over the factors.
 */
export function estimateRcond(
  factors: WorkMatrix,
  method: SolverMethod,
  { root }: Norm,
  pending?: PendingRightHandSides,
): number {
  const { context, rows: n } = factors;
  if (n === 0) return 1;
  // Vectors of magnitude `root` are equally far from overflow and underflow for any scale of the matrix.
  const computeExactly = (): number => {
    const inverse = allocateZeros(context, n, n).transposed;
    for (let i = 0; i < n; i++) inverse.set(i, i, root);
    for (const x of pending ? [inverse, pending.all] : [inverse]) applyInverse(factors, method, x);
    const norm = computeNorm(inverse);
    return norm.root * norm.root;
  };
  const estimate = (): number =>
    estimateNorm(context, n, { probes: PROBES, rounds: 1, scale: root }, (x, adjoint) => {
      if (adjoint || !pending) return applyInverse(factors, method, x, adjoint);
      pending.probes.copyFrom(x);
      applyInverse(factors, method, pending.all);
      x.copyFrom(pending.probes);
    });
  return Math.min(1, 1 / (root * context.withScope(n <= MAX_EXACT_ORDER ? computeExactly : estimate)) || 0);
}
