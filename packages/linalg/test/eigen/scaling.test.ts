import { backends, createEngine } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { eig, eigvals, eigvalsh, expm, logm, schur, solveSylvester, sqrtm } from "../../src/index.ts";
import {
  adjoint,
  DTYPES,
  dense,
  entryOf,
  epsilonOf,
  isComplex,
  isSingle,
  norm,
  operand,
  product,
  randomFrom,
  widened,
} from "../decompositions/support/dense.ts";
import fixtures from "./fixtures/mpmath.json" with { type: "json" };
import {
  createOperand,
  fromRows,
  measureEigenvalueError,
  measureError,
  negateAll,
  parseRows,
  scaleDiagonally,
} from "./support/forward-error.ts";

const FUNCTIONS = { sqrtm, logm, expm };
/** In units of epsilon. */
const MAX_ERROR = 200;

function measureResidual(a, { values, vectors }) {
  const [n, v, w] = [a.shape[0], widened(vectors), widened(values)];
  const scaledVectors = product(
    v,
    dense(n, n, (i, j) => (i === j ? entryOf(w, i, 0) : 0)),
  );
  return norm(product(widened(a), v), scaledVectors) / (norm(widened(a)) * norm(v) * epsilonOf(a.dtype));
}

describe.each(backends())("on $name", ({ name }) => {
  const options = { engine: createEngine({ backend: name }) };

  test.each(fixtures.functions)(
    "a scaling of a $name matrix only scales the results (complex: $isComplex)",
    (fixture) => {
      const a = fromRows(fixture.a);
      const n = a.shape[0];
      const uniform = randomFrom(n);
      const hasTinyEntries = ["nearly triangular", "weak cycle"].includes(fixture.name);
      for (const dtype of DTYPES.filter((each) => isComplex(each) === fixture.isComplex)) {
        for (const bits of [0, 5, 12, 20, 20, 20]) {
          const exponents = Array.from({ length: n }, () => Math.round(bits * uniform()));
          const scaled = operand(scaleDiagonally(a, exponents), dtype);
          const label = `${dtype} scaled by 2^[${exponents}]`;
          const expectAccurate = (key, actual, columns) => {
            const expected = fromRows(fixture[key]);
            // A scaling can move the tiny entries, so only the operand's own norm is meaningful.
            if (!hasTinyEntries)
              expect(measureError(actual, expected, exponents, columns), `${key}, ${label}`).toBeLessThan(MAX_ERROR);
            const scaledExpected = scaleDiagonally(expected, exponents, columns);
            expect(measureError(actual, scaledExpected), `${key} as scaled, ${label}`).toBeLessThan(MAX_ERROR);
          };
          for (const [key, compute] of Object.entries(FUNCTIONS))
            expectAccurate(key, compute(scaled, options), exponents);

          const columns = negateAll(exponents);
          const transposed = operand(
            scaleDiagonally(
              dense(n, n, (i, j) => entryOf(a, j, i)),
              columns,
            ),
            dtype,
          );
          const q = operand(
            scaleDiagonally(
              dense(n, n, () => 1),
              exponents,
              columns,
            ),
            dtype,
          );
          expectAccurate("solveSylvester", solveSylvester(scaled, transposed, q, options), columns);

          const output = bits % 2 ? "complex" : "real";
          const { t, z, count } = schur(scaled, { ...options, output, sort: ({ re }) => re > 2.6 });
          expect(count, label).toBe(fixture.values.filter(([re]) => re > 2.6).length);
          // With tiny entries, `schur` may have to give up balancing to stay backward stable.
          if (!hasTinyEntries)
            expect(measureEigenvalueError(eigvals(t, options), fixture.values), `schur, ${label}`).toBeLessThan(
              MAX_ERROR,
            );
          expect(measureError(scaled, product(widened(z), widened(t), adjoint(widened(z)))), label).toBeLessThan(
            15 * n,
          );

          const pairs = eig(scaled, options);
          for (const values of [pairs.values, eigvals(scaled, options)])
            expect(measureEigenvalueError(values, fixture.values), label).toBeLessThan(MAX_ERROR);
          expect(measureResidual(scaled, pairs), label).toBeLessThan(MAX_ERROR);
        }
      }
    },
  );

  test("a model in mixed units", () => {
    const createModel = (k) =>
      createOperand(parseRows(`4 ${1 / k} ${2 / k ** 2}; ${k} 5 ${1 / k}; ${k ** 2} ${k} 6`), "float64");
    const identity = createOperand(parseRows("1 0 0; 0 1 0; 0 0 1"), "float64");
    for (const a of [1e7, 1e8, 1e100].map(createModel)) {
      expect(sqrtm(a, options).data[0]).toBeCloseTo(1.96294, 5);
      expect(logm(a, options).data[0]).toBeCloseTo(1.31659, 5);
      expect(solveSylvester(a, a, identity, options).data[0]).toBeCloseTo(29 / 103 / 2, 14);
    }
  });

  test.each([
    [6, 100],
    [4, 2000 * Math.PI],
    [8, 1e6],
    [5, 1e-3],
  ])("the H2 norm of a Butterworth filter of order %i at %d rad/s", (n, frequency) => {
    const coefficients = [1];
    for (let k = 1; k < n; k++)
      coefficients.push(
        (coefficients[k - 1] * Math.cos(((k - 1) * Math.PI) / (2 * n))) / Math.sin((k * Math.PI) / (2 * n)),
      );
    const getEntry = (i, j) => (i === n - 1 ? -coefficients[j] * frequency ** (n - j) : Number(j === i + 1));
    const q = dense(n, n, (i, j) => (i === n - 1 && j === n - 1 ? -1 : 0));
    for (const dtype of ["float64", "complex128"]) {
      const [a, b] = [getEntry, (i, j) => getEntry(j, i)].map((each) => operand(dense(n, n, each), dtype));
      const squaredNorm = solveSylvester(a, b, operand(q, dtype), options).data[0] * frequency ** (2 * n);
      expect(squaredNorm / (frequency / (2 * n * Math.sin(Math.PI / (2 * n))))).toBeCloseTo(1, 12);
    }
  });

  test.each(DTYPES)("%s eigenvalues of tridiagonal Toeplitz matrices", (dtype) => {
    for (const [n, ratio] of [
      [6, isSingle(dtype) ? 1e30 : 1e120],
      [6, isSingle(dtype) ? 1e37 : 1e300],
      [60, 1.5],
    ]) {
      const a = operand(
        dense(n, n, (i, j) => (Math.abs(i - j) <= 1 ? ratio ** (j - i) : 0)),
        dtype,
      );
      const expected = Array.from({ length: n }, (_, k) => [1 + 2 * Math.cos(((k + 1) * Math.PI) / (n + 1)), 0]);
      for (const values of [eigvals(a, options), eig(a, options).values])
        expect(measureEigenvalueError(values, expected), `ratio ${ratio}`).toBeLessThan(MAX_ERROR);
    }
  });

  test.each(DTYPES)("%s eigenpairs of a scaled symmetric matrix with localised vectors", (dtype) => {
    const [n, uniform] = [24, randomFrom(4)];
    const symmetric = operand(
      dense(n, n, (i, j) => (i === j ? 4 * uniform() : Number(Math.abs(i - j) === 1))),
      dtype,
    );
    const expected = Array.from(eigvalsh(symmetric).data, (value) => [value, 0]);
    for (const bitsPerRow of [1, 2, -3]) {
      const exponents = Array.from({ length: n }, (_, i) => bitsPerRow * i);
      const a = operand(scaleDiagonally(widened(symmetric), exponents), dtype);
      const pairs = eig(a, options);
      expect(measureEigenvalueError(pairs.values, expected)).toBeLessThan(MAX_ERROR);
      // LAPACK's limit: 30 n times the unit roundoff.
      expect(measureResidual(a, pairs)).toBeLessThan(15 * n);
    }
  });

  test.each(DTYPES)("%s eigenvalues of a Hessenberg matrix, which balancing makes ill-conditioned", (dtype) => {
    const [n, uniform] = [48, randomFrom(3)];
    const a = operand(
      dense(n, n, (i, j) => (i > j + 1 ? 0 : i > j ? Math.sqrt((n - i) / 3) : uniform())),
      dtype,
    );
    // A reflection makes the matrix dense and uniformly scaled, so that it is not balanced.
    const reflection = dense(n, n, (i, j) => Number(i === j) - 2 / n);
    const t = widened(schur(operand(product(reflection, widened(a), reflection), "complex128"), options).t);
    const expected = Array.from({ length: n }, (_, i) => entryOf(t, i, i));
    for (const values of [eigvals(a, options), eig(a, options).values])
      expect(measureEigenvalueError(values, expected)).toBeLessThan(5 * MAX_ERROR);
  });
});
