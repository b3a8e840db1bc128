/**
 * `npm run matrix -- [leg...] [--tarball FILE | --local]`: runs the packed package on other engines, CPUs and systems.
 * `--local` keeps this machine's addon, which saves cross-compiling one for it.
 */
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import pLimit from "p-limit";
import { $, fs, tmpdir } from "zx";
import { chosen } from "./command-line.ts";
import { describe, faults, runLeg, stage } from "./leg.ts";
import { legs } from "./legs.ts";
import { pack } from "./package.ts";
import { root } from "./tools.ts";

const options = { tarball: { type: "string" }, local: { type: "boolean" } } as const;
const { values, positionals } = parseArgs({ allowPositionals: true, options });
const host = `${process.platform}-${process.arch}`;
const requested = chosen("leg", positionals, legs);
const names =
  positionals.length > 0 ? requested : requested.filter((name) => legs[name].host === host && !legs[name].onRequest);

async function buildTarball(directory: string): Promise<string> {
  await $({ cwd: root })`npm run build`;
  const needed = [...new Set(names.map((name) => legs[name].target))];
  return pack(values.local ? needed.filter((target) => target !== host) : needed, directory, values.local);
}

/** Runs a leg and prints its report. True if it passed. */
async function passes(name: string, directory: string): Promise<boolean> {
  const [leg, start] = [legs[name], performance.now()];
  let [report, wrong]: string[][] = [[], []];
  try {
    if (leg.host !== host) throw new Error(`it runs on ${leg.host}, and this is ${host}`);
    const findings = await runLeg(name, leg, directory);
    [report, wrong] = [describe(findings), faults(leg, findings)];
  } catch (error) {
    wrong = [String(error)];
  }
  const heading = `\n${name} (${Math.round((performance.now() - start) / 1000)} s)`;
  console.log([heading, ...report, ...wrong.map((line) => `FAILED: ${line}`)].join("\n  "));
  return wrong.length === 0;
}

const directory = tmpdir();
await stage(values.tarball ? resolve(values.tarball) : await buildTarball(directory), directory);
const outcomes = await pLimit(availableParallelism()).map(names, (name) => passes(name, directory));
const failed = outcomes.filter((passed) => !passed).length;
await fs.remove(directory);

const left = Object.keys(legs).filter((name) => !names.includes(name));
console.log(`\nNot run: ${left.join(", ")}\nlegs: ${names.length - failed} passed, ${failed} failed`);
if (failed > 0) process.exitCode = 1;
