import { kernelSets } from "@gemmsmith/generator/generated/manifest";
import { backends } from "@gemmsmith/runtime/index";
import { describe } from "vitest";
import { buildProblem } from "../../reference/problems.js";
import { verify } from "../../reference/verify.js";
import { engineFor, kcOf, PATHS } from "./engines.ts";

/**
 * Declares a suite once per backend. One that cannot run on this host is reported as skipped, under its name.
 * `paths` maps labels to forced decisions, and defaults to every route in both orientations.
 */
export const eachBackend = (declare) => eachOf(Object.keys(kernelSets), declare);

/** The same for some backends only. */
export function eachOf(names, declare) {
  for (const backend of names) {
    const rounding = backends().find(({ name }) => name === backend)?.rounding;
    const engines = (paths = PATHS, threads = 1) =>
      Object.entries(paths).map(([label, overrides]) => [label, engineFor(backend, threads, overrides)]);

    /** Compares the product that `spec` describes with the oracle's, on each path. */
    function check(spec, { paths, threads, problem = buildProblem(spec), through = (engine) => engine.gemm } = {}) {
      const runs = Object.fromEntries(engines(paths, threads).map(([label, engine]) => [label, through(engine)]));
      verify(problem, runs, { rounding, kc: kcOf(spec), about: spec });
    }

    describe.skipIf(!rounding)(backend, () => declare({ backend, rounding, engines, check }));
  }
}
