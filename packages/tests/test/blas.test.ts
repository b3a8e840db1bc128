import Complex64Array from "@stdlib/array-complex64";
import Complex128Array from "@stdlib/array-complex128";
import stdlibDgemm from "@stdlib/blas-base-dgemm";
import stdlibSgemm from "@stdlib/blas-base-sgemm";
import Complex64 from "@stdlib/complex-float32-ctor";
import Complex128 from "@stdlib/complex-float64-ctor";
import { cgemm, dgemm, sgemm, zgemm } from "gemmsmith/blas";
import { describe, expect, test } from "vitest";
import { buildProblem, INPUT_LAYOUTS, OUTPUT_LAYOUTS, pick, randomStream } from "../reference/problems.js";
import { difference, sameValue, verify } from "../reference/verify.js";
import { refusal } from "./support/refusal.ts";

const TRANSPOSES = ["no-transpose", "transpose", "conjugate-transpose"];
const PAIRS = TRANSPOSES.flatMap((transA) => TRANSPOSES.map((transB) => [transA, transB]));
const SIZES = [
  { m: 1, n: 1, k: 1 },
  { m: 5, n: 7, k: 3 },
  { m: 7, n: 3, k: 0 },
  { m: 0, n: 3, k: 2 },
  { m: 34, n: 19, k: 41 },
];
const SCALARS = [0, 1, 2, { re: -1, im: 2 }];

/** Problems on small integers, each with the BLAS call that expresses it: `call(routine, wrap)`. */
function* calls(dtype, form) {
  const random = randomStream(13);
  for (const [transA, transB] of PAIRS) {
    for (const sizes of SIZES) {
      const storage = (trans, layouts) => ({
        conj: trans === "conjugate-transpose",
        margin: form === "ndarray" ? 3 : 0,
        layout:
          form === "ndarray"
            ? pick(random, Object.keys(layouts))
            : (form === "row-major") === (trans === "no-transpose")
              ? "paddedRows"
              : "paddedColumns",
      });
      const spec = {
        dtype,
        ...sizes,
        values: "integers",
        alpha: pick(random, SCALARS),
        beta: pick(random, SCALARS),
        a: storage(transA, INPUT_LAYOUTS),
        b: storage(transB, INPUT_LAYOUTS),
        c: {
          ...storage("no-transpose", OUTPUT_LAYOUTS),
          ...(sizes.m === 0 && form === "ndarray" && { layout: "rows" }),
        },
      };
      const problem = buildProblem(spec);
      const call = (routine, { a, b, c, options }, array = (x) => x, scalar = (x) => x) => {
        const stored = ({ data, strides, offset }, trans) =>
          form === "ndarray"
            ? [array(data), ...(trans === "no-transpose" ? strides : strides.toReversed()), offset]
            : [array(data), Math.max(...strides)];
        const list = [transA, transB, sizes.m, sizes.n, sizes.k, scalar(options.alpha)];
        list.push(...stored(a, transA), ...stored(b, transB), scalar(options.beta), ...stored(c, "no-transpose"));
        return form === "ndarray" ? routine.ndarray(...list) : routine(form, ...list);
      };
      yield { spec, problem, call, conjugates: spec.a.conj || spec.b.conj };
    }
  }
}

describe.each(["row-major", "column-major", "ndarray"])("%s", (form) => {
  test.each([
    ["float32", sgemm, stdlibSgemm],
    ["float64", dgemm, stdlibDgemm],
  ])("%s agrees with @stdlib/blas", (dtype, ours, theirs) => {
    for (const { spec, problem, call, conjugates } of calls(dtype, form)) {
      // @stdlib checks these against the wrong dimension. The oracle covers them below.
      if (conjugates && form === "column-major") continue;
      const expected = { data: call(theirs, buildProblem(spec)) };
      expect(call(ours, problem)).toBe(problem.c.data);
      expect(difference(problem.c, expected, sameValue), JSON.stringify(spec)).toBeUndefined();
    }
  });

  const complexOf = (Complex) => (x) => new Complex(x.re ?? x, x.im ?? 0);
  test.each([
    ["float32", sgemm],
    ["float64", dgemm],
    ["complex64", cgemm, (x) => new Complex64Array(x.buffer), complexOf(Complex64)],
    ["complex128", zgemm, (x) => new Complex128Array(x.buffer), complexOf(Complex128)],
  ])("%s agrees with the oracle", (dtype, routine, array, scalar) => {
    for (const { spec, problem, call } of calls(dtype, form)) {
      const runs = { plain: () => call(routine, problem) };
      if (array) runs.stdlib = () => call(routine, problem, array, scalar);
      verify(problem, runs, { rounding: "unfused", kc: spec.k, about: spec });
    }
  });
});

