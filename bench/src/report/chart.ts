/** A table as an SVG of horizontal bars on a logarithmic axis, with a panel for each type. */
import { OF_LIMIT, type Row } from "../measurement.ts";
import { formatNumber } from "./console.ts";
import type { StoredTable } from "./files.ts";

const COLOURS = ["#0072b2", "#009e73", "#cc79a7", "#56b4e9", "#7f7f7f", "#e69f00", "#6a3d9a", "#222222"];
const LOSS = "#d55e00";
const [MARGIN, BAR, GAP] = [36, 11, 7];
/** Generous widths of a character: an SVG cannot measure its text. */
const [LETTER, SMALL_LETTER] = [6.5, 6];

const escapeXml = (text: string): string => text.replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
const distinct = (items: string[]): string[] => [...new Set(items)];

function text(x: number, y: number, content: string, attributes = ""): string {
  return `<text x="${x.toFixed(1)}" y="${y}" ${attributes}>${escapeXml(content)}</text>`;
}

function box(x: number, y: number, width: number, height: number, fill: string): string {
  return `<rect x="${x.toFixed(1)}" y="${y}" width="${width.toFixed(1)}" height="${height}" fill="${fill}"/>`;
}

/** Ratios grow from 1, so that a loss points left; other values grow from the axis's low end, each with its name. */
export function renderChart({ title, unit, chart, rows }: StoredTable, machine: string): string {
  const ratios = chart === "ratios";
  const bars = (row: Row): [string, number][] =>
    Object.entries((ratios ? row.ratios : row.values) ?? {}).filter(
      ([name, value]) => value > 0 && value < Infinity && name !== OF_LIMIT,
    );
  const groups = distinct(rows.map((row) => row.group));
  const series = distinct(rows.flatMap((row) => bars(row).map(([name]) => name)));
  const values = rows.flatMap((row) => bars(row).map(([, value]) => value));
  const low = ratios ? Math.min(0.9, ...values) : Math.min(1, ...values) / 3;
  const high = Math.max(1.1, ...values);
  const longest = (texts: string[]): number => Math.max(0, ...texts.map(({ length }) => length));
  const labels = 24 + LETTER * longest(rows.map((row) => row.label));
  const [before, span, after] = ratios ? [MARGIN, 158, MARGIN] : [4, 240, MARGIN + SMALL_LETTER * longest(series)];
  const panel = before + span + after;
  const position = (group: string, value: number): number =>
    labels + groups.indexOf(group) * panel + before + (span * Math.log(value / low)) / Math.log(high / low);
  const origin = ratios ? 1 : low;
  const width = Math.max(labels + groups.length * panel, 640, 24 + 8.5 * title.length);

  const start = ratios ? 92 : 72;
  const shapes: string[] = [];
  let y = start;
  for (const [index, label] of distinct(rows.map((row) => row.label)).entries()) {
    const band = rows.filter((row) => row.label === label);
    const height = BAR * Math.max(1, ...band.map((row) => bars(row).length)) + GAP;
    if (index % 2 === 0) shapes.push(box(0, y, width, height, "#f3f4f6"));
    shapes.push(text(labels - 4, y + height / 2 + 4, label, 'text-anchor="end"'));
    for (const row of band) {
      for (const [slot, [name, value]] of bars(row).entries()) {
        const [from, to, top] = [position(row.group, origin), position(row.group, value), y + GAP / 2 + slot * BAR];
        const loss = value < origin;
        const colour = loss && series.length === 1 ? LOSS : COLOURS[series.indexOf(name) % COLOURS.length];
        const style = `font-size="10"${loss ? ` text-anchor="end" font-weight="bold" fill="${LOSS}"` : ""}`;
        shapes.push(box(Math.min(from, to), top, Math.abs(to - from), BAR - 1, colour));
        shapes.push(
          text(to + (loss ? -3 : 3), top + BAR - 2, `${formatNumber(value)}${ratios ? "" : ` ${name}`}`, style),
        );
      }
    }
    y += height;
  }
  for (const group of groups) {
    const x = position(group, origin);
    shapes.push(
      box(x, start, 1, y - start, "#444"),
      text(x, start - 7, group, `font-weight="bold" text-anchor="${ratios ? "middle" : "start"}"`),
    );
  }
  let x = 12;
  for (const [index, name] of (ratios ? series : []).entries()) {
    shapes.push(box(x, 52, 10, 10, COLOURS[index % COLOURS.length]), text(x + 14, 61, name));
    x += 32 + LETTER * name.length;
  }

  const caption = ratios
    ? "Speed ratio on a log scale: right of the line is a win, left a loss"
    : `In ${unit}, on a log scale`;
  const size = `width="${width}" height="${y + 10}" viewBox="0 0 ${width} ${y + 10}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} role="img" font-family="sans-serif" font-size="11">`,
    `<title>${escapeXml(title)}</title>`,
    box(0, 0, width, y + 10, "#fff"),
    text(12, 22, title, 'font-size="14" font-weight="bold"'),
    text(12, 40, `${caption}. ${machine}`, 'fill="#555"'),
    ...shapes,
    "</svg>\n",
  ].join("\n");
}
