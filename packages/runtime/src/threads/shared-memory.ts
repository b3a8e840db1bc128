/** Creates shared wasm memories, and adapts the shipped modules to them. */
import { PAGE } from "../backends/workspace.ts";
import { createError } from "../matrix/errors.ts";

/** A shared memory reserves its maximum size in address space, so a constrained host gets a lower maximum. */
export function createSharedMemory(): WebAssembly.Memory | undefined {
  for (let maximum = 2 ** 31 / PAGE; maximum >= 2 ** 28 / PAGE; maximum /= 2) {
    try {
      return new WebAssembly.Memory({ initial: 1, maximum, shared: true });
    } catch {}
  }
  return undefined;
}

const IMPORT_SECTION = 2;
/** The limits of `(memory 0)`, and of `(memory 0 32768 shared)`. */
const UNSHARED_LIMITS = [0, 0];
const SHARED_LIMITS = [3, 0, 0x80, 0x80, 2];

/** Returns a copy of a module whose only import, the memory, is shared. Shipping both forms would enlarge every page. */
export function shareMemoryImport(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  // Each section has an id byte and a LEB128 size. The first follows the 8-byte header.
  for (let section = 8; section < bytes.length;) {
    let [end, size] = [section + 1, 0];
    for (let shift = 0, hasMore = true; hasMore; shift += 7) {
      size |= (bytes[end] & 0x7f) << shift;
      hasMore = bytes[end++] >= 0x80;
    }
    end += size;
    if (bytes[section] === IMPORT_SECTION) {
      const limits = end - UNSHARED_LIMITS.length;
      const growth = SHARED_LIMITS.length - UNSHARED_LIMITS.length;
      const result = new Uint8Array(bytes.length + growth);
      result.set(bytes.subarray(0, limits));
      result.set(SHARED_LIMITS, limits);
      result.set(bytes.subarray(end), end + growth);
      result[section + 1] += growth;
      return result;
    }
    section = end;
  }
  throw createError("BACKEND", `a kernel module of ${bytes.length} bytes has no import section`);
}
