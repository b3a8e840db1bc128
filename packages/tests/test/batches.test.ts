import { matmul, matrix, toArray, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { pick, randomFeatures, randomStream } from "../reference/problems.js";
import { eachOf } from "./support/backends.ts";
import { methodPaths, methodsOf, PLANNED } from "./support/engines.ts";
import { declaredBackends, dtypesOn } from "./support/sampling.ts";

const BROADCASTS = [
  { left: [3], right: [3], result: [3] },
  { left: [4], right: [], result: [4] },
  { left: [], right: [4], result: [4] },
  { left: [1], right: [2], result: [2] },
  { left: [2, 1], right: [3], result: [2, 3] },
  { left: [2, 1, 2], right: [1, 3, 1], result: [2, 3, 2] },
  { left: [2, 2, 1, 2], right: [2, 1, 2, 2], result: [2, 2, 2, 2] },
  { left: [0], right: [1], result: [0] },
];

describe("shapes follow numpy.matmul", () => {
  const shapeOf = (left, right) => matmul(zeros(left, "float64"), zeros(right, "float64")).shape;

  test.each(BROADCASTS)("batches $left and $right", ({ left, right, result }) => {
    expect(shapeOf([...left, 2, 3], [...right, 3, 4])).toEqual([...result, 2, 4]);
  });

  test("a vector's axis is dropped", () => {
    expect(shapeOf([3], [3, 4])).toEqual([4]);
    expect(shapeOf([2, 3], [3])).toEqual([2]);
    expect(shapeOf([3], [5, 3, 4])).toEqual([5, 4]);
    expect(shapeOf([5, 2, 3], [3])).toEqual([5, 2]);
    expect(shapeOf([3], [3])).toEqual([]);
    expect(toArray(matmul(matrix([1, 2, 3]), matrix([4, 5, 6])))).toBe(32);
  });
});

eachOf(declaredBackends(), ({ backend, check }) => {
  describe.each(dtypesOn(backend))("%s", (dtype) => {
    const random = randomStream(8);

    function batched(sizes, left, right, values) {
      const spec = { dtype, ...sizes, ...randomFeatures(random, values) };
      for (const [name, more] of Object.entries({ a: left, b: right, c: {} })) {
        Object.assign(spec[name], more, { batchStep: pick(random, name === "c" ? [1, 2, -1] : [1, 1, 2, -1, 0]) });
      }
      return spec;
    }

    test.each(BROADCASTS)("batches $left and $right", ({ left, right }) => {
      for (const sizes of [
        { m: 3, n: 1, k: 3 },
        { m: 4, n: 4, k: 4 },
        { m: 9, n: 7, k: 5 },
        { m: 2, n: 3, k: 0 },
      ]) {
        check(batched(sizes, { batch: left }, { batch: right }), { threads: 3 });
      }
    });

    test("vectors, alone and against a batch", () => {
      const vector = { vector: true };
      for (const other of [vector, {}, { batch: [3] }, { batch: [2, 2] }]) {
        const sizes = { m: 21, n: 18, k: 11 };
        check({ ...batched(sizes, vector, other), bias: undefined });
        check({ ...batched(sizes, other, vector), bias: undefined });
      }
    });

    test("a long batch of tiny products", () => {
      const batch = { batch: [5003] };
      check({ dtype, m: 3, n: 1, k: 3, a: batch, b: batch }, { paths: PLANNED, threads: 2 });
    });

    test.each(methodsOf(dtype))("method %s", (method) => {
      const spec = batched({ m: 11, n: 9, k: 10 }, { batch: [2, 1] }, { batch: [3] }, "integers");
      check({ ...spec, method }, { paths: methodPaths(method), threads: 3 });
    });
  });
});
