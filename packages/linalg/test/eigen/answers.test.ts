import { backends, createEngine, matmul, matrix, slice, toArray, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { eig, eigh, eigvals, eigvalsh, expm, logm, schur, solveSylvester, sqrtm, svdvals } from "../../src/index.ts";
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
import fixtures from "./fixtures/scipy.json" with { type: "json" };

const of = (rows, dtype = "float64") =>
  operand(
    dense(rows.length, rows[0].length, (i, j) => rows[i][j]),
    dtype,
  );
const diag = (values, dtype?) =>
  of(
    values.map((value, i) => values.map((_, j) => (i === j ? value : 0))),
    dtype,
  );
/** Rows as text, with a semicolon after each. */
const rows = (text, dtype?) =>
  of(
    text.split(";").map((row) => row.trim().split(" ").map(Number)),
    dtype,
  );
const failing = (code, message = "") =>
  expect.objectContaining({ code: `ERR_GEMMSMITH_${code}`, message: expect.stringContaining(message) });

function expectNear(found, requested, tolerance) {
  expect(found.length).toBe(requested.length);
  expect(Math.max(0, ...Array.from(requested, (x, i) => Math.abs(x - found[i])))).toBeLessThanOrEqual(tolerance);
}

/** Each wanted value, a number or two, has a found one of its own nearby. */
function expectValues({ data }, requested, tolerance) {
  const found = Array.from({ length: data.length / 2 }, (_, i) => [data[2 * i], data[2 * i + 1]]);
  expect(found.length).toBe(requested.length);
  for (const [re, im = 0] of requested.map((value) => [value].flat())) {
    const distances = found.map(([x, y]) => Math.hypot(x - re, y - im));
    expect(Math.min(...distances), `${re} ${im}`).toBeLessThanOrEqual(tolerance);
    found.splice(distances.indexOf(Math.min(...distances)), 1);
  }
}

function expectVectors(a, { values, vectors }, tolerance) {
  const [n, v, w] = [a.shape[0], widened(vectors), widened(values)];
  const scaled = product(
    v,
    dense(n, n, (i, j) => (i === j ? entryOf(w, i, 0) : 0)),
  );
  expect(norm(product(widened(a), v), scaled)).toBeLessThanOrEqual(tolerance);
  const lengths = product(adjoint(v), v).data.filter((_, at) => at % (n + 1) === 0);
  expectNear(lengths, Array(n).fill(1), 1e-14);
}

const pair = (re, im) => [im, -im].map((part) => [re, part]);

describe.each(backends())("on $name", ({ name }) => {
  const options = { engine: createEngine({ backend: name }) };

  test.each([
    ["0.5 10; 0.1 0.5", [1.5, -0.5], 1e-15],
    ["0 0 0 1; 1 0 0 0; 0 1 0 0; 0 0 1 0", [1, -1, ...pair(0, 1)], 2e-15],
    ["0 1 0 0; 1 0 1e-8 0; 0 -1e-8 0 1; 0 0 1 0", [...pair(1, 5e-9), ...pair(-1, 5e-9)], 2e-15],
    ["1 1e10 0; 1e-10 1 1e10; 0 1e-10 1", [1, 1 + Math.SQRT2, 1 - Math.SQRT2], 1e-14],
    ["1 1e300; 1e-300 1", [0, 2], 1e-15],
    ["2 1 0; 0 2 1; 0 0 2", [2, 2, 2], 0],
    ["2 0 0; 1 2 0; 0 1 2", [2, 2, 2], 0],
    ["1e300 1; 0 1e-300", [1e300, 1e-300], 0],
    ["0 0; 0 0", [0, 0], 0],
    ["-7", [-7], 0],
  ])("the values of %s", (text, requested, tolerance) => {
    for (const a of [rows(text), rows(text, "complex128")]) {
      const result = eig(a, options);
      for (const values of [result.values, eigvals(a, options)]) expectValues(values, requested, tolerance);
      // The tests' norm would overflow.
      if (!text.includes("e300")) expectVectors(a, result, 4e-15 * norm(widened(a)));
    }
  });

  test("a quarter turn", () => {
    const a = rows("0 -1; 1 0");
    expect([...eigvals(a, options).data]).toEqual([0, 1, 0, -1]);
    expectNear(logm(a, options).data, [0, -Math.PI / 2, Math.PI / 2, 0], 1e-16);
    expectNear(sqrtm(a, options).data, [Math.SQRT1_2, -Math.SQRT1_2, Math.SQRT1_2, Math.SQRT1_2], 2e-16);
  });

  test("balancing does not spoil the vectors", () => {
    const a = rows("1 1 0 0; 0 2 1 0; 0 0 3 1; 1e-32 0 0 4");
    expectVectors(a, eig(a, options), 1e-14);
    // With no diagonal to stop the balancing, only the check of the residuals saves these.
    const cycle = rows("0 1 0 0; 0 0 1 0; 0 0 0 1; 1e-32 1e-30 0 1");
    expectVectors(cycle, eig(cycle, options), 1e-14);
  });

  test("the identity has independent vectors", () => {
    expectNear(svdvals(eig(diag([1, 1, 1]), options).vectors).data, [1, 1, 1], 0);
  });

  test("a 0 x 0 matrix has empty results", () => {
    const a = zeros([0, 0], "float32");
    const { count, ...factors } = schur(a, { ...options, sort: () => true });
    expect([count, eigvals(a, options).shape, eig(a, options).values.dtype]).toEqual([0, [0], "complex64"]);
    const squares = [eig(a, options).vectors, ...Object.values(factors), sqrtm(a, options), logm(a, options)];
    for (const { shape } of [...squares, eigh(a, { ...options, b: a }).vectors]) expect(shape).toEqual([0, 0]);
    expect(solveSylvester(diag([1], "float32"), a, zeros([1, 0], "float32"), options).shape).toEqual([1, 0]);
  });

  test("roots that exist, and that do not", () => {
    expect(() => sqrtm(diag([-4, 9]), options)).toThrow(failing("DOMAIN", "give it as complex128"));
    for (const zero of [0, -0]) {
      expectNear(sqrtm(diag([[-4, zero], 9], "complex128"), options).data, [0, 2, 0, 0, 0, 0, 3, 0], 0);
    }
    expectNear(sqrtm(diag([4, 0]), options).data, [2, 0, 0, 0], 0);
    expectNear(sqrtm(diag([0, 0, 0]), options).data, Array(9).fill(0), 0);
    expect(sqrtm(diag([2 ** 1000, 2 ** -1000]), options).data[3]).toBe(2 ** -500);
    for (const dtype of DTYPES) expect(() => sqrtm(rows("0 1; 0 0", dtype), options)).toThrow(failing("DOMAIN"));
    // A projector is its own principal root, though its zeros are apart.
    expectNear(sqrtm(rows("0 1 1; 0 1 1; 0 0 0"), options).data, [0, 1, 1, 0, 1, 1, 0, 0, 0], 1e-15);
  });

  test("logarithms that exist, and that do not", () => {
    expectNear(logm(rows("1 1e8; 0 1"), options).data, [0, 1e8, 0, 0], 0);
    expectNear(logm(diag([-1], "complex128"), options).data, [0, Math.PI], 0);
    expectNear(logm(diag([1e200, 1e-200]), options).data, [200 * Math.LN10, 0, 0, -200 * Math.LN10], 1e-13);
    expect(() => logm(diag([-1, 2], "float32"), options)).toThrow(failing("DOMAIN", "give it as complex64"));
    for (const text of ["0", "1 2; 2 4", "1 2 3; 4 5 6; 7 8 9"]) {
      for (const dtype of DTYPES) expect(() => logm(rows(text, dtype), options)).toThrow(failing("DOMAIN", "singular"));
    }
  });

  test("a generalised problem", () => {
    const requested = [(3 - Math.sqrt(3)) / 2, (3 + Math.sqrt(3)) / 2];
    expectNear(eigvalsh(rows("2 1; 1 2"), { ...options, b: diag([2, 1]) }).data, requested, 1e-15);
  });
});

describe.each(DTYPES)("%s", (dtype) => {
  const epsilon = epsilonOf(dtype);
  const random = (m, n, seed) => {
    const uniform = randomFrom(seed);
    return dense(m, n, () => [uniform(), isComplex(dtype) ? uniform() : 0]);
  };
  /** As in generate.py. */
  const sample = (n, start = 0, shift = 0) =>
    operand(
      dense(n, n, (row, column) => {
        const [i, j] = [row + start, column + start];
        const re = ((7 * i * i + 13 * j * j * j + 5 * i * j + 3) % 61) - 30;
        return [re / 16 + (i === j ? shift : 0), (((11 * i * j * j + 3 * i + 17 * j + 1) % 53) - 26) / 16];
      }),
      dtype,
    );

  test.each(fixtures.cases.filter(({ complex }) => complex === isComplex(dtype)))(
    "SciPy's results at order $n",
    (known) => {
      const { n, values } = known;
      const [a, shifted, tolerance] = [sample(n), sample(n, 1, 4 + (n >> 1)), 50 * n * epsilon];
      const pairs = Array.from({ length: n }, (_, i) => values.slice(2 * i, 2 * i + 2));
      expectValues(eigvals(a), pairs, tolerance);
      const results = {
        sqrtm: sqrtm(shifted),
        logm: logm(shifted),
        sylvester: solveSylvester(a, shifted, sample(n, 2)),
      };
      for (const [key, { data }] of Object.entries(results))
        expectNear(data.slice(0, data.length / n), known[key], tolerance);
      expectNear(eigvalsh(a, { b: shifted, triangle: "lower" }).data, known.generalised, tolerance);
    },
  );

  test("a singular covariance has a Hermitian root", () => {
    for (let n = 2; n < 26; n++) {
      const x = n % 4 === 1 ? dense(n, 1, () => 1) : random(n, 1 + (n % 3) * (n >> 2), n);
      const a = operand(product(x, adjoint(x)), dtype);
      const [root, size] = [widened(sqrtm(a)), norm(widened(a))];
      expect(norm(product(root, root), widened(a))).toBeLessThan(15 * n * epsilon * size);
      expect(norm(root, product(adjoint(root), widened(diag(Array(n).fill(1)))))).toBeLessThan(
        n * Math.sqrt(epsilon * size),
      );
    }
  });

  test("logm undoes expm, all round the origin", () => {
    for (let angle = -3; angle <= 3; angle += 0.4) {
      const x = of(
        [
          [0.3, -angle, 5],
          [angle, 0.3, 2],
          [0, 0, [-4, isComplex(dtype) ? angle : 0]],
        ],
        dtype,
      );
      expectNear(logm(expm(x)).data, x.data, 1000 * epsilon);
    }
  });

  test("sort puts first the values that it chooses, in their order", () => {
    const a = operand(random(21, 21, 3), dtype);
    for (const output of ["real", "complex"]) {
      const values = toArray(eigvals(schur(a, { output }).t));
      const { t, count } = schur(a, { output, sort: ({ re }) => re < 0.1 });
      const isLeft = ({ re }) => re < 0.1;
      const leading = toArray(eigvals(slice(t, [0, count], [0, count])));
      expect([count, leading.every(isLeft)]).toEqual([values.filter(isLeft).length, true]);
    }
    const sorted = schur(diag([1, -2, 3, -4], dtype), { sort: ({ re }) => re < 0 });
    expect([...widened(sorted.t).data.filter((_, at) => at % 5 === 0)]).toEqual([-2, -4, 1, 3]);
    expect(schur(rows("0 -1; 1 0", dtype), { sort: ({ im }) => im < 0 }).count).toBe(isComplex(dtype) ? 1 : 2);
  });

  test("Sylvester's equation fails if its solution is not unique", () => {
    const [a, q] = [rows("1 2; 3 4", dtype), rows("1 0; 0 1", dtype)];
    expect(() => solveSylvester(a, rows("-1 -3; -2 -4", dtype), q)).toThrow(failing("SINGULAR", "not unique"));
    expect(() => solveSylvester(diag([0, 0], dtype), diag([0, 0], dtype), q)).toThrow(failing("SINGULAR"));
    expectNear(matmul(a, solveSylvester(a, diag([0, 0], dtype), q)).data, q.data, 30 * epsilon);
  });
});

test("copies of a value on the cut take the same side of it", () => {
  const { vectors } = eigh(
    of(
      [1, 2, 3, 4].map((i) => [1, 2, 3, 4].map((j) => [1 / (i + j), i - j])),
      "complex128",
    ),
  );
  const withValues = (values) => product(vectors, diag(values, "complex128"), adjoint(vectors));
  const a = withValues([-4, -4, -4, 9]);
  expectNear(sqrtm(a).data, withValues([[0, 2], [0, 2], [0, 2], 3]).data, 1e-14);
});

test("a vector's largest entry is real and positive", () => {
  const { vectors } = eig(
    matrix([
      [1, { re: 0, im: 5 }],
      [-1, { re: 2, im: 3 }],
    ]),
  );
  for (const j of [0, 1]) {
    const [largest] = toArray(slice(vectors, null, j)).sort((x, y) => Math.hypot(y.re, y.im) - Math.hypot(x.re, x.im));
    expect([largest.re > 0, largest.im]).toEqual([true, 0]);
  }
});
