import { createHash, randomUUID } from "node:crypto";
import { availableParallelism } from "node:os";
import { basename, dirname, join } from "node:path";
import { getSetPath, getUnitPath, type KernelSet, libraries, linalgTargets } from "@gemmsmith/generator";
import headers from "node-api-headers";
import pLimit from "p-limit";
import { $, fs, glob } from "zx";

export interface Toolchain {
  /** The C compiler, and the arguments that pick its target. */
  cc: string[];
  /** As in `process.arch` and `process.platform`. */
  arch: string;
  platform: string;
  /** Added to every compile and to the link. */
  flags: string[];
  /** Adapts an ISA's flags to this compiler. */
  kernelFlags?: (flags: string[]) => string[];
  /** Added for one source file, or for the link of one output. */
  fileFlags?: (path: string) => string[];
}

export interface AddonBuild {
  toolchain: Toolchain;
  /** The generator's output for `sets`. If linalg's kernels are not there too, the addon has none. */
  generated: string;
  sets: KernelSet[];
  /** Those of them to leave out. */
  without?: KernelSet[];
  output: string;
}

export const addonSources: string = join(import.meta.dirname, "../addon");
export const distFolder: string = join(import.meta.dirname, "../dist");
const objectCache = join(import.meta.dirname, "../../../.cache/objects");

const words = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** This machine's compiler, as `CC` and `CFLAGS` describe it. */
export function hostToolchain(): Toolchain {
  const { arch, platform, env } = process;
  return { cc: words(env.CC || "cc"), arch, platform, flags: words(env.CFLAGS ?? "") };
}

const NAPI_VERSION = 8;
const commonFlags = ["-std=gnu11", "-O2", "-Wall", "-Wextra", "-fPIC", "-fvisibility=hidden"];
/** The numerical contract: the compiler may not fuse a multiply and an add by itself. It comes last, to win. */
const contractFlags = ["-ffp-contract=off", "-fno-fast-math", "-fno-math-errno"];

/** A link with -ffast-math or -Ofast adds code that makes the whole process flush subnormals. These come last, to win. */
const contractLinkFlags = ["-O2", "-fno-fast-math", "-fno-unsafe-math-optimizations"];

const gccKernelFlags = [
  // The generator has already hoisted and unrolled, so of -O2 the kernels need only the last passes, and build a third faster.
  ...["-O1", "-fexpensive-optimizations", "-fcaller-saves", "-fipa-ra", "-fpeephole2", "-fschedule-insns2"],
  ...["-freorder-blocks-algorithm=stc", "-falign-functions", "-falign-loops"],
  // Otherwise gcc moves each multiply-add down to its use, which keeps more splats alive and spills the fullest tiles.
  "-fno-tree-ter",
  // Unless a depth loop has registers of its own, an outer loop's integers are parked in vector ones, and it spills.
  "-fira-region=all",
];
/** MinGW's gcc spills AVX registers with aligned moves, to a stack that it has not aligned. */
const mingwKernelFlags = [...gccKernelFlags, "-Wa,-muse-unaligned-vector-move"];

/** Here too the generator has done that, and clang's own attempts add a tenth to the code. */
const clangKernelFlags = ["-fno-unroll-loops", "-fno-vectorize", "-fno-slp-vectorize"];

const linkFlags: Record<string, string[]> = {
  // A worker that exits must not unmap code that the pool's threads are in.
  linux: ["-pthread", "-Wl,-z,nodelete"],
  darwin: ["-undefined", "dynamic_lookup"],
};

const linalgUnits = libraries.flatMap(({ name }) =>
  linalgTargets.map((target) => ({ isa: target.isa, path: getUnitPath(name, target) })),
);

const limit = pLimit(availableParallelism());

/** Compiles one file, unless the cache has the same text compiled the same way. `context` is all else that matters. */
async function compile(command: string[], includes: string[], source: string, context: string): Promise<string> {
  const hash = createHash("sha256").update(JSON.stringify([command, context, await fs.readFile(source, "utf8")]));
  const object = join(objectCache, `${basename(source, ".c")}-${hash.digest("hex").slice(0, 20)}.o`);
  if (!(await fs.pathExists(object))) {
    const partial = `${object}.${randomUUID()}.o`;
    await $`${command} ${includes.map((directory) => `-I${directory}`)} -c ${source} -o ${partial}`;
    await fs.rename(partial, object);
  }
  return object;
}

