/** The built package, installed in an app, in real browsers. */
import { join } from "node:path";
import { differences } from "@gemmsmith/platforms/snapshot";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { fs, tempdir } from "zx";
import { launchChromium, launchFirefox } from "../src/launch.ts";
import { ISOLATION_HEADERS, LOOPBACK, serve } from "../src/serve.ts";

const ROOT = join(import.meta.dirname, "../../..");
const app = fs.realpathSync(tempdir());
const inApp = (path) => join(app, path);
const sites = {};

beforeAll(async () => {
  const fixture = join(import.meta.dirname, "app");
  await fs.copy(fixture, app);
  await esbuild.build({ entryPoints: [join(fixture, "checks.js")], bundle: true, format: "esm", outdir: app });
  for (const path of ["package.json", "packages/runtime/dist"]) {
    await fs.copy(join(ROOT, path), inApp(`node_modules/gemmsmith/${path}`));
  }

  const config = { root: app, configFile: false, logLevel: "error" };
  await vite.build(config);
  const dev = await (await vite.createServer({ ...config, server: LOOPBACK })).listen();

  // keepNames makes functions call a helper outside themselves, which breaks any worker made from one's source.
  const hostile = { bundle: true, minify: true, keepNames: true };
  await esbuild.build({ entryPoints: [inApp("main.js")], outdir: inApp("bundle"), ...hostile });
  await fs.copy(inApp("index.html"), inApp("bundle/index.html"));

  await fs.copy(fixture, inApp("bare"));
  await fs.copy(inApp("checks.js"), inApp("bare/checks.js"));
  await fs.copy(join(ROOT, "packages/runtime/dist/browser"), inApp("bare/gemmsmith"));
  const main = await fs.readFile(inApp("main.js"), "utf8");
  const byPath = (_, entry = "/index") => `"/gemmsmith${entry}.js"`;
  await fs.writeFile(inApp("bare/main.js"), main.replace(/"gemmsmith(\/\w+)?"/g, byPath));

  const under = (policy) => serve(inApp("bare"), { "Content-Security-Policy": policy });
  Object.assign(sites, {
    "Vite's dev server": { url: dev.resolvedUrls.local[0], close: () => dev.close() },
    "a Vite build": await serve(inApp("dist")),
    "an esbuild bundle": await serve(inApp("bundle")),
    "a bare module script": await serve(inApp("bare")),
    isolated: await serve(inApp("bare"), ISOLATION_HEADERS),
    "no wasm": await under("script-src 'self'"),
    "no workers": await under("script-src 'self' 'wasm-unsafe-eval'"),
    "the documented policy": await under("script-src 'self' 'wasm-unsafe-eval'; worker-src blob:"),
  });
});

afterAll(async () => {
  await Promise.all(Object.values(sites).map((site) => site.close()));
  await fs.remove(app);
});

describe.each([
  ["Chromium", launchChromium],
  ["Firefox", launchFirefox],
])("%s", (_, launch) => {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  let page: Awaited<ReturnType<typeof browser.newPage>>;
  beforeAll(async () => {
    browser = await launch();
    return () => browser.close();
  });
  beforeEach(async () => {
    page = await browser.newPage();
    return () => page.close();
  });

  // The drivers' own limit of 30 s is too short for a loaded machine.
  const open = (site) => page.goto(`${sites[site].url}a/nested/route`, { timeout: 120_000 });
  const check = (name) => page.evaluate((key) => window.checks[key](), name);

  async function expectDigests() {
    const found = await check("digests");
    expect(Object.keys(found)).toEqual(await check("backends"));
    expect(differences(found)).toEqual([]);
  }

  test.each(["Vite's dev server", "a Vite build", "an esbuild bundle", "a bare module script"])("%s", async (site) => {
    await open(site);
    expect(await check("isolated")).toBe(false);
    expect(await check("backends")).toEqual(expect.arrayContaining(["wasm-simd128", "js"]));
    await expectDigests();
    expect(await check("asynchronous")).toEqual({ different: [], workers: 2 });
  });

  test("workers run on a page that is cross-origin isolated", async () => {
    await open("isolated");
    expect(await check("isolated")).toBe(true);
    expect(await check("asynchronous")).toEqual({ different: [], workers: 2 });
  });

  test("a policy that forbids wasm leaves js", async () => {
    await open("no wasm");
    expect(await check("backends")).toEqual(["js"]);
    await expectDigests();
    expect(await check("asynchronous")).toEqual({ different: [], workers: 0 });
  });

  test.each([
    ["no workers", 0],
    ["the documented policy", 2],
  ])("wasm runs under %s, on %i workers", async (site, workers) => {
    await open(site);
    expect(await check("backends")).toContain("wasm-simd128");
    expect(await check("asynchronous")).toEqual({ different: [], workers });
  });

  test("an abort, a transferred C and a failed worker each reject, and the next product works", async () => {
    await open("a bare module script");
    expect(await check("mishaps")).toEqual({
      aborted: "TimeoutError",
      transferred: "ERR_GEMMSMITH_BOUNDS",
      failed: "ERR_GEMMSMITH_BACKEND",
      untouched: true,
      recovered: true,
    });
  });
});
