import { defineConfig } from "vitest/config";
import { getReporters, sweeps, underOtherCaches } from "./vitest.shared.ts";

const env = { GEMMSMITH_EXHAUSTIVE: "1" };

/** The whole sweeps, and the tests that need more than Node and a C compiler: browsers, sanitizers, emulators, packing. */
export default defineConfig({
  test: {
    maxWorkers: "100%",
    reporters: getReporters("system"),
    projects: [
      {
        test: {
          name: "system",
          include: ["{packages,tools}/*/test/**/*.system.ts"],
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
      sweeps(env),
      ...underOtherCaches(["packages/tests/test/{planner,large}.test.ts"], env),
    ],
  },
});
