// Products whose operands differ in type, or are narrow, give the oracle's result.
import { KC } from "@gemmsmith/generator/generated/manifest";
import * as fc from "fast-check";
import { buildProblem, operand, randomStream } from "../reference/problems.js";
import { expectation } from "../reference/verify.js";
import { kcOf, PATHS } from "../test/support/engines.ts";
import * as any from "./arbitraries.ts";
import { placedProblem } from "./arenas.ts";
import { ENTRIES } from "./entries.ts";

const { constant, constantFrom, record } = fc;
const { rarely, upTo } = any;

/** `dtype` is that of the sums, and `types` are those of A, B, C and, if it differs from that, the bias. */
const family = (dtype, types, options) => record({ dtype: constant(dtype), types, options: record(options) });

const realTimesComplex = (real, complex) => {
  const scalar = constantFrom(0, 1, 1, 0.3, { re: 0.7, im: -1.3 });
  const types = constantFrom([real, complex, complex], [complex, real, complex]);
  return family(complex, types, { alpha: scalar, beta: scalar });
};

const realOptions = {
  alpha: constantFrom(1, 1, 0, -0.3),
  beta: constantFrom(0, 0, 1, 0.7),
  activation: constantFrom(undefined, "relu", { leakyRelu: 0.1 }, { leakyRelu: -2 }),
};
const activated = (real) => family(real, constant([real, real, real]), realOptions);
const halves = (half) => {
  const either = constantFrom(half, "float32");
  const inputs = constantFrom([half, half], [half, "float32"], ["float32", half]);
  const types = fc.tuple(inputs, either, either).map((parts) => parts.flat());
  return family("float32", types, realOptions);
};

const byte = constantFrom("int8", "uint8");
const requantize = record({ scale: constantFrom(1, 0.5, 0.003, "row", "column"), zeroPoint: upTo(127, 0) });

const cases = record({
  family: fc.oneof(
    realTimesComplex("float32", "complex64"),
    realTimesComplex("float64", "complex128"),
    ...["float32", "float64"].map(activated),
    ...["float16", "bfloat16"].map(halves),
    family("int32", fc.tuple(byte, byte, constant("int32")), { beta: constantFrom(0, 1) }),
    family("int32", fc.tuple(byte, byte, byte), { requantize }),
  ),
  shape: any.shape,
  storage: fc.tuple(any.input, any.input, any.output),
  bias: rarely(2, any.bias),
  ranks: rarely(4, any.ranks),
  values: any.values,
  entry: constantFrom("gemm", "gemm", ...Object.keys(ENTRIES)),
  seed: any.seed,
});

/** The option, with a matrix of scales in place of "row" or "column". */
function withScales({ scale, zeroPoint }, { b, c: { shape } }, seed) {
  if (typeof scale === "number") return { scale, zeroPoint };
  // Beside a vector, [m, 1] would mean its rows, and not the batch.
  const lengths =
    scale === "row" || b.shape.length === 1
      ? shape.slice(-1)
      : shape.slice(-2).map((length, axis) => (axis ? 1 : length));
  const scales = operand("float32", lengths, {}, randomStream(seed));
  return { scale: { ...scales, data: scales.data.map((x) => Math.abs(x) / 64) }, zeroPoint };
}

async function holds(place, { family: { dtype, types, options }, shape, storage, ranks = [], entry, ...rest }) {
  const [a, b, c] = types.slice(0, 3).map((own, index) => ({ ...storage[index], ...ranks[index], dtype: own }));
  // Real times complex has the real product's panels.
  const panelled = types.find((own) => own === "float32" || own === "float64") ?? dtype;
  const k = shape.k + (shape.panels ?? 0) * KC[panelled];
  const spec = { ...rest, ...shape, dtype, k, a, b, c, bias: rest.bias && { ...rest.bias, dtype: types[3] } };
  const problem = placedProblem(place.inArena, buildProblem(spec));
  Object.assign(problem.options, options);
  if (options.requantize) problem.options.requantize = withScales(options.requantize, problem, rest.seed);

  const differs = expectation(problem, place.backend.rounding, kcOf({ dtype: panelled, k }));
  await ENTRIES[entry](any.engineAt(place, PATHS), problem.a, problem.b, problem.c, problem.options);
  if (differs()) throw new Error(differs());
}

export const mixed = (backends) => fc.property(any.place(backends), cases, holds);
