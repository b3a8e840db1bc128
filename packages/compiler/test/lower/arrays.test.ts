import {
  abs,
  add,
  copy,
  divide,
  map,
  max,
  mean,
  min,
  multiply,
  norm,
  subtract,
  sum,
  view,
} from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { BACKENDS, createCases, DTYPES, getRealDType, isComplex, RandomCase, toOperand } from "./harness.ts";

const functions = { abs, add, divide, max, mean, min, multiply, norm, subtract, sum };

describe.for(BACKENDS)("%s", (backend) => {
  test("a copy converts between layouts and precisions", () => {
    for (const random of createCases(80)) {
      const shape = random.nextShape(random.nextInteger(0, 3), 9);
      const from = random.createMatrix(random.pick(DTYPES), shape);
      const to = random.createMatrix(random.pick(DTYPES.slice(isComplex(from.dtype) ? 2 : 0)), shape, {
        isOutput: true,
      });
      const node = { kind: "copy", from: toOperand(from), to: toOperand(to) };
      expect(random.compare([node], backend, () => map(from, (x) => x, { out: to }))).toBe(true);
    }
  });

  test.for(DTYPES)("a %s copy advances with the iteration", (dtype) => {
    const random = new RandomCase(3);
    const [from, to] = [false, true].map((isOutput) => random.createMatrix(dtype, [4, 5], { isOutput }));
    const [source, destination] = [from, to].map((matrix) => toOperand(matrix));
    const getRow = (x) => ({ ...x, shape: [5], strides: x.strides.slice(1) });
    const scalarBytes = from.data.BYTES_PER_ELEMENT;
    const advance = { from: source.strides[0] * scalarBytes, to: destination.strides[0] * scalarBytes };
    const node = { kind: "copy", from: getRow(source), to: getRow(destination), advance };
    expect(random.compare([node], backend, () => copy(from, { out: to }), 4)).toBe(true);
  });

  test.for(["add", "subtract", "multiply", "divide", "abs"])("%s has the bits of the ordinary call", (name) => {
    for (const random of createCases(70)) {
      const [dtype, shape] = [random.pick(DTYPES), random.nextShape(random.nextInteger(0, 3), 7)];
      const inputs = [random.createMatrix(dtype, shape)];
      if (name !== "abs") {
        const scalar = { re: random.nextValue(), im: isComplex(dtype) ? random.pick([0, random.nextValue()]) : 0 };
        const matrix = random.createMatrix(
          random.pick([dtype, getRealDType(dtype)]),
          shape.slice(random.nextInteger(0, 1)),
        );
        inputs.splice(random.nextInteger(0, 1), 0, random.pick([scalar, matrix, matrix]));
      }
      const out = random.createMatrix(name === "abs" ? getRealDType(dtype) : dtype, shape, { isOutput: true });
      const node = {
        kind: "elementwise",
        name,
        inputs: inputs.map((x) => (x.dtype ? toOperand(x, shape) : x)),
        out: toOperand(out),
      };
      const args = inputs.map((x) => (x.dtype || isComplex(dtype) ? x : x.re));
      expect(random.compare([node], backend, () => functions[name](...args, { out }))).toBe(true);
    }
  });

  test.for([
    { name: "sum" },
    { name: "mean" },
    { name: "max" },
    { name: "min" },
    { name: "norm" },
    { name: "norm", ord: 1 },
    { name: "norm", ord: Infinity },
  ])("%o has the bits of the ordinary call", ({ name, ord }) => {
    for (const random of createCases(40)) {
      const dtype = random.pick(name === "max" || name === "min" ? DTYPES.slice(0, 2) : DTYPES);
      const shape = random.pick([random.nextShape(3, 6), random.nextShape(2, 25), [3, random.nextInteger(120, 330)]]);
      const input = random.createMatrix(dtype, shape);
      const axis = random.pick([0, -1, [0, 1], [-1, 0], ord && shape.length > 2 ? 1 : undefined]);
      const options = { axis, keepDims: random.pick([false, true]), ...(ord && { ord }) };
      const outShape = functions[name](input, { ...options, axis: axis ?? [...shape.keys()] }).shape;
      const out = random.createMatrix(name === "norm" ? getRealDType(dtype) : dtype, outShape, { isOutput: true });
      const node = { kind: "reduction", name, options, input: toOperand(input), out: toOperand(out) };
      const isCompleted = random.compare([node], backend, () => functions[name](input, { ...options, out }));
      const mayStop = (name === "sum" || name === "mean") && random.specialRate > 0;
      expect(isCompleted || mayStop).toBe(true);
    }
  });

  test.for(["complex64", "complex128"])(
    "%s divide has the ordinary bits for every combination of extreme parts",
    (dtype) => {
      const random = new RandomCase(0);
      const parts = [0, -0, 0.7, -3, 1e-320, -1e-280, 1e-30, 1e30, -1e280, 1.7e308, Infinity, NaN];
      const count = parts.length ** 2;
      const [x, y, out] = [[count, 1], [count], [count, count]].map((shape) =>
        view(random.allocateArray(dtype, 2 * shape.reduce((product, length) => product * length)), shape, { dtype }),
      );
      for (const { data } of [x, y]) data.set(parts.flatMap((re) => parts.flatMap((im) => [re, im])));
      const node = {
        kind: "elementwise",
        name: "divide",
        inputs: [x, y].map((input) => toOperand(input, out.shape)),
        out: toOperand(out),
      };
      expect(random.compare([node], backend, () => divide(x, y, { out }))).toBe(true);
    },
  );

  test("nodes that differ only in their addresses or in a zero's sign get their own results", () => {
    const random = new RandomCase(1);
    const [x, ...outs] = [0, 1, 2, 3].map(() => view(random.allocateArray("float64", 5), [5]));
    const factors = [0, -0, 0];
    const nodes = outs.map((out, index) => ({
      kind: "elementwise",
      name: "multiply",
      inputs: [toOperand(x), { re: factors[index], im: 0 }],
      out: toOperand(out),
    }));
    const runOrdinary = () => outs.map((out, index) => multiply(x, factors[index], { out }));
    expect(random.compare(nodes, backend, runOrdinary)).toBe(true);
  });
});
