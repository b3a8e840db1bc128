/** Products of any types as contenders. Their operands are small whole numbers, which every type holds exactly. */
import { gemmsmith } from "../../library.ts";
import type { Runner } from "../../measurement.ts";
import { parseShape, randomStream } from "../../problem.ts";

interface Operand {
  data: ArrayBufferView & { fill(value: number): unknown };
}

interface Library {
  view(data: Float64Array, shape: number[]): Operand;
  copy(matrix: Operand, options: { dtype: string }): Operand;
  zeros(shape: number[], dtype: string): Operand;
  transpose(matrix: Operand): Operand;
  get(matrix: Operand, ...index: number[]): number | { re: number };
  createEngine(options: object): { gemm(a: Operand, b: Operand, c: Operand, options?: object): Operand };
}

const { view, copy, zeros, transpose, get } = gemmsmith as unknown as Library;

function operand(dtype: string, [rows, cols]: number[], op: string, seed: number): Operand {
  if (op === "T") return transpose(operand(dtype, [cols, rows], "N", seed));
  const [random, values] = [randomStream(seed), new Float64Array(rows * cols)];
  for (let at = 0; at < values.length; at++) values[at] = Math.round(4 * random()) + (dtype === "uint8" ? 4 : 0);
  return copy(view(values, [rows, cols]), { dtype });
}

const realPart = (matrix: Operand, ...index: number[]): number => {
  const value = get(matrix, ...index);
  return typeof value === "number" ? value : value.re;
};

const SAMPLES = 32;

export interface Entry {
  /** Of A, B and C. */
  types: string[];
  backend: string | undefined;
  activation?: "relu";
  /** Another build. */
  library?: object;
}

export function product(
  name: string,
  label: string,
  { types, backend, activation, library = gemmsmith }: Entry,
  shared?: Operand[],
): Runner & { operands: Operand[] } {
  const { m, n, k, ops } = parseShape(label);
  const [a, b, c] = shared ?? [
    operand(types[0], [m, k], ops[0], 1),
    operand(types[1], [k, n], ops[1], 2),
    zeros([m, n], types[2]),
  ];
  const { gemm } = (library as Library).createEngine({ backend, threads: 1 });
  const options = activation && { activation };
  const check = (): void => {
    for (let sample = 1; sample <= SAMPLES; sample++) {
      const [i, j] = [m * Math.SQRT2, n * Math.PI].map((step, axis) => Math.floor(sample * step) % (axis ? n : m));
      let sum = 0;
      for (let p = 0; p < k; p++) sum += realPart(a, i, p) * realPart(b, p, j);
      const requested = copy(view(Float64Array.of(activation ? Math.max(sum, 0) : sum), [1]), { dtype: types[2] });
      if (realPart(c, i, j) !== realPart(requested, 0)) throw new Error(`${name} gave a wrong ${label}, at ${i}, ${j}`);
    }
    c.data.fill(1);
  };
  return { name, run: () => gemm(a, b, c, options), check, operands: [a, b, c] };
}
