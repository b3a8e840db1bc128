import { KC } from "@gemmsmith/generator/generated/manifest";
import { startThreads, stopThreads } from "@gemmsmith/runtime/index";
import { beforeAll, describe, expect, test } from "vitest";
import { clone } from "../reference/elements.js";
import { buildProblem, randomFeatures, randomStream } from "../reference/problems.js";
import { difference } from "../reference/verify.js";
import { eachOf } from "./support/backends.ts";
import { engineFor, methodPaths, methodsOf, SMALL_BLOCKS } from "./support/engines.ts";
import { declaredBackends, dtypesOn } from "./support/sampling.ts";

eachOf(declaredBackends(), ({ backend, check }) => {
  if (backend === "js") {
    test("a thread count is accepted, and one thread is used", () => {
      const { a, b, c } = buildProblem({ dtype: "float32", m: 300, n: 300, k: 300 });
      expect(engineFor(backend, 4).plan(a, b, c).threads).toBe(1);
    });
    return;
  }
  if (backend.startsWith("wasm")) {
    beforeAll(async () => {
      await startThreads(7);
      return () => stopThreads();
    });
  }

  function expectSameBits({ a, b, c, options }, overrides) {
    const run = (threads) => engineFor(backend, threads, overrides).gemm(a, b, clone(c), options);
    const serial = run(1);
    for (const threads of [2, 3, 7, 64]) {
      expect(difference(run(threads), serial), `${threads} threads, ${JSON.stringify(overrides)}`).toBeUndefined();
    }
  }

  describe.each(dtypesOn(backend))("%s", (dtype) => {
    test("65 x 4099 times 4099 x 67 has the same bits on 1, 2, 3, 7 and 64 threads", () => {
      const problem = buildProblem({ dtype, m: 65, n: 67, k: 4099 });
      expect(engineFor(backend, 2).plan(problem.a, problem.b, problem.c).threads).toBe(2);
      expectSameBits(problem, {});
    });

    test.each([2, 3, 7])("every route matches the oracle on %i threads", (threads) => {
      const random = randomStream(threads);
      for (const [m, n, k] of [
        [71, 45, 7],
        [200, 1, 9],
        [2, 200, 9],
        [2, 2, 5 * KC[dtype]],
      ]) {
        check({ dtype, m, n, k, ...randomFeatures(random) }, { paths: SMALL_BLOCKS, threads });
      }
    });

    test.each(methodsOf(dtype))("%s has the same bits on any number of threads", (method) => {
      const problem = buildProblem({ dtype, method, m: 141, n: 75, k: 23, ...randomFeatures(randomStream(11)) });
      for (const overrides of Object.values(methodPaths(method))) expectSameBits(problem, overrides);
    });
  });

  test("the option is an upper limit, and a small product stays on the calling thread", () => {
    const threadsFor = (n, options) => {
      const { a, b, c } = buildProblem({ dtype: "complex128", m: n, n, k: n });
      return engineFor(backend, 4).plan(a, b, c, options).threads;
    };
    expect([threadsFor(8), threadsFor(300), threadsFor(300, { threads: 2 })]).toEqual([1, 4, 2]);
  });
});
