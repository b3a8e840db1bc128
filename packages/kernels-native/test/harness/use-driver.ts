import { kernelSets } from "@gemmsmith/generator/generated/manifest";
import { afterAll, beforeAll } from "vitest";
import { fs, tempdir } from "zx";
import { addon } from "./addon.ts";
import { runOnAddon } from "./calls.ts";
import { buildDriver, type Driver, renumbered } from "./driver.ts";
import { fieldOf } from "./fields.ts";

export const everything = Boolean(process.env.GEMMSMITH_ALL_SETS);

/** Under both sanitizers, clang takes minutes over each complex AVX-512 set. */
const BUILD_TIMEOUT = (everything ? 120 : 10) * 60_000;

/** Builds a driver before the suite's tests, and gives the calls that it can run. */
export function useDriver({ cc, flags, sets, kernelFlags, arch = process.arch, launcher = [] }) {
  const directory = tempdir();
  let driver: Driver;
  beforeAll(async () => {
    driver = await buildDriver(
      directory,
      { cc: [cc].flat(), flags, kernelFlags, arch, platform: "linux" },
      sets,
      launcher,
    );
  }, BUILD_TIMEOUT);
  afterAll(() => fs.remove(directory));

  const trials = (set, make, count?) =>
    make(
      set.backend,
      kernelSets[set.backend].find(({ name }) => name === set.name),
      count,
    )
      .map((call) => ({
        ...call,
        program: renumbered(call.program, sets),
        outputs: addon.backends[set.extension ?? set.backend] ? runOnAddon(addon, call).outputs : call.reference?.(),
      }))
      .filter(({ program }) => !fieldOf(program, "set").includes(-1));
  return { trials, run: (...args) => driver(...args) };
}
