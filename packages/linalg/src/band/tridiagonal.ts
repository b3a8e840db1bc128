/** The eigenvalues and eigenvectors of a symmetric tridiagonal matrix. */
import { Failure } from "../dispatch/failure.ts";
import { argsortAscending, type Band, isDiagonal, SWEEPS_PER_VALUE } from "./band.ts";
import type { Basis } from "./basis.ts";
import { Merge } from "./merge.ts";

/** For blocks up to this size, QL iteration is faster. */
const MAX_LEAF_SIZE = 24;

/**
 * The implicit QL algorithm with Wilkinson's shift, on rows `from` to `to`. Every element in a sweep exceeds the
 * tolerance and the matrix is scaled, so the sums of squares neither overflow nor underflow (steqr).
 */
export function runImplicitQl({ d, e, tolerance }: Band, from: number, to: number, basis?: Basis): void {
  let sweeps = SWEEPS_PER_VALUE * (to - from);
  for (let top = from; top < to;) {
    let bottom = top;
    while (bottom < to - 1 && Math.abs(e[bottom]) > tolerance) bottom++;
    if (bottom === top) {
      top++;
      continue;
    }
    if (sweeps-- === 0) throw new Failure("NO_CONVERGENCE");

    const slope = (d[top + 1] - d[top]) / (2 * e[top]);
    const root = Math.sqrt(slope * slope + 1);
    let g = d[bottom] - d[top] + e[top] / (slope < 0 ? slope - root : slope + root);
    let c = 1;
    let s = 1;
    let correction = 0;
    for (let i = bottom - 1; i >= top; i--) {
      const bulge = s * e[i];
      const offDiagonal = c * e[i];
      // Each step depends on the previous one, so the division is arranged to overlap with the square root.
      const squares = bulge * bulge + g * g;
      const inverse = 1 / squares;
      const r = Math.sqrt(squares);
      if (i < bottom - 1) e[i + 1] = r;
      c = g * inverse * r;
      s = bulge * inverse * r;
      const lower = d[i + 1] - correction;
      const t = ((d[i] - lower) * bulge + 2 * g * offDiagonal) * inverse;
      correction = bulge * t;
      d[i + 1] = lower + correction;
      g = g * t - offDiagonal;
      basis?.rotate(i + 1, i, c, s);
    }
    d[top] -= correction;
    e[top] = g;
  }
}

/** Cuppen's divide and conquer: solves two halves, then a rank-one update for the element between them (stedc). */
export function computeTridiagonalVectors(band: Band, basis: Basis, from = 0, to = band.d.length): void {
  if (to - from <= MAX_LEAF_SIZE || isDiagonal(band, from, to - 1)) {
    basis.setActiveRows(from, to);
    runImplicitQl(band, from, to, basis);
    return;
  }
  const { d, e, tolerance } = band;
  const middle = (from + to) >> 1;
  const coupling = Math.abs(e[middle - 1]);
  d[middle - 1] -= coupling;
  d[middle] -= coupling;
  computeTridiagonalVectors(band, basis, from, middle);
  computeTridiagonalVectors(band, basis, middle, to);

  // In the halves' bases the matrix is diag(d) + z transpose(z), and the norm of z is sqrt(2 coupling).
  const upper = Math.sqrt(coupling);
  const lower = e[middle - 1] < 0 ? -upper : upper;
  const z: number[] = [];
  for (let j = from; j < to; j++)
    z.push(j < middle ? upper * basis.getEntry(middle - 1, j) : lower * basis.getEntry(middle, j));

  basis.setActiveRows(from, to);
  const merge = new Merge(band, z, from, middle, to);
  merge.deflate(argsortAscending(d, from, to), coupling > 0 ? tolerance / Math.sqrt(2 * coupling) : 0, [basis]);
  merge.solveMerged(basis);
}
