import { defineConfig } from "vitest/config";
import { getReporters, project, SWEEPS, sweeps, underOtherCaches } from "./vitest.shared.ts";

const include = ["{packages,tools}/*/test/**/*.test.ts", "bench/test/**/*.test.ts"];

export default defineConfig({
  test: {
    maxWorkers: "100%",
    reporters: getReporters("test"),
    projects: [
      project("unit", "typical", { include, exclude: SWEEPS }),
      sweeps(),
      ...underOtherCaches(["packages/tests/test/planner.test.ts"]),
    ],
  },
});
