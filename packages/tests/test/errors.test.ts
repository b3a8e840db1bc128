// A wrong argument gets a coded error that names it, and C is left as it was.
import { matrix, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { buildProblem, operand } from "../reference/problems.js";
import { eachOf } from "./support/backends.ts";
import { engineFor } from "./support/engines.ts";
import { BAD_OPTIONS, OPERAND_FAULTS, withOperand } from "./support/faults.ts";
import { refusal } from "./support/refusal.ts";
import { declaredBackends } from "./support/sampling.ts";

const planar = { planar: true };
const SIZES = { m: 3, n: 4, k: 5, beta: 2 };
const SPECS = [
  { ...SIZES, dtype: "float32", bias: { axis: "row" } },
  { ...SIZES, dtype: "complex128", bias: { axis: "column" }, a: { layout: "spacedReversed" } },
  { ...SIZES, dtype: "complex64", bias: { axis: "vector", ...planar }, a: planar, b: planar, c: planar },
];

eachOf(declaredBackends(), ({ backend, check }) => {
  /** The error from gemm, having checked that plan gives the same. */
  function refused({ a, b, c, options }, watched = c) {
    const { gemm, plan } = engineFor(backend);
    const error = refusal(() => gemm(a, b, c, options), watched);
    expect(refusal(() => plan(a, b, c, options), watched).code).toBe(error.code);
    return error;
  }

  test.each(Object.keys(OPERAND_FAULTS))("an operand: %s", (fault) => {
    for (const spec of SPECS) {
      const problem = buildProblem(spec);
      for (const name of ["a", "b", "c", "bias"]) {
        // The engine remembers the valid call, and must not take the spoiled one for it.
        engineFor(backend).gemm(problem.a, problem.b, problem.c, problem.options);
        const { message } = refused(withOperand(problem, name, OPERAND_FAULTS[fault]), problem.c);
        expect(message).toMatch(new RegExp(`^${name}\\b`));
      }
    }
  });

  test.each(BAD_OPTIONS)("options %o", (options) => {
    expect(refused({ ...buildProblem(SPECS[1]), options }).message).toContain(Object.keys(options)[0]);
  });

  describe("operands that do not fit together", () => {
    const of = (...shape) => operand("float64", shape);

    test.each([
      ["inner sizes", of(2, 3), of(4, 2), of(2, 2)],
      ["C's rows", of(2, 3), of(3, 2), of(3, 2)],
      ["C's columns", of(2, 3), of(3, 2), of(2, 1)],
      ["C's rank", of(2, 3), of(3, 2), of(4)],
      ["vectors", of(3), of(4), of()],
      ["a scalar operand", of(), of(1, 1), of(1, 1)],
      ["batches", of(2, 1, 1), of(3, 1, 1), of(3, 1, 1)],
      ["C's batch", of(3, 1, 1), of(3, 1, 1), of(1, 1, 1)],
      ["a short bias", of(2, 3), of(3, 4), of(2, 4), { bias: of(2) }],
      ["a turned bias", of(2, 3), of(3, 4), of(2, 4), { bias: of(4, 1) }],
      ["a bias with more axes than C", of(2, 3), of(3, 4), of(2, 4), { bias: of(2, 2, 4) }],
    ])("%s", (_, a, b, c, options) => {
      expect(refused({ a, b, c, options })).toMatchObject({ name: "RangeError", code: "ERR_GEMMSMITH_SHAPE" });
    });

    test("the message gives both shapes", () => {
      expect(refused({ a: of(2, 3), b: of(4, 5), c: of(2, 5) }).message).toMatch(/3.*4|4.*3/);
    });

    test.each(["a", "b", "c", "bias"])("the dtype of %s", (name) => {
      const problem = buildProblem(SPECS[1]);
      for (const dtype of ["complex64", name === "c" ? "float64" : "float32"]) {
        const error = refused(withOperand(problem, name, ({ shape }) => zeros(shape, dtype)));
        expect(error).toBeInstanceOf(TypeError);
        expect(error.message).toContain(dtype);
      }
    });

    test("a complex scalar in a real product", () => {
      for (const name of ["alpha", "beta"]) {
        refused({ a: of(1, 1), b: of(1, 1), c: of(1, 1), options: { [name]: { re: 1, im: 1 } } });
      }
    });
  });

  test("missing operands, and options that are no object", () => {
    const { gemm, matmul } = engineFor(backend);
    const x = matrix([[2]]);
    for (const call of [
      () => gemm(),
      () => gemm(x, x),
      () => gemm(x, null, x),
      () => matmul(x),
      () => gemm(x, x, x, 2),
    ]) {
      refusal(call, x);
    }
  });

  test("the call after a refusal works", () => {
    refused({ ...buildProblem(SPECS[1]), options: { method: "winograd" } });
    check(SPECS[1]);
  });
});
