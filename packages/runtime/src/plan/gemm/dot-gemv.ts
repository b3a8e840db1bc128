/** Under the "fastest" method, a matrix-vector product may reorder its sums, and so read its rows in place. */

import { ceilDiv, getEvenChunkSize } from "../arithmetic.ts";
import { isPlanar } from "../pass.ts";
import type { Pass, PassOperand } from "../types.ts";
import { swapOperands } from "./orient.ts";

/**
 * Bytes per row: shorter rows do not amortise the cross-lane reduction, and with longer panels the vector leaves the
 * cache.
 */
const [MIN_ROW_BYTES, MAX_PANEL_BYTES] = [256, 64 << 10];
/** A panel depth that is a multiple of this leaves no remainder, except in the last panel. */
const PANEL_MULTIPLE = 16;

/**
 * Returns the pass for dot-form gemv, if applicable. This affects the result's bits, so it depends on the ISA only
 * through whether it has that driver.
 */
export function tryDotGemvPass(standard: Pass): Pass | undefined {
  const pass = standard.n === 1 ? standard : swapOperands(standard);
  const { set, n, k, a, b } = pass;
  const bytes = set.precision * set.parts;
  const isDense = (operand: PassOperand): boolean => !isPlanar(operand) && operand.columnStride === set.parts;
  if (!set.hasDotGemv || n > 1 || k * bytes < MIN_ROW_BYTES || !isDense(a) || !isDense(b)) return undefined;
  return {
    ...pass,
    dotGemv: true,
    kc: ceilDiv(getEvenChunkSize(k, MAX_PANEL_BYTES / bytes), PANEL_MULTIPLE) * PANEL_MULTIPLE,
  };
}
