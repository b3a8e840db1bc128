import { execFileSync } from "node:child_process";
import * as linalg from "@gemmsmith/linalg/index";
import { dgemm } from "@gemmsmith/runtime/blas";
import * as g from "@gemmsmith/runtime/index";
import { describe, expect, test, vi } from "vitest";
import { compile, getCompileInfo } from "../src/api/index.ts";

const random = g.createRandom(1);
const createSquare = (size = 3, dtype = "float64") => random.normal([size, size], { dtype });
const [a, b] = [createSquare(), createSquare()];
const withCode = (code) => expect.objectContaining({ code: `ERR_GEMMSMITH_${code}` });
/** Converts the matrices in `value` to nested arrays. */
const toPlain = (value) => JSON.parse(JSON.stringify(value));

function runScript(source, ...flags) {
  const imports = { g: "../../runtime/src/index.ts", compiler: "../src/api/index.ts" };
  const header = Object.entries(imports).map(
    ([name, path]) => `const ${name} = await import("${import.meta.resolve(path)}");`,
  );
  const script = header.join("") + source;
  return execFileSync(process.execPath, [...flags, "--input-type=module", "-e", script], { encoding: "utf8" }).trim();
}

describe("signatures", () => {
  test("fn is traced once for each type, layout, aliasing and argument value", () => {
    const fn = vi.fn((x, y, { scale }) => g.multiply(g.add(x, y), scale));
    const compiled = compile(fn);
    const calls = [
      [a, b, { scale: 2 }],
      [a, b, { scale: 0 }],
      [a, b, { scale: -0 }],
      [a, a, { scale: 2 }],
      [a, g.transpose(b), { scale: 2 }],
      [createSquare(3, "complex128"), b, { scale: 2 }],
      [createSquare(2), createSquare(2), { scale: 2 }],
    ];
    for (const [x, y, { scale }] of [...calls, ...calls])
      expect(compiled(x, y, { scale })).toEqual(g.multiply(g.add(x, y), scale));
    expect(fn).toHaveBeenCalledTimes(calls.length);
    expect(getCompileInfo(compiled)).toHaveLength(calls.length);
  });

  test("an offset is not part of a signature", () => {
    const batch = random.normal([4, 3, 3], { dtype: "complex64" });
    const compiled = compile((x) => [g.copy(g.imag(x)), g.slice(x, 1)]);
    for (const index of [2, 0, 3]) {
      const x = g.slice(batch, index, [null, null, -1]);
      expect(compiled(x)).toEqual([g.copy(g.imag(x)), g.slice(x, 1)]);
    }
    expect(getCompileInfo(compiled)).toHaveLength(1);
  });

  test("past 64 signatures, new ones run uncompiled and old ones stay compiled", () => {
    const fn = vi.fn((x, scale) => g.multiply(x, scale));
    const compiled = compile(fn);
    for (let scale = 0; scale < 70; scale++) expect(compiled(a, scale)).toEqual(g.multiply(a, scale));
    expect(getCompileInfo(compiled)).toHaveLength(64);
    fn.mockClear();
    expect([compiled(a, 5), compiled(a, 69)]).toEqual([g.multiply(a, 5), g.multiply(a, 69)]);
    expect(fn).toHaveBeenCalledTimes(1);
  });

  test("arguments and results nest, and keep their identity", () => {
    const out = g.zeros([3, 3]);
    const state = { list: [a, structuredClone(b)], out };
    const compiled = compile((s) => ({ sum: g.add(...s.list, { out: s.out }), rest: [s, b, "text", null] }));
    for (let call = 0; call < 2; call++) {
      const { sum, rest } = compiled(state);
      expect(sum).toBe(out);
      expect(rest.map((value, index) => value === [state, b, "text", null][index])).toEqual([true, true, true, true]);
    }
    expect(out).toEqual(g.add(a, b));
  });

  test("a method receives its object", () => {
    const apply = compile(function (x) {
      return g.matmul(this.factor, x);
    });
    for (const factor of [a, b]) expect({ factor, apply }.apply(a)).toEqual(g.matmul(factor, a));
  });
});

