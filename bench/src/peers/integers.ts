/** The 8-bit products of MKL and oneDNN. Without VNNI both saturate, unless A stays under 128. */
import { createRequire } from "node:module";
import { loadBlas } from "./blas.ts";
import { isInstalled, PEERS, type PeerName } from "./install.ts";

export const INTEGER_PEERS: PeerName[] = ["addon", "integers", "MKL", "oneDNN"];

const SYMBOLS = { MKL: "cblas_gemm_s8u8s32", oneDNN: "dnnl_gemm_u8s8s32" };

/** Those that are installed, each multiplying row-major squares of uint8 and int8 into int32 on one thread. */
export function integerPeers(n: number, ...arrays: ArrayBufferView[]): { name: string; run(): void }[] {
  if (!isInstalled("integers")) return [];
  loadBlas({ threads: 1 });
  process.env.OMP_NUM_THREADS = "1";
  const multiply = createRequire(import.meta.url)(PEERS.integers.file);
  return (["MKL", "oneDNN"] as const)
    .filter(isInstalled)
    .map((name) => ({ name, run: () => multiply(PEERS[name].file, SYMBOLS[name], n, ...arrays) }));
}
