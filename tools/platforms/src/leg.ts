/** Runs one leg against a tarball, and judges what it found. */
import { createHash } from "node:crypto";
import { join } from "node:path";
import { isas } from "@gemmsmith/generator";
import { targets } from "@gemmsmith/kernels-native/targets";
import { build } from "esbuild";
import { $, fs, which } from "zx";
import type { Leg } from "./legs.ts";
import type { Findings } from "./probe.ts";
import { differences } from "./snapshot.ts";
import { root } from "./tools.ts";

/** Installs the tarball in a folder, with the probe and the oracle beside it. */
export async function stage(tarball: string, directory: string): Promise<void> {
  await fs.outputJson(join(directory, "package.json"), { type: "module" });
  await $({ cwd: directory })`npm install --no-audit --no-fund ${tarball}`;
  await fs.copy(join(root, "packages/tests/reference"), join(directory, "reference"));
  const entryPoints = [join(import.meta.dirname, "probe.ts")];
  await build({ entryPoints, outdir: directory, bundle: true, platform: "node", format: "esm" });
}

export async function runLeg(name: string, { launch, needs, proves }: Leg, directory: string): Promise<Findings> {
  if (needs && !(await which(needs.command, { nothrow: true }))) {
    throw new Error(`${needs.command} is not installed${needs.apt ? ` (apt-get install ${needs.apt})` : ""}`);
  }
  const { command, env } = await launch(directory);
  const [findings, log] = [`${name}.findings.json`, `${name}.log`];
  // Under wine, Node can write to a file but not to a pipe.
  const shell = $({ cwd: directory, env: { ...process.env, ...env }, nothrow: true, timeout: "10m" });
  const { ok, exitCode, signal } = await shell`${command} probe.js ${findings} ${proves} </dev/null >${log} 2>&1`;
  if (!ok) throw new Error(`it ended with ${signal ?? exitCode}:\n${await fs.readFile(join(directory, log), "utf8")}`);
  return fs.readJson(join(directory, findings));
}

/** The backends that ask nothing of the CPU. Without this check, an addon that failed to load would pass on wasm. */
function baseline({ target }: Leg): string[] {
  const { arch } = targets[target];
  const native = Object.entries(isas).filter(
    ([, { native }]) => native?.requires.length === 0 && (native.arch ?? arch) === arch,
  );
  return [...native.map(([name]) => name), "wasm-simd128", "js"];
}

/** A line for each thing that is wrong. */
export function faults(leg: Leg, { digests }: Pick<Findings, "digests">): string[] {
  const requested = new Set([...baseline(leg), ...leg.proves]);
  return [
    ...[...requested].filter((name) => !digests[name]).map((name) => `${name} did not run`),
    ...(leg.lacks ?? []).filter((name) => digests[name]).map((name) => `${name} should not be offered`),
    ...differences(digests),
  ];
}

/** Each backend's digests, folded into one. */
export function describe({ host, digests, swept }: Findings): string[] {
  const rows = Object.entries(digests).map(([name, { rounding, digests: own }]) => {
    const folded = createHash("sha256").update(JSON.stringify(own)).digest("hex").slice(0, 16);
    return `${name.padEnd(14)}${rounding.padEnd(9)}${folded}`;
  });
  return [`${host}; ${swept} products checked against the oracle`, ...rows];
}
