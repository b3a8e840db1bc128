/**
 * Recovers a tile's sums from its residues by the Chinese remainder theorem. A sum that is representable in the type is
 * exact.
 */
import {
  addWords,
  extractSignedByte,
  fmaDoubles,
  roundDoubles,
  scaleBy,
  subWords,
  toDoubles,
  toSingles,
} from "../../../ir/amx.ts";
import { type Callable, declareConst, declareVariable, defineFunction, emitFor, range } from "../../../ir/builder.ts";
import type { Vec } from "../../../ir/values.ts";
import { add, load, loadSplat, prefetchL2, sub, zero } from "../../../ir/vector.ts";
import { LINES, WIDTH } from "../../../specs/amx.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import type { ResidueSystem } from "../../../specs/moduli.ts";
import { createFullSpan, storeParts } from "../../common/spans.ts";
import { quadrants } from "./microkernel.ts";

/**
 * Returns the integer nearest to 0 that is congruent to the limbs `sums` modulo M. Every step before joining the limbs
 * is exact.
 */
function reduceCentred({ product, limbBits }: ResidueSystem, sums: Vec[]): Vec {
  const [base, top] = [2 ** limbBits, sums.length - 1];
  const inTopLimbs = product.reduce((sum, limb, index) => sum + limb * base ** (index - top), 0);
  const quotient = declareConst("quotient", roundDoubles(fmaDoubles(sums[top], 1 / inTopLimbs, zero)));
  const limbs = sums.map((sum, index) => declareVariable("limb", fmaDoubles(quotient, -product[index], sum)));
  if (limbs.length > 2) {
    // Joining the upper two limbs may round, so the carry out of the lowest limb is propagated first.
    const carry = declareConst("carry", roundDoubles(fmaDoubles(limbs[0], 1 / base, zero)));
    limbs[0].set(fmaDoubles(carry, -base, limbs[0]));
    limbs[1].set(fmaDoubles(carry, 1, limbs[1]));
  }
  return declareConst(
    "joined",
    (limbs as Vec[]).reduceRight((upper, limb) => fmaDoubles(upper, base, limb)),
  );
}

const parameters = { residues: "ptr", rowExponents: "ptr", colExponents: "ptr", sums: "ptr" } as const;

/** Each plane of `residues` has 16 lines, with one byte per quadrant in every word. The next tile's residues follow. */
export function defineRecover(set: KernelSet, system: ResidueSystem): Callable<typeof parameters> {
  const { lanes, parts, precision } = set;
  const planes = parts * system.moduli.length;
  const prefetchLineCount = Math.ceil(planes / quadrants.length);

  return defineFunction("recover", "Recovers a tile's sums from their residues.", parameters, (args) =>
    emitFor("line", [0, LINES], (line) =>
      emitFor("quadrant", [0, quadrants.length], (quadrant) => {
        const iteration = line.times(quadrants.length).plus(quadrant);
        const next = declareConst(
          "next",
          args.residues.offset(iteration.times(prefetchLineCount * lanes), planes * LINES * lanes),
        );
        for (const index of range(prefetchLineCount)) prefetchL2(next.offset(index * lanes));

        const from = declareConst("from", args.residues.offset(line.times(lanes)));
        const sums = range(parts).map(() => [0, 1].map(() => system.product.map(() => declareVariable("sum", zero))));
        for (const [index, weights] of system.residueWeights.entries()) {
          const [u, v] = range(parts).map((part) =>
            declareConst("r", extractSignedByte(load(from.offset((index * parts + part) * LINES * lanes)), quadrant)),
          );
          for (const [part, words] of (v ? [addWords(u, v), subWords(u, v)] : [u]).entries()) {
            for (const [half, limbs] of sums[part].entries()) {
              const x = declareConst("x", toDoubles(words, half));
              for (const [limb, sum] of limbs.entries()) sum.set(fmaDoubles(x, weights[part][limb], sum));
            }
          }
        }
        const vectors = sums.map((halves) => {
          const [low, high] = halves.map((limbs) => reduceCentred(system, limbs));
          return precision === 4 ? [toSingles(low, high)] : [low, high];
        });

        const i = declareConst("i", quadrant.minus(quadrant.roundDown(2)).times(LINES));
        const j = declareConst("j", quadrant.divFloor(2).times(LINES).plus(line));
        for (const v of range(LINES / lanes)) {
          const scaled = add(load(args.rowExponents.offset(i, v * lanes)), loadSplat(args.colExponents.offset(j)));
          const inverseExponent = declareConst("inverseExponent", sub(zero, scaled));
          const element = vectors.map((part) => declareConst("part", scaleBy(part[v], inverseExponent)));
          storeParts(
            createFullSpan(set),
            args.sums.offset(j.times(WIDTH).plus(i).times(parts), v * lanes * parts),
            "interleaved",
            element,
          );
        }
      }),
    ),
  );
}
