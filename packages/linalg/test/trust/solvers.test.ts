import { conj, copy, get, matrix, slice, toArray, view, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../tests/test/support/refusal.ts";
import { dtypesOn, sample } from "../../../tests/test/support/sampling.ts";
import {
  cholesky,
  choleskySolve,
  det,
  eigvalsh,
  inv,
  lstsq,
  luFactor,
  luSolve,
  rcond,
  slogdet,
  solve,
} from "../../src/index.ts";
import { MAX_UNBLOCKED_ORDER } from "../../src/solve/recursion.ts";
import {
  adjoint,
  DTYPES,
  dense,
  entryOf,
  epsilonOf,
  isComplex,
  isSingle,
  norm,
  operand,
  product,
  randomFrom,
  widened,
} from "../decompositions/support/dense.ts";
import { bitsOf, LAYOUTS, realsOf, stacked } from "../solvers/support/arrangements.ts";
import { operands } from "../solvers/support/everything.ts";
import { FAMILIES, identity, sample as member, triangleOf } from "../solvers/support/systems.ts";
import { engines, errorOf, real } from "./support.ts";

const SINGULAR = "ERR_GEMMSMITH_SINGULAR";
const digits = (from) => Array.from({ length: 10 - from }, (_, at) => from + at);
const PROPORTIONAL = digits(1).flatMap((x) => digits(1).flatMap((y) => digits(2).flatMap((k) => [x, y, k * x, k * y])));

describe.each(engines)("$name", ({ name, engine }) => {
  const [options, orNaN] = [{ engine }, { engine, onFailure: "nan" }];

  test.each([Float32Array, Float64Array])("every 2 x 2 of digits with proportional rows is singular", (Reals) => {
    const all = view(Reals.from(PROPORTIONAL), [648, 2, 2]);
    expect(inv(all, orNaN).data.every(Number.isNaN)).toBe(true);
    expect(luSolve(luFactor(all, options), slice(all, 0), orNaN).data.every(Number.isNaN)).toBe(true);
    for (const each of [det, rcond]) expect(each(all, options).data).toEqual(new Reals(648));
    for (let at = 0; at < 648; at += 7) expect(get(det(slice(all, at), options))).toBe(0);
    expect(refusal(() => inv(view(Reals.of(1, 2, 3, 6), [2, 2]), { engine, rcond: 0 }))).toMatchObject({
      code: SINGULAR,
      pivot: 1,
    });
  });

  test.each(dtypesOn(name))("%s: so are larger ones with a dependent row or column, at any scale", (dtype) => {
    const uniform = randomFrom(1);
    const digit = () => [Math.round(9 * uniform()), isComplex(dtype) ? Math.round(9 * uniform()) : 0];
    for (const n of [3, 4, 7, 16]) {
      const items = Array.from({ length: 9 }, (_, at) => {
        const a = product(
          dense(n, n - 1, (i, j) => (i < n - 1 ? Number(i === j) : j <= at % 2 ? digit() : 0)),
          dense(n - 1, n, digit),
        );
        const entry = (i, j) => (at % 3 ? entryOf(a, i, j) : entryOf(a, j, i));
        return operand(
          dense(n, n, (i, j) => entry(i, j).map((x) => x * 2 ** (at > 5 ? 3 * j - 40 : 0))),
          dtype,
        );
      });
      for (const a of [stacked(items), ...items])
        expect(Math.max(...slogdet(a, options).logAbsDet.data)).toBe(-Infinity);
    }
  });

  test("with rcond: 0, a matrix that is only ill-conditioned still solves", () => {
    const hilbert = real("float64", [13, 13], (i, j) => 1 / (i + j + 1));
    const b = real("float64", [13, 1], () => 1);
    const [a, x] = [widened(hilbert), widened(solve(hilbert, b, { engine, rcond: 0 }))];
    expect(norm(product(a, x), widened(b))).toBeLessThan(13 * Number.EPSILON * norm(a) * norm(x));
    expect(get(rcond(hilbert, options))).toBeLessThan(Number.EPSILON);

    const near = matrix([
      [1, 1],
      [1, 1 + Number.EPSILON],
    ]);
    for (const count of [1, 5]) {
      const solved = solve(stacked(Array(count).fill(near)), matrix([0, Number.EPSILON]), { engine, rcond: 0 });
      expect([...solved.data]).toEqual(Array(count).fill([-1, 1]).flat());
    }
  });

  test.each([
    ["float64", 1e308],
    ["float32", 3e38],
  ])("%s: elimination that would overflow is scaled", (dtype, huge) => {
    for (const [n, count] of [
      [2, 1],
      [2, 5],
      [MAX_UNBLOCKED_ORDER + 1, 1],
    ]) {
      const entry = (i, j) => (i > 1 || j > 1 ? Number(i === j) : i * j ? -1 : 1);
      const a = stacked(Array(count).fill(real(dtype, [n, n], (i, j) => huge * entry(i, j))));
      const { sign, logAbsDet } = slogdet(a, options);
      expect([...sign.data]).toEqual(Array(count).fill(-1));
      expect(errorOf(logAbsDet, Array(count).fill(n * Math.log(huge) + Math.LN2))).toBeLessThan(1e-6);
      const b = real(dtype, [n], (i) => (i ? 0 : huge));
      expect([...solve(a, b, options).data.subarray(0, 2)]).toEqual([0.5, 0.5]);
      expect(errorOf(rcond(a, options), [0.5])).toBeLessThan(1e-5);
    }
  });

  test("with the option triangle, the imaginary parts of a Hermitian diagonal are not read", () => {
    for (const [n, count] of [
      [2, 1],
      [3, 5],
      [MAX_UNBLOCKED_ORDER + 1, 1],
    ]) {
      const [, clean, b] = operands("complex64", n, 1).map((each) => stacked(Array(count).fill(each)));
      const [dirty, spoilt] = [copy(clean), copy(clean)];
      dirty.data[dirty.data.length - 1] = NaN;
      spoilt.data[spoilt.data.length - 3] = NaN;
      const lower = { engine, triangle: "lower" };
      const positive = { ...lower, assume: "positive-definite" };
      const functions = [(a) => cholesky(a, lower), (a) => solve(a, b, positive), (a) => rcond(a, positive)];
      for (const each of n > 3 ? functions.slice(0, 1) : [...functions, (a) => eigvalsh(a, lower)]) {
        expect(bitsOf(each(dirty)).equals(bitsOf(each(clean)))).toBe(true);
        expect(refusal(() => each(spoilt)).code).toBe("ERR_GEMMSMITH_NOT_FINITE");
      }
    }
  });

  test("a failure names its pivot", () => {
    for (const [n, count, pivot] of [
      [1, 1, 0],
      [4, 9, 2],
      [30, 2, 17],
      [MAX_UNBLOCKED_ORDER + 8, 1, 150],
    ]) {
      const diagonal = (bad) => real("float64", [n, n], (i, j) => (i !== j ? 0 : i >= pivot ? bad : 1));
      const batch = (bad) => stacked([...Array(count - 1).fill(diagonal(1)), diagonal(bad)]);
      const [a, b] = [batch(0), zeros([n], "float64")];
      for (const [call, code] of [
        [() => solve(a, b, options), SINGULAR],
        [() => solve(a, b, { engine, assume: "upper" }), SINGULAR],
        [() => luSolve(luFactor(a, options), b, options), SINGULAR],
        [() => choleskySolve(a, b, options), SINGULAR],
        [() => cholesky(batch(-1), options), "ERR_GEMMSMITH_NOT_POSITIVE_DEFINITE"],
      ]) {
        const message = expect.stringContaining(`at pivot ${pivot}`);
        expect(refusal(call)).toMatchObject({ code, pivot, index: [count - 1], message });
      }
    }
    expect(refusal(() => inv(matrix([[NaN]]), options))).not.toHaveProperty("pivot");
  });

  test.each(dtypesOn(name).map((dtype) => (isSingle(dtype) ? ["float32", "complex64"] : ["float64", "complex128"])))(
    "%s with a %s side gives each part the bits that it has alone",
    (dtype, complex) => {
      for (const [n, cols, count] of [
        [3, 1, 1],
        [4, 2, 19],
        [21, 17, 2],
      ]) {
        const batch = (type) => operands(type, n, cols).map((each) => stacked(Array(count).fill(each)));
        const [[a, dominant], b] = [batch(dtype), batch(complex)[2]];
        const [re, im] = [0, 1].map((part) =>
          view(
            b.data.filter((_, at) => at % 2 === part),
            b.shape,
          ),
        );
        for (const each of [
          (side, more) => solve(a, side, more),
          (side, more) => solve(dominant, side, { ...more, assume: "positive-definite", rcond: 1e-9 }),
          (side, more) => luSolve(luFactor(a, options), side, more),
          (side, more) => choleskySolve(cholesky(dominant, options), side, more),
        ]) {
          const expected = realsOf({ data: each(re, options).data, imag: each(im, options).data });
          for (const arrange of [copy, ...Object.values(LAYOUTS)])
            expect(realsOf(each(arrange(b), options))).toEqual(expected);
          for (const out of [copy(b), LAYOUTS.conjugated(b)])
            expect(copy(each(out, { engine, out })).data).toEqual(expected);
        }
      }
    },
  );
});

test("lstsq takes a complex side with a real matrix, of any shape and rank", () => {
  const [[square], [, , sides]] = ["float64", "complex128"].map((dtype) => operands(dtype, 90, 3));
  const repeated = real("float64", [90, 4], (i, j) => get(square, i, j % 3));
  for (const a of [slice(square, [0, 90], [0, 40]), slice(square, [0, 40]), repeated]) {
    const b = conj(slice(sides, [0, a.shape[0]]));
    const [found, expected] = [a, copy(a, { dtype: "complex128" })].map((each) => lstsq(each, b));
    expect([found.x.dtype, found.rank]).toEqual(["complex128", expected.rank]);
    expect(norm(widened(found.x), widened(expected.x))).toBeLessThan(1e-13 * norm(widened(expected.x)));
  }
});

test("no other types mix", () => {
  for (const [left, right] of [
    ["float32", "complex128"],
    ["float64", "float32"],
    ["complex128", "float32"],
  ]) {
    for (const each of [solve, lstsq, choleskySolve])
      expect(refusal(() => each(zeros([2, 2], left), zeros([2], right))).code).toBe("ERR_GEMMSMITH_DTYPE");
  }
});

describe.each(sample(DTYPES))("%s", (dtype) => {
  test.each(FAMILIES)("rcond of %s matrices is at least the true one, and within three times it", (family) => {
    for (const n of [1, 5, 33, 70, ...sample([MAX_UNBLOCKED_ORDER + 9, 41], FAMILIES.indexOf(family))]) {
      const { a, exponent, scaled } = member(family, dtype, n);
      const positive = member(family, dtype, n, 1, true).a;
      const l = widened(cholesky(positive), -exponent / 2);
      const unit = triangleOf(
        dense(n, n, (i, j) => entryOf(l, i, j).map((x) => x / entryOf(l, j, j)[0] / n)),
        "lower",
        true,
      );
      const junk = dense(n, n, (i, j) => (i > j ? entryOf(unit, i, j) : NaN));
      for (const [input, exact, options] of [
        [a, widened(a, -exponent), {}],
        [positive, widened(positive, -exponent), { assume: "positive-definite" }],
        [scaled(l), l, { assume: "lower" }],
        [adjoint(scaled(l)), widened(copy(adjoint(scaled(l))), -exponent), { assume: "upper" }],
        [operand(junk, dtype), unit, { assume: "lower", unitDiagonal: true }],
      ]) {
        const ratio = get(rcond(input, options)) * norm(exact) * norm(solve(exact, identity(n)));
        expect(ratio, `n = ${n}, ${options.assume}`).toBeGreaterThan(0.9);
        expect(ratio, `n = ${n}, ${options.assume}`).toBeLessThan(3);
      }
    }
  });

  test("the option rcond fails below that estimate, and above it changes no bit", () => {
    for (const n of [3, 40, MAX_UNBLOCKED_ORDER + 1]) {
      const [a, , b] = operands(dtype, n, 2);
      const estimate = get(rcond(a));
      for (const each of [(options) => solve(a, b, options), (options) => inv(a, options)]) {
        expect(bitsOf(each({ rcond: 0.999 * estimate })).equals(bitsOf(each()))).toBe(true);
        const message = expect.stringContaining(`about ${estimate.toPrecision(2)}`);
        expect(refusal(() => each({ rcond: 1.001 * estimate }))).toMatchObject({ code: SINGULAR, message });
      }
    }
  });
});

test("rcond in a batch, and at the edges", () => {
  const batch = stacked(
    [4, 0, 1e-20].map((last) =>
      matrix([
        [1, 0],
        [0, last],
      ]),
    ),
  );
  expect(errorOf(rcond(slice(batch, [0, 3, 2])), [0.25, 1e-20])).toBeLessThan(4 * epsilonOf("float64"));
  expect(toArray(rcond(batch))[1]).toBe(0);
  expect([...solve(batch, matrix([1, 4]), { rcond: 1e-16, onFailure: "nan" }).data]).toEqual([
    1,
    1,
    NaN,
    NaN,
    NaN,
    NaN,
  ]);
  expect(rcond(zeros([0, 0], "complex64"))).toMatchObject({ dtype: "float32", shape: [], data: Float32Array.of(1) });
  expect(get(rcond(matrix([[5e-324]])))).toBeCloseTo(1, 15);
  for (const n of [3, 40])
    expect(get(rcond(real("float64", [n, n], (i, j) => (i === j ? 1e-200 : Number(j > i)))))).toBe(0);
  expect(refusal(() => rcond(matrix([[-1]]), { assume: "positive-definite" })).pivot).toBe(0);
  expect(refusal(() => inv(batch, { rcond: NaN })).code).toBe("ERR_GEMMSMITH_RANGE");
});
