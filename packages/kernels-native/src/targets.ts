/** The prebuilt addons. The release, the matrix and the GitHub workflow all follow this list. */
import type { Toolchain } from "./compile.ts";

export interface Target {
  /** As in `process.platform` and `process.arch`. */
  platform: string;
  arch: string;
  /** zig's name for it, with the oldest system that it loads on. */
  triple: string;
}

/** By the name of the addon's folder, where the runtime's loader looks. Those for Linux serve musl too. */
export const targets = {
  "linux-x64": { platform: "linux", arch: "x64", triple: "x86_64-linux-gnu.2.17" },
  "linux-arm64": { platform: "linux", arch: "arm64", triple: "aarch64-linux-gnu.2.17" },
  "darwin-arm64": { platform: "darwin", arch: "arm64", triple: "aarch64-macos.11.0" },
  "darwin-x64": { platform: "darwin", arch: "x64", triple: "x86_64-macos.11.0" },
  "win32-x64": { platform: "win32", arch: "x64", triple: "x86_64-windows-gnu" },
  "win32-arm64": { platform: "win32", arch: "arm64", triple: "aarch64-windows-gnu" },
} satisfies Record<string, Target>;

export type TargetName = keyof typeof targets;

/** zig's baseline CPU switches off 512-bit registers by name, so -mavx512f alone does not bring them back. */
const withWideRegisters = (flags: string[]): string[] =>
  flags.includes("-mavx512f") ? [...flags, "-mevex512"] : flags;

/** zig takes an Arm extension only as an addition to a CPU. */
const onBaseline = (flag: string): string => flag.replace(/^-march=[^+]*/, "-mcpu=baseline");

/** Nothing is thrown through a kernel. Windows requires the tables all the same. */
const noUnwindTables = ["-fno-asynchronous-unwind-tables", "-fno-unwind-tables"];

export function crossToolchain(zig: string, name: TargetName): Toolchain {
  const { platform, arch, triple }: Target = targets[name];
  return {
    cc: [zig, "cc"],
    platform,
    arch,
    // zig keeps debug information and frame pointers by default; the kernels need that register.
    flags: ["-target", triple, "-g0", "-s", "-fomit-frame-pointer"],
    kernelFlags: (own) => [...withWideRegisters(own).map(onBaseline), ...(platform === "win32" ? [] : noUnwindTables)],
  };
}
