/** Chooses a product's orientation and register tile, by an estimate of its cycles. */

import { dtypes } from "@gemmsmith/generator/specs/dtypes";
import type { Target } from "@gemmsmith/generator/specs/target";
import type { Operand, ProductNode } from "../graph.ts";

/** A product whose rows of A and C are the lanes of vectors, and whose elements of B are broadcast. */
export interface ProductPlan extends Pick<ProductNode, "a" | "b" | "c" | "bias"> {
  /** Whether this is the transposed product, whose A is the node's B. */
  operandsSwapped: boolean;
  /** Whether A is first copied to contiguous rows. */
  packsA: boolean;
  /** The size of a full tile, in elements. */
  tileRows: number;
  tileColumns: number;
  cycles: number;
}

/** A generic core issues two multiply-adds and two loads per cycle. These are its other costs, in cycles. */
const FMA_LATENCY = 4;
const TILE_OVERHEAD = 6;
/** The penalty for each accumulator of each distinct tile size, whose code lengthens the first call. */
const CODE_PENALTY = 4;
/** More accumulators than this measured no faster. */
const MAX_ACCUMULATORS = 10;

const swapLastAxes = (values: number[]): number[] => [...values.slice(0, -2), ...values.slice(-2).reverse()];
const transposeOperand = (x: Operand): Operand => ({
  ...x,
  shape: swapLastAxes(x.shape),
  strides: swapLastAxes(x.strides),
});

export const getParts = ({ dtype }: Operand): number => dtypes[dtype].parts;

/** Whether a vector of the operand's rows takes one load for each part. */
const hasContiguousRows = ({ shape, strides, imagOffset }: Operand): boolean =>
  shape.at(-2) === 1 || [0, imagOffset === 1 ? 2 : 1].includes(strides.at(-2) as number);

/** Returns the `[size, count]` of the full blocks of `length`, and of the remainder. */
export const splitIntoBlocks = (length: number, size: number): number[][] =>
  [
    [size, Math.floor(length / size)],
    [length % size, 1],
  ].filter(([blockSize, count]) => blockSize * count > 0);

function* listPlans({ lanes, isa }: Target, node: ProductNode, operandsSwapped: boolean): Generator<ProductPlan> {
  const orient = (x: Operand): Operand => (operandsSwapped ? transposeOperand(x) : x);
  const [a, b, c] = (operandsSwapped ? [node.b, node.a, node.c] : [node.a, node.b, node.c]).map(orient);
  const bias = node.bias && orient(node.bias);
  const [[m, n], k] = [c.shape.slice(-2), a.shape.at(-1) as number];
  const [partsA, partsB, partsC] = [a, b, c].map(getParts);
  const getAccessCost = (x: Operand): number => getParts(x) * (hasContiguousRows(x) ? 1 : 1.5 * lanes);
  const vectors = Math.ceil(m / lanes);
  const registers = isa.registers - (isa.rounding === "fused" ? 0 : 1);
  for (let height = 1; height <= Math.min(vectors, MAX_ACCUMULATORS); height++) {
    const accumulators = Math.min(MAX_ACCUMULATORS, registers - height * partsA - partsB);
    for (let width = 1; width <= n && height * width * partsC <= accumulators; width++) {
      const packsA = !hasContiguousRows(a) && n > 2 * width;
      let cycles = vectors * (n * getAccessCost(c) + (packsA ? (k * getAccessCost(a)) / 2 : 0));
      for (const [rows, rowTiles] of splitIntoBlocks(m, Math.min(m, height * lanes))) {
        for (const [columns, columnTiles] of splitIntoBlocks(n, width)) {
          const rowVectors = Math.ceil(rows / lanes);
          const loads = rowVectors * (packsA ? partsA : getAccessCost(a)) + columns * partsB;
          const terms = rowVectors * columns * partsA * partsB;
          const stepCycles = Math.max(terms / 2, loads / 2, (FMA_LATENCY * partsA * partsB) / partsC) + loads / 8;
          cycles +=
            rowTiles * columnTiles * (k * stepCycles + TILE_OVERHEAD) +
            CODE_PENALTY * (2 + rowVectors * columns * partsC);
        }
      }
      yield {
        a,
        b,
        c,
        bias,
        operandsSwapped,
        packsA,
        tileRows: Math.min(m, height * lanes),
        tileColumns: width,
        cycles,
      };
    }
  }
}

/** C must not be empty. */
export const planProduct = (target: Target, node: ProductNode): ProductPlan =>
  [...listPlans(target, node, true), ...listPlans(target, node, false)].reduce((best, plan) =>
    plan.cycles < best.cycles ? plan : best,
  );
