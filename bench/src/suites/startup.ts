/** How long a user waits for the first product. */
import { execFileSync } from "node:child_process";
import { entryOf, fastestWasm } from "../library.ts";
import { chosenOr, type Measurement, type Suite } from "../measurement.ts";
import { ROOT } from "../peers/install.ts";
import { compare, median } from "../race.ts";
import { atMost, each } from "../targets.ts";

/** The milliseconds that a new process takes over the import and one product. */
function timeFirstProduct(entry: string, backend: string | undefined): number {
  const program = `
    const start = performance.now();
    const { matrix, matmul } = await import(${JSON.stringify(entry)});
    const a = matrix([[{ re: 0, im: 1 }, 2], [3, 4]]);
    const { data } = matmul(a, a);
    const elapsed = performance.now() - start;
    if (data.join() !== "5,0,8,2,12,3,22,0") throw new Error("wrong product: " + data);
    console.log(String(elapsed));`;
  const settings = { cwd: ROOT, env: { ...process.env, GEMMSMITH_BACKEND: backend } };
  return Number(execFileSync(process.execPath, ["--input-type=module", "--eval", program], settings));
}

const firstProduct: Measurement = {
  id: "startup",
  title: "Import and the first product, in a new process",
  unit: "ms",
  async *rows({ backends, against, rounds = against ? 21 : 11 }) {
    // A name takes longer to resolve than a URL, so in a race both builds go by URL.
    const entries = against ? [import.meta.resolve("gemmsmith"), entryOf(against)] : ["gemmsmith"];
    for (const label of chosenOr(backends, ["default", "wasm"])) {
      const backend = label === "default" ? undefined : label === "wasm" ? fastestWasm() : label;
      const times = entries.map((): number[] => []);
      for (let round = 0; round < rounds; round++) {
        const order = round % 2 ? [...entries.keys()].reverse() : entries.keys();
        for (const index of order) times[index].push(timeFirstProduct(entries[index], backend));
      }
      const [own, other] = times;
      const row = { group: "complex128", label, values: { median: median(own) } };
      if (!other) yield row;
      else {
        const { ratio, noise } = compare(own, other);
        const values = { ...row.values, other: median(other) };
        yield { ...row, values, ratios: { "vs other": ratio }, noise: { "vs other": noise } };
      }
    }
  },
  targets: [
    atMost("Import and first product in ms", "median", 30),
    { ...each("Import and first product, vs the other build", "vs other", 1), optional: true },
  ],
};

export const suite: Suite = { needs: [], measurements: [firstProduct] };
