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

/** A large entry in each row, off the diagonal, makes the matrix well-conditioned and forces row swaps. */
function createGeneralEntries(random, n) {
  const [getEntry, shift] = [createRandomEntries(random), Math.floor(random() * n)];
  return (i, j, index) => getEntry(i, j, index).map((x) => x / n + ((i + shift) % n === j ? 2 : 0));
}

const createDefiniteEntries = (random, n) => createHermitianEntries(random, 2 * n);

/** Returns `createEntries` with `fill` in the entries for which `isUnread(i, j)` holds. */
const maskEntries = (createEntries, isUnread, fill) => (random, n) => {
  const getEntry = createEntries(random, n);
  return (i, j, index) => (isUnread(i, j) ? [fill, fill] : getEntry(i, j, index));
};
const createLowerEntries = maskEntries(createDefiniteEntries, (i, j) => i < j, Number.NaN);
const createUpperEntries = maskEntries(createDefiniteEntries, (i, j) => i > j, Number.NaN);

const CALLS = [
  ["solve", {}, createGeneralEntries],
  ["solve", { rcond: 0 }, createGeneralEntries],
  ["solve", { assume: "positive-definite" }, createDefiniteEntries],
  ["solve", { assume: "positive-definite", triangle: "upper" }, createUpperEntries],
  ["solve", { assume: "lower" }, createLowerEntries],
  ["solve", { assume: "upper" }, createUpperEntries],
  ["solve", { assume: "lower", unitDiagonal: true }, maskEntries(createGeneralEntries, (i, j) => i <= j, Number.NaN)],
  ["solve", { assume: "upper", unitDiagonal: true }, maskEntries(createGeneralEntries, (i, j) => i >= j, Number.NaN)],
  ["cholesky", {}, createDefiniteEntries],
  ["cholesky", { triangle: "lower" }, createLowerEntries],
  ["choleskySolve", {}, maskEntries(createDefiniteEntries, (i, j) => i < j, 0)],
  ["choleskySolve", { triangle: "upper" }, createUpperEntries],
  ["inv", {}, createGeneralEntries],
  ["det", {}, createGeneralEntries],
];

function chooseShapes(random, name, dtype, n) {
  const batch = random.pick(n <= 3 ? [[], [], [3], [2, 1], [2, 2]] : [[], [], [1]]);
  const a = [...batch, n, n];
  if (!name.toLowerCase().includes("solve")) return { shapes: [a], resultShape: name === "det" ? batch : a };
  if (random() < 0.25) return { shapes: [a, [n]], resultShape: [...batch, n] };
  const columnCounts = n <= 13 ? [1, 2, 3, 4, 5, 7, 9] : dtype === "complex128" ? [1] : [1, 2, 3, 4];
  const resultShape = [...batch, n, random.pick(columnCounts)];
  const shapes = random.pick([
    [a, resultShape],
    [[n, n], resultShape],
    [a, resultShape.slice(-2)],
  ]);
  return { shapes, resultShape };
}

/** Returns variants of `getEntry` that are non-finite, asymmetric, singular, indefinite or badly scaled. */
function listDegenerateEntries(random, dtype, n, getEntry) {
  const chooseIndex = () => Math.floor(random() * n);
  const [k, huge] = [chooseIndex(), isSingle(dtype) ? 1e18 : 1e150];
  const scaleEntries = (getFactor) => (i, j, index) => getEntry(i, j, index).map((x) => x * getFactor(i, j));
  const perturbEntry = (transform) => replaceEntry(getEntry, chooseIndex(), chooseIndex(), transform);
  return [
    ...[Number.NaN, Infinity, -Infinity].flatMap((value) => [
      perturbEntry(([, im]) => [value, im]),
      perturbEntry(([re]) => [re, value]),
    ]),
    ...[1e-8, 1e-6, 1e-2, 1].map((error) => perturbEntry(([re, im]) => [re + error, im + error])),
    ...[0, -1, 1e-9, huge].map((factor) => replaceEntry(getEntry, k, k, (entry) => entry.map((x) => x * factor))),
    ...[0, 1 / huge, 1 / huge ** 2, huge, huge ** 2].map((factor) => scaleEntries(() => factor)),
    ...[0, 1e-9, 1e9].flatMap((factor) => [
      scaleEntries((i) => (i === k ? factor : 1)),
      scaleEntries((_, j) => (j === k ? factor : 1)),
      scaleEntries((i, j) => (i === k ? factor : 1) * (j === k ? factor : 1)),
    ]),
    (i, j, index) => getEntry(i === n - 1 ? 0 : i, j === n - 1 ? 0 : j, index),
    (i, j) => [1 / (i + j + 1), 0],
    (i, j) => [((i + 1) * (j + 1)) / 10, 0],
    (i, j) => [i === j ? 1 : -0, 0],
    createRandomEntries(random),
  ];
}

