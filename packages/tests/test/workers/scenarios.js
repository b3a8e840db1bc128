// node scenarios.js <scenario> <backend>. Each has a process to itself, since the faults sought are crashes and hangs.
import assert from "node:assert/strict";
import { on } from "node:events";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { setTimeout } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import * as gemmsmith from "gemmsmith";
import { DTYPES } from "../../reference/elements.js";
import { buildProblem } from "../../reference/problems.js";

const [scenario, backend] = process.argv.slice(2);

const jobs = DTYPES.map((dtype, seed) => {
  const { a, b } = buildProblem({ dtype, m: 256, n: 256, k: 256, seed });
  return { backend, a, b, expected: gemmsmith.createEngine({ backend, threads: 1 }).matmul(a, b) };
});

function multiplyHere(library = gemmsmith) {
  const { a, b, expected } = jobs[3];
  // Each copy of the library has its own matrix prototype, so only the fields are compared.
  assert.deepEqual({ ...library.createEngine({ backend, threads: 3 }).matmul(a, b) }, { ...expected });
}

async function start(job, repeats) {
  const worker = new Worker(new URL("multiply.js", import.meta.url), { workerData: { ...job, repeats } });
  const messages = on(worker, "message");
  const exited = new Promise((resolve) => worker.once("exit", resolve));
  await messages.next();
  return {
    worker,
    async finish() {
      assert.deepEqual((await messages.next()).value, [0]);
      assert.equal(await exited, 0);
    },
  };
}

const SCENARIOS = {
  async together() {
    const running = await Promise.all(jobs.map((job) => start(job, backend === "js" ? 2 : 10)));
    multiplyHere();
    for (const { finish } of running) await finish();
  },

  async terminated() {
    const survivor = await start(jobs[2], 40);
    for (const delay of [0, 1, 3, 7]) {
      const { worker } = await start(jobs[3], Number.POSITIVE_INFINITY);
      await setTimeout(delay);
      await worker.terminate();
      multiplyHere();
    }
    await survivor.finish();
  },

  async reloaded() {
    for (const job of jobs) await (await start(job, 1)).finish();
    multiplyHere();
    const require = createRequire(import.meta.url);
    for (let load = 0; load < 3; load++) {
      for (const path of Object.keys(require.cache)) delete require.cache[path];
      multiplyHere(require("gemmsmith"));
    }
    multiplyHere();
  },

  async idle() {
    const threads = () => readdirSync("/proc/self/task").length;
    const before = threads();
    const small = gemmsmith.zeros([8, 8], "complex128");
    gemmsmith.createEngine({ backend, threads: 3 }).matmul(small, small);
    assert.equal(threads(), before);
    for (let round = 0; round < 3; round++) multiplyHere();
    assert.equal(threads(), before + 2);

    await setTimeout(200);
    const awake = process.cpuUsage();
    await setTimeout(400);
    const { user, system } = process.cpuUsage(awake);
    assert.ok(user + system < 100_000, "idle threads are spinning");
  },

  async exiting() {
    await Promise.all(jobs.slice(2).map((job) => start(job, Number.POSITIVE_INFINITY)));
    console.log("done");
    process.exit(0);
  },
};

await SCENARIOS[scenario]();
console.log("done");
