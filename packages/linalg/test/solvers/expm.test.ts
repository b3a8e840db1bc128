import { backends, createEngine, matrix, toArray } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { computeCosSin, exp, expm1, log } from "../../src/core/elementary.ts";
import { expm } from "../../src/index.ts";
import {
  adjoint,
  DTYPES,
  dense,
  entryOf,
  epsilonOf,
  isComplex,
  norm,
  operand,
  product,
  randomFrom,
  widened,
} from "../decompositions/support/dense.ts";
import fixtures from "./fixtures/expm.json" with { type: "json" };
import { randomMatrix } from "./support/systems.ts";

/** In units of the type's rounding. */
const errorOf = (a, expected, dtype, options) =>
  norm(widened(expm(operand(a, dtype), options)), expected) / norm(expected) / epsilonOf(dtype);
const ratios = (found, expected) =>
  found.flat().map((x, at) => (x === expected.flat()[at] ? 1 : x / expected.flat()[at]));
const ones = (count, digits) => Array(count).fill(expect.closeTo(1, digits));

describe.each(backends().map(({ name }) => name))("%s", (backend) => {
  const options = { engine: createEngine({ backend }) };
  const of = (rows, dtype = "float64") => toArray(expm(matrix(rows, { dtype }), options));

  test.each(Object.keys(fixtures))("SciPy's value for the %s matrix", (name) => {
    const n = Math.sqrt(fixtures[name].a.length / 2);
    const [a, expected] = Object.values(fixtures[name]).map((reals) =>
      dense(n, n, (i, j) => reals.slice(2 * (i * n + j))),
    );
    for (const dtype of DTYPES.filter((each) => isComplex(each) || a.imag.every((x) => x === 0))) {
      // Ward's matrix has a condition number of 15,000.
      expect(errorOf(a, expected, dtype, options), dtype).toBeLessThan(
        name.startsWith("Ward") ? 15000 : 8 + 4 * norm(a),
      );
    }
  });

  test("a triangle's small entries are right to the last few digits", () => {
    const expected = [
      [Math.exp(-250), 0],
      [(Math.exp(-250) * 6000) / 5750, 0],
    ];
    expect(
      ratios(
        of([
          [-250, 0],
          [6000, -6000],
        ]),
        expected,
      ),
    ).toEqual(ones(4, 14));
    expect(
      ratios(
        of([
          [1, 1e17],
          [0, 1],
        ]),
        [
          [Math.E, 1e17 * Math.E],
          [0, Math.E],
        ],
      ),
    ).toEqual(ones(4, 14));
    expect(
      of([
        [0, 1, 0],
        [0, 0, 6],
        [0, 0, 0],
      ]),
    ).toEqual([
      [1, 1, 3],
      [0, 1, 6],
      [0, 0, 1],
    ]);
  });

  test("a large norm with small powers is not overscaled", () => {
    const expected = [
      [Math.cosh(1), 1e12 * Math.sinh(1)],
      [1e-12 * Math.sinh(1), Math.cosh(1)],
    ];
    expect(
      ratios(
        of([
          [0, 1e12],
          [1e-12, 0],
        ]),
        expected,
      ),
    ).toEqual(ones(4, 14));
  });

  test("powers that overflow do not spoil a result that does not", () => {
    expect(
      of([
        [-1e300, 1e299],
        [1e299, -1e300],
      ])
        .flat()
        .map(Math.abs),
    ).toEqual([0, 0, 0, 0]);
    expect(
      of(
        [
          [-3e38, 1e38],
          [1e38, -3e38],
        ],
        "float32",
      )
        .flat()
        .map(Math.abs),
    ).toEqual([0, 0, 0, 0]);
    expect(
      of([
        [1000, 0],
        [0, 0],
      ]),
    ).toEqual([
      [Infinity, 0],
      [0, 1],
    ]);
  });
});

test.each(DTYPES)("in %s, a matrix with known eigenvectors, at orders whose norms are estimated", (dtype) => {
  for (const [n, size] of [
    [33, 0.01],
    [33, 0.2],
    [40, 0.9],
    [40, 2],
    [70, 30],
    [210, 6],
  ]) {
    const v = randomMatrix(dtype, n, 1, n);
    const [squares, outer] = [product(adjoint(v), v).data[0], product(v, adjoint(v))];
    const q = dense(n, n, (i, j) =>
      entryOf(outer, i, j).map((x, part) => Number(i === j && !part) - (2 * x) / squares),
    );
    const value = (i) => [size * Math.cos(i), isComplex(dtype) ? size * Math.sin(i) : 0];
    const exponential = ([re, im]) => [Math.exp(re) * Math.cos(im), Math.exp(re) * Math.sin(im)];
    const similar = (f) =>
      product(
        q,
        dense(n, n, (i, j) => (i === j ? f(value(i)) : 0)),
        q,
      );
    expect(
      errorOf(
        similar((x) => x),
        similar(exponential),
        dtype,
      ),
      `n = ${n}`,
    ).toBeLessThan(30 * (1 + size));
  }
});

test("the portable elementary functions are within a few units of the engine's", () => {
  const uniform = randomFrom(1);
  let worst = 0;
  for (let trial = 0; trial < 5000; trial++) {
    const x = uniform() * 700 ** Math.abs(uniform());
    const [cos, sin] = computeCosSin(1000 * x);
    const pairs = [
      [exp(x), Math.exp(x)],
      [expm1(x), Math.expm1(x)],
      [log(Math.exp(x)), Math.log(Math.exp(x))],
      [cos, Math.cos(1000 * x)],
      [sin, Math.sin(1000 * x)],
    ];
    worst = Math.max(worst, ...pairs.map(([ours, theirs]) => Math.abs(ours / theirs - 1) / Number.EPSILON));
  }
  expect(worst).toBeLessThan(4);
  expect([log(5e-324), exp(-745), exp(710)]).toEqual([expect.closeTo(-744.4400719213812, 12), 5e-324, Infinity]);
});
