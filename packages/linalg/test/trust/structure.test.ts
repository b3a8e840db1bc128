// The checks that a matrix is Hermitian and that a factor is lower triangular, and the option `triangle`.
import { adjoint, copy, eye, matrix, toArray } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../tests/test/support/refusal.ts";
import { dtypesOn } from "../../../tests/test/support/sampling.ts";
import { cholesky, choleskySolve, eigh, eigvalsh, rcond, solve } from "../../src/index.ts";
import { MAX_UNBLOCKED_ORDER } from "../../src/solve/recursion.ts";
import { dense, entryOf, epsilonOf, isComplex, isSingle, operand, widened } from "../decompositions/support/dense.ts";
import { bitsOf, LAYOUTS, stacked } from "../solvers/support/arrangements.ts";
import { operands } from "../solvers/support/everything.ts";
import { engines } from "./support.ts";

const NOT_HERMITIAN = "ERR_GEMMSMITH_NOT_HERMITIAN";

/** Order and batch size: one small matrix, unrolled lanes, lanes, overlapping tiles, and the recursion. */
const PATHS = [
  [2, 1],
  [4, 37],
  [7, 5],
  [21, 2],
  [MAX_UNBLOCKED_ORDER + 3, 1],
];

const createIdentity = (a) => eye(a.shape.at(-1), a.dtype);

/** Every function that takes a Hermitian matrix. Each returns one matrix. */
const FUNCTIONS = {
  cholesky,
  solve: (a, options) => solve(a, createIdentity(a), { ...options, assume: "positive-definite" }),
  rcond: (a, options) => rcond(a, { ...options, assume: "positive-definite" }),
  eigvalsh,
  eigh: (a, options) => eigh(a, options).vectors,
  subset: (a, options) => eigvalsh(a, { ...options, subset: [0, 1] }),
  "a with b": (a, options) => eigh(a, { ...options, b: createIdentity(a) }).vectors,
  b: (b, options) => eigvalsh(createIdentity(b), { ...options, b }),
};
const getFunctions = (n) => Object.entries(n > MAX_UNBLOCKED_ORDER ? { cholesky } : FUNCTIONS);

/** Replaces each entry's parts by `change(parts, i, j)`. */
function mapEntries(a, change) {
  const wide = widened(a);
  return operand(
    dense(...a.shape, (i, j) => change(entryOf(wide, i, j), i, j)),
    a.dtype,
  );
}

const addToEntry = (a, row, column, [re, im]) =>
  mapEntries(a, (x, i, j) => (i === row && j === column ? [x[0] + re, x[1] + im] : x));

