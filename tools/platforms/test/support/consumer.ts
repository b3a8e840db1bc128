import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { backendTraits } from "@gemmsmith/generator/generated/manifest";
import { afterAll, expect } from "vitest";
import { $ } from "zx";
import { root } from "../../src/tools.ts";

export const dist = join(root, "packages/runtime/dist");

/** A user's environment, with nothing that this test run or the npm that started it has set. */
export const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|GEMMSMITH_|NODE_|VITEST)/i.test(name)),
);

/** A folder outside the checkout, removed after the file's tests. Call it at the top level. */
export function scratchFolder() {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "gemmsmith-")));
  afterAll(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** A program that multiplies, then prints the backend it used and why it could not have a native one. */
export function program(specifier, format = "esm") {
  const name = JSON.stringify(specifier);
  return `${format === "esm" ? `import * as g from ${name};` : `const g = require(${name});`}
    const a = g.matrix([[{ re: 1, im: 2 }, { re: 0, im: 3 }], [0, 1]]);
    let why;
    try { g.createEngine({ backend: "scalar" }); } catch (error) { why = error.message; }
    const product = [...g.matmul(a, g.adjoint(a)).data].map((x) => x + 0);
    console.log(JSON.stringify({ product, backend: g.createEngine().backend, why }));`;
}

/** Runs such a program and checks its product. `language` is its backend's: "c" is native, "wat" is wasm. */
export async function outcomeOf(file) {
  const { product, backend, why } = await $({ cwd: tmpdir(), env: userEnv })`${process.execPath} ${file}`.json();
  expect(product).toEqual([14, 0, 0, 3, 0, -3, 1, 0]);
  return { language: backendTraits[backend].language, why };
}
