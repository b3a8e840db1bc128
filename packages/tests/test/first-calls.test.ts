// The contract on a library's first call. Memory kept from earlier products can hide a fault in sizing or filling it.
import { describe, expect, test } from "vitest";
import { clone, DTYPES, write } from "../reference/elements.js";
import { oracle } from "../reference/oracle.js";
import { buildProblem, randomFeatures, randomStream } from "../reference/problems.js";
import { difference } from "../reference/verify.js";
import { eachOf } from "./support/backends.ts";
import { kcOf } from "./support/engines.ts";
import { freshLibrary } from "./support/fresh.ts";
import { declaredBackends } from "./support/sampling.ts";

const random = randomStream(21);
/** One staged block, several blocks of depth with a bias after the last, a batch, and no depth at all. */
const SPECS = [
  { m: 19, n: 17, k: 5, ...randomFeatures(random) },
  { m: 3, n: 2, k: 12_288, beta: 0.5, bias: { axis: "vector" } },
  { m: 5, n: 4, k: 3, ...randomFeatures(random), a: { batch: [3, 1] }, b: { batch: [2] } },
  { m: 6, n: 7, k: 0, ...randomFeatures(random) },
].map((spec, index) => ({ ...spec, dtype: DTYPES[index] }));

eachOf(declaredBackends(), ({ backend, rounding }) => {
  describe.each(["gemm", "gemmAsync"])("%s", (call) => {
    test.each(SPECS)("$dtype $m x $n x $k", async (spec) => {
      const problem = buildProblem(spec);
      const expected = clone(problem.c);
      write(expected, oracle(problem, rounding, kcOf(spec)));
      await freshLibrary().createEngine({ backend })[call](problem.a, problem.b, problem.c, problem.options);
      expect(difference(problem.c, expected)).toBeUndefined();
    });
  });

  test("matmulAsync keeps the sums of earlier blocks of depth when a bias follows", async () => {
    const { createEngine, view, zeros } = freshLibrary();
    const ones = (...shape) => view(new Float64Array(8 * 8192).fill(1), shape);
    const bias = zeros([8], "float64");
    const { data } = await createEngine({ backend }).matmulAsync(ones(8, 8192), ones(8192, 8), { bias });
    expect(new Set(data)).toEqual(new Set([8192]));
  });
});
