/** Recorded products whose operands are narrow, or real beside complex ones, or that end in an activation. */
import type { BackendName, KernelSet } from "@gemmsmith/generator/generated/manifest";
import { copy, gemm, view } from "../../../runtime/src/index.ts";
import { anyLayout, anyShape, type Call, recordRuns } from "./calls.ts";
import { type Random, seeded } from "./random.ts";

/** The types of A, B, C and the bias, and the options that go with them. */
function anyTypes({ pick }: Random, { dtype, parts, precision, storages }: KernelSet): [string[], object] {
  const activation = pick(undefined, "relu", { leakyRelu: 0.25 });
  if (parts === 2) {
    const real = precision === 4 ? "float32" : "float64";
    return [
      [...pick([real, dtype], [dtype, real]), dtype, dtype],
      { alpha: pick(1, { re: 0.5, im: 2 }), beta: pick(0, 0.5) },
    ];
  }
  if (storages.length === 0) return [[dtype, dtype, dtype, dtype], { activation }];
  const [own, byte] = [pick(...storages), () => pick("int8", "uint8")];
  if (dtype === "int32") {
    const types = [own, pick(own, byte()), pick("int32", byte()), "int32"];
    return [types, types[2] === "int32" ? { beta: pick(0, 1) } : { requantize: { scale: 0.01, zeroPoint: 3 } }];
  }
  const either = () => pick(own, dtype);
  return [[...pick([own, either()], [either(), own]), either(), either()], { activation, beta: pick(0, 0.5) }];
}

function anyCall(random: Random, name: BackendName, set: KernelSet): Call[] {
  const { between, chance, pick } = random;
  const [[m, n, k], [types, options]] = [anyShape(random, set), anyTypes(random, set)];
  const [oddity, batch] = [pick(0, 0, 0.1, 0.4), pick([], [], [], [between(2, 5)])];
  const operand = (dtype: string, shape: number[], isOutput = false) => {
    const like = dtype.startsWith("complex") ? set : { ...set, dtype, parts: 1 };
    const matrix = anyLayout(random, like, shape, oddity, isOutput);
    const values = matrix.data.map((x) => 200 * x);
    return like === set ? matrix : { ...matrix, data: copy(view(values, [values.length]), { dtype }).data };
  };
  const [a, b] = [operand(types[0], [...batch, m, k]), operand(types[1], [...pick(batch, []), k, n])];
  const c = operand(types[2], [...batch, m, n], true);
  const line = () => pick([m, 1], [1, n]);
  const bias = chance(0.3) ? operand(types[3], line()) : undefined;
  if (options.requantize && chance(0.5)) options.requantize.scale = operand("float32", line());
  const overrides = {
    route: pick(undefined, undefined, "blocked", "skinny"),
    swapped: pick(undefined, true, false),
    smallBlocks: chance(0.4),
  };
  const packs = chance(0.15);
  const multiply = (engine) => engine.gemm(a, packs ? engine.prepack(b, "b") : b, c, { ...options, bias });
  const calls = recordRuns(name, pick(1, 1, 3), overrides, multiply, set.extension);
  const reference = () => {
    const own = structuredClone(c);
    gemm(a, b, own, { ...options, bias });
    return [own.data, own.imag];
  };
  // A recording never fills the micropanels that a prepacked product reads.
  return packs ? calls : calls.map((call) => ({ ...call, reference }));
}

/** Seeded products for a standard set. */
export function randomNarrowCalls(name: BackendName, set: KernelSet, count: number): Call[] {
  const random = seeded(1000 + set.index);
  return Array.from({ length: count }, () => anyCall(random, name, set)).flat();
}