describe.each(engines)("$name", ({ name, engine }) => {
  const options = { engine };

  test("a non-symmetric matrix fails, and the message names the entry and the option", () => {
    const a = matrix([
      [4, 100],
      [1, 3],
    ]);
    for (const [label, run] of Object.entries(FUNCTIONS)) {
      const { code, message } = refusal(() => run(a, options));
      expect(code).toBe(NOT_HERMITIAN);
      expect(message).toMatch(/entry \[0\]\[1\] is 100, but entry \[1\]\[0\] is 1\..*triangle: "lower"/);
      expect(message.split(":")[0]).toBe(label === "b" ? "options.b" : "a");
    }
    for (const [triangle, entry] of [
      ["lower", 1],
      ["upper", 100],
    ]) {
      const expected = [-1, 1].map((sign) => expect.closeTo(3.5 + sign * Math.hypot(0.5, entry), 12));
      expect(toArray(eigvalsh(a, { engine, triangle }))).toEqual(expected);
    }
  });

  test("a complex symmetric matrix fails, and so does a diagonal that is not real", () => {
    const z = { re: 1, im: 1 };
    for (const a of [
      matrix([
        [4, z],
        [z, 3],
      ]),
      matrix([
        [4, 0],
        [0, z],
      ]),
    ])
      for (const run of Object.values(FUNCTIONS)) expect(refusal(() => run(a, options)).code).toBe(NOT_HERMITIAN);
  });

  test.each(dtypesOn(name))("%s: the tolerance is sqrt(epsilon) times the largest entry, at any scale", (dtype) => {
    for (const [index, [n, count]] of PATHS.entries()) {
      const scale = 2 ** ((isSingle(dtype) ? 40 : 400) * ((index % 3) - 1));
      const valid = mapEntries(operands(dtype, n, 1)[1], (x) => x.map((part) => part * scale));
      const tolerance = Math.sqrt(epsilonOf(dtype)) * valid.data.reduce((x, y) => Math.max(x, y));
      for (const [row, column] of [
        [0, n - 1],
        [n - 1, n - 2],
      ]) {
        const createBatch = (error) => {
          const item = addToEntry(valid, row, column, isComplex(dtype) && row === 0 ? [0, error] : [error, 0]);
          return stacked([...Array(count - 1).fill(valid), item]);
        };
        const [within, beyond] = [createBatch(0.9 * tolerance), createBatch(1.1 * tolerance)];
        for (const [label, run] of getFunctions(n)) {
          const unchecked = run(within, { engine, triangle: "lower" });
          expect(bitsOf(run(within, options)).equals(bitsOf(unchecked)), `${label}, n = ${n}`).toBe(true);
          const message = expect.stringContaining(`entry [${row}][${column}]`);
          expect(refusal(() => run(beyond, options))).toMatchObject({
            code: NOT_HERMITIAN,
            index: [count - 1],
            message,
          });
          const { data } = run(beyond, { engine, onFailure: "nan" });
          expect(data.findIndex(Number.isNaN)).toBe(((count - 1) * data.length) / count);
        }
      }
    }
  });

  test.each(dtypesOn(name))("%s: the option triangle reads that triangle alone", (dtype) => {
    for (const [n, count] of PATHS) {
      const valid = operands(dtype, n, 1)[1];
      const repeat = (a) => stacked(Array(count).fill(a));
      const lower = repeat(mapEntries(valid, (x, i, j) => (i < j ? NaN : x)));
      const upper = repeat(mapEntries(valid, (x, i, j) => (i > j ? NaN : x)));
      for (const [label, run] of getFunctions(n)) {
        const expected = run(repeat(valid), options).data;
        for (const [a, triangle] of [
          [lower, "lower"],
          [upper, "upper"],
          [LAYOUTS.conjugated(upper), "upper"],
        ])
          expect(
            run(a, { engine, triangle }).data.every((x, index) => x === expected[index]),
            `${label}, n = ${n}`,
          ).toBe(true);
        const message = expect.stringContaining('triangle: "lower"');
        expect(refusal(() => run(lower, options))).toMatchObject({ code: "ERR_GEMMSMITH_NOT_FINITE", message });
      }
    }
  });

  test.each(dtypesOn(name))("%s: choleskySolve rejects what is not a lower triangular factor", (dtype) => {
    for (const [n, count] of PATHS) {
      const [, a, b] = operands(dtype, n, 1);
      const l = cholesky(a, options);
      const [u, expected] = [copy(adjoint(l)), bitsOf(choleskySolve(l, b, options))];
      const graded = mapEntries(a, (x, i, j) =>
        x.map((part) => part * 2 ** (40 * (Number(i === 0) + Number(j === 0)))),
      );
      const createBatch = (item) => stacked([...Array(count - 1).fill(l), item]);
      for (const invalid of [a, u, graded, addToEntry(l, n - 2, n - 1, [0.01, 0])]) {
        const message = expect.stringMatching(/lower triangular factor.*triangle: "lower"/);
        const failure = refusal(() => choleskySolve(createBatch(invalid), b, options));
        expect(failure).toMatchObject({ code: "ERR_GEMMSMITH_DOMAIN", index: [count - 1], message });
      }
      for (const x of [
        choleskySolve(createBatch(addToEntry(l, 0, 1, [epsilonOf(dtype), 0])), b, options),
        choleskySolve(createBatch(addToEntry(l, 0, 1, [5, 0])), b, { engine, triangle: "lower" }),
        choleskySolve(stacked(Array(count).fill(u)), b, { engine, triangle: "upper" }),
      ])
        expect(bitsOf(x).equals(Buffer.concat(Array(count).fill(expected)))).toBe(true);
    }
  });
});

test("the option triangle is validated", () => {
  const [a, b] = [matrix([[1]]), matrix([1])];
  const code = "ERR_GEMMSMITH_OPTION";
  expect(refusal(() => cholesky(a, { triangle: "L" }))).toMatchObject({
    code,
    message: expect.stringContaining("one of lower, upper"),
  });
  for (const assume of [undefined, "upper"])
    expect(refusal(() => solve(a, b, { assume, triangle: "lower" })).code).toBe(code);
});
