// npm run fuzz -- [property...] [--count 1000000] [--seed 1] [--backend NAME]
import { parseArgs } from "node:util";
import { backends } from "@gemmsmith/runtime/index";
import * as fc from "fast-check";
import { PROPERTIES } from "./properties.ts";

const BATCH = 20_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: "string", default: "100000" },
    seed: { type: "string", default: String(Date.now() % 1e9) },
    backend: { type: "string", multiple: true },
  },
});
const [count, seed] = [Number(values.count), Number(values.seed)];
const names = positionals.length > 0 ? positionals : Object.keys(PROPERTIES);
const chosen = backends().filter(({ name }) => values.backend?.includes(name) ?? true);

function require(holds, otherwise) {
  if (holds) return;
  console.error(otherwise);
  process.exit(2);
}
require(Number.isSafeInteger(count) && count > 0, "--count takes a positive integer");
require(Number.isSafeInteger(seed), "--seed takes an integer");
require(chosen.length >= (values.backend?.length ?? 0), "--backend takes one that runs here");
for (const name of names)
  require(Object.hasOwn(PROPERTIES, name), `the properties are ${Object.keys(PROPERTIES).join(", ")}`);

console.log(`${count} cases from seed ${seed}, on ${chosen.map(({ name }) => name).join(", ")}`);
const shares = names.reduce((sum, name) => sum + PROPERTIES[name].share, 0);
// Each batch takes the next seed, so the seed in a failure's report reproduces it within one batch.
for (let done = 0; done < count; done += BATCH) {
  const cases = Math.min(BATCH, count - done);
  for (const name of names) {
    const { on, share } = PROPERTIES[name];
    await fc.assert(on(chosen), {
      numRuns: Math.ceil((cases * share) / shares),
      seed: seed + done / BATCH,
      plugins: [fc.unbiased()],
    });
  }
  console.log(`${done + cases} passed, ${process.uptime().toFixed(0)} s, ${process.memoryUsage.rss() >> 20} MiB`);
}
