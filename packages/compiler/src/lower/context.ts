/** The state that the nodes of one program share while they are lowered. */
import type { IrFunction } from "@gemmsmith/generator/ir/nodes";
import { float32Access, wasmRelaxed, wasmSimd128 } from "@gemmsmith/generator/isa/wasm";
import { dtypes } from "@gemmsmith/generator/specs/dtypes";
import type { LinalgTarget } from "@gemmsmith/generator/specs/linalg-target";
import type { DType } from "@gemmsmith/runtime/matrix/types";
import { OVERREAD_BYTES } from "../graph.ts";
import { createFastSelects } from "./selects.ts";

export type WasmBackend = "wasm-relaxed" | "wasm-simd128";

/**
 * A node's function. Its parameters are the `addresses`, or a copy's `iteration`, or none.
 * If it returns an integer, a nonzero one stops the segment. The names of the functions that it calls need not be
 * unique, and it may not use dispatch tables.
 */
export interface LoweredNode {
  target: LinalgTarget;
  routine: IrFunction;
  addresses?: number[];
}

export interface LoweringContext {
  backend: WasmBackend;
  /** Returns the same object on every call, so `memoizePerTarget` can use it. */
  getTarget(dtype: DType): LinalgTarget;
  /** Returns the address of `bytes` of uninitialised memory, aligned to a vector. No other call returns that memory. */
  allocateScratch(bytes: number): number;
  /** Returns the result of the program's first `build` with this `key`, so that similar nodes can share functions. */
  memoize<T>(key: string, build: () => T): T;
  /** The byte address after the scratch space allocated so far, and after the bytes that a kernel may overread. */
  getScratchEnd(): number;
}

const VECTOR_BYTES = 16;
const alignToVector = (address: number): number => VECTOR_BYTES * Math.ceil(address / VECTOR_BYTES);

function getOrInsert<T>(map: Map<string, T>, key: string, build: () => T): T {
  if (!map.has(key)) map.set(key, build());
  return map.get(key) as T;
}

const targets = new Map<string, LinalgTarget>();

function createTarget(backend: WasmBackend, dtype: DType): LinalgTarget {
  const { precision, parts } = dtypes[dtype];
  const isa = backend === "wasm-relaxed" ? wasmRelaxed : wasmSimd128;
  const intrinsics = {
    ...isa.intrinsics(precision),
    ...createFastSelects(isa, precision),
    narrow: precision === 8 ? { float32: float32Access } : {},
  };
  return { backend, isa, precision, intrinsics, lanes: VECTOR_BYTES / precision, dtype, parts };
}

export function createLoweringContext(backend: WasmBackend, scratchStart: number): LoweringContext {
  const memoized = new Map<string, unknown>();
  let scratchEnd = alignToVector(scratchStart);
  return {
    backend,
    getTarget: (dtype) => getOrInsert(targets, `${backend} ${dtype}`, () => createTarget(backend, dtype)),
    allocateScratch(bytes) {
      const address = scratchEnd;
      scratchEnd += alignToVector(bytes);
      return address;
    },
    memoize: <T>(key: string, build: () => T) => getOrInsert(memoized, key, build) as T,
    getScratchEnd: () => scratchEnd + OVERREAD_BYTES,
  };
}
