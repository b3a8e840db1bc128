/** Parses an `einsum` spec. */

import { MAX_RANK } from "../dispatch/check.ts";
import { createError, createMismatchError, formatValue } from "../matrix/errors.ts";

export const MAX_OPERANDS = 128;
export const ELLIPSIS = "...";

export interface EinsumSpec {
  /** The labels of each operand, and of the result. `ELLIPSIS` is one of them. */
  inputs: string[][];
  output: string[];
  /** A unique id per parsed spec. The spec of `gram` has id 0. */
  id: number;
}

const createSpecError = (message: string): Error => createError("ARGUMENT", `spec: ${message}`);

function parseLabels(term: string, owner: string): string[] {
  const labels: string[] = [];
  for (const [label] of term.matchAll(/\.\.\.|\S/gu)) {
    if (label !== ELLIPSIS && !/\p{L}/u.test(label))
      throw createSpecError(`expected a letter or "..." for ${owner}, got ${formatValue(label)}`);
    if (label === ELLIPSIS && labels.includes(label)) throw createSpecError(`expected one "..." at most for ${owner}`);
    if (labels.push(label) > MAX_RANK + 1) throw createSpecError(`expected ${MAX_RANK} labels at most for ${owner}`);
  }
  return labels;
}

function parseSpec(text: string): Omit<EinsumSpec, "id"> {
  const arrow = text.indexOf("->");
  const terms = (arrow < 0 ? text : text.slice(0, arrow)).split(",");
  if (terms.length > MAX_OPERANDS)
    throw createSpecError(`expected ${MAX_OPERANDS} operands at most, got ${terms.length}`);
  const inputs = terms.map((term, index) => parseLabels(term, `operands[${index}]`));
  const all = inputs.flat();
  if (arrow < 0) {
    const single = all.filter((label) => label !== ELLIPSIS && all.indexOf(label) === all.lastIndexOf(label));
    return { inputs, output: [ELLIPSIS, ...single.sort()] };
  }
  const output = parseLabels(text.slice(arrow + 2), "the result");
  for (const [index, label] of output.entries()) {
    if (output.indexOf(label) < index) throw createSpecError(`the result has label ${formatValue(label)} twice`);
    if (label !== ELLIPSIS && !all.includes(label))
      throw createSpecError(`the result's label ${formatValue(label)} is in no operand`);
  }
  return { inputs, output };
}

const SPEC_CACHE_CAPACITY = 4096;
let parsedCount = 0;
const specs = new Map<unknown, EinsumSpec>();

/** Returns the same object for the same `text` while it is cached. */
export function checkSpec(text: unknown): EinsumSpec {
  const cached = specs.get(text);
  if (cached) return cached;
  if (typeof text !== "string") throw createMismatchError("ARGUMENT", "spec", 'a string such as "ij,jk->ik"', text);
  if (specs.size === SPEC_CACHE_CAPACITY) specs.clear();
  const spec = { ...parseSpec(text), id: ++parsedCount };
  specs.set(text, spec);
  return spec;
}
