import type { Isa } from "./isa.ts";
import { neon } from "./neon.ts";
import { js, scalar } from "./scalar.ts";
import { wasmRelaxed, wasmSimd128 } from "./wasm.ts";
import { avx2, avx512, sse2 } from "./x86.ts";

/** Every backend by its public name, fastest first. */
export const isas = {
  avx512,
  avx2,
  neon,
  sse2,
  "wasm-relaxed": wasmRelaxed,
  "wasm-simd128": wasmSimd128,
  scalar,
  js,
} satisfies Record<string, Isa>;

export type IsaName = keyof typeof isas;
