/** Engines that run the AMX sets: on the tile unit where there is one, and with its instructions in plain C anywhere. */
import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import { join } from "node:path";
import { type KernelSet, outputDirectory } from "@gemmsmith/generator";
import { kernelSets } from "@gemmsmith/generator/generated/manifest";
import { fs, tempdir } from "zx";
import { createEngineForContext } from "../../../runtime/src/api/engine.ts";
import { AMX, createNativeBackend } from "../../../runtime/src/backends/native/backend.ts";
import { requireBackend } from "../../../runtime/src/execute/registry.ts";
import type { Addon } from "../../../runtime/src/host/addon.ts";
import type { Engine } from "../../../runtime/src/index.ts";
import { createAmxPlanner } from "../../../runtime/src/plan/amx/planner.ts";
import type { PlannerOverrides } from "../../../runtime/src/plan/types.ts";
import { beyondCompiler, buildAddon, hostToolchain } from "../../src/compile.ts";
import { addon } from "./addon.ts";
import { allSets } from "./driver.ts";

export const amxSets: KernelSet[] = allSets.filter(({ extension }) => extension === AMX);

export const canEmulate: boolean = Boolean(addon) && process.arch === "x64" && process.platform === "linux";

const [tiles, cpu, plain] = ["amx.h", "amx-cpu.h", "plain"].map((name) => join(import.meta.dirname, name));

/** The object cache knows of headers only through the command line. */
const version = [tiles, cpu, join(plain, "immintrin.h")]
  .reduce((hash, path) => hash.update(fs.readFileSync(path)), createHash("sha256"))
  .digest("hex");

/** An AMX set's flags, for a build in plain C. Where the CPU lacks the AVX-512 around the tiles, so is that. */
export function emulating(flags: string[]): string[] {
  if (!flags.includes("-mamx-tile")) return flags;
  const allPlain = !addon?.backends["avx512+vnni"] || process.env.GEMMSMITH_PLAIN_AVX512;
  const kept = allPlain ? [`-I${plain}`, "-Wno-psabi"] : flags.filter((flag) => !flag.startsWith("-mamx"));
  return [...kept, "-include", tiles, `-DHEADERS=${version}`];
}

/** The addon with these of the AMX sets in plain C. The build has left every other object in the cache. */
export async function emulatedAddon(requested: KernelSet[]): Promise<Addon> {
  const [directory, host] = [tempdir(), hostToolchain()];
  const toolchain = {
    ...host,
    kernelFlags: emulating,
    fileFlags: (path: string) => (path.endsWith("/addon.c") ? ["-include", cpu, `-DHEADERS=${version}`] : []),
  };
  const without = [...(await beyondCompiler(toolchain, allSets)), ...amxSets.filter((set) => !requested.includes(set))];
  const output = join(directory, "emulated.node");
  await buildAddon({ toolchain, generated: outputDirectory, sets: allSets, without, output });
  const built = createRequire(import.meta.url)(output);
  await fs.remove(directory);
  return built;
}

/** The fastest backend here, which hands to the AMX sets what it would on a CPU that has them. */
export function amxEngine(own: Addon, threads = 1, overrides: PlannerOverrides = {}, permit = own.permitAmx): Engine {
  const { name, sets } = requireBackend(undefined, "backend");
  const planner = createAmxPlanner(
    kernelSets.avx512.filter(({ extension }) => extension === AMX),
    permit,
  );
  return createEngineForContext({
    backend: { ...createNativeBackend(own, name), sets, planner },
    threads,
    overrides,
  });
}
