/** The singular values and vectors of an upper bidiagonal matrix, by Gu and Eisenstat's divide and conquer (bdsdc). */
import { argsortAscending, type Band, isDiagonal } from "./band.ts";
import type { Basis } from "./basis.ts";
import { runImplicitQr } from "./bidiagonal-qr.ts";
import { Merge } from "./merge.ts";

/** For blocks up to this size, QR iteration is faster. */
const MAX_LEAF_SIZE = 20;

/**
 * Removing the middle row leaves two blocks, each with one more column than rows. Only the blocks at the end of the
 * matrix are square.
 */
export function computeBidiagonalVectors(band: Band, u: Basis, v: Basis, from = 0, to = band.d.length): void {
  const isLeaf = to - from <= MAX_LEAF_SIZE || isDiagonal(band, from, to);
  const middle = (from + to) >> 1;
  if (!isLeaf) {
    computeBidiagonalVectors(band, u, v, from, middle);
    computeBidiagonalVectors(band, u, v, middle + 1, to);
  }
  u.setActiveRows(from, to);
  const hasExtraColumn = to < band.d.length;
  v.setActiveRows(from, hasExtraColumn ? to + 1 : to);
  if (isLeaf) {
    runImplicitQr(band, from, to, u, v);
    return;
  }

  // In the blocks' bases the matrix is diag(d), with z for its middle row.
  const { d, e, tolerance } = band;
  const z: number[] = [];
  for (let j = from; j < to; j++)
    z.push(j <= middle ? d[middle] * v.getEntry(middle, j) : e[middle] * v.getEntry(middle + 1, j));
  d[middle] = 0;

  // The two null vectors combine into the middle column, and the whole block's null vector.
  const middleWeight = z[middle - from];
  const extraWeight = hasExtraColumn ? e[middle] * v.getEntry(middle + 1, to) : 0;
  if (Math.abs(extraWeight) > tolerance) {
    const r = Math.sqrt(middleWeight * middleWeight + extraWeight * extraWeight);
    v.rotate(middle, to, middleWeight / r, extraWeight / r);
    z[middle - from] = r;
  } else if (Math.abs(middleWeight) < tolerance * Number.EPSILON) z[middle - from] = tolerance * Number.EPSILON;

  const merge = new Merge(band, z, from, middle + 1, to);
  merge.deflate(
    argsortAscending(d, from, to).filter((j) => j !== middle),
    tolerance,
    [u, v],
  );
  merge.addZeroPole(middle);
  merge.solveMerged(v, u);
}
