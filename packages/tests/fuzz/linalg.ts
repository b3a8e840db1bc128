// In linalg, bits depend only on the operands' values: a call in any layout, batch and place must equal plain calls.
import { createEngine, backends as everyBackend } from "@gemmsmith/runtime/index";
import * as fc from "fast-check";
import * as entry from "../../linalg/src/index.ts";
import { checkSeed } from "../../linalg/test/decompositions/support/property.ts";
import { excessive, FAMILIES, ratios } from "../../linalg/test/solvers/support/systems.ts";
import { clone, DTYPES, read, write } from "../reference/elements.js";
import { operand, randomStream } from "../reference/problems.js";
import { difference } from "../reference/verify.js";
import { PLANNED } from "../test/support/engines.ts";
import * as any from "./arbitraries.ts";
import { placed } from "./arenas.ts";

const { constantFrom, record } = fc;
const { upTo, weighted } = any;

const linalg = { ...entry };
const ofOne = (name, more?) => (a, _, options) => linalg[name](a, { ...options, ...more });
const ofTwo = (name, more?) => (a, b, options) => linalg[name](a, b, { ...options, ...more });
const OF_SQUARES = {
  ...Object.fromEntries(["inv", "det", "slogdet", "cholesky", "expm", "eigh", "eigvalsh"].map((x) => [x, ofOne(x)])),
  "cholesky, lower": ofOne("cholesky", { triangle: "lower" }),
  "eigh, lower": ofOne("eigh", { triangle: "lower" }),
  "eigvalsh, upper": ofOne("eigvalsh", { triangle: "upper" }),
  solve: ofTwo("solve"),
  "solve, positive-definite": ofTwo("solve", { assume: "positive-definite", triangle: "lower" }),
  "solve, lower": ofTwo("solve", { assume: "lower" }),
  "solve, unit upper": ofTwo("solve", { assume: "upper", unitDiagonal: true }),
  luSolve: (a, b, options) => linalg.luSolve(linalg.luFactor(a, options), b, options),
  choleskySolve: ofTwo("choleskySolve", { triangle: "lower" }),
};
const CALLS = {
  ...OF_SQUARES,
  ...Object.fromEntries(["luFactor", "qr", "svd", "svdvals", "pinv"].map((x) => [x, ofOne(x)])),
  "qr, full": ofOne("qr", { full: true }),
  "svd, full": ofOne("svd", { full: true }),
  lstsq: ofTwo("lstsq"),
};

const size = weighted([1, fc.constant(0)], [30, upTo(9)], [8, upTo(36)], [1, upTo(80)]);
const cases = {
  name: constantFrom(...Object.keys(CALLS)),
  dtype: constantFrom(...DTYPES),
  sizes: fc.tuple(size, size, size),
  /** Enough items to fill the lanes of two vectors. */
  items: any.rarely(1, weighted([3, upTo(3)], [1, upTo(35)])),
  storage: fc.tuple(any.input, any.input),
  values: any.values,
  /** Added to the diagonal. A large one makes the matrix positive definite. */
  shift: constantFrom(0, 0, 100),
  seed: any.seed,
};

/** Each part of a result, as a list of its numbers. */
function numbersOf(result) {
  if (result.dtype) return [read(result)].flatMap(({ re, im }) => [re, im]);
  if (typeof result === "number") return [[result]];
  if (ArrayBuffer.isView(result)) return [[...result]];
  return Object.values(result).flatMap(numbersOf);
}

function plainItem(x, item) {
  const shape = x.shape.slice(-2);
  const plain = operand(x.dtype, shape);
  write(plain, read({ ...x, shape, strides: x.strides.slice(-2), offset: x.offset + item * x.strides[0] }));
  return plain;
}

function holds(place, { name, dtype, sizes: [m, n, columns], items, storage, values, shift, seed }) {
  const random = randomStream(seed);
  const batch = items === undefined ? [] : [m * n > 200 ? 2 : items];
  const shapes = [
    [m, name in OF_SQUARES ? m : n],
    [m, columns],
  ];
  const drawn = shapes.map((shape, index) =>
    operand(dtype, [...batch, ...shape], { ...storage[index], values }, random),
  );
  const [rows, cols] = shapes[0];
  const { re, im } = read(drawn[0]);
  write(drawn[0], { re: re.map((x, at) => (Math.floor(at / cols) % rows === at % cols ? x + shift : x)), im });
  const operands = placed(place.inArena, drawn);
  const before = operands.map(clone);

  const found = numbersOf(CALLS[name](...operands, { engine: any.engineAt(place, PLANNED), onFailure: "nan" }));
  const changed = difference(operands[0], before[0]) ?? difference(operands[1], before[1]);
  if (changed) throw new Error(`an input changed: ${changed}`);

  const peer = everyBackend().find(({ rounding }) => rounding === place.backend.rounding);
  const options = { engine: createEngine({ backend: peer.name, threads: 1 }), onFailure: "nan" };
  const alone = Array.from({ length: batch[0] ?? 1 }, (_, item) =>
    numbersOf(CALLS[name](...operands.map((x) => plainItem(x, item)), options)),
  );
  for (const [part, data] of found.entries()) {
    const fault = difference({ data }, { data: alone.flatMap((parts) => parts[part]) });
    if (fault) throw new Error(`in part ${part} of the result, ${fault}`);
  }
}

export const linalgBits = (backends) =>
  fc.property(any.place(backends), record(cases), async (...drawn) => holds(...drawn));

/** LAPACK's measures of error, on its families of matrices. */
export function linalgErrors(backends) {
  const choices = [constantFrom(...FAMILIES), constantFrom(...DTYPES), upTo(50), upTo(20), any.seed];
  return fc.property(any.place(backends), ...choices, async (place, family, dtype, n, columns, seed) => {
    const engine = any.engineAt(place, PLANNED);
    checkSeed(seed, 70, [engine]);
    const large = excessive(ratios(family, dtype, n, columns, { engine, seed: seed % 1e6 }));
    if (large.length > 0) throw new Error(`errors beyond LAPACK's limit: ${large.join("; ")}`);
  });
}
