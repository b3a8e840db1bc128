import {
  backends,
  copy,
  createEngine,
  matrix,
  pooled,
  slice,
  toArray,
  transpose,
  view,
  zeros,
} from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { refusal } from "../../tests/test/support/refusal.ts";
import { dtypesOn } from "../../tests/test/support/sampling.ts";
import * as linalg from "../src/index.ts";
import { LAYOUTS, stacked } from "./solvers/support/arrangements.ts";
import { operands } from "./solvers/support/everything.ts";

const functions = { ...linalg };
const { cholesky, eigh, inv, luFactor, solve, svd } = linalg;
const isMatrix = (x) => x?.shape !== undefined;
const mapped = (result, change) =>
  isMatrix(result)
    ? change(result)
    : Object.fromEntries(
        Object.entries(result).map(([name, x]) => [name, isMatrix(x) ? change(x) : (x.slice?.() ?? x)]),
      );
const entries = (result) => mapped(result, (m) => JSON.stringify(toArray(m)));
const stale = (m) => ({ ...m, data: m.data.map(() => 7) });

/** Every function, with arguments from `operands`. */
const calls = ([a, dominant, b], engine) => ({
  ...Object.fromEntries(
    ["det", "slogdet", "inv", "luFactor", "expm", "qr", "svd", "svdvals", "pinv", "rcond"].map((name) => [name, [a]]),
  ),
  solve: [a, b],
  lstsq: [a, b],
  luSolve: [luFactor(a, { engine }), b],
  cholesky: [dominant],
  choleskySolve: [cholesky(dominant, { engine }), b],
  eigh: [dominant],
  eigvalsh: [dominant],
});

describe.each(backends().map(({ name }) => name))("%s", (backend) => {
  const engine = createEngine({ backend });

  test.each(dtypesOn(backend))("%s: every function fills `out`, in any layout, as it would a new result", (dtype) => {
    for (const [n, count] of [
      [5, 0],
      [3, 19],
      [70, 0],
    ]) {
      const input = operands(dtype, n, 2).map((each) => (count ? stacked(Array(count).fill(each)) : each));
      for (const [name, args] of Object.entries(calls(input, engine))) {
        const fresh = functions[name](...args, { engine });
        for (const [layout, arrange] of Object.entries(LAYOUTS).slice(n > 5 ? 3 : 0)) {
          const out = mapped(fresh, (m) => (m.shape.length < 2 ? stale(m) : arrange(stale(m))));
          const result = functions[name](...args, { engine, out });
          expect(entries(result), `${name}, ${n}, ${layout}`).toEqual(entries(fresh));
          if (isMatrix(out)) expect(result).toBe(out);
          else
            for (const field of Object.keys(out))
              if (typeof out[field] === "object") expect(result[field]).toBe(out[field]);
        }
      }
    }
  });

  test("`out` may be an operand, or overlap one", () => {
    for (const n of [4, 70]) {
      const [a, , b] = operands("complex128", n, 3);
      const [own, side] = [copy(a), copy(b)];
      expect(entries(inv(own, { engine, out: transpose(own) }))).toEqual(entries(inv(a, { engine })));
      expect(entries(solve(a, side, { engine, out: side }))).toEqual(entries(solve(a, b, { engine })));
    }
    const all = stacked(Array.from({ length: 21 }, (_, seed) => operands("float64", 3, 1, seed + 1)[0]));
    const expected = entries(inv(slice(all, [0, 20]), { engine }));
    expect(entries(inv(slice(all, [0, 20]), { engine, out: slice(all, [1, 21]) }))).toEqual(expected);
  });

  test("a matrix that fails leaves its part of `out` untouched, or NaN", () => {
    for (const count of [2, 40]) {
      const a = view(new Float64Array(count).fill(4).with(1, -1), [count, 1, 1]);
      const out = stale(a);
      expect(() => cholesky(a, { engine, out })).toThrow(expect.objectContaining({ index: [1] }));
      expect(out.data[1]).toBe(7);
      cholesky(a, { engine, out, onFailure: "nan" });
      expect(out.data).toEqual(new Float64Array(count).fill(2).with(1, Number.NaN));
    }
  });
});

test("a field that `out` leaves out is made new", () => {
  const [a, values] = [
    matrix([
      [2, 0],
      [0, 1],
    ]),
    zeros([2], "float64"),
  ];
  const result = eigh(a, { out: { values } });
  expect([result.values === values, toArray(values), result.vectors.shape]).toEqual([true, [1, 2], [2, 2]]);
});

test("an `out` of the wrong shape or type, or whose fields overlap, is refused", () => {
  const [a, out] = [
    matrix([
      [2, 0],
      [0, 1],
    ]),
    zeros([2, 2], "float64"),
  ];
  const codeOf = (call) => refusal(call, out).code.replace("ERR_GEMMSMITH_", "");
  expect(codeOf(() => inv(a, { out: slice(out, [0, 1]) }))).toBe("SHAPE");
  expect(codeOf(() => inv(a, { out: zeros([2, 2], "float32") }))).toBe("DTYPE");
  expect(codeOf(() => svd(a, { out: { u: out, vh: out } }))).toBe("OVERLAP");
  expect(codeOf(() => svd(a, { out: { w: out } }))).toBe("OPTION");
});

test("pooled results share a buffer", () => {
  const a = matrix([[4]]);
  const results = pooled(() => Array.from({ length: 9 }, () => cholesky(a)));
  expect(results.map(({ data }) => [...data])).toEqual(Array(9).fill([2]));
  expect(new Set(results.map(({ data }) => data.buffer)).size).toBeLessThan(3);
});

test("float32 finds a pivot beyond row 2^24", () => {
  const data = new Float32Array(2 ** 24 + 4);
  [data[0], data[2 ** 24 + 1]] = [1, 8];
  const { lu, pivots } = luFactor(view(data, [data.length, 1]));
  expect([pivots[0], lu.data[0], lu.data[2 ** 24 + 1]]).toEqual([2 ** 24 + 1, 8, 0.125]);
});

test("a full SVD that cannot fit in wasm's memory is refused before its input is read", () => {
  const a = view(Float64Array.of(Number.NaN), [16000, 500], { strides: [0, 0] });
  const engine = createEngine({ backend: "wasm-simd128" });
  expect(refusal(() => svd(a, { engine, full: true })).code).toBe("ERR_GEMMSMITH_OUT_OF_MEMORY");
});
