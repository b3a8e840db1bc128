import { backends, createEngine } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { sample } from "../../../tests/test/support/sampling.ts";
import { MAX_UNBLOCKED_ORDER } from "../../src/solve/recursion.ts";
import { DTYPES } from "../decompositions/support/dense.ts";
import { LAYOUTS, stacked } from "./support/arrangements.ts";
import { differing, everything, operands } from "./support/everything.ts";

const engines = backends().map(({ name, rounding }) => ({ name, rounding, engine: createEngine({ backend: name }) }));
const staged = engines.find(({ name }) => name.startsWith("wasm"));

const batchOf = (items, batch) =>
  [0, 1, 2].map((which) =>
    stacked(
      items.map((item) => item[which]),
      batch,
    ),
  );
const joined = (results) =>
  Object.fromEntries(Object.keys(results[0]).map((name) => [name, Buffer.concat(results.map((each) => each[name]))]));

describe.each(sample(DTYPES))("%s", (dtype) => {
  test.each(["fused", "unfused"])("the %s backends agree", (requested) => {
    const [first, ...others] = engines.filter(({ rounding }) => rounding === requested);
    for (const [n, cols] of others.length > 0
      ? [
          [1, 1],
          [6, 2],
          [19, 35],
          [47, 1],
          [MAX_UNBLOCKED_ORDER + 5, 3],
        ]
      : []) {
      const input = operands(dtype, n, cols);
      const expected = everything(input, { engine: first.engine });
      for (const { name, engine } of others) {
        if (name === "js" && n > MAX_UNBLOCKED_ORDER && dtype !== "float64") continue;
        expect(differing(everything(input, { engine }), expected), `${name}, n = ${n}`).toEqual([]);
      }
    }
  });

  test.each(engines)("on $name, an item of a batch has the bits that it has alone", ({ engine }) => {
    for (const [n, cols, count] of [
      [1, 1, 5],
      [3, 1, 37],
      [4, 5, 18],
      [11, 2, 19],
      [16, 1, 6],
      [33, 2, 3],
    ]) {
      const items = Array.from({ length: count }, (_, seed) => operands(dtype, n, cols, 2 * seed));
      const alone = joined(items.map((item) => everything(item, { engine })));
      expect(differing(everything(batchOf(items), { engine }), alone), `n = ${n}`).toEqual([]);
    }
  });

  test.each(Object.keys(LAYOUTS))("the layout %s changes no bit, and no input is changed", (layout) => {
    const batch = batchOf(
      Array.from({ length: 18 }, (_, seed) => operands(dtype, 5, 2, seed)),
      [2, 9],
    );
    for (const { engine } of [engines[0], staged]) {
      for (const input of [
        operands(dtype, 21, 9),
        batch,
        ...(dtype === "complex64" ? [operands(dtype, MAX_UNBLOCKED_ORDER + 1, 2)] : []),
      ]) {
        const arranged = input.map(LAYOUTS[layout]);
        const before = structuredClone(arranged);
        expect(differing(everything(arranged, { engine }), everything(input, { engine }))).toEqual([]);
        const bytes = (matrices) =>
          Buffer.concat(matrices.flatMap(({ data, imag = data }) => [data, imag].map((x) => Buffer.from(x.buffer))));
        expect(bytes(arranged).equals(bytes(before))).toBe(true);
      }
    }
  });

  test("threads change no bit", () => {
    const many = (n, count) => {
      const distinct = Array.from({ length: 7 }, (_, seed) => operands(dtype, n, 2, seed));
      return batchOf(Array.from({ length: count }, (_, index) => distinct[index % 7]));
    };
    for (const input of [operands(dtype, 330, 150), many(12, 301), many(51, 13)]) {
      expect(differing(everything(input, { threads: 3 }), everything(input, { threads: 1 }))).toEqual([]);
    }
  });

  test("batches broadcast", () => {
    const items = Array.from({ length: 5 }, (_, seed) => operands(dtype, 4, 2, 2 * seed));
    const [a, dominant] = batchOf(items.slice(0, 2), [2, 1]);
    const b = batchOf(items)[2];
    const pairs = [0, 1].flatMap((i) => items.map((item) => [items[i][0], items[i][1], item[2]]));
    const { solve, luSolve, positive, upper } = joined(pairs.map((pair) => everything(pair)));
    expect(differing(everything([a, dominant, b]), { solve, luSolve, positive, upper })).toEqual([]);
  });
});
