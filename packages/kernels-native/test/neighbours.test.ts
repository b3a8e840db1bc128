/** The addon beside the rest of a process: other libraries, other threads, and its builder's flags. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { generate, resolveRow, writeFiles } from "@gemmsmith/generator";
import { describe, expect, test } from "vitest";
import { $, fs, tempdir } from "zx";
import { createEngine, view } from "../../runtime/src/index.ts";
import { buildAddon, hostToolchain } from "../src/compile.ts";
import { addon, nativeNames, runsHere } from "./harness/addon.ts";
import { buildModule } from "./harness/modules.ts";

describe.skipIf(!addon)("the addon", () => {
  test("keeps subnormals on a thread that flushes them, and leaves it flushing", async () => {
    const flush = await buildModule("modes");
    const x = view(new Float32Array(256 * 256).fill(1e-21), [256, 256]);
    for (const backend of nativeNames.filter(runsHere)) {
      for (const threads of [2, 1]) {
        const { matmul } = createEngine({ backend, threads });
        flush(true);
        const { data } = matmul(x, x);
        expect(flush(false)).toBe(true);
        expect(new Set(data)).toEqual(new Set([256 * Math.fround(x.data[0] ** 2)]));
      }
    }
  });

  test.for(["-ffast-math", "-Ofast"])("built with %s, does not make the process flush subnormals", async (flag) => {
    const [generated, sets] = [tempdir(), [resolveRow("scalar", { dtype: "float32", mrReg: 2, nr: 1 })]];
    const output = join(generated, "fast.node");
    writeFiles(generated, generate(sets));
    await buildAddon({ toolchain: { ...hostToolchain(), flags: [flag] }, generated, sets, output });
    const script = "require(process.argv[1]); Number(process.argv[2]) * 2 > 0";
    expect((await $`${process.execPath} -p ${script} ${output} 1e-310`).stdout).toMatch("true");
    await fs.remove(generated);
  });

  test("loads and unloads in one worker while another's product holds the pool", async () => {
    const entry = JSON.stringify(join(import.meta.dirname, "../../runtime/dist/index.cjs"));
    // The product takes hours, so this cannot end by waiting for it.
    const endless = `const { createEngine, view } = require(${entry});
      const ones = (...shape) => view(Float64Array.of(1), shape, { strides: [0, 0] });
      require("node:worker_threads").parentPort.postMessage(0);
      createEngine({ threads: 2 }).matmul(ones(500, 2 ** 31 - 1), ones(2 ** 31 - 1, 500));`;
    const brief = `const { matmul, matrix } = require(${entry}); require("node:fs").writeSync(1, String(matmul(matrix([2]), matrix([3])).data));`;
    const script = `const { Worker } = require("node:worker_threads");
      const later = () => new Worker(${JSON.stringify(brief)}, { eval: true }).on("exit", () => process.kill(process.pid, "SIGKILL"));
      new Worker(${JSON.stringify(endless)}, { eval: true }).on("message", () => setTimeout(later, 300));`;
    const child = spawn(process.execPath, ["-e", script], { timeout: 60_000 });
    const [output, [, signal]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    expect([output, signal]).toEqual(["6", "SIGKILL"]);
  });
});
