/** Synchronous wasm calls after `startThreads(2)`, against a copy of the library that never called it. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { loadBuild } from "../library.ts";
import { keptCases, keptTypes, type Measurement, type Options, type Row, type Suite } from "../measurement.ts";
import { PEERS } from "../peers/install.ts";
import { measureCase } from "../probes/wasm-threads-race.ts";
import type { DType } from "../problem.ts";
import { words } from "../shapes.ts";
import { each } from "../targets.ts";

const SHAPES = "4 32 96 128 200 512 1024 1x1024x1024 1024x8x1024 512x512x4 512x512x24 4:batch10000 64:batch200";
const LABELS = [
  ...words(SHAPES).map((shape) => `gemm ${shape}`),
  ...["lu", "cholesky"].flatMap((routine) => [16, 64, 200, 900, 1500].map((n) => `${routine} ${n}`)),
  "luSolve 501",
];

const listCases = (options: Options): [DType, string][] =>
  keptTypes(options, ["float64", "float32", "complex128"]).flatMap((dtype) =>
    keptCases(options, LABELS).map((label): [DType, string] => [dtype, label]),
  );

const isProduct = ({ label }: Row): boolean => label.startsWith("gemm");
/** NaN unless the case is one square matrix. */
const getOrder = ({ label }: Row): number => Number(label.split(" ")[1]);

const targets = [
  each("Products from n = 512, two threads vs one", "vs one", 1.8, (row) => isProduct(row) && getOrder(row) >= 512),
  each("Products at n = 200, two threads vs one", "vs one", 1.4, (row) => isProduct(row) && getOrder(row) === 200),
  each("LU and Cholesky from n = 900", "vs one", 1.55, (row) => !isProduct(row) && getOrder(row) >= 900),
  each("Every case, two threads vs one", "vs one", 0.95),
];

function checkThreadCount(count: number): void {
  if (count !== 2) throw new Error(`startThreads(2): expected 2 threads, got ${count}`);
}

const inNode: Measurement = {
  id: "wasm-threads-node",
  title: "wasm in Node, on two threads and on one",
  unit: "µs",
  async *rows(options) {
    // The CommonJS build is a separate copy of the library.
    const require = createRequire(import.meta.url);
    const threaded = { main: require("gemmsmith"), linalg: require("gemmsmith/linalg") };
    const contenders = { threaded, single: await loadBuild() };
    checkThreadCount(await threaded.main.startThreads(2));
    try {
      for (const [dtype, label] of listCases(options))
        yield await measureCase(contenders, dtype, label, options.rounds);
    } finally {
      threaded.main.stopThreads();
    }
  },
  targets,
};

const LIBRARY_ENTRY = 'export * as main from "gemmsmith"; export * as linalg from "gemmsmith/linalg";';
const PAGE_ENTRY = `
  import * as jax from ${JSON.stringify(join(dirname(PEERS["jax-js"].file), "dist/index.js"))};
  import { measureCase } from "../probes/wasm-threads-race.ts";
  export async function start() {
    // jax-js starts one worker per core.
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
    await jax.init("wasm");
    jax.defaultDevice("wasm");
    return threaded.main.startThreads(2);
  }
  export const measure = (args) => measureCase({ threaded, single, jax }, ...args);`;

declare const harness: { start(): Promise<number>; measure(args: unknown[]): Promise<Row> };

function bundleScript(contents: string, globalName: string): string {
  const stdin = { contents, resolveDir: import.meta.dirname };
  return buildSync({ stdin, globalName, bundle: true, write: false }).outputFiles[0].text;
}

const inChromium: Measurement = {
  id: "wasm-threads-chromium",
  title: "wasm on a page's main thread in Chromium, on two threads and on one",
  unit: "µs",
  async *rows(options) {
    const { launchChromium } = await import("@gemmsmith/browsers/launch");
    const { ISOLATION_HEADERS, serve } = await import("@gemmsmith/browsers/serve");
    const directory = mkdtempSync(join(tmpdir(), "gemmsmith-"));
    writeFileSync(join(directory, "index.html"), '<!doctype html><meta charset="utf-8">');
    await using cleanup = new AsyncDisposableStack();
    cleanup.defer(() => rmSync(directory, { recursive: true }));
    const site = cleanup.adopt(await serve(directory, ISOLATION_HEADERS), (opened) => opened.close());
    const page = await cleanup.use(await launchChromium()).newPage();
    await page.goto(site.url);
    for (const [name, entry] of Object.entries({ threaded: LIBRARY_ENTRY, single: LIBRARY_ENTRY, harness: PAGE_ENTRY }))
      await page.addScriptTag({ content: bundleScript(entry, name) });
    checkThreadCount(await page.evaluate(() => harness.start()));
    for (const [dtype, label] of listCases(options))
      yield await page.evaluate((args) => harness.measure(args), [dtype, label, options.rounds]);
  },
  targets,
};

export const suite: Suite = { needs: ["jax-js"], measurements: [inNode, inChromium], onRequest: true };
