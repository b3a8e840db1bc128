// The default singularity rule, and its invariance under diagonal scaling.
import { MAX_ROW_GROWTH } from "@gemmsmith/generator/kernels/linalg/core/methods";
import { matrix, toArray } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../tests/test/support/refusal.ts";
import { dtypesOn } from "../../../tests/test/support/sampling.ts";
import { cholesky, choleskySolve, det, inv, luFactor, luSolve, slogdet, solve } from "../../src/index.ts";
import { MAX_UNBLOCKED_ORDER } from "../../src/solve/recursion.ts";
import {
  adjoint,
  dense,
  entryOf,
  epsilonOf,
  norm,
  operand,
  product,
  randomFrom,
  widened,
} from "../decompositions/support/dense.ts";
import { bitsOf, stacked } from "../solvers/support/arrangements.ts";
import { identity, randomMatrix } from "../solvers/support/systems.ts";
import { engines, errorOf, real } from "./support.ts";

const SINGULAR = "ERR_GEMMSMITH_SINGULAR";

/** Order and batch size: one small system, unrolled lanes, lanes with and without the pass over L, a batch by rows, and the recursion. */
const PATHS = [
  [3, 1],
  [4, 37],
  [7, 5],
  [19, 5],
  [33, 2],
  [MAX_UNBLOCKED_ORDER + 3, 1],
];

const repeat = (a, count) => stacked(Array(count).fill(a));
const createOnes = (dtype, n) =>
  operand(
    dense(n, 1, () => 1),
    dtype,
  );
const createHilbert = (n) => real("float64", [n, n], (i, j) => 1 / (i + j + 1));
const createScales = (n, uniform) => Array.from({ length: n }, () => 2 ** Math.round(40 * uniform()));
const scaleMatrix = (a, rows, columns = [1]) =>
  dense(...a.shape, (i, j) => entryOf(a, i, j).map((x) => x * rows[i] * columns[j]));

/** Well-conditioned matrices, by which entries off the diagonal are not zero. */
const PATTERNS = {
  dense: () => true,
  tridiagonal: (i, j) => Math.abs(i - j) === 1,
  triangular: (i, j) => j > i,
  arrowhead: (i, j) => i === 0 || j === 0,
};

function createDominant(dtype, n, pattern, seed) {
  const a = randomMatrix(dtype, n, n, seed);
  const entry = (i, j) => (PATTERNS[pattern](i, j) ? entryOf(a, i, j).map((x) => x / Math.sqrt(n)) : 0);
  return widened(
    operand(
      dense(n, n, (i, j) => (i === j ? 3 : entry(i, j))),
      dtype,
    ),
  );
}

