/** The AMX sets with their tile instructions in plain C, under sanitizers and with their workspaces at guard pages. */
import { describe, expect, test } from "vitest";
import { runsHere } from "./harness/addon.ts";
import { amxSets, emulating } from "./harness/amx.ts";
import { allSets } from "./harness/driver.ts";
import { everyKind } from "./harness/every-kind.ts";
import { fieldOf, invented, mutated } from "./harness/fields.ts";
import { seeded } from "./harness/random.ts";
import { everything, useDriver } from "./harness/use-driver.ts";

const tested = amxSets.filter(({ dtype }) => everything || dtype === "int32" || dtype === "complex64");
// The other operands of an integer product, such as its bias, are copied by the plain set.
const sets = [...tested, ...allSets.filter(({ name }) => name === "avx512_int32_standard")];

describe.skipIf(!runsHere("avx512"))("gcc, AddressSanitizer and UBSan", () => {
  const { trials, run } = useDriver({
    cc: "gcc",
    flags: ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-DEMULATED=(CPU_AMX|CPU_AVX512_VNNI)"],
    kernelFlags: emulating,
    sets,
  });
  const callsOn = (set) =>
    trials(set, everyKind, 120).filter(({ program }) => fieldOf(program, "set").includes(sets.indexOf(set)));

  test.for(tested)("$name: planned products stay in bounds", async (set) => {
    const planned = callsOn(set);
    const { failure, outcomes } = await run(planned, "guard");
    expect(failure).toBe("");
    expect(outcomes).toEqual(planned.map(() => "ran"));
    expect(planned.length).toBeGreaterThan(20);
  });

  test.for(tested)("$name: damaged descriptors are refused, or stay in bounds", async (set) => {
    const random = seeded(sets.indexOf(set));
    const damaged = callsOn(set)
      .flatMap(({ program }) =>
        [1, 2, 3].flatMap(() => [mutated(random, program), invented(random, sets.indexOf(set))]),
      )
      .map((program) => ({ program }));
    const { failure, outcomes } = await run(damaged, "guard");
    expect(failure, `${damaged[outcomes.length]?.program}`).toBe("");
    expect(outcomes).toEqual(expect.arrayContaining(["ran", "refused"]));
  });
});
