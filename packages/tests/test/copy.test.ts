import { runCopy } from "@gemmsmith/runtime/api/copy";
import { getDispatcher } from "@gemmsmith/runtime/dispatch/engines";
import {
  conj,
  copy,
  createArena,
  eye,
  matrix,
  permute,
  reshape,
  slice,
  toArray,
  transpose,
  view,
  zeros,
} from "@gemmsmith/runtime/index";
import { expect, test } from "vitest";
import { clone, DTYPES, isComplex, positions, read, write } from "../reference/elements.js";
import { pick, randomStream, SENTINEL } from "../reference/problems.js";
import { difference } from "../reference/verify.js";
import { eachOf } from "./support/backends.ts";
import { engineFor } from "./support/engines.ts";
import { refusal } from "./support/refusal.ts";
import { declaredBackends } from "./support/sampling.ts";
import { counting, inArena, shuffled, sizeOf, tensor } from "./support/tensors.ts";

eachOf(declaredBackends(), ({ backend }) => {
  test("copy gives every value, between any layouts and types, and writes nothing else", () => {
    const random = randomStream(5);
    const arena = createArena(64 << 20);
    for (let round = 0; round < 150; round++) {
      const rank = pick(random, [0, 1, 2, 2, 2, 3, 3, 4, 5]);
      const shape = Array.from({ length: rank }, () =>
        pick(random, [1, 2, 3, 4, 8, 9, 17, 40, 67].slice(0, 11 - 1.5 * rank)),
      );
      const dtype = pick(random, DTYPES);
      const other =
        random() < 0.7
          ? dtype
          : pick(
              random,
              DTYPES.filter((each) => isComplex(each) || !isComplex(dtype)),
            );
      const plain = random() < 0.5;
      let from = tensor(random, dtype, shape, { values: "special", plain });
      let out = tensor(random, other, shape, { gap: SENTINEL, plain });
      const requested = clone(out);
      write(requested, read(from));
      if (round % 3 > 0) [from, out] = [from, out].map((each) => inArena(arena, each));
      expect(runCopy(getDispatcher(engineFor(backend, 2, { smallBlocks: true }), "engine"), from, { out })).toBe(out);
      expect(difference(out, requested), `round ${round}`).toBeUndefined();
    }
  });
});

test("a copy is row-major, keeps planar storage, and has its conjugation applied", () => {
  const z = view({ re: Float32Array.of(1, 2, 3, 4), im: Float32Array.of(5, 6, 7, 8) }, [2, 2]);
  const fields = { shape: [2, 2], strides: [2, 1], offset: 0, conj: false };
  const [data, imag] = [Float32Array.of(1, 3, 2, 4), Float32Array.of(-5, -7, -6, -8)];
  expect(copy(conj(transpose(z)))).toEqual({ dtype: "complex64", data, imag, ...fields });
  const wide = Float64Array.of(1, 5, 2, 6, 3, 7, 4, 8);
  expect(copy(z, { dtype: "complex128", planar: false })).toEqual({ dtype: "complex128", data: wide, ...fields });
});

test("narrowing rounds to nearest even", () => {
  const halves = matrix([1 + 2 ** -24, 1 + 3 * 2 ** -24, 1e39]);
  expect(toArray(copy(halves, { dtype: "float32" }))).toEqual([1, 1 + 2 ** -22, Number.POSITIVE_INFINITY]);
});

test.for([5, 130])("out may be the source's own transpose, or overlap it (%i rows)", (n) => {
  const m = counting([n, n]);
  const [before, turned] = [toArray(m), toArray(transpose(m))];
  expect(toArray(copy(transpose(m), { out: m }))).toEqual(turned);
  copy(transpose(m), { out: m });
  copy(slice(m, [0, -1]), { out: slice(m, [1]) });
  expect(toArray(m)).toEqual([before[0], ...before.slice(0, -1)]);
});

test("a source that repeats elements is spread out", () => {
  const row = view(
    Float64Array.from({ length: 100 }, (_, index) => index),
    [100, 100],
    { strides: [0, 1] },
  );
  for (const m of [row, transpose(row)]) expect([...copy(m).data]).toEqual(read(m).re);
});

test("reshape keeps row-major order, and is a view whenever strides can be", () => {
  const random = randomStream(9);
  for (let round = 0; round < 300; round++) {
    const factors = Array.from({ length: pick(random, [0, 1, 3, 4]) }, () => pick(random, [1, 2, 2, 3]));
    const grouped = () => {
      const shape = [];
      for (const factor of factors) shape.push(factor * (random() < 0.5 ? 1 : (shape.pop() ?? 1)));
      return shape;
    };
    const [m, shape] = [tensor(random, pick(random, DTYPES), grouped(), { values: "random" }), grouped()];
    const result = reshape(m, shape);
    expect(read(result)).toEqual(read(m));
    const at = positions(m);
    const strides = shape.map((length, axis) => (length > 1 ? at[sizeOf(shape.slice(axis + 1))] - at[0] : 0));
    expect(result.data === m.data).toBe(String(positions({ shape, strides, offset: at[0] })) === String(at));
    const axes = shuffled(random, [...shape.keys()]);
    const back = [...axes.keys()].map((axis) => axes.indexOf(axis));
    expect(permute(permute(result, axes), back)).toEqual(result);
  }
});

test("permute, reshape and eye agree with NumPy on known cases", () => {
  expect(toArray(permute(counting([1, 2, 3]), [-1, 0, 1]))).toEqual([[[0, 3]], [[1, 4]], [[2, 5]]]);
  expect(reshape(counting([2, 6]), [3, -1, 2]).shape).toEqual([3, 2, 2]);
  expect(reshape(zeros([0, 3], "float32"), [-1, 5]).shape).toEqual([0, 5]);
  expect([...eye(2, "complex64").data]).toEqual([1, 0, 0, 0, 0, 0, 1, 0]);
  expect(eye(0, "float64").shape).toEqual([0, 0]);
});

test("bad arguments are refused before anything is written", () => {
  const [m, z, out] = [counting([2, 3]), zeros([2, 3], "complex128"), counting([2, 3])];
  const both = new Float64Array(6);
  const cases = [
    [() => copy(z, { dtype: "float64" }), /options.dtype: expected a complex type/],
    [() => copy(z, { out }), /options.out.dtype: expected a complex type/],
    [() => copy(m, { planar: true }), /options.planar: expected false/],
    [() => copy(m, { out, dtype: "float32" }), /options.dtype: expected float64/],
    [() => copy(transpose(m), { out }), /options.out.shape: expected \[3, 2\]/],
    [() => copy(m, { out: { ...out, strides: [1, 1] } }), /options.out.strides/],
    [() => copy(m, { out: view({ re: both, im: both }, [2, 3]) }), /options.out.imag/],
    [() => copy(m, { order: "C" }), /options.order: expected "row-major" or/],
    [() => permute(m, [0, 0]), /each axis once/],
    [() => permute(m, [0]), /one for each axis/],
    [() => permute(m, [0, 2]), /axes\[1\]/],
    [() => reshape(m, [4, -1]), /the 6 elements of \[2, 3\]/],
    [() => reshape(m, [-1, -1]), /one -1 at most/],
    [() => reshape(zeros([0], "float32"), [0, -1]), /shape: expected/],
    [() => eye(-1, "float32"), /^n: expected/],
  ];
  for (const [call, message] of cases) expect(refusal(call, out).message).toMatch(message);
});
