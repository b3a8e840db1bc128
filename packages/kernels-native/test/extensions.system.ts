/** The sets for narrow types on CPUs with and without their extensions. Each must give this host's bits, or be refused. */
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runsHere } from "./harness/addon.ts";
import { allSets } from "./harness/driver.ts";
import { fieldOf } from "./harness/fields.ts";
import { randomNarrowCalls } from "./harness/narrow.ts";
import { useDriver } from "./harness/use-driver.ts";

const x86 = (model) => ({
  cc: "gcc",
  flags: [],
  few: /avx2_(float32_standard|int32_standard($|_vnni))/,
  launcher: ["qemu-x86_64", "-cpu", model],
  mode: "start",
});
const arm = (model) => ({
  cc: "aarch64-linux-gnu-gcc",
  flags: [],
  few: /neon_(float32|int32)_standard/,
  arch: "arm64",
  launcher: ["qemu-aarch64", "-cpu", model, "-L", "/usr/aarch64-linux-gnu"],
});

const cpus = {
  Haswell: { ...x86("Haswell"), has: ["avx2+f16c"] },
  "Haswell without F16C": { ...x86("Haswell,-f16c"), has: [] },
  "Cortex-A72": { ...arm("cortex-a72"), has: [] },
  "Neoverse N1": { ...arm("neoverse-n1"), has: ["neon+dotprod"] },
  // qemu has no VNNI.
  "this CPU, with VNNI in plain C": {
    cc: "gcc",
    flags: ["-DEMULATED=(CPU_AVX_VNNI|CPU_AVX512_VNNI)"],
    kernelFlags: (own) => [
      ...own.filter((flag) => !flag.includes("vnni")),
      "-O1",
      "-include",
      join(import.meta.dirname, "harness/vnni.h"),
    ],
    few: runsHere("avx512") ? /avx.*_int32_standard/ : /avx2_int32/,
    has: ["avx2+vnni", "avx512+vnni"],
  },
};

// The results are compared with those of a fused backend.
describe.skipIf(!runsHere("avx2")).each(Object.entries(cpus))("%s", (_, { few, has, mode = "guard", ...build }) => {
  const sets = allSets.filter(({ name }) => few.test(name));
  const { trials, run } = useDriver({ ...build, sets });

  test.for(sets)("$name", async (set) => {
    const planned = trials(set, randomNarrowCalls, 200).filter(({ program }) =>
      fieldOf(program, "set").includes(sets.indexOf(set)),
    );
    const { failure, outcomes } = await run(planned, mode);
    expect(failure).toBe("");
    expect(outcomes).toEqual(planned.map(() => (!set.extension || has.includes(set.extension) ? "ran" : "refused")));
    expect(planned.filter(({ outputs }) => outputs).length).toBeGreaterThan(100);
  });
});
