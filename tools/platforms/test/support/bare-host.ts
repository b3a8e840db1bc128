import { createContext, runInContext } from "node:vm";

/** What is newer than ES2022, and what older versions of React Native's engine lack besides. */
const REMOVE = `
  for (const name of ["FinalizationRegistry", "WeakRef", "SharedArrayBuffer", "Iterator"]) delete globalThis[name];
  for (const list of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)])
    for (const name of ["toSorted", "toReversed", "toSpliced", "with", "findLast", "findLastIndex"]) delete list[name];
  delete Object.groupBy, delete Map.groupBy, delete Promise.withResolvers;`;

/** A context with timers and the language's own globals: no MessageChannel, Worker, URL or TextDecoder. */
export function bareHost(globals = {}, bans = {}) {
  const host = createContext({ setTimeout, performance, ...globals }, { codeGeneration: { strings: false, ...bans } });
  runInContext(REMOVE, host);
  return (source) => runInContext(source, host);
}
