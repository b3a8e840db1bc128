import { backends, createEngine } from "@gemmsmith/runtime/index";
import { describe, test } from "vitest";
import { rounds, sample } from "../../../tests/test/support/sampling.ts";
import { DTYPES } from "./support/dense.ts";
import { FAMILIES } from "./support/families.ts";
import { checkSeed } from "./support/property.ts";
import { checkRatios, RATIOS } from "./support/ratios.ts";

// The other backends have the bits of one of these, which bits.test.ts checks.
const engines = ["fused", "unfused"]
  .flatMap((requested) => backends().find(({ rounding }) => rounding === requested) ?? [])
  .map(({ name }) => createEngine({ backend: name }));

/** On both sides of each line, leaf, panel and change of method. */
const SIZES = [
  1, 2, 3, 7, 8, 9, 15, 16, 17, 20, 21, 24, 25, 31, 32, 33, 39, 40, 41, 48, 49, 55, 56, 64, 65, 78, 79, 81, 96, 97,
];
const OBLONG = [
  [5, 1],
  [9, 4],
  [71, 20],
  [72, 20],
  [100, 70],
  [400, 15],
  [400, 16],
  [400, 17],
  [200, 33],
];

describe.each(Object.keys(RATIOS))("%s", (name) => {
  const shapes =
    name === "eigh"
      ? [
          [6, 6],
          [43, 43],
          [85, 85],
        ]
      : [
          [6, 6],
          [43, 43],
          [85, 70],
          [23, 90],
        ];

  test.each(FAMILIES)("%s", (family) => {
    for (const dtype of sample(DTYPES, FAMILIES.indexOf(family)))
      for (const shape of shapes) checkRatios(name, family, dtype, shape);
  });

  test.each(sample(DTYPES, Object.keys(RATIOS).indexOf(name)))("%s round every split point", (dtype) => {
    const oblong =
      name === "eigh"
        ? []
        : OBLONG.flatMap(([m, n]) => [
            [m, n],
            [n, m],
          ]);
    for (const shape of [...SIZES.map((n) => [n, n]), ...oblong]) checkRatios(name, "random", dtype, shape);
  });
});

test.each(["qr", "svd"])("%s with full bases", (name) => {
  for (const dtype of DTYPES) {
    for (const shape of [
      [5, 2],
      [2, 5],
      [100, 70],
      [130, 35],
      [35, 130],
    ])
      checkRatios(name, "rank-deficient", dtype, shape, { full: true });
  }
});

test.each(sample(["qr", "eigh", "svd"]))("%s with the widest panels", (name) => {
  checkRatios(name, "random", "float32", [530, 515]);
});

// For a long run, set DECOMPOSITION_SEEDS.
const seeds = Number(process.env.DECOMPOSITION_SEEDS ?? rounds(300));
test(`${seeds} seeded cases`, { timeout: 60_000 + 100 * seeds }, () => {
  for (let seed = 0; seed < seeds; seed++) checkSeed(seed, 120, engines);
});
