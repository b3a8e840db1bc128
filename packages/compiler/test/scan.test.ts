import { solve } from "@gemmsmith/linalg/index";
import * as g from "@gemmsmith/runtime/index";
import { expect, test, vi } from "vitest";
import { compile, getCompileInfo, scan } from "../src/api/index.ts";

const random = g.createRandom(1);
const transition = g.multiply(random.normal([3, 3]), 0.3);
const initial = random.normal([3]);
const advance = (x, input) => {
  const next = g.add(g.matmul(transition, x), input);
  return { carry: next, output: next };
};

function runLoop(step, start, inputs) {
  let carry = start;
  const outputs = [];
  for (let index = 0; index < inputs.shape[0]; index++) {
    const result = step(carry, g.slice(inputs, index));
    carry = result.carry;
    outputs.push(g.copy(result.output));
  }
  return { carry, outputs: g.stack(outputs) };
}

test.for([1, 2, 7000])("%d steps equal a loop, and trace step once", (stepCount) => {
  const inputs = g.transpose(random.normal([3, stepCount]));
  const step = vi.fn(advance);
  const expected = runLoop(advance, initial, inputs);
  const before = g.copy(initial);
  for (let call = 0; call < 2; call++) expect(scan(step, initial, inputs)).toEqual(expected);
  expect(step).toHaveBeenCalledTimes(1);
  expect(initial).toEqual(before);
});

test("a carry may be permuted, and an output may be the old carry", () => {
  const step = ({ previous, current }) => ({
    carry: { current: g.add(previous, current), previous: current },
    output: [previous],
  });
  const { carry, outputs } = scan(step, { previous: g.matrix(0), current: g.matrix(1) }, 7);
  expect(JSON.stringify([carry, outputs])).toBe('[{"previous":13,"current":21},[[0,1,1,2,3,5,8]]]');
});

test("no steps give a copy of the carry and empty outputs", () => {
  expect(scan(advance, initial, g.zeros([0, 3]))).toEqual({ carry: initial, outputs: g.zeros([0, 3]) });
  expect(scan((carry) => ({ carry }), initial, 0)).toEqual({ carry: initial, outputs: undefined });
});

test("a step that needs an ordinary call does not disturb the others", () => {
  const inputs = random.normal([40, 3, 3]);
  for (const index of [0, 17, 39]) g.copy(g.zeros([3, 3]), { out: g.slice(inputs, index) });
  const createStep = (onFailure) => (total, a) => ({
    carry: g.add(total, g.slice(a, 0), { out: total }),
    output: solve(a, total, { onFailure }),
  });
  expect(scan(createStep("nan"), initial, inputs)).toEqual(runLoop(createStep("nan"), g.copy(initial), inputs));
  expect(() => scan(createStep("throw"), initial, g.slice(inputs, [1]))).toThrow(/singular/);
});

test("a step may make ordinary calls, and write a captured matrix", () => {
  const inputs = random.normal([5, 3]);
  const total = g.zeros([3]);
  const step = (x, input) => advance(g.exp(x), g.add(total, input, { out: total }));
  const expected = runLoop(step, initial, inputs);
  total.data.fill(0);
  expect(scan(step, initial, inputs)).toEqual(expected);
});

test.for([4, 100])("a compiled function may scan %d steps of another", (stepCount) => {
  const step = compile(advance);
  const compiled = compile((inputs) => scan(step, initial, inputs));
  for (const inputs of [random.normal([stepCount, 3]), random.normal([stepCount, 3])])
    expect(compiled(inputs)).toEqual(runLoop(advance, initial, inputs));
  expect(getCompileInfo(compiled)[0].compiledOperations > 0).toBe(stepCount === 4);
});

test.for([
  [[1, initial, 1], "step: expected a function, got 1"],
  [[advance, { count: 0 }, 1], "initial.count: expected a matrix"],
  [[advance, initial, -1], "inputs: expected an integer from 0"],
  [[advance, initial, {}], "inputs: expected a step count, or one matrix or more"],
  [[advance, initial, g.matrix(1)], "inputs.shape: expected at least one axis, got []"],
  [[advance, initial, [g.zeros([2]), g.zeros([3])]], "inputs[1].shape: expected 2 steps, like inputs[0], got [3]"],
  [[() => undefined, initial, 1], "step(): expected { carry, output }, got undefined"],
  [[(x) => ({ carry: x, outputs: x }), initial, 1], 'unknown option "outputs"'],
  [[(x) => ({ carry: [x] }), initial, 1], "expected the matrices step().carry, as in initial, got step().carry[0]"],
  [[(x) => ({ carry: g.slice(x, [1]) }), initial, 1], "step().carry.shape: expected [3], as in initial, got [2]"],
  [[(x) => ({ carry: g.add(x, { re: 0, im: 1 }) }), initial, 1], "step().carry.dtype: expected float64"],
  [[(x) => ({ carry: g.divide(x, g.norm(x)) }), initial, 1], "keepDims"],
])("invalid arguments are rejected: %#", ([args, message]) => {
  expect(() => scan(...args)).toThrow(message);
});
