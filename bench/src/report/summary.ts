/** A table in a few words, for the end of a run. */
import { OF_LIMIT, type Row } from "../measurement.ts";
import { geometricMean } from "../race.ts";
import { formatNumber } from "./console.ts";

function rangeOf(values: number[]): string {
  const ends = [Math.min(...values), Math.max(...values)].map(formatNumber);
  return [...new Set(ends)].join(" to ");
}

/** Closer to 1 than this is within the noise. */
const LOSS = 0.95;

function describeLosses(rows: Row[], name: string): string {
  const ratioOf = (row: Row): number => row.ratios?.[name] ?? Infinity;
  const losses = rows.filter((row) => ratioOf(row) < LOSS).sort((x, y) => ratioOf(x) - ratioOf(y));
  if (name === OF_LIMIT || losses.length === 0) return "";
  const worst = `${losses[0].group} ${losses[0].label}`;
  return losses.length === 1 ? `; ${worst} loses` : `; ${losses.length} lose, ${worst} most`;
}

/** For each of these ratios, its geometric mean over the rows, its range, and where it loses. */
export function describeRatios(rows: Row[], ...names: string[]): string {
  const parts = names.flatMap((name) => {
    const ratios = rows.flatMap((row) => row.ratios?.[name] ?? []);
    if (ratios.length === 0) return [];
    const spread = ` (${ratios.length} cases, ${rangeOf(ratios)}${describeLosses(rows, name)})`;
    return `${name} ${formatNumber(geometricMean(ratios))}${ratios.length > 1 ? spread : ""}`;
  });
  return parts.join(", ");
}

/** A table's first three ratios or, if it has none, the range of each of its values. */
export function summarise(rows: Row[], unit: string): string {
  const names = (field: "ratios" | "values") => [...new Set(rows.flatMap((row) => Object.keys(row[field] ?? {})))];
  if (names("ratios").length > 0) return describeRatios(rows, ...names("ratios").slice(0, 3));
  const ranges = names("values").map((name) => `${name} ${rangeOf(rows.flatMap((row) => row.values[name] ?? []))}`);
  return ranges.length > 0 ? `${ranges.join(", ")} ${unit}` : "";
}
