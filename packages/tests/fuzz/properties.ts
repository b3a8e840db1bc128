import { linalgBits, linalgErrors } from "./linalg.ts";
import { mixed } from "./mixed.ts";
import { products } from "./products.ts";
import { compiledPrograms } from "./programs.ts";
import { einsum, gram } from "./tensors.ts";

/** Each property, as a function of the backends to draw from, and its share of a run's cases. Dear ones get few. */
export const PROPERTIES = {
  products: { on: products, share: 0.5 },
  mixed: { on: mixed, share: 0.25 },
  einsum: { on: einsum, share: 0.1 },
  gram: { on: gram, share: 0.05 },
  "linalg-bits": { on: linalgBits, share: 0.087 },
  "linalg-errors": { on: linalgErrors, share: 0.003 },
  compile: { on: compiledPrograms, share: 0.01 },
};
