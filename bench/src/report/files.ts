/** Stored results: a file for each CPU and suite, under figures/. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Table } from "../measurement.ts";

export interface StoredTable extends Omit<Table, "verdicts" | "summary"> {
  /** Which rows have been taken out, because the code that they timed has changed. */
  omitted?: string;
}

export interface Results {
  suite: string;
  /** The CPU's cores, as the page names them, and its model, as the system does. */
  core: string;
  cpu: string;
  cores: number;
  backend: string;
  commit: string;
  /** In ISO 8601. The page charts the latest. */
  date: string;
  /** The peers that could not be installed. */
  missing: string[];
  /** How long the suite took. */
  seconds: number;
  node: string;
  peers: string[];
  tables: StoredTable[];
}

export const pathOf = ({ core, suite }: Results): string =>
  `figures/${core.toLowerCase().replace(/[^a-z0-9]+/g, "-")}/${suite}.json`;

/** A row to a line, to four digits. Verdicts are left out: a target says what is hoped for, not what was measured. */
function toJson({ tables, ...setting }: Results): string {
  const rounded = (_: string, value: unknown): unknown => (typeof value === "number" ? +value.toPrecision(4) : value);
  const opened = (fields: object): string => JSON.stringify(fields).slice(0, -1);
  const texts = tables.map(({ id, title, unit, chart, omitted, rows }) => {
    const lines = rows.map((row) => `  ${JSON.stringify(row, rounded)}`);
    return ` ${opened({ id, title, unit, chart, omitted })},"rows":[\n${lines.join(",\n")}\n ]}`;
  });
  return `${opened(setting)},"tables":[\n${texts.join(",\n")}\n]}\n`;
}

/** Replaces what this CPU had for the suite. */
export function store(directory: string, results: Results): void {
  const path = join(directory, pathOf(results));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, toJson(results));
}

/** The latest first. A file with no date is in an older format, left in the cache. */
export function readStored(directory: string): Results[] {
  return readdirSync(join(directory, "figures"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".json"))
    .sort()
    .map((path): Results => JSON.parse(readFileSync(join(directory, "figures", path), "utf8")))
    .filter(({ date }) => date)
    .sort((x, y) => Date.parse(y.date) - Date.parse(x.date));
}
