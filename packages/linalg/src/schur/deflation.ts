/** The two ways in which a Hessenberg matrix deflates. An element up to `threshold` is always negligible. */

import { allocateZeros } from "../core/allocation.ts";
import { multiplyComplex } from "../core/complex.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { computeProduct } from "../core/product.ts";
import { getAbs1, getEigenvalue, getEntry, getPreviousBlockOrder, type SchurForm } from "./form.ts";
import { reduceToHessenberg } from "./hessenberg.ts";
import { moveBlockUp } from "./reorder.ts";
import { copyEigenvaluesToShifts } from "./shifts.ts";
import { type IndexRange, transformWindow } from "./window.ts";

/**
 * Ahues and Tisseur's test (1997) of the subdiagonal element (k, k - 1), which preserves the small eigenvalues of a
 * graded matrix.
 */
function isNegligible(h: WorkMatrix, k: number, hi: number, threshold: number): boolean {
  const { epsilon } = h.context;
  const below = getAbs1(h, k, k - 1);
  if (below <= threshold) return true;
  const diagonal = getAbs1(h, k, k);
  let nearby = diagonal + getAbs1(h, k - 1, k - 1);
  if (nearby === 0) nearby = (k > 1 ? getAbs1(h, k - 1, k - 2) : 0) + (k + 1 < hi ? getAbs1(h, k + 1, k) : 0);
  if (!(below <= epsilon * nearby)) return false;
  const above = getAbs1(h, k - 1, k);
  const gap = Math.abs(h.get(k - 1, k - 1) - h.get(k, k)) + Math.abs(h.getImag(k - 1, k - 1) - h.getImag(k, k));
  const scale = Math.max(below, above) + Math.max(diagonal, gap);
  return below * (above / scale) <= Math.max(threshold, epsilon * diagonal * (gap / scale));
}

/**
 * Returns the first row of the unreduced block that ends before row `hi`, and zeroes the subdiagonal element in that
 * row.
 */
export function findBlockStart(h: WorkMatrix, hi: number, threshold: number): number {
  const { data, parts, epsilon } = h.context;
  const [step, im] = [h.ld + 1, parts === 2 ? h.ld >> 1 : 0];
  let lo = hi - 1;
  for (let offset = h.getOffset(lo, lo); lo > 0; lo--, offset -= step) {
    // This fast part of the test rejects nearly every element.
    const nearby =
      Math.abs(data[offset]) +
      Math.abs(data[offset + im]) +
      Math.abs(data[offset - step]) +
      Math.abs(data[offset - step + im]);
    if (nearby > 0 && Math.abs(data[offset - h.ld]) > epsilon * nearby + threshold) continue;
    if (isNegligible(h, lo, hi, threshold)) break;
  }
  if (lo > 0) h.set(lo, lo - 1, 0);
  return lo;
}

export interface EarlyDeflation {
  /** The order of the window: the last rows of the block, plus the row above them. */
  order: number;
  threshold: number;
  /** Receives the eigenvalues that have not converged. */
  shifts: WorkMatrix;
  /** Brings a window to Schur form. */
  iterate(window: SchurForm): void;
}

/** After this many consecutive unconverged eigenvalues, testing the rest costs more exchanges than it saves. */
const MAX_CONSECUTIVE_MISSES = 16;

/**
 * Aggressive early deflation, after Braman, Byers and Mathias (2002). In the Schur basis of a trailing window, the
 * element that couples it to the rest becomes a spike, and each eigenvalue whose spike component is negligible has
 * converged. The window's copy has the spike as column 0 (laqr3).
 */
export function deflateEarly(
  form: SchurForm,
  block: IndexRange,
  { order, threshold, shifts, iterate }: EarlyDeflation,
): { deflated: number; bulges: number } {
  const found = { deflated: 0, bulges: 0 };
  transformWindow(form, block, block.hi - order, (window, u) => {
    const { t } = window;
    const { context } = t;
    const [coupling, couplingSize] = [getEntry(t, 1, 0), getAbs1(t, 1, 0)];
    t.set(1, 0, 0);
    iterate(window);

    // Values before `kept` have not converged, and those from `end` on have.
    let [kept, end] = [1, order];
    for (let misses = 0; kept < end && misses < MAX_CONSECUTIVE_MISSES;) {
      const k = end - getPreviousBlockOrder(t, end);
      const [re, im] = getEigenvalue(t, k);
      const spike = couplingSize * Math.max(getAbs1(u, 1, k), getAbs1(u, 1, end - 1));
      if (spike <= Math.max(threshold, context.epsilon * (Math.abs(re) + Math.abs(im) || couplingSize))) {
        end = k;
        misses = 0;
      } else if (moveBlockUp(window, k, end - k, kept)) {
        kept += end - k;
        misses += end - k;
      } else break;
    }
    found.deflated = order - end;
    found.bulges = copyEigenvaluesToShifts(shifts, t, 1, end);
    if (end === order) return false;

    for (let i = 1; i < end; i++) t.set(i, 0, ...multiplyComplex(coupling, [u.get(1, i), -u.getImag(1, i)]));
    const q = allocateZeros(context, order, order);
    reduceToHessenberg(t, q);
    u.copyFrom(computeProduct(u, q));
    return true;
  });
  return found;
}
