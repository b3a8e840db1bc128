import { getEventListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
import { createEngineForContext, createEngineWithOverrides } from "@gemmsmith/runtime/api/engine";
import { createNativeBackend } from "@gemmsmith/runtime/backends/native/backend";
import { requireBackend } from "@gemmsmith/runtime/execute/registry";
import { getDefaultThreadCount } from "@gemmsmith/runtime/host/node";
import * as fc from "fast-check";
import { backends, createEngine, gemmAsync, matmulAsync, matrix, prepack, toArray, view, zeros } from "gemmsmith";
import { describe, expect, test, vi } from "vitest";
import { fieldOf } from "../../kernels-native/test/harness/fields.ts";
import { rounds, sampledBackends } from "./support/sampling.ts";

const names = backends().map(({ name }) => name);
const isComplex = (dtype) => dtype.startsWith("complex");

function noise(dtype, length, seed) {
  const array = new (dtype === "float32" || dtype === "complex64" ? Float32Array : Float64Array)(length);
  return array.map((_, index) => Math.sin(seed + 1.7 * index));
}

const square = (n, seed) => view(noise("complex128", 2 * n * n, seed), [n, n], { dtype: "complex128" });
const bytes = ({ data, imag }) => Buffer.concat([data, imag ?? data].map((array) => new Uint8Array(array.buffer)));
const sameBytes = (x, y) => expect(bytes(x).equals(bytes(y))).toBe(true);
const transfer = (buffer) => structuredClone(buffer, { transfer: [buffer] });

const layouts = fc.record({
  columnMajor: fc.boolean(),
  gap: fc.constantFrom(0, 0, 3),
  step: fc.constantFrom(1, 1, 1, 2, -1),
  planar: fc.boolean(),
  conj: fc.boolean(),
});

function laidOut(dtype, shape, { columnMajor, gap, step, planar, conj }, seed) {
  const axes = shape.map((_, axis) => axis);
  const strides = [];
  let [size, offset] = [Math.abs(step), 2];
  for (const axis of columnMajor ? axes : axes.reverse()) {
    strides[axis] = Math.sign(step) * size;
    if (step < 0) offset += Math.max(0, shape[axis] - 1) * size;
    size = size * Math.max(1, shape[axis]) + gap;
  }
  const split = planar && isComplex(dtype);
  const length = (size + 4) * (isComplex(dtype) && !split ? 2 : 1);
  const imag = split ? { imag: noise(dtype, length, seed + 0.5) } : {};
  return { dtype, data: noise(dtype, length, seed), ...imag, shape, strides, offset, conj: conj && isComplex(dtype) };
}

const problems = fc.record({
  dtype: fc.constantFrom("float32", "float64", "complex64", "complex128"),
  m: fc.constantFrom(1, 2, 9, 23, 37),
  n: fc.constantFrom(1, 3, 8, 21, 35),
  k: fc.constantFrom(0, 1, 7, 30, 30, 601),
  batches: fc.constantFrom([[], []], [[], []], [[3], []], [[], [2]], [[3], [3]], [[2, 1], [3]]),
  storage: fc.tuple(layouts, layouts, layouts, layouts),
  alpha: fc.constantFrom(1, 1, -0.3, 0),
  beta: fc.constantFrom(0, 1, 0.7),
  bias: fc.constantFrom("none", "row", "column"),
  method: fc.constantFrom("standard", "1m", "3m", "strassen", "fastest"),
  threads: fc.constantFrom(1, 2, 3),
  overrides: fc.record({ smallBlocks: fc.boolean(), strassenLevels: fc.constantFrom(1, 2) }),
});

describe.each(sampledBackends())("%s", (backend) => {
  const engine = createEngine({ backend, threads: 2 });
  const [a, b] = [square(96, 1), square(96, 2)];
  const expected = engine.matmul(a, b);

  test("gives gemm's bits, and leaves the gaps of C alone, for every method and layout", async () => {
    const agrees = async ({ dtype, m, n, k, batches: [left, right], storage, threads, overrides, ...rest }) => {
      const forced = createEngineWithOverrides({ backend, threads }, overrides);
      const batch = left.length === 2 ? [2, 3] : left.length > 0 ? left : right;
      const [x, y] = [laidOut(dtype, [...left, m, k], storage[0], 1), laidOut(dtype, [...right, k, n], storage[1], 2)];
      const [now, later] = [0, 1].map(() => laidOut(dtype, [...batch, m, n], storage[2], 3));
      const bias = rest.bias === "none" ? undefined : laidOut(dtype, rest.bias === "row" ? [n] : [m, 1], storage[3], 4);
      forced.gemm(x, y, now, { ...rest, bias });
      expect(await forced.gemmAsync(x, y, later, { ...rest, bias })).toBe(later);
      sameBytes(later, now);
    };
    await fc.assert(fc.property(problems, agrees), { seed: 5, numRuns: rounds(80) });
  });

  test("reads its inputs at the call, and writes C at the end", async () => {
    const [x, packed, c] = [square(96, 1), prepack(b, "b"), square(96, 3)];
    const pending = engine.gemmAsync(x, packed, c, { beta: 2 });
    sameBytes(c, square(96, 3));
    transfer(x.data.buffer);
    packed.dispose();
    c.data.fill(Number.NaN);
    sameBytes(await pending, engine.gemm(a, b, square(96, 3), { beta: 2 }));
  });

  test("multiplies a matrix into itself", async () => {
    const x = square(96, 1);
    sameBytes(await engine.gemmAsync(x, x, x), engine.matmul(a, a));
  });

  test("concurrent calls fill interleaved blocks of one C", async () => {
    const c = zeros([96, 96], "complex128");
    const columns = (whole, j) => ({ ...whole, shape: [96, 12], strides: [96, 8], offset: j });
    await Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map((j) => engine.gemmAsync(a, columns(b, j), columns(c, j))));
    sameBytes(c, expected);
  });

  test("rejects if C is transferred or shrunk meanwhile", async () => {
    const gone = square(96, 3);
    const buffer = new ArrayBuffer(16 * 96 * 96, { maxByteLength: 1 << 20 });
    const shrunk = view(new Float64Array(buffer), [96, 96], { dtype: "complex128" });
    const outcomes = Promise.allSettled([gone, shrunk].map((c) => engine.gemmAsync(a, b, c)));
    transfer(gone.data.buffer);
    buffer.resize(64);
    expect((await outcomes).map(({ reason }) => reason?.code)).toEqual(Array(2).fill("ERR_GEMMSMITH_BOUNDS"));
    expect([...shrunk.data]).toEqual(Array(8).fill(0));
  });

  test("an abort rejects with its reason, stops the work and leaves C untouched", async () => {
    // Hours of work on broadcast operands: the product after it would time out if it went on.
    const repeated = (shape) => view(new Float64Array([1, 1]), shape, { dtype: "complex128", strides: [0, 0] });
    const [x, y, c] = [repeated([96, 2 ** 31 - 1]), repeated([2 ** 31 - 1, 96]), square(96, 3)];
    const controller = new AbortController();
    const { signal } = controller;
    const calls = [engine.gemmAsync(x, y, c, { signal }), engine.gemmAsync(a, b, c, { signal })];
    const bystander = engine.matmulAsync(a, b);
    const reason = new Error("enough");
    setTimeout(() => controller.abort(reason), 100);
    for (const outcome of await Promise.allSettled(calls)) expect(outcome.reason).toBe(reason);
    await expect(engine.gemmAsync(a, b, c, { signal })).rejects.toBe(reason);
    sameBytes(await bystander, expected);
    sameBytes(c, square(96, 3));
  });
});

