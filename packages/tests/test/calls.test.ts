// What is bound at each run (arrays, offsets and scalars) changes neither the plan nor the contract.
import { createEngineForContext as engineOn } from "@gemmsmith/runtime/api/engine";
import { requireBackend } from "@gemmsmith/runtime/execute/registry";
import { conj, get, matrix, slice, toArray, transpose, view, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test, vi } from "vitest";
import { DTYPES, isComplex } from "../reference/elements.js";
import { buildProblem, operand } from "../reference/problems.js";
import { eachBackend } from "./support/backends.ts";
import { engineFor, PLANNED } from "./support/engines.ts";
import { refusal } from "./support/refusal.ts";

eachBackend(({ backend, check }) => {
  test("a moving slice, new scalars and fresh views are planned once", () => {
    const real = requireBackend(backend, "backend");
    const compile = vi.fn(real.compile);
    const { gemm } = engineOn({ backend: { ...real, compile }, threads: 1, overrides: {} });
    const [big, b] = [operand("complex128", [40, 40]), operand("complex128", [6, 6])];
    for (let at = 0; at < 30; at++) {
      const options = { alpha: { re: at, im: 1 + at }, beta: 1 + at };
      const problem = { a: slice(big, [at, at + 6], [30 - at, 36 - at]), b, c: zeros([6, 6], "complex128"), options };
      check({ dtype: "complex128", k: 6, at }, { problem, paths: PLANNED, through: () => gemm });
    }
    expect(compile).toHaveBeenCalledTimes(1);
  });

  test("a remembered call is refused at an offset that leaves its array", () => {
    const { gemm } = engineFor(backend);
    const { a, b, c } = buildProblem({ dtype: "float64", m: 3, n: 3, k: 3, a: { layout: "rowsUpwards", margin: 0 } });
    gemm(a, b, c);
    for (const offset of [a.offset - 1, a.offset + 1]) {
      expect(refusal(() => gemm({ ...a, offset }, b, c), c).code).toBe("ERR_GEMMSMITH_BOUNDS");
    }
  });

  describe("a call that is repeated until it is predicted", () => {
    const square = (...entries) => view(Float64Array.from(entries), [2, 2]);
    function warmed() {
      const { gemm } = engineOn({ backend: requireBackend(backend, "backend"), threads: 1, overrides: {} });
      const run = ({ a, b, c, bias }, alpha = 1) => [...gemm(a, b, c, { alpha, bias }).data];
      const input = {
        a: square(1, 2, 3, 4),
        b: square(0, 1, 1, 0),
        c: square(0, 0, 0, 0),
        bias: square(10, 20, 30, 40),
      };
      for (const alpha of [2, 3, 4, 5]) expect(run(input, alpha)[0]).toBe(10 + 2 * alpha);
      return { run, given: input };
    }

    test.each(["a", "b", "c", "bias"])("still follows and checks the array and offset of %s", (name) => {
      const { run, given } = warmed();
      const changed = (fields) => ({ ...given, [name]: { ...given[name], ...fields } });
      expect(run(changed({ data: Float64Array.of(9, ...given[name].data), offset: 1 })).slice(-4)).toEqual([
        12, 21, 34, 43,
      ]);
      for (const [fields, kind] of [
        [{ data: new Float64Array(3) }, "BOUNDS"],
        [{ data: new Float32Array(8) }, "DTYPE"],
        [{ offset: 1 }, "BOUNDS"],
        [{ offset: "0" }, "LAYOUT"],
      ]) {
        expect(refusal(() => run(changed(fields)), given.c).code).toBe(`ERR_GEMMSMITH_${kind}`);
      }
    });

    test.each(["a", "b", "bias"])("still allows c to be %s, or to overlap it", (name) => {
      const { run, given } = warmed();
      const both = Float64Array.of(...given[name].data, 0);
      const [own, c] = [both.subarray(0, 4), both.subarray(1)].map((data) => view(data, [2, 2]));
      expect(run({ ...given, [name]: own, c })).toEqual([12, 21, 34, 43]);
      expect(run({ ...given, c: given[name] })).toEqual([12, 21, 34, 43]);
    });

    test("still refuses a complex alpha for a real type, each time", () => {
      const { run, given } = warmed();
      for (const im of [1, 2, 3, 4])
        expect(refusal(() => run(given, { re: 1, im }), given.c).code).toBe("ERR_GEMMSMITH_DTYPE");
    });
  });

  test.each(DTYPES)("a %s plan takes matrices at any offset, and scalars of any kind", (dtype) => {
    const spec = (margin, more) => ({
      dtype,
      m: 5,
      n: 7,
      k: 3,
      a: { margin, planar: true },
      b: { margin },
      c: { margin },
      ...more,
    });
    const { a, b, c } = buildProblem(spec(0));
    const { run } = engineFor(backend).plan(a, b, c, { alpha: 3 });
    const scalars = [0, 1, -0.3, ...(isComplex(dtype) ? [{ re: 0.5, im: 2 }] : [])];
    for (const [margin, alpha] of scalars.entries()) {
      for (const beta of scalars) check(spec(margin, { alpha, beta }), { paths: PLANNED, through: () => run });
    }
    check(spec(5, { alpha: 3, beta: 2 }), { paths: PLANNED, through: () => (x, y, z) => run(x, y, z, { beta: 2 }) });
    check(spec(6, { alpha: 3 }), { paths: PLANNED, through: () => (x, y, z) => run(x, y, z) });
  });

  test("a plan names what differs in a matrix that is not as planned", () => {
    const square = () => zeros([3, 3], "complex128");
    const [{ run }, c] = [engineFor(backend).plan(square(), square(), square()), square()];
    const planar = view({ re: new Float64Array(9), im: new Float64Array(9) }, [3, 3]);
    const wrong = {
      shape: zeros([3, 2], "complex128"),
      strides: transpose(square()),
      conj: conj(square()),
      dtype: zeros([3, 3], "float64"),
      imag: planar,
    };
    for (const [field, b] of Object.entries(wrong)) {
      expect(refusal(() => run(square(), b, c), c).message).toMatch(new RegExp(`^b.${field}: .* as planned`));
    }
    refusal(() => run(square(), square(), c, { bias: square() }), c);
    refusal(() => run(square(), { ...square(), offset: 1 }, c), c);
  });

  test("the longest depth is planned in a few steps", () => {
    const ones = (...shape) => view(Float64Array.of(1), shape, { strides: [0, 0] });
    const plan = engineFor(backend).plan(
      ones(1000, 2 ** 31 - 1),
      ones(2 ** 31 - 1, 1000),
      zeros([1000, 1000], "float64"),
    );
    expect(plan.kc).toBe(512);
  });
});

