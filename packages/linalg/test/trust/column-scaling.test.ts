// lstsq decides the rank with unit-norm columns. These tests measure forward errors.
import {
  copy,
  type DType,
  divide,
  fromFunction,
  type Matrix,
  matmul,
  matrix,
  multiply,
  norm,
  slice,
  subtract,
  toArray,
  transpose,
} from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { lstsq, matrixRank, svdvals } from "../../src/index.ts";
import { DTYPES, epsilonOf, isComplex, isSingle, randomFrom } from "../decompositions/support/dense.ts";
import { stacked } from "../solvers/support/arrangements.ts";
import references from "./fixtures/least-squares.json" with { type: "json" };
import { engines, errorOf, real } from "./support.ts";

const toDouble = (m: Matrix): Matrix => copy(m, { dtype: "complex128" });

function getRelativeError(actual: Matrix, expected: Matrix): number {
  return norm(subtract(toDouble(actual), toDouble(expected))) / norm(toDouble(expected));
}

/** Small integers, so that sums and products of the entries are exact in every type. */
function drawIntegers(shape: number[], dtype: DType, random: () => number): Matrix {
  const draw = (): number => Math.round(9 * random());
  return fromFunction(shape, () => ({ re: draw(), im: isComplex(dtype) ? draw() : 0 }), dtype);
}

const drawScales = (count: number, random: () => number): number[] =>
  Array.from({ length: count }, () => 2 ** Math.round(40 * random()));

describe.each(engines)("$name", ({ engine }) => {
  test.each([
    { dtype: "float32", rowCount: 25, start: 2000, step: 1, tolerance: 1e-4 },
    { dtype: "float32", rowCount: 5, start: 2000, step: 1, tolerance: 1e-3 },
    { dtype: "float64", rowCount: 100, start: 1.7e9, step: 60, tolerance: 1e-9 },
    { dtype: "float64", rowCount: 2, start: 1.7e9, step: 60, tolerance: 1e-7 },
  ])("a $dtype line through $rowCount points from t = $start", ({ dtype, rowCount, start, step, tolerance }) => {
    const a = real(dtype, [rowCount, 2], (i, j) => (j ? start + step * i : 1));
    const b = real(dtype, [rowCount], (i) => 20 + i / 2);
    const { x, rank, s } = lstsq(a, b, { engine });
    expect(rank).toBe(2);
    expect(errorOf(x, [20 - start / step / 2, 0.5 / step])).toBeLessThan(tolerance);
    expect(getRelativeError(s, svdvals(a))).toBeLessThan(8 * epsilonOf(dtype));

    const batch = lstsq(stacked(Array(40).fill(a)), b, { engine });
    expect([...batch.rank]).toEqual(Array(40).fill(2));
    expect(toArray(batch.x)).toEqual(Array(40).fill(toArray(x)));

    // An explicit rcond, and matrixRank, use the unscaled singular values.
    expect([lstsq(a, b, { engine, rcond: rowCount * epsilonOf(dtype) }).rank, matrixRank(a, { engine })]).toEqual([
      1, 1,
    ]);
  });

  test("a repeated timestamp column shares the slope equally", () => {
    const a = real("float64", [100, 4], (i, j) => [1, 1.7e9 + 60 * i, 0, 1.7e9 + 60 * i][j]);
    const { x, rank } = lstsq(
      a,
      real("float64", [100], (i) => 20 + i / 2),
      { engine },
    );
    const [intercept, first, unused, second] = x.data;
    expect([rank, unused]).toEqual([2, 0]);
    expect(errorOf({ data: [intercept, first, second] }, [20 - 1.7e9 / 120, 1 / 240, 1 / 240])).toBeLessThan(1e-8);
  });

  test.each(DTYPES)("%s: mpmath's minimum-norm solutions and singular values", (dtype) => {
    for (const reference of references) {
      const scales = matrix(
        reference.exponents.map((exponent) => 2 ** exponent),
        { dtype },
      );
      const a = multiply(matrix(reference.a, { dtype }), scales);
      const { x, rank, s } = lstsq(a, matrix(reference.b, { dtype }), { engine });
      const [expected, tolerance] = [matrix(reference.x), 200 * epsilonOf(dtype)];
      expect(rank).toBe(reference.rank);
      expect(getRelativeError(x, expected)).toBeLessThan(tolerance);
      // This weights each unknown by its contribution to the fit.
      expect(getRelativeError(multiply(x, scales), multiply(expected, toDouble(scales)))).toBeLessThan(tolerance);
      expect(getRelativeError(slice(s, [0, rank]), matrix(reference.s))).toBeLessThan(tolerance);
    }
  });
});

