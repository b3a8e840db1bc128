import { expect, test } from "vitest";
import { createCheck } from "../src/check.ts";
import { timeChecked } from "../src/contest.ts";
import { plainLoop } from "../src/peers/loop.ts";
import { ExactSum } from "../src/probes/exact-sum.ts";
import { createProblem, parseShape } from "../src/problem.ts";

/** A 5x7x9 complex product of adjoint(A) and B; with a sign of 1 the conjugation is lost. */
function multiply({ a: { data: a }, b: { data: b }, c: { data: c } }, sign = -1) {
  c.fill(0);
  for (let i = 0; i < 5; i++) {
    for (let j = 0; j < 7; j++) {
      for (let p = 0; p < 9; p++) {
        const [x, y, z] = [2 * (p * 5 + i), 2 * (p * 7 + j), 2 * (i * 7 + j)];
        c[z] += a[x] * b[y] - sign * a[x + 1] * b[y + 1];
        c[z + 1] += a[x] * b[y + 1] + sign * a[x + 1] * b[y];
      }
    }
  }
  return c;
}

test.each(["complex64", "complex128"] as const)("the check refuses any one wrong %s entry", (dtype) => {
  const problem = createProblem(dtype, "5x7x9:HN");
  const check = createCheck(problem);
  const right = multiply(problem);
  check("right", right);
  for (const [at, value] of right.entries()) {
    expect(() => check("off", right.with(at, value + 0.01))).toThrow("off gave a wrong");
    expect(() => check("NaN", right.with(at, Number.NaN))).toThrow("NaN gave a wrong");
  }
  expect(() => check("transpose", multiply(problem, 1))).toThrow("transpose gave a wrong");
});

test("a contender cannot pass on the result that another left", async () => {
  const problem = createProblem("complex128", "5x7x9:HN");
  const contenders = [
    { name: "honest", run: () => multiply(problem) },
    { name: "idle", run() {} },
  ];
  await expect(timeChecked(problem, contenders, {})).rejects.toThrow("idle gave a wrong");
});

const LAYOUTS = "TH CC planar columnC sharedA sharedB stepA stepB inplace alpha beta bias".split(" ");

test.each(LAYOUTS)("the plain loop passes the check with :%s, and fails it with the option ignored", async (suffix) => {
  for (const dtype of ["complex64", "float64"] as const) {
    const problem = createProblem(dtype, `3x5x3:batch2:${suffix}`);
    await timeChecked(problem, await plainLoop(problem, undefined), { rounds: 1, turn: 1e-6 });
  }
  const problem = createProblem("complex64", `3x5x3:batch2:${suffix}`);
  const plain = createProblem("complex64", "3x5x3:batch2");
  const [loop] = await plainLoop(plain, undefined);
  const careless = { ...loop, result: () => plain.c.data };
  await expect(timeChecked(problem, [careless], {})).rejects.toThrow("loop gave a wrong");
});

test("shapes parse, or say what was expected", () => {
  expect(parseShape("2x3x4:HN:ld64:batch5")).toEqual({
    m: 2,
    n: 3,
    k: 4,
    ops: ["H", "N"],
    ld: 64,
    step: 1,
    batch: 5,
    features: [],
  });
  for (const bad of ["", "0", "2x3", "4:XN", "4:constructor", "-4"]) expect(() => parseShape(bad)).toThrow("MxNxK");
});

test("the reference sum keeps what a double loses", () => {
  const sum = new ExactSum();
  sum.add(2 ** -70, 1);
  sum.add(1 + 2 ** -30, 1 + 2 ** -30);
  expect(sum.errorOf(1 + 2 ** -29)).toBe(2 ** -60 + 2 ** -70);
});
