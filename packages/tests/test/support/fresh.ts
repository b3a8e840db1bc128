import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** A copy of the built package that has run nothing: no plans, scratch memory, workers or spare arrays. */
export function freshLibrary() {
  for (const path of Object.keys(require.cache)) if (/runtime.dist/.test(path)) delete require.cache[path];
  return require("gemmsmith");
}
