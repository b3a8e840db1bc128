/** Sylvester's equation for two Schur forms. */
import type { WorkMatrix } from "../core/matrix.ts";
import { findSplitRow, getBlockOrder } from "./form.ts";
import { backSubstitute, type PivotGuard, subtractColumn } from "./substitution.ts";

/** Up to this many rows and columns are solved without GEMM. */
const LEAF = 16;

/** Overwrites c with the x of a x + x b = c, for two Schur forms. It halves the longer side, after Jonsson and Kågström (2002) (trsyl3). */
export function solveTriangular(a: WorkMatrix, b: WorkMatrix, c: WorkMatrix, guard: PivotGuard): void {
  const { rows: m, cols: n } = c;
  if (m > LEAF && m >= n) {
    const h = findSplitRow(a);
    const [upper, lower] = [c.submatrix(0, 0, h), c.submatrix(h, 0)];
    solveTriangular(a.submatrix(h, h), b, lower, guard);
    upper.subtractProduct(a.submatrix(0, h, h), lower);
    solveTriangular(a.submatrix(0, 0, h, h), b, upper, guard);
  } else if (n > LEAF) {
    const h = findSplitRow(b);
    const [left, right] = [c.submatrix(0, 0, m, h), c.submatrix(0, h)];
    solveTriangular(a, b.submatrix(0, 0, h, h), left, guard);
    right.subtractProduct(left, b.submatrix(0, h, h));
    solveTriangular(a, b.submatrix(h, h), right, guard);
  } else {
    for (let k = 0, order = 0; k < n; k += order) {
      order = getBlockOrder(b, k);
      for (let j = k; j < k + order; j++) {
        for (let i = 0; i < k; i++) subtractColumn(c, j, c, i, m, b.get(i, j), b.getImag(i, j));
      }
      backSubstitute(a, b.submatrix(k, k, order, order), c.submatrix(0, k, m, order), guard);
    }
  }
}
