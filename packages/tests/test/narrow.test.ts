// Known answers for 16-bit and 8-bit products and activations. fuzz/mixed.ts compares the rest with the oracle.

import { runCopy } from "@gemmsmith/runtime/api/copy";
import { Dispatcher } from "@gemmsmith/runtime/dispatch/dispatcher";
import { requireBackend } from "@gemmsmith/runtime/execute/registry";
import {
  copy,
  eye,
  from,
  gemm,
  get,
  gram,
  matmul,
  matrix,
  toArray,
  transpose,
  view,
  zeros,
} from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { HALVES } from "../reference/halves.js";
import { eachOf } from "./support/backends.ts";
import { getDriversRun } from "./support/drivers.ts";
import { engineFor } from "./support/engines.ts";
import { refusal } from "./support/refusal.ts";
import { declaredBackends, sample } from "./support/sampling.ts";

const BYTES = ["int8", "uint8"];
const PATTERNS = Uint16Array.from({ length: 1 << 16 }, (_, bits) => bits);

const filled = (shape, dtype, value) =>
  copy(view(new Float64Array(shape.reduce((x, y) => x * y)).fill(value), shape), { dtype });
const firstDifference = (got, requested) => got.findIndex((value, index) => !Object.is(value, requested[index]));

/** Every finite value, each tie between two neighbours, and the float32 on either side of each tie. */
function awkwardFloats({ decode }) {
  const sizes = [...PATTERNS.subarray(0, 1 << 15)].map(decode).filter(Number.isFinite);
  const beyond = 2 * sizes.at(-1) - sizes.at(-2);
  const ties = Float32Array.from(sizes, (size, index) => (size + (sizes[index + 1] ?? beyond)) / 2);
  const nudged = (by) => new Float32Array(new Int32Array(ties.buffer).map((bits) => bits + by).buffer);
  const positive = [...sizes, ...ties, ...nudged(1), ...nudged(-1), 1e-45, 3.4028234e38, Infinity, NaN];
  return Float32Array.from([...positive, ...positive.map((x) => -x)]);
}

describe.each(Object.entries(HALVES))("%s", (dtype, format) => {
  const values = Float32Array.from(PATTERNS, format.decode);
  const floats = awkwardFloats(format);
  const rounded = floats.map((x) => format.decode(format.encode(x)));
  const decoded = ({ data }) => Float32Array.from(data, format.decode);

  test("every pattern is read rightly by toArray and get", () => {
    const all = view(PATTERNS, [PATTERNS.length], { dtype });
    expect(firstDifference(toArray(all), values)).toBe(-1);
    expect(get(all, 0x3c01)).toBe(values[0x3c01]);
  });

  test("a float64 is rounded once, not by way of float32", () => {
    const one = format.encode(1);
    const justPastATie = (1 + format.decode(one + 1)) / 2 + 2 ** -40;
    expect([...matrix([justPastATie], { dtype }).data]).toEqual([one + 1]);
    expect([...copy(matrix([justPastATie]), { dtype }).data]).toEqual([one + 1]);
  });

  eachOf(declaredBackends(), ({ backend, engines }) => {
    test("copy widens every pattern, and rounds to nearest even", () => {
      const frontend = new Dispatcher({ backend: requireBackend(backend, "backend"), threads: 1, overrides: {} });
      const wide = runCopy(frontend, view(PATTERNS, [PATTERNS.length], { dtype }), { dtype: "float32" });
      expect(firstDifference(wide.data, values)).toBe(-1);
      expect(firstDifference(decoded(runCopy(frontend, view(floats, [floats.length]), { dtype })), rounded)).toBe(-1);
    });

    test("the kernels widen every pattern, on each route", () => {
      const [column, one] = [view(PATTERNS, [PATTERNS.length, 1], { dtype }), filled([1, 1], "float32", 1)];
      // A sum starts from +0, which swallows a -0.
      const requested = values.map((x) => x + 0);
      for (const [label, engine] of engines())
        expect(firstDifference(engine.matmul(column, one).data, requested), label).toBe(-1);
    });

    test("the last store rounds to nearest even", () => {
      const c = zeros([floats.length, 1], dtype);
      engineFor(backend).gemm(view(floats, c.shape), filled([1, 1], dtype, 1), c);
      expect(
        firstDifference(
          decoded(c),
          rounded.map((x, index) => (floats[index] === 0 ? 0 : x)),
        ),
      ).toBe(-1);
    });

    test("a table times a query is read where it lies, either way round", () => {
      const [engine, query] = [engineFor(backend), filled([200], "float32", 0.5)];
      for (const table of [filled([300, 200], dtype, 3), transpose(filled([200, 300], dtype, 3))]) {
        const scores = zeros([300], "float32");
        const ran = getDriversRun(backend, () => engine.gemm(table, query, scores));
        expect(new Set(scores.data)).toEqual(new Set([300]));
        expect(ran).not.toContain("copy");
      }
    });
  });
});

