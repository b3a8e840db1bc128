import { join } from "node:path";
import { outputDirectory } from "@gemmsmith/generator";
import { expect, test } from "vitest";
import { fs, glob } from "zx";
import { beyondCompiler, hostToolchain } from "../src/compile.ts";
import { addon } from "./harness/addon.ts";
import { allSets } from "./harness/driver.ts";

test.runIf(addon && process.arch === "x64" && process.platform !== "win32")(
  "a compiler without -mavxvnni loses only the sets that need it",
  async () => {
    const toolchain = hostToolchain();
    const old = ["sh", "-c", 'case "$*" in *-mavxvnni*) exit 1;; esac; exec "$@"', "sh", ...toolchain.cc];
    const needing = allSets.filter(({ isa }) => isa.native?.flags.includes("-mavxvnni"));
    expect(needing.length).toBeGreaterThan(0);
    const lost = await beyondCompiler({ ...toolchain, cc: old }, allSets);
    expect(lost).toEqual(expect.arrayContaining(needing));
    expect(lost.filter(({ dtype }) => dtype !== "int32")).toEqual([]);
  },
);

test("the generated C for x64 is under 20 MB", async () => {
  const files = await glob("**/*.c", { cwd: join(outputDirectory, "c"), ignore: ["**/neon*"], absolute: true });
  const bytes = files.reduce((sum, file) => sum + fs.statSync(file).size, 0);
  expect(bytes / 1e6).toSatisfy((size) => size > 1 && size < 20);
});
