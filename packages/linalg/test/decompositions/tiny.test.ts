// Matrices of up to 7 x 7 share vectors, a lane to each.
import { backends, createEngine, slice, toArray } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { dtypesOn, sample, sampledBackends } from "../../../tests/test/support/sampling.ts";
import { eigh, qr, svd } from "../../src/index.ts";
import { bitsOf, stacked } from "../solvers/support/arrangements.ts";
import { FAMILIES, sample as member } from "./support/families.ts";
import { checkRatios } from "./support/ratios.ts";

const SHAPES = [
  [2, 2],
  [3, 3],
  [4, 4],
  [5, 5],
  [7, 7],
  [7, 3],
  [2, 6],
  [1, 4],
];

const eighOfLower = (a, options) => eigh(a, { ...options, triangle: "lower" });

describe.each(sampledBackends().filter((requested) => backends().some(({ name }) => name === requested)))(
  "%s",
  (backend) => {
    const engine = createEngine({ backend, threads: 3 });

    test.each(sample(dtypesOn(backend)))("%s: every family is decomposed accurately", (dtype) => {
      for (const family of FAMILIES) {
        for (const [seed, shape] of SHAPES.entries()) {
          checkRatios("eigh", family, dtype, [shape[0], shape[0]], { engine, seed });
          for (const name of ["qr", "svd"])
            checkRatios(name, family, dtype, shape, { engine, seed, full: seed % 2 === 1 });
        }
      }
    });

    test.each(sample(dtypesOn(backend)))("%s: a matrix has its own bits among any others, and fails alone", (dtype) => {
      for (const [m, n] of SHAPES) {
        const items = FAMILIES.map((family, seed) => member(family, dtype, [m, n], { seed }).a);
        items[5].data[0] = Infinity;
        // Long enough for several threads, and for several runs on wasm.
        const repeats = m === 7 ? 20 : 1;
        const batch = stacked(Array(repeats).fill(items).flat());
        for (const decompose of m === n ? [qr, svd, eighOfLower] : [qr, svd]) {
          const alone = items.map((item) => decompose(item, { engine, onFailure: "nan" }));
          for (const [field, together] of Object.entries(decompose(batch, { engine, onFailure: "nan" }))) {
            const expected = Buffer.concat(
              Array(repeats)
                .fill(alone.map((each) => bitsOf(each[field])))
                .flat(),
            );
            expect(bitsOf(together).equals(expected), `${decompose.name} ${m} x ${n}: ${field}`).toBe(true);
            expect(JSON.stringify(toArray(slice(together, 5)))).not.toMatch(/\d/);
          }
          expect(() => decompose(batch, { engine })).toThrow(
            expect.objectContaining({ code: "ERR_GEMMSMITH_NOT_FINITE", index: [5] }),
          );
        }
      }
    });
  },
);