eachOf(declaredBackends(), ({ backend, engines }) => {
  test("bfloat16 ones are summed in float32, and rounded once", () => {
    for (const [label, engine] of engines()) {
      const dot = (k) => get(engine.matmul(filled([1, k], "bfloat16", 1), filled([k, 1], "bfloat16", 1)), 0, 0);
      expect([dot(1024), dot(5000)], label).toEqual([1024, 4992]);
    }
  });

  test("a pair of int8 products does not saturate", () => {
    const [x, y] = [matrix([-46, -91, 109, 101], { dtype: "int8" }), matrix([-74, -50, 88, 123], { dtype: "int8" })];
    for (const [label, engine] of engines()) expect(get(engine.matmul(x, y)), label).toBe(29969);
  });

  const EXTREMES = [
    ["uint8", 255],
    ["int8", -128],
    ["int8", 127],
  ];
  const pairs = EXTREMES.flatMap((x, turn) => sample(EXTREMES, turn).map((y) => [...x, ...y]));
  test.each(pairs)("%s %i times %s %i", (left, x, right, y) => {
    const [m, n, k] = [70, 37, 1030];
    const [a, b] = [filled([m, k], left, x), filled([k, n], right, y)];
    for (const [label, engine] of engines())
      expect(new Set(engine.matmul(a, b).data), label).toEqual(new Set([k * x * y]));
  });

  test("integer sums wrap", () => {
    const [k, { matmul }] = [40_000, engineFor(backend)];
    expect(get(matmul(filled([k], "uint8", 255), filled([k], "uint8", 255)))).toBe((k * 255 * 255) | 0);
  });

  test("requantize adds the bias, scales, rounds ties to even, moves and clamps", () => {
    const [a, b] = [
      matrix([[1], [3], [5], [-1], [-3], [127], [-128]], { dtype: "int8" }),
      matrix([[1, 4]], { dtype: "int8" }),
    ];
    const bias = matrix([0, 1], { dtype: "int32" });
    const column = (options, j) =>
      toArray(engineFor(backend).matmul(a, b, { bias, requantize: options })).map((row) => row[j]);
    expect(column({ scale: 0.5 }, 0)).toEqual([0, 2, 2, 0, -2, 64, -64]);
    expect(column({ scale: 0.5, zeroPoint: 3 }, 1)).toEqual([5, 9, 13, 1, -3, 127, -128]);
    const scale = matrix([1, 0.25], { dtype: "float32" });
    expect(column({ scale, zeroPoint: 2, dtype: "uint8" }, 1)).toEqual([3, 5, 7, 1, 0, 129, 0]);
  });

  test.each(["float32", "float64"])("an activation follows the bias, and keeps NaN: %s", (dtype) => {
    const [a, b] = [matrix([[1], [-3], [NaN], [-Infinity]], { dtype }), matrix([[2]], { dtype })];
    const options = { bias: matrix([-1], { dtype }) };
    for (const [label, { matmul }] of engines()) {
      expect([...matmul(a, b, { ...options, activation: "relu" }).data], label).toEqual([1, 0, NaN, 0]);
      const leaky = matmul(a, b, { ...options, activation: { leakyRelu: 0.25 } });
      expect([...leaky.data], label).toEqual([1, -1.75, NaN, -Infinity]);
    }
  });

  test("a repeated call follows its slope and its scale", () => {
    const { gemm } = engineFor(backend);
    const [x, y, c] = [matrix([[-4]]), matrix([[1]]), zeros([1, 1], "float64")];
    const [p, q] = [matrix([[10]], { dtype: "int8" }), zeros([1, 1], "int8")];
    for (let call = 1; call <= 100; call++) {
      expect(get(gemm(x, y, c, { activation: { leakyRelu: call } }), 0, 0)).toBe(-4 * call);
      expect(get(gemm(p, p, q, { requantize: { scale: call / 100, zeroPoint: -call } }), 0, 0)).toBe(0);
    }
  });

  test("an activation comes after all of Strassen's products", () => {
    const whole = (seed) =>
      view(
        Float64Array.from({ length: 400 }, (_, at) => ((at * seed) % 7) - 3),
        [20, 20],
      );
    const [a, b, engine] = [whole(3), whole(5), engineFor(backend, 1, { strassenLevels: 2 })];
    const requested = engine.matmul(a, b).data.map((x) => Math.max(x, 0));
    expect(engine.matmul(a, b, { method: "strassen", activation: "relu" }).data.map((x) => x + 0)).toEqual(requested);
  });
});

