// The default method gives the oracle's bits whatever the layout, route, orientation or blocking.
import { KC } from "@gemmsmith/generator/generated/manifest";
import { slice } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { isComplex, isSingle, read } from "../reference/elements.js";
import {
  buildProblem,
  INPUT_LAYOUTS,
  OUTPUT_LAYOUTS,
  operand,
  randomFeatures,
  randomStream,
} from "../reference/problems.js";
import { eachBackend } from "./support/backends.ts";
import { PLANNED } from "./support/engines.ts";
import { dtypesOn } from "./support/sampling.ts";

const SCALARS = [0, -0, 1, -1, 0.3, { re: 0.3, im: 0 }, { re: 0, im: 1 }, { re: 1, im: -0.7 }];
const AXES = ["row", "column", "vector"];

eachBackend(({ backend, check, engines }) => {
  describe.each(dtypesOn(backend))("%s", (dtype) => {
    const small = { dtype, m: 19, n: 17, k: 5 };
    const ifComplex = isComplex(dtype) ? [false, true] : [false];
    const storages = ifComplex.flatMap((planar) => ifComplex.map((conj) => ({ planar, conj })));

    test("every layout and storage of each operand", () => {
      for (const storage of storages) {
        for (const layout of Object.keys(INPUT_LAYOUTS)) {
          check({ ...small, k: 18, n: 3, a: { layout, ...storage } });
          check({ ...small, k: 18, m: 3, b: { layout, ...storage } });
        }
        for (const layout of Object.keys(OUTPUT_LAYOUTS)) check({ ...small, beta: 0.3, c: { layout, ...storage } });
      }
    });

    test.each(["integers", "random", "zeros"])("every pair of conjugations and storages, on %s", (values) => {
      for (const a of storages) for (const b of storages) check({ ...small, values, a, b });
    });

    test("every kind of alpha with every kind of beta", () => {
      for (const alpha of SCALARS) {
        for (const beta of SCALARS) check({ dtype, m: 9, n: 5, k: 2, alpha, beta, values: "special", seed: 3 });
      }
    });

    test("alpha, beta and the bias apply once over several panels", () => {
      for (const c of storages) {
        const scalars = { alpha: { re: 0.3, im: 1.1 }, beta: { re: -0.6, im: 0.2 } };
        check({ dtype, m: 5, n: 3, k: 2 * KC[dtype] + 5, ...scalars, c, bias: { axis: "column" } });
      }
    });

    test("a long depth with a tiny result", () => {
      const random = randomStream(4);
      for (const [m, n, panels] of [
        [1, 1, 35],
        [1, 1, 3],
        [1, 3, 9],
        [2, 2, 17],
      ]) {
        check({ dtype, m, n, k: panels * KC[dtype] - 37 });
        check({ dtype, m, n, k: panels * KC[dtype] - 37, ...randomFeatures(random) });
      }
    });

    test.each(["special", "zeros", "tiny"])("%s values", (values) => {
      const random = randomStream(5);
      for (let i = 0; i < 8; i++) check({ dtype, m: 3 + 2 * i, n: 10 - i, k: 3, ...randomFeatures(random, values) });
    });

    test("beta = 0 ignores what C held, and alpha = 0 what A and B hold", () => {
      const nan = { values: "nan" };
      for (const layout of ["rows", "spacedColumns"]) check({ ...small, c: { layout, ...nan } });
      check({ ...small, alpha: 0, beta: 2, a: nan, b: nan });
      check({ ...small, alpha: 0, a: nan, b: nan, c: nan });
    });

    test("scalars are rounded to the element type before they are classified", () => {
      check({ ...small, alpha: 1e-60, beta: 1, a: { values: "special" } });
      check({ ...small, alpha: { re: 2, im: 1e-60 }, beta: 1e-60, values: "special" });
    });

    test("empty dimensions", () => {
      const random = randomStream(6);
      for (let i = 0; i < 12; i++) {
        for (const empty of ["m", "n", "k"]) check({ ...small, [empty]: 0, ...randomFeatures(random, "zeros") });
      }
    });

    test("every kind of bias", () => {
      for (const axis of AXES) {
        for (const storage of storages) {
          for (const layout of ["rows", "spacedReversed", "constant"]) {
            check({ ...small, k: 2, bias: { axis, layout, ...storage }, c: { conj: layout === "rows" } });
          }
        }
      }
    });

    test("a bias of any shape that broadcasts to C is one last add", () => {
      const { a, b, c } = buildProblem({ dtype, m: 5, n: 7, k: 3, a: { batch: [2, 1] }, b: { batch: [3] } });
      const round = isSingle(dtype) ? Math.fround : Number;
      for (const shape of [[], [5, 7], [3, 1, 1], [2, 1, 5, 1], [2, 3, 5, 7]]) {
        const bias = operand(dtype, shape, { layout: "columns", conj: true });
        const added = read(bias, c.shape);
        for (const [label, { gemm }] of engines()) {
          const plain = read(gemm(a, b, c));
          const add = (part) => plain[part].map((x, i) => round(x + added[part][i]));
          expect(read(gemm(a, b, c, { bias })), `${label} ${shape}`).toEqual({ re: add("re"), im: add("im") });
        }
      }
    });

    test.each(AXES)("a fused %s bias is the product followed by an add", (axis) => {
      const { a, b, c, options } = buildProblem({ ...small, k: KC[dtype] + 1, alpha: 0.3, bias: { axis } });
      const round = isSingle(dtype) ? Math.fround : Number;
      const bias = read(options.bias, c.shape);
      for (const [label, { gemm }] of engines()) {
        const plain = read(gemm(a, b, c, { alpha: options.alpha }));
        const add = (part) => plain[part].map((x, i) => round(x + bias[part][i]));
        expect(read(gemm(a, b, c, options)), label).toEqual({ re: add("re"), im: add("im") });
      }
    });

    test("an element does not depend on its place in a tile", () => {
      const { a, b } = buildProblem({ dtype, m: 70, n: 30, k: 21 });
      for (const [label, { matmul }] of engines()) {
        const whole = matmul(a, b);
        for (const [i, j] of [
          [1, 1],
          [37, 23],
          [69, 29],
        ]) {
          const corner = matmul(slice(a, [i]), slice(b, null, [j]));
          expect(read(corner), label).toEqual(read(slice(whole, [i], [j])));
        }
      }
    });

    test("leading dimensions that are a large power of two", () => {
      const [rows, columns] = [{ layout: [1024, 1] }, { layout: [1, 1024] }];
      for (const x of [rows, columns]) check({ dtype, m: 20, n: 20, k: 20, a: x, b: x, c: x }, { paths: PLANNED });
    });

    test("a few columns, at every alignment of rows that collide in the cache", () => {
      for (let margin = 0; margin < 16; margin++) {
        const a = { layout: [1024, 1], margin, conj: margin % 3 === 0 };
        check({ dtype, m: 33, n: 1 + (margin % 2), k: 67 + (margin % 5), a }, { paths: PLANNED });
      }
    });
  });
});
