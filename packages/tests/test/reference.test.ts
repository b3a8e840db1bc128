// The oracle judges everything else, so it is checked against arithmetic that can be done by hand.
import { describe, expect, test } from "vitest";
import { read } from "../reference/elements.js";
import { fma32, fma64, fmaByIntegers } from "../reference/fma.js";
import { HALVES } from "../reference/halves.js";
import { oracle } from "../reference/oracle.js";
import { buildProblem, pick, randomStream } from "../reference/problems.js";
import { verify } from "../reference/verify.js";

describe("software fma", () => {
  test.each([
    [1 + 2 ** -30, 1 - 2 ** -30, -1, -(2 ** -60)],
    [0.1, 10, -1, 2 ** -54],
    [1e308, 2, -1e308, 1e308],
    [1e308, 2, 0, Infinity],
    [1e308, 1e308, -Infinity, -Infinity],
    [5e-324, 0.5, 0, 0],
    [5e-324, -0.5, 0, -0],
    [5e-324, 0.5, 5e-324, 1e-323],
    [3, 2, -6, 0],
    [-1, 0, -0, -0],
    [Infinity, 0, 1, NaN],
  ])("fma64(%d, %d, %d) is %d", (a, b, c, result) => expect(fma64(a, b, c)).toBe(result));

  test("fma32 does not round twice", () => {
    const [a, b, c] = [1 + 2 ** -12, 1 + 2 ** -12, 2 ** -80];
    expect(Math.fround(a * b + c)).toBe(1 + 2 ** -11);
    expect(fma32(a, b, c)).toBe(1 + 2 ** -11 + 2 ** -23);
  });

  test.each([
    ["fma32", fma32, Math.fround, 24, -149],
    ["fma64", fma64, (x) => x, 53, -1074],
  ])("%s agrees with integer arithmetic, on ties and cancellations too", (_, fma, round, precision, least) => {
    const random = randomStream(7);
    const power = (range) => 2 ** Math.floor((random() - 0.5) * range);
    const sparse = () => 1 + pick(random, [1, -1]) * 2 ** -Math.ceil(random() * precision);
    const dense = () => 1 + random() + random() / 2 ** 32;
    const draw = (range) => round(pick(random, [sparse, dense])() * pick(random, [1, -1]) * power(range));
    for (let i = 0; i < 60_000; i++) {
      const [a, b] = [draw(150), draw(150)];
      const c = round(pick(random, [-a * b, draw(240), a * b * draw(240)]));
      if (!Number.isFinite(c)) continue;
      const exact = round(fmaByIntegers(a, b, c, precision, least));
      if (!Object.is(fma(a, b, c), exact)) expect(fma(a, b, c), `${a} * ${b} + ${c}`).toBe(exact);
    }
  });
});

describe("oracle", () => {
  const dense = (dtype, shape, ...values) => {
    return { dtype, shape, data: Float64Array.from(values), strides: [shape[1], 1], offset: 0, conj: false };
  };

  test("applies conjugation, alpha, beta and the bias", () => {
    const one = (re, im) => dense("complex128", [1, 1], re, im);
    const options = { alpha: { re: 0, im: 1 }, beta: { re: 2, im: 1 }, bias: one(100, 200) };
    const problem = { a: { ...one(1, 2), conj: true }, b: one(3, 4), c: one(5, 6), options };
    // i(1 - 2i)(3 + 4i) = 2 + 11i, and (2 + i)(5 + 6i) = 4 + 17i
    expect(oracle(problem, "fused", 1)).toEqual({ re: [106], im: [228] });
  });

  test("depends on the panel depth and the rounding class", () => {
    const dot = (x, y, rounding, kc) => {
      const [a, b] = [dense("float64", [1, 4], ...x), dense("float64", [4, 1], ...y)];
      return oracle({ a, b, c: dense("float64", [1, 1], NaN), options: {} }, rounding, kc).re[0];
    };
    expect([4, 2].map((kc) => dot([2 ** 53, 0, 1, 1], [1, 1, 1, 1], "fused", kc) - 2 ** 53)).toEqual([0, 2]);
    expect(["unfused", "fused"].map((r) => dot([-1, 0.1, 0, 0], [1, 10, 0, 0], r, 4))).toEqual([0, 2 ** -54]);
  });
});

describe("fixtures", () => {
  const spec = { dtype: "complex64", m: 3, n: 4, k: 0 };

  test("a seed gives the same values in every layout", () => {
    const values = (c) => read(buildProblem({ ...spec, c }).c);
    expect(values({ layout: "spacedReversed", planar: true, conj: true })).toEqual(values({}));
  });

  test("verify notices an unwritten result and a spoiled sentinel", () => {
    const check = (run) => () => verify(buildProblem(spec), { run }, { rounding: "fused", kc: 1, about: spec });
    expect(check((_a, _b, c) => c.data.fill(0, 4, 28))).not.toThrow();
    expect(check((_a, _b, c) => c.data.fill(0, 4, 27))).toThrow("data[27]");
    expect(check((_a, _b, c) => c.data.fill(0, 4, 29))).toThrow("data[28]");
    expect(check((_a, _b, c) => c.data.fill(-0, 4, 28))).toThrow("is -0");
  });
});

test.each([
  ["float16", { 15360: 1, 49408: -2.5, 1: 2 ** -24, 31743: 65504, 31744: Infinity }, [65520, 2049, 2051, 2 ** -25]],
  ["bfloat16", { 16256: 1, 49184: -2.5, 1: 2 ** -133, 32640: Infinity }, [2 ** 128 - 2 ** 119, 257, 259, 2 ** -134]],
])("%s has its known codes, and ties round to even", (dtype, known, ties) => {
  const { decode, encode } = HALVES[dtype];
  for (const [code, value] of Object.entries(known)) expect([decode(+code), encode(value)]).toEqual([value, +code]);
  expect(ties.map((x) => decode(encode(x)))).toEqual([Infinity, ties[1] - 1, ties[2] + 1, 0]);
});
