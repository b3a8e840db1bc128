import { backends, createEngine, matrix, toArray, view, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { runImplicitQr } from "../../src/band/bidiagonal-qr.ts";
import { runImplicitQl } from "../../src/band/tridiagonal.ts";
import { eigh, eigvalsh, lstsq, pinv, qr, svd, svdvals } from "../../src/index.ts";

const matrices = (result) => ("data" in result ? [result] : Object.values(result).filter((value) => value.shape));
const shapes = (result) =>
  matrices(result)
    .map(({ shape }) => shape.join("x"))
    .join(" ");
const refused = (code, message = /./) =>
  expect.objectContaining({ code: `ERR_GEMMSMITH_${code}`, message: expect.stringMatching(message) });
const FUNCTIONS = { qr, eigh, eigvalsh, svd, svdvals, pinv, lstsq: (a, options) => lstsq(a, matrix([1, 2]), options) };

describe.each(backends().map(({ name }) => name))("%s", (backend) => {
  const engine = createEngine({ backend });

  test.each([
    [[0, 0], "0x0 0x0", "0x0 0x0", "0x0 0 0x0", "0x0 0 0x0", "0x0"],
    [[3, 0], "3x0 0x0", "3x3 3x0", "3x0 0 0x0", "3x3 0 0x0", "0x3"],
    [[0, 3], "0x0 0x3", "0x0 0x3", "0x0 0 0x3", "0x0 0 3x3", "3x0"],
    [[40, 0], "40x0 0x0", "40x40 40x0", "40x0 0 0x0", "40x40 0 0x0", "0x40"],
    [[0, 3, 2], "0x3x2 0x2x2", "0x3x3 0x3x2", "0x3x2 0x2 0x2x2", "0x3x3 0x2 0x2x2", "0x2x3"],
  ])("%j has NumPy's shapes", (shape, ...expected) => {
    const a = zeros(shape, "complex64");
    const both = (decompose) => [false, true].map((full) => decompose(a, { full, engine }));
    expect([...both(qr), ...both(svd), pinv(a, { engine })].map(shapes)).toEqual(expected);
    expect(svdvals(a, { engine }).data.length).toBe(0);
  });

  test("the other empty problems", () => {
    const empty = (...shape) => zeros(shape, "float64");
    expect(shapes(eigh(empty(0, 0), { engine }))).toBe("0 0x0");
    expect(shapes(eigvalsh(empty(2, 0, 0), { engine }))).toBe("2x0");
    expect(shapes(lstsq(matrix([[1], [2]]), empty(2, 0), { engine }))).toBe("1x0 1");
    const { x, rank } = lstsq(empty(0, 2), empty(0), { engine });
    expect([toArray(x), rank]).toEqual([[0, 0], 0]);
    expect(toArray(svd(empty(2, 0), { full: true, engine }).u)).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  test.each(Object.entries(FUNCTIONS))("%s names an item that is not finite, or makes it NaN", (_, decompose) => {
    for (const bad of [NaN, Infinity, -Infinity]) {
      const good = [
        [2, 1],
        [1, 3],
      ];
      const a = matrix([
        good,
        [
          [2, 1],
          [bad, 3],
        ],
        good,
      ]);
      expect(() => decompose(a, { engine })).toThrow(refused("NOT_FINITE", /1/));
      const alone = matrices(decompose(matrix(good), { engine })).map((result) => toArray(result));
      for (const [index, result] of matrices(decompose(a, { engine, onFailure: "nan" })).entries()) {
        const [before, failed, after] = toArray(result);
        expect([before, after]).toEqual([alone[index], alone[index]]);
        expect(failed.flat().every(Number.isNaN)).toBe(true);
      }
    }
  });
});

test("with the option triangle, eigh reads only the lower triangle, and only the real parts of the diagonal", () => {
  const below = { re: 1, im: 2 };
  expect(
    eigh(
      matrix([
        [{ re: 2, im: 9 }, NaN],
        [below, 3],
      ]),
      { triangle: "lower" },
    ),
  ).toEqual(
    eigh(
      matrix([
        [2, { re: 1, im: -2 }],
        [below, 3],
      ]),
    ),
  );
});

test("values have the real type, and vectors are planar if the input is", () => {
  const { u, s, vh } = svd(view({ re: new Float32Array([1, 2]), im: new Float32Array([3, 4]) }, [2, 1]));
  expect([u.dtype, s.dtype, vh.dtype]).toEqual(["complex64", "float32", "complex64"]);
  expect([u.imag?.length, s.imag, vh.imag?.length]).toEqual([2, undefined, 1]);
});

test("lstsq broadcasts, and gives a rank for each item", () => {
  const a = matrix([
    [
      [2, 0],
      [0, 4],
    ],
    [
      [2, 0],
      [0, 0],
    ],
    [
      [NaN, 0],
      [0, 0],
    ],
  ]);
  const { x, rank } = lstsq(a, matrix([2, 8]), { onFailure: "nan" });
  expect(toArray(x)).toEqual([
    [1, 2],
    [1, 0],
    [NaN, NaN],
  ]);
  expect(rank).toEqual(new Int32Array([2, 1, -1]));
  expect(toArray(lstsq(matrix([[2]]), matrix([[[4]], [[6]]])).x)).toEqual([[[2]], [[3]]]);
});

test("a NaN or an infinity in lstsq's right side spoils only its own column", () => {
  const [row] = toArray(
    lstsq(
      matrix([[1], [1]]),
      matrix([
        [NaN, 1, Infinity],
        [1, 3, 1],
      ]),
    ).x,
  );
  expect(row.map(Number.isFinite)).toEqual([false, true, false]);
  expect(row[1]).toBeCloseTo(2, 14);
});

test("bad arguments are refused", () => {
  const a = matrix([
    [1, 2, 3],
    [4, 5, 6],
  ]);
  expect(() => eigh(a)).toThrow(refused("SHAPE"));
  expect(() => svd(matrix([1, 2]))).toThrow(refused("SHAPE"));
  expect(() => lstsq(a, matrix([1, 2, 3]))).toThrow(refused("SHAPE"));
  expect(() => lstsq(a, zeros([2], "float32"))).toThrow(refused("DTYPE"));
  expect(() => qr([[1]])).toThrow(refused("ARGUMENT"));
  expect(() => qr(a, { full: "yes" })).toThrow(refused("OPTION", /full/));
  expect(() => svdvals(a, { full: true })).toThrow(refused("OPTION", /full/));
  expect(() => pinv(a, { rcond: "0.1" })).toThrow(refused("OPTION", /rcond/));
  for (const rcond of [-1, NaN, Infinity]) expect(() => pinv(a, { rcond })).toThrow(refused("RANGE", /rcond/));
});

test.each([runImplicitQl, runImplicitQr])("an iteration that cannot converge gives up", (iterate) => {
  // The sweeps cannot change these diagonals.
  const stuck = new Proxy([1, 0], { set: () => true });
  const band = { d: new Proxy([1, 2], { set: () => true }), e: stuck, epsilon: 0, tolerance: 0 };
  expect(() => iterate(band, 0, 2)).toThrow(expect.objectContaining({ kind: "NO_CONVERGENCE" }));
});
