// Products too small or too thin to fill a tile: long batches of tiny ones, gates, and a matrix times a vector.
import { KC, kernelSets } from "@gemmsmith/generator/generated/manifest";
import { backends } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { errors } from "../reference/accuracy.js";
import { DTYPES, isComplex, read } from "../reference/elements.js";
import { buildProblem, INPUT_LAYOUTS, operand, pick, randomFeatures, randomStream } from "../reference/problems.js";
import { eachOf } from "./support/backends.ts";
import { getDriversRun } from "./support/drivers.ts";
import { engineFor, PLANNED } from "./support/engines.ts";
import { declaredBackends, dtypesOn } from "./support/sampling.ts";

const IN_LANES = Object.fromEntries(
  [false, true].flatMap((swapped) =>
    [false, true].map((smallBlocks) => [`lanes ${swapped} ${smallBlocks}`, { gathered: true, swapped, smallBlocks }]),
  ),
);

eachOf(declaredBackends(), ({ backend, check }) => {
  describe.each(dtypesOn(backend))("%s", (dtype) => {
    const { lanes, mr, nr, compact } = kernelSets[backend].find(
      (set) => set.dtype === dtype && set.method === "standard",
    );
    const random = randomStream(lanes);
    const upTo = (most) => 1 + Math.floor(random() * most);
    const ifComplex = isComplex(dtype) ? [false, true] : [false];

    function getDriversFor(spec) {
      const { a, b, c, options } = buildProblem({ dtype, ...spec });
      return getDriversRun(backend, () => engineFor(backend).gemm(a, b, c, options));
    }

    describe("a long batch", () => {
      const paths = { ...PLANNED, ...(lanes > 1 && IN_LANES) };

      test("any number of items, with every feature", () => {
        for (let items = 2; items < 60; items++) {
          const values = pick(random, ["random", "random", "special", "zeros"]);
          const spec = { dtype, m: upTo(4), n: upTo(4), k: upTo(5), ...randomFeatures(random, values) };
          const shared = pick(random, ["a", "b", "neither", "neither"]);
          for (const side of ["a", "b"]) spec[side].batch = side === shared ? [] : [items];
          for (const name of ["a", "b", "c"]) spec[name].batchStep = pick(random, [1, 1, 2, -1]);
          if (spec.bias && random() < 0.3) spec.bias.axis = [true, true, true];
          check(spec, { paths, threads: 2 });
        }
      });

      test("several groups of items", () => {
        const batch = { batch: [1031] };
        check({ dtype, m: 2, n: 2, k: 2, a: batch, b: {}, beta: 0.5, bias: { axis: "row" } }, { paths });
        check({ dtype, m: 1, n: 1, k: 1, a: batch, b: batch }, { paths });
      });

      test("in place, on either side", () => {
        for (const size of [2, 3, 4]) {
          for (const [side, other] of ["ab", "ba"]) {
            const c = operand(dtype, [70, size, size], { layout: pick(random, ["rows", "columns"]) });
            const problem = { [side]: c, [other]: operand(dtype, [size, size]), c, options: { beta: size % 2 } };
            check({ dtype, k: size, side }, { problem, paths, threads: 2 });
          }
        }
      });

      test.runIf(lanes > 1)("of transposed 2 x 2 products has an item in each lane", () => {
        const [a, b] = [{ batch: [500] }, { batch: [500], layout: "columns" }];
        expect(getDriversFor({ m: 2, n: 2, k: 2, a, b })).toEqual(["gathered"]);
      });
    });

    describe("a batch whose items lie side by side", () => {
      function problemOf(items, m, k, options) {
        const [a, b, c] = [
          [m, k],
          [k, 1],
          [m, 1],
        ].map(([rows, cols]) => {
          const conj = isComplex(dtype) && random() < 0.4;
          const matrix = operand(dtype, [items * rows * cols]);
          return { ...matrix, conj, shape: [items, rows, cols], strides: [1, items * cols, items] };
        });
        return { a, b, c: { ...c, conj: false }, options };
      }
      const paths = { ...PLANNED, turned: { swapped: true }, small: { smallBlocks: true } };

      test("any number of items, and several panels", () => {
        const alphas = [1, -0.5, isComplex(dtype) ? { re: 0.25, im: 2 } : 3];
        for (let items = 2; items < 9 * lanes + 3; items += upTo(lanes)) {
          const k = pick(random, [1, 1, upTo(6), KC[dtype] + 3]);
          const problem = problemOf(items, upTo(3), k, { alpha: pick(random, alphas), beta: pick(random, [0, 0.5]) });
          check({ dtype, k, items }, { problem, paths, threads: 2 });
        }
      });

      test("is read where it lies", () => {
        const { a, b, c } = problemOf(100, 3, 2);
        expect(getDriversRun(backend, () => engineFor(backend).gemm(a, b, c))).toEqual(["compact"]);
      });
    });

    test("a small transposed operand, of any depth up to a vector's", () => {
      if (!compact) {
        const drivers = getDriversFor({ m: 40, n: 2 * mr, k: 6, b: { layout: "columns" } });
        expect(drivers.toSorted()).toEqual(["direct", "pack"]);
      }
      for (let k = 1; k <= lanes + 1; k++) {
        const spec = { dtype, m: nr + upTo(20), n: upTo(2 * mr + lanes), k, ...randomFeatures(random) };
        const [a, b] = [{ conj: spec.a.conj }, { ...spec.b, layout: "paddedColumns" }];
        check({ ...spec, a, b, c: { planar: spec.c.planar } }, { paths: { turned: { swapped: true } } });
      }
    });

    test("a few columns of a row-major C, with vectors down them", () => {
      for (let n = 1; n < 10; n++) {
        for (const beta of [0, 0.5]) {
          const spec = { dtype, m: lanes + upTo(2 * lanes) - 1, n, k: upTo(5), ...randomFeatures(random), beta };
          const c = { conj: spec.c.conj, layout: pick(random, ["rows", "paddedRows", "rowsUpwards"]) };
          check({ ...spec, a: { layout: "columns" }, c }, { paths: { unswapped: { swapped: false } } });
        }
      }
    });

    test("gates on one and two qubits, anywhere, in place and not", () => {
      for (const size of [2, 4]) {
        for (let below = 1; below * size <= 512; below *= 2) {
          const shape = [512 / size / below, size, below];
          const [a, b] = [operand(dtype, [size, size]), operand(dtype, shape)];
          for (const c of [operand(dtype, shape), b])
            check({ dtype, k: size, below }, { problem: { a, b, c, options: {} }, paths: PLANNED });
        }
      }
    });

    describe("a matrix times a vector", () => {
      const paths = { ...PLANNED, small: { smallBlocks: true } };

      test("any number of rows, in every layout and storage", () => {
        for (const layout of Object.keys(INPUT_LAYOUTS)) {
          for (const planar of ifComplex) {
            for (const m of [upTo(lanes), lanes + upTo(2 * lanes), 3 * lanes + upTo(7 * lanes)]) {
              const spec = { dtype, m, n: 1, k: upTo(23), ...randomFeatures(random) };
              check({ ...spec, a: { ...spec.a, layout, planar } }, { paths });
              check({ ...spec, m: 1, n: m, b: { ...spec.b, layout, planar } }, { paths });
            }
          }
        }
      });

      test("a few long rows", () => {
        for (let m = 2; m < 2 * lanes; m += upTo(3)) {
          const spec = { dtype, m, n: 1, k: pick(random, [65 + upTo(40), KC[dtype] + 70]), ...randomFeatures(random) };
          const a = { conj: spec.a.conj, layout: pick(random, ["rows", "rowsUpwards", [1024, 1]]) };
          check({ ...spec, a }, { paths: { ...paths, unswapped: { swapped: false } } });
        }
      });

      test.runIf(lanes > 4)("long rows that nearly fill a vector are transposed in registers", () => {
        expect(getDriversFor({ m: 2 * lanes - 1, n: 1, k: 200 })).toEqual(["transposing"]);
      });

      test.runIf(lanes > 1 && isComplex(dtype))("long planar rows are transposed in registers too", () => {
        for (const planar of ifComplex) {
          expect(getDriversFor({ m: 16 * lanes, n: 1, k: 50, a: { planar } })).toEqual(["transposing"]);
          for (const k of [lanes, 2 * lanes + 1, 6 * lanes + upTo(lanes), KC[dtype] + 3]) {
            for (const conj of ifComplex) {
              const spec = { dtype, m: 2 * lanes + upTo(3 * lanes) - 1, n: 1, k, ...randomFeatures(random) };
              const [matrix, vector] = [{ planar, conj, layout: pick(random, ["rows", [1024, 1]]) }, { planar }];
              check({ ...spec, a: matrix, b: vector }, { paths });
              check({ ...spec, m: 1, n: spec.m, a: vector, b: { ...matrix, layout: "columns" } }, { paths });
            }
          }
        }
      });

      test.runIf(!compact)("a column of several tiles stays in registers", () => {
        for (let tiles = 2; tiles <= nr + 1; tiles++) {
          const m = (tiles - 1) * mr + upTo(mr);
          // Enough depth for the matrix to be 32 KiB.
          const spec = { dtype, m, n: 1, k: Math.max(33, Math.ceil(2 ** 13 / m)), ...randomFeatures(random) };
          const [matrix, vector] = ["paddedColumns", "spacedRows"].map((layout, side) => {
            const planar = isComplex(dtype) && (tiles + side) % 3 === 0;
            return { layout, planar, conj: !planar && spec["ab"[side]].conj };
          });
          expect(getDriversFor({ ...spec, a: matrix, b: vector, c: {}, bias: undefined })).toEqual(["streamed"]);
          check({ ...spec, a: matrix, b: vector }, { paths: PLANNED });
          check({ ...spec, m: 1, n: m, a: vector, b: { ...matrix, layout: "rows" } }, { paths: PLANNED });
        }
      });

      test("several panels, columns and items", () => {
        for (const layout of ["rows", "columns", [1024, 1]]) {
          const spec = { dtype, m: 2 * lanes + 3, n: 2, k: KC[dtype] + 5, ...randomFeatures(random) };
          check({ ...spec, a: { layout, batch: [2] } }, { paths, threads: 2 });
        }
      });
    });

    describe('"fastest" on a matrix times a vector', () => {
      const spread = { dtype, n: 1, method: "fastest" };

      test("is exact on small integers", () => {
        for (let round = 0; round < 24; round++) {
          const spec = { ...spread, m: upTo(11), k: 64 + upTo(70), ...randomFeatures(random, "integers") };
          const [a, b] = [spec.a, spec.b].map(({ conj }) => ({ conj }));
          check({ ...spec, a, b }, { paths: { ...PLANNED, small: { smallBlocks: true } }, threads: 2 });
        }
        check({ ...spread, m: 261, k: 70, values: "integers" }, { paths: PLANNED });
        check({ ...spread, m: 2, k: 40_001, beta: 2, values: "integers" }, { paths: PLANNED });
      });

      test("spreads its sums, within the standard bound", () => {
        const k = 333;
        expect(getDriversFor({ ...spread, m: 7, k })).toEqual(
          backend === "js" ? getDriversFor({ ...spread, m: 7, k, method: "standard" }) : ["dotGemv"],
        );
        const problem = buildProblem({ ...spread, m: 7, k });
        engineFor(backend).gemm(problem.a, problem.b, problem.c, problem.options);
        expect(Math.max(...errors(problem).map(({ error, scale }) => error / scale))).toBeLessThan(Math.sqrt(k) * 2);
      });
    });
  });
});

test.each(DTYPES)("%s: spread sums have the same bits on every backend of a rounding class but js", (dtype) => {
  for (const k of [131, 20_003]) {
    const { a, b } = buildProblem({ dtype, m: 6, n: 1, k, a: { conj: true } });
    const firsts = {};
    for (const { name, rounding } of backends().filter(({ name }) => name !== "js")) {
      const result = read(engineFor(name).matmul(a, b, { method: "fastest" }));
      firsts[rounding] ??= result;
      expect(result, name).toEqual(firsts[rounding]);
    }
  }
});
