/** Operands for a spec, and a check of a result against plain sums. */
import { type Engine, gemmsmith, type Matrix } from "../../library.ts";
import { type DType, partsOf, randomStream, realsFor, unitRoundoff } from "../../problem.ts";

/** Row-major, and interleaved if it is complex. */
export type Tensor = Matrix;
export type { Engine };

export const engineOn = (backend: string | undefined, threads = 1): Engine =>
  gemmsmith.createEngine({ backend, threads });

export const sizeOf = (shape: readonly number[]): number => shape.reduce((size, length) => size * length, 1);

export function randomTensor(dtype: DType, shape: number[], seed = 1): Tensor {
  const random = randomStream(seed);
  const data = realsFor(dtype, sizeOf(shape) * partsOf(dtype));
  for (let at = 0; at < data.length; at++) data[at] = random();
  return gemmsmith.view(data, shape, { dtype });
}

export interface Case {
  dtype: DType;
  spec: string;
  /** The labels of each operand, and then of the result. */
  terms: string[][];
  lengths: Record<string, number>;
  operands: Tensor[];
}

/** A label is a spec, then one length for all its letters, or one for each in alphabetical order: "ij,jk->ik 2x3x4". */
export function createCase(dtype: DType, label: string): Case {
  const [spec, sizes] = label.split(" ");
  const terms = spec.split(/,|->/).map((term) => [...term]);
  const input = sizes.split("x").map(Number);
  const letters = [...new Set(terms.flat())].sort();
  const lengths = Object.fromEntries(letters.map((letter, index) => [letter, input[index % input.length]]));
  const shapes = terms.slice(0, -1).map((term) => term.map((letter) => lengths[letter]));
  return { dtype, spec, terms, lengths, operands: shapes.map((shape, index) => randomTensor(dtype, shape, index + 1)) };
}

const SAMPLES = 24;

/** Compares some entries of a result, spread through it, with sums that a loop makes. */
export function checkSamples({ dtype, spec, terms, lengths, operands }: Case, who: string, { data }: Tensor): void {
  const [parts, output] = [partsOf(dtype), terms[operands.length]];
  const summed = Object.keys(lengths).filter((letter) => !output.includes(letter));
  const index: Record<string, number> = {};
  const place = (letters: string[], position: number): void => {
    for (const letter of letters.toReversed()) {
      index[letter] = position % lengths[letter];
      position = Math.floor(position / lengths[letter]);
    }
  };
  const depth = sizeOf(summed.map((letter) => lengths[letter]));
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const entry = Math.floor((((sample * Math.SQRT1_2) % 1) * data.length) / parts);
    place(output, entry);
    const sum = [0, 0];
    for (let step = 0; step < depth; step++) {
      place(summed, step);
      let [re, im] = [1, 0];
      for (const [which, operand] of operands.entries()) {
        const at = parts * terms[which].reduce((position, letter) => position * lengths[letter] + index[letter], 0);
        const [x, y] = [operand.data[at], parts === 2 ? operand.data[at + 1] : 0];
        [re, im] = [re * x - im * y, re * y + im * x];
      }
      [sum[0], sum[1]] = [sum[0] + re, sum[1] + im];
    }
    const tolerance = 64 * unitRoundoff(dtype) * (depth + 8);
    if (!sum.slice(0, parts).every((part, which) => Math.abs(data[parts * entry + which] - part) <= tolerance))
      throw new Error(`${who} gave a wrong ${dtype} ${spec}, at entry ${entry}`);
  }
}
