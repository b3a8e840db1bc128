import assert from "node:assert/strict";
import { inspect } from "node:util";
import {
  add,
  conj,
  copy,
  format,
  from,
  get,
  type Matrix,
  map,
  matmul,
  matrix,
  slice,
  sum,
  toArray,
  trace,
  transpose,
  view,
  zeros,
} from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { det, rcond } from "../../linalg/src/index.ts";
import { createPublicCalls } from "./support/public-calls.ts";
import { refusal } from "./support/refusal.ts";

const a = matrix([
  [1, 2],
  [3, 4],
]);
const z = matrix([
  [
    { re: 1, im: 2 },
    { re: 3, im: -4 },
  ],
  [0, 1],
]);
const planar = copy(z, { planar: true });

/** Returns the result if it is a matrix, and otherwise its fields that are. */
const findMatrices = (result: unknown): Matrix[] =>
  [result, ...Object.values(result ?? {})].filter((value) => value?.strides !== undefined);

describe("returned matrices", () => {
  test("have only the documented fields, which a structured clone keeps", () => {
    expect(Reflect.ownKeys(a)).toEqual(["dtype", "data", "shape", "strides", "offset", "conj"]);
    expect(Reflect.ownKeys(planar)).toEqual(["dtype", "data", "imag", "shape", "strides", "offset", "conj"]);
    for (const m of [a, planar]) {
      const enumerableKeys: string[] = [];
      for (const key in m) enumerableKeys.push(key);
      expect(enumerableKeys).toEqual(Object.keys(m));
      expect(structuredClone(m)).toStrictEqual({ ...m });
    }
  });

  test("every function accepts plain objects, and each new matrix has the conversions", async () => {
    const [calls, plainCalls] = [createPublicCalls(), createPublicCalls((m) => structuredClone(m))];
    let matrixCount = 0;
    for (const [index, { name, fn, args }] of plainCalls.entries()) {
      const [expected, actual] = [await calls[index].fn(...calls[index].args), await fn(...args)];
      if (typeof actual !== "object") expect(actual, name).toBe(expected);
      expect(findMatrices(actual).map(toArray), name).toEqual(findMatrices(expected).map(toArray));
      for (const m of findMatrices(actual).filter((each) => !args.includes(each))) {
        expect(String(m), name).toContain(format(m));
        matrixCount++;
      }
    }
    expect(matrixCount).toBeGreaterThan(60);
  });

  test("matrices stored by commit 3a01ff0 are accepted, and `from` restores the conversions", () => {
    const layout = { shape: [1, 2], strides: [2, 1], offset: 0, conj: false };
    const storedMatrices = [
      { dtype: "float32", data: Float32Array.of(1, 2), ...layout },
      { dtype: "complex128", data: Float64Array.of(1, 2, 3, 4), ...layout },
      { dtype: "complex128", data: Float64Array.of(1, 3), imag: Float64Array.of(2, 4), ...layout, conj: true },
    ];
    expect(storedMatrices.map((m) => get(matmul(m, transpose(m)), 0, 0))).toEqual([
      5,
      { re: -10, im: 28 },
      { re: -10, im: -28 },
    ]);
    expect(storedMatrices.map((m) => String(from(m)))).toEqual([
      "float32 [1, 2]\n[[1 2]]",
      "complex128 [1, 2]\n[[1+2i 3+4i]]",
      "complex128 [1, 2]\n[[1-2i 3-4i]]",
    ]);
  });

  test("a plain object passed as `out` is returned itself, and keeps its prototype", () => {
    const out = { dtype: "float64", data: new Float64Array(4), shape: [2, 2], strides: [2, 1], offset: 0, conj: false };
    expect(matmul(a, a, { out })).toBe(out);
    expect(Object.getPrototypeOf(out)).toBe(Object.prototype);
    expect([...out.data]).toEqual([7, 10, 15, 22]);
  });
});

