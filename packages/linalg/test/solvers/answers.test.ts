import { backends, createEngine, matrix, toArray, view, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { cholesky, choleskySolve, det, expm, inv, luFactor, luSolve, slogdet, solve } from "../../src/index.ts";
import { MAX_UNBLOCKED_ORDER } from "../../src/solve/recursion.ts";
import { stacked } from "./support/arrangements.ts";

const z = (re, im) => ({ re, im });
const near = (x, digits = 14) => (Array.isArray(x) ? x.map((each) => near(each, digits)) : expect.closeTo(x, digits));
const refusal = (code, text) =>
  expect.objectContaining({ code: `ERR_GEMMSMITH_${code}`, message: expect.stringContaining(text) });

function scaledIdentity(n, value, dtype = "float64") {
  const a = zeros([n, n], dtype);
  for (let i = 0; i < n; i++) a.data[(i * (n + 1) * a.data.length) / n ** 2] = value;
  return a;
}

describe.each(backends().map(({ name }) => name))("%s", (backend) => {
  const options = { engine: createEngine({ backend }) };
  const solved = (a, b, more) => toArray(solve(matrix(a), matrix(b), { ...options, ...more }));

  test("a tiny pivot is passed over", () => {
    expect(
      solved(
        [
          [1e-20, 1],
          [1, 1],
        ],
        [1, 2],
      ),
    ).toEqual([1, 1]);
  });

  test("a complex division neither overflows nor underflows without need", () => {
    expect(solved([[z(1e300, 1e300)]], [z(1e300, 0)])).toEqual([z(0.5, -0.5)]);
    expect(solved([[z(1.5e308, 1.5e308)]], [z(1.5e308, 1.5e308)])).toEqual([z(1, 0)]);
    expect(solved([[z(0, 5e-324)]], [z(1e-323, 0)])).toEqual([z(0, -2)]);
    expect(solved([[5e-324]], [1e-323])).toEqual([2]);
  });

  test("the factors are SciPy's", () => {
    const { lu, pivots } = luFactor(
      matrix([
        [1, 2, 3],
        [4, 4, 6],
        [2, 6, 1],
      ]),
      options,
    );
    expect([toArray(lu), pivots]).toEqual([
      [
        [4, 4, 6],
        [0.5, 4, -2],
        [0.25, 0.25, 2],
      ],
      Int32Array.of(1, 2, 2),
    ]);
    expect(
      toArray(
        cholesky(
          matrix([
            [z(4, 7), z(NaN, 0)],
            [z(2, 4), z(14, 0)],
          ]),
          { ...options, triangle: "lower" },
        ),
      ),
    ).toEqual([
      [z(2, 0), z(0, 0)],
      [z(1, 2), z(3, 0)],
    ]);
  });

  test.each([1, 9])("pivots may name an earlier row, in a batch of %i", (count) => {
    const factors = { lu: scaledIdentity(3, 1), pivots: Int32Array.of(0, 0, 1) };
    const b = stacked(Array(count).fill(matrix([[1], [2], [3]])));
    expect(toArray(luSolve(factors, b, options))).toEqual(Array(count).fill([[2], [3], [1]]));
  });

  test.each([2, MAX_UNBLOCKED_ORDER + 1])("only the triangle is read, at n = %i", (n) => {
    for (const assume of ["lower", "upper", "positive-definite"]) {
      for (const unitDiagonal of assume === "positive-definite" ? [false] : [false, true]) {
        const a = scaledIdentity(n, unitDiagonal ? NaN : 4);
        a.data[assume === "upper" ? n : 1] = Infinity;
        const count = n === 2 ? 9 : 1;
        const x = solve(stacked(Array(count).fill(a)), view(new Float64Array(n).fill(4), [n]), {
          ...options,
          assume,
          unitDiagonal,
          triangle: assume === "positive-definite" ? "lower" : undefined,
        });
        expect([x.shape, new Set(x.data)]).toEqual([[count, n], new Set([unitDiagonal ? 4 : 1])]);
      }
    }
  });

  test("determinants", () => {
    const both = (a) => [det(a, options), ...Object.values(slogdet(a, options))].map((each) => toArray(each));
    expect(
      both(
        matrix([
          [1, 2],
          [3, 4],
        ]),
      ),
    ).toEqual(near([-2, -1, Math.LN2]));
    expect(
      both(
        matrix([
          [z(0, 0), z(0, 3)],
          [z(1, 0), z(5, 0)],
        ]),
      ),
    ).toEqual([z(0, -3), z(0, -1), near(Math.log(3))]);
    expect(
      both(
        matrix([
          [49, 7],
          [49, 7],
        ]),
      ),
    ).toEqual([0, 0, -Infinity]);
    expect(both(scaledIdentity(400, 10))).toEqual([Infinity, 1, near(921.0340371976, 9)]);
    expect(both(zeros([0, 0], "float32"))).toEqual([1, 1, 0]);
    const wide = scaledIdentity(4, 2 ** 1000);
    wide.data[10] = wide.data[15] = 2 ** -1030;
    expect(both(wide)).toEqual([2 ** -60, 1, near(-60 * Math.LN2, 13)]);
  });

  test.each([
    [3, 1000],
    [30, 20],
    [MAX_UNBLOCKED_ORDER + 1, 3],
  ])("one bad matrix of order %i among %i", (n, count) => {
    const bad = count - 2;
    const b = view(new Float64Array(n).fill(4), [n]);
    for (const [value, code, assume] of [
      [0, "SINGULAR"],
      [0, "SINGULAR", "upper"],
      [-1, "NOT_POSITIVE_DEFINITE", "positive-definite"],
      [Infinity, "NOT_FINITE"],
      [NaN, "NOT_FINITE", "lower"],
    ]) {
      const a = stacked(Array(count).fill(scaledIdentity(n, 4)));
      a.data[(bad + 1) * n * n - 1] = value;
      expect(() => solve(a, b, { ...options, assume })).toThrow(refusal(code, `batch index [${bad}]`));
      const { data } = solve(a, b, { ...options, assume, onFailure: "nan" });
      expect(data).toEqual(new Float64Array(count * n).fill(1).fill(NaN, bad * n, (bad + 1) * n));
    }
  });

  test("every function refuses an Inf or a NaN, or gives NaN", () => {
    const a = matrix([[[[z(1, 0)]], [[z(NaN, 1)]]]]);
    const b = matrix([z(1, 0)]);
    const functions = [
      inv,
      det,
      cholesky,
      expm,
      (x, o) => luFactor(x, o).lu,
      (x, o) => slogdet(x, o).sign,
      (x, o) => choleskySolve(x, b, o),
    ];
    for (const each of functions) {
      expect(() => each(a, options)).toThrow(refusal("NOT_FINITE", "[0, 1]"));
      expect(Array.from(each(a, { ...options, onFailure: "nan" }).data, Number.isNaN)).toEqual([
        false,
        false,
        true,
        true,
      ]);
    }
    expect(solved([[2]], [Infinity])).toEqual([Infinity]);
  });

  test("empty operands have NumPy's shapes", () => {
    const empty = (...shape) => zeros(shape, "complex64");
    const shapes = [
      solve(empty(0, 0), empty(0), options),
      solve(empty(0, 3, 3), empty(3, 2), options),
      solve(scaledIdentity(3, 1, "complex64"), empty(3, 0), options),
      inv(empty(2 ** 30, 2 ** 10, 0, 0), options),
      cholesky(empty(0, 0), options),
      luFactor(empty(3, 0), options).lu,
      luFactor(empty(0, 3), options).lu,
      det(empty(0, 2, 2), options),
      expm(empty(2, 0, 0), options),
    ].map(({ shape }) => shape);
    expect(shapes).toEqual([[0], [0, 3, 2], [3, 0], [2 ** 30, 2 ** 10, 0, 0], [0, 0], [3, 0], [0, 3], [0], [2, 0, 0]]);
  });
});

test("a result is planar if all the inputs are", () => {
  const planar = view({ re: Float64Array.of(0), im: Float64Array.of(2) }, [1, 1]);
  expect(inv(planar).imag).toEqual(Float64Array.of(-0.5));
  expect(solve(planar, matrix([z(0, 2)])).imag).toBeUndefined();
});

test("bad arguments are named", () => {
  const [a, b] = [scaledIdentity(2, 1), zeros([2], "float64")];
  const cases = [
    [() => solve(zeros([2, 3], "float64"), b), "SHAPE", "a.shape: expected a square matrix, got [2, 3]"],
    [() => solve(b, b), "SHAPE", "a.shape: expected a matrix"],
    [() => solve(a, zeros([3], "float64")), "SHAPE", "b.shape: expected 2 entries, like a"],
    [() => solve(a, zeros([], "float64")), "SHAPE", "b.shape: expected a vector or a matrix"],
    [() => solve(stacked([a, a]), zeros([3, 2, 1], "float64")), "SHAPE", "broadcast with [2]"],
    [() => solve(a, zeros([2], "float32")), "DTYPE", "b.dtype: expected float64, like a"],
    [() => solve([[1]], b), "ARGUMENT", "a: expected a matrix"],
    [() => solve({ ...a, offset: 1 }, b), "BOUNDS", "a.data"],
    [() => solve(a, b, { assume: "symmetric" }), "OPTION", "options.assume"],
    [() => solve(a, b, { unitDiagonal: true }), "OPTION", "options.unitDiagonal"],
    [() => solve(a, b, { assume: "lower", unitDiagonal: 1 }), "OPTION", "options.unitDiagonal"],
    [() => inv(a, { assume: "lower" }), "OPTION", "unknown option"],
    [() => inv(a, { onFailure: "ignore" }), "OPTION", "options.onFailure"],
    [() => inv(a, { engine: "avx2" }), "OPTION", "options.engine"],
    [() => inv(a, { threads: 0 }), "RANGE", "options.threads"],
    [() => luSolve(a, b), "ARGUMENT", "factors.lu"],
    [() => luSolve({ lu: a, pivots: [0, 1] }, b), "ARGUMENT", "factors.pivots"],
    [() => luSolve({ lu: a, pivots: new Int32Array(3) }, b), "SHAPE", "factors.pivots.length"],
    [() => luSolve({ lu: a, pivots: Int32Array.of(0, 2) }, b), "RANGE", "factors.pivots[1]"],
    [() => luSolve(luFactor(zeros([2, 2], "float64")), b), "SINGULAR", "factors.lu: the matrix is singular"],
  ];
  for (const [call, code, text] of cases) expect(call).toThrow(refusal(code, text));
});

test("a matrix too large for wasm's memory is refused, and the next is solved", () => {
  const engine = createEngine({ backend: "wasm-simd128" });
  const ones = (...shape) => view(Float64Array.of(1), shape, { strides: shape.map(() => 0) });
  expect(() => solve(ones(20000, 20000), ones(20000), { engine })).toThrow(
    refusal("OUT_OF_MEMORY", "the kernels' memory could not grow"),
  );
  expect(toArray(solve(ones(1, 1), ones(1), { engine }))).toEqual([1]);
});
