/** The batch axes of a call. */
import { broadcastShape, createError, formatShape } from "../core/runtime.ts";
import type { Argument } from "./argument.ts";

export function broadcastBatch(batch: readonly number[], { shape, batchRank, name }: Argument): number[] {
  const broadcastResult = broadcastShape(batch, shape.slice(0, batchRank));
  if (broadcastResult) return broadcastResult;
  const expected = `leading axes that broadcast with ${formatShape(batch)}`;
  throw createError("SHAPE", `${name}.shape: expected ${expected}, got ${formatShape(shape)}`);
}

/** Returns the longest run of matrices with a uniform stride in every argument, and sets each `location.batchStride`. */
export function findUniformRunLength(batch: readonly number[], callArguments: Argument[]): number {
  let runLength = 1;
  for (const [fromLast, length] of [...batch].reverse().entries()) {
    const continuesRun = (argument: Argument): boolean =>
      argument.getBatchStride(fromLast) === runLength * argument.location.batchStride;
    if (runLength === 1)
      for (const argument of callArguments) argument.location.batchStride = argument.getBatchStride(fromLast);
    else if (length > 1 && !callArguments.every(continuesRun)) break;
    runLength *= length;
  }
  return runLength;
}
