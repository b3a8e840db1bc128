/**
 * The whole addon inside Node, under AddressSanitizer and UBSan. This reaches what the C driver cannot: the Node-API
 * surface, the asynchronous calls and linalg. The GEMM kernels stay as built, since the driver checks those.
 */
import { join } from "node:path";
import { outputDirectory, resolveSpecs, tiles } from "@gemmsmith/generator";
import { afterAll, beforeAll, expect, test } from "vitest";
import { $, fs, tempdir } from "zx";
import { addonSources, buildAddon, hostToolchain } from "../src/compile.ts";
import { nativeNames, runsHere } from "./harness/addon.ts";

const SANITIZERS = ["-O1", "-g", "-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all"];
const backend = nativeNames.find(runsHere);
/** Sanitized kernels compile slowly, and every type's come from one source. */
const LINALG = new RegExp(
  `linalg/(checks|.*${backend}_${process.env.GEMMSMITH_ALL_SETS ? "" : "(complex64|float64)"})`,
);

const directory = tempdir();
const output = join(directory, "sanitized.node");
const toolchain = hostToolchain();

beforeAll(() => {
  const isChecked = (path) => path === output || path.startsWith(addonSources) || LINALG.test(path);
  const fileFlags = (path) => (isChecked(path) ? SANITIZERS : []);
  return buildAddon({
    toolchain: { ...toolchain, fileFlags },
    generated: outputDirectory,
    sets: resolveSpecs(tiles),
    output,
  });
});
afterAll(() => fs.remove(directory));

async function sanitizedNode(...args) {
  await fs.remove(`${output}.loaded`);
  const env = {
    PATH: process.env.PATH,
    LD_PRELOAD: (await $`${toolchain.cc} -print-file-name=libasan.so`).valueOf(),
    // V8 handles the faults of WebAssembly itself, and Node frees little before it exits.
    ASAN_OPTIONS: "detect_leaks=0:handle_segv=0:allocator_may_return_null=1",
    NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, "harness/substitute.cjs"))}`,
    SUBSTITUTE_ADDON: output,
    GEMMSMITH_EXHAUSTIVE: "1",
  };
  const cwd = join(import.meta.dirname, "../../..");
  // Older sanitizer runtimes cannot lay out their shadow memory under the address randomization of newer kernels.
  const shell = $({ cwd, env, nothrow: true, quiet: true });
  const run = await shell`ulimit -c 0; setarch -R ${process.execPath} ${args}`;
  expect(fs.existsSync(`${output}.loaded`), run.stdall).toBe(true);
  return run;
}

test("the fuzz run", async () => {
  const flags = ["--count", "6000", "--seed", "2", "--backend", backend];
  const { exitCode, stdall } = await sanitizedNode("packages/tests/fuzz/run.ts", ...flags);
  expect(exitCode, stdall).toBe(0);
});

test("asynchronous products that are aborted, misused, or outlive their worker or process", async () => {
  const flags = ["-t", `${backend}|private copies`, "--maxWorkers=1"];
  const { exitCode, stdall } = await sanitizedNode("node_modules/vitest/vitest.mjs", "run", "test/async", ...flags);
  expect(exitCode, stdall).toBe(0);
  expect(stdall).toMatch(/Tests.*\d+ passed/);
});

test("every linalg kernel, with its operands at guard pages", async () => {
  const flags = ["-t", backend, "--maxWorkers=1"];
  const { exitCode, stdall } = await sanitizedNode("node_modules/vitest/vitest.mjs", "run", "linalg-guard", ...flags);
  expect(exitCode, stdall).toBe(0);
  expect(stdall).toMatch(/Tests.*1 passed/);
});

test("sections, and the factorisations that use them", async () => {
  const { exitCode, stdall } = await sanitizedNode(
    "node_modules/vitest/vitest.mjs",
    "run",
    "test/sections",
    "--maxWorkers=1",
  );
  expect(exitCode, stdall).toBe(0);
  expect(stdall).toMatch(/Tests.*6 passed/);
});
