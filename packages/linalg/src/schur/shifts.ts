/** Shift selection. Each function writes the shifts of bulge b as columns 2 b and 2 b + 1 of `shifts`. */
import type { WorkMatrix } from "../core/matrix.ts";
import { computeComplexOffset } from "./blocks.ts";
import { getAbs1, getBlockOrder } from "./form.ts";

function setShifts(shifts: WorkMatrix, bulge: number, re: number, im: number, above = 0, below = 0): void {
  shifts.set(0, 2 * bulge, re, im);
  shifts.set(1, 2 * bulge, below);
  shifts.set(0, 2 * bulge + 1, above);
  shifts.set(1, 2 * bulge + 1, re, im);
}

/** Uses the eigenvalues of the 2 x 2 block at row k. */
export function setFrancisShifts(shifts: WorkMatrix, bulge: number, h: WorkMatrix, k: number): void {
  const { data, parts } = h.context;
  for (let plane = 0; plane < 2 * parts; plane++) {
    const from = h.getOffset(k, k) + plane * (h.ld >> (parts - 1));
    const to = shifts.getOffset(0, 2 * bulge) + plane * (shifts.ld >> (parts - 1));
    data[to] = data[from];
    data[to + 1] = data[from + 1];
  }
}

/** Uses the eigenvalue closer to the block's last element twice, unless the two are a real block's conjugate pair. */
export function setWilkinsonShifts(shifts: WorkMatrix, h: WorkMatrix, k: number): void {
  const { nearer } = computeComplexOffset(h, k);
  if (h.context.parts === 1 && nearer[1] !== 0) setFrancisShifts(shifts, 0, h, k);
  else setShifts(shifts, 0, nearer[0], nearer[1]);
}

/**
 * Uses a pair that takes only its magnitude from the rows up to k, to break a symmetry on which the usual shifts stall.
 * The constants are EISPACK's.
 */
export function setExceptionalShifts(shifts: WorkMatrix, bulge: number, h: WorkMatrix, k: number): void {
  const size = getAbs1(h, k, k - 1) + getAbs1(h, k - 1, k - 2);
  setShifts(shifts, bulge, h.get(k, k) + 0.75 * size, h.getImag(k, k), -0.4375 * size, size);
}

/**
 * Copies the eigenvalues in rows `from` to `to` of a Schur form, up to the capacity of `shifts`. Returns the number of
 * bulges.
 */
export function copyEigenvaluesToShifts(shifts: WorkMatrix, t: WorkMatrix, from: number, to: number): number {
  let bulges = 0;
  let single = -1;
  for (let k = from; k < to && 2 * bulges < shifts.cols; k += getBlockOrder(t, k)) {
    if (getBlockOrder(t, k) === 2) setFrancisShifts(shifts, bulges++, t, k);
    else if (single < 0) single = k;
    else {
      setShifts(shifts, bulges, t.get(single, single), t.getImag(single, single));
      shifts.set(1, 2 * bulges++ + 1, t.get(k, k), t.getImag(k, k));
      single = -1;
    }
  }
  return bulges;
}
