import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sample } from "../../tests/test/support/sampling.ts";
import {
  getSetPath,
  outputDirectory,
  printSet,
  printSharedFiles,
  resolveRow,
  resolveSpecs,
  SpecError,
  tiles,
} from "../src/index.ts";
import { buildLibraries, libraries } from "../src/kernels/libraries.ts";

const withAvx2 = (rows) => ({ ...tiles, avx2: rows });
const withRow = (index, change) => withAvx2(tiles.avx2.with(index, { ...tiles.avx2[index], ...change }));

test.for([
  ["tiles.avx2[2].nr", withRow(2, { nr: 0 })],
  ["tiles.avx2[2].nr", withRow(2, { nr: undefined })],
  ["tiles.avx2[1].mrReg", withRow(1, { mrReg: 1.5 })],
  ["tiles.avx2[3].unroll", withRow(3, { unroll: "2" })],
  ["tiles.avx2[0].blockA", withRow(0, { blockA: -1 })],
  ["tiles.avx2[0].dtype", withRow(0, { dtype: "float16" })],
  ["tiles.avx2[2].conj", withRow(2, { conj: "NT" })],
  ["tiles.avx2[0].conj: applies to complex types only", withRow(0, { conj: "NC" })],
  ["tiles.avx2[0].method: applies to complex types only", withRow(0, { method: "3m" })],
  ['tiles.avx2[0]: Unrecognized key: "kc"', withRow(0, { kc: 64 })],
  ["tiles.avx2: two rows for complex64", withAvx2([...tiles.avx2, tiles.avx2[2]])],
  ["tiles.avx2: no row for float32", withAvx2(tiles.avx2.slice(1))],
  ["tiles.avx2: no row for complex64", withRow(2, { conj: "NC" })],
  ["tiles.avx2", withAvx2(undefined)],
  ["sve", { ...tiles, sve: [] }],
  ["tiles.js[0].mrReg: 1m needs an even", { ...tiles, js: tiles.js.with(0, { dtype: "float32", mrReg: 1, nr: 1 }) }],
])("a bad spec is refused with %s", ([message, specs]) => {
  expect(() => resolveSpecs(specs)).toThrow(SpecError);
  expect(() => resolveSpecs(specs)).toThrow(message);
});

test.for([
  ["avx512", { dtype: "complex128", mrReg: 2, nr: 7 }, "2*2*7 accumulators + 4 of A + 2 of B = 34 of 32 registers"],
  ["avx2", { dtype: "float32", mrReg: 2, nr: 7 }, "1*2*7 accumulators + 2 of A + 1 of B = 17 of 16 registers"],
  ["wasm-simd128", { dtype: "complex64", mrReg: 1, nr: 6 }, "+ 2 of B + 1 temporary = 17 of 15 registers"],
  ["neon", { dtype: "complex64", method: "3m", mrReg: 5, nr: 6 }, "1*5*6 accumulators + 5 of A + 1 of B = 36 of 32"],
])("%s: a tile over the budget is refused with the arithmetic, and one column fewer fits", ([backend, row, sum]) => {
  expect(() => resolveRow(backend, row)).toThrow(sum);
  expect(resolveRow(backend, { ...row, nr: row.nr - 1 }).nr).toBe(row.nr - 1);
});

test("output does not depend on the process, or on what was generated before", () => {
  const sets = resolveSpecs(tiles);
  const built = (path) => readFileSync(join(outputDirectory, path), "utf8");
  for (const set of sample(sets.filter(({ dtype, method }) => dtype === "complex64" && method === "3m").reverse())) {
    expect(printSet(set) === built(getSetPath(set)), set.name).toBe(true);
  }
  for (const [path, text] of Object.entries(printSharedFiles(sets, buildLibraries(libraries, sets.length))))
    expect(text === built(path), path).toBe(true);
});

test("changing a tile changes the fingerprint that pairs a runtime with its addon", () => {
  const [before, after] = [2, 3].map((nr) => printSharedFiles([resolveRow("js", { dtype: "float32", mrReg: 2, nr })]));
  expect(after["ts/job.ts"]).not.toBe(before["ts/job.ts"]);
});
