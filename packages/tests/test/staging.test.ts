// How operands reach wasm and js kernels, which see only their own memory.
import { backendTraits } from "@gemmsmith/generator/generated/manifest";
import { requireBackend } from "@gemmsmith/runtime/execute/registry";
import { describe, expect, test, vi } from "vitest";
import { isComplex } from "../reference/elements.js";
import { buildProblem, INPUT_LAYOUTS, operand } from "../reference/problems.js";
import { eachBackend } from "./support/backends.ts";
import { engineFor, PLANNED } from "./support/engines.ts";
import { dtypesOn } from "./support/sampling.ts";

const transfersIn = (steps) =>
  steps.flatMap((step) => (step.kind === "transfer" ? [step] : transfersIn(step.body ?? [])));

eachBackend(({ backend, check }) => {
  /** The lengths of the runs, in reals, in which a product copies its B. */
  function runsOfB(spec, { a, b, c } = buildProblem(spec)) {
    const compile = vi.spyOn(requireBackend(backend, "backend"), "compile");
    engineFor(backend).gemm(a, b, c);
    const [[{ phases }]] = compile.mock.calls;
    compile.mockRestore();
    const ofB = transfersIn(phases.flat()).filter(({ callerBuffer }) => callerBuffer === 1);
    return ofB.map(({ axes }) => (axes.at(-1).from === 1 ? axes.at(-1).length : 1));
  }

  describe.runIf(backendTraits[backend].language !== "c").each(dtypesOn(backend))("%s", (dtype) => {
    const parts = isComplex(dtype) ? 2 : 1;

    test("an input with gaps, or reversed, gives the right product", () => {
      const spaced = [
        [150, 2],
        [-150, 2],
        [150, -3],
        [3, 150],
        [-2, -70],
      ];
      for (const layout of [...spaced, ...Object.keys(INPUT_LAYOUTS)]) {
        for (const planar of parts === 2 ? [false, true] : [false]) {
          check({ dtype, m: 19, n: 2, k: 23, a: { layout, planar } }, { paths: PLANNED });
          check({ dtype, m: 3, n: 23, k: 19, b: { layout, planar } }, { paths: PLANNED });
          check({ dtype, m: 2, n: 3, k: 2, b: { layout, planar, batch: [50], batchStep: -1 } }, { paths: PLANNED });
        }
      }
    });

    test("every other column is copied in whole rows", () => {
      expect(runsOfB({ dtype, m: 1, n: 200, k: 30, b: { layout: [400, 2] } })).toEqual([399 * parts]);
    });

    test("dot products down the columns of two matrices copy whole rows", () => {
      const [items, k] = [70, 1100];
      const columns = (shape, strides) => ({ ...operand(dtype, [k * items]), shape, strides });
      const [a, b] = [columns([items, 1, k], [1, 0, items]), columns([items, k, 1], [1, items, 0])];
      const problem = { a, b, c: operand(dtype, [items, 1, 1]), options: {} };
      const runs = runsOfB({}, problem);
      expect(runs.length).toBeGreaterThan(0);
      for (const run of runs) expect(run % (items * parts)).toBe(0);
      check({ dtype, k }, { problem, paths: PLANNED });
    });

    test("one more column does not cut a long matrix's rows in two", () => {
      const n = 129 - 64 * (parts - 1);
      for (const run of runsOfB({ dtype, m: 1, n, k: 2048 })) expect(run % (n * parts)).toBe(0);
    });
  });
});
