/**
 * Strassen's algorithm as a list of passes, after Huang, Smith, Henry and van de Geijn, "Strassen's Algorithm
 * Reloaded". Each of its products multiplies a signed sum of A's blocks by one of B's, and adds to some of C's.
 */

import { getEvenChunkSize } from "../arithmetic.ts";
import { advanceOperand, slicePass } from "../pass.ts";
import type { Pass, PassOperand } from "../types.ts";

/** A block's row and column, and its sign. */
type Summand = [row: number, col: number, sign: number];
type StrassenProduct = Record<"a" | "b" | "c", Summand[]>;

/** "+00 -11" is the top left block minus the bottom right one. */
const parseSummands = (text: string): Summand[] =>
  text.split(" ").map(([sign, row, col]) => [Number(row), Number(col), sign === "+" ? 1 : -1]);

/** B's blocks are indexed by (column, depth), as in a pass. */
const oneLevel: StrassenProduct[] = [
  ["+00 +11", "+00 +11", "+00 +11"],
  ["+10 +11", "+00", "+10 -11"],
  ["+00", "+10 -11", "+01 +11"],
  ["+11", "+01 -00", "+00 +10"],
  ["+00 +01", "+11", "+01 -00"],
  ["+10 -00", "+00 +10", "+11"],
  ["+01 -11", "+01 +11", "+00"],
].map(([a, b, c]) => ({ a: parseSummands(a), b: parseSummands(b), c: parseSummands(c) }));

function listProducts(levels: number): StrassenProduct[] {
  if (levels === 1) return oneLevel;
  const composeSummands = (outer: Summand[], inner: Summand[]): Summand[] =>
    outer.flatMap(([i, j, sign]) =>
      inner.map(([row, col, other]): Summand => [2 * i + row, 2 * j + col, sign * other]),
    );
  return listProducts(levels - 1).flatMap((x) =>
    oneLevel.map((y) => ({ a: composeSummands(x.a, y.a), b: composeSummands(x.b, y.b), c: composeSummands(x.c, y.c) })),
  );
}

/**
 * Returns an operand that is the sum of `blocks`, each `rows` by `cols`, normalised so that the first sign is positive.
 */
function createSumOperand(operand: PassOperand, blocks: Summand[], rows: number, cols: number): PassOperand {
  const starts = blocks.map(([row, col]) => advanceOperand(operand, row * rows, col * cols).offset);
  const [summandOffsets, summandSigns] = [
    starts.map((start) => start - starts[0]),
    blocks.map((block) => block[2] * blocks[0][2]),
  ];
  return { ...operand, offset: starts[0], summands: blocks.length, summandOffsets, summandSigns };
}

/** Each panel updates up to four blocks of C, so panels are deeper than in the standard method. */
const PANEL = 512;

/** `pass` must have at least `2 ** levels` rows, columns and depth. */
export function createStrassenPasses(pass: Pass, levels: number): Pass[] {
  const side = 2 ** levels;
  const [m, n, k] = [pass.m, pass.n, pass.k].map((length) => Math.floor(length / side));
  const full = { ...pass, kc: getEvenChunkSize(k, PANEL), hasBias: false, postOp: 0 };

  const written = new Set<number>();
  const products = listProducts(levels).map((product): Pass => {
    const isUnwritten = ([row, col]: Summand): boolean => !written.has(row * side + col);
    const unwritten = product.c.filter(isUnwritten);
    const targets = [...unwritten, ...product.c.filter((summand) => !isUnwritten(summand))];
    for (const [row, col] of unwritten) written.add(row * side + col);
    const sign = product.a[0][2] * product.b[0][2] * targets[0][2];
    const alpha = { re: sign * pass.alpha.re, im: sign * pass.alpha.im };
    const operands = {
      a: createSumOperand(pass.a, product.a, m, k),
      b: createSumOperand(pass.b, product.b, n, k),
      c: createSumOperand(pass.c, targets, m, n),
    };
    return { ...full, m, n, k, alpha, betaSummands: unwritten.length, ...operands };
  });

  // The remainders of odd sizes: the last depth steps, the last rows and the last columns.
  const getDivisiblePart = (part: Pass, dimension: "m" | "n"): Pass =>
    slicePass(part, dimension, 0, side * { m, n }[dimension]);
  const getRemainder = (part: Pass, dimension: "m" | "n" | "k"): Pass => {
    const done = side * { m, n, k }[dimension];
    return slicePass(part, dimension, done, pass[dimension] - done);
  };
  const edges = [
    getRemainder(getDivisiblePart(getDivisiblePart(full, "m"), "n"), "k"),
    getRemainder(full, "m"),
    getRemainder(getDivisiblePart(full, "m"), "n"),
  ];
  return [...products, ...edges.filter((edge) => edge.m * edge.n * edge.k > 0)];
}
