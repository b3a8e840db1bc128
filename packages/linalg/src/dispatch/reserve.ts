import { reserveMatrices } from "../core/allocation.ts";
import type { LinalgContext } from "../core/context.ts";
import type { Input } from "./input.ts";

/** The matrices that a decomposition holds at once, excluding its panels. */
export interface MemoryNeeds {
  /** The number of matrices of the operand's size, and of squares of its shorter side. */
  operands: number;
  squares?: number;
  /** Whether divide and conquer computes vectors, which takes two such squares of float64. */
  merges?: boolean;
  /** Whether one of the operands is instead a square of the longer side. */
  full?: boolean;
}

/** Below this many entries, the workspace's first pages suffice. */
const MIN_RESERVED_ENTRIES = 1024;
const PANEL_COLUMNS = 256;

export function reserveWorkspace(
  context: LinalgContext,
  { rows, cols }: Input,
  { operands, squares = 0, merges, full }: MemoryNeeds,
): void {
  if (rows * cols < MIN_RESERVED_ENTRIES && !full) return;
  const [short, long] = [Math.min(rows, cols), Math.max(rows, cols)];
  const wide = merges ? (2 * 8) / (context.precision * context.parts) : 0;
  // Applying reflectors to a full basis needs panels of the basis's length.
  const extraColumns = full ? long - short + PANEL_COLUMNS : 0;
  reserveMatrices(context, [long, operands * short + extraColumns], [short, (squares + wide) * short + PANEL_COLUMNS]);
}
