/**
 * The QR algorithm, from Hessenberg to Schur form (hseqr). Its block sizes affect the result, so they are the same on
 * every backend.
 */

import { allocateMatrix } from "../core/allocation.ts";
import { findLargestPart } from "../core/scaling.ts";
import { Failure } from "../dispatch/failure.ts";
import { reduceBlockToSchur } from "./blocks.ts";
import { deflateEarly, findBlockStart } from "./deflation.ts";
import type { SchurForm } from "./form.ts";
import { setExceptionalShifts, setFrancisShifts, setWilkinsonShifts } from "./shifts.ts";
import { runDoubleShiftSweep, runMultishiftSweep } from "./sweeps.ts";
import { type IndexRange, transformWindow } from "./window.ts";

/** A larger unreduced block uses multishift sweeps and aggressive early deflation. */
export const MAX_DOUBLE_SHIFT_ORDER = 160;

/**
 * These count the sweeps since the last convergence. Francis shifts converge fastest, but can stall where Wilkinson
 * shifts do not.
 */
const WILKINSON_AFTER = 6;
const EXCEPTIONAL_EVERY = 10;
const NORMWISE_AFTER = 15;
const MAX_SWEEPS = 300;

/** If early deflation converges this fraction of its window, repeating it is better than a sweep. */
const REPEAT_DEFLATION_FRACTION = 0.14;

/**
 * Returns the early deflation window size. Two thirds of its eigenvalues become shifts. Halving or doubling it changes
 * the time little.
 */
const getWindowSize = (rows: number): number => Math.min(128, 16 + 8 * Math.floor(rows / 96));

/**
 * Runs early deflation, then a sweep with the unconverged eigenvalues as shifts. Returns the number that converged
 * (laqr0).
 */
function runMultishiftStep(form: SchurForm, { lo, hi }: IndexRange, threshold: number, isExceptional: boolean): number {
  const { context } = form.t;
  const order = getWindowSize(hi - lo);
  const shifts = allocateMatrix(context, 2, 2 * Math.round(order / 3));
  let { deflated, bulges } = deflateEarly(form, { lo, hi }, { order, threshold, shifts, iterate: runQrIteration });
  if (deflated > REPEAT_DEFLATION_FRACTION * order) return deflated;
  if (isExceptional) {
    bulges = shifts.cols / 2;
    for (let bulge = 0; bulge < bulges; bulge++)
      setExceptionalShifts(shifts, bulge, form.t, hi - deflated - 1 - 2 * bulge);
  }
  runMultishiftSweep(form, { lo, hi: hi - deflated }, shifts.submatrix(0, 0, 2, 2 * bulges));
  return deflated;
}

/** The matrix must be in the safe range. */
export function runQrIteration(form: SchurForm): void {
  const { t, z, scratch } = form;
  const { context } = t;
  // About the smallest normal number divided by epsilon.
  const tiny = context.precision === 4 ? 1e-31 : 1e-292;
  for (let hi = t.rows, sweeps = 0, threshold = tiny; hi > 1;) {
    const lo = findBlockStart(t, hi, threshold);
    let converged = 0;
    if (hi - lo <= 2) {
      if (hi - lo === 2) reduceBlockToSchur(form, lo);
      converged = hi - lo;
    } else if (++sweeps > MAX_SWEEPS) throw new Failure("NO_CONVERGENCE");
    else if (sweeps === NORMWISE_AFTER) {
      // A bulge can underflow among tiny elements. Dropping those that are small relative to the norm is still backward
      // stable.
      threshold = Math.max(threshold, (context.epsilon / 2) * findLargestPart(t.submatrix(lo, lo, hi - lo, hi - lo)));
    } else if (hi - lo > MAX_DOUBLE_SHIFT_ORDER) {
      const [block, negligible, isExceptional] = [{ lo, hi }, threshold, sweeps % (EXCEPTIONAL_EVERY / 2) === 0];
      converged = context.withScope(() => runMultishiftStep(form, block, negligible, isExceptional));
    } else if (z && t.rows > MAX_DOUBLE_SHIFT_ORDER && t.rows > 1.5 * (hi - lo)) {
      transformWindow(form, { lo, hi }, lo, reduceWindow);
      converged = hi - lo;
    } else {
      if (sweeps < WILKINSON_AFTER) setFrancisShifts(scratch, 0, t, hi - 2);
      else if (sweeps % EXCEPTIONAL_EVERY !== 0) setWilkinsonShifts(scratch, t, hi - 2);
      else setExceptionalShifts(scratch, 0, t, sweeps % (2 * EXCEPTIONAL_EVERY) === 0 ? lo + 2 : hi - 1);
      runDoubleShiftSweep(form, lo, hi);
    }
    if (converged === 0) continue;
    hi -= converged;
    sweeps = 0;
    threshold = tiny;
  }
}

function reduceWindow(window: SchurForm): boolean {
  runQrIteration(window);
  return true;
}
