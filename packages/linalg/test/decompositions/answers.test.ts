import { readFileSync } from "node:fs";
import { backends, createEngine, matrix, toArray, view, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { eigh, eigvalsh, lstsq, pinv, qr, svd, svdvals } from "../../src/index.ts";
import { DTYPES, dense, entryOf, epsilonOf, isComplex, operand } from "./support/dense.ts";

const { cases } = JSON.parse(readFileSync(new URL("fixtures/scipy.json", import.meta.url), "utf8"));

/** The matrices of fixtures/generate.py. */
const sample = (m, n) =>
  dense(m, n, (i, j) => [
    (((7 * i * i + 13 * j ** 3 + 5 * i * j + 3) % 61) - 30) / 16,
    (((11 * i * j * j + 3 * i + 17 * j + 1) % 53) - 26) / 16,
  ]);

function expectClose({ data }, expected, tolerance = 1e-15) {
  expect(data.length).toBe(expected.length);
  const errors = expected.map((value, at) => Math.abs(data[at] - value));
  expect(Math.max(...errors)).toBeLessThanOrEqual(tolerance * Math.max(...expected.map(Math.abs)));
}

describe.each(backends().map(({ name }) => name))("%s", (backend) => {
  const options = { engine: createEngine({ backend }) };

  test.each(DTYPES)("%s agrees with SciPy", (dtype) => {
    const tolerance = 50 * epsilonOf(dtype);
    for (const known of cases.filter(({ complex }) => complex === isComplex(dtype))) {
      const [m, n] = known.shape;
      const [a, column] = [operand(sample(m, n), dtype), sample(m, 2)];
      const b = view(
        operand(
          dense(m, 1, (i) => entryOf(column, m - 1 - i, 1)),
          dtype,
        ).data,
        [m],
        { dtype },
      );
      const { x, rank, s } = lstsq(a, b, options);
      expect(rank).toBe(known.rank);
      expectClose(x, known.x, (tolerance * known.s[0]) / known.s.at(-1));
      for (const values of [s, svd(a, options).s, svdvals(a, options)]) expectClose(values, known.s, tolerance);
      if (known.eigenvalues) {
        const lower = { ...options, triangle: "lower" };
        for (const values of [eigh(a, lower).values, eigvalsh(a, lower)])
          expectClose(values, known.eigenvalues, tolerance);
      }
      if (known.pinv) {
        for (const [name, found] of Object.entries({ ...qr(a, options), pinv: pinv(a, options) }))
          expectClose(found, known[name], tolerance);
      }
    }
  });

  test("Pauli's y has the eigenvalues -1 and 1, and complex vectors", () => {
    const { values, vectors } = eigh(
      matrix([
        [0, { re: 0, im: -1 }],
        [{ re: 0, im: 1 }, 0],
      ]),
      options,
    );
    expectClose(values, [-1, 1]);
    const [top, bottom] = toArray(vectors);
    for (const [j, value] of [-1, 1].entries()) {
      expect(Math.hypot(top[j].re, top[j].im)).toBeCloseTo(Math.SQRT1_2, 15);
      expect(bottom[j].re).toBeCloseTo(-value * top[j].im, 15);
      expect(bottom[j].im).toBeCloseTo(value * top[j].re, 15);
    }
  });

  test("a singular value near overflow, beside a zero one", () => {
    const { u, s } = svd(
      matrix([
        [3e200, 0],
        [4e200, 0],
      ]),
      options,
    );
    expectClose(s, [5e200, 0]);
    expect(s.data[1]).toBe(0);
    const [a, b, c, d] = u.data;
    expectClose({ data: [Math.abs(a), Math.abs(c), Math.hypot(b, d), a * b + c * d] }, [0.6, 0.8, 1, 0]);
  });

  test("the smallest subnormal number is its own singular value and eigenvalue", () => {
    const a = matrix([
      [0, 5e-324],
      [5e-324, 0],
    ]);
    expect(toArray(svdvals(a, options))).toEqual([5e-324, 5e-324]);
    expect(toArray(eigvalsh(a, options))).toEqual([-5e-324, 5e-324]);
  });

  test("a rank-deficient system gets the solution of least norm", () => {
    const { x, rank } = lstsq(
      matrix([
        [1, 1],
        [1, 1],
        [1, 1],
      ]),
      matrix([1, 2, 3]),
      options,
    );
    expectClose(x, [1, 1]);
    expect([x.shape, rank]).toEqual([[2], 1]);
  });

  test("small singular values are not lost, as they would be through the Gram matrix", () => {
    const s = svdvals(
      matrix([
        [1, 1],
        [1e-12, 0],
        [0, 1e-12],
      ]),
      options,
    );
    expect(s.data[1] / 1e-12).toBeCloseTo(1, 3);
  });
});

test("a diagonal matrix keeps every value exactly, at any size", () => {
  for (const n of [3, 60]) {
    const values = Array.from({ length: n }, (_, i) => (i === 0 ? 0 : 7 ** (i - n)));
    const a = operand(
      dense(n, n, (i, j) => (i === j ? values[i] : 0)),
      "float64",
    );
    expect(toArray(eigh(a).values)).toEqual(values);
    expect(toArray(svd(a).s)).toEqual(values.toReversed());
  }
});

test("columns of very different sizes each keep their digits in qr and in lstsq's right side", () => {
  const a = matrix([
    [3e300, 0],
    [4e300, 5e-300],
  ]);
  const [first, across, , second] = qr(a).r.data;
  expectClose({ data: [first / 1e300, across / 1e-300, second / 1e-300] }, [-5, -4, 3]);
  const [x0, x1, x2, x3] = lstsq(
    matrix([
      [2, 0],
      [0, 4],
    ]),
    a,
  ).x.data;
  expectClose({ data: [x0 / 1e300, x1, x2 / 1e300, x3 / 1e-300] }, [1.5, 0, 1, 1.25]);
});

test("rcond decides the rank", () => {
  const [a, b] = [
    matrix([
      [1, 0],
      [0, 2 ** -10],
    ]),
    matrix([1, 1]),
  ];
  expect([undefined, 0, 2 ** -11, 2 ** -10, 1].map((rcond) => lstsq(a, b, { rcond }).rank)).toEqual([2, 2, 2, 1, 0]);
  expectClose(pinv(a), [1, 0, 0, 1024]);
  expectClose(pinv(a, { rcond: 0.01 }), [1, 0, 0, 0]);
  expectClose(pinv(zeros([2, 1], "float64")), [0, 0]);
});

test("a thin SVD of 100,000 x 50 needs nothing square", () => {
  // Cosines of different frequencies are orthogonal, and each has the norm sqrt(m / 2).
  const [m, n] = [100_000, 50];
  const data = new Float32Array(m * n);
  for (let i = 0; i < m; i++)
    for (let j = 0; j < n; j++) data[i * n + j] = (n - j) * Math.cos((Math.PI * (i + 0.5) * (j + 1)) / m);
  const { u, s } = svd(view(data, [m, n]));
  expect(u.shape).toEqual([m, n]);
  expectClose(
    s,
    Array.from({ length: n }, (_, j) => (n - j) * Math.sqrt(m / 2)),
    1e-5,
  );
});