describe("reading entries", () => {
  const m = matrix([
    [1, 2, 3],
    [4, 5, { re: 6, im: 7 }],
  ]);

  test("get follows views, and counts negative indices from the end", () => {
    expect([get(m, 1, 2), get(conj(transpose(m)), -1, 1)]).toEqual([
      { re: 6, im: 7 },
      { re: 6, im: -7 },
    ]);
    expect([get(matrix([4, 5]), 1), get(matrix(9))]).toEqual([5, 9]);
  });

  test.each([[2, 0], [0, -4], [0], [0, 0, 0], [0.5, 0], ["0", 0]])("get refuses the index %j, %j", (...index) => {
    expect(refusal(() => get(m, ...index)).message).toMatch(/^index/);
  });

  test("toArray checks a rank that it is given, and still serves as a callback", () => {
    expect(toArray(m, { rank: 2 })).toEqual([m, m].map(toArray)[1]);
    expect(refusal(() => toArray(m, { rank: 1 })).message).toBe("m.shape: expected rank 1, got [2, 3]");
  });

  test("view names the fields of an object that is not { re, im }", () => {
    const data = new Float64Array(1);
    expect(refusal(() => view({ real: data, imag: data }, [1])).message).toMatch(
      /got { real: Float64Array, imag: Float64Array }$/,
    );
  });
});
