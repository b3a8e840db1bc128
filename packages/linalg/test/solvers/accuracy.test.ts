import { backends, createEngine } from "@gemmsmith/runtime/index";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rounds, sample } from "../../../tests/test/support/sampling.ts";
import { luFactor } from "../../src/index.ts";
import { MAX_UNBLOCKED_ORDER } from "../../src/solve/recursion.ts";
import { DTYPES, dense, entryOf, operand } from "../decompositions/support/dense.ts";
import { excessive, FAMILIES, LIMIT, luRatio, randomMatrix, ratios } from "./support/systems.ts";

// The backends of a class have the same bits, so the fastest of each stands for it.
const engines = ["fused", "unfused"]
  .flatMap((requested) => backends().find(({ rounding }) => rounding === requested) ?? [])
  .map(({ name }) => createEngine({ backend: name }));

describe.each(sample(DTYPES))("%s", (dtype) => {
  test.each(FAMILIES)("backward errors on %s matrices", (family) => {
    for (const [index, n] of [1, 2, 3, 5, 16, 17, 41].entries()) {
      const engine = engines[index % engines.length];
      expect(excessive(ratios(family, dtype, n, 1 + (index % 3) * 7, { engine })), `n = ${n}`).toEqual([]);
    }
  });

  test("either side of the size where the recursion starts", () => {
    for (const n of [MAX_UNBLOCKED_ORDER, MAX_UNBLOCKED_ORDER + 1])
      expect(excessive(ratios("random", dtype, n, 5)), `n = ${n}`).toEqual([]);
  });

  test.each(FAMILIES.slice(1))("%s matrices in the recursion", (family) => {
    expect(excessive(ratios(family, dtype, MAX_UNBLOCKED_ORDER + 19, 2))).toEqual([]);
  });

  test("more columns than one call takes", () => {
    expect(excessive(ratios("random", dtype, 7, 2 * MAX_UNBLOCKED_ORDER + 1))).toEqual([]);
  });

  test("LU of tall and wide matrices", () => {
    for (const [m, n] of [
      [1, 5],
      [5, 1],
      [37, 9],
      [9, 37],
      [300, 7],
      [MAX_UNBLOCKED_ORDER + 3, MAX_UNBLOCKED_ORDER + 40],
    ]) {
      expect(luRatio(operand(randomMatrix(dtype, m, n, 1), dtype), 0), `${m} x ${n}`).toBeLessThan(LIMIT);
    }
  });

  test("LU goes on past a column of zeros, and leaves a zero on the diagonal there", () => {
    for (const [n, zero] of [
      [9, 0],
      [9, 8],
      [40, 20],
      [MAX_UNBLOCKED_ORDER + 9, 100],
    ]) {
      const full = randomMatrix(dtype, n, n, 1);
      const a = operand(
        dense(n, n, (i, j) => (j === zero ? 0 : entryOf(full, i, j))),
        dtype,
      );
      expect(luRatio(a, 0)).toBeLessThan(LIMIT);
      expect(Math.abs(luFactor(a).lu.data[(a.data.length / n ** 2) * zero * (n + 1)])).toBe(0);
    }
  });
});

test("backward errors at random sizes", async () => {
  const choices = [FAMILIES, DTYPES, engines].map((list) => fc.constantFrom(...list));
  const sizes = [fc.integer({ min: 1, max: 70 }), fc.integer({ min: 1, max: 60 }), fc.nat(1000)];
  const property = fc.property(...choices, ...sizes, (family, dtype, engine, n, cols, seed) => {
    expect(excessive(ratios(family, dtype, n, cols, { engine, seed }))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: rounds(60) });
});
