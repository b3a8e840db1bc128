// The opt-in methods round in their own way: exact on small integers, and within their bounds on random data.
import { KC } from "@gemmsmith/generator/generated/manifest";
import { matrix, toArray } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { errors } from "../reference/accuracy.js";
import { isComplex, read } from "../reference/elements.js";
import { buildProblem, randomFeatures, randomStream } from "../reference/problems.js";
import { eachOf } from "./support/backends.ts";
import { engineFor, methodPaths, methodsOf, PLANNED } from "./support/engines.ts";
import { declaredBackends, dtypesOn, rounds } from "./support/sampling.ts";

/** First-order worst cases in units of roundoff. `scale` is the sum of |a||b| over an element's terms. */
const BOUNDS = {
  standard: (k, scale) => (2 * k + 2) * scale,
  "1m": (k, scale) => (2 * k + 2) * scale,
  "3m": (k, scale) => 2 * (k + 6) * scale,
};

/** Strassen's bound is normwise: it holds against the largest |a||b|, here at most 4. */
const strassenBound = (k, levels) => 4 * 12 ** levels * ((k / 2 ** levels) ** 2 + 5 * (k / 2 ** levels));

eachOf(declaredBackends(), ({ backend, check, engines }) => {
  describe.each(dtypesOn(backend))("%s", (dtype) => {
    describe.each(methodsOf(dtype))("%s", (method) => {
      const paths = methodPaths(method);

      test("is exact on small integers, with every feature and odd sizes", () => {
        const random = randomStream(10);
        const size = (limit) => 1 + Math.floor(random() * limit);
        const sizes = Array.from({ length: rounds(16) }, (_, i) => ({
          m: size(4 + 3 * i),
          n: size(40),
          k: size(4 + i),
        }));
        sizes.push(
          { m: 1, n: 1, k: 1 },
          { m: 3, n: 3, k: 0 },
          { m: 0, n: 3, k: 3 },
          { m: 9, n: 6, k: 4 * KC[dtype] + 7 },
        );
        for (const shape of sizes) check({ dtype, method, ...shape, ...randomFeatures(random, "integers") }, { paths });
      });

      test("keeps the meaning of beta = 0 and alpha = 0", () => {
        const spec = { dtype, method, m: 13, n: 11, k: 9, values: "integers" };
        check({ ...spec, c: { values: "nan" } }, { paths });
        check({ ...spec, alpha: 0, beta: 2, a: { values: "nan" } }, { paths });
      });
    });

    test.each(["standard", ...methodsOf(dtype)])("%s is within its error bound", (method) => {
      const k = 96;
      const problem = buildProblem({ dtype, m: 13, n: 14, k, a: { conj: true } });
      const seen = new Set();
      for (const [label, { gemm }] of engines(methodPaths(method))) {
        const result = String(gemm(problem.a, problem.b, problem.c, { method }).data);
        if (seen.has(result)) continue;
        seen.add(result);
        const measured = errors(problem);
        const bound = BOUNDS[method] ?? (() => strassenBound(k, 2));
        expect(Math.max(...measured.map(({ error, scale }) => error / bound(k, scale))), label).toBeLessThan(1);
        // Worst cases are loose enough to hide a step done in too little precision; random errors are not.
        expect(Math.max(...measured.map(({ error, scale }) => error / scale)), label).toBeLessThan(Math.sqrt(k) * 2);
      }
    });

    test("Strassen's levels really run: each rounds differently", () => {
      const { a, b } = buildProblem({ dtype, m: 16, n: 16, k: 16 });
      const results = [1, 2].map((strassenLevels) =>
        engineFor(backend, 1, { strassenLevels }).matmul(a, b, { method: "strassen" }),
      );
      results.push(engineFor(backend).matmul(a, b));
      expect(new Set(results.map(({ data }) => String(data))).size).toBe(3);
    });

    test('"fastest" is the standard method on a tiny product', () => {
      const { a, b } = buildProblem({ dtype, m: 4, n: 4, k: 4 });
      const { matmul } = engineFor(backend);
      expect(read(matmul(a, b, { method: "fastest" }))).toEqual(read(matmul(a, b)));
    });

    test('"fastest" chooses by shape and type', () => {
      const one = buildProblem({ dtype, m: 1, n: 1, k: 1, a: { layout: "constant" } }).a;
      const methodFor = (m, n, k) => {
        const c = { ...one, data: new one.data.constructor(2 * m * n), shape: [m, n], strides: [n, 1], offset: 0 };
        const [a, b] = [
          { ...one, shape: [m, k] },
          { ...one, shape: [k, n] },
        ];
        return engineFor(backend).plan(a, b, c, { method: "fastest" }).method;
      };
      const [three, both] = isComplex(dtype) && backend !== "js" ? ["3m", "fastest"] : ["standard", "strassen"];
      const shapes = [
        [127, 700, 700],
        [128, 128, 31],
        [128, 128, 32],
        [2048, 2048, 2047],
        [2048, 2048, 2048],
      ];
      expect(shapes.map((shape) => methodFor(...shape))).toEqual(["standard", "standard", three, three, both]);
    });
  });

  test("3m loses the imaginary part of (1e9 + 1e-9i)^2, and 1m keeps it, as does js, which has neither", () => {
    const x = matrix([[{ re: 1e9, im: 1e-9 }]]);
    const [[, { matmul }]] = engines(PLANNED);
    expect(toArray(matmul(x, x, { method: "3m" }))[0][0].im).toBeCloseTo(backend === "js" ? 2 : 0, 10);
    expect(toArray(matmul(x, x, { method: "1m" }))[0][0].im).toBeCloseTo(2, 10);
  });
});
