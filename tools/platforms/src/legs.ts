/** Every way in which the package is run. `npm run matrix` and the GitHub workflow both follow this list. */
import { join } from "node:path";
import type { IsaName } from "@gemmsmith/generator";
import type { TargetName } from "@gemmsmith/kernels-native/targets";
import { arm64Root, tool, wineEnvironment } from "./tools.ts";

export interface Launcher {
  /** Runs a script when its path follows. */
  command: string[];
  env?: Record<string, string>;
}

/** The machines that legs run on, and GitHub's runner for each. */
export const runners = {
  "linux-x64": "ubuntu-24.04",
  "linux-arm64": "ubuntu-24.04-arm",
  "darwin-arm64": "macos-15",
  "darwin-x64": "macos-15-intel",
  "win32-x64": "windows-2025",
  "win32-arm64": "windows-11-arm",
} as const;

export interface Leg {
  /** The addon that it loads. */
  target: TargetName;
  host: keyof typeof runners;
  /** The command that it needs on the PATH, and the apt package with it. */
  needs?: { command: string; apt?: string };
  /** It runs only when named. */
  onRequest?: boolean;
  /** `folder` has the script and the package. */
  launch(directory: string): Promise<Launcher>;
  /** The backends that it is there for, which must run and pass the conformance sweep. */
  proves: IsaName[];
  /** Backends that it must not offer. */
  lacks?: IsaName[];
}

const qemu = { command: "qemu-x86_64", apt: "qemu-user" };
const onX64 = { target: "linux-x64", host: "linux-x64" } as const;

const engine = (name: Parameters<typeof tool>[0], proves: IsaName[], ...flags: string[]): Leg => ({
  ...onX64,
  launch: async () => ({ command: [await tool(name), ...flags] }),
  proves,
});

const emulatedCpu = (model: string, proves: IsaName[], lacks: IsaName[]): Leg => ({
  ...onX64,
  needs: qemu,
  launch: async () => ({ command: [qemu.command, "-cpu", model, process.execPath] }),
  proves,
  lacks,
});

const ownHardware = (host: Leg["host"], proves: IsaName[]): Leg => ({
  target: host,
  host,
  launch: async () => ({ command: [process.execPath] }),
  proves,
});

export const legs: Record<string, Leg> = {
  "linux-x64": ownHardware("linux-x64", ["scalar", "wasm-relaxed"]),
  bun: engine("bun", ["scalar", "wasm-simd128"]),
  deno: engine("deno", ["scalar", "wasm-relaxed"], "run", "--allow-read", "--allow-write=.", "--allow-ffi"),
  nehalem: emulatedCpu("Nehalem", ["sse2"], ["avx2", "avx512"]),
  haswell: emulatedCpu("Haswell", ["avx2"], ["avx512"]),
  "qemu-arm64": {
    target: "linux-arm64",
    host: "linux-x64",
    needs: { ...qemu, command: "qemu-aarch64" },
    async launch() {
      const sysroot = await arm64Root();
      // A core without pointer authentication, which is slow to emulate.
      return { command: ["qemu-aarch64", "-cpu", "cortex-a72", "-L", sysroot, join(sysroot, "usr/bin/node")] };
    },
    proves: ["neon"],
  },
  wine: {
    target: "win32-x64",
    host: "linux-x64",
    needs: { command: "wine", apt: "wine wine64" },
    launch: async () => ({ command: ["wine", await tool("node-windows")], env: await wineEnvironment() }),
    proves: ["avx2", "scalar"],
  },
  alpine: {
    ...onX64,
    needs: { command: "docker" },
    onRequest: true,
    launch: async (directory) => ({
      command: ["docker", "run", "--rm", `--volume=${directory}:/leg`, "--workdir=/leg", "node:26-alpine", "node"],
    }),
    proves: ["avx2"],
  },
  "linux-arm64": ownHardware("linux-arm64", ["neon"]),
  "darwin-arm64": ownHardware("darwin-arm64", ["neon"]),
  "darwin-x64": ownHardware("darwin-x64", ["avx2"]),
  "win32-x64": ownHardware("win32-x64", ["avx2"]),
  "win32-arm64": ownHardware("win32-arm64", ["neon"]),
};