describe("text", () => {
  test.each([
    [transpose(a), "float64 [2, 2]\n[[1 3]\n [2 4]]"],
    [conj(slice(planar, 0)), "complex128 [2]\n[1-2i 3+4i]"],
    [matrix([0.5, -2], { dtype: "bfloat16" }), "bfloat16 [2]\n[ 0.5 -2.0]"],
    [slice(a, 1, 0), "float64 []\n3"],
    [zeros([0, 3], "int8"), "int8 [0, 3]\n[]"],
  ])("has the type, the shape and the entries (%#)", (m, expected) => {
    expect([String(m), `${m}`, m.toString(), inspect(m)]).toEqual(Array(4).fill(expected));
  });

  test("of a large matrix is abbreviated as by `format`, and further at a high rank", () => {
    const large = zeros([30, 30, 30]);
    expect(String(large)).toBe(`float64 [30, 30, 30]\n${format(large)}`);
    const state = view(Float64Array.of(7), Array(24).fill(2), { strides: Array(24).fill(0) });
    expect(inspect(state)).toContain("[7 7]");
    expect(inspect(state).length).toBeLessThan(10_000);
  });

  test("reports a detached buffer, where the other conversions throw", () => {
    const m = matrix(1);
    structuredClone(m, { transfer: [m.data.buffer] });
    expect(inspect(m)).toContain("detached");
    for (const convert of [Number, JSON.stringify]) expect(refusal(() => convert(m)).code).toBe("ERR_GEMMSMITH_BOUNDS");
  });
});

describe("arithmetic and comparison", () => {
  test("use the entry of a real matrix of rank 0", () => {
    expect(
      rcond(
        matrix([
          [1, 1],
          [1, 1],
        ]),
      ) < 1e-12,
    ).toBe(true);
    expect(rcond(a) < 1e-12).toBe(false);
    expect(det(a) * 2).toBeCloseTo(-4, 14);
    expect(slice(a, 1, 0) + 1).toBe(4);
    expect(-matrix(0.5, { dtype: "float16" })).toBe(-0.5);
  });

  test.each([a, matrix([1]), zeros([0]), det(z)])("throw for any other matrix (%#)", (m) => {
    for (const operation of [() => m * 2, () => m + m, () => m < 1, () => Math.abs(m)]) {
      const error = refusal(operation);
      expect(error).toBeInstanceOf(TypeError);
      expect(error.message).toContain("get(m, ...index)");
    }
  });
});

describe("JSON", () => {
  test.each([
    transpose(a),
    conj(slice(planar, 0)),
    slice(a, 1, 1),
    matrix([0.1], { dtype: "float16" }),
    matrix([[[0.1]]], { dtype: "float32" }),
  ])("is nested arrays that `matrix` reads back (%#)", (m) => {
    const parsed = JSON.parse(JSON.stringify({ m })).m;
    expect(parsed).toEqual(toArray(m));
    expect(toArray(matrix(parsed, { dtype: m.dtype }))).toEqual(toArray(m));
  });

  test("of a non-finite entry is null, which `matrix` rejects", () => {
    expect(refusal(() => matrix(JSON.parse(JSON.stringify(matrix([1, Infinity]))))).message).toContain("matrix[1]");
  });
});

describe("complex scalars", () => {
  test("throw when converted to a number", () => {
    const operations = [
      () => map(z, Math.exp),
      () => map(z, (x) => x + 1),
      () => get(z, 0, 0) * 2,
      () => sum(z) / 4,
      () => trace(z) > 0,
      () => Math.abs(toArray(z)[0][0]),
    ];
    for (const operation of operations) expect(refusal(operation).message).toContain("use its fields re and im");
  });

  test("otherwise behave as object literals", () => {
    const scalar = get(z, 0, 1);
    assert.deepEqual(scalar, { re: 3, im: -4 });
    expect([inspect(scalar), JSON.stringify(scalar), String(scalar)]).toEqual([
      "{ re: 3, im: -4 }",
      '{"re":3,"im":-4}',
      "3-4i",
    ]);
    expect(get(add(scalar, 1))).toEqual({ re: 4, im: -4 });
  });
});
