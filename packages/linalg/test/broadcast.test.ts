/** A broadcast matrix is factored once. Every result must have the bits of the same call on copies of that matrix. */
import { backends, copy, createEngine, view, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test, vi } from "vitest";
import { Input } from "../src/dispatch/input.ts";
import { cholesky, choleskySolve, lstsq, luFactor, luSolve, solve, solveSylvester } from "../src/index.ts";
import { DTYPES, isComplex, operand } from "./decompositions/support/dense.ts";
import { bitsOf, LAYOUTS, stacked } from "./solvers/support/arrangements.ts";
import { operands } from "./solvers/support/everything.ts";
import { randomMatrix } from "./solvers/support/systems.ts";

const names = backends().map(({ name }) => name);
const engines = [...new Set([names[0], names.find((name) => name.startsWith("wasm"))])].map((name) => ({
  name,
  engine: createEngine({ backend: name }),
}));

function createBatch(dtype, batch, rows, cols, seed = 1) {
  const length = batch.reduce((x, y) => x * y, 1);
  const { data } = operand(randomMatrix(dtype, length * rows, cols, seed), dtype);
  return view(data, [...batch, rows, cols], { dtype });
}

/** Returns `a` with a stride of 0 along each axis that it broadcasts to `batch`. */
function broadcastTo(a, batch) {
  const shape = [...batch, ...a.shape.slice(-2)];
  const strides = shape.map((_, axis) => (a.shape.at(axis - shape.length) > 1 ? a.strides.at(axis - shape.length) : 0));
  return view(a.data, shape, { dtype: a.dtype, strides });
}

const materialize = (a, batch) =>
  copy(broadcastTo(a, batch), { out: zeros([...batch, ...a.shape.slice(-2)], a.dtype) });

/** Multiplies entry (i, j) of every matrix by `getScale(i, j)`, in place. */
function scaleEntries(a, getScale) {
  const [[rows, cols], parts] = [a.shape.slice(-2), isComplex(a.dtype) ? 2 : 1];
  for (let index = 0; index < a.data.length; index++) {
    const entry = Math.floor(index / parts);
    a.data[index] *= getScale(Math.floor(entry / cols) % rows, entry % cols);
  }
  return a;
}

const hasSameBits = (actual, expected) => bitsOf(actual).equals(bitsOf(expected));

function expectSameLstsq(a, b, options) {
  const [actual, expected] = [a, materialize(a, b.shape.slice(0, -2))].map((matrix) => lstsq(matrix, b, options));
  const fields = ["x", "s", "rank"].filter((field) => !hasSameBits(actual[field], expected[field]));
  expect(fields, `${a.shape} and ${b.shape}`).toEqual([]);
}

describe.each(engines)("on $name", ({ engine }) => {
  test.each(DTYPES)("every %s solver of square systems", (dtype) => {
    for (const [n, cols, count] of [
      [3, 1, 6001],
      [24, 2, 9],
      [40, 7, 3],
      [197, 1, 3],
    ]) {
      const [[a, dominant], b] = [operands(dtype, n, 1), createBatch(dtype, [count], n, cols)];
      const badlyScaled = scaleEntries(copy(a), (i, j) => 2 ** (20 * (i % 2) - 18 * (j % 3)));
      const solvers = {
        general: [a, (matrix) => solve(matrix, b, { engine })],
        rcond: [a, (matrix) => solve(matrix, b, { engine, rcond: 1e-12 })],
        equilibrated: [badlyScaled, (matrix) => solve(matrix, b, { engine })],
        positive: [dominant, (matrix) => solve(matrix, b, { engine, assume: "positive-definite" })],
        upper: [dominant, (matrix) => solve(matrix, b, { engine, assume: "upper" })],
        choleskySolve: [dominant, (matrix) => choleskySolve(cholesky(matrix, { engine }), b, { engine })],
        luSolve: [a, (matrix) => luSolve(luFactor(matrix, { engine }), b, { engine })],
      };
      for (const [name, [matrix, run]] of Object.entries(solvers)) {
        if (count > 1000 && name === "equilibrated") continue;
        expect(hasSameBits(run(matrix), run(materialize(matrix, [count]))), `${name}, n = ${n}`).toBe(true);
      }
    }
  });

  test.each(Object.keys(LAYOUTS))("any batch axes, with b and out %s", (layout) => {
    for (const [dtype, aBatch, bBatch, batch] of [
      ["complex128", [2, 1], [5], [2, 5]],
      ["float64", [2], [5, 1], [5, 2]],
      ["float64", [1, 2, 1], [4, 1, 3], [4, 2, 3]],
    ]) {
      for (const cols of [1, 2, 6]) {
        const [a, b] = [createBatch(dtype, aBatch, 33, 33), createBatch("complex128", bBatch, 33, cols)];
        const expected = solve(materialize(a, batch), b, { engine });
        const out = LAYOUTS[layout](zeros(expected.shape, "complex128"));
        for (const matrix of [a, broadcastTo(a, batch)]) {
          solve(matrix, LAYOUTS[layout](b), { engine, out });
          expect(hasSameBits(copy(out, { out: zeros(out.shape, out.dtype) }), expected)).toBe(true);
        }
      }
    }
  });

  test.each(DTYPES)("%s lstsq, of full and deficient rank", (dtype) => {
    const rhsType = dtype === "float32" ? "complex64" : dtype;
    for (const [m, n, cols, count] of [
      [9, 4, 1, 7],
      [5, 8, 2, 3],
      [180, 100, 1, 5],
      [20, 600, 14, 5],
      [600, 20, 14, 5],
    ]) {
      const b = scaleEntries(createBatch(rhsType, [count], m, cols, 2), (_, j) => 2 ** (30 * (j % 2)));
      const deficient = scaleEntries(createBatch(dtype, [], m, n), (i, j) => (i === 1 || j === 2 ? 0 : 8 ** (j % 4)));
      expectSameLstsq(createBatch(dtype, [], m, n), b, { engine });
      if (n === 100) continue;
      expectSameLstsq(deficient, b, { engine });
      expectSameLstsq(deficient, b, { engine, rcond: 1e-5 });
    }
  });

  test.each(DTYPES)("%s solveSylvester, with either matrix broadcast", (dtype) => {
    for (const scale of [1, 1024]) {
      for (const [aBatch, bBatch] of [
        [[], []],
        [[], [2, 3]],
        [[2, 3], []],
        [[3], [2, 1]],
      ]) {
        const [a, b] = [createBatch(dtype, aBatch, 6, 6), createBatch(dtype, bBatch, 4, 4, 2)].map((matrix) =>
          scaleEntries(matrix, (i, j) => scale ** (i - j)),
        );
        const q = createBatch(dtype, [2, 3], 6, 4, 3);
        const expected = solveSylvester(materialize(a, [2, 3]), materialize(b, [2, 3]), q, { engine });
        expect(hasSameBits(solveSylvester(a, b, q, { engine }), expected)).toBe(true);
      }
    }
  });
});

