// Any valid product gives the oracle's result on any backend and route; any spoiled one is refused with C untouched.
import { KC } from "@gemmsmith/generator/generated/manifest";
import * as fc from "fast-check";
import { DTYPES, isComplex, positions } from "../reference/elements.js";
import { buildProblem } from "../reference/problems.js";
import { expectation } from "../reference/verify.js";
import { kcOf, methodPaths, PATHS } from "../test/support/engines.ts";
import { OPERAND_FAULTS, withOperand } from "../test/support/faults.ts";
import { refusal } from "../test/support/refusal.ts";
import * as any from "./arbitraries.ts";
import { placedProblem } from "./arenas.ts";
import { ENTRIES } from "./entries.ts";

const { constantFrom, record } = fc;
const { rarely, upTo, weighted } = any;

const z = (re, im) => ({ re, im });
const EXACT_SCALARS = [1, 0, -0, -1, 2, z(0, 1), z(2, -3), z(2, -0)];
const SCALARS = [...EXACT_SCALARS, 1, 0.3, z(0.7, -1.3), 1e-42, 5e-324, Infinity, NaN, z(1, Infinity), z(0, 1e-60)];
const scalar = weighted([1, fc.constant(0)], [2, upTo(SCALARS.length - 1, 0)]);

const cases = {
  dtype: constantFrom(...DTYPES),
  shape: any.shape,
  a: any.input,
  b: any.input,
  c: any.anyOutput,
  bias: rarely(2, any.bias),
  ranks: rarely(4, any.ranks),
  alpha: scalar,
  beta: scalar,
  values: any.values,
  method: rarely(2, constantFrom("1m", "3m", "strassen", "fastest")),
  entry: constantFrom("gemm", "gemm", ...Object.keys(ENTRIES)),
  /** Makes C itself one of the inputs, or moves an input into C's array, this far along. */
  alias: rarely(3, record({ name: constantFrom("a", "b", "bias"), at: rarely(1, upTo(40, 0)) })),
  fault: rarely(12, record({ name: constantFrom("a", "b", "c"), kind: constantFrom(...Object.keys(OPERAND_FAULTS)) })),
  seed: any.seed,
};

function specOf({ dtype, shape, ranks = [], alias, ...drawn }) {
  const usable = isComplex(dtype) || drawn.method === "strassen" || drawn.method === "fastest";
  const method = usable ? drawn.method : undefined;
  const scalars = method ? EXACT_SCALARS : SCALARS;
  const { m, n, k, panels = 0 } = shape;
  const square = alias?.at === undefined ? { a: n, b: m }[alias?.name] : undefined;
  return {
    dtype,
    m,
    n,
    k: square ?? k + panels * KC[dtype],
    a: { ...drawn.a, ...ranks[0] },
    b: { ...drawn.b, ...ranks[1] },
    c: drawn.c,
    bias: drawn.bias,
    alpha: scalars[drawn.alpha % scalars.length],
    beta: scalars[(drawn.beta + 1) % scalars.length],
    values: method ? "integers" : drawn.values,
    method,
    seed: drawn.seed,
  };
}

function aliased(problem, { name, at }) {
  const { c, options } = problem;
  const source = problem[name] ?? options.bias;
  if (!source) return problem;
  if (at === undefined) {
    const fits = name === "bias" || `${source.shape}` === `${c.shape}`;
    return fits ? withOperand(problem, name, () => c) : problem;
  }
  const { data } = source;
  const memory = new data.constructor(Math.max(c.data.length, at + data.length));
  memory.set(c.data);
  memory.set(data, at);
  // Gaps become elements here, and must stay small integers for the methods that are exact only on those.
  for (let i = 0; i < memory.length; i++) if (!(Math.abs(memory[i]) <= 3) && options.method) memory[i] = 1;
  const moved = { ...problem, c: { ...c, data: memory } };
  return withOperand(moved, name, (x) => ({ ...x, data: memory.subarray(at, at + data.length) }));
}

const OVERRIDE_SETS = { standard: PATHS };
for (const method of ["1m", "3m", "strassen", "fastest"]) OVERRIDE_SETS[method] = methodPaths(method);

async function holds(place, drawn) {
  const { entry, alias, fault } = drawn;
  const spec = specOf(drawn);
  const engine = any.engineAt(place, OVERRIDE_SETS[spec.method ?? "standard"]);
  const apart = placedProblem(place.inArena, buildProblem(spec));
  const problem = alias ? aliased(apart, alias) : apart;
  const { a, b, c, options } = problem;
  const attempt = (spoiled) => refusal(() => engine.gemm(spoiled.a, spoiled.b, spoiled.c, options), c);

  const written = Array.isArray(spec.c.layout) ? positions(c) : [];
  if (new Set(written).size < written.length) attempt(problem);
  else if (fault && spec.m * spec.n * spec.k > 0 && problem[fault.name].shape.length > 0) {
    // The engine remembers the valid call, and must not take the spoiled one for it.
    if (place.path % 2) engine.gemm(a, b, c, options);
    attempt(withOperand(problem, fault.name, OPERAND_FAULTS[fault.kind]));
  } else {
    const differs = expectation(problem, place.backend.rounding, kcOf(spec));
    await ENTRIES[entry](engine, a, b, c, options);
    if (differs()) throw new Error(differs());
  }
}

export const products = (backends) => fc.property(any.place(backends), record(cases), holds);
