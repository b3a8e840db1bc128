import { kernelSets } from "@gemmsmith/generator/generated/manifest";
import { backends, createEngine, matrix, plan, toArray, view, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { read } from "../reference/elements.js";
import { buildProblem, randomFeatures, randomStream } from "../reference/problems.js";
import { eachOf } from "./support/backends.ts";
import { engineFor, PLANNED } from "./support/engines.ts";
import { evaluate } from "./support/node.ts";
import { refusal } from "./support/refusal.ts";
import { declaredBackends, dtypesOn } from "./support/sampling.ts";

const FUSED = ["avx512", "avx2", "neon", "wasm-relaxed"];
const names = backends().map(({ name }) => name);
const one = () => matrix([[1]]);

describe("choosing a backend", () => {
  test("each has its rounding class, and js comes last", () => {
    expect(backends()).toEqual(names.map((name) => ({ name, rounding: FUSED.includes(name) ? "fused" : "unfused" })));
    expect(names).toContain("wasm-simd128");
    expect(names.at(-1)).toBe("js");
  });

  test.skipIf(process.env.GEMMSMITH_BACKEND)("the default is the first listed", () => {
    expect(plan(one(), one(), one()).backend).toBe(names[0]);
  });

  test.each(Object.keys(kernelSets).filter((name) => !names.includes(name)))("%s is refused here, by name", (name) => {
    expect(refusal(() => createEngine({ backend: name })).message).toContain(name);
  });

  test.each([{ backend: "abacus" }, { backend: "toString" }, { threads: 0 }, { threads: 1.5 }, { thread: 2 }, "js"])(
    "createEngine(%j) is refused",
    (options) => void refusal(() => createEngine(options)),
  );

  test("the environment sets the default engine, and a wrong setting is an error", async () => {
    const source = `
      import { plan, zeros } from "gemmsmith";
      const square = () => zeros([512, 512], "complex128");
      const { backend, threads } = plan(square(), square(), square());
      console.log(backend, threads);`;
    expect(await evaluate(source, { GEMMSMITH_BACKEND: "js" })).toBe("js 1");
    if (names.includes("scalar")) {
      expect(await evaluate(source, { GEMMSMITH_BACKEND: "scalar", GEMMSMITH_THREADS: "3" })).toBe("scalar 3");
    }
    await expect(evaluate(source, { GEMMSMITH_BACKEND: "abacus" })).rejects.toThrow(/ERR_GEMMSMITH_/);
    await expect(evaluate(source, { GEMMSMITH_THREADS: "many" })).rejects.toThrow(/ERR_GEMMSMITH_/);
  });
});

eachOf(declaredBackends(), ({ backend, check }) => {
  const arrays = ({ data, imag }) => (imag ? { re: data, im: imag } : data);

  test.each(dtypesOn(backend))("a %s plan runs on other arrays, after other plans", (dtype) => {
    const random = randomStream(12);
    const blank = (x) => ({ ...x, data: x.data.map(() => NaN), imag: x.imag?.map(() => NaN) });
    const through = (engine) => (a, b, c, options) => {
      const planned = engine.plan(blank(a), blank(b), blank(c), options);
      engine.plan(one(), one(), one()).run(one().data, one().data, one().data);
      planned.run(arrays(a), arrays(b), arrays(c));
    };
    for (let n = 1; n < 40; n += 5) check({ dtype, m: 11, n, k: 7, ...randomFeatures(random) }, { through });
  });

  test("thousands of plans stay usable together", () => {
    const c = one();
    const plans = Array.from({ length: 2000 }, (_, alpha) => engineFor(backend).plan(one(), one(), c, { alpha }));
    const results = plans.map(({ run }) => {
      run(one().data, one().data, c.data);
      return c.data[0];
    });
    expect(results).toEqual(plans.map((_, alpha) => alpha));
  });

  test("a repeated call sees each change made to the same objects", () => {
    const wide = { layout: "paddedRows", margin: 40 };
    const scalars = { alpha: { re: 2, im: 0 }, beta: { re: 1, im: 0 } };
    const spec = {
      dtype: "complex128",
      m: 3,
      n: 3,
      k: 3,
      a: wide,
      b: wide,
      c: wide,
      bias: { axis: "row" },
      ...scalars,
    };
    const problem = buildProblem(spec);
    const { a, b, c, options } = problem;
    const random = randomStream(14);
    const changes = [a, b, c, options.bias].flatMap((x) => [
      () => x.data.set(x.data.map(random)),
      () => Object.assign(x, { data: x.data.map(random) }),
      () => Object.assign(x, { conj: true }),
      () => x.offset--,
      () => x.strides[0]--,
      () => Object.assign(x, { imag: x.data.map(random) }),
    ]);
    changes.push(
      () => options.alpha.im++,
      () => options.beta.re++,
      () => [a.shape[0]--, c.shape[0]--],
      () => delete options.bias,
      () => delete options.beta,
    );
    for (const change of changes) {
      check(spec, { problem, paths: PLANNED });
      change();
      check({ ...spec, after: String(change) }, { problem, paths: PLANNED });
    }
  });

  test("a plan sees overlap that appears only when it runs", () => {
    const square = () => zeros([2, 2], "float64");
    const x = Float64Array.of(1, 2, 3, 4);
    engineFor(backend).plan(square(), square(), square()).run(x, x, x);
    expect([...x]).toEqual([7, 10, 15, 22]);
  });

  test("a plan checks each array's type and length", () => {
    const square = () => zeros([2, 2], "float64");
    const { run } = engineFor(backend).plan(square(), square(), square());
    const good = [1, 2, 3].map((x) => new Float64Array(4).fill(x));
    const planar = { re: new Float64Array(4), im: new Float64Array(4) };
    for (const bad of [new Float64Array(3), new Float32Array(8), new BigInt64Array(4), [1, 2, 3, 4], planar, null]) {
      for (const position of [0, 1, 2]) refusal(() => run(...good.with(position, bad)), view(good[2], [4]));
    }
  });

  test("gemm returns C, and leaves its inputs alone", () => {
    const spec = { dtype: "complex64", m: 40, n: 30, k: 20, a: { conj: true }, bias: { axis: "row", conj: true } };
    const [{ a, b, c, options }, fresh] = [buildProblem(spec), buildProblem(spec)];
    expect(engineFor(backend).gemm(a, b, c, options)).toBe(c);
    expect([a, b, options]).toEqual([fresh.a, fresh.b, fresh.options]);
  });

  test("matmul makes a row-major result, planar only if both inputs are", () => {
    const { gemm, matmul } = engineFor(backend);
    for (const [left, right] of [
      [false, false],
      [true, false],
      [true, true],
    ]) {
      const storage = (planar) => ({ planar, layout: "columns", conj: true });
      const { a, b, c } = buildProblem({ dtype: "complex128", m: 2, n: 3, k: 4, a: storage(left), b: storage(right) });
      const result = matmul(a, b);
      expect(result).toMatchObject({ dtype: "complex128", shape: [2, 3], strides: [3, 1], offset: 0, conj: false });
      expect(result.imag !== undefined).toBe(left && right);
      expect(read(result)).toEqual(read(gemm(a, b, c)));
    }
  });

  test("a matrix survives structured cloning", () => {
    const [a, b] = structuredClone([matrix([[1, 2]]), matrix([[3], [4]])]);
    expect(toArray(engineFor(backend).matmul(a, b))).toEqual([[11]]);
  });
});
