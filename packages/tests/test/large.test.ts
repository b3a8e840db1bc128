// Products big enough to cross the real cache and staging blocks, and for the planner to choose Strassen by itself.
import { backends } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { clone } from "../reference/elements.js";
import { buildProblem } from "../reference/problems.js";
import { difference, sameValue, verifyLattice } from "../reference/verify.js";
import { engineFor, kcOf, methodsOf } from "./support/engines.ts";
import { exhaustive, sample } from "./support/sampling.ts";

// The planner is shared, so one backend that reads in place and one that stages stand for the rest.
const chosen = backends().filter(({ name }, rank) => rank === 0 || name === "wasm-simd128");

describe.each(chosen)("$name", ({ name, rounding }) => {
  const turn = chosen.findIndex((each) => each.name === name);
  const { gemm, plan } = engineFor(name, 2);

  test.each(
    sample(
      [
        { dtype: "complex128", m: 1201, n: 1103, k: 301, a: { conj: true, layout: "columns" }, beta: 0.5 },
        { dtype: "float64", m: 67, n: 9001, k: 601, c: { layout: "columns" } },
        { dtype: "complex64", m: 20011, n: 5, k: 131, a: { layout: "columns" } },
      ],
      turn,
    ),
  )("$dtype $m x $n x $k", (spec) => {
    verifyLattice(buildProblem(spec), gemm, { rounding, kc: kcOf(spec), about: spec });
  });

  test.runIf(exhaustive)("every method is exact on small integers", () => {
    const sizes = { m: 1031, n: 1029, k: 1027 };
    const { a, b, c, options } = buildProblem({ dtype: "complex64", ...sizes, beta: 2, values: "integers" });
    const expected = gemm(a, b, clone(c), options);
    expect(plan(a, b, c, { method: "fastest" }).method).not.toBe("standard");
    for (const method of methodsOf("complex64")) {
      expect(difference(gemm(a, b, clone(c), { ...options, method }), expected, sameValue), method).toBeUndefined();
    }
  });
});