async function contents(directory: string, pattern: string): Promise<string> {
  const files = (await glob(pattern, { cwd: directory, absolute: true })).sort();
  return files.map((file) => fs.readFileSync(file, "utf8")).join("");
}

/** What windows.c needs: the Node-API functions that the addon's sources name. */
async function windowsFlags(): Promise<string[]> {
  const named = new Set((await contents(addonSources, "*.{c,h}")).match(/\w+/g));
  const functions = Object.values(headers.symbols[`v${NAPI_VERSION}`]).flat();
  const list = functions.filter((name) => named.has(name)).map((name) => `EACH(${name})`);
  return ["-DNAPI_EXTERN=__declspec(dllimport)", `-DNAPI_FUNCTIONS=${list.join("")}`];
}

const isFor = (platform: string, { isa }: KernelSet): boolean => (isa.native?.platform ?? platform) === platform;

/** The sets that need an extension of the ISA which the compiler is too old to know. */
export async function beyondCompiler(
  { cc, arch, platform, flags, kernelFlags = (own) => own }: Toolchain,
  sets: KernelSet[],
): Promise<KernelSet[]> {
  const optional = sets.filter((set) => set.extension && set.isa.native?.arch === arch && isFor(platform, set));
  const probes = optional.map(
    ({ isa }) =>
      $({ stdio: "ignore", nothrow: true })`${cc} ${kernelFlags(isa.native?.flags ?? [])} ${flags} -E -x c -`,
  );
  const outcomes = await Promise.all(probes);
  return optional.filter((_, index) => !outcomes[index].ok);
}

/** Builds the addon: a translation unit for each kernel set with its ISA's flags, and the rest with none. */
export async function buildAddon({ toolchain, generated, sets, output, ...build }: AddonBuild): Promise<void> {
  const { cc, arch, platform, flags, kernelFlags = (own) => own, fileFlags = () => [] } = toolchain;
  const without = sets.filter((set) => build.without?.includes(set) || !isFor(platform, set));
  const includes = [join(generated, "c"), addonSources, headers.include_dir];
  const version = (await $`${cc} --version`).stdout;
  const isGcc = version.includes("Free Software Foundation");
  const gccFlags = platform === "win32" ? mingwKernelFlags : gccKernelFlags;
  const compilerFlags = isGcc ? gccFlags : clangKernelFlags;
  const kernelContext = version + (await contents(includes[0], "*.h"));
  const shimContext = kernelContext + (await contents(addonSources, "*.h"));
  const hasLinalg = await fs.pathExists(join(generated, "c/linalg"));
  const kernels = [
    ...sets.filter((set) => !without.includes(set)).map((set) => ({ isa: set.isa, path: getSetPath(set) })),
    ...(hasLinalg ? linalgUnits : []),
  ];
  const shim = [
    join(generated, "c/sets.c"),
    join(generated, "c/task-splitting.c"),
    ...(await glob("*.c", { cwd: addonSources, absolute: true })).sort(),
  ];
  const shimFlags = [
    `-DNAPI_VERSION=${NAPI_VERSION}`,
    ...without.map(({ name }) => `-DWITHOUT_${name}`),
    ...(platform === "win32" ? await windowsFlags() : []),
  ];
  const unit = (source: string, ownFlags: string[], context: string): Promise<string> => {
    const command = [...cc, ...commonFlags, ...ownFlags, ...flags, ...fileFlags(source), ...contractFlags];
    return limit(() => compile(command, includes, source, context));
  };

  await Promise.all([fs.ensureDir(objectCache), fs.ensureDir(dirname(output))]);
  const objects = await Promise.all([
    ...kernels.flatMap(({ isa: { native }, path }) =>
      native && (native.arch ?? arch) === arch
        ? [unit(join(generated, path), [...kernelFlags(native.flags), ...compilerFlags], kernelContext)]
        : [],
    ),
    ...shim.map((source) => unit(source, shimFlags, shimContext)),
  ]);
  const link = [...flags, ...fileFlags(output), ...contractLinkFlags];
  await $`${cc} -shared ${link} ${objects} ${linkFlags[platform] ?? []} -o ${output}`;
}
