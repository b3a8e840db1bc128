import { describe, expect, test } from "vitest";
import { canLower } from "../../src/lower/program.ts";
import {
  BACKENDS,
  compileCall,
  createHermitianEntries,
  createRandom,
  createRandomEntries,
  DTYPES,
  isSingle,
  replaceEntry,
} from "./harness.ts";

const CALLS = [
  ["eigh", {}],
  ["eigh", { triangle: "upper" }],
  ["eigvalsh", {}],
  ["qr", {}],
  ["qr", { full: true }],
  ["qr", { mode: "r" }],
  ["svd", {}],
  ["svd", { full: true }],
  ["svdvals", {}],
];

function describeOutputs(name, { full, mode }, dtype, m, n) {
  const k = Math.min(m, n);
  const [values, width] = [[isSingle(dtype) ? "float32" : "float64", [k]], full ? m : k];
  if (name === "eigh") return { values, vectors: [dtype, [n, n]] };
  if (name === "svd") return { u: [dtype, [m, width]], s: values, vh: [dtype, [full ? n : k, n]] };
  if (name === "qr") return { ...(mode === "r" ? {} : { q: [dtype, [m, width]] }), r: [dtype, [width, n]] };
  return { "": values };
}

describe.each(BACKENDS)("%s", (backend) => {
  test.each(CALLS.map((call, index) => [...call, index]))(
    "%s with %j has the ordinary call's bits, and stops where that call fails",
    (name, options, index) => {
      const random = createRandom(1 + index + 100 * BACKENDS.indexOf(backend));
      const isHermitian = name.startsWith("eig");
      for (const dtype of [...DTYPES, ...DTYPES]) {
        const m = 1 + Math.floor(7 * random());
        const n = isHermitian ? m : 1 + Math.floor(7 * random());
        const outputs = describeOutputs(name, options, dtype, m, n);
        const { run, description } = compileCall(random, backend, { name, options, dtype, shapes: [[m, n]], outputs });
        const getEntry = isHermitian ? createHermitianEntries(random, 0) : createRandomEntries(random);
        for (const factor of [1, 0, 1e-30, 1e30])
          expect(
            run((...position) => getEntry(...position).map((x) => x * factor)),
            description,
          ).toBe(false);
        expect(
          run(() => [1, 0]),
          description,
        ).toBe(false);
        for (const value of [Number.NaN, Infinity])
          expect(run(replaceEntry(getEntry, 0, n - 1, () => [value, 0])), description).toBe(true);
        const isRejected = isHermitian && n > 1 && !options.triangle;
        expect(run(replaceEntry(getEntry, m - 1, 0, () => [5, 0])), description).toBe(isRejected);
      }
    },
  );
});

test("unsupported calls are not lowered", () => {
  const canLowerCall = (name, shape, options = {}) => {
    const a = { dtype: "float64", shape, strides: shape.map(() => 1), address: 0 };
    return canLower({ kind: "linalg", name, options, inputs: [a], outputs: {} }, "wasm-simd128");
  };
  expect(canLowerCall("qr", [7, 7])).toBe(true);
  expect(canLowerCall("qr", [8, 7])).toBe(false);
  expect(canLowerCall("qr", [4, 4], { pivot: true })).toBe(false);
  expect(canLowerCall("eigh", [4, 4], { subset: [0, 2] })).toBe(false);
  expect(canLowerCall("svd", [100, 4, 4])).toBe(false);
  expect(canLowerCall("eig", [4, 4])).toBe(false);
});
