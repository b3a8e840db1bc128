/** Shapes that nobody chose: a planner's thresholds can fit a short list, and still miss what lies between its entries. */
import { DTYPES, type DType, isComplex, randomStream } from "../../problem.ts";

const [SHORTEST, LONGEST] = [4, 3000];
/** Larger products would take most of the run, and the squares cover them. */
const MOST_MULTIPLY_ADDS = 2 ** 28;

/** Each side is uniform in its logarithm, and each operand is transposed half of the time. Each type has its own shapes. */
export function randomShapes(dtype: DType, seed: number, count: number): string[] {
  const random = randomStream(seed * DTYPES.length + DTYPES.indexOf(dtype) + 1);
  const uniform = (): number => (random() + 1) / 2;
  const side = (): number => Math.round(SHORTEST * (LONGEST / SHORTEST) ** uniform());
  const op = (): string => (isComplex(dtype) ? "NNTH" : "NNTT")[Math.floor(4 * uniform())];
  const shapes = new Set<string>();
  while (shapes.size < count) {
    const [m, n, k] = [side(), side(), side()];
    if (m * n * k <= MOST_MULTIPLY_ADDS) shapes.add(`${m}x${n}x${k}:${op()}${op()}`);
  }
  return [...shapes];
}
