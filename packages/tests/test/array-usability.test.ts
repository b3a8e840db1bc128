// The behaviour of the array functions that NumPy's fixtures do not cover: storage, overlap and error messages.
import * as gemmsmith from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { solve } from "../../linalg/src/index.ts";
import { clone, DTYPES, read } from "../reference/elements.js";
import { pick, randomStream } from "../reference/problems.js";
import { refusal } from "./support/refusal.ts";
import { counting, tensor } from "./support/tensors.ts";

const { add, angle, argsort, block, concatenate, conj, copy, einsum, eye, format, full, get, kron, linspace } =
  gemmsmith;
const { log, map, matrix, max, min, ones, outer, reshape, slice, sqrt, stack, sum, take, toArray } = gemmsmith;
const { transpose, tril, triu, view, zeros } = gemmsmith;

test.each([
  [
    [70, 65],
    [2, 2],
  ],
  [
    [2, 3],
    [40, 90],
  ],
  [
    [9, 11],
    [12, 7],
  ],
])("kron and outer of %j and %j, which span several blocks, agree with einsum", (aShape, bShape) => {
  const random = randomStream(aShape[0]);
  for (const dtype of DTYPES) {
    const [a, b] = [aShape, bShape].map((shape) => tensor(random, dtype, shape));
    for (const [product, spec] of [
      [kron, "ij,kl->ikjl"],
      [outer, "ij,kl->ijkl"],
    ]) {
      const result = product(a, b);
      const expected = reshape(einsum(spec, a, b), result.shape);
      const out = product(a, b, { out: tensor(random, dtype, result.shape) });
      expect([result, out].map((m) => gemmsmith.norm(gemmsmith.subtract(m, expected)))).toEqual([0, 0]);
    }
  }
});

test.each([6, 80])("out may overlap an operand of order %i", (n) => {
  const half = [0, n / 2];
  for (const call of [
    (m, out) => kron(slice(m, half, half), slice(m, [-2], [-2]), { out }),
    (m, out) => outer(slice(m, 1), slice(m, null, 2), { out }),
    (m, out) => block([[slice(m, [2], [1]), slice(m, [2], [0, 1])], [slice(m, [0, 2])]], { out }),
    (m, out) =>
      stack(
        Array.from({ length: n }, (_, i) => slice(m, i)),
        { axis: 1, out },
      ),
    (m, out) => tril(transpose(m), { out }),
    (m, out) => triu(m, { out }),
    (m, out) => sqrt(transpose(m), { out }),
    (m, out) => copy(slice(m, null, 1), { out }),
  ]) {
    const m = counting([n, n]);
    const expected = call(m, clone(m));
    expect(call(m, m).data).toEqual(expected.data);
  }
});

test("copy broadcasts into out", () => {
  const random = randomStream(4);
  for (const shape of [
    [3, 4],
    [2, 30, 17],
  ]) {
    for (let round = 0; round < 12; round++) {
      const sourceShape = shape.map((length) => (random() < 0.5 ? 1 : length)).slice(pick(random, [0, 1, 2]));
      const source = tensor(random, pick(random, DTYPES), sourceShape);
      const out = copy(source, { out: tensor(random, "complex128", shape) });
      expect(gemmsmith.norm(gemmsmith.subtract(out, copy(source, { dtype: "complex128" })))).toBe(0);
    }
  }
});

test("the constructors take planar, and the sum of planar matrices is planar", () => {
  const [dtype, options] = ["complex64", { planar: true }];
  const results = [
    zeros([2], dtype, options),
    ones([2], dtype, options),
    full([2], { re: 2, im: 3 }, dtype, options),
    linspace(1, { re: 0, im: 1 }, 2, { dtype, ...options }),
    add(eye(2, dtype, options), ones([2, 2], dtype, options)),
  ];
  expect(results.map(({ data, imag }) => `${data} | ${imag}`)).toEqual([
    "0,0 | 0,0",
    "1,1 | 0,0",
    "2,2 | 3,3",
    "1,0 | 0,1",
    "2,1,1,2 | 0,0,0,0",
  ]);
});

test("linspace does not overflow between finite bounds", () => {
  expect(toArray(linspace(-1e308, 1e308, 3))).toEqual([-1e308, 0, 1e308]);
});