describe("captured and local matrices", () => {
  test("a captured matrix is read on every call, and a captured number once", () => {
    const captured = g.copy(a);
    let scale = 2;
    const compiled = compile((x) => g.matmul(g.transpose(captured), x, { alpha: scale }));
    compiled(b);
    scale = 3;
    captured.data[1] = 7;
    expect(compiled(b)).toEqual(g.matmul(g.transpose(captured), b, { alpha: 2 }));
    captured.data = b.data;
    expect(compiled(b)).toEqual(g.matmul(g.transpose(b), b, { alpha: 3 }));
  });

  test("a detached captured matrix is an error", () => {
    const captured = g.copy(a);
    const compiled = compile((x) => g.copy(x, { out: captured }));
    compiled(b);
    captured.data.buffer.transfer();
    expect(() => compiled(b)).toThrow(withCode("BOUNDS"));
  });

  test("a matrix that fn allocates is new on every call", () => {
    const compiled = compile((x) => {
      const total = g.eye(3);
      total.data[1] = 5;
      return [g.add(total, x, { out: total }), g.zeros([2])];
    });
    const [first, second] = [compiled(a), compiled(b)];
    first[1].data[0] = 1;
    const start = g.matrix([
      [1, 5, 0],
      [0, 1, 0],
      [0, 0, 1],
    ]);
    expect([first[0], second]).toEqual([g.add(start, a), [g.add(start, b), g.zeros([2])]]);
  });

  test("small results share a slab, and stay valid", () => {
    const compiled = compile((x) => g.add(x, 1));
    const results = [a, b, a].map((x) => compiled(x));
    expect(results).toEqual([a, b, a].map((x) => g.add(x, 1)));
    expect(new Set(results.map(({ data }) => data.buffer)).size).toBeLessThan(3);
  });
});

describe("reading values", () => {
  const writeLocal = (x) => g.copy(x, { out: g.zeros(x.shape, x.dtype, { planar: x.imag !== undefined }) });
  test.for(
    Object.entries({
      get: (x) => g.get(x, 0, 0),
      "get of a captured matrix": () => g.get(a, 0, 0),
      toArray: (x) => g.toArray(x),
      toRows: (x) => g.toRows(x),
      format: (x) => g.format(x),
      json: () => JSON.stringify(a),
      sum: (x) => g.sum(x),
      norm: () => g.norm(a),
      trace: (x) => g.trace(x),
      coercion: (x) => linalg.det(x) > 0,
      data: (x) => x.data,
      "data of a result": (x) => g.matmul(x, x).data,
      "data of a written local": (x) => writeLocal(x).data,
      "imag of a written local": (x) => writeLocal(g.copy(x, { dtype: "complex128", planar: true })).imag[0],
      matrixRank: (x) => linalg.matrixRank(x),
      nullSpace: (x) => linalg.nullSpace(x),
      "get in a callback": (x) => g.fromFunction([3], (index) => g.get(x, index, 0)),
    }),
  )("%s throws TRACE", ([, fn]) => {
    expect(() => compile(fn)(b)).toThrow(withCode("TRACE"));
    expect(() => compile(fn)(b)).toThrow(/keepDims/);
    expect(g.get(b, 0, 0)).toBe(b.data[0]);
  });

  test("a traced matrix is unusable after its trace", () => {
    const stored = [];
    compile((x) => {
      stored.push(x);
    })(a);
    expect(() => g.add(stored[0], 1)).toThrow(withCode("TRACE"));
    expect(() => compile((x) => g.add(stored[0], x))(a)).toThrow(withCode("TRACE"));
  });
});

