/** Reorders the diagonal blocks of a Schur form. */
import { exchangeBlocks } from "./blocks.ts";
import { getBlockOrder, getPreviousBlockOrder, type SchurForm } from "./form.ts";

/**
 * Moves the block of this `order` from row `from` up to row `to`. Returns false if an exchange fails. A pair that
 * rounding splits into two real eigenvalues continues as one block (trexc).
 */
export function moveBlockUp(form: SchurForm, from: number, order: number, to: number): boolean {
  for (let k = from; k > to;) {
    const above = getPreviousBlockOrder(form.t, k);
    k -= above;
    if (!exchangeBlocks(form, k, above, order)) return false;
  }
  return true;
}

/**
 * Moves the blocks whose row satisfies `isSelected` first, preserving the order within both groups. Returns the number
 * of selected rows, or undefined if an exchange fails (trsen).
 */
export function reorderBlocks(form: SchurForm, isSelected: (k: number) => boolean): number | undefined {
  const { t } = form;
  let count = 0;
  for (let k = 0, order = 0; k < t.rows; k += order) {
    order = getBlockOrder(t, k);
    if (!isSelected(k)) continue;
    if (!moveBlockUp(form, k, order, count)) return undefined;
    count += order;
  }
  return count;
}
