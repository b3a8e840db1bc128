import { ceilDiv } from "./arithmetic.ts";
import { roles, slicePass } from "./pass.ts";
import { createAdvance, createLoop, STAGED, type Step } from "./steps.ts";
import type { Dimension, Pass } from "./types.ts";

/** Returns steps that run `pass` in chunks along one dimension. Equal chunks become the iterations of one loop. */
export function planChunks(pass: Pass, dimension: Dimension, size: number, body: (chunk: Pass) => Step[]): Step[] {
  const total = pass[dimension];
  if (size >= total) return body(pass);
  const getChunk = (index: number): Pass =>
    slicePass(pass, dimension, index * size, Math.min(size, total - index * size));
  // A loop advances buffer offsets, but not the diagonal.
  if (pass.triangle !== 0 && (dimension === "m" || dimension === "n"))
    return Array.from({ length: ceilDiv(total, size) }, (_, index) => body(getChunk(index))).flat();
  // The first depth chunk applies beta, and the last applies the bias.
  const inDepth = dimension === "k";
  // Threads that share a loop have private temporary buffers, so they would not see this thread's data.
  const ordered = inDepth || roles.some((role) => pass[role].buffer >= STAGED);
  const [first, end] = inDepth ? [1, ceilDiv(total, size) - 1] : [0, Math.floor(total / size)];
  const second = getChunk(1);
  const moves = [...roles, "scales" as const].flatMap((role): [number, number][] => {
    const [from, to] = [pass[role], second[role]];
    return from && to ? [[from.buffer, to.offset - from.offset]] : [];
  });
  const advance = createAdvance(moves);
  return [
    ...(inDepth ? body(getChunk(0)) : []),
    ...(first < end ? createLoop(end - first, advance, body(getChunk(first)), ordered) : []),
    ...(end * size < total ? body(getChunk(end)) : []),
  ];
}
