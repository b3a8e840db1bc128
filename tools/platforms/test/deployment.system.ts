// The tools that stand between an app and where it runs: a file tracer, bundlers, a test runner and an edge runtime.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { $, fs } from "zx";
import { root, tool } from "../src/tools.ts";
import { bareHost } from "./support/bare-host.ts";
import { dist, outcomeOf, program, scratchFolder, userEnv } from "./support/consumer.ts";

const scratch = scratchFolder();
const app = join(scratch, "app");
let tools = "";
const load = (name) => createRequire(`${tools}/`)(name);

beforeAll(async () => {
  tools = await tool("deployment");
  for (const path of ["package.json", relative(root, dist)]) {
    await fs.copy(join(root, path), join(app, "node_modules/gemmsmith", path));
  }
  await fs.writeJson(join(app, "package.json"), {});
});

describe.each([
  ["esm", "main.mjs"],
  ["cjs", "main.cjs"],
])("an app in %s", (format, main) => {
  beforeAll(() => fs.writeFile(join(app, main), program("gemmsmith", format)));

  test("runs natively from the files that @vercel/nft lists", async () => {
    const deployed = join(scratch, `traced-${format}`);
    const { fileList } = await load("@vercel/nft").nodeFileTrace([join(app, main)], { base: app });
    for (const file of fileList) await fs.copy(join(app, file), join(deployed, file));
    expect(await outcomeOf(join(deployed, main))).toEqual({ language: "c", why: undefined });
  });

  test("bundled by webpack for Node, holds no path of the machine that built it, and uses wasm", async () => {
    const output = { path: join(scratch, `bundled-${format}`), filename: "main.cjs" };
    const settings = { context: app, entry: `./${main}`, output, target: "node", mode: "production" };
    const stats = await promisify(load("webpack"))({ ...settings, optimization: { minimize: false } });
    expect(stats.toJson({ all: false, errors: true, warnings: true })).toEqual({ errors: [], warnings: [] });
    const bundle = join(output.path, output.filename);
    expect((await fs.readFile(bundle, "utf8")).includes(app)).toBe(false);
    expect(await outcomeOf(bundle)).toEqual({ language: "wat", why: expect.stringContaining("is bundled") });
  });
});

test.each([
  ["jsdom", "cjs"],
  ["node", "cjs"],
  ["node", "mjs"],
])("Jest multiplies in its %s environment, from a .%s file", async (environment, extension) => {
  const isModule = extension === "mjs";
  const source = `${isModule ? 'import * as g from "gemmsmith"' : 'const g = require("gemmsmith")'};
    test("products", async () => {
      const a = g.view(Float64Array.of(1, 2, 3, 4), [2, 2]);
      for (const c of [g.matmul(a, a), await g.matmulAsync(a, a)]) expect([...c.data]).toEqual([7, 10, 15, 22]);
      expect(g.createEngine().backend).toMatch(/^(?!wasm|js)/);
      const ones = g.view(new Float64Array(300 * 300).fill(1), [300, 300]);
      for (const backend of ["js", "wasm-simd128"]) {
        expect((await g.createEngine({ backend }).matmulAsync(ones, ones)).data[0]).toBe(300);
      }
    });`;
  const file = `${environment}.test.${extension}`;
  await fs.writeFile(join(app, file), source);
  const flags = ["--no-cache", `--env=${join(tools, `jest-environment-${environment}`)}`, `--testMatch=**/${file}`];
  const env = { ...userEnv, ...(isModule && { NODE_OPTIONS: "--experimental-vm-modules" }) };
  const { stderr } = await $({ cwd: app, env, quiet: true })`${tools}/.bin/jest ${flags}`;
  expect(stderr).toContain("1 passed");
});

test("Metro bundles the browser entries", async () => {
  const source = `import { matrix } from "gemmsmith";
    import * as blas from "gemmsmith/blas";
    import { solve } from "gemmsmith/linalg";
    globalThis.found = JSON.stringify([typeof blas.zgemm, solve(matrix([[2]]), matrix([6])).data[0]]);`;
  await fs.writeFile(join(app, "native.js"), source);
  const { getDefaultConfig, mergeConfig } = load("metro-config");
  const config = mergeConfig(await getDefaultConfig(app), {
    cacheStores: [],
    maxWorkers: 1,
    reporter: { update() {} },
    watchFolders: [app, join(tools, "metro-runtime")],
    // React Native's own settings.
    resolver: {
      nodeModulesPaths: [tools],
      resolverMainFields: ["react-native", "browser", "main"],
      unstable_conditionNames: ["react-native"],
      useWatchman: false,
    },
    transformer: { getTransformOptions: async () => ({ transform: { experimentalImportSupport: true } }) },
  });
  const { code } = await load("metro").runBuild(config, { entry: "native.js", platform: "ios", minify: false });
  const run = bareHost({ WebAssembly: undefined });
  run(code);
  expect(JSON.parse(run("found"))).toEqual(["function", 3]);
});

// Older dates forbid compiling WebAssembly even at start-up. From 2025-08-15 it has a MessageChannel, whose messages are not tasks.
describe.each([
  ["2024-01-01", "workerd", /^js$/],
  ["2025-08-15", "workerd", /^wasm/],
  ["2027-01-01", "workerd", /^wasm/],
  ["2027-01-01", "worker", /^js$/],
])("workerd, with the compatibility date %s and the export condition %s", (date, condition, backend) => {
  let ask = (_path) => Promise.resolve(undefined);

  beforeAll(async () => {
    await fs.copy(join(import.meta.dirname, "support/worker.js"), join(app, "worker.js"));
    const bundling = { bundle: true, format: "esm", conditions: [condition, "browser"] };
    await build({ entryPoints: [join(app, "worker.js")], outfile: join(app, "edge.js"), ...bundling });
    const config = `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [
          (name = "main", worker = (modules = [(name = "edge.js", esModule = embed "edge.js")], compatibilityDate = "${date}")),
          (name = "internet", network = (allow = [])),
        ],
        sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
      );`;
    await fs.writeFile(join(app, "config.capnp"), config);
    const server = spawn(load("workerd").default, ["serve", "config.capnp", "--control-fd=1"], {
      cwd: app,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [news] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    if (!Buffer.isBuffer(news)) throw new Error(`workerd exited with code ${news}`);
    const { port } = JSON.parse(news);
    ask = async (path) =>
      (await fetch(`http://127.0.0.1:${port}/${path}`, { signal: AbortSignal.timeout(30_000) })).json();
    return () => server.kill("SIGKILL");
  });

  test("multiplies and solves, at start-up and in a request", async () => {
    expect(await ask("compute")).toEqual({
      backend: expect.stringMatching(backend),
      atStartUp: 9,
      product: 9,
      solution: 2,
    });
  });

  test("runs each library of gemmsmith/linalg when it is first imported in a request", async () => {
    expect(await ask("decompose")).toEqual({ singularValue: 3, eigenvalue: 3, pivot: 1 });
  });

  test("runs timers during a product, and a timeout aborts it", async () => {
    expect(await ask("timeout")).toEqual({ ticked: true, outcome: "TimeoutError" });
  });

  test("a request that ends with a product pending does not hold up the next", async () => {
    expect(await ask("abandon")).toBe("left");
    expect(await ask("inOrder")).toEqual([3000, 1]);
  });

  test("requests multiply at the same time", async () => {
    expect(await Promise.all([1, 2, 3].map(() => ask("inOrder")))).toEqual(Array(3).fill([3000, 1]));
  });
});
