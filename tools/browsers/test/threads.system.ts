/** `startThreads` in real browsers, from a minified bundle of the built package. */
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { fs, tempdir } from "zx";
import { launchChromium, launchFirefox } from "../src/launch.ts";
import { ISOLATION_HEADERS, serve } from "../src/serve.ts";

const THREAD_COUNT = 6;

/** The script runs on a page or in a Worker. It reports whether the results after the start have the earlier bits. */
const SCRIPT = `
  import { createEngine, fromFunction, startThreads, stopThreads } from "./index.js";
  import { solve } from "./linalg.js";

  globalThis.runChecks = async () => {
    // A worker's wasm code cannot be observed, so each worker counts its tasks in an extra word of the control block.
    const { Blob: RealBlob } = globalThis, { postMessage } = Worker.prototype;
    let control;
    globalThis.Blob = function ([source], options) {
      return new RealBlob([source.replace("function runTask(task) {", "$& Atomics.add(control, 1, 1);")], options);
    };
    Worker.prototype.postMessage = function (message, transfer) {
      control ??= message.control;
      postMessage.call(this, message, transfer);
    };

    const engine = createEngine({ threads: ${THREAD_COUNT} });
    const a = fromFunction([450, 450], (row, col) => Math.sin(row * row + 3 * col * row + col));
    const compute = () => [engine.matmul(a, a).data, solve(a, a, { engine }).data];
    const expected = compute();
    const hasSameBits = () => compute().every((data, index) => data.every((x, at) => x === expected[index][at]));
    const count = await startThreads(${THREAD_COUNT});
    const matches = [hasSameBits(), hasSameBits(), hasSameBits()];
    stopThreads();
    matches.push(hasSameBits());
    return { count, matches, workersRanTasks: control?.[1] > 0 };
  };
  if (!globalThis.document) runChecks().then(postMessage, (error) => postMessage(String(error)));`;

const directory = tempdir();
const sites = {};

beforeAll(async () => {
  const stdin = { contents: SCRIPT, resolveDir: join(import.meta.dirname, "../../../packages/runtime/dist/browser") };
  await build({ stdin, bundle: true, minify: true, keepNames: true, outfile: join(directory, "main.js") });
  await fs.writeFile(join(directory, "index.html"), '<!doctype html><script src="main.js"></script>');
  const policy = { "Content-Security-Policy": "script-src 'self' 'wasm-unsafe-eval'" };
  sites.isolated = await serve(directory, ISOLATION_HEADERS);
  sites["not isolated"] = await serve(directory);
  sites["isolated, with workers forbidden"] = await serve(directory, { ...ISOLATION_HEADERS, ...policy });
});

afterAll(async () => {
  await Promise.all(Object.values(sites).map((site) => site.close()));
  await fs.remove(directory);
});

const EXPRESSIONS = {
  "the main thread": "runChecks()",
  "a Worker":
    'new Promise((resolve) => { (window.worker = new Worker("main.js")).onmessage = ({ data }) => resolve(data); })',
};

describe.each([
  ["Chromium", launchChromium],
  ["Firefox", launchFirefox],
])("%s", (_, launch) => {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  beforeAll(async () => {
    browser = await launch();
    return () => browser.close();
  });

  test.each([
    ["isolated", "the main thread", THREAD_COUNT],
    ["isolated", "a Worker", THREAD_COUNT],
    ["not isolated", "the main thread", 1],
    ["not isolated", "a Worker", 1],
    ["isolated, with workers forbidden", "the main thread", 1],
  ])("%s, in %s: the thread count is %i", async (site, scope, count) => {
    const page = await browser.newPage();
    await page.goto(sites[site].url);
    const report = await page.evaluate(EXPRESSIONS[scope]);
    await page.close();
    expect(report).toEqual({ count, matches: [true, true, true, true], workersRanTasks: count > 1 });
  });
});
