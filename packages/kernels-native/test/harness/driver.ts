/** Builds `driver.c` against some kernel sets, by the addon's own build, and feeds it calls. */
import { join } from "node:path";
import { generate, type KernelSet, resolveSpecs, tiles, writeFiles } from "@gemmsmith/generator";
import { $, fs } from "zx";
import { addonSources, buildAddon, type Toolchain } from "../../src/compile.ts";
import { jobStarts, slotOf } from "./fields.ts";

export const allSets: KernelSet[] = resolveSpecs(tiles);

/** With no arrays, the driver supplies zeros. With no outputs, it compares nothing. */
export interface Trial {
  program: Float64Array;
  numbers?: Float64Array;
  arrays?: (ArrayBufferView | undefined)[];
  outputs?: (ArrayBufferView | undefined)[];
}

export interface Report {
  /** "ran", "refused" or "large" for each trial that ended. */
  outcomes: string[];
  /** What a signal, a sanitizer or the driver said; empty if all went well. */
  failure: string;
}

export type Driver = (trials: Trial[], ...mode: string[]) => Promise<Report>;

/** The program with its sets numbered as in a build of `sets` alone: -1 for any that it lacks. */
export function renumbered(program: Float64Array, sets: KernelSet[]): Float64Array {
  const result = program.slice();
  for (const start of jobStarts(program))
    result[start + slotOf("set")] = sets.indexOf(allSets[program[start + slotOf("set")]]);
  return result;
}

function serialize({ program, numbers, arrays = [], outputs = [] }: Trial): Uint8Array[] {
  const parts = [program, numbers, ...Array.from({ length: 10 }, (_, index) => arrays[index]), outputs[0], outputs[1]];
  return parts
    .flatMap((part = new Uint8Array()) => [Float64Array.of(part.byteLength), part])
    .map(({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength));
}

/** `launcher` goes before the driver's command line. */
export async function buildDriver(
  directory: string,
  toolchain: Toolchain,
  sets: KernelSet[],
  launcher: string[],
): Promise<Driver> {
  const [library, program, input] = ["kernels.so", "driver", "calls"].map((name) => join(directory, name));
  const flags = [...toolchain.flags, "-fvisibility=default", "-Werror"];
  writeFiles(directory, generate(sets));
  await buildAddon({ toolchain: { ...toolchain, flags }, generated: directory, sets, output: library });
  const poison = flags.some((flag) => flag.includes("=address")) ? ["-DPOISON"] : [];
  const compile = ["-O1", "-g", "-Wall", "-Wextra", `-I${directory}/c`, `-I${addonSources}`, ...poison, ...flags];
  // The library's Node-API functions stay unresolved, and are never called.
  const link = [library, "-pthread", "-Wl,--allow-shlib-undefined"];
  await $`${toolchain.cc} ${compile} ${join(import.meta.dirname, "driver.c")} ${link} -o ${program}`;

  return async (trials, ...mode) => {
    await fs.writeFile(input, Buffer.concat(trials.flatMap(serialize)));
    const env = { ...process.env, ASAN_OPTIONS: "detect_leaks=0", TSAN_OPTIONS: "halt_on_error=1" };
    const run = await $({ env, nothrow: true, quiet: true })`ulimit -c 0; ${[...launcher, program, input, ...mode]}`;
    const outcomes = run.stdout.split("\n").slice(0, -1);
    const failure = run.ok ? "" : `trial ${outcomes.length}: ${run.signal ?? `exit ${run.exitCode}`}\n${run.stderr}`;
    return { outcomes, failure };
  };
}
