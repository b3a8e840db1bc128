import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";

// In a cycle, which chunk is evaluated first depends on the entry point, and a chunk can read an uninitialized export.
test("the browser build's chunks have no import cycle", async () => {
  const absWorkingDir = join(import.meta.dirname, "../../../packages/runtime/dist/browser");
  const options = { bundle: true, format: "esm", outdir: "unused", write: false, metafile: true };
  const { inputs } = (
    await build({
      absWorkingDir,
      entryPoints: ["index.js", "blas.js", "linalg.js", "compile.js", "workerd.js"],
      ...options,
    })
  ).metafile;
  const isInCycle = (chunk) => {
    const reachable = new Set(inputs[chunk].imports.map(({ path }) => path));
    for (const each of reachable) for (const { path } of inputs[each].imports) reachable.add(path);
    return reachable.has(chunk);
  };
  expect(Object.keys(inputs).filter(isInCycle)).toEqual([]);
});
