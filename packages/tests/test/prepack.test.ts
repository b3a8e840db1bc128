import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { KC } from "@gemmsmith/generator/generated/manifest";
import { getPrepacked } from "@gemmsmith/runtime/dispatch/prepacked-operands";
import { backends, prepack, slice, toArray, transpose, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { read } from "../reference/elements.js";
import { buildProblem, randomFeatures, randomStream } from "../reference/problems.js";
import { difference } from "../reference/verify.js";
import { eachOf } from "./support/backends.ts";
import { engineFor, methodsOf, PLANNED } from "./support/engines.ts";
import { freshLibrary } from "./support/fresh.ts";
import { refusal } from "./support/refusal.ts";
import { declaredBackends, dtypesOn } from "./support/sampling.ts";

const packing = (sides) => (engine) => (a, b, c, options) => {
  const packed = Object.fromEntries([...sides].map((side) => [side, engine.prepack({ a, b }[side], side)]));
  engine.gemm(packed.a ?? a, packed.b ?? b, c, options);
  for (const operand of Object.values(packed)) operand.dispose();
};

test("garbage collection frees an operand that nothing holds, and no other", async () => {
  setFlagsFromString("--expose-gc");
  function used() {
    const packed = prepack(zeros([40, 40], "float32"), "a");
    for (const { name } of backends()) engineFor(name).matmul(packed, zeros([40, 40], "float32"));
    return [packed, new WeakRef(getPrepacked(packed, "a").copy.data)];
  }
  const [[held, kept], dropped] = [used(), used()[1]];
  await setTimeout(10);
  runInNewContext("gc")();
  expect([kept.deref()?.length, dropped.deref(), held.shape]).toEqual([1600, undefined, [40, 40]]);
});

test("an operand prepacked by one copy of the library serves another", () => {
  const { a, b } = buildProblem({ dtype: "complex64", m: 50, n: 40, k: 30 });
  const other = freshLibrary();
  expect(read(other.matmul(prepack(a, "a"), b))).toEqual(read(other.matmul(a, b)));
});

test("a view of a prepacked operand is refused, with the reason", () => {
  const packed = prepack(zeros([4, 4], "float32"), "a");
  for (const call of [slice, transpose, toArray])
    expect(refusal(() => call(packed)).message).toMatch(/got a prepacked operand/);
});

eachOf(declaredBackends(), ({ backend, check }) => {
  describe.each(dtypesOn(backend))("%s", (dtype) => {
    test.each(["a", "b", "ab"])("prepacking %s keeps the bits", (sides) => {
      const random = randomStream(9);
      for (const [m, n, k] of [
        [1, 1, 1],
        [4, 5, 0],
        [0, 5, 3],
        [70, 1, 9],
        [1, 70, 9],
        [67, 29, 11],
        [29, 67, 11],
        [7, 9, 2 * KC[dtype] + 1],
      ]) {
        check({ dtype, m, n, k, ...randomFeatures(random) }, { through: packing(sides), threads: 3 });
      }
    });

    test("a prepacked operand serves a whole batch, or a vector", () => {
      for (const other of [{ batch: [2, 3] }, { vector: true }]) {
        check({ dtype, m: 7, n: 9, k: 5, b: other }, { through: packing("a") });
        check({ dtype, m: 7, n: 9, k: 5, a: other }, { through: packing("b") });
      }
    });

    test("it is a copy, and survives other products", () => {
      const { matmul, prepack } = engineFor(backend);
      const { a, b } = buildProblem({ dtype, m: 20, n: 30, k: 10 });
      const expected = read(matmul(a, b));
      const packed = prepack(a, "a");
      a.data.fill(NaN);
      const other = buildProblem({ dtype, m: 150, n: 150, k: 150 });
      for (let round = 0; round < 2; round++) {
        expect(read(matmul(packed, b))).toEqual(expected);
        matmul(other.a, prepack(other.b, "b"));
      }
    });

    test.each(methodsOf(dtype))("with method %s", (method) => {
      const spec = { dtype, m: 19, n: 21, k: 12, values: "integers", method };
      for (const side of "ab") check(spec, { through: packing(side), paths: PLANNED });
    });
  });

  describe("misuse", () => {
    const { a, b, c } = buildProblem({ dtype: "complex128", m: 4, n: 4, k: 4 });

    test("a disposed operand is refused, by an earlier plan too", () => {
      const { gemm, plan, prepack } = engineFor(backend);
      const packed = prepack(a, "a");
      const earlier = plan(packed, b, c);
      earlier.run(packed, b.data, c.data);
      packed.dispose();
      packed.dispose();
      expect(refusal(() => gemm(packed, b, c), c).message).toMatch(/disposed/);
      expect(refusal(() => earlier.run(packed, b.data, c.data), c).message).toMatch(/disposed/);
    });

    test("the wrong side, a copy of the handle, and a wrong shape or type are refused", () => {
      const { gemm, prepack } = engineFor(backend);
      const packed = prepack(a, "a");
      refusal(() => gemm(a, packed, c), c);
      refusal(() => gemm(a, b, packed), c);
      refusal(() => gemm({ ...packed }, b, c), c);
      refusal(() => gemm(Object.create(packed), b, c), c);
      refusal(() => prepack(a, "c"));
      refusal(() => prepack(packed, "a"));
      for (const change of [{ k: 5 }, { dtype: "complex64" }]) {
        const other = buildProblem({ dtype: "complex128", m: 4, n: 4, k: 4, ...change });
        refusal(() => gemm(packed, other.b, other.c), other.c);
      }
    });
  });

  test("one prepacked operand serves this backend and every other, in turn", () => {
    const { a, b } = buildProblem({ dtype: "complex64", m: 150, n: 140, k: 150 });
    const packed = engineFor(backend).prepack(a, "a");
    for (const name of [backend, ...backends().map(({ name }) => name), backend]) {
      const { matmul } = engineFor(name);
      expect(difference(matmul(packed, b), matmul(a, b)), name).toBeUndefined();
    }
  });
});
