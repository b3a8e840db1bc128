// Sizes derived from each kernel's spec, so that a changed tile is tested at its own edges.
import { KC, kernelSets } from "@gemmsmith/generator/generated/manifest";
import { describe, test } from "vitest";
import { randomFeatures, randomStream } from "../reference/problems.js";
import { eachBackend } from "./support/backends.ts";
import { methodPaths, WHOLE_BLOCKS } from "./support/engines.ts";
import { dtypesOn } from "./support/sampling.ts";

const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);

eachBackend(({ backend, check }) => {
  const sets = kernelSets[backend].filter(({ dtype, extension }) => dtypesOn(backend).includes(dtype) && !extension);
  describe.each(sets)("$dtype $method $mr x $nr", ({ dtype, method, mr, nr, unroll }) => {
    const exact = method !== "standard";
    const paths = Object.entries(exact ? methodPaths(method) : WHOLE_BLOCKS);
    const random = randomStream(mr * nr);

    /** Swapping turns the tile, so the problem is turned with it. */
    function checkTile(rows, columns, k) {
      for (const swapped of [false, true]) {
        const [m, n] = swapped ? [columns, rows] : [rows, columns];
        const features = randomFeatures(random, exact ? "integers" : "random");
        const oriented = Object.fromEntries(paths.filter(([, overrides]) => overrides.swapped === swapped));
        check({ dtype, method, m, n, k, ...features }, { paths: oriented });
      }
    }

    test("every partial tile", () => {
      for (const rows of upTo(mr)) for (const columns of upTo(nr)) checkTile(rows, columns, 3);
    });

    test("every remainder after whole tiles", () => {
      for (const rest of upTo(mr)) checkTile(mr + rest, nr + 1, 2);
      for (const rest of upTo(2 * nr)) checkTile(mr + 1, nr + rest, 2);
    });

    test("depths around the unroll and the packers' transposes", () => {
      for (const k of upTo(Math.max(2 * unroll, 16) + 2)) checkTile(mr + 1, nr + 1, k);
    });

    test("depths around KC", () => {
      for (const k of [KC[dtype] - 1, KC[dtype], KC[dtype] + 1]) checkTile(mr + 1, nr + 1, k);
      for (const k of [2 * KC[dtype], 2 * KC[dtype] + 1]) checkTile(3, 2, k);
    });
  });
});
