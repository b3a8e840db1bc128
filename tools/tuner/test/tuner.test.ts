import { readFileSync } from "node:fs";
import { resolveRow, resolveSpecs, tiles } from "@gemmsmith/generator";
import { applyVariation, splitArithmetic } from "@gemmsmith/generator/specs/arithmetic";
import { expect, test } from "vitest";
import { sample } from "../../../packages/tests/test/support/sampling.ts";
import { describe, stages, varied } from "../src/candidates.ts";
import { runHeat } from "../src/heat.ts";
import { draft } from "../src/load.ts";
import { rewriteRow } from "../src/rewrite.ts";
import { isGain } from "../src/search.ts";

/** The numerical contract's, as docs/numerics.md gives them. */
const KC = { float32: 512, float64: 512, complex64: 256, complex128: 256 };

test("every candidate, written into the specs, gives the set that was raced, with the contract's KC", () => {
  for (const [backend, rows] of Object.entries(tiles)) {
    for (const [index, row] of sample([...rows.entries()])) {
      const current = resolveRow(backend, row);
      const candidates = stages[0].candidates(current);
      expect(new Set(candidates.map(describe)).size).toBeGreaterThan(1);
      for (const candidate of candidates) {
        const { mrReg, nr } = candidate;
        const sets = resolveSpecs({ ...tiles, [backend]: rows.with(index, { ...row, mrReg, nr }) });
        const written = sets.find(({ name }) => name === candidate.name);
        expect([written.name, describe(written), written.kc]).toEqual([
          current.name,
          describe(candidate),
          KC[row.dtype],
        ]);
      }
    }
  }
});

test("no row can set KC", () => {
  expect(() => resolveRow("js", { ...tiles.js[0], kc: 128 })).toThrow("kc");
});

test("a gain must clear the noise, and one percent", () => {
  expect(isGain({ ratio: 1.05, noise: 0.01 }, 3)).toBe(true);
  expect(isGain({ ratio: 1.05, noise: 0.02 }, 3)).toBe(false);
  expect(isGain({ ratio: 1.005, noise: 0 }, 3)).toBe(false);
});

test("writing changes one line, and leaves defaults out", () => {
  const source = readFileSync(new URL("../../../packages/generator/src/specs/tiles.ts", import.meta.url), "utf8");
  const set = resolveRow("wasm-simd128", { dtype: "complex64", method: "3m", mrReg: 1, nr: 1, blockA: 77 });
  const [before, after] = [source, rewriteRow(source, 4, set)].map((text) => text.split("\n"));
  const line = before.indexOf('  "wasm-simd128": [') + 5;
  expect(after).toEqual(before.with(line, '    { dtype: "complex64", method: "3m", mrReg: 1, nr: 1, blockA: 77 },'));
});

test.for(sample(["wasm-simd128", "js"]))(
  "%s: a heat ranks sets that agree, and stops at one that does not",
  async (name) => {
    const reference = draft(resolveRow(name, { dtype: "complex128", mrReg: 1, nr: 2 }));
    const [narrow, unrolled] = [{ nr: 1 }, { unroll: 2 }].map((change) => draft(varied(reference, change)[0]));
    const heat = (...entrants) => runHeat({ reference, entrants, shapes: [[9, 7, 20]], rounds: 3, progress() {} });

    const standings = await heat(reference, narrow);
    expect(standings.map(({ set }) => set.nr).sort()).toEqual([1, 2]);
    expect(standings[0].ratio).toBeGreaterThanOrEqual(standings[1].ratio);

    const reordered = {
      ...unrolled,
      arithmetic: {
        ...splitArithmetic,
        rounds: [applyVariation(splitArithmetic.rounds[0], { operandsSwapped: true })],
      },
    };
    await expect(heat(reference, reordered)).rejects.toThrow("unroll 2, blocks");
  },
);
