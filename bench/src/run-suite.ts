/** The process that runs one suite. */

import { loadSuite } from "./catalogue.ts";
import { judge, type Options, type Report, type Row } from "./measurement.ts";
import { describeLoadedPeers } from "./peers/blas.ts";
import { printLine, printRow, printVerdicts } from "./report/console.ts";
import { summarise } from "./report/summary.ts";
import { serve } from "./subprocess.ts";

await serve(async ({ suite, options }: { suite: string; options: Options }): Promise<Report> => {
  const report: Report = { node: process.versions.node, peers: [], tables: [], failures: [] };
  for (const { rows: measure, targets, summarise: ownSummary, ...heading } of (await loadSuite(suite)).measurements) {
    if (options.tables.length > 0 && !options.tables.includes(heading.id)) continue;
    printLine(`\n${heading.id}: ${heading.title} (${heading.unit}; Node ${report.node})`);
    const rows: Row[] = [];
    try {
      for await (const row of measure(options)) {
        printRow(row);
        rows.push(row);
      }
      const summary = ownSummary?.(rows) ?? summarise(rows, heading.unit);
      const verdicts = targets
        .map((target) => judge(target, rows))
        .filter(({ status }, index) => status !== "not measured" || !targets[index].optional);
      report.tables.push({ ...heading, rows, summary, verdicts });
    } catch (error) {
      report.failures.push(`${heading.id}: ${error}`);
      printLine(`FAILED: ${error}`);
    }
  }
  report.peers = describeLoadedPeers();
  for (const peer of report.peers) printLine(`  ${peer}`);
  const filtered = options.dtypes.length + options.shapes.length + options.cases.length + options.backends.length > 0;
  const verdicts = report.tables.flatMap((table) => table.verdicts);
  printVerdicts(verdicts.filter(({ status }) => !filtered || status !== "not measured"));
  return report;
});
