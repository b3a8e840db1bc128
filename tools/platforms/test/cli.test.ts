import { join } from "node:path";
import { backendNames } from "@gemmsmith/runtime/execute/registry";
import { expect, test } from "vitest";
import { $, which } from "zx";
import { dist, userEnv } from "./support/consumer.ts";

const command = [process.execPath, join(dist, "cli.js")];
const cli = (words, env = {}) => $({ nothrow: true, quiet: true, env: { ...userEnv, ...env } })`${command} ${words}`;

test("info gives every backend, and why any cannot run", async () => {
  const { stdout, exitCode } = await cli(["info"]);
  expect(exitCode).toBe(0);
  for (const name of backendNames) expect(stdout).toMatch(new RegExp(`^${name} +(runs, |cannot run: )\\w+`, "m"));
  expect(stdout).toMatch(/^(neon|avx2) +cannot run/m);
  expect(stdout).toMatch(/^js +runs, unfused$/m);
});

test("info shows the engine that the environment chooses", async () => {
  const { stdout } = await cli(["info"], { GEMMSMITH_BACKEND: "js", GEMMSMITH_THREADS: "3" });
  expect(stdout).toMatch(/^default +js\nthreads +3$/m);
});

test("info still lists the backends when the environment is wrong", async () => {
  const { stdout, stderr, exitCode } = await cli(["info"], { GEMMSMITH_BACKEND: "abacus" });
  expect([exitCode, stdout, stderr]).toEqual([1, expect.stringMatching(/^js +runs/m), expect.stringMatching("abacus")]);
});

test.skipIf(!(await which("taskset", { nothrow: true })))("the default threads follow the affinity mask", async () => {
  const [, cpu] = /: (\d+)/.exec((await $`taskset -cp ${process.pid}`).stdout);
  expect((await $({ env: userEnv })`taskset -c ${cpu} ${command} info`).stdout).toMatch(/^threads +1$/m);
});

test("bench prints a speed for each size and type", async () => {
  const { stdout, exitCode } = await cli(["bench", "33"]);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/n +float32 +float64 +complex64 +complex128\n +33( +\d+\.\d){4}\n$/);
});

test("bench refuses a size that cannot be allocated, in one line", async () => {
  const { stderr, exitCode } = await cli(["bench", "99999999"]);
  expect([exitCode, stderr.trim().split("\n").length]).toEqual([1, 1]);
});

test.each([[[]], [["race"]], [["info", "more"]], [["bench", "0"]], [["bench", "1.5"]]])(
  "%j is misuse",
  async (words) => {
    expect(await cli(words)).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringMatching("Usage") });
  },
);
