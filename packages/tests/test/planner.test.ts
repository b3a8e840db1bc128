// The planner's choices. This file runs under small, typical and large caches, of which only native backends are told.
import { driverNames } from "@gemmsmith/generator/generated/job";
import { backendTraits, kernelSets } from "@gemmsmith/generator/generated/manifest";
import { requireBackend } from "@gemmsmith/runtime/execute/registry";
import { createPlan } from "@gemmsmith/runtime/plan/product/plan";
import { listJobs } from "@gemmsmith/runtime/plan/steps";
import { getThresholds, tuneForCaches } from "@gemmsmith/runtime/plan/thresholds";
import { describe, expect, test } from "vitest";
import { buildProblem } from "../reference/problems.js";
import { verifyLattice } from "../reference/verify.js";
import { eachBackend } from "./support/backends.ts";
import { getDriversRun } from "./support/drivers.ts";
import { engineFor, kcOf, ROUTES } from "./support/engines.ts";
import { dtypesOn } from "./support/sampling.ts";

const caches = process.env.GEMMSMITH_TEST_CACHES;

describe.runIf(caches === "typical")("the plans that were the fastest on two CPUs with AVX-512", () => {
  const MiB = 2 ** 20;
  const CPUS = {
    "Zen 5": { first: 48 << 10, second: MiB, last: 32 * MiB },
    "Sapphire Rapids": { first: 48 << 10, second: 2 * MiB, last: 105 * MiB },
  };

  /** Of a row-major product, whose A and B are transposed where `ops` has a T. */
  function jobsFor(cpu, dtype, [m, n, k], ops) {
    const [a, b] = [ops[0] === "T" ? [1, m] : [k, 1], ops[1] === "T" ? [1, k] : [n, 1]];
    const [format, axis] = [{ dtype, planar: false, conj: false }, (length, ...strides) => [{ length, strides }]];
    const axes = { rows: axis(m, a[0], 0, n), cols: axis(n, 0, b[1], 1), depth: axis(k, a[1], b[0], 0) };
    const problem = { formats: [format, format, format], batch: [], ...axes, alpha: 1, beta: 0 };
    const sets = tuneForCaches(kernelSets.avx512, CPUS[cpu]);
    const setting = {
      sets,
      method: "standard",
      threads: 1,
      overrides: {},
      accessible: 7,
      prepacked: 0,
      inMicropanels: 0,
    };
    const { phases, operandsSwapped } = createPlan(problem, setting);
    const names = listJobs(phases.flat()).map(({ job }) => driverNames[job.driver] + (job.packA ? " A" : ""));
    return [...names, ...(operandsSwapped ? ["swapped"] : [])].join(", ");
  }

  test.for([
    ["Sapphire Rapids", "float32", [900, 800, 24], "NN", "blocked A, swapped"],
    ["Sapphire Rapids", "float64", [176, 2464, 5], "NN", "blocked A, swapped"],
    ["Zen 5", "float64", [176, 2464, 5], "NN", "direct, swapped"],
    ["Sapphire Rapids", "float32", [98, 22, 54], "TN", "strip, swapped"],
    ["Sapphire Rapids", "float32", [2975, 5, 15], "TN", "strip, swapped"],
    ["Sapphire Rapids", "complex64", [300, 300, 300], "NN", "blocked A, swapped"],
    ["Sapphire Rapids", "float32", [73, 467, 94], "NN", "blocked A, swapped"],
    ["Zen 5", "float32", [73, 467, 94], "NN", "direct, swapped"],
    ["Zen 5", "float32", [23, 626, 11], "NT", "pack A, direct, swapped"],
    ["Zen 5", "float32", [2531, 12, 4], "TN", "strip, swapped"],
    ["Zen 5", "complex128", [4096, 2, 2], "NN", "gathered"],
    ["Zen 5", "float64", [150, 1, 170], "TN", "streamed"],
  ])("%s, %s %s %s: %s", ([cpu, dtype, shape, ops, jobs]) => expect(jobsFor(cpu, dtype, shape, ops)).toBe(jobs));
});

eachBackend(({ backend, rounding }) => {
  const isNative = backendTraits[backend].language === "c";

  test("blocks are sized for the caches that the addon reports, or for typical ones", () => {
    const kibibytes = { small: 128, typical: 512, large: 1024 }[isNative ? caches : "typical"];
    for (const set of requireBackend(backend, "backend").sets) expect(getThresholds(set).blockA).toBe(kibibytes * 1024);
  });
  if (!isNative && caches !== "typical") return;

  describe.each(dtypesOn(backend))("%s", (dtype) => {
    test("shapes that take each route unforced", () => {
      const taken = new Set();
      for (const [m, n, k] of [
        [4, 4, 0],
        [8, 8, 8],
        [700, 1, 300],
        [3, 700, 300],
        [3001, 2, 20],
        [601, 590, 301],
      ]) {
        const spec = { dtype, m, n, k, beta: 0.5 };
        const problem = buildProblem(spec);
        const plan = engineFor(backend).plan(problem.a, problem.b, problem.c);
        expect(plan).toMatchObject({ backend, method: "standard", ...(k > 0 && { kc: kcOf(spec) }) });
        taken.add(plan.route);
        verifyLattice(problem, engineFor(backend).gemm, { rounding, kc: kcOf(spec), about: spec });
      }
      expect(taken).toEqual(new Set(["scale", ...ROUTES]));
    });

    test("a forced route is the one that runs; where it cannot, the plan says so", () => {
      const DRIVERS = { direct: ["direct", "strip"], skinny: ["streamed"], blocked: ["blocked"] };
      const { a, b, c } = buildProblem({ dtype, m: 19, n: 17, k: 5 });
      // Unswapped, vectors would run down the columns of row-major matrices, which only the blocked driver can do.
      for (const swapped of [true, false]) {
        for (const route of ROUTES) {
          const plan = engineFor(backend, 1, { route, swapped }).plan(a, b, c);
          const [driver, ...others] = getDriversRun(backend, () => plan.run(a, b, c));
          expect([plan.route, others]).toEqual([swapped ? route : "blocked", []]);
          expect(DRIVERS[plan.route]).toContain(driver);
        }
      }
    });
  });
});
