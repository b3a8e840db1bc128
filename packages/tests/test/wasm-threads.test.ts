/** `startThreads` and `stopThreads`. `threads.test.ts` covers the bits of every route and method. */

import { tryLoadBackend } from "@gemmsmith/runtime/execute/registry";
import { startWorker } from "@gemmsmith/runtime/host/node";
import {
  add,
  copy,
  createArena,
  createEngine,
  eye,
  gram,
  prepack,
  slice,
  startThreads,
  stopThreads,
  view,
  zeros,
} from "@gemmsmith/runtime/index";
import { afterEach, describe, expect, test, vi } from "vitest";
import * as linalg from "../../linalg/src/index.ts";
import { randomStream } from "../reference/problems.js";
import { evaluate } from "./support/node.ts";

vi.mock("@gemmsmith/runtime/host/node", { spy: true });
const { startWorker: startRealWorker } = await vi.importActual("@gemmsmith/runtime/host/node");

const BACKEND = "wasm-simd128";
const engine = createEngine({ backend: BACKEND, threads: 16 });
const random = randomStream(33);

function createRandom(shape, dtype = "float64") {
  const matrix = zeros(shape, dtype);
  for (let index = 0; index < matrix.data.length; index++) matrix.data[index] = random() - 0.5;
  return matrix;
}

/** Returns the bytes of a matrix, or of all the fields of a result. */
function getBytes(result) {
  if (result.data) return getBytes(result.data);
  if (ArrayBuffer.isView(result)) return Buffer.from(result.buffer, result.byteOffset, result.byteLength);
  return Buffer.concat(Object.values(result).map(getBytes));
}

const expectSameBits = (actual, expected) => expect(getBytes(actual).equals(getBytes(expected))).toBe(true);
const isMemoryShared = () => tryLoadBackend(BACKEND).workspace.memory.buffer instanceof SharedArrayBuffer;

/** Makes each worker run `statement` after it claims a task, and before it runs the task. */
function injectIntoTasks(statement) {
  startWorker.mockImplementation((source, ...callbacks) => {
    expect(source).toContain("function runTask(task) {");
    return startRealWorker(source.replace("function runTask(task) {", `$& ${statement};`), ...callbacks);
  });
}

/** Calls `run` until it throws, which depends on a worker's claiming a task. Returns the error. */
function runUntilError(run) {
  for (let attempt = 0; attempt < 5000; attempt++) {
    try {
      run();
    } catch (error) {
      return error;
    }
  }
}

afterEach(() => {
  stopThreads();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  startWorker.mockReset();
});

const [a, b] = [createRandom([210, 190]), createRandom([190, 230])];
const expectedProduct = engine.matmul(a, b);
const getPlannedThreads = () => engine.plan(a, b, zeros([210, 230], "float64")).threads;

describe("results", () => {
  const square = createRandom([450, 450]);
  const complex = createRandom([270, 270], "complex64");
  const positive = add(gram(square), eye(450, "float64"));
  const [batch, tensor] = [createRandom([40, 64, 64], "float32"), createRandom([20, 30, 25, 12])];
  const small = copy(slice(positive, [0, 200], [0, 200]));
  const bytes = view(
    Int8Array.from({ length: 300 * 300 }, () => 200 * random() - 100),
    [300, 300],
  );
  const halves = copy(createRandom([300, 300], "float32"), { dtype: "bfloat16" });
  const calls = {
    batch: () => engine.matmul(batch, batch),
    int8: () => engine.matmul(bytes, bytes),
    bfloat16: () => engine.matmul(halves, halves),
    einsum: () => engine.einsum("aibj,cidj->acbd", tensor, tensor),
    gram: () => engine.gram(square),
    "in place": () => {
      const c = copy(square);
      return engine.gemm(c, square, c);
    },
    luFactor: () => linalg.luFactor(square, { engine }),
    "complex solve": () => linalg.solve(complex, complex, { engine }),
    "triangular solve": () => linalg.solve(positive, slice(square, [0, 450], [0, 3]), { engine, assume: "lower" }),
    "batched inv": () => linalg.inv(batch, { engine }),
    cholesky: () => linalg.cholesky(positive, { engine }),
    "small cholesky": () => linalg.cholesky(small, { engine }),
    qr: () => linalg.qr(square, { engine }),
    eigh: () => linalg.eigh(small, { engine }),
    svd: () => linalg.svd(small, { engine }),
  };

  test.each(Object.keys(calls))("%s has the same bits on 1, 2 and 5 threads", async (name) => {
    const expected = calls[name]();
    for (const count of [2, 5]) {
      expect(await startThreads(count)).toBe(count);
      // A worker may still be loading a module during the first call.
      for (let repeat = 0; repeat < 2; repeat++) expectSameBits(calls[name](), expected);
    }
  });

  test("a kernel's flags reach the caller from any thread", async () => {
    await startThreads(3);
    const invalid = copy(square);
    invalid.data[invalid.data.length - 1] = Number.NaN;
    expect(() => linalg.svd(invalid, { engine })).toThrow(/finite|NaN/);
  });

  test("plans, arenas and prepacked operands survive a start and a stop", async () => {
    const createCalls = () => {
      const arena = createArena(1 << 21);
      const [x, y, z] = [arena.copy(a), arena.copy(b), arena.zeros([210, 230], "float64")];
      const [packed, c] = [prepack(b, "b"), zeros([210, 230], "float64")];
      const plan = engine.plan(a, b, c);
      return [
        () => engine.gemm(x, y, z),
        () => engine.gemm(x, y, z, { threads: 1 }),
        () => engine.matmul(a, packed),
        () => engine.matmul(a, packed, { threads: 1 }),
        () => engine.matmulAsync(a, packed),
        () => plan.run(a, b, c) ?? c,
      ];
    };
    const runs = [];
    for (const transition of [() => {}, () => startThreads(3), () => startThreads(2), () => stopThreads()]) {
      await transition();
      runs.push(...createCalls());
      for (const run of runs) {
        const result = await run();
        expectSameBits(result, expectedProduct);
        result.data.fill(0);
      }
    }
  });
});