test("the top-level functions multiply matrices and vectors", async () => {
  const a = matrix([
    [1, 2],
    [3, 4],
  ]);
  expect(toArray(await matmulAsync(a, matrix([1, 1])))).toEqual([3, 7]);
  expect(toArray(await matmulAsync(matrix([1, 2]), matrix([3, 4])))).toBe(11);
  expect(toArray(await gemmAsync(matrix([1, 1]), a, matrix([1, 1]), { beta: 10 }))).toEqual([14, 16]);
  expect((await matmulAsync(zeros([0, 2], "float64"), a)).shape).toEqual([0, 2]);
});

test("a signal with no reason or throwIfAborted, as React Native's, is accepted, and aborts with an AbortError", async () => {
  const signal = Object.assign(new EventTarget(), { aborted: false });
  const [x, c] = [matrix([[3]]), matrix([[7]])];
  expect(toArray(await matmulAsync(x, x, { signal }))).toEqual([[9]]);
  const pending = gemmAsync(x, x, c, { signal });
  Object.assign(signal, { aborted: true }).dispatchEvent(new Event("abort"));
  await expect(pending).rejects.toMatchObject({ name: "AbortError" });
  await expect(gemmAsync(x, x, c, { signal })).rejects.toMatchObject({ name: "AbortError" });
  expect(toArray(c)).toEqual([[7]]);
});

