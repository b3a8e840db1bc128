/** What a leg runs, bundled, beside an installed package. Its arguments: a file to write, and backends to sweep. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import type * as api from "@gemmsmith/runtime/index";
import { type DigestsByBackend, digestAll } from "./digest.ts";

export interface Findings {
  host: string;
  digests: DigestsByBackend;
  /** The products that the conformance sweep checked. */
  swept: number;
}

// Names in variables stay out of the bundle, and out of the type check, which has no installed package to see.
const [PACKAGE, SWEEP] = ["gemmsmith", "./reference/sweep.js"];
const imported: typeof api = await import(PACKAGE);
const required: typeof api = createRequire(import.meta.url)(PACKAGE);
const { sweep } = await import(SWEEP);

/** Every addon has this backend. */
const NATIVE = "scalar";

/** The two builds take turns in one process, each with its own plan. */
function checkBothBuilds(): void {
  const runs = [imported, required].map(({ matmul, matrix, toArray }, index) => () => {
    const [a, b] = [matrix([[2, 3]]), matrix([[5], [7]])];
    return toArray(matmul(a, b, { alpha: index + 1 }));
  });
  for (const index of [0, 1, 0, 1]) assert.deepEqual(runs[index](), [[31 * (index + 1)]]);
}

/** Hosts differ in what Node-API says of a typed array. The addon needs its own start, and its length in bytes. */
function checkLengths(Memory: ArrayBufferConstructor | SharedArrayBufferConstructor): void {
  const { createEngine, zeros } = imported;
  const [a, b, c] = [zeros([2, 2], "float64"), zeros([2, 2], "float64"), zeros([2, 2], "float64")];
  const { run } = createEngine({ backend: NATIVE }).plan(a, b, c);
  const buffer = new Float64Array(new Memory(11 * 8)).fill(-1);
  buffer.set([1, 2, 3, 4], 1);
  const input = buffer.subarray(1, 5);
  assert.throws(() => run(input, input, buffer.subarray(6, 9)), { code: "ERR_GEMMSMITH_BOUNDS" });
  run(input, input, buffer.subarray(6, 10));
  assert.deepEqual([...buffer], [-1, 1, 2, 3, 4, -1, 7, 10, 15, 22, -1]);
}

/** The pool and the asynchronous path start, and leave the bits alone. */
async function checkThreads(): Promise<void> {
  const n = 128;
  const a = imported.view(
    new Float64Array(2 * n * n).map((_, i) => 1 / (1 + i)),
    [n, n],
    { dtype: "complex128" },
  );
  const [one, two] = [1, 2].map((threads) => imported.createEngine({ backend: NATIVE, threads }));
  assert.equal(two.plan(a, a, imported.zeros([n, n], "complex128")).threads, 2);
  const { data } = one.matmul(a, a);
  assert.deepEqual(two.matmul(a, a).data, data);
  assert.deepEqual((await two.matmulAsync(a, a)).data, data);
}

checkBothBuilds();
checkLengths(ArrayBuffer);
checkLengths(SharedArrayBuffer);
await checkThreads();
const [output, ...toSweep] = process.argv.slice(2);
const { bun, deno, node } = process.versions;
const findings: Findings = {
  host: `${bun ? `Bun ${bun}` : deno ? `Deno ${deno}` : `Node ${node}`}, ${process.platform}-${process.arch}`,
  digests: digestAll({ ...imported, ...(await import(`${PACKAGE}/linalg`)) }),
  swept: toSweep.reduce((sum, backend) => sum + sweep(imported, backend).products, 0),
};
writeFileSync(output, JSON.stringify(findings));
