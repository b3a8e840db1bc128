/** Results as they arrive, a line each. */
import type { Row, Verdict } from "../measurement.ts";

/** Three significant digits or so, in few characters. */
export function formatNumber(value: number): string {
  if (value >= 1e5 || (value > 0 && value < 0.01)) return value.toExponential(0);
  return value.toFixed(value >= 100 ? 0 : value >= 10 ? 1 : 2);
}

/** Overwrites the previous progress line. In a log, the rows themselves are the progress. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

export function printLine(text: string): void {
  showProgress("");
  console.log(text);
}

export function printRow({ group, label, values, ratios = {}, noise = {}, note }: Row): void {
  const speeds = Object.entries(values).map(([name, value]) => `${name} ${formatNumber(value).padStart(4)}`);
  const margin = (name: string): string => (noise[name] < 1 ? ` ±${(100 * noise[name]).toFixed(0)}%` : "");
  const comparisons = Object.entries(ratios).map(([name, ratio]) => `${ratio.toFixed(2)}x${margin(name)} ${name}`);
  const parts = [`${group.padEnd(10)} ${label.padEnd(15)}`, comparisons.join(", "), note?.padEnd(7), speeds.join("  ")];
  printLine(parts.filter(Boolean).join(" | "));
}

export function describeMeasured({ measured, at }: Verdict): string {
  if (measured === undefined) return "";
  // A third decimal, so that a narrow miss does not print as the bound itself.
  return `${measured < 10 ? measured.toFixed(3) : formatNumber(measured)}${at ? ` (${at})` : ""}`;
}

export function printVerdicts(verdicts: Verdict[]): void {
  for (const verdict of verdicts) {
    const measured = describeMeasured(verdict);
    printLine(`  ${verdict.status.padEnd(6)}  ${verdict.text}${measured && `; measured ${measured}`}`);
  }
}
