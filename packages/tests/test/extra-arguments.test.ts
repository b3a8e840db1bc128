import {
  adjoint,
  conj,
  diagonal,
  matrix,
  toArray,
  toRows,
  trace,
  transpose,
  view,
  zeros,
} from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { createPublicCalls, exportedFunctions } from "./support/public-calls.ts";
import { refusal } from "./support/refusal.ts";

const a = matrix([
  [1, 2, 3],
  [4, 5, 6],
]);

describe("extra arguments", () => {
  const calls = createPublicCalls();
  /** These validate their argument count against the rank or the spec. */
  const VARIADIC_NAMES = ["get", "set", "slice", "einsum"];

  test("the calls cover every exported function", () => {
    expect(Object.keys(exportedFunctions).filter((name) => !calls.some((call) => call.name === name))).toEqual([]);
  });

  test.each(calls)("$name rejects one", async ({ name, fn, args }) => {
    await fn(...args);
    if (VARIADIC_NAMES.includes(name)) {
      expect(refusal(() => fn(...args, 1)).message).toMatch(/one for each/);
      return;
    }
    await fn(...args, undefined);
    const error = /Async$|^startThreads$/.test(name)
      ? await (fn(...args, 1) as Promise<unknown>).catch((reason) => reason)
      : refusal(() => fn(...args, 1));
    expect(error.code).toBe("ERR_GEMMSMITH_ARGUMENT");
    expect(error.message).toContain(`${name}: expected at most ${args.length} argument`);
    expect(error.message).toContain(`remove argument ${args.length + 1} (1)`);
  });

  test("the error is thrown before the output is written", () => {
    const c = zeros([2, 2]);
    expect(refusal(() => exportedFunctions.gemm(a, transpose(a), c, {}, { beta: 1 }), c).message).toContain("remove");
  });

  test("transpose rejects axes, and names permute", () => {
    for (const extra of [[[2, 0, 1]], [0, 1], [0, [1, 2]]])
      expect(refusal(() => exportedFunctions.transpose(zeros([2, 3, 4]), ...extra)).message).toContain(
        "permute(m, axes)",
      );
  });

  test.each([transpose, conj, adjoint, toRows, toArray, trace, diagonal])("%o is a valid callback of map", (fn) => {
    expect([a, a].map(fn)).toEqual([fn(a), fn(a)]);
  });
});

describe("trace", () => {
  test("sums the diagonal at `offset`", () => {
    expect([-2, -1, 0, 1, 2, 3, undefined].map((offset) => trace(a, { offset }))).toEqual([0, 4, 6, 8, 3, 0, 6]);
    const z = matrix([
      [0, { re: 1, im: 2 }],
      [0, 0],
    ]);
    expect(trace(adjoint(z), { offset: -1 })).toEqual({ re: 1, im: -2 });
  });

  test.each([
    [1, "{ offset: 1 }"],
    [{ offset: 0.5 }, "options.offset"],
    [{ axis: 0 }, 'unknown option "axis"'],
  ])("rejects the options %o", (options, text) => {
    expect(refusal(() => trace(a, options)).message).toContain(text);
  });
});

describe("view of an array that is twice as long as the shape", () => {
  test.each([
    [new Float32Array(8), "complex64"],
    [new Float64Array(8), "complex128"],
  ])("asks for dtype", (data, complexDType) => {
    for (const options of [undefined, { order: "column-major" }, { dtype: undefined }]) {
      const { code, message } = refusal(() => view(data, [2, 2], options));
      expect(code).toBe("ERR_GEMMSMITH_DTYPE");
      expect(message).toContain(`pass dtype "${complexDType}"`);
    }
  });

  test("is accepted with dtype, strides or offset", () => {
    const data = Float64Array.of(1, 2, 3, 4);
    const results = [{ dtype: "float64" }, { offset: 0 }, { strides: [2] }].map((options) => view(data, [2], options));
    expect(results.map(toArray)).toEqual([
      [1, 2],
      [1, 2],
      [1, 3],
    ]);
    expect(toArray(view(data, [2], { dtype: "complex128" }))[1]).toEqual({ re: 3, im: 4 });
  });

  test("is accepted if the array cannot hold interleaved entries of that shape", () => {
    const planes = { re: new Float64Array(4), im: new Float64Array(4) };
    const results = [
      view(planes, [2]),
      view(new Int8Array(4), [2]),
      view(new Float32Array(5), [2]),
      view(new Float64Array(0), [0]),
    ];
    expect(results.map(({ dtype }) => dtype)).toEqual(["complex128", "int8", "float32", "float64"]);
  });
});
