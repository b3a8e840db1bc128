// The array functions that are built from other calls give the same bits inside `compile`.
import * as gemmsmith from "@gemmsmith/runtime/index";
import { expect, test } from "vitest";
import { compile, getCompileInfo } from "../../compiler/src/api/index.ts";
import { solve } from "../../linalg/src/index.ts";
import { clone, read, write } from "../reference/elements.js";
import { randomStream } from "../reference/problems.js";
import { tensor } from "./support/tensors.ts";

const { add, angle, argsort, block, copy, createRandom, einsum, exp, eye, full, gram, kron, linspace, log } = gemmsmith;
const { matmul, ones, outer, real, reshape, slice, sqrt, stack, transpose, tril, triu } = gemmsmith;

/** `a`, `b` and `out` are 4x4. */
const FUNCTIONS = {
  kron: (a, b) => kron(a, real(b)),
  "kron into out": (a, b, out) => kron(slice(a, [2], [2]), slice(b, [2], [2]), { out }),
  outer: (a, b) => outer(slice(a, 0), slice(b, [2])),
  stack: (a, b) => stack([a, real(b)], { axis: 1 }),
  block: (a, b) =>
    block([
      [a, real(b)],
      [eye(4, a.dtype), transpose(a)],
    ]),
  "block into out": (a, _, out) => block([[slice(out, [1])], [slice(a, 0)]], { out }),
  "tril and triu": (a, b, out) => add(tril(a), triu(b, { offset: 1, out })),
  "elementary functions": (a, b) => add(exp(log(sqrt(a))), angle(b)),
  constructors: (a, _, out) => add(add(a, ones([4], a.dtype)), full([4, 4], 2, a.dtype, { out })),
  linspace: (a) => add(a, linspace(0, 1, 4, { dtype: a.dtype, planar: a.dtype.startsWith("complex") })),
  argsort: (a) => argsort(a, { axis: 0 }),
  "broadcast copy": (a, _, out) => copy(slice(a, 1), { out }),
  "real bias": (a, b) => matmul(a, b, { bias: real(b) }),
  "gram with a bias": (a, b, out) => add(gram(a, { bias: b }), gram(b, { bias: real(a), out })),
  "real right-hand side": (a, b) => solve(a, real(b)),
  "summed ellipsis": (a) => einsum("i...->i", reshape(a, [2, 2, 4])),
};

const DTYPE_CASES = ["float64", "complex64"];

test.each(Object.keys(FUNCTIONS))("%s", (name) => {
  const random = randomStream(name.length);
  for (const dtype of DTYPE_CASES) {
    const compiled = compile(FUNCTIONS[name]);
    const draw = () => tensor(random, dtype, [4, 4], { values: "random", gap: 0 });
    const args = [draw(), draw(), draw()];
    for (let repeat = 0; repeat < 3; repeat++) {
      for (const arg of args) write(arg, read(draw()));
      const copies = args.map((arg) => clone(arg));
      expect(read(compiled(...args))).toEqual(read(FUNCTIONS[name](...copies)));
      expect(args.map((arg) => read(arg))).toEqual(copies.map((arg) => read(arg)));
    }
    expect(getCompileInfo(compiled)).toHaveLength(1);
  }
});

test("kron, outer, stack and block compile without ordinary calls", () => {
  const compiled = compile((a) => block([[kron(a, a), outer(a, a)], [reshape(stack([a, a]), [1, 8])]]));
  compiled(createRandom(1).normal([2, 2]));
  expect(getCompileInfo(compiled)).toMatchObject([{ ordinaryCalls: [] }]);
});

test("a captured generator advances on each call", () => {
  const [random, reference] = [createRandom(5), createRandom(5)];
  const compiled = compile((a) => add(a, random.normal([3])));
  const a = ones([3]);
  for (let repeat = 0; repeat < 3; repeat++) expect(read(compiled(a))).toEqual(read(add(a, reference.normal([3]))));
});
