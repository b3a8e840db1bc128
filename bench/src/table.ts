/** The harness: a table has a row for each type and label, and most rows are a race between checked runners. */
import {
  chosenOr,
  keptCases,
  keptTypes,
  type Measurement,
  type Options,
  type Row,
  type Runner,
} from "./measurement.ts";
import type { DType } from "./problem.ts";
import { compare, median, type Racer, type Rules, race } from "./race.ts";
import { showProgress } from "./report/console.ts";

export interface Cases extends Omit<Measurement, "rows" | "unit"> {
  dtypes: readonly DType[];
  /** `--shape` replaces a list. A function decides for itself what that flag means. */
  labels: string[] | ((dtype: DType, options: Options) => readonly string[]);
}

interface Measured extends Cases {
  unit: string;
  measure(dtype: DType, label: string, options: Options): Promise<Omit<Row, "group" | "label">>;
}

/** Measures each case that the command line leaves in. */
export function tabulate({ dtypes, labels, measure, ...heading }: Measured): Measurement {
  return {
    ...heading,
    async *rows(options) {
      for (const dtype of keptTypes(options, dtypes)) {
        const all = Array.isArray(labels) ? chosenOr(options.shapes, labels) : labels(dtype, options);
        for (const label of keptCases(options, all)) {
          showProgress(`${dtype} ${label}`);
          yield { group: dtype, label, ...(await measure(dtype, label, options)) };
        }
      }
    },
  };
}

const racerOf = ({ run, reset, check }: Runner): Racer => ({
  run,
  async audit(firstCall) {
    reset?.();
    const result = await firstCall();
    check?.(result as never);
  },
});

/** Checks each runner's first call, in order, and races them. Returns scaled seconds, as `[runner][round]`. */
export async function raceChecked(runners: Runner[], rules: Rules): Promise<number[][]> {
  try {
    const seconds = await race(runners.map(racerOf), rules);
    return runners.map(({ scale = 1 }, index) => seconds[index].map((time) => time * scale));
  } finally {
    for (const runner of runners) runner.dispose?.();
  }
}

/** By label: a team, then the teams whose fastest member it is compared with. */
export type Ratios = Record<string, [subject: string, ...rivals: string[]]>;

/** Each of these teams against one rival, as "team vs rival". */
export const versus = (rival: string, ...teams: string[]): Ratios =>
  Object.fromEntries(teams.map((team) => [`${team} vs ${rival}`, [team, rival]]));

function compareTeams(runners: Runner[], seconds: number[][], requested: Ratios): Pick<Row, "ratios" | "noise"> {
  const entries = runners.map(({ name, team = name }, index) => ({ name, team, times: seconds[index] }));
  const ratios: Record<string, number> = {};
  const noise: Record<string, number> = {};
  for (const [label, [subject, ...rivals]] of Object.entries(requested)) {
    const [rival] = entries
      .filter(({ team }) => rivals.includes(team))
      .sort((x, y) => median(x.times) - median(y.times));
    if (!rival) continue;
    for (const [index, { name, times }] of entries.filter(({ team }) => team === subject).entries()) {
      const key = index === 0 ? label : `${name} ${label}`;
      ({ ratio: ratios[key], noise: noise[key] } = compare(times, rival.times));
    }
  }
  return { ratios, noise };
}

/** From scaled seconds. For GFLOP/s, the runners' `scale` must make those the seconds of one operation. */
const UNITS = {
  µs: (seconds: number): number => seconds * 1e6,
  ns: (seconds: number): number => seconds * 1e9,
  "GFLOP/s": (seconds: number): number => 1e-9 / seconds,
};

export interface Races extends Cases {
  unit?: keyof typeof UNITS;
  enter(dtype: DType, label: string, options: Options): Runner[] | Promise<Runner[]>;
  ratios: Ratios;
  rules?: Rules;
  /** Values to add to a row, given its others. */
  derived?(values: Row["values"]): Row["values"];
}

/** A table whose rows are races. */
export function table({ enter, ratios, rules, derived, unit = "µs", ...cases }: Races): Measurement {
  const measure: Measured["measure"] = async (dtype, label, options) => {
    const runners = await enter(dtype, label, options);
    const seconds = await raceChecked(runners, {
      budget: 1,
      // A median of fewer lets one disturbed turn decide the largest cases, whose turns are single calls.
      fewestRounds: 5,
      ...rules,
      ...(options.rounds && { rounds: options.rounds, budget: Infinity }),
      onRound: (round, rounds) => showProgress(`${dtype} ${label}: round ${round} of ${rounds}`),
    });
    const values = Object.fromEntries(runners.map(({ name }, index) => [name, UNITS[unit](median(seconds[index]))]));
    const note = runners.find((runner) => runner.note)?.note;
    return { values: { ...values, ...derived?.(values) }, ...compareTeams(runners, seconds, ratios), note };
  };
  return tabulate({ ...cases, unit, measure });
}
