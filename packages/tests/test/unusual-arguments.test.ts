// Arguments that are odd but legal must work. Those that change under a call must work or be refused, and never
// reach memory outside their arrays.
import { runInNewContext } from "node:vm";
import { createEngine, matrix, toArray, view } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { clone, DTYPES } from "../reference/elements.js";
import { buildProblem, SENTINEL } from "../reference/problems.js";
import { difference } from "../reference/verify.js";
import { eachOf } from "./support/backends.ts";
import { engineFor } from "./support/engines.ts";
import { withOperand } from "./support/faults.ts";
import { isRefusal, refusal } from "./support/refusal.ts";
import { declaredBackends, sample, sampledBackends } from "./support/sampling.ts";

const NAMES = ["a", "b", "c", "bias"];
const specOf = (dtype) => ({ dtype, m: 9, n: 11, k: 7, beta: 0.5, b: { planar: true }, bias: { axis: "row" } });
const operandOf = (problem, name) => problem[name] ?? problem.options.bias;

/** The problem with every array moved to the one that `allocate` makes for it. */
function rehoused(problem, allocate) {
  const move = (array) => {
    const home = allocate(array);
    home.set(array);
    return home;
  };
  const moveAll = (x) => ({ ...x, data: move(x.data), ...(x.imag && { imag: move(x.imag) }) });
  return NAMES.reduce((moved, name) => withOperand(moved, name, moveAll), problem);
}

const resizable = (x) => new x.constructor(new ArrayBuffer(x.byteLength, { maxByteLength: 2 * x.byteLength }));
const HOMES = {
  "a shared buffer": (x) => new x.constructor(new SharedArrayBuffer(x.byteLength)),
  "a growable shared buffer": (x) => new x.constructor(new SharedArrayBuffer(x.byteLength, { maxByteLength: 1e6 })),
  "a resizable buffer": resizable,
  "another realm": (x) => runInNewContext(`new ${x.constructor.name}(${x.length})`),
  "a subclass": (x) => new (class extends x.constructor {})(x.length),
  "an odd place in a buffer": (x) => new x.constructor(x.length + 1).subarray(1),
  "the caller's wasm memory": (x) => new x.constructor(new WebAssembly.Memory({ initial: 1 }).buffer, 8, x.length),
};

/** The problem, with `onRead(value)` supplying every property read from its operands, their shapes and its options. */
function observed(problem, onRead) {
  const watch = (target) =>
    new Proxy(target, {
      get(_, key) {
        const value = target[key];
        return onRead(value?.constructor === Object || Array.isArray(value) ? watch(value) : value);
      },
    });
  return Object.fromEntries(Object.entries(problem).map(([name, value]) => [name, watch(value)]));
}

/** Whether the call was accepted. Any error but a refusal is passed on. */
function accepted(call) {
  try {
    call();
    return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return false;
  }
}

