/** Every kernel call that linalg makes is first run on copies at guard pages. A stray access kills the test's process. */
import { afterEach, describe, expect, test, vi } from "vitest";
import { eig, eigh, eigvalsh, expm, lstsq, luFactor, pinv, qr, solve, svd, svdvals } from "../../linalg/src/index.ts";
import { MAX_UNBLOCKED_ORDER } from "../../linalg/src/solve/recursion.ts";
import { LAYOUTS, stacked } from "../../linalg/test/solvers/support/arrangements.ts";
import { everything, operands } from "../../linalg/test/solvers/support/everything.ts";
import { NativeInvoker } from "../../runtime/src/backends/native/invoker.ts";
import { createEngine, slice } from "../../runtime/src/index.ts";
import { declaredBackends, dtypesOn } from "../../tests/test/support/sampling.ts";
import { addon, nativeNames, runsHere } from "./harness/addon.ts";
import { seeded } from "./harness/random.ts";

const { builtLibraries, kernelOf, runAtGuards } = addon ? await import("./harness/linalg-calls.ts") : {};
const { run } = NativeInvoker.prototype;

/** Gives the set that collects the kernels' names. */
function guardEveryCall() {
  const met = new Set();
  const spy = vi.spyOn(NativeInvoker.prototype, "run").mockImplementation(function (...arrays) {
    spy.mockClear();
    const { name, target } = kernelOf(this.record);
    met.add(`${target.dtype} ${name}`);
    for (const side of ["start", "end"]) if (runAtGuards(addon, this, arrays, side)) expect.fail(`${name} refused`);
    return run.apply(this, arrays);
  });
  return met;
}
afterEach(() => vi.restoreAllMocks());

function solveAll(dtype, engine) {
  const random = seeded(1);
  const arranged = (input) => input.map((each) => random.pick((x) => x, ...Object.values(LAYOUTS))(each));
  for (const n of [1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 48, 65]) {
    for (const count of n < 20 ? [1, random.between(3, 40), 32] : [1]) {
      const input = operands(dtype, n, random.pick(1, 2, n, random.between(3, 70)));
      everything(arranged(input.map((each) => stacked(Array(count).fill(each)))), { engine });
    }
  }
  for (const cols of [1, 67])
    everything(arranged(operands(dtype, MAX_UNBLOCKED_ORDER + 3, cols)), { engine, threads: 3 });
  luFactor(slice(operands(dtype, MAX_UNBLOCKED_ORDER + 3, 1)[0], [0, MAX_UNBLOCKED_ORDER + 3], [0, 3]), { engine });
  const many = operands(dtype, 12, 1).map((each) => stacked(Array(301).fill(each)));
  solve(many[0], many[2], { engine, threads: 3 });
  const complex = { float32: "complex64", float64: "complex128" }[dtype];
  for (const count of complex ? [1, 19] : []) {
    const sides = stacked(Array(count).fill(operands(complex, 12, 3)[2]));
    for (const arrange of Object.values(LAYOUTS)) solve(slice(many[0], [0, count]), arrange(sides), { engine });
  }
}

function decomposeAll(dtype, engine) {
  const [whole, hermitian, sides] = operands(dtype, 161, 3);
  for (const n of [2, 3, 7, 17, 49, 161]) eig(slice(whole, [0, n], [0, n]), { engine });
  for (const [m, n] of [
    [1, 1],
    [3, 2],
    [7, 16],
    [17, 17],
    [47, 9],
    [33, 64],
    [161, 131],
  ]) {
    const a = slice(whole, [0, m], [0, n]);
    for (const each of [luFactor, svdvals, pinv]) each(a, { engine });
    for (const full of [false, true]) for (const each of [qr, svd]) each(a, { engine, full });
    qr(a, { engine, pivot: true });
    for (const each of [eigh, eigvalsh]) each(slice(hermitian, [0, m], [0, m]), { engine });
    expm(slice(whole, [0, m], [0, m]), { engine });
    lstsq(a, slice(sides, [0, m]), { engine });
  }
  // Its columns are all alike, so their norms go stale. The tall one has sums of several blocks.
  for (const shape of [
    [120, 130],
    [8200, 17],
  ])
    qr({ ...whole, shape, strides: [0, 0] }, { engine, pivot: true });
}

for (const backend of declaredBackends().filter((name) => nativeNames.includes(name))) {
  describe.skipIf(!runsHere(backend))(backend, () => {
    test("every kernel stays inside the extents that it declares", () => {
      const [met, engine] = [guardEveryCall(), createEngine({ backend })];
      for (const dtype of dtypesOn(backend)) {
        solveAll(dtype, engine);
        decomposeAll(dtype, engine);
      }
      const all = builtLibraries.flatMap(({ name, units }) =>
        units
          .filter(({ target }) => target.backend === backend && dtypesOn(backend).includes(target.dtype))
          .flatMap(({ target, kernels }) => kernels.map((kernel) => `${target.dtype} ${name} ${kernel.name}`)),
      );
      expect(all.filter((name) => !met.has(name))).toEqual([]);
    });
  });
}
