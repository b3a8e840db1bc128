/** No edit to the specs can change a result. */
import { expect, test } from "vitest";
import { load } from "../../../tools/tuner/src/load.ts";
import { createEngineForContext } from "../../runtime/src/api/engine.ts";
import { backends, createEngine, view } from "../../runtime/src/index.ts";
import { listJobs } from "../../runtime/src/plan/steps.ts";
import { exhaustive } from "../../tests/test/support/sampling.ts";
import { resolveRow } from "../src/index.ts";

const dtype = "complex128";
const rows = [
  { dtype, mrReg: 1, nr: 2, unroll: 3, blockA: 16, blockB: 16 },
  { dtype, conj: "NC", mrReg: 2, nr: 1 },
];

function operand(shape, order, conj) {
  const data = Float64Array.from({ length: 2 * shape[0] * shape[1] }, (_, index) => Math.sin(index + shape[0]));
  return { ...view(data, shape, { dtype, order }), conj };
}

const names = [...(exhaustive ? [backends()[0].name] : []), "wasm-simd128"];

test.for(names)("%s: other tiles, one for a single conjugation pair", async (name) => {
  const built = await Promise.all(rows.map((row) => load(resolveRow(name, row))));
  const used = new Set();
  const backend = {
    ...built[0],
    sets: built.flatMap(({ sets }) => sets),
    compile(script) {
      const [{ set }] = listJobs(script.phases.flat());
      const own = built[set.conj ? 1 : 0];
      const program = own.compile(script);
      used.add(set.conj);
      return program;
    },
  };
  const [m, n, k] = [37, 21, 301];
  const options = { alpha: { re: 0.3, im: -0.7 } };

  for (const pair of ["NN", "NC", "CN", "CC"]) {
    used.clear();
    for (const order of ["row-major", "column-major"]) {
      const [a, b] = [operand([m, k], order, pair[0] === "C"), operand([k, n], order, pair[1] === "C")];
      const expected = createEngine({ backend: name }).matmul(a, b, options);
      for (const overrides of [{}, { route: "blocked", swapped: false }, { route: "blocked", swapped: true }]) {
        const { data } = createEngineForContext({ backend, threads: 1, overrides }).matmul(a, b, options);
        expect(data, `${pair}, ${order}`).toEqual(expected.data);
      }
    }
    expect([...used]).toEqual([pair === "NC" ? pair : undefined]);
  }
});