test("the sign of a zero imaginary part selects the side of the branch cut", () => {
  const below = conj(matrix([{ re: -4, im: 0 }]));
  expect([get(sqrt(below), 0).im, get(log(below), 0).im, get(angle(below), 0)]).toEqual([-2, -Math.PI, -Math.PI]);
});

test("map passes the indices if fn declares them", () => {
  for (const shape of [[3], [70, 65], [2, 3, 4]]) {
    const { strides } = counting(shape);
    const flatten = (_, i, j = 0, k = 0) => i * strides[0] + j * (strides[1] ?? 0) + k;
    expect(map(tensor(randomStream(1), "float64", shape), flatten).data).toEqual(counting(shape).data);
  }
});

test("einsum sums the axes of an ellipsis that the result omits", () => {
  const t = counting([2, 3, 4]);
  expect(read(einsum("i...->i", t))).toEqual(read(sum(t, { axis: [1, 2] })));
  expect(read(einsum("...j,...j->j", t, slice(t, 1)))).toEqual(read(einsum("abj,bj->j", t, slice(t, 1))));
});

test.each([
  [[4e-4, 2e-4], { precision: 3 }, "[4e-4 2e-4]"],
  [[4e-4, 2e-4], {}, "[0.0004 0.0002]"],
  [[4e-4, 2], { precision: 3 }, "[0 2]"],
  [[4e-4, 2e-4], { precision: 3, suppressSmall: true }, "[0 0]"],
  [[1.5, -1e-17, 6e-5, Number.NaN], { suppressSmall: true }, "[1.5000 0.0000 0.0001    NaN]"],
  [[{ re: 1, im: -1e-17 }], { suppressSmall: true }, "[1+0i]"],
  [[0, 0], { precision: 0 }, "[0 0]"],
])("format of %j with %j", (values, options, expected) => expect(format(matrix(values), options)).toBe(expected));

describe("an error names the parameter, or the call to write", () => {
  const a = counting([2, 2]);
  const single = zeros([2, 2], "float32");
  const long = view(a.data, [2 ** 20], { strides: [0] });
  test.each([
    [() => solve(a, [1, 2]), "b: expected a matrix, got Array; pass matrix(array)"],
    [() => solve(a, new Float64Array(2)), "pass view(array, shape)"],
    [() => max(a, a), "max(stack([a, b]), { axis: 0 })"],
    [() => min(a, 0), "pass { axis: 0 }"],
    [() => add(a, a, a), "pass { out: matrix }"],
    [() => kron(a, single), "b.dtype"],
    [() => kron(long, long), "result.shape[0]"],
    [() => outer(a, a, { out: a }), "options.out.shape: expected [4, 4], got [2, 2]"],
    [() => stack([]), "ms: expected an array of one matrix or more"],
    [() => stack([a, zeros([2, 3])]), "ms[1].shape: expected [2, 2], like ms[0], got [2, 3]"],
    [() => stack([a], { axis: 3 }), "options.axis"],
    [() => block([a, a]), "rows[0]: expected an array"],
    [() => block([[a], [a, 1]]), "rows[1][1]: expected a matrix, got 1"],
    [() => block([[a, zeros([3, 2])]]), "rows[0][1].shape"],
    [() => block([[a, a], [a]]), "rows[1].shape"],
    [() => block([[a, single]]), "rows[0][1].dtype"],
    [() => concatenate([a], { axis: 0 }, {}), "axis: expected an integer"],
    [() => take(a, [0], { axes: 0 }), 'unknown option "axes"'],
    [() => tril(a, { offset: 0.5 }), "options.offset"],
    [() => triu(matrix(1)), "a.shape"],
    [() => argsort(matrix(1)), "a.shape"],
    [() => argsort(a, { out: a }), "options.out.dtype"],
    [() => full([2], { re: 0, im: 1 }, "float64"), "value.im"],
    [() => full([2], "1"), "value: expected a number"],
    [() => ones([2], "float64", { planar: true }), "options.planar"],
    [() => ones([1], undefined, { planar: true, out: zeros([1], "complex64") }), "options.planar"],
    [() => eye(2, "float32", { planar: true }), "options.planar"],
    [() => linspace(0, 1), "count"],
    [() => copy(a, { out: zeros([2]) }), "options.out.shape"],
    [() => format(a, { suppressSmall: 1 }), "options.suppressSmall"],
  ])("%s", (call, text) => expect(refusal(call, a).message).toContain(text));
});
