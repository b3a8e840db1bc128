/** Slab allocation for small results. Allocating and collecting a separate buffer costs more than a small product. */

import { type ArrayKind, allocateArray, createArrayView, type ScalarArray } from "./arrays.ts";
import { createMismatchError } from "./errors.ts";
import { checkExtraArguments } from "./extra-arguments.ts";

const MAX_POOLED_BYTES = 8192;
const SLAB_BYTES = 65536;

let isPooling = false;
/** No part of a slab is ever reused. A full slab is dropped, and garbage collected with its last array. */
let slab: ArrayBufferLike | undefined;
let used = 0;

/** Returns `fn()`. While that runs, new results of up to 8 KiB share their `data.buffer` with others. They stay valid for ever. */
export function pooled<Result>(fn: () => Result): Result {
  if (arguments.length > 1) checkExtraArguments("pooled", 1, arguments);
  if (typeof fn !== "function") throw createMismatchError("ARGUMENT", "fn", "a function", fn);
  const wasPooling = isPooling;
  isPooling = true;
  try {
    return fn();
  } finally {
    isPooling = wasPooling;
  }
}

/** Allocates `length` zeros of `bytes` each. */
export function allocateResult(kind: ArrayKind, length: number, bytes: number): ScalarArray {
  return isPooling ? allocatePooled(kind, length, bytes) : allocateArray(kind, length);
}

/** Like `allocateResult`, as if inside `pooled`. */
export function allocatePooled(kind: ArrayKind, length: number, bytes: number): ScalarArray {
  const size = length * bytes;
  if (size > MAX_POOLED_BYTES || size === 0) return allocateArray(kind, length);
  // A transferred slab has length 0.
  if (!slab || used + size > slab.byteLength) {
    slab = allocateArray("Uint8Array", SLAB_BYTES).buffer;
    used = 0;
  }
  const start = used;
  used += (size + 15) & ~15;
  return createArrayView(kind, slab, start, length);
}
