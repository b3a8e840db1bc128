/** A few whole kernels, so that a change to the generator shows in review. `vitest -u` rewrites them. */
import { expect, test } from "vitest";
import { printC } from "../src/emit/c.ts";
import { printWat } from "../src/emit/wat.ts";
import { resolveRow } from "../src/index.ts";
import { defineFullKernel } from "../src/kernels/gemm/microkernels/microkernel.ts";

// Small tiles of their own keep these short, and apart from tuning.
test.for([
  ["avx512", "complex128", printC],
  ["neon", "complex64", printC],
  ["wasm-relaxed", "complex128", printWat],
])("the full microkernel for %s, %s", async ([backend, dtype, print]) => {
  const set = resolveRow(backend, { dtype, mrReg: 1, nr: 2 });
  const text = print(set, [defineFullKernel(set, "kernel")]);
  await expect(text).toMatchFileSnapshot(`snapshots/${backend}-${dtype}.${set.isa.language}`);
});
