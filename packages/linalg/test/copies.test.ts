import { adjoint, backends, createEngine, toArray, view } from "@gemmsmith/runtime/index";
import { expect, test } from "vitest";
import { dtypesOn } from "../../tests/test/support/sampling.ts";
import { allocateMatrix } from "../src/core/allocation.ts";
import { runRoutine } from "../src/dispatch/routine.ts";

/** Distinct entries, in each layout that has a path of its own. */
function layouts(dtype, rows, cols) {
  const Kind = dtype === "float32" || dtype === "complex64" ? Float32Array : Float64Array;
  const counting = (from) => Kind.from({ length: 70 * rows * cols }, (_, index) => from + index);
  const storages = dtype.startsWith("complex") ? [counting(1), { re: counting(1), im: counting(0.5) }] : [counting(1)];
  return storages.flatMap((data) => [
    view(data, [rows, cols], { dtype }),
    adjoint(view(data, [cols, rows], { dtype })),
    view(data, [rows, cols], { dtype, strides: [-17 * cols, 17], offset: 17 * cols * rows }),
  ]);
}

/** Loads `a` and stores it. With `flip`, the working matrix holds its adjoint. */
function roundTrip(engine, a, { load, store, flip } = {}) {
  const prepare = (call) => {
    const input = call.declareMatrix("a");
    const [{ rows, cols }, result] = [input, call.declareResult(input.shape)];
    return call.forEachMatrix((context) => {
      const held = flip ? allocateMatrix(context, cols, rows) : allocateMatrix(context, rows, cols);
      held.clear();
      result.store(input.load(flip ? held.adjoint : held, load), store);
    });
  };
  return toArray(runRoutine("copy", { inputs: 1, prepare }, [a], { engine }))
    .flat()
    .flatMap((x) => (typeof x === "number" ? x : [x.re, x.im]));
}

const masked = (a, keeps) =>
  toArray(a).flatMap((row, i) =>
    row.flatMap((x, j) => (typeof x === "number" ? [x] : [x.re, x.im]).map((part) => (keeps(i, j) ? part : 0))),
  );
const same = (xs, ys) => xs.length === ys.length && xs.every((x, index) => x === ys[index]);

test.each(backends().map(({ name }) => name))("%s copies whole matrices and triangles, in and out", (backend) => {
  const engine = createEngine({ backend });
  for (const dtype of dtypesOn(backend)) {
    const large = dtype === "complex64" ? [[150, 131]] : [];
    for (const [rows, cols] of [[1, 1], [9, 1], [3, 19], [37, 35], ...large]) {
      for (const a of layouts(dtype, rows, cols)) {
        const gives = (how, keeps) => same(roundTrip(engine, a, how), masked(a, keeps));
        const outcomes = [
          gives({}, () => true),
          gives({ flip: true }, () => true),
          gives({ load: { side: "lower" } }, (i, j) => j <= i),
          gives({ flip: true, store: { side: "upper" } }, (i, j) => j >= i),
        ];
        expect(outcomes, `${dtype} ${a.shape} by ${a.strides}`).toEqual([true, true, true, true]);
      }
    }
  }
});
