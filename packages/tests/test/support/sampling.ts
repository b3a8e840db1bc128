/**
 * `npm test` runs a sample of each long sweep. `npm run test:system` runs every test file that imports this one again,
 * with the whole sweep.
 */
import { basename } from "node:path";
import { backendTraits } from "@gemmsmith/generator/generated/manifest";
import { backends } from "@gemmsmith/runtime/index";
import { expect } from "vitest";
import { DTYPES } from "../../reference/elements.js";

export const exhaustive = Boolean(process.env.GEMMSMITH_EXHAUSTIVE);

/** How many seeded random cases to run, of the whole sweep's `count`. */
export const rounds = (count) => (exhaustive ? count : Math.ceil(count / 8));

/** One of `cases`, or all in the whole sweep. Successive turns take successive cases, and each file has its own start. */
export function sample(cases, turn = 0) {
  if (exhaustive || cases.length === 0) return cases;
  const start = Buffer.from(basename(expect.getState().testPath)).reduce((sum, byte) => sum + byte);
  return [cases[(start + turn) % cases.length]];
}

const running = backends().map(({ name }) => name);

/** The types to test on a backend. The sample has one each, so that four backends have all four between them. */
export const dtypesOn = (backend) => sample(DTYPES, running.indexOf(backend) + 1);

/** Of the backends that run here, a native one, a wasm one and js. The whole sweep has them all. */
export const sampledBackends = () =>
  ["c", "wat", "ts"].flatMap((language) => sample(running.filter((name) => backendTraits[name].language === language)));

/** The backends to declare tests for: the sample, and those that cannot run here, to be reported as skipped. */
export const declaredBackends = () =>
  Object.keys(backendTraits).filter((name) => sampledBackends().includes(name) || !running.includes(name));