describe.each(engines)("$name", ({ name, engine }) => {
  const [options, positive] = [{ engine }, { engine, assume: "positive-definite" }];

  test("a matrix that is singular before rounding fails, and the message has the estimate and the option", () => {
    const a = matrix([
      [0.1, 0.2, 0.3],
      [0.4, 0.5, 0.6],
      [0.7, 0.8, 0.9],
    ]);
    const { code, message } = refusal(() => inv(a, options));
    expect(code).toBe(SINGULAR);
    expect(message).toMatch(/is about \d\.\de-1[6-9].*rcond: 0/);
    expect(Math.max(...inv(a, { engine, rcond: 0 }).data)).toBeGreaterThan(1e15);
  });

  test("a singular Laplacian fails as positive definite", () => {
    const [a, b] = [real("float64", [16, 16], (i, j) => 16 * Number(i === j) - 1), createOnes("float64", 16)];
    for (const count of [1, 5]) {
      const [batch, l] = [repeat(a, count), cholesky(repeat(a, count), options)];
      expect(refusal(() => solve(batch, b, positive)).code).toBe(SINGULAR);
      expect(refusal(() => choleskySolve(l, b, options)).code).toBe(SINGULAR);
      expect(Math.min(...choleskySolve(l, b, { engine, rcond: 0 }).data)).toBeGreaterThan(1e12);
    }
  });

  test.each(dtypesOn(name))("%s: a column that is the sum of two fails at any scaling, alone in its batch", (dtype) => {
    const uniform = randomFrom(1);
    for (const [n, count] of [...PATHS, [17, 1]]) {
      const a = randomMatrix(dtype, n, n, 1);
      const sum = (i) => entryOf(a, i, 0).map((x, part) => x + entryOf(a, i, n - 1)[part]);
      const singular = dense(n, n, (i, j) => (j === 1 ? sum(i) : entryOf(a, i, j)));
      const valid = Array(count - 1).fill(operand(createDominant(dtype, n, "dense", 2), dtype));
      const scaled =
        n > MAX_UNBLOCKED_ORDER ? [] : [scaleMatrix(singular, createScales(n, uniform), createScales(n, uniform))];
      for (const item of [singular, ...scaled]) {
        const [batch, b] = [stacked([...valid, operand(item, dtype)]), createOnes(dtype, n)];
        for (const run of [
          () => solve(batch, b, options),
          () => inv(batch, options),
          () => luSolve(luFactor(batch, options), b, options),
        ])
          expect(refusal(run), `n = ${n}`).toMatchObject({ code: SINGULAR, index: [count - 1] });
        const { data } = solve(batch, b, { engine, onFailure: "nan" });
        expect(data.findIndex(Number.isNaN)).toBe(((count - 1) * data.length) / count);
      }
    }
  });

  test("ill-conditioning that leaves no small pivot fails", () => {
    // Moler's matrix is l transpose(l), and all its Cholesky pivots are 1.
    for (const [dtype, n, count] of [
      ["float32", 20, 5],
      ["float64", 40, 1],
    ]) {
      const moler = repeat(
        real(dtype, [n, n], (i, j) => (i === j ? i + 1 : Math.min(i, j) - 1)),
        count,
      );
      for (const each of [options, positive])
        expect(refusal(() => solve(moler, createOnes(dtype, n), each)).code).toBe(SINGULAR);
    }
  });

  test("Hilbert's matrix solves at order 11, and fails at order 13", () => {
    const solvers = [
      (a, b) => solve(a, b, options),
      (a, b) => solve(a, b, positive),
      (a, b) => luSolve(luFactor(a, options), b, options),
      (a, b) => choleskySolve(cholesky(a, options), b, options),
    ];
    for (const run of solvers) {
      // The entries of the inverse of order n add up to n^2.
      const total = run(createHilbert(11), createOnes("float64", 11)).data.reduce((x, y) => x + y);
      expect(Math.abs(total / 121 - 1)).toBeLessThan(0.01);
      expect(refusal(() => run(createHilbert(13), createOnes("float64", 13))).code).toBe(SINGULAR);
    }
  });

  test.each(["float32", "float64"])("%s: rows or columns scaled by 1e-30 solve", (dtype) => {
    const entries = [
      [4, 1, 2],
      [1, 5, 1],
      [1, 1, 6],
    ];
    const scales = [1, 1e-30, 1];
    const byRows = real(dtype, [3, 3], (i, j) => entries[i][j] * scales[i]);
    const byColumns = real(dtype, [3, 3], (i, j) => entries[i][j] * scales[j]);
    for (const [a, b, expected] of [
      [byRows, [12, 14e-30, 21], [1, 2, 3]],
      [byColumns, [12, 14, 21], [1, 2e30, 3]],
    ]) {
      const side = matrix(b, { dtype });
      for (const x of [solve(a, side, options), luSolve(luFactor(a, options), side, options)])
        expect(errorOf(x, expected)).toBeLessThan(16 * epsilonOf(dtype));
    }
  });

  test("a row in large units does not supply a poor pivot", () => {
    const [a, b] = [
      matrix([
        [2, 2e20],
        [1, 1],
      ]),
      matrix([2e20, 2]),
    ];
    for (const count of [1, 5])
      expect(errorOf(solve(repeat(a, count), b, options), Array(2 * count).fill(1))).toBeLessThan(1e-15);
  });

  test.each(dtypesOn(name))("%s: a diagonal scaling by up to 2^40 changes the result only by that scaling", (dtype) => {
    const uniform = randomFrom(2);
    for (const [seed, pattern] of Object.keys(PATTERNS).entries()) {
      for (const [n, count] of seed === 1 ? PATHS : PATHS.slice(0, -1)) {
        const [a, x] = [createDominant(dtype, n, pattern, seed), randomMatrix(dtype, n, 1, seed)];
        const [rows, columns] = [createScales(n, uniform), createScales(n, uniform)];
        const expectClose = (actual, expected) =>
          expect(norm(actual, expected) / norm(expected), `${pattern}, n = ${n}`).toBeLessThan(100 * epsilonOf(dtype));
        const scaleSide = (b) => operand(scaleMatrix(b, rows), dtype);

        const [scaled, b] = [operand(scaleMatrix(a, rows, columns), dtype), scaleSide(product(a, x))];
        const solution = solve(scaled, b, options);
        expectClose(scaleMatrix(widened(solution), columns), x);
        expect(bitsOf(solve(repeat(scaled, count), b, options)).equals(bitsOf(repeat(solution, count)))).toBe(true);
        if (n <= MAX_UNBLOCKED_ORDER)
          expectClose(product(a, scaleMatrix(widened(inv(scaled, options)), columns, rows)), identity(n));

        // luSolve does not refine, so the columns are scaled alone here, and the rows in the next test.
        const factors = luFactor(operand(scaleMatrix(a, Array(n).fill(1), columns), dtype), options);
        expectClose(scaleMatrix(widened(luSolve(factors, operand(product(a, x), dtype), options)), columns), x);

        const gram = product(adjoint(a), a);
        const [hermitian, side] = [operand(scaleMatrix(gram, rows, rows), dtype), scaleSide(product(gram, x))];
        for (const found of [
          solve(hermitian, side, positive),
          choleskySolve(cholesky(hermitian, options), side, options),
        ])
          expectClose(scaleMatrix(widened(found), rows), x);
      }
    }
  });

  test.each(dtypesOn(name))("%s: rows scaled by up to 2^40 leave luSolve and slogdet accurate", (dtype) => {
    const uniform = randomFrom(4);
    // A row may grow by `MAX_ROW_GROWTH` at each of several pivots before they are replaced.
    const tolerance = 4 * MAX_ROW_GROWTH[epsilonOf(dtype) > 1e-10 ? 4 : 8] * epsilonOf(dtype);
    for (const [n, count] of PATHS) {
      for (const smallScale of n > MAX_UNBLOCKED_ORDER ? [2 ** -20] : [0, 2 ** -12, 2 ** -20, 2 ** -30]) {
        // The entries off the diagonal are small, but in a scaled row they can be the largest of their column.
        const [random, x] = [randomMatrix(dtype, n, n, n), randomMatrix(dtype, n, 1, 1)];
        const getScale = (i, j) => ((i + j) % 3 === 0 ? 1 / n : smallScale);
        const getEntry = (i, j) => (j === (i + 1) % n ? 3 : entryOf(random, i, j).map((part) => part * getScale(i, j)));
        const [a, rows] = [widened(operand(dense(n, n, getEntry), dtype)), createScales(n, uniform)];
        const scaled = operand(scaleMatrix(a, rows, Array(n).fill(1)), dtype);
        const [factors, label] = [luFactor(scaled, options), `n = ${n}, smallScale = ${smallScale}`];
        const found = luSolve(factors, operand(scaleMatrix(product(a, x), rows), dtype), options);
        expect(norm(widened(found), x) / norm(x), label).toBeLessThan(tolerance);

        const [actual, unscaled] = [slogdet(scaled, options), slogdet(operand(a, dtype), options)];
        const expected = rows.reduce((sum, scale) => sum + Math.log(scale), unscaled.logAbsDet.data[0]);
        const logTolerance = tolerance + 8 * epsilonOf(dtype) * expected;
        expect(Math.abs(actual.logAbsDet.data[0] - expected), label).toBeLessThan(logTolerance);
        expect(Math.abs(actual.sign.data[0] - unscaled.sign.data[0]), label).toBeLessThan(tolerance);

        const items = Array.from({ length: count }, (_, index) => (index % 2 ? operand(a, dtype) : scaled));
        const [batch, singles] = [luFactor(stacked(items), options), items.map((item) => luFactor(item, options))];
        expect(bitsOf(batch.lu).equals(bitsOf(stacked(singles.map(({ lu }) => lu)))), label).toBe(true);
        expect([...batch.pivots]).toEqual(singles.flatMap(({ pivots }) => [...pivots]));
      }
    }
  });

  test("luFactor and det replace a pivot that is large only by its row's unit", () => {
    const entries = [
      [2, 2e20, 2e20],
      [1, 1, 2],
      [1, 3, 1],
    ];
    for (const count of [1, 5]) {
      const a = repeat(matrix(entries), count);
      expect(errorOf(det(a, options), Array(count).fill(6e20))).toBeLessThan(1e-15);
      const x = luSolve(luFactor(a, options), matrix([4e20, 4, 5]), options);
      expect(errorOf(x, Array(3 * count).fill(1))).toBeLessThan(1e-15);
    }
  });

  test("luFactor detects row growth that accumulates over several pivots", () => {
    const getEntry = (i, j) => (i === 5 ? (j === 0 ? 2 ** -40 : 0) : j === i ? 1 : j === i + 1 ? 100 : 0);
    const a = real("float64", [6, 6], getEntry);
    const expected = [0.1, 0.7, 0.3, 0.9, 0.2, 0.6];
    const b = matrix(expected.map((_, i) => expected.reduce((sum, x, j) => sum + getEntry(i, j) * x, 0)));
    expect(errorOf(luSolve(luFactor(a, options), b, options), expected)).toBeLessThan(1e-12);
  });

  test.each(dtypesOn(name))("%s: luSolve accepts the factors of a dense matrix at any scaling", (dtype) => {
    const uniform = randomFrom(3);
    for (const [n] of PATHS.slice(0, -1)) {
      const [a, x] = [createDominant(dtype, n, "dense", 1), randomMatrix(dtype, n, 1, 1)];
      const [rows, columns] = [createScales(n, uniform), createScales(n, uniform)];
      const factors = luFactor(operand(scaleMatrix(a, rows, columns), dtype), options);
      const found = luSolve(factors, operand(scaleMatrix(product(a, x), rows), dtype), options);
      expect(norm(scaleMatrix(widened(found), columns), x) / norm(x)).toBeLessThan(1e4 * epsilonOf(dtype));
    }
  });

  test("a badly scaled real matrix takes a complex side, and an Inf spoils only its own column", () => {
    const a = matrix([
      [2e-20, 1e-20],
      [1, 1],
    ]);
    const x = solve(
      a,
      matrix([
        { re: 4e-20, im: 2e-20 },
        { re: 3, im: 1 },
      ]),
      options,
    );
    expect([...x.data]).toEqual([1, 1, 2, 0].map((value) => expect.closeTo(value, 14)));
    const columns = toArray(
      solve(
        a,
        matrix([
          [4e-20, Infinity],
          [3, 0],
        ]),
        options,
      ),
    );
    expect(columns.map(([first]) => first)).toEqual([1, 2].map((value) => expect.closeTo(value, 14)));
  });

  test("an explicit rcond applies to the matrix whose factors are given", () => {
    const [a, b] = [
      matrix([
        [1, 0],
        [0, 1e-6],
      ]),
      matrix([1, 1e-6]),
    ];
    for (const run of [
      (rcond) => luSolve(luFactor(a), b, { engine, rcond }),
      (rcond) => choleskySolve(cholesky(a), b, { engine, rcond }),
    ]) {
      expect(errorOf(run(0.9e-6), [1, 1])).toBeLessThan(1e-15);
      expect(refusal(() => run(1.1e-6))).toMatchObject({
        code: SINGULAR,
        message: expect.stringContaining("0.0000010"),
      });
    }
  });

  test("a triangular solve makes no estimate", () => {
    const upper = real("float64", [60, 60], (i, j) => (i === j ? 1 : -1));
    expect(solve(upper, createOnes("float64", 60), { engine, assume: "upper" }).data[0]).toBe(2 ** 59);
  });
});
