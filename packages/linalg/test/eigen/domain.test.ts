import { backends, createEngine, matrix, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { rounds } from "../../../tests/test/support/sampling.ts";
import { expm, logm, schur, solveSylvester, sqrtm } from "../../src/index.ts";
import {
  DTYPES,
  dense,
  entryOf,
  epsilonOf,
  isComplex,
  isSingle,
  operand,
  product,
  randomFrom,
  widened,
} from "../decompositions/support/dense.ts";
import { createOperand, fromRows, measureError, parseRows, scaleDiagonally } from "./support/forward-error.ts";

const matchError = (code: string, message = "") =>
  expect.objectContaining({ code: `ERR_GEMMSMITH_${code}`, message: expect.stringContaining(message) });

/** Returns a similarity by an integer matrix with an integer inverse, which is exact in every type. */
function createSimilarity(n: number, uniform: () => number) {
  let [basis, inverse] = [0, 1].map(() => dense(n, n, (i, j) => Number(i === j)));
  for (let step = 0; step < 2 * n; step++) {
    const [row, multiplier] = [step % n, Math.sign(uniform())];
    const column = (row + 1 + Math.floor(Math.abs(uniform()) * (n - 1))) % n;
    const createShear = (value) => dense(n, n, (i, j) => (i === row && j === column ? value : Number(i === j)));
    [basis, inverse] = [product(basis, createShear(multiplier)), product(createShear(-multiplier), inverse)];
  }
  /** `leading` is the leading block, and the remaining diagonal entries are `getDiagonal` of their index. */
  return (leading, getDiagonal = (i) => (i + 1) ** 2) =>
    product(
      basis,
      dense(n, n, (i, j) => leading[i]?.[j] ?? (i === j ? getDiagonal(i) : 0)),
      inverse,
    );
}

describe.each(backends())("on $name", ({ name }) => {
  const options = { engine: createEngine({ backend: name }) };

  describe.each(DTYPES)("%s", (dtype) => {
    const parse = (text: string) => createOperand(parseRows(text), dtype);
    const epsilon = epsilonOf(dtype);

    test("singular problems with ill-conditioned eigenvalues are rejected", () => {
      expect(() => logm(parse("2 1 3; 2 1 3; 9 0 9"), options)).toThrow(matchError("DOMAIN", "singular"));
      for (const compute of [sqrtm, logm])
        expect(() => compute(parse("2 2 -2; 5 1 -3; 1 5 -3"), options)).toThrow(matchError("DOMAIN"));
      const [a, b] = [parse("8 5 6; 5 5 8; 0 -4 4"), parse("-8 -5 0; -5 -5 4; -6 -8 -4")];
      for (const q of ["1 0 0; 0 1 0; 0 0 1", "0 0 0; 0 0 0; 0 0 0"])
        expect(() => solveSylvester(a, b, parse(q), options)).toThrow(matchError("SINGULAR"));
    });

    test("valid operands near the boundary of the domain are accepted", () => {
      const logarithm = widened(logm(parse("1e4 0.5; 0.5 1e-4"), options)).data;
      expect([...logarithm]).toEqual([9.21034, 0.000935, 0.000935, -9.49802].map((x) => expect.closeTo(x, 4)));
      // Its eigenvalues are 266, 0.034 and 0, and rounding errors are amplified about 500,000 times.
      const root = widened(sqrtm(parse("44 27 67; 93 54 141; 111 63 168"), options)).data.slice(0, 3);
      expect([...root]).toEqual([-0.97014, 8.00368, 0.24254].map((x) => expect.closeTo(x, isSingle(dtype) ? 0 : 4)));
      const projector = parse("1 0 -3; 3 0 -9; 0 0 0");
      expect(measureError(sqrtm(projector, options), widened(projector))).toBeLessThan(10);
      const rotation = sqrtm(parse(`-1 ${-epsilon}; ${epsilon} -1`), options);
      expect(measureError(rotation, fromRows(parseRows(`${epsilon / 2} -1; 1 ${epsilon / 2}`)))).toBeLessThan(10);
    });

    test("the Jordan structure decides the outcome, in any basis and scaling", () => {
      const uniform = randomFrom(7);
      for (let trial = 0; trial < rounds(12); trial++) {
        const n = 3 + (trial % 3);
        const transform = createSimilarity(n, uniform);
        const exponents = Array.from({ length: n }, () => Math.round(20 * (trial % 2) * uniform()));
        const build = (text: string) => operand(scaleDiagonally(transform(parseRows(text)), exponents), dtype);
        const expectRoot = (text, leadingRoot) => {
          const error = measureError(
            sqrtm(build(text), options),
            transform(leadingRoot, (i) => i + 1),
            exponents,
          );
          expect(error, `sqrtm of ${text}, trial ${trial}`).toBeLessThan(2e4);
        };
        for (const text of ["0", "0 0; 0 0", "0 1; 0 0"])
          expect(() => logm(build(text), options), `${text}, trial ${trial}`).toThrow(matchError("DOMAIN", "singular"));
        for (const text of ["0 1; 0 0", "0 1 0; 0 0 1; 0 0 0", "0 1 0; 0 0 0; 0 0 0"])
          expect(() => sqrtm(build(text), options), `${text}, trial ${trial}`).toThrow(
            matchError("DOMAIN", "defective"),
          );
        expectRoot("0", [[0]]);
        expectRoot("0 0; 0 0", parseRows("0 0; 0 0"));
        expectRoot("4 4; 0 4", parseRows("2 1; 0 2"));
        expectRoot("-3 -4; 4 -3", parseRows("1 -2; 2 1"));
        if (isComplex(dtype))
          expectRoot("-4 4; 0 -4", [
            [
              [0, 2],
              [0, -1],
            ],
            [0, [0, 2]],
          ]);
        else {
          for (const compute of [sqrtm, logm])
            expect(() => compute(build("-4 4; 0 -4"), options), `trial ${trial}`).toThrow(
              matchError("DOMAIN", "negative"),
            );
        }
        const other = createSimilarity(n, uniform);
        const q = operand(dense(n, n, uniform), dtype);
        for (const text of ["2", "2 1; 0 2", "1 -2; 2 1"]) {
          const negated = parseRows(text).map((row) => row.map((entry) => -entry));
          const b = operand(other(negated), dtype);
          expect(() => solveSylvester(build(text), b, q, options), `${text}, trial ${trial}`).toThrow(
            matchError("SINGULAR"),
          );
        }
      }
    });

    test("an eigenvalue on the cut does not move its neighbours across it", () => {
      if (!isComplex(dtype)) {
        expect(() => sqrtm(parse("-1 0.001 0; -0.001 -1 0.001; 0 -0.001 -1"), options)).toThrow(matchError("DOMAIN"));
        return;
      }
      // The eigenvalues are -1 and -1 ± 0.0014i, so the roots are near i, i and -i.
      const root = widened(sqrtm(parse("-1 0.001 0; -0.001 -1 0.001; 0 -0.001 -1"), options));
      expect(root.imag[0] + root.imag[4] + root.imag[8]).toBeCloseTo(1, 3);
    });

    test("graded positive definite matrices have a logarithm, in either order", () => {
      for (const exponents of [
        [0, -8, -16, -24],
        [-24, -16, -8, 0],
        [-16, 0, -24, -8],
      ]) {
        const a = dense(4, 4, (i, j) => (i === j ? 2 : 1) * 2 ** (exponents[i] + exponents[j]));
        const logarithm = widened(logm(operand(a, dtype), options));
        const trace = exponents.reduce((sum, _, i) => sum + entryOf(logarithm, i, i)[0], 0);
        expect(Math.abs(trace / Math.log(5 * 2 ** -96) - 1)).toBeLessThan(20 * epsilon);
      }
    });

    test("expm of a Markov generator is accurate at any rate", () => {
      for (const r of [2 ** 10, 2 ** 22, 2 ** 50, 1e17, 1e30]) {
        expect(
          measureError(
            expm(parse(`${-r} ${r}; ${r} ${-r}`), options),
            dense(2, 2, () => 0.5),
          ),
        ).toBeLessThan(4);
        const byRows = expm(parse(`${-r} ${r}; ${3 * r} ${-3 * r}`), options);
        expect(measureError(byRows, fromRows(parseRows("0.75 0.25; 0.75 0.25")))).toBeLessThan(4);
        const byColumns = expm(parse(`${-r} ${3 * r}; ${r} ${-3 * r}`), options);
        expect(measureError(byColumns, fromRows(parseRows("0.75 0.75; 0.25 0.25")))).toBeLessThan(4);
      }
    });

    test("expm of a stiff matrix keeps its slow mode", () => {
      for (const r of [2 ** 12, 2 ** 30, 2 ** 60]) {
        // The slow eigenvalue is a fixed point of the characteristic equation, and its eigenvector is (slope, 1).
        let slow = -1;
        for (let step = 0; step < 5; step++) slow = -1 + 1 / (r + slow);
        const slope = 1 / (r + slow);
        const expected = dense(2, 2, (i, j) => (Math.exp(slow) * slope ** (2 - i - j)) / (1 + slope * slope));
        expect(measureError(expm(parse(`${-r} 1; 1 -1`), options), expected), `rate ${r}`).toBeLessThan(20);
      }
    });

    test("expm fails only when no digit of the result is determined", () => {
      for (const r of [4 / epsilon, 1e30]) {
        for (const text of [`0 ${r}; ${-r} 0`, `${-r} ${-r}; ${-r} ${-r}`])
          expect(() => expm(parse(text), options), text).toThrow(matchError("DOMAIN", "every digit"));
      }
      const angle = 2 ** -10 / epsilon;
      const expected = fromRows(
        parseRows(`${Math.cos(angle)} ${Math.sin(angle)}; ${-Math.sin(angle)} ${Math.cos(angle)}`),
      );
      expect(measureError(expm(parse(`0 ${angle}; ${-angle} 0`), options), expected)).toBeLessThan(4 * angle);
    });
  });

  test("the argument of sort does not convert to a number", () => {
    const a = matrix([
      [1, 2],
      [3, -4],
    ]);
    for (const sort of [(z) => z < 0, (z) => Math.abs(z) < 1])
      expect(() => schur(a, { ...options, sort })).toThrow(matchError("ARGUMENT", "use its fields re and im"));
  });

  test.each(["t", "z", "count", "a"])("detaching %s inside sort is an error", (field) => {
    const shape = [2, 20, 20];
    const a = { ...zeros(shape, "float64"), data: new Float64Array(800) };
    const [t, z] = [0, 1].map(() => ({ ...a, data: new Float64Array(800) }));
    const count = new Int32Array(2);
    const { buffer } = { t: t.data, z: z.data, a: a.data, count }[field];
    const sort = () => buffer.byteLength > 0 && buffer.transfer().byteLength > 0;
    expect(() => schur(a, { ...options, sort, out: { t, z, count } })).toThrow(matchError("BOUNDS"));
  });
});
