/** The rows worth racing. Each stage of the search varies one thing about the best row so far. */
import { type DType, type KernelSet, resolveRow, SpecError } from "@gemmsmith/generator";

/** All that tuning may change. KC is not here: it would change results. */
export const tunable = ["mrReg", "nr", "unroll", "blockA", "blockB"] as const;
export type Setting = Pick<KernelSet, (typeof tunable)[number]>;

const describeBlock = (size: number): string => (size ? `${size} KiB` : "by the cache");

export const describe = ({ mrReg, nr, unroll, blockA, blockB }: Setting): string =>
  `${mrReg} x ${nr}, unroll ${unroll}, blocks ${describeBlock(blockA)} and ${describeBlock(blockB)}`;

/** The set with some fields changed, as a list: an empty one if the generator would refuse it. */
export function varied(set: KernelSet, change: Partial<Setting>): KernelSet[] {
  const { backend, dtype, conj, mrReg, nr, unroll, blockA, blockB } = set;
  const method = set.method === "3m" ? "3m" : "standard";
  try {
    const result = resolveRow(backend, {
      dtype: dtype as DType,
      method,
      conj,
      mrReg,
      nr,
      unroll,
      blockA,
      blockB,
      ...change,
    });
    // A real type's row also serves 1m, which takes two of its rows for each complex one.
    return result.parts === 1 && result.mr % 2 ? [] : [result];
  } catch (error) {
    if (error instanceof SpecError) return [];
    throw error;
  }
}

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);
const MOST_TILES = 9;

/**
 * Of each height, the widest tiles that fit: C compilers sometimes spill in the widest, and V8 in more. Of those, the ones with the
 * most multiply-adds per load.
 */
function tiles(set: KernelSet): KernelSet[] {
  const reuse = ({ mrReg, nr }: KernelSet): number => (mrReg * nr) / (mrReg + nr);
  return upTo(8)
    .flatMap((mrReg) =>
      upTo(16)
        .flatMap((nr) => varied(set, { mrReg, nr }))
        .slice(set.isa.language === "c" ? -2 : -4),
    )
    .sort((x, y) => reuse(y) - reuse(x))
    .slice(0, MOST_TILES);
}

export interface Stage {
  name: string;
  /** Whether the differences show only on products that outgrow the caches. */
  large: boolean;
  candidates(best: KernelSet): KernelSet[];
}

const over = (field: keyof Setting, values: number[], large: boolean): Stage => ({
  name: field,
  large,
  candidates: (best) => values.flatMap((value) => varied(best, { [field]: value })),
});

export const stages: Stage[] = [
  { name: "tile", large: false, candidates: tiles },
  over("unroll", [1, 2, 4], false),
  over("blockA", [0, 96, 192, 320, 512, 768], true),
  // Any more would take working memory past its documented limit.
  over("blockB", [0, 2048, 4096, 8192], true),
];
