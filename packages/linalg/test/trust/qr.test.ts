import { backends, matrix, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../tests/test/support/refusal.ts";
import { sample, sampledBackends } from "../../../tests/test/support/sampling.ts";
import { qr, svdvals } from "../../src/index.ts";
import { adjoint, DTYPES, dense, entryOf, epsilonOf, norm, product, widened } from "../decompositions/support/dense.ts";
import { FAMILIES, sample as member } from "../decompositions/support/families.ts";
import { bitsOf, stacked } from "../solvers/support/arrangements.ts";
import { identity } from "../solvers/support/systems.ts";
import { engines, errorOf, real } from "./support.ts";

/** The factors are right, and each pivot was the greatest of the columns that were left. */
function checkPivoted(family, dtype, [m, n], options = {}) {
  const { a, exponent } = member(family, dtype, [m, n]);
  const { permutation, ...factors } = qr(a, { ...options, pivot: true });
  const [exact, q, r] = [widened(a, -exponent), widened(factors.q), widened(factors.r, -exponent)];
  const [unit, label] = [15 * Math.max(m, n) * epsilonOf(dtype), `${family} ${dtype} ${m}x${n}`];
  expect(permutation.toSorted(), label).toEqual(Int32Array.from({ length: n }, (_, j) => j));
  const permuted = dense(m, n, (i, j) => entryOf(exact, i, permutation[j]));
  expect(norm(product(q, r), permuted), label).toBeLessThanOrEqual(unit * norm(exact));
  expect(norm(product(adjoint(q), q), identity(q.shape[1])), label).toBeLessThan(unit);

  const pivots = Array.from({ length: Math.min(m, n) }, (_, i) => Math.abs(entryOf(r, i, i)[0]));
  expect(pivots, label).toEqual(pivots.toSorted((x, y) => y - x));
  let excess = 0;
  for (let j = 0; j < n; j++) {
    for (let i = pivots.length - 1, squares = 0; i >= 0; i--) {
      const [re, im] = entryOf(r, i, j);
      if ((i > j && re !== 0) || (i >= j && im !== 0)) excess = Infinity;
      squares += re * re + im * im;
      excess = Math.max(excess, Math.sqrt(squares) - pivots[i]);
    }
  }
  expect(excess, label).toBeLessThanOrEqual(unit * pivots[0]);
}

test.each(FAMILIES)("pivoted QR of %s matrices", (family) => {
  for (const dtype of sample(DTYPES, FAMILIES.indexOf(family))) {
    for (const shape of [
      [6, 6],
      [23, 60],
      [110, 101],
      [210, 40],
    ])
      checkPivoted(family, dtype, shape);
  }
});

describe.each(sample(DTYPES))("%s", (dtype) => {
  test("pivoted QR at the edges of lines and panels, thin and full", () => {
    for (const shape of [
      [1, 1],
      [5, 1],
      [1, 5],
      [16, 17],
      [17, 400],
      [400, 17],
      [200, 33],
      [97, 129],
    ]) {
      for (const full of [false, true]) checkPivoted("graded", dtype, shape, { full });
    }
  });

  test("r alone, the threads and the backends of a class change no bit", () => {
    for (const [family, shape] of [
      ["graded", [100, 90]],
      ["ones", [9, 21]],
      ["random", [5, 3]],
      ["random", [200, 35]],
    ]) {
      const { a } = member(family, dtype, shape);
      const bits = (options) =>
        Buffer.concat(
          Object.values(qr(a, options))
            .slice(options.pivot ? -2 : -1)
            .map(bitsOf),
        );
      for (const pivot of [false, true])
        expect(bits({ pivot, mode: "r", threads: 3 }).equals(bits({ pivot }))).toBe(true);
      const found = engines.map(({ engine }) => bits({ engine, pivot: true, mode: "r" }));
      const classes = backends().map(({ rounding }) => rounding);
      expect(engines.filter((_, at) => !found[at].equals(found[classes.indexOf(classes[at])]))).toEqual([]);
    }
  });
});

describe.each(engines)("$name", ({ engine }) => {
  test("a negative zero has LAPACK's sign", () => {
    const { r } = qr(
      matrix([
        [-0, -1],
        [-1, -0],
      ]),
      { engine },
    );
    expect(Array.from(r.data, (x) => x + 0)).toEqual([1, 0, 0, 1]);
    const long = real("float64", [20, 1], (i) => (i === 1 ? -1 : -0));
    for (const pivot of [false, true]) expect(qr(long, { engine, pivot }).r.data[0]).toBe(1);
  });

  test("columns whose squares underflow are still put in order", () => {
    const sizes = [3e-23, 1, 5e-23, 4e-23];
    const { r, permutation } = qr(
      real("float32", [4, 4], (i, j) => (i === j ? sizes[j] : 0)),
      { engine, pivot: true },
    );
    expect([...permutation]).toEqual([1, 2, 3, 0]);
    expect(errorOf({ data: [0, 5, 10, 15].map((at) => Math.abs(r.data[at])) }, [1, 5e-23, 4e-23, 3e-23])).toBeLessThan(
      1e-6,
    );
  });
});

describe.each(engines.filter(({ name }) => sampledBackends().includes(name)))("$name", ({ engine }) => {
  test.each([
    ["ones", () => 1, [1]],
    ["a checkerboard", (i, j) => (i + j) % 2, [0.5, 0.5]],
  ])("the rounding errors of %s do not shrink into the subnormals, which are slow", (_, entry, values) => {
    const n = 300;
    const a = real("float32", [n, n], entry);
    for (const pivot of [false, true]) {
      const { r } = qr(a, { engine, pivot, mode: "r" });
      expect(r.data.filter((x) => x !== 0 && Math.abs(x) < 2 ** -126).length).toBeLessThan(2 * n);
    }
    expect(
      errorOf(
        svdvals(a, { engine }),
        values.map((value) => value * n),
      ),
    ).toBeLessThan(1e-5);
  });
});

test("permutations in a batch, in `out`, and for empty matrices", () => {
  const batch = stacked(
    [
      [1, 2, 3],
      [NaN, 0, 0],
      [5, -6, 1],
    ].map((row) => matrix([row])),
  );
  const out = { permutation: new Int32Array(9), r: zeros([3, 1, 3], "float64") };
  expect(qr(batch, { pivot: true, mode: "r", onFailure: "nan", out })).toBe(out);
  expect([...out.permutation]).toEqual([2, 1, 0, -1, -1, -1, 1, 0, 2]);
  expect([...out.r.data]).toEqual([3, 2, 1, NaN, NaN, NaN, -6, 5, 1]);
  expect([...qr(zeros([0, 3], "float64"), { pivot: true }).permutation]).toEqual([0, 1, 2]);
  expect(qr(zeros([3, 0], "float64"), { pivot: true, full: true }).q.shape).toEqual([3, 3]);
});

test("`out` may not hold a result that the options leave out", () => {
  const a = matrix([[1]]);
  const out = qr(a, { pivot: true });
  expect(Object.keys(qr(a, { mode: "r" }))).toEqual(["r"]);
  expect(refusal(() => qr(a, { out })).message).toContain("options.out.permutation");
  expect(refusal(() => qr(a, { out, pivot: true, mode: "r" })).message).toContain("options.out.q");
  expect(refusal(() => qr(a, { mode: "raw" })).code).toBe("ERR_GEMMSMITH_OPTION");
});
