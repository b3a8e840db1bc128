import { type BackendName, backendTraits } from "@gemmsmith/generator/generated/manifest";
import { gemm } from "@gemmsmith/kernels-wasm";
import { isWorkerd } from "#host";
import { findStandardSet } from "../../plan/gemm/methods.ts";
import { enableDoubledKernels } from "../../plan/thresholds.ts";
import type { Backend } from "../backend.ts";
import { createStagedBackend } from "../linear-memory/backend.ts";
import type { KernelRuntime } from "../linear-memory/memory.ts";
import { checkPrecompiled } from "./precompile.ts";

type Probe = Record<"fuses" | "has32Registers", (...values: number[]) => number>;

/** The arguments are those that probe.wat expects. */
function checkFusion({ fuses }: Probe): void {
  if (!fuses(1 + 2 ** -20, 1 + 2 ** -19, 1 + 2 ** -40, 1 + 2 ** -39)) {
    throw new Error("this engine's relaxed multiply-add does not fuse");
  }
}

const wasmRuntime: KernelRuntime = {
  hasBytePointers: true,
  createMemory: () => new WebAssembly.Memory({ initial: 1 }),
  instantiate: (library, unit, memory) =>
    new WebAssembly.Instance(library.wasm()(unit), { env: { memory: memory as WebAssembly.Memory } }).exports,
};

/** Returns a runtime for a kernel set that is not shipped, such as one that is being tuned. */
export const createModuleRuntime = (module: WebAssembly.Module): KernelRuntime => ({
  ...wasmRuntime,
  instantiate: (library, unit, memory) =>
    wasmRuntime.instantiate({ ...library, wasm: () => () => module }, unit, memory),
});

/** Each kernel set is a module that is compiled on first use. All share one memory. */
export function createWasmBackend(name: BackendName): Backend {
  if (isWorkerd()) checkPrecompiled();
  const backend = createStagedBackend(name, wasmRuntime);
  if (backendTraits[name].rounding === "fused") {
    const probe = new WebAssembly.Instance(gemm.wasm()("probe")).exports as Probe;
    checkFusion(probe);
    if (probe.has32Registers(Number.POSITIVE_INFINITY)) backend.sets = enableDoubledKernels(backend.sets);
  }
  // Compiling one set here detects a missing SIMD feature or a blocking policy while another backend can still be
  // selected.
  backend.linearMemory.getKernels(findStandardSet(backend.sets, "float64"));
  return backend;
}
