/** What a suite is made of, and what it yields. */
import type { PeerName } from "./peers/install.ts";
import type { DType, Problem, Reals } from "./problem.ts";
import { geometricMean } from "./race.ts";

/** The command line's choices. An empty list leaves the choice to the suite. */
export interface Options {
  dtypes: DType[];
  shapes: string[];
  methods: string[];
  backends: string[];
  tables: string[];
  /** Keeps the cases whose names contain one of these. */
  cases: string[];
  rounds?: number;
  seed?: number;
  against?: string;
}

/** One side of a race. */
export interface Runner {
  name: string;
  /** Ratios are declared between teams; the name stands in when there is none. */
  team?: string;
  run(): unknown;
  /** Comes before the first run, to wipe out what another runner left. */
  reset?(): void;
  /** Throws unless the first run, which returned this, was right. */
  check?(result: never): void;
  /** Multiplies its times: 1 / 100 if a run makes 100 of the calls that the row is about. */
  scale?: number;
  note?: string;
  dispose?(): void;
}

/** A runner in a table of products. */
export interface Contender extends Runner {
  /** Where the product is, if not in the problem's C. */
  result?(): Reals;
  /** Set by one that works on other operands than the row's. Its time is scaled to the row's operations. */
  problem?: Problem;
  /** Set by a yardstick, which does this many operations and multiplies nothing. */
  flops?: number;
}

export type Entrant = (problem: Problem, options: Options) => Contender[] | Promise<Contender[]>;

/** The one ratio that is no race: under 1 is not a loss, so charts leave it out. */
export const OF_LIMIT = "of limit";

export interface Row {
  group: string;
  label: string;
  /** By contender, in the table's unit. */
  values: Record<string, number>;
  /** Above 1, gemmsmith is the faster. */
  ratios?: Record<string, number>;
  /** Each ratio's relative standard error. */
  noise?: Record<string, number>;
  note?: string;
}

export interface Target {
  text: string;
  /** A key of the rows' ratios or values. */
  column: string;
  test: keyof typeof TESTS;
  bound: number;
  where?(row: Row): boolean;
  /** Goes unreported when no row has its column. */
  optional?: boolean;
}

export interface Verdict {
  text: string;
  status: "met" | "missed" | "not measured";
  measured?: number;
  /** The row that decided a minimum or maximum. */
  at?: string;
}

interface Heading {
  id: string;
  title: string;
  unit: string;
  /** The first table of a suite that has one gives the suite its chart. */
  chart?: "ratios" | "values";
}

export interface Measurement extends Heading {
  rows(options: Options): AsyncIterable<Row>;
  targets: Target[];
  /** What a run prints of the rows at its end, if not the usual figures. An empty text leaves the table out. */
  summarise?(rows: Row[]): string;
}

export interface Table extends Heading {
  rows: Row[];
  verdicts: Verdict[];
  summary: string;
}

export interface Suite {
  needs: PeerName[];
  measurements: Measurement[];
  /** Left out of a full run. */
  onRequest?: boolean;
}

/** One suite's outcome. */
export interface Report {
  node: string;
  /** The kernels that each peer chose. */
  peers: string[];
  tables: Table[];
  failures: string[];
}

const TESTS = {
  "geometric mean at least": { summarise: geometricMean, sign: 1 },
  "each at least": { summarise: (values: number[]) => Math.min(...values), sign: 1 },
  "each at most": { summarise: (values: number[]) => Math.max(...values), sign: -1 },
};

export function judge({ text: subject, column, test, bound, where }: Target, rows: Row[]): Verdict {
  const text = `${subject}: ${test} ${bound}`;
  const read = (row: Row): number => row.ratios?.[column] ?? row.values[column];
  const chosen = rows.filter((row) => read(row) !== undefined && (where?.(row) ?? true));
  if (chosen.length === 0) return { text, status: "not measured" };
  const measured = TESTS[test].summarise(chosen.map(read));
  const decider = chosen.find((row) => read(row) === measured);
  const status = TESTS[test].sign * (measured - bound) >= 0 ? "met" : "missed";
  return { text, status, measured, at: decider && `${decider.group} ${decider.label}` };
}

/** The command line's list if it gave one, else the suite's. */
export const chosenOr = <T>(chosen: readonly T[], usual: readonly T[]): readonly T[] =>
  chosen.length > 0 ? chosen : usual;

/** Those of a suite's cases that the command line leaves in. */
export const keptCases = ({ cases }: Options, labels: readonly string[]): string[] =>
  labels.filter((label) => cases.length === 0 || cases.some((part) => label.includes(part)));

/** Those of a suite's types that the command line leaves in. */
export const keptTypes = (options: Options, dtypes: readonly DType[]): DType[] =>
  dtypes.filter((dtype) => chosenOr(options.dtypes, dtypes).includes(dtype));
