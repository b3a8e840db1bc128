/** Arenas: fixed-size memories that hold callers' matrices, so that wasm and js kernels can access them in place. */
import { getArrayBuffer } from "../../matrix/arrays.ts";
import { type ArenaMatch, type Binding, getBinding, type ProductCall } from "../backend.ts";
import type { Memory } from "../workspace.ts";
import { type KernelRuntime, LinearMemory } from "./memory.ts";
import type { StagedProgram } from "./program.ts";

class Arena implements ArenaMatch {
  bufferMask = 0;
  private readonly memory: Memory;
  /** The byte offset at which the matrices end and scratch space starts. */
  private readonly dataEnd: number;
  /** The linear memory of the backend that last used the arena. */
  private linearMemory: LinearMemory | undefined;

  constructor(memory: Memory, dataEnd: number) {
    this.memory = memory;
    this.dataEnd = dataEnd;
  }

  /** Prepares the arena for one call with the kernels of `runtime`. */
  select(runtime: KernelRuntime, bufferMask: number): this {
    if (this.linearMemory?.runtime !== runtime) this.linearMemory = new LinearMemory(runtime, this.memory);
    this.linearMemory.top = this.dataEnd;
    // The caller may have overwritten the descriptor.
    this.linearMemory.loadedDescriptor = undefined;
    this.bufferMask = bufferMask;
    return this;
  }

  tryRun(program: StagedProgram, call: ProductCall): boolean {
    const fits = this.dataEnd + program.scratch * program.precision <= this.memory.buffer.byteLength;
    if (fits) program.runIn(this.linearMemory as LinearMemory, call);
    return fits;
  }
}

/** Keyed by buffer, so that an arena lives as long as any array over it. Undefined until the first arena is created. */
export let arenas: WeakMap<ArrayBufferLike, Arena> | undefined;

export function registerArena(memory: Memory, dataEnd: number): void {
  arenas ??= new WeakMap();
  arenas.set(memory.buffer, new Arena(memory, dataEnd));
}

function getArena({ data, imag }: Binding): Arena | undefined {
  const buffer = getArrayBuffer(data);
  return !imag || getArrayBuffer(imag) === buffer ? arenas?.get(buffer) : undefined;
}

/** Returns the arena that holds the first of `buffers` in any arena. */
export function findArena(call: ProductCall, buffers: number[], runtime: KernelRuntime): ArenaMatch | undefined {
  if (!arenas) return undefined;
  let found: Arena | undefined;
  let mask = 0;
  for (const buffer of buffers) {
    const arena = getArena(getBinding(call, buffer));
    found ??= arena;
    if (arena && arena === found) mask |= 1 << buffer;
  }
  return found?.select(runtime, mask);
}
