/** Prints a piece of IR for any ISA, builds it, and runs it once on an array. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ts } from "ts-morph";
import { hostToolchain } from "../../kernels-native/src/compile.ts";
import { assemble } from "../../kernels-wasm/src/assemble.ts";
import { tryLoadBackend } from "../../runtime/src/execute/registry.ts";
import { jobParameters } from "../src/abi/job.ts";
import { printJobHeader } from "../src/emit/addon.ts";
import { printC } from "../src/emit/c.ts";
import { printTypeScript } from "../src/emit/typescript.ts";
import { printWat } from "../src/emit/wat.ts";
import type { IsaName, KernelSet } from "../src/index.ts";
import { defineFunction } from "../src/ir/builder.ts";
import type { IrFunction } from "../src/ir/nodes.ts";
import { int, type Ptr } from "../src/ir/values.ts";

export const runsHere = (name: IsaName): boolean => typeof tryLoadBackend(name) !== "string";

/** Each changes `bytes` in place. */
const runners: Record<string, (set: KernelSet, entries: IrFunction[], bytes: Uint8Array) => void> = {
  c(set, entries, bytes) {
    const main = `
      #include <stdio.h>
      int main(void) {
        static _Alignas(vec) real memory[${bytes.length / set.precision}];
        if (fread(memory, sizeof memory, 1, stdin) != 1) return 1;
        run(0, memory, 0, 0, 0, 0);
        fwrite(memory, sizeof memory, 1, stdout);
      }`;
    const directory = mkdtempSync(join(tmpdir(), "gemmsmith-"));
    try {
      writeFileSync(join(directory, "job.h"), printJobHeader());
      writeFileSync(join(directory, "main.c"), printC(set, entries) + main);
      const [cc, ...rest] = [...hostToolchain().cc, ...(set.isa.native?.flags ?? []), "-ffp-contract=off", "main.c"];
      execFileSync(cc, [...rest, "-lm"], { cwd: directory });
      bytes.set(execFileSync(join(directory, "a.out"), { input: bytes, maxBuffer: 2 * bytes.length }));
    } finally {
      rmSync(directory, { recursive: true });
    }
  },

  wat(set, entries, bytes) {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes.length / 2 ** 16) });
    const module = new WebAssembly.Module(assemble(set.name, printWat(set, entries)));
    const inside = new Uint8Array(memory.buffer, 0, bytes.length);
    inside.set(bytes);
    (new WebAssembly.Instance(module, { env: { memory } }).exports.run as (...args: number[]) => void)(0, 0);
    bytes.set(inside);
  },

  ts(set, entries, bytes) {
    const module = {};
    new Function("exports", ts.transpile(printTypeScript(set, entries), { module: ts.ModuleKind.CommonJS }))(module);
    const { attach, run } = module.instantiate();
    attach(bytes.buffer);
    run(0, 0);
  },
};

/** `memory` after `body`, which is given a pointer to its start. */
export function runIr(set: KernelSet, memory: number[], body: (start: Ptr) => void): number[] {
  const array = new (set.precision === 4 ? Float32Array : Float64Array)(memory.length + (memory.length % 2));
  array.set(memory);
  const run = defineFunction("run", "Under test.", jobParameters, ({ a }) => body(a));
  const workspace = defineFunction("workspace", "Unused.", jobParameters, () => int(0));
  runners[set.isa.language](set, [run, workspace], new Uint8Array(array.buffer));
  return [...array];
}
