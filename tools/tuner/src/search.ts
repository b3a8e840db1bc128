/** The staged search for one row: drafts race stage by stage, and the winner, built whole, meets the current row. */
import type { Comparison } from "@gemmsmith/bench/race";
import type { KernelSet } from "@gemmsmith/generator";
import { describe, stages, varied } from "./candidates.ts";
import { runHeat, type Shape, type Standing } from "./heat.ts";
import { draft } from "./load.ts";

export interface Reporter {
  progress(stage: string, text: string): void;
  ranking(stage: string, standings: Standing[]): void;
}

/** Two builds of one kernel can differ by this much, through where their code and workspaces happen to lie. */
const LEAST_GAIN = 0.01;

/** Whether a gain is more than `errors` standard errors. */
export const isGain = ({ ratio, noise }: Comparison, errors: number): boolean =>
  ratio - 1 > Math.max(LEAST_GAIN, errors * noise);

/** Shapes that no one tile divides, smaller for slower sets so that every row takes about as long. */
function shapesFor({ isa, precision, parts, kc }: KernelSet): Record<"small" | "large", Shape[]> {
  const speed = (isa.vectorBytes ?? precision / 2) / precision / parts ** 2;
  const scaled = (...sides: number[]): number[] => sides.map((side) => Math.round(side * Math.cbrt(speed / 2)));
  return {
    small: [scaled(150, 140, 150), [256, 256, 256], scaled(410, 430, 300)] as Shape[],
    large: [scaled(512, 512, 512), [...scaled(900, 1100), kc]] as Shape[],
  };
}

/** A better row than `current`, if one wins beyond doubt. */
export async function search(current: KernelSet, rounds: number, reporter: Reporter): Promise<KernelSet | undefined> {
  const { small, large } = shapesFor(current);
  const heat = async (stage: string, entrants: KernelSet[], shapes: Shape[], length: number): Promise<Standing> => {
    const progress = (text: string): void => reporter.progress(stage, text);
    const standings = await runHeat({ reference: current, entrants, shapes, rounds: length, progress });
    reporter.ranking(stage, standings);
    return standings[0];
  };

  let best = current;
  for (const stage of stages) {
    const rivals = stage.candidates(best).filter((set) => describe(set) !== describe(best));
    const winner = await heat(stage.name, [best, ...rivals].map(draft), stage.large ? large : small, rounds);
    if (isGain(winner, 1)) [best] = varied(winner.set, {});
  }
  if (best === current) return undefined;

  // The best of many noisy scores flatters itself, so only this fresh race decides.
  const winner = await heat("confirmation", [current, best], [...small, ...large], 3 * rounds);
  return isGain(winner, 3) ? best : undefined;
}
