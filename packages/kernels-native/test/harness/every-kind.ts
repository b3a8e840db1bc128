import { largeLeadingDimensions, randomCalls } from "./calls.ts";
import { randomContractions } from "./contractions.ts";
import { randomModularCalls } from "./modular.ts";
import { randomNarrowCalls } from "./narrow.ts";

/** Every kind of product that a set has a part in. */
export const everyKind = (backend, set, count) => [
  ...(set.dtype === "int32" || set.extension
    ? []
    : [...randomCalls(backend, set, count), ...largeLeadingDimensions(backend, set)]),
  ...(set.method === "modular" ? randomModularCalls(backend, set, count / 4) : []),
  ...(set.standard || set.dtype === "int32" ? randomNarrowCalls(backend, set, count) : []),
  ...(set.inPlace && !set.extension ? randomContractions(backend, set, count / 10) : []),
];
