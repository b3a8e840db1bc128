/** What these functions share with the rest of linalg: batches, layouts, `out`, errors, and the same bits everywhere. */
import { getDefaultDispatcher } from "@gemmsmith/runtime/dispatch/dispatcher";
import { backends, copy, createEngine, matrix, slice, toArray, transpose, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { exhaustive, sample } from "../../../tests/test/support/sampling.ts";
import { eig, eigh, eigvals, eigvalsh, logm, schur, solveSylvester, sqrtm } from "../../src/index.ts";
import { MAX_DOUBLE_SHIFT_ORDER } from "../../src/schur/iteration.ts";
import { DTYPES, operand, widened } from "../decompositions/support/dense.ts";
import { bitsOf, LAYOUTS, realsOf, stacked } from "../solvers/support/arrangements.ts";
import { member } from "./support/families.ts";
import { identity, sum } from "./support/ratios.ts";

const CALLS = {
  eig: ([a], options) => eig(a, options),
  eigvals: ([a], options) => eigvals(a, options),
  schur: ([a], options) => schur(a, options),
  complexSchur: ([a], options) => schur(a, { ...options, output: "complex", sort: ({ im }) => im > 0 }),
  sqrtm: ([, shifted], options) => sqrtm(shifted, options),
  logm: ([, shifted], options) => logm(shifted, options),
  solveSylvester: ([a, shifted], options) => solveSylvester(a, shifted, a, options),
  eigh: ([a, b], options) => eigh(a, { ...options, b, subset: [1, 3], triangle: "lower" }),
  eigvalsh: ([a, b], options) => eigvalsh(a, { ...options, b, triangle: "lower" }),
};

/** A matrix, and one with a dominant diagonal. */
function operands(dtype, n, family = "random", seed = 1) {
  const [a, other] = [member(family, dtype, n, seed).a, member("random", dtype, n, seed + 9).a];
  return [a, operand(sum(widened(other), identity(n), 2 * n), dtype)];
}

const matricesOf = (result) => (result.data ? [result] : Object.values(result).filter((field) => field.data));
const everything = (input, options = {}) => Object.values(CALLS).flatMap((call) => matricesOf(call(input, options)));
const digest = (results) => results.map((result) => bitsOf(result).toString("latin1"));
const sameBits = (left, right) => digest(left).join() === digest(right).join();
const failing = (code, message) =>
  expect.objectContaining({ code: `ERR_GEMMSMITH_${code}`, message: expect.stringContaining(message) });

describe.each(sample(DTYPES))("%s", (dtype) => {
  test.each(["fused", "unfused"])("the %s backends agree", (requested) => {
    const [small, large] = [
      operands(dtype, 21, "wild entries"),
      member("random", dtype, exhaustive ? MAX_DOUBLE_SHIFT_ORDER + 3 : 50).a,
    ];
    const results = backends()
      .filter(({ rounding }) => rounding === requested)
      .map(({ name }) => {
        const options = { engine: createEngine({ backend: name }) };
        const sparse = Object.values(schur(member("sparse", dtype, 13).a, options));
        return [...everything(small, options), ...sparse, ...Object.values(eig(large, options))];
      });
    expect(results.map((each) => sameBits(each, results[0]))).not.toContain(false);
  });

  test("threads change no bit", () => {
    const { a } = member("random", dtype, 200);
    expect(sameBits(...[1, 3].map((threads) => Object.values(eig(a, { threads }))))).toBe(true);
  });

  test("nor does the layout, or what the workspace held", () => {
    const input = operands(dtype, 19);
    const expected = everything(input);
    for (const [name, arrange] of Object.entries(LAYOUTS)) {
      // All ones is a NaN in both precisions.
      getDefaultDispatcher().context.backend.workspace.i32.fill(-1);
      expect(sameBits(everything(input.map(arrange)), expected), name).toBe(true);
    }
  });

  test("nor does the place in a batch", () => {
    const items = ["random", "zero", "cyclic", "triangular"].map((family, seed) => operands(dtype, 5, family, seed));
    const together = everything(
      [0, 1].map((side) =>
        stacked(
          items.map((item) => item[side]),
          [2, 2],
        ),
      ),
    );
    for (const [index, item] of items.entries()) {
      const found = together.map((result) => toArray(slice(result, index >> 1, index & 1)));
      expect(found).toEqual(everything(item).map((result) => toArray(result)));
    }
  });

  test.each(Object.keys(CALLS))("%s fills `out`, and a matrix that is not finite fails alone", (name) => {
    const input = operands(dtype, 4).map((each) => stacked([each, each]));
    const expected = CALLS[name](input, {});
    const blank = ({ shape, dtype }) => LAYOUTS.conjugated(zeros(shape, dtype));
    const out = expected.data
      ? blank(expected)
      : Object.fromEntries(
          Object.entries(expected).map(([key, field]) => [key, field.data ? blank(field) : field.slice()]),
        );
    expect(CALLS[name](input, { out })).toBe(out);
    const plain = (result) => matricesOf(result).map((each) => Array.from(realsOf(copy(each)), (x) => x + 0));
    expect(plain(out)).toEqual(plain(expected));

    for (const { data } of input) data[0] = Number.POSITIVE_INFINITY;
    expect(() => CALLS[name](input, {})).toThrow(failing("NOT_FINITE", "the matrix at batch index [0]"));
    const requested = plain(expected).map((reals) => reals.fill(Number.NaN, 0, reals.length / 2));
    expect(plain(CALLS[name](input, { onFailure: "nan" }))).toEqual(requested);
  });
});

test("`out` may be the operand", () => {
  const [, a] = operands("float64", 6);
  const expected = toArray(sqrtm(a));
  expect(toArray(sqrtm(a, { out: transpose(a) }))).toEqual(expected);
});

test("a batch has a count for each item", () => {
  const batch = matrix([[[1]], [[Number.NaN]], [[-1]]]);
  expect([...schur(batch, { sort: ({ re }) => re < 0, onFailure: "nan" }).count]).toEqual([0, -1, 1]);
  expect(Object.keys(schur(matrix([[1]])))).toEqual(["t", "z"]);
});

test("`sort` may call the library, or throw", () => {
  const [[a], [large]] = [operands("float64", 9), operands("float64", 40)];
  const isLeft = ({ re }) => re < 0;
  const expected = schur(a, { sort: isLeft });
  const busy = (value) => eig(large) && schur(a, { sort: () => false }) && isLeft(value);
  expect(schur(a, { sort: busy })).toEqual(expected);
  expect(() => schur(a, { sort: () => expect.fail("mine") })).toThrow("mine");
  expect(schur(a, { sort: isLeft })).toEqual(expected);
});

test("`subset` is a range as in `slice`, and may change from call to call", () => {
  const a = matrix([3, 1, 4, 2].map((value, i) => [0, 1, 2, 3].map((j) => (i === j ? value : 0))));
  for (const subset of [[], [1], [-1], [null, -1], [1, 3], [0, 2], [3, 1], [-9, 9], [0, 2 ** 40], [undefined, 0]]) {
    const requested = [1, 2, 3, 4].slice(subset[0] ?? 0, subset[1] ?? 4);
    const { values, vectors } = eigh(a, { subset });
    expect([toArray(values), toArray(eigvalsh(a, { subset })), vectors.shape]).toEqual([
      requested,
      requested,
      [4, requested.length],
    ]);
  }
  expect(toArray(eigvalsh(a, { b: undefined, subset: undefined }))).toEqual([1, 2, 3, 4]);
});

test("bad arguments are named", () => {
  const [one, two, nan] = [matrix([[1]]), zeros([2, 2], "float64"), matrix([[Number.NaN]])];
  const cases = [
    [() => eig(zeros([2, 3], "float64")), "SHAPE", "a.shape"],
    [() => eigvals(one, { out: matrix([1]) }), "DTYPE", "complex128"],
    [() => schur(one, { sort: "lhp" }), "OPTION", "options.sort"],
    [() => schur(one, { output: "upper" }), "OPTION", "options.output"],
    [() => solveSylvester(one, two, two), "SHAPE", "q.shape"],
    [() => solveSylvester(one, nan, one), "NOT_FINITE", "b: "],
    [() => solveSylvester(one, one, nan), "NOT_FINITE", "q: "],
    [() => eigh(one, { b: two }), "SHAPE", "options.b.shape"],
    [() => eigh(one, { b: zeros([1, 1], "float32") }), "DTYPE", "options.b.dtype"],
    [() => eigh(one, { b: null }), "ARGUMENT", "options.b"],
    [() => eigh(one, { b: nan }), "NOT_FINITE", "options.b: "],
    [() => eigvalsh(one, { b: matrix([[-1]]) }), "NOT_POSITIVE_DEFINITE", "options.b: "],
    [() => eigh(one, { subset: 3 }), "OPTION", "options.subset"],
    [() => eigh(one, { subset: [0, 1, 1] }), "OPTION", "options.subset"],
    [() => eigh(one, { subset: [0.5] }), "OPTION", "options.subset[0]"],
  ];
  for (const [call, code, message] of cases) expect(call, message).toThrow(failing(code, message));
});
