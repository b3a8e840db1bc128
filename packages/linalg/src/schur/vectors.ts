/**
 * Eigenvectors from a Schur form. For a real type a conjugate pair has two columns: the real and imaginary parts of its
 * first eigenvalue's vector.
 */
import { allocateMatrix, allocateZeros } from "../core/allocation.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { findLargestPart, scaleToSafeRange } from "../core/scaling.ts";
import { applyScaling, findScaledExponent, invertScaling } from "./balance.ts";
import { findSplitRow, getAbs1, getBlockOrder, getEigenvalue } from "./form.ts";
import { fillProbe } from "./spectrum.ts";
import { backSubstitute, subtractColumn } from "./substitution.ts";
import { solveTriangular } from "./triangular-sylvester.ts";

/** The maximum rows per back substitution. GEMM does the rest. */
const MAX_LEAF_SIZE = 16;

/**
 * No vector element exceeds `MAX_ELEMENT`, so no sum overflows float32. No pivot is below `MIN_PIVOT`, so even four
 * consecutive divisions do not overflow float64.
 */
const MAX_ELEMENT = 1e12;
const MIN_PIVOT = 1e-54;

/** Solves t x = x diag(eigenvalues) for the upper triangular x, recursively (trevc3). */
class Substitution {
  private readonly t: WorkMatrix;
  private readonly x: WorkMatrix;
  /** The negated eigenvalue of each block, in that block's columns. */
  private readonly shifts: WorkMatrix;

  constructor(t: WorkMatrix, x: WorkMatrix, shifts: WorkMatrix) {
    this.t = t;
    this.x = x;
    this.shifts = shifts;
  }

  /** Computes the diagonal block of x from `lo` to `hi`. */
  solveTriangle(lo: number, hi: number): void {
    const { t, x } = this;
    if (hi - lo > MAX_LEAF_SIZE) {
      const middle = findSplitRow(t, lo, hi);
      this.solveTriangle(lo, middle);
      this.solveTriangle(middle, hi);
      this.eliminate(lo, middle, hi, middle, hi);
      this.solveRectangle(lo, middle, middle, hi);
      return;
    }
    const [rowsOfX, rowsOfT] = [x.submatrix(lo, 0), t.submatrix(lo, 0)];
    for (let k = lo; k < hi; k += getBlockOrder(t, k)) {
      this.initialiseVector(k);
      for (let j = k; j < k + getBlockOrder(t, k); j++) subtractColumn(rowsOfX, j, rowsOfT, j, k - lo, x.get(j, j), 0);
      this.solve(lo, k, k);
    }
  }

  /** Sets the eigenvector of the isolated block at row k. */
  private initialiseVector(k: number): void {
    const { t, x } = this;
    x.set(k, k, 1);
    if (getBlockOrder(t, k) === 1) return;
    const [above, below, im] = [t.get(k, k + 1), t.get(k + 1, k), getEigenvalue(t, k)[1]];
    x.set(k + 1, k + 1, 1);
    if (Math.abs(above) >= Math.abs(below)) x.set(k + 1, k + 1, im / above);
    else x.set(k, k, -im / below);
  }

  /** Eliminates the solved rows `middle` to `hi` from rows `lo` to `middle`, in columns `from` to `to`. */
  private eliminate(lo: number, middle: number, hi: number, from: number, to: number): void {
    const { t, x } = this;
    const solved = x.submatrix(middle, from, hi - middle, to - from);
    x.submatrix(lo, from, middle - lo, to - from).subtractProduct(
      t.submatrix(lo, middle, middle - lo, hi - middle),
      solved,
    );
  }

  private solveRectangle(lo: number, hi: number, from: number, to: number): void {
    if (hi - lo <= MAX_LEAF_SIZE) {
      for (let k = from; k < to; k += getBlockOrder(this.t, k)) this.solve(lo, hi, k);
      return;
    }
    const middle = findSplitRow(this.t, lo, hi);
    this.solveRectangle(middle, hi, from, to);
    this.eliminate(lo, middle, hi, from, to);
    this.solveRectangle(lo, middle, from, to);
  }

  /** Solves rows `lo` to `hi` for the block at row k. A repeated eigenvalue is perturbed by one rounding error. */
  private solve(lo: number, hi: number, k: number): void {
    const { t, x, shifts } = this;
    const order = getBlockOrder(t, k);
    const size = getAbs1(shifts, 0, k) + (order === 2 ? getAbs1(shifts, 1, k) : 0);
    const minPivot = Math.max(t.context.epsilon * size, MIN_PIVOT);
    const [diagonal, shift] = [t.submatrix(lo, lo, hi - lo, hi - lo), shifts.submatrix(0, k, order, order)];
    const guard = { minPivot, replace: () => minPivot };
    backSubstitute(
      diagonal,
      shift,
      x.submatrix(lo, k, hi - lo, order),
      guard,
      MAX_ELEMENT,
      x.submatrix(0, k, k + order, order),
    );
  }
}