test("constructors and readers know the narrow types", () => {
  expect(toArray(copy(matrix([1.5, 2.5, -200, 300, NaN]), { dtype: "int8" }))).toEqual([2, 2, -128, 127, 0]);
  for (const value of [1.5, 128]) expect(refusal(() => matrix([value], { dtype: "int8" })).message).toContain("int8");
  expect(toArray(copy(matrix([-1, 254.5, 1e9]), { dtype: "uint8" }))).toEqual([0, 254, 255]);
  expect(toArray(copy(matrix([-7], { dtype: "int8" }), { dtype: "complex64" }))).toEqual([{ re: -7, im: 0 }]);
  expect([Int8Array, Uint8Array, Int32Array].map((Kind) => view(new Kind(1), [1]).dtype)).toEqual([...BYTES, "int32"]);
  expect(eye(2, "float16").data).toEqual(Uint16Array.of(0x3c00, 0, 0, 0x3c00));
  const pixels = Uint8ClampedArray.of(1, 2);
  expect(get(matmul(view(pixels, [2]), view(pixels, [2])))).toBe(5);
  const stored = structuredClone(matrix([[0.5]], { dtype: "bfloat16" }));
  expect(get(from(stored), 0, 0)).toBe(0.5);
});

describe("refusals", () => {
  const of = (dtype) => filled([2, 2], dtype, 1);

  test.each([
    ["float16", "bfloat16", "float32"],
    ["float16", "float64", "float64"],
    ["int8", "float32", "float32"],
    ["int32", "int32", "int32"],
    ["int8", "int8", "float32"],
    ["float32", "float32", "float16"],
    ["float32", "complex128", "complex128"],
  ])("%s times %s into %s lists the products that there are", (a, b, c) => {
    const out = of(c);
    expect(refusal(() => gemm(of(a), of(b), out), out).message).toMatch(
      /float16 or bfloat16 with .* int8 or uint8 with/,
    );
  });

  test.each([
    ["int8", "int32", { alpha: 2 }, "alpha"],
    ["int8", "int32", { beta: 0.5 }, "beta"],
    ["int8", "int32", { activation: "relu" }, "activation"],
    ["int8", "int8", {}, "requantize"],
    ["int8", "int8", { requantize: { scale: NaN } }, "scale"],
    ["int8", "int8", { requantize: { scale: 1, zeroPoint: 128 } }, "zeroPoint"],
    ["int8", "int8", { requantize: { scale: zeros([3], "float32") } }, "scale"],
    ["int8", "int8", { requantize: { scale: 1 }, beta: 1 }, "beta"],
    ["float32", "float32", { requantize: { scale: 1 } }, "requantize"],
    ["float32", "float32", { activation: "tanh" }, "activation"],
    ["complex64", "complex64", { activation: "relu" }, "activation"],
  ])("%s into %s with %j", (input, output, options, named) => {
    const c = of(output);
    expect(refusal(() => gemm(of(input), of(input), c, options), c).message).toContain(named);
  });

  test("a Uint16Array does not say which type it holds", () => {
    expect(refusal(() => view(new Uint16Array(1), [1])).message).toContain("bfloat16");
  });

  test("functions for the wide types name those", () => {
    expect(refusal(() => gram(of("float16"))).message).toContain("complex128");
  });
});
