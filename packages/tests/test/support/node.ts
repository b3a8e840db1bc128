import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
export const TESTS = fileURLToPath(new URL("../../", import.meta.url));

/** Runs Node where "gemmsmith" is the built package, and returns what it printed. Rejects unless it exits cleanly. */
export async function node(args, env = {}) {
  const flags = process.execArgv.filter((flag) => flag.endsWith("caches.cjs"));
  const options = { cwd: TESTS, env: { ...process.env, ...env }, timeout: 100_000 };
  const { stdout } = await promisify(execFile)(process.execPath, [...flags, ...args], options);
  return stdout.trim();
}

export const evaluate = (source, env) => node(["--input-type=module", "--eval", source], env);
