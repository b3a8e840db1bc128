import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";

const root = import.meta.dirname;

const testFiles = globSync("{packages,tools}/*/test/**/*.test.ts", { cwd: root }).map((path) =>
  path.replaceAll("\\", "/"),
);

/** The files that run a sample of their cases, unless GEMMSMITH_EXHAUSTIVE is set. */
export const SWEEPS = testFiles.filter((path) => readFileSync(join(root, path), "utf8").includes('/sampling.ts";'));

/** A project in which the addon reports "small", "typical" or "large" caches, whatever the host has. */
export const project = (name: string, caches: string, { env = {}, ...settings }) => ({
  test: {
    name,
    env: { GEMMSMITH_TEST_CACHES: caches, ...env },
    testTimeout: 120_000,
    execArgv: [
      `--require=${join(root, "packages/tests/test/support/caches.cjs")}`,
      // The tests make many short-lived arrays. In V8's small first nursery, collecting them takes a fifth of the time.
      "--min-semi-space-size=16",
    ],
    // The oracle's inner loops run several times faster when Node loads them itself.
    // addon-path.cjs needs Node's own `module` object: with vitest's, it reports that it is bundled.
    server: { deps: { external: [/packages\/tests\/reference\//, /addon-path\.cjs$/] } },
    ...settings,
  },
});

/** Prints the results, and writes them to .cache/reports/<suite>.json, from which .ci/run counts them. */
export const getReporters = (suite: string) => [
  "default",
  ["json", { outputFile: join(root, ".cache/reports", `${suite}.json`) }],
];

/** The sweeps share processes, so that each does not load the library and warm the JIT up again. */
export const sweeps = (env = {}) => project("sweeps", "typical", { include: SWEEPS, isolate: false, env });

/** These files again, under small and under large caches. */
export const underOtherCaches = (include: string[], env = {}) =>
  ["small", "large"].map((caches) => project(`${caches} caches`, caches, { include, env }));
