/** Products for the modular method, and exact arithmetic to judge them by. */
import type { BackendName, KernelSet } from "@gemmsmith/generator/generated/manifest";
import { copy, type Matrix } from "../../../runtime/src/index.ts";
import type { PlannerOverrides } from "../../../runtime/src/plan/types.ts";
import { anyLayout, type Call, recordRuns } from "./calls.ts";
import { type Random, seeded } from "./random.ts";

/** Any layouts and options, at sizes near the edges of registers, tiles, blocks and panels. */
export function anyProduct(
  random: Random,
  set: KernelSet,
): { operands: Matrix[]; options: object; overrides: PlannerOverrides } {
  const { between, chance, pick } = random;
  const side = (): number => pick(between(1, 18), between(30, 35), between(1, 70));
  const [m, n, k] = pick(
    [side(), side(), between(1, 70)],
    [side(), side(), between(60, 135)],
    [between(90, 130), side(), between(1, 20)],
    [side(), between(90, 130), between(1, 20)],
    [between(1, 4), between(1, 4), chance(0.3) ? between(2040, 2120) : between(1, 300)],
  );
  const [oddity, batch] = [pick(0, 0.1, 0.4), pick([], [], [], [2], [2, 2])];
  const operands = [
    anyLayout(random, set, [...batch, m, k], oddity),
    anyLayout(random, set, [...pick(batch, []), k, n], oddity),
    anyLayout(random, set, [...batch, m, n], oddity, true),
  ];
  const scalar = (usual: number): unknown => (set.parts === 2 && chance(0.3) ? { re: 2, im: -1 } : pick(usual, -2));
  const options = {
    method: "modular",
    alpha: scalar(1),
    beta: scalar(0),
    bias: chance(0.3) ? anyLayout(random, set, pick([m, 1], [1, n]), oddity) : undefined,
    activation: set.parts === 1 ? pick(undefined, undefined, "relu") : undefined,
  };
  return {
    operands,
    options,
    overrides: { route: "blocked", swapped: pick(undefined, true, false), smallBlocks: chance(0.5) },
  };
}

/** Seeded products for a modular set, as the addon would receive them. */
export function randomModularCalls(name: BackendName, set: KernelSet, count: number): Call[] {
  const random = seeded(set.index);
  return Array.from({ length: count }).flatMap(() => {
    const { operands, options, overrides } = anyProduct(random, set);
    const [a, b, c] = operands;
    return recordRuns(name, random.pick(1, 3), overrides, ({ gemm }) => gemm(a, b, c, options), set.extension);
  });
}

/** Reals that are `whole[i] * 2 ** exponent`, exactly. */
interface Scaled {
  whole: bigint[];
  exponent: number;
}

const bits = new DataView(new ArrayBuffer(8));

function exactly(reals: ArrayLike<number>): Scaled {
  const split = Array.from(reals, (x): [bigint, number] => {
    bits.setFloat64(0, Math.abs(x));
    const [biased, fraction] = [bits.getUint16(0) >> 4, BigInt.asUintN(52, bits.getBigUint64(0))];
    return [(biased ? fraction + (1n << 52n) : fraction) * (x < 0 ? -1n : 1n), Math.max(biased, 1) - 1075];
  });
  const exponent = Math.min(971, ...split.flatMap(([whole, own]) => (whole ? [own] : [])));
  return { whole: split.map(([whole, own]) => whole << BigInt(own - exponent)), exponent };
}

/** Each row of a matrix, with its parts interleaved. */
function rowsOf(matrix: Matrix): Scaled[] {
  const [{ data }, [rows]] = [copy(matrix), matrix.shape];
  const length = data.length / rows;
  return Array.from({ length: rows }, (_, row) => exactly(data.subarray(row * length, (row + 1) * length)));
}

/**
 * The largest error in a part of C, in unit roundoffs of its row's 2-norm times its column's, less what is due to
 * underflow. `bT` is the transpose of B.
 */
export function worstError({ parts, precision }: KernelSet, a: Matrix, bT: Matrix, c: Matrix): number {
  const [digits, least] = precision === 4 ? [24n, -149] : [53n, -1074];
  const [rows, cols, found] = [rowsOf(a), rowsOf(bT), copy(c).data];
  const squares = ({ whole }: Scaled): bigint => whole.reduce((sum, x) => sum + x * x, 0n);
  const [ofRows, ofCols] = [rows.map(squares), cols.map(squares)];
  if (!found.every(Number.isFinite)) return Number.POSITIVE_INFINITY;
  let worst = 0;
  for (const [i, { whole: x, exponent: ofRow }] of rows.entries()) {
    for (const [j, { whole: y, exponent: ofCol }] of cols.entries()) {
      const sums = [0n, 0n];
      for (let p = 0; p < x.length; p += parts) {
        sums[0] += parts === 1 ? x[p] * y[p] : x[p] * y[p] - x[p + 1] * y[p + 1];
        if (parts === 2) sums[1] += x[p] * y[p + 1] + x[p + 1] * y[p];
      }
      for (let part = 0; part < parts; part++) {
        const got = exactly([found[(i * cols.length + j) * parts + part]]);
        const lowest = Math.min(got.exponent, ofRow + ofCol, least);
        const aligned = (whole: bigint, exponent: number): bigint => whole << BigInt(exponent - lowest);
        const difference = aligned(got.whole[0], got.exponent) - aligned(sums[part], ofRow + ofCol);
        const error = (difference < 0n ? -difference : difference) - aligned(1n, least);
        if (error <= 0n) continue;
        const norms = aligned(aligned(ofRows[i] * ofCols[j], ofRow + ofCol), ofRow + ofCol);
        const squared = norms ? Number(((error << digits) ** 2n * 2n ** 20n) / norms) : Number.POSITIVE_INFINITY;
        worst = Math.max(worst, Math.sqrt(squared) / 2 ** 10);
      }
    }
  }
  return worst;
}
