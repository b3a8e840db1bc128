import { backends } from "@gemmsmith/runtime/index";
import * as fc from "fast-check";
import { test } from "vitest";
import { PROPERTIES } from "../fuzz/properties.ts";
import { rounds } from "./support/sampling.ts";

const CASES = rounds(10_000);

test.for(Object.entries(PROPERTIES))("a short fuzz run of %s", async ([, { on, share }]) => {
  const numRuns = Math.ceil(CASES * share);
  await fc.assert(on(backends()), { numRuns, seed: 1, plugins: [fc.unbiased()], includeErrorInReport: true });
});
