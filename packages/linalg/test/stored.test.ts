// Factors that users may have stored, field for field as commit f9c20ae gave them.
import { matrix, toArray } from "@gemmsmith/runtime/index";
import { expect, test } from "vitest";
import { cholesky, choleskySolve, luFactor, luSolve } from "../src/index.ts";

const stored = (...entries) => ({
  dtype: "float64",
  data: Float64Array.from(entries),
  shape: [2, 2],
  strides: [2, 1],
  offset: 0,
  conj: false,
});

test("version 1 of luFactor's result is what it gives, and solves", () => {
  const factors = { lu: stored(4, 4, 0.5, -1), pivots: Int32Array.of(1, 1) };
  expect(
    luFactor(
      matrix([
        [2, 1],
        [4, 4],
      ]),
    ),
  ).toEqual(factors);
  expect(toArray(luSolve(factors, matrix([4, 12])))).toEqual([1, 2]);
});

test("version 1 of cholesky's result is what it gives, and solves", () => {
  const l = stored(2, 0, 1, 3);
  expect(
    cholesky(
      matrix([
        [4, 2],
        [2, 10],
      ]),
    ),
  ).toEqual(l);
  expect(toArray(choleskySolve(l, matrix([8, 22])))).toEqual([1, 2]);
});
