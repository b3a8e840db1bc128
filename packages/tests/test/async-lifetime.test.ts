/** Asynchronous products against the ends of processes, threads and workers. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { tryLoadBackend } from "@gemmsmith/runtime/execute/registry";
import { loadAddon, startWorker } from "@gemmsmith/runtime/host/node";
import { createEngine, view } from "@gemmsmith/runtime/index";
import { backends } from "gemmsmith";
import { describe, expect, test, vi } from "vitest";

vi.mock("@gemmsmith/runtime/host/node", { spy: true });

/** Runs a module in a process of its own, which must end by itself with code 0. */
async function output(script, ...flags) {
  const command = [...flags, "--input-type=module", "--eval", script];
  const { stdout } = await promisify(execFile)(process.execPath, command, {
    cwd: import.meta.dirname,
    timeout: 100_000,
  });
  return stdout.trim();
}

const prelude = (backend) => `
  const { createEngine, view } = await import("gemmsmith");
  const engine = createEngine({ backend: "${backend}", threads: 2 });
  const ones = (...shape) => view(new Float64Array([1]), shape, { strides: [0, 0] });
  const product = (k) => engine.matmulAsync(ones(200, k), ones(k, 200));`;
/** Hours of work. */
const ENDLESS = "product(2 ** 31 - 1)";

describe.each([...new Set([backends()[0].name, "wasm-simd128", "js"])])("%s", (backend) => {
  test("a pending product keeps the process alive, and an idle pool does not", async () => {
    const script = `${prelude(backend)} for (const k of [900, 901]) product(k).then(({ data }) => console.log(String(data[0])));`;
    expect(await output(script)).toBe("900\n901");
  });

  test("the event loop turns during a product, and the process can exit", async () => {
    const script = `${prelude(backend)} ${ENDLESS}; setTimeout(() => { console.log("bye"); process.exit(); }, 200);`;
    expect(await output(script)).toBe("bye");
  });

  test("a worker thread can end during a product", async () => {
    const inWorker = `(async () => { ${prelude(backend)} ${ENDLESS}; product(9);
      setTimeout(() => require("node:worker_threads").parentPort.postMessage(0), 100); })()`;
    const script = `
      import { once } from "node:events";
      import { Worker } from "node:worker_threads";
      for (let round = 0; round < 2; round++) {
        const worker = new Worker(${JSON.stringify(inWorker)}, { eval: true, execArgv: [] });
        await once(worker, "message");
        await worker.terminate();
      }
      ${prelude(backend)} console.log(String((await product(900)).data[0]));`;
    expect(await output(script)).toBe("900");
  });
});

test("where workers are forbidden, wasm runs on the calling thread", async () => {
  const flag = process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission";
  const script = `${prelude("wasm-simd128")} console.log(String((await product(900)).data[0]));`;
  expect(await output(script, flag, "--allow-fs-read=*")).toBe("900");
});

test("a worker that dies rejects its product, and is replaced", async () => {
  const engine = createEngine({ backend: "wasm-simd128", threads: 2 });
  const ones = (...shape) => view(new Float64Array([1]), shape, { strides: [0, 0] });
  await engine.matmulAsync(ones(200, 900), ones(900, 200));
  expect(startWorker).toHaveBeenCalledTimes(2);

  const c = view(new Float64Array(200 * 200).fill(7), [200, 200]);
  const pending = engine.gemmAsync(ones(200, 2 ** 31 - 1), ones(2 ** 31 - 1, 200), c);
  setTimeout(() => startWorker.mock.results[0].value.terminate(), 100);
  await expect(pending).rejects.toMatchObject({ code: "ERR_GEMMSMITH_BACKEND", message: "a worker failed" });
  expect(new Set(c.data)).toEqual(new Set([7]));

  await engine.gemmAsync(ones(200, 900), ones(900, 200), c);
  expect(new Set(c.data)).toEqual(new Set([900]));
  expect(startWorker).toHaveBeenCalledTimes(3);
});

const native = tryLoadBackend("scalar");

test.skipIf(typeof native === "string")("the addon's private copies check every call themselves", async () => {
  const [BAD_ARRAY, BAD_JOB] = [2, 4];
  const addon = loadAddon();
  const square = () => view(new Float64Array(4).fill(3), [2, 2]);
  const plans = vi.spyOn(native, "compile");
  createEngine({ backend: "scalar" }).plan(square(), square(), square());
  const jobs = plans.mock.results[0].value.encoded;
  addon.numbers.fill(0).set([1], 5);
  const [input, c] = [square().data, new Float64Array(4)];

  for (const other of [undefined, null, 1, {}, c]) expect(addon.runCopies(other, jobs)).toBe(BAD_JOB);
  const copies = addon.createCopies();
  expect(addon.runCopies(copies, jobs)).toBe(BAD_ARRAY);
  addon.fillCopies(copies, false, input, input, c.subarray(1));
  expect(addon.runCopies(copies, jobs)).toBe(BAD_ARRAY);
  addon.fillCopies(copies, false, input, input, c);
  expect(addon.runCopies(copies, jobs.subarray(1))).toBe(BAD_JOB);

  const running = addon.runCopies(copies, jobs);
  expect([addon.runCopies(copies, jobs), addon.fillCopies(copies), addon.readCopies(copies, c)]).toEqual(
    Array(3).fill(BAD_JOB),
  );
  expect(await running).toBeUndefined();
  expect(addon.readCopies(copies, c.subarray(1))).toBe(BAD_ARRAY);
  addon.readCopies(copies, c);
  expect([...c]).toEqual([18, 18, 18, 18]);
});
