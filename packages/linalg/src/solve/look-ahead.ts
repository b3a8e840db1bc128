/** The outer loop of a right-looking factorisation, in which one thread factors the next panel while the others update. */

import type { LinalgContext } from "../core/context.ts";
import { runSections } from "../core/threads.ts";

/** Each method takes half-open ranges of columns. */
export interface Factorisation {
  factor(first: number, end: number): void;
  /** Applies a factored panel to some of the columns on its right. The result must not depend on how they are split. */
  update(first: number, end: number, from: number, to: number): void;
  /** Applies a factored panel to all the columns on its left. */
  updateLeft?(first: number, end: number): void;
}

/** Columns are split at multiples of this, which are whole cache lines and whole vectors. */
const COLUMN_ALIGNMENT = 64;

/** Wider panels suit GEMM, but increase the serial work. The widths affect the result, so they depend only on n. */
const getPanelWidth = (remaining: number): number =>
  Math.min(remaining, COLUMN_ALIGNMENT * (remaining < 400 ? 1 : remaining < 1000 ? 2 : 3));

/** Ranges start wide for efficiency and end narrow, so that the threads finish at about the same time. */
function splitDecreasing(from: number, end: number, threads: number): [from: number, to: number][] {
  if (from === end) return [];
  const to = Math.min(end, from + COLUMN_ALIGNMENT * Math.ceil((end - from) / (COLUMN_ALIGNMENT * threads)));
  return [[from, to], ...splitDecreasing(to, end, threads)];
}

export function runRightLooking(
  context: LinalgContext,
  n: number,
  { factor, update, updateLeft }: Factorisation,
): void {
  const { threads } = context;
  // Nothing can run concurrently with the first panel, so it is narrow.
  let [first, end] = [0, Math.min(COLUMN_ALIGNMENT, n)];
  factor(first, end);
  while (first < n) {
    const next = end + getPanelWidth(n - end);
    const lookAhead = (to: number): void => {
      update(first, end, end, to);
      factor(end, next);
    };
    // With too few columns to occupy the other threads, all threads cooperate on each step instead.
    if (threads === 1 || n - next <= (next - end) * (threads - 1)) {
      updateLeft?.(first, end);
      if (end < n) lookAhead(n);
    } else {
      const updates = splitDecreasing(next, n, threads).map((range) => () => update(first, end, ...range));
      runSections(context, [() => lookAhead(next), ...updates, () => updateLeft?.(first, end)]);
    }
    [first, end] = [end, next];
  }
}
