/** Fetches the peers, and builds the addon that calls them, in a cache that git ignores. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");
export const CACHE = join(ROOT, ".cache", "bench");

interface Peer {
  /** Exists once the peer is installed. */
  file: string;
  command: string[];
}

/** Each has a prefix of its own, so that one that cannot be had does not take the others with it. */
function conda(name: string, version: string, file: string): Peer {
  const prefix = join(CACHE, name);
  const create = ["micromamba", "create", "-qy", "--override-channels", "-c", "conda-forge"];
  return { file: join(prefix, file), command: [...create, "-p", prefix, `${name}=${version}`] };
}

function npm(name: string, version: string, ...companions: string[]): Peer {
  const prefix = join(CACHE, name.replace(/.*\//, ""));
  const packages = [name, ...companions].map((item) => `${item}@${version}`);
  return {
    file: join(prefix, "node_modules", name, "package.json"),
    command: ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix", prefix, ...packages],
  };
}

function addon(name: string, extension = "c", extraFlags: string[] = []): Peer {
  const source = join(import.meta.dirname, `${name}.${extension}`);
  const file = join(
    CACHE,
    `${name}-${createHash("sha256").update(readFileSync(source)).digest("hex").slice(0, 12)}.node`,
  );
  const headers: string = createRequire(import.meta.url)("node-api-headers").include_dir;
  const flags = ["-O2", "-Wall", "-Wextra", "-ffp-contract=fast", "-shared", "-fPIC", `-I${headers}`];
  const compiler = extension === "c" ? (process.env.CC ?? "cc") : (process.env.CXX ?? "c++");
  return { file, command: [compiler, ...flags, ...extraFlags, source, "-o", file, "-ldl"] };
}

export const PEERS = {
  addon: addon("addon"),
  lapack: addon("lapack"),
  integers: addon("integers"),
  /** It needs the headers of Debian's libeigen3-dev. */
  Eigen: addon("eigen", "cpp", ["-O3", "-march=native", "-DNDEBUG", "-isystem", "/usr/include/eigen3"]),
  OpenBLAS: conda("libopenblas", "0.3.34", "lib/libopenblas.so.0"),
  BLIS: conda("blis", "2.0", "lib/libblis.so.4"),
  MKL: conda("mkl", "2026.1", "lib/libmkl_rt.so"),
  oneDNN: conda("onednn", "3.13.4", "lib/libdnnl.so.3"),
  SciPy: conda("scipy", "1.18.1", "bin/python"),
  zig: conda("zig", "0.15.2", "bin/zig"),
  "llvm-mca": conda("llvm-tools", "22", "bin/llvm-mca"),
  "numpy-ts": npm("numpy-ts", "1.7.0"),
  mathjs: npm("mathjs", "15.3.0"),
  "ml-matrix": npm("ml-matrix", "6.15.1"),
  tfjs: npm("@tensorflow/tfjs-backend-wasm", "4.22.0", "@tensorflow/tfjs-core"),
  "jax-js": npm("@jax-js/jax", "0.1.25"),
};
export type PeerName = keyof typeof PEERS;

export const isInstalled = (name: PeerName): boolean => existsSync(PEERS[name].file);

/** Returns the peers that could not be had, each with the reason. */
export async function install(names: PeerName[]): Promise<Map<PeerName, string>> {
  const missing = new Map<PeerName, string>();
  mkdirSync(CACHE, { recursive: true });
  for (const name of new Set(names)) {
    if (isInstalled(name)) continue;
    console.log(`Installing ${name} in .cache/bench`);
    // Imported here because zx is slow to load, and most runs install nothing.
    const { $ } = await import("zx");
    const { stderr } = await $({ nothrow: true, quiet: true })`${PEERS[name].command}`;
    if (!isInstalled(name)) missing.set(name, stderr.trim().split("\n").at(-1) || `no ${PEERS[name].file}`);
  }
  return missing;
}
