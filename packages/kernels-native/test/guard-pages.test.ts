/** The addon as it was built, on arrays that touch a guard page. A stray access kills the test's process. */

import { driverNames } from "@gemmsmith/generator/abi/job";
import { kernelSets } from "@gemmsmith/generator/generated/manifest";
import { describe, expect, test } from "vitest";
import { sample } from "../../tests/test/support/sampling.ts";
import { addon, nativeNames, runsHere } from "./harness/addon.ts";
import { buildGuard } from "./harness/arenas.ts";
import { largeLeadingDimensions, randomCalls, runOnAddon } from "./harness/calls.ts";
import { randomContractions } from "./harness/contractions.ts";
import { randomNarrowCalls } from "./harness/narrow.ts";

const guard = addon && (await buildGuard());
const bytesOf = ({ outputs }) =>
  Buffer.concat(outputs.filter(Boolean).map((c) => Buffer.from(c.buffer, c.byteOffset, c.byteLength)));

/** Returns the drivers that ran. */
function expectSameAtGuards(calls) {
  const ran = new Set();
  for (const [index, call] of calls.entries()) {
    const expected = bytesOf(runOnAddon(addon, call));
    for (const side of ["start", "end"]) {
      const result = runOnAddon(addon, call, guard(side));
      if (result.status || !expected.equals(bytesOf(result))) expect.fail(`call ${index}: status ${result.status}`);
      for (const driver of result.ran) ran.add(driver);
    }
  }
  return ran;
}

for (const [turn, name] of nativeNames.entries()) {
  const some = (sets) => sample(sets, turn);
  describe.skipIf(!runsHere(name))(name, () => {
    const usable = kernelSets[name].filter(({ extension }) => addon?.backends[extension ?? name]);
    const floats = usable.filter(({ dtype, extension }) => dtype !== "int32" && !extension);

    test.for(some(usable.filter(({ standard }) => standard)))(
      "$name converts and finishes inside its arrays",
      (set) => {
        const met = expectSameAtGuards(randomNarrowCalls(name, set, set.storages.length > 0 ? 400 : 100));
        const own =
          set.parts === 2 ? ["accumulate"] : set.storages.length > 0 ? ["blocked", "pack", "copy"] : ["direct"];
        expect([...met]).toEqual(expect.arrayContaining(own));
      },
    );

    test.for(some(floats))("$name stays inside its arrays, in every driver", (set) => {
      const calls = randomCalls(name, set, set.inPlace ? 500 : 60);
      const met = expectSameAtGuards(calls);
      const lacks = [
        "accumulate",
        ...(set.lanes > 1 ? [] : ["transposing", "dot", "gathered"]),
        ...(set.compact ? ["strip"] : []),
      ];
      const own = set.inPlace ? driverNames.filter((driver) => !lacks.includes(driver)) : ["blocked"];
      expect([...met]).toEqual(expect.arrayContaining(own));
    });

    test.for(some(floats.filter(({ inPlace }) => inPlace)))("$name gathers and scatters tensors", (set) => {
      expect([...expectSameAtGuards(randomContractions(name, set, 80))]).toContain("copy");
    });

    test("126 x 126 with a large odd leading dimension, times a column", () => {
      for (const set of some(floats.filter(({ inPlace }) => inPlace))) {
        expectSameAtGuards(largeLeadingDimensions(name, set));
      }
    });
  });
}
