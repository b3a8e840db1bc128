/** The benchmark's command line. */
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { loadSuite, SUITE_NAMES } from "./catalogue.ts";
import { gemmsmith } from "./library.ts";
import { chosenOr, type Options, type Report, type Suite } from "./measurement.ts";
import { NOTATION_HELP, parseShape } from "./notation.ts";
import { install, ROOT } from "./peers/install.ts";
import { DTYPES } from "./problem.ts";
import { printVerdicts } from "./report/console.ts";
import { coreName } from "./report/cpu.ts";
import { store } from "./report/files.ts";
import { writePage } from "./report/page.ts";
import { ask } from "./subprocess.ts";

const USAGE = `Usage: npm run bench -- [suite...] [flags]

Suites: ${SUITE_NAMES.join(", ")}
With none, all but build, chromium, neon, rival and wasm-threads.

  --dtype TYPE     only these of ${DTYPES.join(", ")}
  --shape SHAPE    these shapes instead of the suite's:
                   ${NOTATION_HELP.join(`\n${" ".repeat(19)}`)}
  --case TEXT      only the cases whose names contain this
  --method NAME    gemmsmith's methods
  --backend NAME   gemmsmith's backends
  --table ID       only these tables of a suite
  --rounds N       exactly this many rounds
  --seed N         for the random shapes; check a change on a seed that it was not tuned on
  --against FILE   for rival and startup: the dist/index.js of another build
  --publish        store this CPU's results in docs/figures, and draw docs/performance.md again

The first six can be repeated, or take a comma-separated list.`;

function oneOf<Name extends string>(what: string, names: string[], known: readonly Name[]): Name[] {
  const unknown = names.find((name) => !known.includes(name as Name));
  if (unknown !== undefined) throw new RangeError(`unknown ${what} "${unknown}": expected one of ${known.join(", ")}`);
  return names as Name[];
}

async function readCommandLine(): Promise<{ suites: Map<string, Suite>; options: Options; publish: boolean }> {
  const list = { type: "string", multiple: true } as const;
  const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
  const lists = { dtype: list, shape: list, method: list, backend: list, table: list, case: list };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { ...lists, rounds: text, seed: text, against: text, publish: flag, help: flag },
  });
  if (values.help) {
    console.log(USAGE);
    process.exit();
  }
  const items = (name: keyof typeof lists): string[] => values[name]?.flatMap((value) => value.split(",")) ?? [];
  const suites = new Map<string, Suite>();
  for (const name of chosenOr(oneOf("suite", positionals, SUITE_NAMES), SUITE_NAMES)) {
    const suite = await loadSuite(name);
    if (positionals.length > 0 || !suite.onRequest) suites.set(name, suite);
  }
  const tables = [...suites.values()].flatMap(({ measurements }) => measurements.map(({ id }) => id));
  const options: Options = {
    dtypes: oneOf("dtype", items("dtype"), DTYPES),
    shapes: items("shape"),
    methods: oneOf("method", items("method"), ["standard", "1m", "3m", "strassen", "fastest", "modular"]),
    backends: oneOf("backend", items("backend"), ["wasm", ...gemmsmith.backends().map(({ name }) => name)]),
    tables: oneOf("table", items("table"), tables),
    cases: items("case"),
    rounds: values.rounds === undefined ? undefined : Number(values.rounds),
    seed: values.seed === undefined ? undefined : Number(values.seed),
    against: values.against && resolve(values.against),
  };
  options.shapes.forEach(parseShape);
  for (const name of ["rounds", "seed"] as const)
    if (!/^[1-9]\d*$/.test(values[name] ?? "1")) throw new RangeError(`--${name} must be a positive integer`);
  if (options.against ? !existsSync(options.against) : suites.has("rival")) {
    throw new RangeError("--against, which rival needs, must name the dist/index.js of another build");
  }
  if (values.publish && Object.keys(lists).some((name) => name in values)) {
    throw new RangeError("--publish takes whole suites, with no filter");
  }
  return { suites, options, publish: values.publish ?? false };
}

/** Marked if the code that is measured differs from it. */
function currentCommit(): string {
  const git = (...words: string[]): string => execFileSync("git", words, { cwd: ROOT, encoding: "utf8" }).trim();
  return git("rev-parse", "--short", "HEAD") + (git("status", "--porcelain", "packages", "bench") && " with changes");
}

async function main(): Promise<void> {
  const { suites, options, publish } = await readCommandLine();
  const missing = await install([...suites.values()].flatMap(({ needs }) => needs));
  const cpu = cpus()[0]?.model.trim() ?? "unknown";
  const setting = {
    core: coreName(cpu),
    cpu,
    cores: cpus().length,
    backend: gemmsmith.backends()[0].name,
    commit: publish ? currentCommit() : "the working tree",
    date: new Date().toISOString(),
  };
  const reports: Report[] = [];
  const failures: string[] = [];
  for (const [suite, { needs }] of suites) {
    const start = performance.now();
    try {
      const report = await ask<Report>(new URL("run-suite.ts", import.meta.url), { suite, options });
      reports.push(report);
      const { failures: failed, ...measured } = report;
      failures.push(...failed);
      const seconds = Math.round((performance.now() - start) / 1000);
      for (const { id, summary } of report.tables) if (summary) console.log(`  ${id}: ${summary}`);
      console.log(`  ${suite} took ${seconds} s`);
      const results = { suite, ...setting, missing: needs.filter((name) => missing.has(name)), seconds, ...measured };
      for (const directory of [".cache/results", ...(publish && failed.length === 0 ? ["docs"] : [])]) {
        store(join(ROOT, directory), results);
        writePage(join(ROOT, directory));
      }
    } catch (error) {
      failures.push(`${suite}: ${error}`);
    }
  }

  const verdicts = reports.flatMap(({ tables }) => tables.flatMap((table) => table.verdicts));
  if (suites.size > 1) {
    console.log(`\n${verdicts.filter(({ status }) => status === "met").length} of ${verdicts.length} targets met`);
    printVerdicts(verdicts.filter(({ status }) => status !== "met"));
  }
  for (const [name, reason] of missing) console.log(`Could not get ${name}: ${reason}`);
  console.log(`Tables, JSON and charts are in ${publish ? "docs" : ".cache/results"}`);
  if (failures.length > 0) throw new Error(failures.map((failure) => `FAILED ${failure}`).join("\n"));
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
