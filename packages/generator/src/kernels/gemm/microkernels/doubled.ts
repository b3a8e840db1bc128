/**
 * A microkernel for two vertically adjacent tiles, for wasm engines with 32 vector registers. A core with four FMA
 * pipes needs 16 independent accumulators, but a wasm tile has 8 so that it also fits x86. Two horizontally adjacent
 * tiles would need twice the broadcasts, which compete for the same pipes. The micropanels and the summation order
 * match the full kernel's, so the results are bit-identical.
 */
import { type Callable, declareVariable, defineFunction, emitWhile, range } from "../../../ir/builder.ts";
import { applyVariation, listUsed } from "../../../specs/arithmetic.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { createFullSpan } from "../../common/spans.ts";
import { assumeMicropanel } from "../micropanels.ts";
import { createAStream, createBStream } from "./streams.ts";
import { accumulate, createZeroTile, forEachVariation, outputParameters, storeTile } from "./tile.ts";

/**
 * Returns whether `set` has the doubled kernel. Under 3M, V8 would spill one round's accumulators to keep those of
 * earlier rounds.
 */
export const hasDoubledKernel = ({ isa, budget, products, arithmetic }: KernelSet): boolean =>
  !products &&
  arithmetic.rounds.length === 1 &&
  2 * (budget.accumulators + budget.a) + budget.b <= (isa.maxRegisters ?? 0);

const parameters = {
  /** `next` is the distance to the second micropanel. */
  a: { pointer: "ptr", imagOffset: "int", next: "int" },
  b: { pointer: "ptr", imagOffset: "int" },
  operandsSwapped: "bool",
  depth: "int",
  ...outputParameters,
} as const;

export function defineDoubledKernel(set: KernelSet): Callable<typeof parameters> {
  const { mrReg, nr } = set;
  const [round] = set.arithmetic.rounds;
  return defineFunction(`doubled_${2 * mrReg}x${nr}`, "Two tiles, from two micropanels of A.", parameters, (args) => {
    const spans = range(2 * mrReg).map(() => createFullSpan(set));
    const tile = createZeroTile(round, spans.length, nr);
    const halves = [args.a.pointer, args.a.pointer.offset(args.a.next)].map((pointer) =>
      createAStream(set, listUsed(round, "a"), assumeMicropanel(set, "a", { ...args.a, pointer }), spans),
    );
    const b = createBStream(set, listUsed(round, "b"), assumeMicropanel(set, "b", args.b));
    const remainingDepth = declareVariable("remainingDepth", args.depth);
    forEachVariation({ operandsSwapped: set.inPlace && set.parts === 2 && args.operandsSwapped }, (variation) =>
      emitWhile(remainingDepth.greaterOrEqual(1), () => {
        accumulate(
          applyVariation(round, variation),
          tile,
          (v) => halves[Math.floor(v / mrReg)].readStep(0)(v % mrReg),
          b.readStep(0),
        );
        for (const stream of [...halves, b]) stream.advance(1);
        remainingDepth.set(remainingDepth.minus(1));
      }),
    );
    storeTile(set, tile, spans, set.lanes, args);
  });
}
