// Kinds of input that have broken other libraries, each with an answer that can be worked out by hand.
import { adjoint, matrix, slice, toArray, view, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { arrayType, clone, isComplex, isSingle, read, write } from "../reference/elements.js";
import { buildProblem, operand, SENTINEL } from "../reference/problems.js";
import { difference, sameValue } from "../reference/verify.js";
import { eachOf } from "./support/backends.ts";
import { engineFor } from "./support/engines.ts";
import { declaredBackends, dtypesOn } from "./support/sampling.ts";

const z = (re, im) => ({ re, im });
const grid = (m, n, at) => Array.from({ length: m }, (_, i) => Array.from({ length: n }, (_, j) => at(i, j)));

eachOf(declaredBackends(), ({ backend, engines, check }) => {
  const onEveryPath = (title, body) =>
    test(title, () => {
      for (const [label, engine] of engines()) body(engine, (actual) => expect(actual, label));
    });

  describe.each(dtypesOn(backend))("%s", (dtype) => {
    const of = (nested) => matrix(nested, { dtype });
    const filled = (m, n, x) => of(grid(m, n, () => x));
    const element = (x) => (isComplex(dtype) ? z(x, 0) : x);
    const elements = (...rows) => rows.map((row) => row.map(element));
    const reals = (...values) => arrayType(dtype).from(isComplex(dtype) ? values.flatMap((x) => [x, 0]) : values);

    onEveryPath("beta = 0 overwrites NaN, in edge tiles too", ({ gemm }, expect) => {
      const c = gemm(filled(17, 3, 1), filled(3, 19, 1), filled(17, 19, isComplex(dtype) ? z(NaN, NaN) : NaN));
      expect(toArray(c)).toEqual(grid(17, 19, () => element(3)));
    });

    onEveryPath("alpha = 0 ignores NaN and Infinity", ({ gemm }, expect) => {
      expect(toArray(gemm(of([[NaN]]), of([[Infinity]]), of([[3]]), { alpha: 0, beta: 2 }))).toEqual(elements([6]));
    });

    onEveryPath("k = 0 still applies beta and the bias", ({ gemm }, expect) => {
      const [a, b, c] = [zeros([2, 0], dtype), zeros([0, 2], dtype), filled(2, 2, 3)];
      expect(toArray(gemm(a, b, c, { beta: 2 }))).toEqual(elements([6, 6], [6, 6]));
      expect(toArray(gemm(a, b, c, { bias: of([4, 5]) }))).toEqual(elements([4, 5], [4, 5]));
    });

    onEveryPath("a real beta keeps Infinity from breeding NaN", ({ gemm }, expect) => {
      for (const beta of [1, 2]) {
        expect(toArray(gemm(of([[0]]), of([[0]]), of([[Infinity]]), { beta }))).toEqual(elements([Infinity]));
      }
    });

    onEveryPath("a zero stride repeats a column", ({ matmul }, expect) => {
      const b = view(reals(3, 4), [2, 2], { dtype, strides: [1, 0] });
      expect(toArray(matmul(of([[1, 2]]), b))).toEqual(elements([11, 11]));
    });

    onEveryPath("A, B and C are one array, or overlapping subarrays", ({ gemm }, expect) => {
      const squared = elements([7, 10], [15, 22]);
      const x = view(reals(1, 2, 3, 4), [2, 2], { dtype });
      expect(toArray(gemm(x, x, x))).toEqual(squared);
      const data = reals(1, 2, 3, 4, 0);
      const [a, c] = [0, data.length / 5].map((start) => view(data.subarray(start), [2, 2], { dtype }));
      expect(toArray(gemm(a, a, c))).toEqual(squared);
    });

    test("a dot product has the same bits at every alignment", () => {
      for (let margin = 0; margin < 8; margin++) check({ dtype, m: 1, n: 1, k: 1001, a: { margin }, b: { margin } });
    });

    const tall = buildProblem({ dtype, m: 64, n: 1, k: 1001 });
    onEveryPath("a row has the same bits alone and among 64", ({ matmul }, expect) => {
      const among = slice(matmul(tall.a, tall.b), [41, 42]);
      expect(toArray(matmul(slice(tall.a, [41, 42]), tall.b))).toEqual(toArray(among));
    });

    if (!isComplex(dtype)) return;

    onEveryPath("a matrix times its adjoint", ({ matmul }, expect) => {
      const a = view(arrayType(dtype).of(1, 2, 0, 3, 0, 0, 1, 0), [2, 2], { dtype });
      expect(toArray(matmul(a, adjoint(a))).flat()).toEqual([z(14, 0), z(0, 3), z(0, -3), z(1, 0)]);
    });

    onEveryPath("a tiny imaginary part survives beside a huge real one", ({ matmul }, expect) => {
      const a = of(grid(4, 4, (i, j) => (i === j ? z(1e9, 1e-9) : 0)));
      toArray(matmul(a, a)).forEach((row, i) => {
        expect(row[i].im).toBeCloseTo(2, isSingle(dtype) ? 6 : 14);
      });
    });

    onEveryPath("a negative stride in C", ({ gemm }, expect) => {
      const [a, identity] = [of(grid(32, 32, z)), of(grid(32, 32, (i, j) => Number(i === j)))];
      for (const layout of ["columnsUpwards", "rowsBackwards"]) {
        const c = operand(dtype, [32, 32], { layout, margin: 64 }, undefined, SENTINEL);
        const expected = clone(c);
        write(expected, read(a));
        expect(difference(gemm(a, identity, c), expected, sameValue)).toBeUndefined();
      }
    });
  });

  test.runIf(backend.startsWith("wasm"))("a result outlives the growth of wasm memory", () => {
    const { matmul } = engineFor(backend);
    const first = matmul(matrix([[2]]), matrix([[3]]));
    const ones = view(new Float32Array(2048 * 2048).fill(1), [2048, 2048]);
    expect(matmul(ones, ones).data.every((x) => x === 2048)).toBe(true);
    expect(toArray(first)).toEqual([[6]]);
  });
});
