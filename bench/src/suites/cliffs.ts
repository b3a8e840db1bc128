/** A scan for cases that are far slower than a neighbour in size, layout, scalars or options. */
import { timeChecked } from "../contest.ts";
import {
  type Contender,
  chosenOr,
  keptCases,
  keptTypes,
  type Measurement,
  type Options,
  type Row,
  type Suite,
} from "../measurement.ts";
import { ours, type Setup, sidesOf } from "../ours.ts";
import { createProblem, DTYPES, isComplex, type Problem } from "../problem.ts";
import { compare, type Rules } from "../race.ts";
import { showProgress } from "../report/console.ts";
import { words } from "../shapes.ts";
import { atMost } from "../targets.ts";

const CLIFF = 2.5;

/** One of each kind of product, at sizes where one route or block tends to give way to another. */
const CENTRES = words(`4 8 16 32 64 128 256x1x256 1x128x1024 1x1x8192 4x256x256 256x4x256 256x256x1 128x128x8 8x8x2048
  2:batch2000 4:batch500 8:batch100 16:batch20 3x1x3:batch2000 2x4x2:batch1000:sharedA`);

const OPTIONS: Record<string, Setup> = {
  fastest: { method: "fastest" },
  threads: { threads: "default" },
  prepacked: { prepacked: true },
};

function neighboursOf({ dtype, label, m, n, k, batch }: Problem): string[] {
  const rest = label.replace(/^[^:]*/, "");
  const resized = [-1, 1].flatMap((by) => [
    [m + by, n, k],
    [m, n + by, k],
    [m, n, k + by],
  ]);
  const suffixes = [
    ...words("TN NT TT columnC stepA stepB alpha beta bias"),
    ...(isComplex(dtype) ? words("HN NH CC planar") : []),
    ...(batch > 1 && !rest.includes("shared") ? words("sharedA sharedB") : []),
    ...(batch === 1 && Math.min(m, n, k) > 1 && k <= 256 ? ["ld1024"] : []),
    ...(m === k ? ["inplace"] : []),
  ];
  return [
    ...resized.filter((sizes) => !sizes.includes(0)).map((sizes) => sizes.join("x") + rest),
    ...suffixes.map((suffix) => `${label}:${suffix}`),
  ];
}

/** Races the centre, which comes first, against the others. Returns how many times slower each is, or faster if under 1. */
async function slowdowns(centre: Problem, contenders: Contender[], rules: Rules): Promise<number[]> {
  const [base, ...others] = await timeChecked(centre, contenders, rules);
  return others.map((seconds, index) => {
    const perOperation = compare(base, seconds).ratio;
    const perCall = (perOperation * (contenders[index + 1].problem ?? centre).flops) / centre.flops;
    // A larger product may take longer, and a smaller one may be less efficient: only what neither explains counts.
    return [perOperation, 1, perCall].sort((x, y) => x - y)[1];
  });
}

const isCliff = (slowdown: number): boolean => slowdown > CLIFF || slowdown < 1 / CLIFF;

/** Yields each pair's row if it is a cliff, and nothing in its place if not. */
async function* scan(centre: Problem, options: Options): AsyncIterable<Row | undefined> {
  const neighbours = neighboursOf(centre).map((label) => createProblem(centre.dtype, label));
  for (const { side, backend } of sidesOf(options)) {
    const enter = async (problem: Problem, name = problem.label, setup?: Setup): Promise<Contender> => {
      const [contender] = await ours({ ...setup, name, backend })(problem, { ...options, backends: [], methods: [] });
      return { ...contender, problem };
    };
    const entries = [
      ...neighbours.map((problem) => () => enter(problem)),
      ...Object.entries(OPTIONS).map(
        ([name, setup]) =>
          () =>
            enter(centre, `${centre.label} ${name}`, setup),
      ),
    ];
    const base = await enter(centre);
    const all = await Promise.all(entries.map((entry) => entry()));
    const glimpses = await slowdowns(centre, [base, ...all], { rounds: 3, turn: 0.0002 });
    for (const [index, glimpse] of glimpses.entries()) {
      // A glimpse is short enough to be fooled, so each suspect races again.
      const rules = { rounds: options.rounds ?? 7, turn: 0.001 };
      const [slowdown] = isCliff(glimpse) ? await slowdowns(centre, [base, await entries[index]()], rules) : [glimpse];
      const [slow, quick] = slowdown > 1 ? [all[index], base] : [base, all[index]];
      const values = { [side]: Math.max(slowdown, 1 / slowdown) };
      yield isCliff(slowdown)
        ? { group: centre.dtype, label: `${slow.name} vs ${quick.name}`, values, note: slow.note }
        : undefined;
    }
  }
}

const cliffs: Measurement = {
  id: "cliffs",
  title: `Cases over ${CLIFF} times slower than a neighbour`,
  unit: "times slower",
  async *rows(options) {
    const totals = { pairs: 0, cliffs: 0 };
    for (const dtype of keptTypes(options, DTYPES)) {
      for (const label of keptCases(options, chosenOr(options.shapes, CENTRES))) {
        showProgress(`${dtype} ${label}`);
        for await (const row of scan(createProblem(dtype, label), options)) {
          totals.pairs++;
          if (!row) continue;
          totals.cliffs++;
          yield row;
        }
      }
    }
    yield { group: "all", label: "count", values: totals };
  },
  summarise: (rows) => `${rows.length - 1} of ${rows.at(-1)?.values.pairs} pairs`,
  targets: [atMost("Cliffs", "cliffs", 0)],
};

export const suite: Suite = { needs: [], measurements: [cliffs] };
