/** Chooses the order of pairwise contractions, which depends only on labels and lengths. */

/** Two tensors, as indices into a list to which each result is appended, and the labels that their result keeps. */
export interface ContractionPair {
  left: number;
  right: number;
  kept: string[];
}

interface Candidate extends ContractionPair {
  /** The multiply-add count, the result's element count, and that count minus those of the two inputs. */
  work: number;
  size: number;
  growth: number;
}

/** Up to this many tensors, every order is tried: at most 2700. */
const MAX_EXHAUSTIVE_TENSORS = 6;
/**
 * With more tensors, the pair with the lowest score is contracted first. No score is best for all networks, so each is
 * tried.
 */
const scores = ["growth", "work", "size"] as const;

/** A label is summed as soon as neither `output` nor any remaining tensor has it. */
export function chooseOrder(tensors: string[][], output: string[], lengths: Map<string, number>): ContractionPair[] {
  const getSize = (labels: string[]): number =>
    labels.reduce((size, label) => size * (lengths.get(label) as number), 1);
  let best: { pairs: ContractionPair[]; work: number } | undefined;

  const listCandidates = (list: string[][], live: number[], linkedOnly: boolean): Candidate[] => {
    const useCounts = new Map<string, number>();
    for (const label of [...output, ...live.flatMap((index) => list[index])])
      useCounts.set(label, (useCounts.get(label) ?? 0) + 1);
    return live.flatMap((left, index) =>
      live.slice(index + 1).flatMap((right) => {
        const [x, y] = [list[left], list[right]];
        const shared = x.filter((label) => y.includes(label));
        if (linkedOnly && shared.length === 0) return [];
        const all = [...x, ...y.filter((label) => !shared.includes(label))];
        const kept = all.filter((label) => (useCounts.get(label) as number) > (shared.includes(label) ? 2 : 1));
        const size = getSize(kept);
        return { left, right, kept, work: getSize(all), size, growth: size - getSize(x) - getSize(y) };
      }),
    );
  };

  const search = (
    list: string[][],
    live: number[],
    pairs: ContractionPair[],
    work: number,
    score: (typeof scores)[number],
  ) => {
    if (best && work >= best.work) return;
    if (live.length === 1) best = { pairs, work };
    const isGreedy = live.length > MAX_EXHAUSTIVE_TENSORS;
    const linked = listCandidates(list, live, isGreedy);
    const choices = linked.length > 0 ? linked : listCandidates(list, live, false);
    choices.sort((x, y) => x[score] - y[score] || x.work - y.work);
    for (const pair of isGreedy ? choices.slice(0, 1) : choices) {
      const rest = live.filter((index) => index !== pair.left && index !== pair.right);
      search([...list, pair.kept], [...rest, list.length], [...pairs, pair], work + pair.work, score);
    }
  };

  for (const score of tensors.length > MAX_EXHAUSTIVE_TENSORS ? scores : scores.slice(0, 1))
    search(tensors, [...tensors.keys()], [], 0, score);
  return best?.pairs ?? [];
}