/**
 * Returns the negated eigenvalues of a Schur form, each in its own columns. A pair is the 2 x 2 matrix that multiplies
 * by it.
 */
export function createNegatedEigenvalues(t: WorkMatrix): WorkMatrix {
  const shifts = allocateMatrix(t.context, 2, t.cols);
  for (let k = 0; k < t.cols; k += getBlockOrder(t, k)) {
    const [re, im] = getEigenvalue(t, k);
    shifts.set(0, k, -re, -im);
    shifts.set(1, k, 0);
    if (getBlockOrder(t, k) === 1) continue;
    shifts.set(1, k, im);
    shifts.set(0, k + 1, -im);
    shifts.set(1, k + 1, -re);
  }
  return shifts;
}

/** The columns per product with the triangle, which skips the zeros below them. */
const PANEL_WIDTH = 128;

/** Overwrites t, which must be in the safe range, with the unnormalised eigenvectors of z t adjoint(z). */
export function computeEigenvectors(t: WorkMatrix, z: WorkMatrix, shifts: WorkMatrix): WorkMatrix {
  const { context, rows: n } = t;
  context.withScope(() => {
    const x = allocateZeros(context, n, n);
    new Substitution(t, x, shifts).solveTriangle(0, n);
    for (let j = 0; j < n; j += PANEL_WIDTH) {
      const end = Math.min(n, j + PANEL_WIDTH);
      t.submatrix(0, j, n, end - j).setProduct(z.submatrix(0, 0, n, end), x.submatrix(0, j, end, end - j));
    }
  });
  return t;
}

/** The largest ratio of an eigenvector of t to its diagonal entry, which is a lower bound on the eigenvalues' condition. */
export function estimateVectorGrowth(t: WorkMatrix): number {
  const { context, rows: n } = t;
  return context.withScope(() => {
    const x = allocateZeros(context, n, n);
    new Substitution(t, x, createNegatedEigenvalues(t)).solveTriangle(0, n);
    let growth = 1;
    for (let k = 0; k < n; k += getBlockOrder(t, k)) {
      const order = getBlockOrder(t, k);
      growth = Math.max(
        growth,
        findLargestPart(x.submatrix(0, k, n, order)) / findLargestPart(x.submatrix(k, k, order, order)),
      );
    }
    return growth;
  });
}

/** One step of inverse iteration: overwrites `x` with an eigenvector of t, for the negated eigenvalue block `shift`. */
export function iterateInverse(t: WorkMatrix, shift: WorkMatrix, x: WorkMatrix, seed: number): void {
  const minPivot = Math.max((t.context.epsilon / 4) * findLargestPart(t), MIN_PIVOT);
  const guard = { minPivot, replace: () => minPivot };
  // A solve with the adjoint gives the start vector with the least residual, unless it overflows.
  const row = allocateZeros(t.context, x.cols, x.rows);
  fillProbe(row, seed);
  solveTriangular(shift, t, row, guard);
  if (Number.isFinite(findLargestPart(row))) {
    scaleToSafeRange(row);
    x.copyFrom(row.adjoint);
  } else fillProbe(x, seed);
  backSubstitute(t, shift, x, guard, MAX_ELEMENT);
}

/** Multiplies row i of a vector by 2^exponents[i], and the whole vector by a power of two that keeps it in range. */
export function unbalanceVector(x: WorkMatrix, exponents: number[]): void {
  const rows = invertScaling(exponents);
  applyScaling(x, rows, undefined, -findScaledExponent(x, rows, undefined));
}

/** Scales a vector to length 1, with its largest entry real and positive. */
export function normaliseVector({ context, offset, rows, cols, ld }: WorkMatrix): void {
  const { data, parts } = context;
  const imagOffset = parts === 2 ? ld / 2 : (cols - 1) * ld;
  let [squares, maxSquare, largest] = [0, 0, offset];
  for (let i = 0; i < rows; i++) {
    const re = data[offset + i];
    const im = imagOffset > 0 ? data[offset + imagOffset + i] : 0;
    const square = re * re + im * im;
    squares += square;
    if (square <= maxSquare) continue;
    maxSquare = square;
    largest = offset + i;
  }
  const [length, head] = [Math.sqrt(squares), Math.sqrt(maxSquare)];
  const cos = data[largest] / head / length;
  const sin = imagOffset > 0 ? data[largest + imagOffset] / head / length : 0;
  for (let i = 0; i < rows; i++) {
    const re = data[offset + i];
    const im = imagOffset > 0 ? data[offset + imagOffset + i] : 0;
    data[offset + imagOffset + i] = im * cos - re * sin;
    data[offset + i] = re * cos + im * sin;
  }
  data[largest + imagOffset] = 0;
  data[largest] = head / length;
}
