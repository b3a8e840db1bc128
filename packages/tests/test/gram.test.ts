import { adjoint, createArena, gram, matrix, real, toArray, view, zeros } from "@gemmsmith/runtime/index";
import { expect, test } from "vitest";
import { clone, isSingle, read, write } from "../reference/elements.js";
import { pick, randomStream, SENTINEL } from "../reference/problems.js";
import { difference } from "../reference/verify.js";
import { eachOf } from "./support/backends.ts";
import { engineFor, PATHS } from "./support/engines.ts";
import { refusal } from "./support/refusal.ts";
import { declaredBackends, dtypesOn } from "./support/sampling.ts";
import { counting, inArena, tensor } from "./support/tensors.ts";

/** Makes each matrix of a batch Hermitian, from its lower triangle. */
function mirror(m) {
  const [n, { re, im }] = [m.shape.at(-1), read(m)];
  for (const at of re.keys()) {
    const [i, j] = [Math.floor(at / n) % n, at % n];
    const below = at + (j - i) * (n - 1);
    if (i <= j) [re[at], im[at]] = [re[below], i === j ? 0 : -im[below]];
  }
  write(m, { re, im });
  return m;
}

eachOf(declaredBackends(), ({ backend }) => {
  test.for(dtypesOn(backend))("%s: the lower triangle has gemm's bits, and the upper mirrors it", (dtype) => {
    const random = randomStream(21);
    const arena = createArena(16 << 20);
    const shapes = [
      [300, 40],
      [1, 1],
      [0, 3],
      [3, 0],
      [0, 2, 2],
      [5, 97],
      [1100, 9],
      [2, 3, 7, 6],
      [40, 5, 3],
      [17, 64],
      [3, 2, 33],
      [2, 3, 5, 14],
      [35, 9, 12],
    ];
    for (const [index, shape] of shapes.entries()) {
      for (const overrides of [{}, pick(random, Object.values(PATHS)), { smallBlocks: true }]) {
        const place = (m) => (index % 2 ? inArena(arena, m) : m);
        const a = place(tensor(random, dtype, shape, { values: "random" }));
        const out = place(tensor(random, dtype, shape.with(-2, shape.at(-1)), { values: "random", gap: SENTINEL }));
        const scalars = { alpha: pick(random, [1, 1, -0.7, 0]), beta: pick(random, [0, 0, 1.3]) };
        if (random() < 0.5) {
          const biasShape = out.shape.map((length) => (random() < 0.3 ? 1 : length)).slice(pick(random, [0, 1]));
          const biasDType = pick(random, [dtype, isSingle(dtype) ? "float32" : "float64"]);
          scalars.bias = tensor(random, biasDType, biasShape, { values: "random" });
        }
        const requested = mirror(engineFor(backend).gemm(adjoint(a), a, clone(out), scalars));
        expect(engineFor(backend, 3, overrides).gram(a, { ...scalars, out })).toBe(out);
        expect(difference(out, requested), `${shape} ${JSON.stringify(overrides)}`).toBeUndefined();
      }
    }
  });

  test("the bias may be out, or overlap it", () => {
    const engine = engineFor(backend);
    const [a, out] = [5, 6].map((seed) => tensor(randomStream(seed), "complex128", [9, 9], { values: "random" }));
    for (const bias of [out, adjoint(out), real(out)]) {
      const expected = read(engine.gram(a, { bias }));
      expect(read(engine.gram(a, { bias, out }))).toEqual(expected);
    }
  });

  test("out may be the operand, and an operand may repeat through a batch", () => {
    const engine = engineFor(backend, 2, { smallBlocks: true });
    const a = tensor(randomStream(22), "complex128", [50, 50], { values: "random" });
    const requested = read(engine.gram(a));
    expect(read(engine.gram(a, { out: a }))).toEqual(requested);
    const ones = view(Float64Array.of(1), [4, 3, 30], { strides: [0, 0, 0] });
    const out = view(new Float64Array(3600), [4, 30, 30], { strides: [30, 120, 1] });
    expect(new Set(engine.gram(ones, { out }).data)).toEqual(new Set([3]));
  });

  test("the diagonal is real, where a fused product's is not", () => {
    const [[entry]] = toArray(engineFor(backend).gram(matrix([[{ re: 0.47, im: 0.14 }]], { dtype: "complex64" })));
    expect(entry).toEqual({ re: expect.closeTo(0.2405, 6), im: 0 });
  });
});

test("a new result is row-major, and planar if the operand is", () => {
  const result = gram(view({ re: Float64Array.of(1, 0), im: Float64Array.of(0, 2) }, [1, 2]));
  expect([result.strides, [...result.data], [...result.imag]]).toEqual([
    [2, 1],
    [1, 0, 0, 4],
    [0, 2, -2, 0],
  ]);
});

test("bad arguments are refused before anything is written", () => {
  const [a, out] = [counting([3, 2]), counting([2, 2])];
  const cases = [
    [() => gram(counting([3])), /^a.shape: expected at least two axes/],
    [() => gram([[1]]), /^a: expected a matrix/],
    [() => gram(adjoint(a), { out }), /options.out.shape: expected \[3, 3\]/],
    [() => gram(zeros([3, 2], "float32"), { out }), /options.out.dtype/],
    [() => gram(zeros([3, 2], "complex64"), { beta: { re: 1, im: 1 } }), /options.beta.im: expected 0/],
    [() => gram(a, { out, method: "3m" }), /unknown option/],
  ];
  for (const [call, message] of cases) expect(refusal(call, out).message).toMatch(message);
});
