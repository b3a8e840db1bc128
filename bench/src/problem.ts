/** The products that are measured, with their operands. */
import { type Feature, type Op, parseShape, type Shape } from "./notation.ts";

export { parseShape };

export const DTYPES = ["complex128", "complex64", "float64", "float32"] as const;
export const COMPLEX = ["complex128", "complex64"] as const;
export type DType = (typeof DTYPES)[number];
export type Reals = Float32Array | Float64Array;
export type Scalar = number | { re: number; im: number };

/** A row-major matrix as it is stored, before `op`. `ld`, `step` and `size` count elements. */
export interface Operand {
  data: Reals;
  op: Op;
  rows: number;
  columns: number;
  ld: number;
  step: number;
  /** The distance from one matrix of a batch to the next. */
  size: number;
  /** The real parts fill the first half of `data`, and the imaginary parts the second. */
  planar: boolean;
}

export interface Problem extends Shape {
  dtype: DType;
  label: string;
  flops: number;
  a: Operand;
  b: Operand;
  c: Operand;
  alpha?: Scalar;
  beta?: number;
  /** One row. */
  bias?: Operand;
}

export const isComplex = (dtype: DType): boolean => dtype.startsWith("complex");
export const isSingle = (dtype: DType): boolean => dtype === "float32" || dtype === "complex64";
/** Reals in one element. */
export const partsOf = (dtype: DType): number => (isComplex(dtype) ? 2 : 1);
export const unitRoundoff = (dtype: DType): number => 2 ** (isSingle(dtype) ? -24 : -53);
export const realsFor = (dtype: DType, length: number): Reals =>
  new (isSingle(dtype) ? Float32Array : Float64Array)(length);

/** A seeded xorshift stream, uniform in [-1, 1), with enough random bits to fill a double. */
export function randomStream(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / (2 ** 31 + 1);
  };
}

export const isTransposed = (op: Op): boolean => op === "T" || op === "H";
export const isConjugated = (op: Op): boolean => op === "H" || op === "C";

/** The row and column strides of an operand after its `op`, in elements. */
export function stridesOf({ op, ld, step }: Operand): [number, number] {
  return isTransposed(op) ? [step, ld] : [ld, step];
}

/** In reals: from one element to the next, and from a real part to its imaginary part. */
export function spacingOf(dtype: DType, { planar, data }: Operand): [element: number, imaginary: number] {
  return planar ? [1, data.length / 2] : [partsOf(dtype), 1];
}

/** Makes each matrix the unitary I - (1 + i) J / n, or I - 2 J / n if it is real, where J is all ones. */
export function makeUnitary(dtype: DType, operand: Operand): void {
  const { data, rows, ld, step } = operand;
  const [element, imaginary] = spacingOf(dtype, operand);
  for (let line = 0; line < data.length / partsOf(dtype) / ld; line++) {
    for (let column = 0; column < rows; column++) {
      const at = element * (line * ld + column * step);
      data[at] = Number(line % rows === column) - (isComplex(dtype) ? 1 : 2) / rows;
      if (isComplex(dtype)) data[at + imaginary] = -1 / rows;
    }
  }
}

export type Allocate = (length: number) => Reals;

/** The values depend on the arguments alone, so two problems of one name are equal. */
export function createProblem(dtype: DType, label: string, allocate?: Allocate): Problem {
  const shape = parseShape(label);
  const { m, n, k, ops, batch } = shape;
  const has = (feature: string): boolean => shape.features.includes(feature as Feature);
  const operand = (name: string, height: number, width: number, op: Op, seed: number): Operand => {
    const [rows, columns] = isTransposed(op) ? [width, height] : [height, width];
    const step = has(`step${name}`) ? 2 : shape.step;
    const ld = Math.max(columns * step, shape.ld);
    const shared = name === "bias" || has(`shared${name}`);
    const length = (shared ? 1 : batch) * rows * ld * partsOf(dtype);
    const data = allocate?.(length) ?? realsFor(dtype, length);
    const random = randomStream(seed);
    for (let index = 0; index < data.length; index++) data[index] = random();
    const planar = has("planar") && isComplex(dtype);
    return { data, op, rows, columns, ld, step, size: shared ? 0 : rows * ld, planar };
  };
  const [a, b] = [operand("A", m, k, ops[0], 1), operand("B", k, n, ops[1], 2)];
  // Any other A, applied over and over, would take B to infinity or to slow subnormals.
  if (has("inplace")) makeUnitary(dtype, a);
  return {
    ...shape,
    dtype,
    label,
    flops: (isComplex(dtype) ? 8 : 2) * m * n * k * batch,
    a,
    b,
    c: has("inplace") ? b : operand("C", m, n, has("columnC") ? "T" : "N", 3),
    ...(has("alpha") && { alpha: isComplex(dtype) ? { re: 0.6, im: -0.8 } : -1 }),
    ...(has("beta") && { beta: 0.5 }),
    ...(has("bias") && { bias: operand("bias", 1, n, "N", 6) }),
  };
}
