// Where results go: `out`, `order` and `pooled`.

import { createEngineForContext as engineOn } from "@gemmsmith/runtime/api/engine";
import { requireBackend } from "@gemmsmith/runtime/execute/registry";
import {
  copy,
  gram,
  matmul,
  matmulAsync,
  matrix,
  pooled,
  toArray,
  transpose,
  view,
  zeros,
} from "@gemmsmith/runtime/index";
import { expect, test, vi } from "vitest";
import { eachBackend } from "./support/backends.ts";
import { engineFor } from "./support/engines.ts";
import { refusal } from "./support/refusal.ts";

const square = () => view(Float64Array.of(1, 2, 3, 4), [2, 2]);
const SQUARED = [
  [7, 10],
  [15, 22],
];

test.each([matmul, matmulAsync])("%o fills `out`, which may be an operand, and never reads it", async (multiply) => {
  const [a, out] = [square(), transpose(view(new Float64Array(4).fill(Number.NaN), [2, 2]))];
  expect(await multiply(a, a, { out })).toBe(out);
  expect(await multiply(a, a, { out: a })).toBe(a);
  expect([toArray(out), toArray(a)]).toEqual([SQUARED, SQUARED]);
});

test("matmul refuses an `out` of another shape", () => {
  const out = zeros([2, 3], "float64");
  expect(refusal(() => matmul(square(), square(), { out }), out).code).toBe("ERR_GEMMSMITH_SHAPE");
});

test("copy takes an order", () => {
  const { data, strides } = copy(square(), { order: "column-major" });
  expect([[...data], strides]).toEqual([
    [1, 3, 2, 4],
    [1, 2],
  ]);
});

test("pooled results are small, distinct and lasting; outside it, and after a throw, each has its own buffer", () => {
  const results = pooled(() => Array.from({ length: 5000 }, (_, i) => matmul(matrix([[i]]), matrix([[2]]))));
  expect(results.every(({ data }, i) => data.length === 1 && data[0] === 2 * i)).toBe(true);
  expect(new Set(results.map(({ data }) => data.buffer)).size).toBeLessThan(100);
  const ownsItsBuffer = ({ data }) => data.buffer.byteLength === data.byteLength;
  expect(ownsItsBuffer(pooled(() => copy(zeros([1025], "float64"))))).toBe(true);
  expect(() => pooled(() => matmul(square(), null))).toThrow();
  expect(ownsItsBuffer(matmul(square(), square()))).toBe(true);
});

test("gram of a vast batch of empty matrices is empty", () => {
  const n = 2 ** 31 - 1;
  expect(gram(zeros([n, n, 0, 0], "complex64")).shape).toEqual([n, n, 0, 0]);
});

eachBackend(({ backend }) => {
  test("after many calls on the same arrays, a change to one is noticed", () => {
    const { gemm } = engineFor(backend);
    const afterMany = (change) => {
      const resizable = () => view(new Float64Array(new ArrayBuffer(32, { maxByteLength: 32 }), 0, 4).fill(1), [2, 2]);
      const [a, b, c] = [square(), resizable(), square()];
      for (let turn = 0; turn < 100; turn++) gemm(a, b, c);
      change({ a, b, c });
      return { call: () => gemm(a, b, c), a, b, c };
    };
    const changes = [
      ({ a }) => structuredClone(a.data, { transfer: [a.data.buffer] }),
      ({ b }) => b.data.buffer.resize(24),
      ({ a }) => Object.assign(a, { offset: 1 }),
    ];
    for (const { call, c } of changes.map(afterMany)) expect(refusal(call, c).code).toBe("ERR_GEMMSMITH_BOUNDS");
    const { call, c } = afterMany(({ a, b, c }) => {
      b.data.set(a.data);
      c.data = a.data;
    });
    call();
    expect(toArray(c)).toEqual(SQUARED);
  });

  test("requantizing with a bias for each row and a scale for each column takes no m x n temporary", () => {
    const real = requireBackend(backend, "backend");
    const compile = vi.fn(real.compile);
    const n = 6000;
    const [a, b, c] = [zeros([n, 8], "int8"), zeros([8, n], "int8"), zeros([n, n], "int8")];
    const options = { bias: zeros([n, 1], "int32"), requantize: { scale: view(new Float32Array(n).fill(1), [n]) } };
    engineOn({ backend: { ...real, compile }, threads: 1, overrides: {} }).plan(a, b, c, options);
    const [[{ temporaries }]] = compile.mock.calls;
    expect(temporaries.reduce((sum, length) => sum + length, 0)).toBeLessThan((n * n) / 4);
  });

  test.each([Number.NaN, Infinity])("a scale of %d in a matrix is refused, as a lone one is", (bad) => {
    const [a, c] = [view(Int8Array.of(1, 2, 3, 4), [2, 2]), zeros([2, 2], "int8")];
    const withScale = (scale) => () => engineFor(backend).gemm(a, a, c, { requantize: { scale } });
    withScale(view(Float32Array.of(1, 2), [1, 2]))();
    expect(toArray(c)).toEqual([
      [7, 20],
      [15, 44],
    ]);
    expect(refusal(withScale(view(Float32Array.of(1, bad), [1, 2])), c).code).toBe(refusal(withScale(bad), c).code);
  });
});
