// Where C shares memory with an input, the result is as if the inputs had been copied first.
import { adjoint, slice, transpose, view } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { operand } from "../reference/problems.js";
import { eachOf } from "./support/backends.ts";
import { engineFor, methodPaths } from "./support/engines.ts";
import { refusal } from "./support/refusal.ts";
import { declaredBackends, dtypesOn } from "./support/sampling.ts";

const N = 37;
const block = (x, i, j) => slice(x, [i, i + 18], [j, j + 18]);
const ARRANGEMENTS = {
  "C is A": (x, other) => ({ a: x, b: other, c: x }),
  "C is B": (x, other) => ({ a: other, b: x, c: x }),
  "C is both, turned": (x) => ({ a: adjoint(x), b: x, c: transpose(x) }),
  "C is A upside down": (x, other) => ({ a: x, b: other, c: slice(x, [undefined, undefined, -1]) }),
  "the bias is C's first row": (x, other) => ({ a: other, b: other, c: x, bias: slice(x, 0) }),
  "the bias is C's first column": (x, other) => ({ a: other, b: other, c: x, bias: slice(x, null, [0, 1]) }),
  "blocks that share one corner": (x) => ({ a: block(x, 17, 17), b: block(x, 17, 17), c: block(x, 0, 0) }),
  "disjoint blocks, as in an LU update": (x) => ({ a: block(x, 18, 0), b: block(x, 0, 18), c: block(x, 18, 18) }),
  "odd columns from even columns": (x) => {
    const [even, odd] = [0, 1].map((first) => slice(x, [0, 18], [first, 36, 2]));
    return { a: even, b: even, c: odd };
  },
};

eachOf(declaredBackends(), ({ backend, check }) => {
  describe.each(dtypesOn(backend))("%s", (dtype) => {
    test.each(Object.keys(ARRANGEMENTS))("%s", (name) => {
      for (const planar of [false, true]) {
        const shared = operand(dtype, [N, N], { planar });
        const { bias, ...problem } = ARRANGEMENTS[name](shared, operand(dtype, [N, N], { layout: "columns" }));
        const options = { beta: 0.5, ...(bias && { bias }) };
        check({ dtype, k: problem.a.shape[1], planar }, { problem: { ...problem, options } });
      }
    });
  });

  test.each(dtypesOn(backend))("%s: a gate is applied in place, to any qubit, on any number of threads", (dtype) => {
    for (const [qubit, planar] of [0, 1, 3, 8].flatMap((qubit) => [
      [qubit, false],
      [qubit, true],
    ])) {
      const state = operand(dtype, [2 ** (8 - qubit), 2, 2 ** qubit], { planar });
      const problem = { a: operand(dtype, [2, 2]), b: state, c: state, options: { beta: qubit % 2 } };
      check({ dtype, k: 2, qubit }, { problem, threads: 3 });
    }
  });

  test("a product in place under Strassen's method", () => {
    const [x, b] = [
      operand("float64", [N, N], { values: "integers" }),
      operand("float64", [N, N], { values: "integers" }),
    ];
    check(
      { dtype: "float64", k: N },
      { problem: { a: x, b, c: x, options: { method: "strassen" } }, paths: methodPaths("strassen") },
    );
  });

  test("a moving block is told from C wherever it stops", () => {
    const x = operand("float64", [7, 9]);
    const at = (i, j) => slice(x, [i, i + 3], [j, j + 3]);
    for (let place = 0; place < 35; place++) {
      const problem = { a: at(place % 5, Math.floor(place / 5)), b: at(0, 0), c: at(2, 3), options: {} };
      check({ dtype: "float64", k: 3, place }, { problem });
    }
  });

  test("A's imaginary parts are C's real parts", () => {
    const [x, b, c] = ["rows", "columns", "paddedRows"].map((layout) =>
      operand("complex128", [N, N], { layout, planar: true }, undefined, 0),
    );
    check({ dtype: "complex128", k: N }, { problem: { a: { ...x, imag: c.data }, b, c, options: {} } });
  });

  test("two SharedArrayBuffer objects over one memory", () => {
    const [x, b] = [operand("float64", [N, N]), operand("float64", [N, N], { layout: "columns" })];
    const buffer = new SharedArrayBuffer(x.data.byteLength);
    const [a, c] = [buffer, structuredClone(buffer)].map((memory) => ({ ...x, data: new Float64Array(memory) }));
    c.data.set(x.data);
    check({ dtype: "float64", k: N }, { problem: { a, b, c, options: {} } });
  });

  test("a C that overlaps itself is refused", () => {
    const { gemm } = engineFor(backend);
    const x = operand("complex128", [3, 3]);
    for (const layout of ["repeatedRow", "repeatedColumn", "slidingWindow", [2, 1], [1, -2], [4, 2]]) {
      const c = operand("complex128", [3, 3], { layout });
      expect(refusal(() => gemm(x, x, c), c).code).toBe("ERR_GEMMSMITH_OVERLAP");
    }
    const data = new Float64Array(12);
    for (const im of [data, data.subarray(3)]) {
      expect(refusal(() => gemm(x, x, view({ re: data, im }, [3, 3])), { data }).code).toBe("ERR_GEMMSMITH_OVERLAP");
    }
  });
});
