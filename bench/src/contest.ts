/** Tables of products, whose labels are shapes. Every entrant works on the same arrays, and Freivalds' check sees each. */
import { createCheck } from "./check.ts";
import { type Contender, chosenOr, type Entrant, type Measurement, type Options, type Runner } from "./measurement.ts";
import { createProblem, type DType, type Problem } from "./problem.ts";
import type { Rules } from "./race.ts";
import { type Races, raceChecked, table } from "./table.ts";

export interface Contest extends Omit<Races, "labels" | "enter"> {
  shapes: string[] | ((dtype: DType, options: Options) => string[]);
  entrants: Entrant[];
}

/** A pause between turns, longer than any contender's idle threads spin. */
export const THREADED: Rules = { rest: 0.005, turn: 0.01 };

/** Gives a contender on this problem its check. It must be made before anything runs. */
function createAuditor(problem: Problem): (contender: Contender) => Pick<Runner, "reset" | "check"> {
  const { b, c, beta } = problem;
  const check = createCheck(problem);
  const initial = (beta || b === c) && c.data.slice();
  return ({ name, result, flops }) => ({
    // All write to one C, so that none has the better alignment; reset it, or idling would pass the check.
    reset: () => (initial ? c.data.set(initial) : c.data.fill(1e6)),
    check: flops ? undefined : () => check(name, result?.() ?? c.data),
  });
}

/** Each is scaled to the time that it needs for this many operations. */
function runnersOf(problem: Problem, contenders: Contender[], flops: number): Runner[] {
  const problems = contenders.map((contender) => contender.problem ?? problem);
  const auditors = new Map([...new Set(problems)].map((each) => [each, createAuditor(each)]));
  return contenders.map((contender, index) => ({
    ...auditors.get(problems[index])?.(contender),
    ...contender,
    scale: flops / (contender.flops ?? problems[index].flops),
  }));
}

/** Checks and races the contenders. Returns the seconds that each needs for the problem, round by round. */
export const timeChecked = (problem: Problem, contenders: Contender[], rules: Rules): Promise<number[][]> =>
  raceChecked(runnersOf(problem, contenders, problem.flops), rules);

/** An entrant on a neighbour of each row's problem, such as the same product in a plainer layout. */
export function onNeighbour(rename: (label: string) => string, entrant: Entrant): Entrant {
  return async (row, options) => {
    const label = rename(row.label);
    const problem = label === row.label ? row : createProblem(row.dtype, label);
    return (await entrant(problem, options)).map((contender) => ({ problem, ...contender }));
  };
}

export function contest({ shapes, entrants, unit = "GFLOP/s", ...rest }: Contest): Measurement {
  return table({
    ...rest,
    unit,
    labels: (dtype, options) => chosenOr(options.shapes, Array.isArray(shapes) ? shapes : shapes(dtype, options)),
    async enter(dtype, label, options) {
      const problem = createProblem(dtype, label);
      const contenders: Contender[] = [];
      for (const entrant of entrants) contenders.push(...(await entrant(problem, options)));
      return runnersOf(problem, contenders, unit === "GFLOP/s" ? 1 : problem.flops);
    },
  });
}