test("calls that share a signal add one listener to it, and leave none", async () => {
  const { signal } = new AbortController();
  const x = matrix([[3]]);
  const pending = Array.from({ length: 50 }, () => matmulAsync(x, x, { signal }));
  expect(getEventListeners(signal, "abort")).toHaveLength(1);
  expect((await Promise.all(pending)).map(({ data }) => data[0])).toEqual(Array(50).fill(9));
  await setImmediate();
  expect(getEventListeners(signal, "abort")).toHaveLength(0);
});

test.skipIf(!names.includes("scalar"))(
  "threads beyond the cores do not lengthen the runs that an abort waits for",
  async () => {
    const { addon } = requireBackend("scalar", "backend");
    const ones = (...shape) => view(Float64Array.of(1), shape, { strides: [0, 0] });
    async function firstRun(threads) {
      const controller = new AbortController();
      const spied = {
        ...Object.fromEntries(Object.getOwnPropertyNames(addon).map((name) => [name, addon[name]])),
        runCopies: vi.fn(() => controller.abort()),
      };
      const { matmulAsync } = createEngineForContext({
        backend: createNativeBackend(spied, "scalar"),
        threads,
        overrides: {},
      });
      await matmulAsync(ones(5000, 2 ** 30), ones(2 ** 30, 1), { signal: controller.signal }).catch(() => {});
      return ["m", "n", "k"].map((field) => fieldOf(spied.runCopies.mock.calls[0][1], field)[0]);
    }
    expect(await firstRun(1024)).toEqual(await firstRun(getDefaultThreadCount()));
  },
);

test("bad arguments reject, with C untouched", async () => {
  const [a, c] = [square(4, 1), square(4, 3)];
  const victim = square(4, 2);
  const detaching = {
    get signal() {
      transfer(victim.data.buffer);
      return undefined;
    },
  };
  const plane = new Float64Array(16);
  for (const [code, ...call] of [
    ["ARGUMENT", a, null, c],
    ["SHAPE", a, square(3, 1), c],
    ["DTYPE", a, a, zeros([4, 4], "float64")],
    ["OPTION", a, a, c, { signal: true }],
    ["OPTION", a, a, c, { signal: null }],
    ["OPTION", a, a, c, { signal: new AbortController() }],
    ["OPTION", a, a, c, { signal: new EventTarget() }],
    ["OPTION", a, a, c, { sginal: undefined }],
    ["OVERLAP", a, a, { ...c, strides: [1, 1] }],
    ["OVERLAP", a, a, { ...c, data: plane, imag: plane }],
    ["BOUNDS", a, victim, c, detaching],
  ]) {
    await expect(gemmAsync(...call)).rejects.toMatchObject({ code: `ERR_GEMMSMITH_${code}` });
  }
  sameBytes(c, square(4, 3));
});
