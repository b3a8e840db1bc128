import { add, createEngine, subtract, transpose } from "@gemmsmith/runtime/index";
import { expect, test } from "vitest";
import { fuseNodes } from "../../src/lower/fusion.ts";
import { BACKENDS, createCases, DTYPES, RandomCase, toOperand } from "./harness.ts";

const [ONE, ZERO] = [1, 0].map((re) => ({ re, im: 0 }));

function createNodes({ a, b, temporary, read = temporary, other, out, name = "add", isProductFirst = true }) {
  const inputs = [{ ...toOperand(read), isOnlyRead: true }, toOperand(other, out.shape)];
  return [
    { kind: "product", a: toOperand(a), b: toOperand(b), c: toOperand(temporary), alpha: ONE, beta: ZERO },
    { kind: "elementwise", name, inputs: isProductFirst ? inputs : inputs.reverse(), out: toOperand(out) },
  ];
}

test.for(BACKENDS)("a fused sum or difference has the bits of the two calls on %s", (backend) => {
  const { matmul } = createEngine({ backend, threads: 1 });
  for (const random of createCases(80)) {
    const [dtype, [m, n, k]] = [random.pick(DTYPES), random.nextShape(3, 6)];
    const temporary = random.createMatrix(dtype, [m, n], { isOutput: true });
    // The fused node does not write the temporary, so it is not compared.
    random.arrays.length = 0;
    const orient = random.pick([(x) => x, transpose]);
    const read = orient(temporary);
    const [a, b, other] = [[m, k], [k, n], read.shape.slice(random.nextInteger(0, 1))].map((shape) =>
      random.createMatrix(dtype, shape),
    );
    const out = random.createMatrix(dtype, read.shape, { isOutput: true });
    const [name, isProductFirst] = [random.pick(["add", "subtract"]), random.pick([true, false])];
    const nodes = createNodes({ a, b, temporary, read, other, out, name, isProductFirst });
    const runOrdinary = () => {
      const inputs = [orient(matmul(a, b)), other];
      (name === "add" ? add : subtract)(...(isProductFirst ? inputs : inputs.reverse()), { out });
    };
    expect(fuseNodes(nodes)).toHaveLength(1);
    expect(random.compare(nodes, backend, runOrdinary)).toBe(true);
  }
});

test("a sum is not fused if it overwrites a factor, or the product is read again or in part", () => {
  const random = new RandomCase(0);
  const [a, b, temporary, other, out] = Array.from({ length: 5 }, () =>
    random.createMatrix("float64", [3, 3], { isOutput: true }),
  );
  const operands = { a, b, temporary, other, out };
  expect(fuseNodes(createNodes(operands))).toHaveLength(1);
  expect(fuseNodes(createNodes({ ...operands, out: b }))).toHaveLength(2);
  expect(
    fuseNodes(createNodes({ ...operands, read: { ...temporary, strides: [0, temporary.strides[1]] } })),
  ).toHaveLength(2);
  const nodes = createNodes(operands);
  nodes[1].inputs[0].isOnlyRead = false;
  expect(fuseNodes(nodes)).toHaveLength(2);
});
