// A real bias or right-hand side gives the bits of its complex copy.
import { copy, createArena, matmul, real, slice, zeros } from "@gemmsmith/runtime/index";
import { expect, test } from "vitest";
import { cholesky, choleskySolve, lstsq, luFactor, luSolve, solve } from "../../linalg/src/index.ts";
import { clone, read } from "../reference/elements.js";
import { pick, randomStream } from "../reference/problems.js";
import { eachOf } from "./support/backends.ts";
import { engineFor } from "./support/engines.ts";
import { refusal } from "./support/refusal.ts";
import { declaredBackends } from "./support/sampling.ts";
import { inArena, tensor } from "./support/tensors.ts";

const TYPE_PAIRS = [
  ["complex64", "float32"],
  ["complex128", "float64"],
];

eachOf(declaredBackends(), ({ backend }) => {
  test.for(TYPE_PAIRS)("a %s product takes a %s bias", async ([dtype, realDType]) => {
    const [engine, random, arena] = [engineFor(backend), randomStream(1), createArena(4 << 20)];
    const draw = (type, shape) => tensor(random, type, shape, { values: "random" });
    for (const [m, k, n] of [
      [3, 4, 5],
      [40, 30, 1],
      [33, 0, 9],
      [0, 2, 2],
      [70, 20, 50],
    ]) {
      for (const biasShape of [[n], [m, 1], [2, m, n]]) {
        const store = pick(random, [(x) => x, (x) => inArena(arena, x)]);
        const [a, b] = [store(draw(pick(random, [dtype, realDType]), [2, m, k])), store(draw(dtype, [k, n]))];
        const bias = store(draw(realDType, biasShape));
        const expected = read(engine.matmul(a, b, { bias: copy(bias, { dtype }) }));
        for (let repeat = 0; repeat < 3; repeat++) expect(read(engine.matmul(a, b, { bias }))).toEqual(expected);
        if (m === 3) expect(read(await engine.matmulAsync(a, b, { bias }))).toEqual(expected);
      }
    }
  });

  test("a real bias may overlap C, and a plan reads it on each run", () => {
    const [engine, random] = [engineFor(backend), randomStream(2)];
    const [a, c] = [0, 1].map(() => tensor(random, "complex128", [6, 6]));
    const bias = slice(real(c), 2);
    const plan = engine.plan(a, a, c, { bias });
    for (let repeat = 0; repeat < 3; repeat++) {
      const expected = read(engine.gemm(a, a, clone(c), { bias: copy(bias, { dtype: "complex128" }) }));
      plan.run(a, a, c);
      expect(read(c)).toEqual(expected);
    }
  });

  test.for(TYPE_PAIRS)("the solvers take a %s matrix with a %s right-hand side", ([dtype, realDType]) => {
    const [engine, random] = [engineFor(backend), randomStream(3)];
    for (const shape of [[4], [2, 4, 3], [40, 2]]) {
      const a = engine.gram(tensor(random, dtype, [60, shape.at(-2) ?? 4], { values: "random" }));
      const b = tensor(random, realDType, shape);
      for (const solveFor of [
        (rhs) => solve(a, rhs, { engine }),
        (rhs) => luSolve(luFactor(a, { engine }), rhs, { engine }),
        (rhs) => choleskySolve(cholesky(a, { engine }), rhs, { engine }),
        (rhs) => lstsq(a, rhs, { engine }).x,
      ]) {
        const x = solveFor(b);
        expect([x.dtype, x.imag !== undefined]).toEqual([dtype, a.imag !== undefined]);
        expect(read(x)).toEqual(read(solveFor(copy(b, { dtype }))));
      }
    }
  });
});

test("a real operand of the other precision is rejected", () => {
  const [a, single] = [zeros([2, 2], "complex128"), zeros([2], "float32")];
  expect(refusal(() => solve(a, single)).message).toContain("b.dtype");
  expect(refusal(() => matmul(a, a, { bias: single })).message).toContain("bias.dtype");
  expect(refusal(() => solve(a, { ...zeros([2]), offset: 1 })).message).toMatch(/^b\b/);
});
