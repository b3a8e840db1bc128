import { type KernelRuntime, MAX_MEMORY_BYTES } from "../linear-memory/memory.ts";
import { CACHE_LINE, createGrowableMemory } from "../workspace.ts";

export const jsRuntime: KernelRuntime = {
  hasBytePointers: false,
  createMemory: () => createGrowableMemory(() => 0, MAX_MEMORY_BYTES + CACHE_LINE),
  instantiate: (library, unit) => library.js()[unit](),
};
