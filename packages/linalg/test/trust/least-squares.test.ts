import { matrix, toArray, view, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../tests/test/support/refusal.ts";
import { exhaustive, sample, sampledBackends } from "../../../tests/test/support/sampling.ts";
import { lstsq, matrixRank, nullSpace, pinv, qr, svdvals } from "../../src/index.ts";
import { adjoint, DTYPES, epsilonOf, norm, operand, product, widened } from "../decompositions/support/dense.ts";
import { stacked } from "../solvers/support/arrangements.ts";
import { identity, randomMatrix } from "../solvers/support/systems.ts";
import { engines, errorOf, real } from "./support.ts";

/** From NIST's Statistical Reference Datasets. */
const WAMPLER5 = [
  7590001, -20479994, 20480063, -20479636, 25231365, -20476094, 20489331, -20460392, 18417449, -20413570, 20591111,
  -20302844, 18651453, -20077766, 21059195, -19666384, 26348481, -18971402, 22480719, -17866340, 10958421,
];

describe.each(engines)("$name", ({ engine }) => {
  const options = { engine };

  test("a float32 line through 3,000 points", () => {
    const a = real("float32", [3000, 2], (t, j) => t ** j);
    const b = real("float32", [3000], (t) => 500 + 3 * t);
    const { x, rank } = lstsq(a, b, options);
    expect(rank).toBe(2);
    expect(errorOf(x, [500, 3])).toBeLessThan(1e-5);
    expect(errorOf(engine.matmul(pinv(a, options), b), [500, 3])).toBeLessThan(1e-4);
  });

  test("NIST's Wampler5, to SciPy's digits", () => {
    const a = real("float64", [21, 6], (t, j) => t ** j);
    const b = matrix(WAMPLER5);
    expect(errorOf(lstsq(a, b, options).x, Array(6).fill(1))).toBeLessThan(10 ** -5.5);
    expect(errorOf(engine.matmul(pinv(a, options), b), Array(6).fill(1))).toBeLessThan(1e-5);
  });

  test("the scale of a column costs no digits", () => {
    const scales = [1, 2 ** 20, 2 ** -20, 2 ** 10];
    const a = real("float64", [30, 4], (i, j) => (((i + 2) ** (j + 1) % 31) - 15) * scales[j]);
    const expected = scales.map((scale) => 1 / scale);
    expect(errorOf(lstsq(a, engine.matmul(a, matrix(expected)), options).x, expected)).toBeLessThan(1e-14);
  });

  test("an empty matrix has rank 0, whatever `out` held", () => {
    for (const m of [3, 0]) {
      expect(lstsq(zeros([m, 0], "float64"), zeros([m], "float64"), options).rank).toBe(0);
      const [batch, rank] = [zeros([2, m, 0], "float64"), Int32Array.of(7, 7)];
      lstsq(batch, zeros([m], "float64"), { engine, out: { rank } });
      expect([...rank, ...matrixRank(batch, { engine, out: Int32Array.of(7, 7) })]).toEqual([0, 0, 0, 0]);
    }
    expect(lstsq(zeros([0, 2], "float64"), zeros([0], "float64"), options)).toMatchObject({
      rank: 0,
      x: { data: Float64Array.of(0, 0) },
    });
    expect(toArray(nullSpace(zeros([0, 2], "float64"), options)).flat()).toEqual([1, 0, 0, 1]);
    expect(nullSpace(zeros([2, 0], "float64"), options).shape).toEqual([0, 0]);
  });
});

describe.each(engines.filter(({ name }) => sampledBackends().includes(name)))("$name, at length", ({ engine }) => {
  const options = { engine };

  test("a float32 line through a million points, and with a column repeated", () => {
    const m = 1e6;
    const t = (i) => Math.fround((10 * i) / m);
    const b = real("float32", [m], (i) => 3 + 2 * t(i));
    for (const expected of [
      [3, 2],
      [3, 1, 1],
    ]) {
      const a = real("float32", [m, expected.length], (i, j) => (j ? t(i) : 1));
      const { x, rank } = lstsq(a, b, options);
      expect(rank).toBe(2);
      expect(errorOf(x, expected)).toBeLessThan(1e-5);
    }
  });

  test("two million entries of 0.1 in float32", () => {
    const a = view(new Float32Array(2e6).fill(0.1), [2e6, 1]);
    expect(errorOf(svdvals(a, options), [Math.fround(0.1) * Math.sqrt(2e6)])).toBeLessThan(1e-6);
    for (const pivot of [false, true]) {
      const { q } = qr(a, { engine, pivot });
      expect(Math.abs(q.data.reduce((sum, x) => sum + x * x, 0) - 1)).toBeLessThan(1e-6);
    }
  });
});

test("more rows than float32 has epsilons", () => {
  const ones = view(Float32Array.of(1), [2 ** 23 + 1, 1], { strides: [0, 0] });
  const { x, rank } = lstsq(ones, ones);
  expect(rank).toBe(1);
  expect(errorOf(x, [1])).toBeLessThan(1e-5);
});

test("a dependent column is found where GEMM makes the long sums", () => {
  // A constant, an indicator for each group, and so one column too many.
  const [m, n] = [exhaustive ? 2e6 : 3e5, 20];
  const a = real("float32", [m, n], (i, j) => (j === 0 ? 0.1 : Number(i % (n - 1) === j - 1)));
  expect(matrixRank(a)).toBe(n - 1);
});

test("the default cut-offs", () => {
  const rankOf = (dtype, shape, epsilons) =>
    matrixRank(real(dtype, shape, (i, j) => (i !== j ? 0 : i === 1 ? epsilons * epsilonOf(dtype) : 1)));
  for (const [dtype, shape, cut] of [
    ["float64", [5000, 2], 5000],
    ["float32", [10, 2], 10],
    ["float32", [5000, 2], 64],
    ["float32", [2, 5000], 64],
    ["float32", [300, 100], 100],
  ]) {
    const k = Math.min(...shape);
    expect([0.99, 1.01].map((near) => rankOf(dtype, shape, near * cut))).toEqual([k - 1, k]);
  }
});

test("a zero column does not count, even with no cut-off", () => {
  const a = real("float64", [9, 4], (i, j) => (j === 2 ? 0 : (i + 1) ** j));
  const { x, rank } = lstsq(
    a,
    real("float64", [9], (i) => i),
    { rcond: 0 },
  );
  expect(rank).toBe(3);
  for (const [j, value] of [-1, 1, 0, 0].entries()) expect(x.data[j]).toBeCloseTo(value, 10);
});

test.each(sample(DTYPES))("%s: the rank, and a basis of the null space", (dtype) => {
  for (const [m, n, rank] of [
    [1, 1, 1],
    [3, 3, 2],
    [7, 4, 4],
    [4, 7, 4],
    [4, 7, 2],
    [90, 40, 25],
    [40, 90, 25],
  ]) {
    const a = operand(product(randomMatrix(dtype, m, rank, 1), randomMatrix(dtype, rank, n, 2)), dtype);
    const [basis, unit] = [nullSpace(a), 15 * Math.max(m, n) * epsilonOf(dtype)];
    expect([matrixRank(a), ...basis.shape]).toEqual([rank, n, n - rank]);
    const z = widened(basis);
    expect(norm(product(widened(a), z))).toBeLessThan(unit * norm(widened(a)));
    expect(norm(product(adjoint(z), z), identity(n - rank))).toBeLessThan(unit);
    const out = zeros(basis.shape, dtype);
    expect(nullSpace(a, { out })).toBe(out);
    expect(out.data).toEqual(basis.data);
  }
});

test("the options of matrixRank and nullSpace", () => {
  const diagonal = (small) => real("float64", [2, 2], (i, j) => (i !== j ? 0 : i ? small : 1));
  const [a, bad] = [diagonal(1e-3), diagonal(NaN)];
  expect([matrixRank(a), matrixRank(a, { rcond: 0.01 })]).toEqual([2, 1]);
  expect(nullSpace(a, { rcond: 0.01 }).data.map(Math.abs)).toEqual(Float64Array.of(0, 1));
  const [batch, out] = [stacked([a, bad, diagonal(0)]), new Int32Array(3)];
  expect(matrixRank(batch, { onFailure: "nan", out })).toBe(out);
  expect([...out]).toEqual([2, -1, 1]);
  expect([...nullSpace(bad, { onFailure: "nan" }).data]).toEqual(Array(4).fill(NaN));
  for (const [call, code, words] of [
    [() => nullSpace(batch), "SHAPE", "expected one matrix"],
    [() => nullSpace(bad), "NOT_FINITE", "a: the matrix"],
    [() => nullSpace(a, { out: a }), "SHAPE", "options.out"],
    [() => nullSpace(a, { full: true }), "OPTION", "full"],
    [() => matrixRank(a, { rcond: -1 }), "RANGE", "options.rcond"],
    [() => matrixRank(batch, { out: new Int32Array(2) }), "SHAPE", "options.out.length"],
  ]) {
    expect(refusal(call)).toMatchObject({ code: `ERR_GEMMSMITH_${code}`, message: expect.stringContaining(words) });
  }
});
