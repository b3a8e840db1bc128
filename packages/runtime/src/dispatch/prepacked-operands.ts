/** Recognises the handles that `prepack` returns among a product's operands. */
import type { PrepackedOperand } from "../execute/prepacked.ts";
import type { PrepackedOperands } from "../execute/product.ts";
import { createError } from "../matrix/errors.ts";
import type { AnyMatrix } from "../matrix/types.ts";

export type Side = "a" | "b";

/** A registered symbol, so that a handle works with every copy of the library in a process. */
export const CONTENTS = Symbol.for("gemmsmith.prepacked.1");

interface Handle {
  side?: unknown;
  [CONTENTS]?: { handle: unknown; packing: PrepackedOperand };
}

/**
 * Returns the contents of a handle from `prepack`, or undefined for any other value. Throws if it is for the other
 * side.
 */
export function getPrepacked(value: unknown, side: Side): PrepackedOperand | undefined {
  const preparedSide = (value as Handle | undefined)?.side;
  const contents = preparedSide === undefined ? undefined : (value as Handle)[CONTENTS];
  if (!contents || contents.handle !== value) return undefined;
  if (preparedSide === side) return contents.packing;
  throw createError("PREPACKED", `${side}: expected an operand prepacked as "${side}", got "${preparedSide}"`);
}

/** Returns undefined if neither operand is prepacked. */
export function getPrepackedOperands(a: unknown, b: unknown): PrepackedOperands | undefined {
  if ((a as Handle | undefined)?.side === undefined && (b as Handle | undefined)?.side === undefined) return undefined;
  const first = getPrepacked(a, "a");
  const second = getPrepacked(b, "b");
  return (first ?? second) && [first, second];
}

/** Returns a prepacked operand as an ordinary matrix. Throws if it is disposed. */
export function getPrepackedMatrix({ copy }: PrepackedOperand, side: Side): AnyMatrix {
  if (copy) return copy;
  throw createError("PREPACKED", `${side}: expected a live prepacked operand, got a disposed one`);
}
