/** `pnpm tune`: searches for faster spec rows on this machine. */
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { resolveRow, tiles } from "@gemmsmith/generator";
import { requireBackend } from "@gemmsmith/runtime/execute/registry";
import { getErrorMessage } from "@gemmsmith/runtime/matrix/errors";
import { describe } from "./candidates.ts";
import { rewriteRow } from "./rewrite.ts";
import { type Reporter, search } from "./search.ts";

const usage = `Usage: pnpm tune [options]
  --backend NAME  default: the fastest that runs here
  --dtype TYPE    float32, float64, complex64 or complex128; default: all
  --method NAME   standard or 3m; default: both
  --rounds N      rounds in each race; default: 9
  --write         put confirmed gains into the generator's specs/tiles.ts`;

const specFile = fileURLToPath(import.meta.resolve("@gemmsmith/generator/specs/tiles"));
/** The noise of fewer rounds cannot be estimated. */
const FEWEST_ROUNDS = 3;

function status(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

const reporter: Reporter = {
  progress: (stage, text) => status(`  ${stage}: ${text}`),
  ranking(stage, standings) {
    status("");
    console.log(`  ${stage}`);
    for (const { set, gflops, ratio, noise } of standings) {
      const figures = `${gflops.toFixed(1).padStart(6)} GFLOP/s  ${ratio.toFixed(3)}x ± ${(100 * noise).toFixed(1)}%`;
      console.log(`    ${describe(set).padEnd(56)}${`${set.budget.used} registers`.padEnd(13)}${figures}`);
    }
  },
};

async function main(): Promise<void> {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
  const { values } = parseArgs({
    options: { backend: text, dtype: text, method: text, rounds: text, write: flag, help: flag },
  });
  if (values.help) return console.log(usage);
  const rounds = Number(values.rounds ?? 9);
  if (!Number.isInteger(rounds) || rounds < FEWEST_ROUNDS) {
    throw new Error(`--rounds: expected a whole number from ${FEWEST_ROUNDS} up, got ${values.rounds}`);
  }
  const { name } = requireBackend(values.backend, "--backend");
  const rows = tiles[name]
    .map((row, index) => ({ index, set: resolveRow(name, row) }))
    .filter(({ set }) => (values.dtype ?? set.dtype) === set.dtype && (values.method ?? set.method) === set.method);
  if (rows.length === 0) throw new Error(`${name} has no row of that type and method.\n${usage}`);

  for (const { index, set } of rows) {
    console.log(`${set.name}: ${describe(set)}`);
    const better = await search(set, rounds, reporter);
    if (better && values.write) writeFileSync(specFile, rewriteRow(readFileSync(specFile, "utf8"), index, better));
    const next = values.write ? "Written; run `npm run build`." : "Pass --write to keep it.";
    console.log(better ? `  Faster: ${describe(better)}. ${next}\n` : "  No gain above the noise.\n");
  }
}

try {
  await main();
} catch (error) {
  status("");
  console.error(getErrorMessage(error));
  process.exitCode = 1;
}