describe("errors", () => {
  test.for([
    ["SINGULAR", () => g.zeros([3, 3])],
    ["SHAPE", () => g.zeros([3, 2])],
    ["BOUNDS", () => ({ ...a, offset: 1 })],
  ])("%s follows the writes that precede it", ([code, createInvalid]) => {
    const compiled = compile((x, y, before, after) => {
      g.copy(y, { out: before });
      return linalg.solve(x, y, { out: after });
    });
    compiled(a, b, g.zeros([3, 3]), g.zeros([3, 3]));
    const [before, after] = [g.zeros([3, 3]), g.zeros([3, 3])];
    expect(() => compiled(createInvalid(), b, before, after)).toThrow(withCode(code));
    expect([before, after]).toEqual([b, g.zeros([3, 3])]);
    expect(compiled(a, b, before, after)).toEqual(linalg.solve(a, b));
  });

  test("invalid parameters are rejected", () => {
    expect(() => compile(1)).toThrow("fn: expected a function, got 1");
    expect(() => compile(g.copy, { engine: {} })).toThrow(withCode("OPTION"));
    expect(() => compile(g.copy, { threads: 1 })).toThrow(withCode("OPTION"));
    expect(() => compile(g.copy, {}, 1)).toThrow(withCode("ARGUMENT"));
    expect(() => getCompileInfo(g.copy)).toThrow(withCode("ARGUMENT"));
  });

  test("a trace beyond the limits is rejected", () => {
    const loopForever = (x) => {
      for (;;) g.add(x, 1);
    };
    const cyclic = { a };
    cyclic.self = cyclic;
    expect(() => compile(loopForever)(a)).toThrow(/at most 4096 calls/);
    expect(() => compile((list) => list[0])(new Array(5000).fill(1))).toThrow(/at most 4096 values/);
    expect(() => compile(() => cyclic)()).toThrow(/at most 32 levels/);
  });
});

describe("ordinary calls", () => {
  const packed = g.prepack(a, "a");
  const factors = linalg.luFactor(a);
  const toBytes = (x) => g.copy(g.multiply(x, 20), { dtype: "int8" });
  test.for(
    Object.entries({
      exp: (x) => g.angle(g.sqrt(g.log(g.exp(g.abs(x))))),
      argsort: (x) => [g.argsort(x), g.argmax(x, { axis: 0 })],
      triu: (x) => g.block([[g.triu(x), g.ones([3, 1])], [g.outer(g.full([1], 2), g.linspace(0, 1, 4))]]),
      take: (x) => g.take(x, [2, 0], 1),
      fromFunction: (x) =>
        g.add(
          x,
          g.fromFunction([3], (index) => index),
        ),
      eig: (x) => [linalg.eig(x), linalg.schur(x), linalg.slogdet(x), linalg.pinv(x), linalg.rcond(x)],
      expm: (x) => linalg.solveSylvester(linalg.sqrtm(linalg.expm(x)), a, x),
      eigh: (x) => linalg.eigh(g.gram(x), { b: g.gram(a), subset: [0, 2] }),
      luSolve: (x) => linalg.luSolve(factors, x),
      matmul: (x) => [
        g.matmul(packed, x),
        g.matmul(x, x, { activation: "relu" }),
        g.matmul(toBytes(x), toBytes(a), { requantize: { scale: g.full([3], 0.01, "float32") } }),
      ],
      copy: (x) => g.copy(g.slice(x, [0, 0])),
    }),
  )("%s runs inside the compiled function", ([name, fn]) => {
    const compiled = compile((x) => fn(g.copy(x)));
    for (const x of [a, b]) expect(toPlain(compiled(x))).toEqual(toPlain(fn(x)));
    const [{ compiledOperations, ordinaryCalls }] = getCompileInfo(compiled);
    expect(compiledOperations).toBeGreaterThan(0);
    expect(ordinaryCalls).toContain(name);
  });

  test("a captured generator advances on every call", () => {
    const [first, second] = [g.createRandom(2), g.createRandom(2)];
    const compiled = compile((x) => g.add(x, first.normal([3])));
    for (const x of [a, b]) expect(compiled(x)).toEqual(g.add(x, second.normal([3])));
  });

  test("a callback may call the compiled function, or throw", () => {
    let depth = 0;
    const compiled = compile((x) =>
      g.map(x, (value, row, column) => {
        if (Number.isNaN(value)) throw new Error("NaN");
        if (depth++ === 0) compiled(b);
        return value + row - column;
      }),
    );
    const expected = g.map(a, (value, row, column) => value + row - column);
    expect(compiled(a)).toEqual(expected);
    expect(() => compiled(g.map(a, (value, row) => (row ? Number.NaN : value)))).toThrow("NaN");
    expect(compiled(a)).toEqual(expected);
  });

  test("large operands are not compiled", () => {
    const large = createSquare(300);
    const compiled = compile((x) => g.add(g.slice(g.matmul(x, x), [0, 3], [0, 3]), a));
    expect(compiled(large)).toEqual(g.add(g.slice(g.matmul(large, large), [0, 3], [0, 3]), a));
    expect(getCompileInfo(compiled)[0].ordinaryCalls).toContain("matmul");
  });
});