describe.each(BACKENDS)("%s", (backend) => {
  test.each(CALLS.map((call, index) => [...call, index]))(
    "%s with %j has the ordinary call's bits, or stops on a degenerate matrix",
    (name, options, createEntries, index) => {
      const random = createRandom(1 + index + 100 * BACKENDS.indexOf(backend));
      const largeOrders = name === "inv" ? [9, 10, 11] : [9, 12, 13, 19, 24];
      for (const dtype of DTYPES) {
        for (const n of [random.pick([1, 2, 3]), random.pick([4, 5, 6, 7, 8]), random.pick(largeOrders)]) {
          const { shapes, resultShape } = chooseShapes(random, name, dtype, n);
          const outputs = { "": [dtype, resultShape] };
          const { run, description } = compileCall(random, backend, { name, options, dtype, shapes, outputs });
          const [getEntry, getRhsEntry] = [createEntries(random, n), createRandomEntries(random)];
          expect(run(getEntry, getRhsEntry), description).toBe(false);
          const nonFiniteRhs = replaceEntry(getRhsEntry, 0, 0, () => [Infinity, 0]);
          expect(run(getEntry, nonFiniteRhs), description).toBe(false);
          expect(
            run(() => [Number.NaN, 0], getRhsEntry),
            description,
          ).toBe(n > 1 || !options.unitDiagonal);
          if (n > 13) continue;
          for (const entries of listDegenerateEntries(random, dtype, n, getEntry)) run(entries, getRhsEntry);
        }
      }
    },
  );

  test.each(DTYPES)("a %s matrix that is Hermitian only to rounding, in mixed units, does not stop", (dtype) => {
    const [random, epsilon] = [createRandom(7), isSingle(dtype) ? 2 ** -23 : 2 ** -52];
    for (const n of [2, 7, 12]) {
      const call = { name: "solve", options: { assume: "positive-definite" }, dtype, shapes: [[n, n], [n]] };
      const { run, description } = compileCall(random, backend, { ...call, outputs: { "": [dtype, [n]] } });
      const getEntry = createDefiniteEntries(random, n);
      const getRoundedEntry = (i, j, index) =>
        getEntry(i, j, index).map((x) => x * 10 ** ((i % 4) + (j % 4)) * (1 + 16 * epsilon * random()));
      expect(run(getRoundedEntry, createRandomEntries(random)), description).toBe(false);
    }
  });
});

test("unsupported calls are not lowered", () => {
  const createOperand = (shape, dtype = "float64") => ({ dtype, shape, strides: shape.map(() => 1), address: 0 });
  const canLowerSolve = (aShape, bShape, options = {}, dtype = "float64") => {
    const [a, b] = [createOperand(aShape), createOperand(bShape, dtype)];
    return canLower({ kind: "linalg", name: "solve", options, inputs: [a, b], outputs: { "": b } }, "wasm-simd128");
  };
  expect(canLowerSolve([4, 4], [4, 2])).toBe(true);
  expect(canLowerSolve([4, 4], [4, 2], { rcond: 1e-6 })).toBe(false);
  expect(canLowerSolve([4, 4], [4, 2], {}, "complex128")).toBe(false);
  expect(canLowerSolve([4, 4], [4, 0])).toBe(false);
  expect(canLowerSolve([100, 100], [100, 2])).toBe(false);
  expect(canLowerSolve([1000, 4, 4], [1000, 4, 2])).toBe(false);
});
