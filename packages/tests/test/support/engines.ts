import { KC } from "@gemmsmith/generator/generated/manifest";
import { createEngineWithOverrides } from "@gemmsmith/runtime/api/engine";
import { isComplex } from "../../reference/elements.js";
import { panelDepth } from "../../reference/oracle.js";

export const ROUTES = ["direct", "skinny", "blocked"];

const forced = (routes, more = {}) =>
  Object.fromEntries(
    routes
      .flatMap((route) => [false, true].map((swapped) => ({ route, swapped, ...more })))
      .map((overrides) => [JSON.stringify(overrides), overrides]),
  );

export const PLANNED = { planned: {} };
export const WHOLE_BLOCKS = forced(ROUTES);
/** Blocks so small that a small problem crosses them, and is shared among threads. */
export const SMALL_BLOCKS = forced(ROUTES, { smallBlocks: true });
export const PATHS = { ...PLANNED, ...WHOLE_BLOCKS, ...SMALL_BLOCKS };

/** The paths that differ for a method other than "standard". */
export function methodPaths(method) {
  const depths = method === "strassen" || method === "fastest" ? [{ strassenLevels: 1 }, { strassenLevels: 2 }] : [];
  const variants = [{}, ...depths].flatMap((depth) => [depth, { ...depth, smallBlocks: true }]);
  return Object.assign({ ...PLANNED }, ...variants.map((variant) => forced(["blocked"], variant)));
}

export const methodsOf = (dtype) => [...(isComplex(dtype) ? ["1m", "3m"] : []), "strassen", "fastest"];

export const kcOf = ({ dtype, k }) => panelDepth(k, KC[dtype]);

const engines = new Map();

export function engineFor(backend, threads = 1, overrides = {}) {
  const key = `${backend} ${threads} ${overrides.route} ${overrides.gathered} ${overrides.swapped} ${overrides.strassenLevels} ${overrides.smallBlocks}`;
  if (!engines.has(key)) engines.set(key, createEngineWithOverrides({ backend, threads }, overrides));
  return engines.get(key);
}