describe.each(DTYPES)("%s, with columns scaled by up to 2^40", (dtype) => {
  const SEEDS = Array.from({ length: 25 }, (_, seed) => seed);
  const drawSize = (max: number, random: () => number): number => 1 + Math.floor(max * Math.abs(random()));

  test("a full-rank solution changes only by that scaling", () => {
    for (const seed of SEEDS) {
      const random = randomFrom(seed);
      const n = drawSize(seed % 5 ? 7 : 40, random);
      const m = n + drawSize(n, random) + 1;
      const [a, b] = [drawIntegers([m, n], dtype, random), drawIntegers([m, 2], dtype, random)];
      const scales = matrix(
        drawScales(n, random).map((scale) => [scale]),
        { dtype },
      );
      const { x, rank } = lstsq(multiply(a, slice(scales, null, 0)), b);
      expect(rank, `seed ${seed}`).toBe(n);
      expect(getRelativeError(multiply(x, scales), lstsq(a, b).x), `seed ${seed}`).toBeLessThan(4 * epsilonOf(dtype));
    }
  });

  test("the rank and the fitted values of a tall or wide rank-deficient matrix do not change", () => {
    for (const seed of SEEDS) {
      const random = randomFrom(seed);
      const rank = drawSize(seed % 5 ? 4 : 25, random);
      const [m, n] = [0, 1].map(() => rank + 2 + drawSize(2 * rank, random));
      const left = drawIntegers([m, rank], dtype, random);
      const a = multiply(
        matmul(left, drawIntegers([rank, n], dtype, random)),
        matrix(drawScales(n, random), { dtype }),
      );
      const b = drawIntegers([m, 5], dtype, random);
      const result = lstsq(a, b);
      expect(result.rank, `seed ${seed}`).toBe(rank);
      const expected = matmul(toDouble(left), lstsq(toDouble(left), toDouble(b)).x);
      // Rounding x alone changes the fit by epsilon times the terms of a x, which may cancel.
      const termNorm = norm(multiply(toDouble(result.x), transpose(norm(toDouble(a), { axis: 0, keepDims: true }))));
      const error = norm(subtract(matmul(toDouble(a), toDouble(result.x)), expected));
      expect(error / (termNorm + norm(b)), `seed ${seed}`).toBeLessThan(30 * epsilonOf(dtype));
    }
  });

  test("parallel columns share their coefficient in proportion to their norms", () => {
    for (const seed of SEEDS) {
      const random = randomFrom(seed);
      const rank = drawSize(4, random);
      const [m, n] = [rank + 3 + drawSize(6, random), rank * (1 + drawSize(4, random))];
      const [base, coefficients] = [drawIntegers([m, rank], dtype, random), fromFunction([rank], (k) => k + 1, dtype)];
      const scales = drawScales(n, random);
      const a = matmul(
        base,
        fromFunction([rank, n], (k, j) => (j % rank === k ? scales[j] : 0), dtype),
      );
      const getSquareSum = (k: number): number =>
        scales.reduce((sum, scale, j) => sum + (j % rank === k ? scale * scale : 0), 0);
      const expected = fromFunction([n], (j) => (((j % rank) + 1) * scales[j]) / getSquareSum(j % rank));
      const result = lstsq(a, matmul(base, coefficients));
      expect(result.rank, `seed ${seed}`).toBe(rank);
      expect(getRelativeError(result.x, expected), `seed ${seed}`).toBeLessThan(100 * epsilonOf(dtype));
    }
  });

  test("columns at both ends of the exponent range keep their digits", () => {
    const scale = 2 ** (isSingle(dtype) ? 100 : 900);
    const scales = matrix([scale, 1 / scale, 1], { dtype });
    const a = matrix(
      [
        [1, 2, 0],
        [3, -1, 0],
        [2, 5, 0],
        [1, 1, 0],
      ],
      { dtype },
    );
    for (const columnCount of [2, 3]) {
      const { x, rank } = lstsq(slice(multiply(a, scales), null, [0, columnCount]), matrix([5, 1, 12, 3], { dtype }));
      const expected = slice(matrix([1, 2, 0]), [0, columnCount]);
      expect(rank).toBe(2);
      expect(getRelativeError(multiply(x, slice(scales, [0, columnCount])), expected)).toBeLessThan(
        16 * epsilonOf(dtype),
      );
    }
  });
});

test("a real rank-deficient matrix takes a complex b, and a NaN affects only its own column", () => {
  const a = matrix([
    [1, 1e9, 1e9],
    [1, 2e9, 2e9],
    [1, 3e9, 3e9],
  ]);
  const b = fromFunction([3, 2], (i, j) => (j ? Number.NaN : { re: 3 + 2 * i, im: 1 - i }), "complex128");
  const { x } = lstsq(a, b);
  const expected = matrix([
    { re: 1, im: 2 },
    { re: 1, im: -0.5 },
    { re: 1, im: -0.5 },
  ]);
  expect(getRelativeError(divide(slice(x, null, 0), matrix([1, 1e-9, 1e-9])), expected)).toBeLessThan(1e-14);
  expect(toArray(slice(x, null, 1)).map(({ re }) => re)).toEqual([NaN, NaN, NaN]);
});

test.each([
  { dtype: "float32", shape: [100, 12], end: 10, tolerance: 1e-2 },
  { dtype: "float32", shape: [100, 25], end: 10, tolerance: 1e-2 },
  { dtype: "float64", shape: [100, 25], end: 10, tolerance: 1e-7 },
  { dtype: "float64", shape: [20, 30], end: 4, tolerance: 1e-7 },
])("a $dtype polynomial of too high a degree, $shape, still fits", ({ dtype, shape, end, tolerance }) => {
  const [m, n] = shape;
  const a = real(dtype, shape, (i, j) => ((end * i) / m) ** j);
  const b = real(dtype, [m], (i) => Math.sin((6 * i) / m));
  const { x, rank } = lstsq(a, b);
  expect(rank).toBeLessThan(n);
  expect(getRelativeError(matmul(toDouble(a), toDouble(x)), b)).toBeLessThan(tolerance);
});

test("start, end and duration columns have the minimum-norm solution, although its terms cancel", () => {
  const getStart = (i: number): number => 1e6 + 60 * i;
  const getDuration = (i: number): number => 100 + ((7 * i) % 11);
  const a = real("float64", [30, 3], (i, j) => [getStart(i), getStart(i) + getDuration(i), getDuration(i)][j]);
  const { x, rank } = lstsq(a, real("float64", [30], getDuration));
  expect(rank).toBe(2);
  expect(errorOf(x, [-1 / 3, 1 / 3, 2 / 3])).toBeLessThan(1e-8);
});
