/** Converts the arguments of `tensordot` to an einsum spec. */

import { checkAxes, checkInteger } from "../dispatch/check.ts";
import { createError, createMismatchError, formatShape } from "../matrix/errors.ts";

/** The code points from here on include enough letters for two operands of maximum rank. */
const FIRST_LETTER = 0x100;

function checkAxisPairs(axes: unknown, aRank: number, bRank: number): number[][] {
  if (typeof axes === "number") {
    const length = checkInteger(axes, 0, Math.min(aRank, bRank), "SHAPE", "axes");
    return [aRank - length, 0].map((first) => Array.from({ length }, (_, index) => first + index));
  }
  if (!Array.isArray(axes) || axes.length !== 2)
    throw createMismatchError("ARGUMENT", "axes", "a count, or [axes of a, axes of b]", axes);
  return [aRank, bRank].map((rank, side) => {
    const input = axes[side];
    return checkAxes(typeof input === "number" ? [input] : input, rank, `axes[${side}]`);
  });
}

export function createTensordotSpec(a: readonly number[], b: readonly number[], axes: unknown = 2): string {
  const [aAxes, bAxes] = checkAxisPairs(axes, a.length, b.length);
  if (aAxes.length !== bAxes.length)
    throw createError("SHAPE", `axes[1]: expected ${aAxes.length} axes, like axes[0], got ${bAxes.length}`);
  const getLetter = (index: number): string => String.fromCharCode(FIRST_LETTER + index);
  const [left, right] = [a.map((_, axis) => getLetter(axis)), b.map((_, axis) => getLetter(a.length + axis))];
  for (const [index, axis] of aAxes.entries()) {
    if (a[axis] !== b[bAxes[index]]) {
      const expected = `a length of ${a[axis]} for axis ${bAxes[index]}, like axis ${axis} of a`;
      throw createError("SHAPE", `b.shape: expected ${expected}, got ${formatShape(b)}`);
    }
    right[bAxes[index]] = left[axis];
  }
  // The letters are in ascending order, so the implicit output has a's free axes followed by b's.
  return `${left.join("")},${right.join("")}`;
}
