// Hosts that are neither Node nor a whole browser: edge runtimes, React Native, older workerd.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test, vi } from "vitest";
import { bareHost } from "./support/bare-host.ts";
import { dist } from "./support/consumer.ts";

const bundled = (file) =>
  buildSync({ entryPoints: [join(dist, "browser", file)], bundle: true, globalName: "g", write: false }).outputFiles[0]
    .text;

/** The product is long enough that, with no workers, it takes several turns on the calling thread. */
const PROGRAM = `(async () => {
  const n = 400, ones = g.view(new Float64Array(n * n).fill(1), [n, n]), row = g.slice(ones, 0);
  const packed = g.prepack(ones, "b");
  const products = [g.matmul(row, ones), g.matmul(row, packed), await g.matmulAsync(ones, ones)];
  packed.dispose();
  const { backend, threads } = g.createEngine();
  return JSON.stringify({ backend, threads, entries: products.map(({ data }) => [...new Set(data)]) });
})()`;

test.each([
  ["no navigator", {}, {}, /^wasm/],
  ["a navigator that counts no cores", { navigator: { product: "ReactNative" } }, {}, /^wasm/],
  ["a ban on compiling WebAssembly", {}, { wasm: false }, /^js$/],
  ["no WebAssembly", { WebAssembly: undefined }, {}, /^js$/],
])("the browser entry needs only timers, on a host with %s", async (_, globals, bans, backend) => {
  const run = bareHost(globals, bans);
  run(bundled("index.js"));
  expect(JSON.parse(await run(PROGRAM))).toEqual({
    backend: expect.stringMatching(backend),
    threads: 1,
    entries: [[400], [400], [400]],
  });
});

test("tensors and linear algebra need nothing newer than ES2022", () => {
  const run = bareHost({ WebAssembly: undefined });
  run(`${bundled("linalg.js")} var linalg = g; ${bundled("index.js")}`);
  const found = run(`
    const a = g.matrix([[1, 2], [3, 4]]), t = g.reshape(g.view(new Float64Array(16).fill(1), [16]), [2, 2, 2, -1]);
    const results = [g.einsum("ij,jk,kl->il", a, a, a), g.einsum("aibj,jcid->cabd", t, t), linalg.expm(g.matrix([[0, 50], [0, 0]])), linalg.expm(g.matrix([[4]]))];
    JSON.stringify(results.map(({ data }) => [...data]))`);
  expect(JSON.parse(found)).toEqual(
    [[37, 54, 81, 118], Array(16).fill(4), [1, 50, 0, 1], [Math.exp(4)]].map((all) =>
      all.map((x) => expect.closeTo(x, 9)),
    ),
  );
});

test("an asynchronous product takes turns on a host whose clock stands still", async () => {
  const timer = vi.fn(setTimeout);
  const run = bareHost({ setTimeout: timer, performance: { now: () => 0 } }, { wasm: false });
  run(bundled("index.js"));
  const { data } = await run(`const x = g.view(new Float64Array(450 * 450).fill(1), [450, 450]); g.matmulAsync(x, x)`);
  expect(new Set(data)).toEqual(new Set([450]));
  expect(timer.mock.calls.length).toBeGreaterThan(4);
});
