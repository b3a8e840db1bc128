import { targets } from "@gemmsmith/kernels-native/targets";
import { expect, test } from "vitest";
import { faults } from "../src/leg.ts";
import { legs } from "../src/legs.ts";
import { expectedOf, readSnapshot } from "../src/snapshot.ts";

const snapshot = readSnapshot();
const ran = (rounding, ...names) =>
  Object.fromEntries(names.map((name) => [name, { rounding, digests: expectedOf(snapshot, name, rounding) }]));
const portable = ran("unfused", "wasm-simd128", "js");

test("every target has a leg", () => {
  expect(new Set(Object.values(legs).map(({ target }) => target))).toEqual(new Set(Object.keys(targets)));
});

test("a leg whose addon did not load fails", () => {
  expect(faults(legs["qemu-arm64"], { digests: portable }).sort()).toEqual(["neon did not run", "scalar did not run"]);
});

test("a leg fails when it is offered instructions that its CPU lacks", () => {
  const digests = { ...portable, ...ran("fused", "avx2") };
  expect(faults(legs.nehalem, { digests })).toContain("avx2 should not be offered");
});

test("a leg fails on other bits", () => {
  const digests = { ...portable, ...ran("unfused", "scalar"), ...ran("fused", "neon") };
  expect(faults(legs["qemu-arm64"], { digests })).toEqual([]);
  digests.neon.digests = { ...snapshot.fused, "standard float32": "0" };
  expect(faults(legs["qemu-arm64"], { digests })).toEqual([expect.stringMatching("neon, standard float32")]);
});
