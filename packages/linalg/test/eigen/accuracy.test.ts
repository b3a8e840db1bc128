import { createEngine } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { dtypesOn, exhaustive, rounds, sample, sampledBackends } from "../../../tests/test/support/sampling.ts";
import { MAX_DOUBLE_SHIFT_ORDER } from "../../src/schur/iteration.ts";
import { DTYPES, randomFrom } from "../decompositions/support/dense.ts";
import { FAMILIES as HERMITIAN } from "../decompositions/support/families.ts";
import { LIMIT } from "../decompositions/support/ratios.ts";
import { FAMILIES } from "./support/families.ts";
import { checkRatios } from "./support/ratios.ts";

const holds = (...terms) => expect(checkRatios(...terms)).toBeLessThan(LIMIT);

/** Chooses two values in five, whatever they are. */
function scattered() {
  let calls = 0;
  return () => (7 * calls++) % 5 < 2;
}

test.each(FAMILIES)("%s matrices", (family) => {
  for (const [turn, n] of (exhaustive ? [2, 3, 4, 7, 19] : [3, 7, 18]).entries()) {
    for (const dtype of sample(DTYPES, turn + FAMILIES.indexOf(family))) {
      holds("eig", family, dtype, n);
      holds("schur", family, dtype, n, { sort: scattered(), output: turn % 2 ? "complex" : "real" });
      holds("solveSylvester", family, dtype, n, { n: 21 - n });
      for (const name of ["sqrtm", "logm"]) holds(name, family, dtype, n);
    }
  }
});

/** Each takes another way through the multishift iteration: stalls, early splits, underflow and refused exchanges. */
const LARGE = ["cyclic", "hidden pairs", "companion", "rising rows and columns", "glued wilkinson", "huge"];

test.each(exhaustive ? LARGE : LARGE.slice(0, 2))("a large %s matrix", (family) => {
  for (const dtype of sample(DTYPES, LARGE.indexOf(family))) holds("eig", family, dtype, MAX_DOUBLE_SHIFT_ORDER + 30);
});

describe("both sides of each threshold", () => {
  // Back-substitution's leaf, the Hessenberg panels, the vectors' panel, and multishift sweeps.
  test.each([1, 16, 17, 48, 49, 65, 97, 98, 128, 129, MAX_DOUBLE_SHIFT_ORDER, MAX_DOUBLE_SHIFT_ORDER + 1])(
    "order %i",
    (n) => {
      for (const dtype of sample(DTYPES, n)) {
        holds("eig", "random", dtype, n);
        if (n < 100 || exhaustive) holds("schur", "random", dtype, n, { sort: ({ re }) => re < 0 });
      }
    },
  );

  test("a block that is finished in a window", () => holds("schur", "random", "float32", 260));
  test.runIf(exhaustive)("wide panels, and a sweep of two chains", () => holds("eig", "random", "float64", 520));

  test.each([32, 33, ...(exhaustive ? [193] : [])])("the functions of a matrix of order %i", (n) => {
    for (const dtype of n < 100 ? sample(DTYPES, n) : ["float32"]) {
      for (const name of ["sqrtm", "logm", "solveSylvester"]) holds(name, "random", dtype, n);
      holds("eigh", "random", dtype, n, { generalised: true, subset: [1, 4] });
    }
  });
});

test.each(HERMITIAN)("eigh of %s matrices with b, and for a subset", (family) => {
  for (const dtype of sample(DTYPES, HERMITIAN.indexOf(family))) {
    holds("eigh", family, dtype, 11, { generalised: true });
    // Eight of 64 are the most that bisection takes.
    for (const subset of exhaustive ? [[-8], [20, 29]] : [[-8]]) holds("eigh", family, dtype, 64, { subset });
  }
});

test.each(sampledBackends())("seeded cases on %s", (backend) => {
  const [engine, uniform] = [createEngine({ backend }), randomFrom(backend.length)];
  const pick = (list) => list[Math.floor((Math.abs(uniform() * 7919) % 1) * list.length)];
  for (let seed = 0; seed < rounds(160); seed++) {
    const name = pick(["eig", "eig", "schur", "solveSylvester", "sqrtm", "logm"]);
    holds(name, pick(FAMILIES), pick(dtypesOn(backend)), pick([3, 5, 6, 9, 14, 23]), { seed, engine });
  }
});
