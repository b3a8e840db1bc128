/** The backend of kernels that run in a linear memory: wasm and js. */

import { type BackendName, type KernelSet, portableSets } from "@gemmsmith/generator/generated/manifest";
import { elementTypes } from "../../matrix/arrays.ts";
import type { Backend } from "../backend.ts";
import { findArena } from "./arenas.ts";
import { type KernelRuntime, LinearMemory } from "./memory.ts";
import { allocateInRing } from "./micropanels.ts";
import { StagedProgram } from "./program.ts";

export interface LinearMemoryBackend extends Backend {
  linearMemory: LinearMemory;
}

export function createStagedBackend(name: BackendName, runtime: KernelRuntime): LinearMemoryBackend {
  const linearMemory = new LinearMemory(runtime);
  return {
    name,
    sets: portableSets[name] as KernelSet[],
    accessesCallerArrays: false,
    maxThreads: 1,
    linearMemory,
    workspace: linearMemory,
    compile: (schedule) => new StagedProgram(schedule, linearMemory),
    open: (library, dtype) =>
      linearMemory.open(
        library,
        `${name.replace("-", "_")}_${dtype}_${library.bindings.name}`,
        elementTypes[dtype].bytes,
      ),
    findArena: (call, buffers) => findArena(call, buffers, runtime),
    allocateMicropanels: (request, previous) => allocateInRing(request, linearMemory, previous),
    releaseCaches: () => linearMemory.ring.clear(),
  };
}
