/** The addon trusts nothing that it is given, even by the runtime. */

import { kernelSets } from "@gemmsmith/generator/generated/manifest";
import { describe, expect, test } from "vitest";
import { createEngineWithOverrides } from "../../runtime/src/api/engine.ts";
import { FIRST_STEP } from "../../runtime/src/backends/native/encode.ts";
import { rounds, sample } from "../../tests/test/support/sampling.ts";
import { addon, nativeNames, runsHere } from "./harness/addon.ts";
import { buildGuard } from "./harness/arenas.ts";
import { largeLeadingDimensions, runOnAddon, SLOT } from "./harness/calls.ts";
import { everyKind } from "./harness/every-kind.ts";
import { fieldOf, mutated, slotOf, slots, withFields } from "./harness/fields.ts";
import { seeded } from "./harness/random.ts";

const [OVERLAP, BAD_ARRAY, BAD_JOB] = [1, 2, 4];
const guard = addon && (await buildGuard());
const names = nativeNames.filter(runsHere);

describe.skipIf(!addon)("the addon", () => {
  const float64 = kernelSets.scalar.find(({ dtype }) => dtype === "float64");
  const [{ program: jobs, numbers, arrays }] = largeLeadingDimensions("scalar", float64);
  const [a, b, c] = arrays;
  const junk = [undefined, null, -1, 1e9, "0", 1n, Symbol(), {}, [], () => {}, new ArrayBuffer(jobs.byteLength)];

  test("refuses each integer field outside its range", () => {
    for (const { path, min, max } of slots.filter(({ type }) => type === "int")) {
      for (const value of [min - 1, max + 1, min + 0.5, Number.NaN, Infinity]) {
        expect(addon.prepare(0, withFields(jobs, { [path]: value })), `${path} = ${value}`).toBe(BAD_JOB);
      }
    }
  });

  test("refuses sets that cannot run here, and two precisions in one program", () => {
    for (const [name, sets] of Object.entries(kernelSets)) {
      const status = addon.prepare(0, withFields(jobs, { set: sets[0].index }));
      expect(status, name).toBe(names.includes(name) ? undefined : BAD_JOB);
    }
    const single = withFields(jobs, { set: kernelSets.scalar.find(({ dtype }) => dtype === "float32").index });
    expect(addon.prepare(0, Float64Array.of(...jobs, ...single.subarray(FIRST_STEP)))).toBe(BAD_JOB);
  });

  test("refuses wrong kinds and counts of arguments, leaving C alone", () => {
    const before = c.slice();
    addon.numbers.set(numbers.with(SLOT, 0));
    for (const wrong of [...junk, jobs.subarray(1), new Float64Array(), new DataView(jobs.buffer)]) {
      expect(addon.prepare(0, wrong)).toBe(BAD_JOB);
      expect(addon.run(a, b, c), "a refused job leaves the slot empty").toBe(BAD_JOB);
    }
    expect(addon.prepare(0, jobs)).toBeUndefined();
    for (const slot of [...junk, addon.slots]) expect(addon.prepare(slot, jobs)).toBe(BAD_JOB);
    for (const [index, array] of [a, b, c].entries()) {
      const detached = array.slice();
      structuredClone(detached, { transfer: [detached.buffer] });
      const misaligned = new Uint8Array(array.byteLength + 1).subarray(1);
      for (const wrong of [...junk, detached, misaligned, array.subarray(1), new Float32Array(array.length)]) {
        expect(addon.run(...[a, b, c].with(index, wrong))).toBe(BAD_ARRAY);
      }
      expect(addon.run(...[a, b, c].slice(0, index))).toBe(BAD_ARRAY);
    }
    expect(addon.run(a, c, c)).toBe(OVERLAP);
    expect(c).toEqual(before);
    expect(addon.run(a, b, c.slice(), ...junk)).toBeUndefined();
  });

  test("refuses offsets that leave an array, and slots that it lacks", () => {
    addon.prepare(0, jobs);
    const runWith = (index, value) => {
      addon.numbers.set(numbers.with(SLOT, 0).with(index, value));
      return addon.run(a, b, c.slice());
    };
    for (const value of [-1, 1, 2 ** 32, 2 ** 61, -(2 ** 61), Number.NaN, Infinity]) {
      for (const buffer of [0, 1, 2]) expect(runWith(buffer, value)).toBe(BAD_ARRAY);
    }
    for (const slot of [addon.slots, Number.NaN]) expect(runWith(SLOT, slot)).toBe(BAD_JOB);
    expect(runWith(0, 0)).toBeUndefined();
  });

  test("refuses a job that writes an input, or strays from a temporary buffer", () => {
    const writing = (buffer, length) => {
      const program = jobs.with(FIRST_STEP + slotOf("step.buffers") + 2, buffer);
      return addon.prepare(0, program.with(0, length));
    };
    expect([writing(0, 0), writing(5, c.length - 1), writing(5, c.length)]).toEqual([BAD_JOB, BAD_JOB, undefined]);
  });

  test.for(sample(names))("%s: a mutated descriptor is refused, or stays between guard pages", (name) => {
    const random = seeded(1);
    const tally = { ran: 0, refused: 0 };
    for (const call of kernelSets[name].flatMap((set) => everyKind(name, set, rounds(40)))) {
      for (let turn = 0; turn < 12; turn++) {
        const program = mutated(random, call.program);
        const largest = (path) => Math.max(1, ...fieldOf(program, path));
        const [m, n, k, items, turns] = ["m", "n", "k", "batchSize", "step.iterationCount"].map(largest);
        // With strides of zero, a valid job can take years.
        if (m * n * k * items * turns > 1e7 || largest("threads") > 16 || largest("step.threads") > 16) continue;
        const { status } = runOnAddon(addon, { ...call, program }, guard(random.pick("start", "end")));
        tally[status ? "refused" : "ran"]++;
      }
    }
    expect(Math.min(tally.ran, tally.refused)).toBeGreaterThan(rounds(1000));
  });

  test.for(names)("%s: offsets and strides past 2^31 reals work", (backend, { skip }) => {
    const far = 2 ** 31 + 7;
    let data: Float32Array;
    try {
      // Only the pages that are touched take memory.
      data = new Float32Array(far + 4096);
    } catch {
      return skip("8 GiB of address space is not to be had");
    }
    const at = (offset, shape, strides) => ({ dtype: "float32", data, shape, strides, offset, conj: false });
    data.set([1, 2, 5, 6]);
    data.set([3, 4, 7, 8], far);
    for (const route of [undefined, "blocked", "direct", "skinny"]) {
      for (const swapped of [false, true]) {
        const { gemm } = createEngineWithOverrides({ backend, threads: 2 }, { route, swapped, smallBlocks: true });
        const c = { ...at(0, [2, 2], [2, 1]), data: new Float32Array(4) };
        gemm(at(0, [2, 2], [far, 1]), at(far + 2, [2, 2], [-far, 1]), c);
        expect([...c.data]).toEqual([17, 20, 41, 48]);
        gemm(c, c, at(far + 100, [2, 2], [1, -far]));
        expect([100 + far, 100, 101 + far, 101].map((index) => data[index])).toEqual([1109, 1300, 2665, 3124]);
        for (const start of [100, 100 + far]) data.fill(0, start, start + 2);
      }
    }
  });
});
