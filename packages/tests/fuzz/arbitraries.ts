// What the properties draw in common: sizes, storage, and where a call runs.
import { createEngineWithOverrides } from "@gemmsmith/runtime/api/engine";
import * as fc from "fast-check";
import { INPUT_LAYOUTS, OUTPUT_LAYOUTS } from "../reference/problems.js";

const { constantFrom, record } = fc;
export const weighted = (...choices) => fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
export const rarely = (odds, arbitrary) => weighted([odds, fc.constant(undefined)], [1, arbitrary]);
export const upTo = (max, min = 1) => fc.integer({ min, max });
export const seed = fc.noShrink(fc.nat());

const sizes = (m, n, k) => record({ m, n, k });
/** Volumes stay small, because the oracle's time is most of a case's. `panels` adds multiples of KC to k. */
export const shape = weighted(
  [50, sizes(upTo(6), upTo(6), upTo(6))],
  [3, sizes(upTo(3, 0), upTo(3, 0), upTo(3, 0))],
  [12, sizes(upTo(70), upTo(4), upTo(4))],
  [12, sizes(upTo(4), upTo(70), upTo(4))],
  [8, sizes(upTo(4), upTo(4), upTo(40))],
  [6, sizes(upTo(20), upTo(20), upTo(10))],
  [1, record({ m: upTo(3), n: upTo(3), k: upTo(2, -2), panels: upTo(3) })],
);

/** What makes A and B vectors or batches. */
export const ranks = constantFrom(
  [{ vector: true }, {}],
  [{}, { vector: true }],
  [{ vector: true }, { vector: true }],
  [{ batch: [2] }, { vector: true }],
  [{ vector: true }, { batch: [2] }],
  [{ batch: [3] }, { batch: [3] }],
  [{ batch: [19] }, { batch: [19] }],
  [{ batch: [2] }, {}],
  [{}, { batch: [17] }],
  [{ batch: [1] }, { batch: [2] }],
  [{ batch: [2, 1] }, { batch: [2] }],
);

const named = (layouts) => weighted([1, constantFrom("rows", "columns")], [1, constantFrom(...Object.keys(layouts))]);
const anyStrides = fc.tuple(upTo(9, -9), upTo(9, -9));
const storage = (layout, batchStep) =>
  record({ layout, planar: fc.boolean(), conj: fc.boolean(), margin: upTo(3, 0), batchStep });

export const input = storage(weighted([8, named(INPUT_LAYOUTS)], [1, anyStrides]), constantFrom(1, 2, -1, 0));
export const output = storage(named(OUTPUT_LAYOUTS), constantFrom(1, 2, -1));
/** Its elements may collide. */
export const anyOutput = weighted([8, output], [1, storage(anyStrides, constantFrom(1, 2, -1))]);

export const bias = record({
  axis: weighted([2, constantFrom("row", "column", "vector")], [1, fc.array(fc.boolean(), { maxLength: 4 })]),
  storage: input,
}).map(({ axis, storage }) => ({ axis, ...storage }));

export const values = weighted(
  [40, constantFrom("random", "random", "random", "integers", "zeros", "special", "special")],
  [1, fc.constant("tiny")],
);

/** `path` picks among forced decisions, and each bit of `inArena` moves an operand there. */
export const place = (backends) =>
  record({
    backend: constantFrom(...backends),
    threads: constantFrom(1, 1, 1, 1, 1, 2, 2, 3, 7),
    path: upTo(12, 0),
    inArena: weighted([5, fc.constant(0)], [1, upTo(15)]),
  });

/**
 * Each engine remembers up to 2048 kinds of call, at about 10 KB each. The cases use 500 engines and seldom repeat, so
 * kept for ever those would fill gigabytes. They are shared for a while, since a remembered call can be mistaken.
 */
const CASES_PER_GENERATION = 2000;
const engines = new Map();
let cases = 0;

export function engineAt({ backend, threads, path }, paths) {
  if (++cases % CASES_PER_GENERATION === 0) engines.clear();
  const overrideSets = Object.values(paths);
  const overrides = overrideSets[path % overrideSets.length];
  const key = JSON.stringify([backend.name, threads, overrides]);
  if (!engines.has(key)) engines.set(key, createEngineWithOverrides({ backend: backend.name, threads }, overrides));
  return engines.get(key);
}