test("a stdlib complex array is read from its own offset, and returned", () => {
  const whole = new Complex128Array([9, 9, 1, 2, 3, 4, 0, 0, 9, 9]);
  const [a, b, c] = [1, 2, 3].map((i) => whole.subarray(i, i + 1));
  expect(zgemm("row-major", "conjugate-transpose", "no-transpose", 1, 1, 1, 1, a, 1, b, 1, 0, c, 1)).toBe(c);
  expect([...new Float64Array(whole.buffer)]).toEqual([9, 9, 1, 2, 3, 4, 11, -2, 9, 9]);
});

describe("argument checks", () => {
  const ones = (length) => new Float64Array(length).fill(1);
  const valid = () => ({
    ...{ order: "column-major", transA: "no-transpose", transB: "no-transpose", M: 2, N: 3, K: 4, alpha: 1 },
    ...{ A: ones(8), lda: 2, B: ones(12), ldb: 4, beta: 0, C: ones(6), ldc: 2 },
  });

  test("the smallest leading dimensions are accepted", () => {
    const transposed = { transA: "conjugate-transpose", transB: "conjugate-transpose", lda: 4, ldb: 3 };
    for (const change of [{}, transposed, { order: "row-major", lda: 4, ldb: 3, ldc: 3 }]) {
      expect([...dgemm(...Object.values({ ...valid(), ...change }))]).toEqual([4, 4, 4, 4, 4, 4]);
    }
  });

  test.each([
    [{ order: "C" }, TypeError],
    [{ transA: "T" }, TypeError],
    [{ transB: undefined }, TypeError],
    [{ M: -1 }, RangeError],
    [{ N: -1 }, RangeError],
    [{ K: -1 }, RangeError],
    [{ lda: 1 }, RangeError],
    [{ lda: 3, transA: "transpose" }, RangeError],
    [{ lda: 0, M: 0 }, RangeError],
    [{ ldb: 3 }, RangeError],
    [{ ldc: 1 }, RangeError],
    [{ ldc: 2, order: "row-major", lda: 4, ldb: 3 }, RangeError],
  ])("%j is refused as @stdlib/blas refuses it", (change, kind) => {
    const named = { ...valid(), ...change };
    expect(() => stdlibDgemm(...Object.values(named))).toThrow(kind);
    const error = refusal(() => dgemm(...Object.values(named)), { data: named.C });
    expect(error).toBeInstanceOf(kind);
    expect(error.message).toMatch(new RegExp(`^${Object.keys(change)[0]}\\b`));
  });

  test.each([
    { M: 1.5 },
    { K: NaN },
    { lda: "2" },
    { alpha: undefined },
    { beta: undefined },
    { A: ones(7) },
    { A: new Float32Array(8) },
    { A: new Complex128Array(8) },
    { B: [...ones(12)] },
    { B: { re: ones(12), im: ones(12) } },
    { C: ones(5) },
  ])("%o is refused too", (change) => {
    const named = { ...valid(), ...change };
    const { message } = refusal(() => dgemm(...Object.values(named)), { data: named.C });
    expect(message).toMatch(new RegExp(`^${Object.keys(change)[0]}\\b`, "i"));
  });

  test("a complex array of the other precision, and a zero stride in C, are refused", () => {
    const strided = (a, c, strideC) => [
      "transpose",
      "transpose",
      1,
      1,
      1,
      1,
      a,
      1,
      1,
      0,
      a,
      1,
      1,
      0,
      0,
      c,
      strideC,
      1,
      0,
    ];
    refusal(() => zgemm.ndarray(...strided(new Complex64Array(4), ones(2), 1)));
    expect(() => stdlibDgemm.ndarray(...strided(ones(1), ones(1), 0))).toThrow(RangeError);
    expect(refusal(() => dgemm.ndarray(...strided(ones(1), ones(1), 0)))).toBeInstanceOf(RangeError);
  });
});
