/** Lists of kernel calls that threads take whole, and the look-ahead that is built on them. */

import { afterEach, describe, expect, test, vi } from "vitest";
import { allocateMatrix } from "../../linalg/src/core/allocation.ts";
import { getLinalgContext } from "../../linalg/src/core/context.ts";
import { cholesky, choleskySolve, luFactor, luSolve } from "../../linalg/src/index.ts";
import { getDispatcher } from "../../runtime/src/dispatch/engines.ts";
import { adjoint, createEngine, matmul } from "../../runtime/src/index.ts";
import { operand } from "../../tests/reference/problems.js";
import { addon } from "./harness/addon.ts";

const [BAD_ARRAY, BAD_JOB] = [2, 4];

const same = (x, y) => Buffer.from(x.buffer).equals(Buffer.from(y.buffer));
const largestGap = (x, y) => x.data.reduce((most, value, i) => Math.max(most, Math.abs(value - y.data[i])), 0);

describe.skipIf(!addon)("sections", () => {
  const engine = createEngine({ threads: 4 });
  const { context } = getDispatcher(engine, "engine");
  const work = getLinalgContext(context, "float64");
  afterEach(() => vi.restoreAllMocks());

  /** Runs `body` on two 8 x 8 blocks of ones. */
  function withOnes(body) {
    work.withScope(() => {
      const blocks = [allocateMatrix(work, 8, 8), allocateMatrix(work, 8, 8)];
      for (const block of blocks) block.map(() => 1);
      body(...blocks);
    });
  }

  test("calls wait until all are recorded, and then run in their section's order", () =>
    withOnes((x, y) => {
      const square = () => {
        y.setProduct(x, x);
        x.setProduct(y, y, { alpha: 2 });
        y.clear();
        expect(y.get(7, 7)).toBe(1);
      };
      context.backend.runSections([() => {}, square], 2);
      expect([x.get(7, 7), y.get(7, 7)]).toEqual([1024, 0]);
    }));

  test("one that throws leaves nothing to run later", () =>
    withOnes((x, y) => {
      const sections = [() => x.clear(), () => expect.fail("stop")];
      expect(() => context.backend.runSections(sections, 2)).toThrow("stop");
      y.clear();
      expect([x.get(0), y.get(0)]).toEqual([1, 0]);
    }));

  test("nothing runs unless every call stays inside the memory, and the threads are a count", () =>
    withOnes((x, y) => {
      const { f64 } = work.workspace;
      const refusals = [
        ...[f64.subarray(0, y.getOffset(7, 7)), undefined, {}].map((memory) => [memory, 2, BAD_ARRAY]),
        ...[0, 1.5, 1025, Number.NaN, "2", undefined].map((threads) => [f64, threads, BAD_JOB]),
      ];
      for (const [memory, threads, status] of refusals) {
        for (const block of [x, y]) {
          addon.openSection();
          block.clear();
        }
        expect(addon.runSections(memory, threads)).toBe(status);
        expect([x.get(0), y.get(0)]).toEqual([1, 1]);
      }
    }));

  // They reach each width of panel.
  test.each([
    ["complex64", 391],
    ["float64", 710],
    ["float32", 1131],
  ])("look-ahead solves a %s system of order %i, with one thread's bits", (dtype, n) => {
    const [a, tall, x] = [
      [n, n],
      [n + 75, n],
      [n, 2],
    ].map((shape) => operand(dtype, shape, { margin: 0 }));
    const positive = matmul(adjoint(tall), tall);
    const factor = (threads) => {
      const options = { engine, threads };
      return { square: luFactor(a, options), oblong: luFactor(tall, options), l: cholesky(positive, options) };
    };
    const alone = factor(1);
    const tolerance = dtype === "float64" ? 1e-9 : 0.05;
    expect(largestGap(luSolve(alone.square, matmul(a, x)), x)).toBeLessThan(tolerance);
    expect(largestGap(choleskySolve(alone.l, matmul(positive, x)), x)).toBeLessThan(tolerance);

    const arraysOf = ({ square, oblong, l }) => [square.lu.data, square.pivots, oblong.lu.data, oblong.pivots, l.data];
    for (const threads of [2, 4]) {
      const spy = vi.spyOn(context.backend, "runSections").mockClear();
      const shared = arraysOf(factor(threads));
      expect(arraysOf(alone).map((array, index) => same(array, shared[index]))).not.toContain(false);
      expect(spy).toHaveBeenCalled();
    }
  });
});
