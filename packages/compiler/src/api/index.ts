/** The public API of `gemmsmith/compile`. Every name here is covered by the compatibility promise. */

export { type CompileInfo, type CompileOptions, compile, getCompileInfo } from "./compile.ts";
export { type ScanResult, scan } from "./scan.ts";
