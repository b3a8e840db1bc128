import type { Specs } from "./schema.ts";

/**
 * The tile of every kernel: `mrReg` vectors of rows by `nr` columns. `schema.ts` explains the other fields and gives
 * their defaults. No edit here can change a result. `pnpm tune --write` rewrites these rows.
 */
export const tiles: Specs = {
  avx512: [
    { dtype: "float32", mrReg: 4, nr: 6 },
    { dtype: "float64", mrReg: 4, nr: 6 },
    { dtype: "complex64", mrReg: 2, nr: 6 },
    { dtype: "complex128", mrReg: 2, nr: 6 },
    { dtype: "complex64", method: "3m", mrReg: 4, nr: 6 },
    { dtype: "complex128", method: "3m", mrReg: 4, nr: 6 },
  ],
  avx2: [
    { dtype: "float32", mrReg: 2, nr: 6, unroll: 4 },
    { dtype: "float64", mrReg: 2, nr: 6, unroll: 4 },
    { dtype: "complex64", mrReg: 1, nr: 6 },
    { dtype: "complex128", mrReg: 1, nr: 6 },
    { dtype: "complex64", method: "3m", mrReg: 2, nr: 6 },
    { dtype: "complex128", method: "3m", mrReg: 2, nr: 6 },
  ],
  neon: [
    { dtype: "float32", mrReg: 4, nr: 6, unroll: 4 },
    { dtype: "float64", mrReg: 4, nr: 6, unroll: 8 },
    { dtype: "complex64", mrReg: 2, nr: 6 },
    { dtype: "complex128", mrReg: 2, nr: 6, unroll: 2 },
    { dtype: "complex64", method: "3m", mrReg: 4, nr: 6, unroll: 4 },
    { dtype: "complex128", method: "3m", mrReg: 4, nr: 6, unroll: 8 },
  ],
  sse2: [
    { dtype: "float32", mrReg: 3, nr: 3 },
    { dtype: "float64", mrReg: 3, nr: 3 },
    { dtype: "complex64", mrReg: 2, nr: 2 },
    { dtype: "complex128", mrReg: 2, nr: 2 },
    { dtype: "complex64", method: "3m", mrReg: 3, nr: 3 },
    { dtype: "complex128", method: "3m", mrReg: 3, nr: 3 },
  ],
  // Unrolling gains in Node and loses in Chromium. Real tiles that match in both wasm backends compress together.
  "wasm-relaxed": [
    { dtype: "float32", mrReg: 2, nr: 4 },
    { dtype: "float64", mrReg: 2, nr: 4 },
    { dtype: "complex64", mrReg: 2, nr: 2 },
    { dtype: "complex128", mrReg: 2, nr: 2 },
    { dtype: "complex64", method: "3m", mrReg: 2, nr: 4 },
    { dtype: "complex128", method: "3m", mrReg: 2, nr: 4 },
  ],
  "wasm-simd128": [
    { dtype: "float32", mrReg: 2, nr: 4, blockB: 4096 },
    { dtype: "float64", mrReg: 2, nr: 4, blockB: 4096 },
    { dtype: "complex64", mrReg: 1, nr: 5, blockB: 4096 },
    { dtype: "complex128", mrReg: 1, nr: 5, blockB: 4096 },
    { dtype: "complex64", method: "3m", mrReg: 2, nr: 4, blockB: 4096 },
    { dtype: "complex128", method: "3m", mrReg: 2, nr: 4, blockB: 4096 },
  ],
  scalar: [
    { dtype: "float32", mrReg: 4, nr: 2 },
    { dtype: "float64", mrReg: 4, nr: 2 },
    { dtype: "complex64", mrReg: 2, nr: 2 },
    { dtype: "complex128", mrReg: 2, nr: 2 },
    { dtype: "complex64", method: "3m", mrReg: 4, nr: 2 },
    { dtype: "complex128", method: "3m", mrReg: 4, nr: 2 },
  ],
  js: [
    { dtype: "float32", mrReg: 2, nr: 3 },
    { dtype: "float64", mrReg: 2, nr: 3 },
    { dtype: "complex64", mrReg: 2, nr: 2 },
    { dtype: "complex128", mrReg: 2, nr: 2 },
  ],
};