describe("functions that run uncompiled", () => {
  const plan = g.plan(a, a, g.zeros([3, 3]));
  const arena = g.createArena(4096);
  const withResult = (fill) => (x) => {
    const c = g.zeros([3, 3]);
    fill(x, c);
    return c;
  };
  test.for(
    Object.entries({
      "plan.run": withResult((x, c) => plan.run(x, a, c)),
      blas: withResult((x, c) => {
        dgemm("row-major", "no-transpose", "no-transpose", 3, 3, 3, 1, a.data, 3, b.data, 3, 0, c.data, 3);
        g.add(c, x, { out: c });
      }),
      prepack: (x) => g.matmul(g.prepack(x, "a"), a),
      arena: (x) => arena.copy(x),
      from: (x) => g.from(x),
      createRandom: (x) => g.add(x, g.createRandom(3).normal([3])),
      take: (x) => g.take(x, g.argsort(g.slice(x, 0)), 1),
      pivots: (x) => linalg.luSolve(linalg.luFactor(x), a),
      rank: (x) => linalg.lstsq(x, a),
      view: (x) => g.gemm(x, x, g.view(new Float64Array(9), [3, 3]), { beta: 1 }),
      assigns: withResult((x, c) => {
        const first = g.add(c, x);
        c.data[0] = 1;
        g.add(first, c, { out: c });
      }),
      matmulAsync: (x) => g.matmulAsync(x, a),
      returns: async (x) => g.add(x, 1),
    }),
  )("%s", async ([reason, fn]) => {
    const compiled = compile(fn);
    for (const x of [a, b]) expect(toPlain(await compiled(x))).toEqual(toPlain(await fn(x)));
    expect(getCompileInfo(compiled)[0].uncompiledReason).toContain(reason);
  });

  test("a typed array argument is read on every call", () => {
    const compiled = compile((values) => g.multiply(a, values[0]));
    for (const value of [1, 2]) expect(compiled(Float64Array.of(value))).toEqual(g.multiply(a, value));
  });

  test("an assignment to an argument's field happens on every call", () => {
    const state = { x: a };
    const compiled = compile((s) => {
      s.x = g.add(s.x, 1);
    });
    compiled(state);
    compiled(state);
    expect(state.x).toEqual(g.add(g.add(a, 1), 1));
  });
});

test("a compiled function inlines another", () => {
  const inner = compile((x) => g.copy(g.transpose(x)));
  const outer = compile((x) => g.copy(inner(inner(x))));
  expect([outer(a), outer(b), inner(a)]).toEqual([a, b, g.copy(g.transpose(a))]);
  expect(getCompileInfo(outer)).toEqual([{ compiledOperations: 3, ordinaryCalls: [] }]);
});

test.for(g.backends())("the engine $name keeps its bits, as the option or inside fn", ({ name }) => {
  const engine = g.createEngine({ backend: name });
  const expected = linalg.solve(engine.matmul(a, b), a, { engine });
  expect(compile((x) => linalg.solve(g.matmul(x, b), x), { engine })(a)).toEqual(expected);
  expect(compile((x, e) => linalg.solve(e.matmul(x, b), x, { engine: e }))(a, engine)).toEqual(expected);
});

test("without WebAssembly, every call is ordinary", () => {
  const output = runScript(`delete globalThis.WebAssembly;
    const square = compiler.compile((x) => g.matmul(x, x));
    const { carry } = compiler.scan((x) => ({ carry: square(x) }), g.matrix([[2]]), 3);
    console.log(JSON.stringify([square(carry), compiler.getCompileInfo(square)]));`);
  expect(JSON.parse(output)).toEqual([[[65536]], [{ compiledOperations: 0, ordinaryCalls: ["matmul"] }]]);
});

test("10,000 compiled functions are created and collected", { timeout: 120_000 }, () => {
  const source = `
    const x = g.matrix([1]);
    let compiledCount = 0;
    for (let index = 0; index < 10000; index++) {
      const compiled = compiler.compile((m) => g.copy(m));
      compiled(x);
      compiledCount += compiler.getCompileInfo(compiled)[0].compiledOperations;
    }
    console.log(compiledCount);`;
  expect(runScript(source, "--max-old-space-size=64")).toBe("10000");
});