describe("life cycle", () => {
  test("memory is shared, and products are threaded, only between a start and a stop", async () => {
    expect([getPlannedThreads(), isMemoryShared()]).toEqual([1, false]);
    await startThreads(3);
    expect([getPlannedThreads(), isMemoryShared()]).toEqual([3, true]);
    stopThreads();
    expect([getPlannedThreads(), isMemoryShared()]).toEqual([1, false]);
  });

  test("a product that is dominated by its staging stays on the calling thread", async () => {
    await startThreads(2);
    const [column, row, c] = [
      [1500, 2],
      [2, 1500],
      [1500, 1500],
    ].map((shape) => zeros(shape, "float32"));
    expect(engine.plan(column, row, c).threads).toBe(1);
  });

  test("a repeated start keeps the workers, and the last of several calls wins", async () => {
    expect(await Promise.all([startThreads(2), startThreads(2)])).toEqual([2, 2]);
    expect(startWorker).toHaveBeenCalledTimes(1);
    expect(await Promise.all([startThreads(4), startThreads(3)])).toEqual([3, 3]);
    const cancelled = startThreads(2);
    stopThreads();
    expect([await cancelled, getPlannedThreads()]).toEqual([1, 1]);
  });

  test.each([0, 1.5, "2", null])("a count of %o is rejected", async (count) => {
    await expect(startThreads(count)).rejects.toThrow(/^count: expected/);
  });

  test("the count is 1 without SharedArrayBuffer", async () => {
    vi.stubGlobal("SharedArrayBuffer", undefined);
    expect(await startThreads(4)).toBe(1);
    expect(startWorker).not.toHaveBeenCalled();
  });

  test("idle workers do not keep the process alive", async () => {
    const script = `
      import { createEngine, startThreads, zeros } from "gemmsmith";
      const count = await startThreads(3), a = zeros([200, 200], "float64");
      createEngine({ backend: "${BACKEND}", threads: 3 }).matmul(a, a);
      console.log(count);`;
    expect(await evaluate(script)).toBe("3");
  });
});

describe("faulty workers", () => {
  test("workers that cannot start are not counted", async () => {
    startWorker.mockImplementationOnce(() => {
      throw new Error("forbidden");
    });
    startWorker.mockImplementationOnce((_, ...callbacks) => startRealWorker("process.exit(1)", ...callbacks));
    expect(await startThreads(4)).toBe(2);
    expectSameBits(engine.matmul(a, b), expectedProduct);
  });

  test("a worker that never responds is dropped after the timeout", async () => {
    startWorker.mockImplementationOnce(() => ({ post() {}, setKeepAlive() {}, terminate() {} }));
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    const started = startThreads(2);
    vi.runAllTimers();
    vi.useRealTimers();
    expect([await started, isMemoryShared()]).toEqual([1, false]);
  });

  test("the calling thread runs the tasks of workers that never receive their modules", async () => {
    startWorker.mockImplementation((...args) => {
      const thread = startRealWorker(...args);
      return { ...thread, post: (message) => message.module || thread.post(message, []) };
    });
    expect(await startThreads(3)).toBe(3);
    expectSameBits(engine.matmul(a, b), expectedProduct);
  });

  test("workers that are killed while idle lower the thread count", async () => {
    await startThreads(3);
    for (const [index, expectedCount] of [2, 1].entries()) {
      await startWorker.mock.results[index].value.terminate();
      expect(getPlannedThreads()).toBe(expectedCount);
      expectSameBits(engine.matmul(a, b), expectedProduct);
    }
  });

  test("a slow worker is awaited", async () => {
    injectIntoTasks("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20)");
    await startThreads(3);
    for (let repeat = 0; repeat < 10; repeat++) expectSameBits(engine.matmul(a, b), expectedProduct);
  });

  const square = createRandom([300, 300]);
  const calls = { product: () => engine.matmul(a, b), solve: () => linalg.solve(square, square, { engine }) };
  test.each([
    ["throws", "product", "throw new Error()", /threw an exception/],
    ["throws", "solve", "throw new Error()", /threw an exception/],
    ["exits", "product", "process.exit(1)", /did not complete/],
    ["exits", "solve", "process.exit(1)", /did not complete/],
  ])("if a worker %s during a %s, the call throws and later calls are correct", async (_, name, statement, reason) => {
    const [expected, packed] = [calls[name](), prepack(b, "b")];
    injectIntoTasks(statement);
    await startThreads(2);
    engine.matmul(a, packed, { threads: 1 });
    if (statement.includes("exit")) {
      let time = 0;
      vi.spyOn(performance, "now").mockImplementation(() => (time += 100));
    }
    const error = runUntilError(() => expectSameBits(calls[name](), expected));
    vi.restoreAllMocks();
    expect(error).toMatchObject({ code: "ERR_GEMMSMITH_BACKEND", cause: { message: expect.stringMatching(reason) } });
    expect([getPlannedThreads(), isMemoryShared()]).toEqual([1, false]);
    expectSameBits(calls[name](), expected);
    expectSameBits(engine.matmul(a, packed), expectedProduct);

    startWorker.mockReset();
    expect(await startThreads(2)).toBe(2);
    expectSameBits(calls[name](), expected);
  });
});
