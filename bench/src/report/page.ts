/** Draws performance.md's opening table, its sections and their charts, from the stored results alone. */
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Row } from "../measurement.ts";
import { geometricMean } from "../race.ts";
import { renderChart } from "./chart.ts";
import { formatNumber } from "./console.ts";
import { pathOf, type Results, readStored, type StoredTable } from "./files.ts";
import { ENTRIES, type Entry, type Headline } from "./sections.ts";

/** A suite that has results: a run for each CPU, the latest first. */
interface Published extends Entry {
  runs: Results[];
}

const PAGE = "performance.md";
const distinct = <T>(items: T[]): T[] => [...new Set(items)];
const chartedOf = ({ tables }: Results): StoredTable | undefined => tables.find(({ chart }) => chart);

/** For a suite that sections.ts does not list: its main table's title, and that table's first ratio. */
function plainEntry(results: Results): Entry {
  const { id, title, rows } = chartedOf(results) ?? results.tables[0];
  const [column] = rows.flatMap(({ ratios = {} }) => Object.keys(ratios));
  const headlines = column ? [{ work: title, rival: column.replace(/^.*?\bvs /, ""), figure: `${id}/${column}` }] : [];
  return { heading: title, text: [], headlines };
}

function publishedIn(stored: Results[], entries: Record<string, Entry>): Published[] {
  const suites = distinct([...Object.keys(entries), ...stored.map(({ suite }) => suite).sort()]);
  return suites.flatMap((suite) => {
    const runs = stored.filter((results) => results.suite === suite && results.tables.length > 0);
    return runs.length > 0 ? { ...(entries[suite] ?? plainEntry(runs[0])), runs } : [];
  });
}

const STATISTICS: Record<string, (values: number[]) => number> = {
  mean: geometricMean,
  least: (values) => Math.min(...values),
  most: (values) => Math.max(...values),
};

/** `figure` is as sections.ts describes it. Undefined if no row has it. */
export function evaluate(figure: string, { tables }: Results, where = (_: Row) => true): string | undefined {
  const [id, column, statistic = "mean"] = figure.split("/");
  const rows = tables.find((table) => table.id === id)?.rows.filter(where) ?? [];
  const values = rows.flatMap((row) => row.ratios?.[column] ?? row.values[column] ?? []);
  return values.length > 0 ? formatNumber(STATISTICS[statistic](values)) : undefined;
}

/** Undefined if the run lacks one of the sentence's figures. */
export function fillIn(sentence: string, results: Results): string | undefined {
  const parts = sentence.split(/[{}]/).map((part, index) => (index % 2 ? evaluate(part, results) : part));
  return parts.includes(undefined) ? undefined : parts.join("");
}

const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

function openingTable(published: Published[]): string {
  const cellOf = ({ figure, where }: Headline, results: Results): string | undefined => {
    const value = evaluate(figure, results, where);
    const isPartial = results.tables.some(({ id, omitted }) => omitted && figure.startsWith(`${id}/`));
    return value && `${value}${isPartial ? "†" : ""}`;
  };
  const rows = published
    .flatMap(({ heading, headlines = [], runs }) =>
      headlines.map((headline) => ({
        names: [`[${headline.work}](#${anchorOf(heading)})`, headline.rival],
        cells: new Map(runs.map((run) => [run.core, cellOf(headline, run)] as const).filter(([, cell]) => cell)),
      })),
    )
    .filter(({ cells }) => cells.size > 0);
  const cores = distinct(rows.flatMap(({ cells }) => [...cells.keys()])).sort();
  const lines = [
    ["work", "rival", ...cores],
    ["---", "---", ...cores.map(() => "--:")],
    ...rows.map(({ names, cells }) => [...names, ...cores.map((core) => cells.get(core) ?? "")]),
  ];
  const table = lines.map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`).join("\n");
  return table.includes("†")
    ? `${table}\n\n† Cases that have no current figure are left out, which may flatter the mean. The section says which.`
    : table;
}

function sourcesOf(runs: Results[]): string {
  const links = runs.map((run) => {
    const without = run.missing.length > 0 ? ` (without ${run.missing.join(", ")})` : "";
    return `[${run.core} at ${run.commit}](${pathOf(run)})${without}`;
  });
  const omissionsOf = ({ tables }: Results): string[] => tables.flatMap(({ omitted }) => omitted ?? []);
  const omissions = distinct(runs.flatMap(omissionsOf)).map((omitted) => {
    const cores = runs.filter((run) => omissionsOf(run).includes(omitted)).map(({ core }) => core);
    return ` Left out on ${cores.join(" and ")}: ${omitted}.`;
  });
  return `<sub>Every row of \`${runs[0].suite}\`: ${links.join(", ")}.${omissions.join("")}</sub>`;
}

function paragraphsOf({ text, runs }: Published): string[] {
  const [latest] = runs;
  const charted = chartedOf(latest);
  return [
    text.flatMap((sentence) => fillIn(sentence, latest) ?? []).join("\n"),
    charted ? `![${charted.title}](figures/${latest.suite}.svg)` : "",
    sourcesOf(runs),
  ].filter(Boolean);
}

const sections = (published: Published[]): string =>
  distinct(published.map(({ heading }) => heading))
    .flatMap((heading) => [
      `## ${heading}`,
      ...published.filter((each) => each.heading === heading).flatMap(paragraphsOf),
    ])
    .join("\n\n");

/** Replaces what lies between a pair of markers, or appends it with them. */
export function replacePart(page: string, name: string, content: string): string {
  const [open, close] = [`<!-- generated:${name} -->`, `<!-- /generated:${name} -->`];
  const [start, end] = [page.indexOf(open), page.indexOf(close)];
  const part = `${open}\n\n${content}\n\n`;
  if (start < 0 && end < 0) return `${page}\n${part}${close}\n`;
  if (start < 0 || end < start) throw new Error(`${PAGE} needs ${open}, then ${close}`);
  return page.slice(0, start) + part + page.slice(end);
}

/** The text of the page and of each chart, by path. */
export function renderPage(directory: string, entries = ENTRIES): Map<string, string> {
  const published = publishedIn(readStored(directory), entries);
  const frame = existsSync(join(directory, PAGE)) ? readFileSync(join(directory, PAGE), "utf8") : "";
  const page = replacePart(replacePart(frame, "table", openingTable(published)), "sections", sections(published));
  const files = new Map([[PAGE, page]]);
  for (const [latest] of published.map(({ runs }) => runs)) {
    const charted = chartedOf(latest);
    if (charted) files.set(`figures/${latest.suite}.svg`, renderChart(charted, `${latest.core}, ${latest.backend}`));
  }
  return files;
}

/** It also removes the charts of suites that no longer have results. */
export function writePage(directory: string, entries = ENTRIES): void {
  const files = renderPage(directory, entries);
  for (const name of readdirSync(join(directory, "figures")))
    if (name.endsWith(".svg") && !files.has(`figures/${name}`)) rmSync(join(directory, "figures", name));
  for (const [path, text] of files) writeFileSync(join(directory, path), text);
}
