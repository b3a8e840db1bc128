import { join } from "node:path";
import { FINGERPRINT } from "@gemmsmith/generator/generated/job";
import { hostToolchain } from "@gemmsmith/kernels-native";
import { build } from "esbuild";
import { backends } from "gemmsmith";
import { describe, expect, test } from "vitest";
import { $, fs } from "zx";
import { sample } from "../../../packages/tests/test/support/sampling.ts";
import { dist, outcomeOf, program, scratchFolder, userEnv } from "./support/consumer.ts";

const scratch = scratchFolder();
const host = `${process.platform}-${process.arch}`;
const builtAddon = join(dist, "native", host, "gemmsmith.node");
const onWasm = (reason) => ({ language: "wat", why: expect.stringMatching(reason) });

/** Runs a copy of the built package that has only these addons, by folder. `prelude` runs before its first product. */
async function withAddons(addons, prelude = "") {
  const copy = await fs.mkdtemp(join(scratch, "copy with spaces #"));
  await fs.copy(dist, join(copy, "dist"), { filter: (path) => path !== join(dist, "native") });
  for (const [target, bytes] of Object.entries(addons)) {
    await fs.outputFile(join(copy, "dist/native", target, "gemmsmith.node"), bytes);
  }
  await fs.writeJson(join(copy, "package.json"), { type: "module" });
  await fs.writeFile(join(copy, "main.js"), prelude + program("./dist/index.js"));
  return outcomeOf(join(copy, "main.js"));
}

/** A library that needs a C library which this system lacks. */
async function forAnotherLibc() {
  const [{ cc }, shell] = [hostToolchain(), $({ cwd: scratch })];
  await fs.writeFile(join(scratch, "empty.c"), "int unused;");
  await shell`${cc} -shared -fPIC empty.c -Wl,-soname,libc.other.so -o libc.other.so`;
  await shell`${cc} -shared -fPIC empty.c -Wl,--no-as-needed libc.other.so -o foreign.node`;
  await fs.remove(join(scratch, "libc.other.so"));
  return fs.readFile(join(scratch, "foreign.node"));
}

test("with no addon, it uses wasm and names the file it wanted", async () => {
  expect(await withAddons({})).toEqual(onWasm(`${host}.gemmsmith.node: no such file`));
});

describe.skipIf(!fs.existsSync(builtAddon))("an addon", () => {
  const whole = () => fs.readFileSync(builtAddon);

  // Otherwise every test of a native backend would be skipped, and the suite would still pass.
  test("loads in the test runner's own process", () => {
    expect(backends().map(({ name }) => name)).toContain("scalar");
  });

  test("that is whole loads from a copy of the package", async () => {
    expect(await withAddons({ [host]: whole() })).toEqual({ language: "c", why: undefined });
  });

  const cuts = [...sample([0, 3, 40]), ...sample([100, 1000, 4096, 20_000, 0.25, 0.5, 0.9])];
  test.each(cuts)("cut off at %d is refused", async (cut) => {
    const bytes = whole().subarray(0, cut < 1 ? Math.floor(cut * whole().length) : cut);
    const explained = process.platform === "linux" && bytes.length >= 64;
    expect(await withAddons({ [host]: bytes })).toEqual(onWasm(explained ? "truncated" : "no addon loads"));
  });

  // Elsewhere an edit would break the file's signature, and there is one C library.
  describe.skipIf(process.platform !== "linux")("on Linux", () => {
    test("from another version is refused", async () => {
      const bytes = whole();
      bytes.write("0".repeat(FINGERPRINT.length), bytes.indexOf(FINGERPRINT));
      expect(await withAddons({ [host]: bytes })).toEqual(onWasm("built for another version"));
    });

    test("that needs a library which the system lacks is refused", async () => {
      expect(await withAddons({ [host]: await forAnotherLibc() })).toEqual(onWasm(/libc\.other\.so/));
    });
  });
});

describe("a bundle for Node uses wasm, and does not load an addon from outside the package", () => {
  /** Bundles into <application>/<directory>, with a loadable addon at the package's relative path from there. */
  async function createBundle(source, format, directory) {
    const application = await fs.mkdtemp(join(scratch, "application-"));
    await fs.copy(join(dist, "native"), join(application, "dist/native"));
    const outfile = join(application, directory, `main.${format === "esm" ? "mjs" : "cjs"}`);
    const stdin = { contents: program("gemmsmith", source), resolveDir: import.meta.dirname };
    await build({ stdin, outfile, format, bundle: true, platform: "node", logLevel: "silent" });
    return outfile;
  }

  test.each([
    ["esm", "esm", "app"],
    ["esm", "cjs", "app"],
    ["cjs", "cjs", "app"],
    ["cjs", "cjs", "dist"],
  ])("%s source as %s, in %s/", async (source, format, directory) => {
    expect(await outcomeOf(await createBundle(source, format, directory))).toEqual(onWasm(/bundled/));
  });

  // On macOS the executable would have to be signed, and on Windows renamed.
  test.skipIf(process.platform !== "linux")("as a single executable", async () => {
    const main = await createBundle("cjs", "cjs", "app");
    const [output, config] = [`${main}.bin`, `${main}.json`];
    await fs.writeJson(config, { main, output, disableExperimentalSEAWarning: true });
    await $({ env: userEnv, quiet: true })`${process.execPath} --build-sea ${config}`;
    expect(await $({ env: userEnv })`${output}`.json()).toMatchObject({
      backend: expect.stringMatching(/^wasm/),
      why: expect.stringMatching(/bundled/),
    });
  });
});
