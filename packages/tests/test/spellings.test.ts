/** Layouts for which the planner has a path of its own. Each must give the bits of the plain layout. */
import { runCopy } from "@gemmsmith/runtime/api/copy";
import { getDispatcher } from "@gemmsmith/runtime/dispatch/engines";
import { createArena, permute, reshape, transpose, view } from "@gemmsmith/runtime/index";
import { expect, test } from "vitest";
import { clone, DTYPES, isComplex, read, write } from "../reference/elements.js";
import { pick, randomStream, SENTINEL } from "../reference/problems.js";
import { difference } from "../reference/verify.js";
import { eachOf } from "./support/backends.ts";
import { engineFor } from "./support/engines.ts";
import { declaredBackends, dtypesOn } from "./support/sampling.ts";
import { inArena, sizeOf, tensor } from "./support/tensors.ts";

/** A row-major tensor, planar in about a third of the complex cases. */
function createDense(random, dtype, shape) {
  const ArrayType = dtype === "float32" || dtype === "complex64" ? Float32Array : Float64Array;
  const createArray = (parts) => new ArrayType(parts * sizeOf(shape)).map(() => random() - 0.5);
  const isPlanar = isComplex(dtype) && random() < 0.3;
  const data = isPlanar ? { re: createArray(1), im: createArray(1) } : createArray(isComplex(dtype) ? 2 : 1);
  return view(data, shape, { dtype });
}

const pickScalars = (random) => ({ alpha: pick(random, [1, -0.7]), beta: pick(random, [0, 1.3]) });

eachOf(declaredBackends(), ({ backend }) => {
  test.for(dtypesOn(backend))("%s: a vector times a matrix with gaps between its columns", (dtype) => {
    const random = randomStream(31);
    for (const [k, n, spacing] of [
      [64, 33, 2],
      [17, 130, 3],
      [700, 19, 4],
      [16, 4200, 2],
    ]) {
      for (const overrides of [{}, { smallBlocks: n < 1000 }]) {
        const full = createDense(random, dtype, [k, (n - 1) * spacing + 1]);
        const values = read(createDense(random, dtype, [k, n]));
        for (const array of [full.data, full.imag]) array?.fill(Number.NaN);
        const conj = isComplex(dtype) && random() < 0.5;
        const strided = { ...full, shape: [k, n], strides: [full.strides[0], spacing], conj };
        const dense = createDense(random, dtype, [k, n]);
        for (const matrix of [strided, dense]) write(matrix, values);
        const [x, scalars] = [tensor(random, dtype, [k], { values: "random" }), pickScalars(random)];
        const engine = engineFor(backend, 2, overrides);
        for (const getOperands of [(matrix) => [x, matrix], (matrix) => [transpose(matrix), x]]) {
          const out = tensor(random, dtype, [n], { values: "random", gap: SENTINEL });
          const expected = engineFor(backend).gemm(...getOperands(dense), clone(out), scalars);
          engine.gemm(...getOperands(strided), out, scalars);
          expect(difference(out, expected), `${k} x ${n}, spacing ${spacing}`).toBeUndefined();
        }
      }
    }
  });

  test.for(dtypesOn(backend))("%s: a gate on a middle axis is a batched matmul, also in place", (dtype) => {
    const [random, engine] = [randomStream(32), engineFor(backend, 2)];
    for (const shape of [
      [700, 2, 2],
      [90, 3, 5],
      [40, 8, 2],
      [33, 2, 16],
    ]) {
      const [gate, state] = [createDense(random, dtype, [shape[1], shape[1]]), createDense(random, dtype, shape)];
      const scalars = pickScalars(random);
      const expected = engine.gemm(gate, state, clone(state), scalars);
      for (const out of [clone(state), state]) {
        engine.einsum("ab,ibj->iaj", gate, state, { out, ...scalars });
        expect(difference(out, expected), String(shape)).toBeUndefined();
      }
    }
  });

  test.for(dtypesOn(backend))("%s: dense operands that are gathered in short runs", (dtype) => {
    const [random, engine] = [randomStream(33), engineFor(backend, 2)];
    for (const [n, m] of [
      [70, 2],
      [17, 16],
      [3, 40],
    ]) {
      const [a, b] = [createDense(random, dtype, [n, n]), createDense(random, dtype, [m, m])];
      const outer = engine.matmul(reshape(a, [n * n, 1]), reshape(b, [1, m * m]));
      expect(read(engine.einsum("ij,kl->ikjl", a, b))).toEqual(
        read(permute(reshape(outer, [n, n, m, m]), [0, 2, 1, 3])),
      );
    }
    const [gate, state] = [createDense(random, dtype, [2, 2, 2, 2]), createDense(random, dtype, [75, 2, 3, 2, 2])];
    const moved = createDense(random, dtype, [2, 2, 75, 3, 2]);
    write(moved, read(permute(state, [1, 3, 0, 2, 4])));
    const [matrix, scalars] = [reshape(moved, [4, 450]), pickScalars(random)];
    const expected = reshape(engine.gemm(reshape(gate, [4, 4]), matrix, clone(matrix), scalars), moved.shape);
    for (const out of [clone(state), state]) {
      engine.einsum("xyab,iajbk->ixjyk", gate, state, { out, ...scalars });
      expect(read(permute(out, [1, 3, 0, 2, 4]))).toEqual(read(expected));
    }
  });

  test("a copy that reverses or exchanges axes within one array", () => {
    const [random, arena] = [randomStream(34), createArena(16 << 20)];
    const dispatcher = getDispatcher(engineFor(backend, 2), "engine");
    for (let round = 0; round < 40; round++) {
      const shape = [pick(random, [1, 3, 131]), 2, pick(random, [1, 2, 5]), 2, pick(random, [2, 3, 23])];
      const dense = createDense(random, pick(random, DTYPES), shape);
      const full = round % 2 ? inArena(arena, dense) : dense;
      // Half of the tensor is the target, as for a controlled gate.
      const out = random() < 0.5 ? full : { ...full, shape: shape.with(4, shape[4] >> 1) };
      const axis = pick(random, [0, 1, 2, 3]);
      const reversed = {
        ...out,
        strides: out.strides.with(axis, -out.strides[axis]),
        offset: out.offset + (shape[axis] - 1) * out.strides[axis],
        conj: isComplex(out.dtype) && random() < 0.3,
      };
      const exchanged = random() < 0.5 ? permute(reversed, [0, 3, 2, 1, 4]) : reversed;
      // A shifted source overlaps its target without being a permutation of it.
      const source = out !== full && random() < 0.3 ? { ...exchanged, offset: exchanged.offset + 1 } : exchanged;
      const expected = clone(out);
      write(expected, read(source));
      runCopy(dispatcher, source, { out });
      expect(difference(out, expected), `round ${round}`).toBeUndefined();
    }
  });
});
