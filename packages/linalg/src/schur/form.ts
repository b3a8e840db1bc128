import type { Kernels } from "@gemmsmith/generator/generated/linalg/eigen";
import { allocateMatrix } from "../core/allocation.ts";
import { type Complex, computeGeometricMean } from "../core/complex.ts";
import { eigen } from "../core/libraries.ts";
import type { WorkMatrix } from "../core/matrix.ts";

/**
 * a = z t adjoint(z), where t is transformed from Hessenberg to Schur form. Both are padded. Without z only the
 * eigenvalues are computed, and t is valid only in the diagonal blocks that have not yet deflated. A finished t is
 * triangular, except that a real type has a 2 x 2 diagonal block per conjugate pair. Such a block is in standard form:
 * its diagonal elements are equal, and the other two have opposite signs.
 */
export class SchurForm {
  readonly t: WorkMatrix;
  readonly z: WorkMatrix | undefined;
  readonly kernels: Kernels;
  /** Scratch space for a kernel's small operand. */
  readonly scratch: WorkMatrix;

  constructor(t: WorkMatrix, z: WorkMatrix | undefined) {
    this.t = t;
    this.z = z;
    this.kernels = t.context.getKernels(eigen);
    this.scratch = allocateMatrix(t.context, 4, 4);
  }

  /**
   * Applies the similarity by the leading `order` rows and columns of `scratch` at row k. The caller must then set that
   * diagonal block.
   */
  transform(k: number, order: number): void {
    const { t, z, scratch } = this;
    if (z) this.kernels.transform({ n: t.rows, k, order, q: scratch, t, z });
  }
}

/** Returns |re| + |im| of element (i, j). */
export const getAbs1 = (a: WorkMatrix, i: number, j: number): number =>
  Math.abs(a.get(i, j)) + Math.abs(a.getImag(i, j));

export const getEntry = (a: WorkMatrix, i: number, j: number): Complex => [a.get(i, j), a.getImag(i, j)];

/** Return the order of the diagonal block of a Schur form that starts at row k, and of the one that ends before it. */
export const getBlockOrder = (t: WorkMatrix, k: number): number => (k + 1 < t.rows && t.get(k + 1, k) !== 0 ? 2 : 1);
export const getPreviousBlockOrder = (t: WorkMatrix, k: number): number => (k > 1 && t.get(k - 1, k - 2) !== 0 ? 2 : 1);

/** Returns a block boundary near the middle of rows `from` to `to`, which must contain more than one block. */
export function findSplitRow(t: WorkMatrix, from = 0, to = t.rows): number {
  const middle = to - from > 16 ? from + 8 * Math.round((to - from) / 16) : (from + to) >> 1;
  return middle + getBlockOrder(t, middle - 1) - 1;
}

/** Returns the eigenvalue of the block at row k; for a conjugate pair, the one with the positive imaginary part. */
export const getEigenvalue = (t: WorkMatrix, k: number): Complex =>
  getBlockOrder(t, k) === 1 ? getEntry(t, k, k) : [t.get(k, k), computeGeometricMean(t.get(k, k + 1), t.get(k + 1, k))];
