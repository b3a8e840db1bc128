// One addon for Linux serves both C libraries. There is no musl Node here, so musl's own loader runs the test driver, on
// an addon that is built for glibc as the release's are. It resolves every import before it starts.
import { join } from "node:path";
import { crossToolchain } from "@gemmsmith/kernels-native/targets";
import { describe, expect, test } from "vitest";
import { $, fs } from "zx";
import { addonSources } from "../../../packages/kernels-native/src/compile.ts";
import { randomCalls } from "../../../packages/kernels-native/test/harness/calls.ts";
import { allSets } from "../../../packages/kernels-native/test/harness/driver.ts";
import { fieldOf } from "../../../packages/kernels-native/test/harness/fields.ts";
import { useDriver } from "../../../packages/kernels-native/test/harness/use-driver.ts";
import { arm64Root, tool } from "../src/tools.ts";
import { scratchFolder } from "./support/consumer.ts";

const isHost = `${process.platform}-${process.arch}` === "linux-x64";
const sets = allSets.filter(({ name }) => name === "scalar_float64_standard");
const loaders = {
  "linux-x64": async () => ["/lib/ld-musl-x86_64.so.1"],
  "linux-arm64": async () => ["qemu-aarch64", join(await arm64Root(), "usr/lib/aarch64-linux-musl/libc.so")],
};

/** A library with the names of the Node-API functions that the addon uses. The driver calls none. */
async function nodeApiStubs({ cc, flags }, output) {
  const sources = fs.readdirSync(addonSources).map((name) => fs.readFileSync(join(addonSources, name), "utf8"));
  const input = [...new Set(sources.join().match(/\bnapi_\w+(?=\()/g))].map((name) => `void ${name}(void) {}`);
  await fs.writeFile(`${output}.c`, input.join("\n"));
  await $`${cc} ${flags} -shared ${output}.c -o ${output}`;
  return output;
}

const scratch = scratchFolder();

describe.skipIf(!isHost).for(Object.keys(loaders))("%s, on musl", async (target) => {
  const toolchain = crossToolchain(await tool("zig"), target);
  const stubs = await nodeApiStubs(toolchain, join(scratch, `${target}.so`));
  const { trials, run } = useDriver({
    ...toolchain,
    sets,
    launcher: [...(await loaders[target]()), "--preload", stubs],
  });

  test("callers contend for the pool, start and stop it, and get the right bits", async () => {
    const planned = trials(sets[0], randomCalls, 200).filter(
      ({ program }) => Math.max(...fieldOf(program, "threads")) > 1,
    );
    const { failure, outcomes } = await run(planned, "pool");
    expect(failure).toBe("");
    expect(outcomes).toEqual([...planned, ...planned, ...planned].map(() => "ran"));
    expect(planned.filter(({ outputs }) => outputs).length).toBeGreaterThan(10);
  });
});