test("a broadcast matrix is loaded no more often for a longer batch", () => {
  const load = vi.spyOn(Input.prototype, "load");
  const a = createBatch("float64", [], 50, 50);
  for (const solver of [solve, lstsq]) {
    const [short, long] = [2, 700].map((count) => {
      load.mockClear();
      solver(a, createBatch("float64", [count], 50, 1));
      return load.mock.contexts.filter(({ name }) => name === "a").length;
    });
    expect([short, long]).toEqual([1, 1]);
  }
  load.mockRestore();
});

test("a singular matrix fails exactly the items that share it", () => {
  const [regular, b] = [createBatch("float64", [], 40, 40), createBatch("float64", [4, 1], 40, 1)];
  const a = stacked([regular, scaleEntries(copy(regular), (_, j) => Number(j !== 5)), regular]);
  for (const rcond of [undefined, 0, 1e-9]) {
    expect(() => solve(a, b, { rcond })).toThrow(
      expect.objectContaining({ code: "ERR_GEMMSMITH_SINGULAR", index: [0, 1] }),
    );
    const { data } = solve(a, b, { rcond, onFailure: "nan" });
    expect(data.every((x, index) => Number.isNaN(x) === (Math.floor(index / 40) % 3 === 1))).toBe(true);
  }
  a.data[1600] = Number.NaN;
  expect([...lstsq(a, b, { onFailure: "nan" }).rank]).toEqual(Array(4).fill([40, -1, 40]).flat());
});

test("solveSylvester reports the first failure in batch order, and the other items are unaffected", () => {
  const [a, b, q] = [
    [[2], 5, 5],
    [[], 3, 3],
    [[3, 2], 5, 3],
  ].map((shape, seed) => createBatch("float64", ...shape, seed + 1));
  const expected = solveSylvester(a, b, q).data;
  for (const item of [1, 4]) {
    q.data[15 * item] = Number.NaN;
    expected.fill(Number.NaN, 15 * item, 15 * item + 15);
  }
  expect(() => solveSylvester(a, b, q)).toThrow(expect.objectContaining({ index: [0, 1] }));
  expect(solveSylvester(a, b, q, { onFailure: "nan" }).data).toEqual(expected);
});

test("LU factors with a batch stride of 0 keep their separate pivots", () => {
  const [{ lu, pivots }, b] = [luFactor(createBatch("float64", [], 50, 50)), createBatch("float64", [2], 50, 1)];
  const bothPivots = Int32Array.from([...pivots, ...pivots.keys()]);
  const [actual, expected] = [broadcastTo, materialize].map((expand) =>
    luSolve({ lu: expand(lu, [2]), pivots: bothPivots }, b),
  );
  expect(hasSameBits(actual, expected)).toBe(true);
});

test("out may be b", () => {
  const [a, b] = [createBatch("float64", [], 50, 50), createBatch("float64", [400], 50, 1)];
  const expected = solve(a, b);
  expect(hasSameBits(solve(a, b, { out: b }), expected)).toBe(true);
});