eachOf(declaredBackends(), ({ backend, check }) => {
  const gemm = ({ a, b, c, options }) => engineFor(backend).gemm(a, b, c, options);
  const spec = { ...specOf("complex128"), alpha: { re: 2, im: 3 } };

  describe("arrays that must work", () => {
    test.each(Object.keys(HOMES))("in %s", (home) => {
      for (const dtype of DTYPES) check(specOf(dtype), { problem: rehoused(buildProblem(specOf(dtype)), HOMES[home]) });
    });

    test("whole arguments from another realm, or frozen", () => {
      const source = `({ dtype: "float64", data: Float64Array.of(3), shape: [1, 1], strides: [1, 1], offset: 0, conj: false })`;
      const x = Object.freeze(runInNewContext(source));
      expect(toArray(engineFor(backend).matmul(x, x, runInNewContext("({ alpha: 2 })")))).toEqual([[18]]);
      expect(toArray(matrix(runInNewContext("[[1, { re: 2, im: 3 }]]")))[0][1]).toEqual({ re: 2, im: 3 });
    });

    test("any stride on an axis of length one", () => {
      for (const stride of [0, 2 ** 31, -(2 ** 40), Number.MAX_SAFE_INTEGER]) {
        const [row, column] = [{ layout: [stride, 1] }, { layout: [1, stride] }];
        check({ dtype: "complex128", m: 1, n: 1, k: 9, a: row, b: column, c: row });
        check({ dtype: "float32", m: 9, n: 9, k: 1, a: column, b: row });
      }
    });
  });

  describe.each(sample(["new", "repeated"], sampledBackends().indexOf(backend) + 1))(
    "arguments that change during a %s call",
    (kind) => {
      // An engine remembers its products, and reads the arguments of a repeated one differently.
      function gemm({ a, b, c, options }) {
        const engine = createEngine({ backend });
        if (kind === "repeated") engine.gemm(...Object.values(buildProblem(spec)));
        return engine.gemm(a, b, c, options);
      }

      /** Runs `attempt(moment)` for each property read that a call makes. */
      function atEveryRead(attempt) {
        let reads = 0;
        gemm(
          observed(buildProblem(spec), (value) => {
            reads++;
            return value;
          }),
        );
        expect(reads).toBeGreaterThan(20);
        for (let moment = 0; moment < reads; moment++) attempt(moment);
      }

      function interrupted(problem, moment, interruption) {
        let reads = 0;
        return observed(problem, (value) => {
          if (reads++ === moment) interruption();
          return value;
        });
      }

      const expectedC = () => gemm(buildProblem(spec));

      test.each([
        ["detaches", (x) => x.slice(), (buffer) => structuredClone(buffer, { transfer: [buffer] })],
        ["shrinks", resizable, (buffer) => buffer.resize(16)],
      ])("a getter that %s a buffer is refused", (_, allocate, spoil) => {
        for (const name of NAMES) {
          atEveryRead((moment) => {
            const problem = rehoused(buildProblem(spec), allocate);
            const { buffer } = operandOf(problem, name).data;
            refusal(
              () => gemm(interrupted(problem, moment, () => spoil(buffer))),
              name === "c" ? undefined : problem.c,
            );
          });
        }
      });

      test("a getter that runs another product disturbs nothing", () => {
        const expected = expectedC();
        const inner = buildProblem({ dtype: "float32", m: 20, n: 2, k: 30, alpha: 5, a: { batch: [2] } });
        atEveryRead((moment) => {
          const problem = buildProblem(spec);
          gemm(interrupted(problem, moment, () => gemm(inner)));
          expect(difference(problem.c, expected), `at read ${moment}`).toBeUndefined();
        });
      });

      test("a getter that disposes a prepacked operand is refused", () => {
        const problem = buildProblem(spec);
        const a = engineFor(backend).prepack(problem.a, "a");
        const options = {
          get alpha() {
            a.dispose();
            return 1;
          },
        };
        refusal(() => gemm({ ...problem, a, options }), problem.c);
      });

      test("getters that answer differently the second time are read once, or refused", () => {
        const expected = expectedC();
        const LIES = { offset: 2 ** 28, 0: 2 ** 20, 1: 2 ** 20, data: new Float64Array(1), imag: new Float64Array(1) };
        const twoFaced = (target) => {
          const seen = new Set();
          return new Proxy(target, {
            get(_, key) {
              if (seen.has(key) && Object.hasOwn(LIES, key)) return LIES[key];
              seen.add(key);
              return target[key];
            },
          });
        };
        for (const name of NAMES) {
          const problem = buildProblem(spec);
          const before = clone(problem.c);
          const lying = (x) => twoFaced({ ...x, shape: twoFaced(x.shape), strides: twoFaced(x.strides) });
          const requested = accepted(() => gemm(withOperand(problem, name, lying))) ? expected : before;
          expect(difference(problem.c, requested), name).toBeUndefined();
        }
      });

      test.each(["a", "c"])("an array %s that overstates its length is refused", (name) => {
        const problem = buildProblem({ dtype: "float64", m: 8, n: 8, k: 8 });
        const memory = new Float64Array(100).fill(SENTINEL);
        const data = Object.defineProperties(memory.subarray(0, 4), {
          length: { value: 100 },
          byteLength: { value: 800 },
        });
        refusal(() => gemm(withOperand(problem, name, (x) => ({ ...x, data }))), problem.c);
        expect(memory.every((x) => x === SENTINEL)).toBe(true);
      });

      test("a plan keeps its own copy of the shapes, and checks buffers each run", () => {
        const { a, b, c } = rehoused(buildProblem(specOf("float64")), resizable);
        const expected = gemm({ a, b, c: clone(c) });
        const { run } = engineFor(backend).plan(a, b, c);
        for (const x of [a, b, c]) {
          x.shape.fill(2 ** 20);
          x.strides.fill(2 ** 20);
        }
        run(a.data, b.data, c.data);
        expect(difference(c, expected)).toBeUndefined();
        b.data.buffer.resize(8);
        refusal(() => run(a.data, b.data, c.data), c);
      });
    },
  );

  describe("enormous sizes", () => {
    const LIMIT = 2 ** 31 - 1;
    const ones = (...shape) => view(Float32Array.of(1), shape, { strides: shape.map(() => 0) });

    test("the largest dimension is accepted where there is nothing to do", () => {
      const { matmul } = engineFor(backend);
      expect(matmul(ones(LIMIT, LIMIT), ones(LIMIT, 0)).shape).toEqual([LIMIT, 0]);
      expect(matmul(ones(LIMIT, LIMIT, 0, 1), ones(1, 1)).shape).toEqual([LIMIT, LIMIT, 0, 1]);
      expect(toArray(matmul(ones(1, LIMIT), ones(LIMIT, 1), { alpha: 0 }))).toEqual([[0]]);
    });

    test("a result too large to allocate is refused", () => {
      const { matmul } = engineFor(backend);
      refusal(() => matmul(ones(LIMIT, 1), ones(1, LIMIT)));
      refusal(() => matmul(ones(LIMIT, LIMIT, 1, 1), ones(1, 1)));
    });

    test("strides whose reach wraps at 2^32 or 2^64 are refused", () => {
      for (const stride of [2 ** 30, 2 ** 32, -(2 ** 32), 2 ** 52, 2 ** 62, 2 ** 64]) {
        const c = matrix([[5]], { dtype: "float32" });
        refusal(() => gemm({ a: { ...ones(1, 5), strides: [0, stride] }, b: ones(5, 1), c }), c);
      }
    });

    test("offsets and strides past 2^31 elements work", (context) => {
      const far = 2 ** 31 + 8;
      let data: Float32Array;
      try {
        data = new Float32Array(far + 8); // only the pages touched below are ever mapped
      } catch {
        context.skip("this host will not reserve 8 GiB of address space");
      }
      data.set([1, 2]);
      data.set([3, 4], far);
      const a = view(data, [2, 2], { strides: [far, 1] });
      const b = view(data, [2, 2], { strides: [-far, 1], offset: far });
      const c = view(data, [2, 2], { strides: [-far, 1], offset: far + 4 });
      expect(toArray(gemm({ a, b, c })).flat()).toEqual([5, 8, 13, 20]);
    });
  });
});
