import { declareConst, range } from "../../ir/builder.ts";
import type { Vec } from "../../ir/values.ts";
import { shuffle } from "../../ir/vector.ts";
import type { KernelSet } from "../../specs/kernel-set.ts";

export type Pair = [Vec, Vec];
type VectorShape = Pick<KernelSet, "lanes" | "precision">;

/** Returns the number of lanes in 128 bits. Shuffles within such a block are cheap and need no index register. */
export function getBlockLanes({ lanes, precision }: VectorShape): number {
  return Math.min(lanes, 16 / precision);
}

/**
 * Shuffles each group of `group` lanes of x with the same group of y. `getIndex` indexes the concatenation of the two
 * groups.
 */
function shuffleGroups(
  lanes: number,
  group: number,
  [x, y]: Pair,
  getIndex: (lane: number, half: number) => number,
): Pair {
  const getSourceLane = (lane: number, half: number): number => {
    const index = getIndex(lane % group, half);
    return lane - (lane % group) + (index % group) + (index < group ? 0 : lanes);
  };
  const getIndices = (half: number): number[] => range(lanes).map((lane) => getSourceLane(lane, half));
  return [shuffle(x, y, getIndices(0)), shuffle(x, y, getIndices(1))];
}

/**
 * Returns the even and the odd units of `pair`. For interleaved complex numbers these are the real and the imaginary
 * parts.
 */
export function unzip(lanes: number, pair: Pair, group = lanes, unit = 1): Pair {
  return shuffleGroups(lanes, group, pair, (lane, half) => (2 * Math.floor(lane / unit) + half) * unit + (lane % unit));
}

/** The inverse of `unzip` with the same `group`. */
export function zip(lanes: number, pair: Pair, group = lanes): Pair {
  return shuffleGroups(lanes, group, pair, (lane, half) => {
    const position = half * group + lane;
    return (position % 2) * group + Math.floor(position / 2);
  });
}

/** Moves lane `i ^ bit` to lane `i`. */
export function swapLanes({ lanes }: VectorShape, x: Vec, bit: number): Vec {
  const getIndices = range(lanes).map((lane) => lane ^ bit);
  return shuffle(x, x, getIndices);
}

/** Transposes n vectors of n units by unzipping adjacent pairs log2(n) times. */
export function transposeUnits(lanes: number, vectors: Vec[], group: number, unit: number): Vec[] {
  let current = vectors;
  for (let done = 1; done < vectors.length; done *= 2) {
    const pairs = range(vectors.length / 2).map((i) => unzip(lanes, [current[2 * i], current[2 * i + 1]], group, unit));
    current = [0, 1].flatMap((half) => pairs.map((pair) => declareConst("t", pair[half])));
  }
  return current;
}

/** Transposes the square of scalars in each 128-bit block of `vectors`. */
export const transposeInBlocks = (set: VectorShape, vectors: Vec[]): Vec[] =>
  transposeUnits(set.lanes, vectors, getBlockLanes(set), 1);

/** Transposes a square of scalars: first within 128-bit blocks, then the blocks themselves. */
export function transpose(set: VectorShape, row: (index: number) => Vec): Vec[] {
  const { lanes } = set;
  const block = getBlockLanes(set);
  const bands = range(lanes / block).map((band) => {
    const rows = range(block).map((index) => declareConst("r", row(band * block + index)));
    return transposeInBlocks(set, rows);
  });
  const columns = range(block).map((column) => {
    const parts = bands.map((band) => band[column]);
    return transposeUnits(lanes, parts, lanes, block);
  });
  return range(lanes).map((column) => columns[column % block][Math.floor(column / block)]);
}
