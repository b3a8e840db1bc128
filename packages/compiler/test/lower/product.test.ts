import { adjoint, createEngine } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { canLower } from "../../src/lower/program.ts";
import { BACKENDS, createCases, DTYPES, getRealDType, isComplex, RandomCase, toOperand } from "./harness.ts";

function pickFactor(random, dtype, commonValue) {
  const re = random.pick([commonValue, commonValue, 0, 1, -1, 0.3, 1e-60]);
  return { re, im: isComplex(dtype) ? random.pick([0, 0, -0.7]) : 0 };
}

describe.for(BACKENDS)("%s", (backend) => {
  const engine = createEngine({ backend, threads: 1 });

  test.for(DTYPES)("a %s product has the bits of gemm", (dtype) => {
    for (const random of createCases(60)) {
      const batch = random.pick([[], [], [], [2], [2, 2]]);
      const [m, n] = random.nextShape(2, batch.length > 0 ? 5 : 14);
      const k = random.nextInteger(0, 11);
      const dtypes = random.pick([
        [dtype, dtype],
        [dtype, dtype],
        [dtype, getRealDType(dtype)],
        [getRealDType(dtype), dtype],
      ]);
      const a = random.createMatrix(dtypes[0], [...batch, m, k]);
      const b = random.createMatrix(dtypes[1], [...random.pick([batch, []]), k, n]);
      const c = random.createMatrix(dtype, [...batch, m, n], { isOutput: true });
      const biasShape = random.pick([undefined, undefined, c.shape, [n], [m, 1]]);
      const bias = biasShape && random.createMatrix(random.pick([dtype, getRealDType(dtype)]), biasShape);
      const [alpha, beta] = [pickFactor(random, dtype, 1), pickFactor(random, dtype, 0)];
      const operands = {
        a: toOperand(a),
        b: toOperand(b, [...batch, k, n]),
        c: toOperand(c),
        bias: bias && toOperand(bias, c.shape),
      };
      const node = { kind: "product", ...operands, alpha, beta, isHermitian: false };
      expect(random.compare([node], backend, () => engine.gemm(a, b, c, { alpha, beta, bias }))).toBe(true);
    }
  });

  test.for(DTYPES)("a %s Hermitian product has the bits of gram", (dtype) => {
    for (const random of createCases(20)) {
      const [batch, [k, n]] = [random.pick([[], [2]]), random.nextShape(2, 8)];
      const a = random.createMatrix(dtype, [...batch, k, n]);
      const out = random.createMatrix(dtype, [...batch, n, n], { isOutput: true });
      const bias = random.pick([undefined, random.createMatrix(random.pick([dtype, getRealDType(dtype)]), [n, n])]);
      const [alpha, beta] = [random.pick([1, -0.3, 0]), random.pick([0, 0.7])];
      const operands = {
        a: toOperand(adjoint(a)),
        b: toOperand(a),
        c: toOperand(out),
        bias: bias && toOperand(bias, out.shape),
      };
      const node = {
        kind: "product",
        ...operands,
        alpha: { re: alpha, im: 0 },
        beta: { re: beta, im: 0 },
        isHermitian: true,
      };
      expect(random.compare([node], backend, () => engine.gram(a, { alpha, beta, bias, out }))).toBe(true);
    }
  });
});

test.for([
  ["a large product", "float64", 64, 64],
  ["a depth of two panels", "float64", 1, 513],
  ["a complex depth of two panels", "complex64", 1, 257],
])("%s is left to the ordinary call", ([, dtype, n, k]) => {
  const random = new RandomCase(0);
  const [a, b, c] = [
    [n, k],
    [k, n],
    [n, n],
  ].map((shape) => toOperand(random.createMatrix(dtype, shape)));
  const node = { kind: "product", a, b, c, alpha: { re: 1, im: 0 }, beta: { re: 0, im: 0 }, isHermitian: false };
  expect(canLower(node, "wasm-simd128")).toBe(false);
});
