/** Products of narrow types, of real and complex operands, and with activations, for the digests. */
import type * as api from "@gemmsmith/runtime/index";

export type Narrow = Pick<typeof api, "copy" | "transpose">;
type Any = api.Matrix<api.AnyDType>;
type Multiply = (a: Any, b: Any, options: object) => Any;

/** m, n and k: a tile and its edges, a table times a query, a dot product, and several panels. */
const SHAPES = [
  [37, 41, 35],
  [70, 1, 131],
  [1, 1, 2500],
  [9, 34, 1100],
] as const;

/** The types of A and B, and the options, of each digest's products. */
const GROUPS: Record<string, [api.AnyDType, api.AnyDType, object][]> = {
  float16: [
    ["float16", "float16", { alpha: 2 ** -12 }],
    ["float32", "float16", { activation: "relu" }],
  ],
  bfloat16: [
    ["bfloat16", "bfloat16", { activation: { leakyRelu: 0.1 } }],
    ["bfloat16", "float32", {}],
  ],
  bytes: [
    ["int8", "int8", {}],
    ["int8", "uint8", { requantize: { scale: 0.002, zeroPoint: -3 } }],
    ["uint8", "int8", {}],
    ["uint8", "uint8", {}],
  ],
  "real times complex": [
    ["float32", "complex64", {}],
    ["complex128", "float64", { alpha: { re: 0.3, im: -0.7 } }],
  ],
};

/** `random` gives complex128 or float64 values of up to 200 or so. The results are widened to whole words. */
export function narrowResults(
  { copy, transpose }: Narrow,
  engine: api.Engine,
  random: (complex: boolean, ...shape: number[]) => api.Matrix,
): Record<string, api.Matrix[]> {
  const operand = (dtype: api.AnyDType, ...shape: number[]): Any =>
    copy(random(dtype.startsWith("complex"), ...shape), { dtype });
  const results = ([a, b, options]: (typeof GROUPS)[string][number]): api.Matrix[] =>
    SHAPES.flatMap(([m, n, k]) => [
      (engine.matmul as Multiply)(operand(a, m, k), operand(b, k, n), options),
      (engine.matmul as Multiply)(transpose(operand(a, k, m)), transpose(operand(b, n, k)), options),
    ]).map((c) => copy(c, { dtype: "complex128" }));
  return Object.fromEntries(Object.entries(GROUPS).map(([name, products]) => [name, products.flatMap(results)]));
}
