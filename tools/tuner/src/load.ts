/** Generates and builds one kernel set, and makes of it a backend that the runtime's planner can use. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { generate, getSetPath, type KernelSet, writeFiles } from "@gemmsmith/generator";
import { buildAddon, hostToolchain } from "@gemmsmith/kernels-native";
import { assemble } from "@gemmsmith/kernels-wasm/assemble";
import type { Backend } from "@gemmsmith/runtime/backends/backend";
import { jsRuntime } from "@gemmsmith/runtime/backends/js/backend";
import { createStagedBackend } from "@gemmsmith/runtime/backends/linear-memory/backend";
import { createNativeBackend } from "@gemmsmith/runtime/backends/native/backend";
import { createModuleRuntime } from "@gemmsmith/runtime/backends/wasm/backend";

type Loader = (set: KernelSet, generated: string) => Promise<Backend>;

const loaders: Record<KernelSet["isa"]["language"], Loader> = {
  async c(set, generated) {
    const output = join(generated, "candidate.node");
    await buildAddon({ toolchain: hostToolchain(), generated, sets: [set], output });
    return createNativeBackend(createRequire(import.meta.url)(output), set.backend);
  },

  async wat(set, generated) {
    const bytes = assemble(set.name, readFileSync(join(generated, getSetPath(set)), "utf8"));
    const module = await WebAssembly.compile(bytes);
    return createStagedBackend(set.backend, createModuleRuntime(module));
  },

  async ts(set, generated) {
    writeFileSync(join(generated, "package.json"), '{ "type": "module" }');
    const module = await import(pathToFileURL(join(generated, getSetPath(set))).href);
    return createStagedBackend(set.backend, { ...jsRuntime, instantiate: module.instantiate });
  },
};

async function build(set: KernelSet): Promise<Backend> {
  const directory = mkdtempSync(join(tmpdir(), "gemmsmith-tune-"));
  try {
    writeFiles(directory, generate([set]));
    return await loaders[set.isa.language](set, directory);
  } finally {
    rmSync(directory, { recursive: true });
  }
}

/** Block sizes are the planner's business, so sets that differ only in them share their code. */
const built = new Map<string, Promise<Backend>>();

export async function load(set: KernelSet): Promise<Backend> {
  const key = JSON.stringify([set.name, set.mrReg, set.nr, set.unroll, set.inPlace]);
  const backend = built.get(key) ?? build(set);
  built.set(key, backend);
  return { ...(await backend), sets: [{ ...set, index: 0 }] };
}

/** The set with only its blocked driver and its unmirrored kernels for packed operands: a tenth of the code. */
export function draft(set: KernelSet): KernelSet {
  return {
    ...set,
    inPlace: false,
    conjInPlace: false,
    maxTileWidths: set.maxTileWidths.map(() => set.nr),
    maxTransposingWidth: 0,
  };
}
