/** Stores micropanels in the ring buffer of a linear memory. */
import { EMPTY_ARRAY } from "../../matrix/arrays.ts";
import type { PrepackRequest } from "../../plan/types.ts";
import type { Micropanels } from "../backend.ts";
import type { LinearMemory } from "./memory.ts";

/** `previous` is the same micropanels before their eviction, if any. */
export function allocateInRing(
  { precision, scalarCount }: PrepackRequest,
  linearMemory: LinearMemory,
  previous: Micropanels | undefined,
): Micropanels | undefined {
  const { ring } = linearMemory;
  const bytes = scalarCount * precision;
  if (previous && !previous.hasGrownCache) ring.growLimit(bytes);
  const allocation = ring.allocate(bytes);
  if (!allocation) return undefined;
  const binding = { data: EMPTY_ARRAY, imag: undefined, offset: allocation.start / precision };
  const release = (): void => {
    if (previous) ring.growLimit(-bytes);
    ring.free(allocation);
  };
  return {
    getBinding: () => (ring.isLive(allocation) ? binding : undefined),
    release,
    hasGrownCache: previous !== undefined,
  };
}
