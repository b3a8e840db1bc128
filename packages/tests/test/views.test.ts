import { adjoint, conj, eye, matrix, slice, toArray, transpose, view, zeros } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { refusal } from "./support/refusal.ts";

const z = (re, im) => ({ re, im });
const count = (length) => Float64Array.from({ length }, (_, i) => i);
/** Nested rows on one line, such as "0 1; 2 3". */
const text = (m) =>
  toArray(m)
    .map((row) => [row].flat().join(" "))
    .join("; ");

describe("view", () => {
  test("orders, strides and offsets address the array without copying it", () => {
    const data = count(6);
    expect(view(data, [2, 3])).toEqual({
      dtype: "float64",
      data,
      shape: [2, 3],
      strides: [3, 1],
      offset: 0,
      conj: false,
    });
    expect(view(data, [2, 3]).data).toBe(data);
    expect(text(view(data, [2, 3], { order: "column-major" }))).toBe("0 2 4; 1 3 5");
    expect(text(view(data, [2, 2], { strides: [-3, 0], offset: 4 }))).toBe("4 4; 1 1");
  });

  test("complex strides and offsets count elements", () => {
    expect(toArray(view(count(8), [2], { dtype: "complex128", strides: [2], offset: 1 }))).toEqual([z(2, 3), z(6, 7)]);
    const planar = view({ re: Float32Array.of(1, 2), im: Float32Array.of(3, 4) }, [1], { offset: 1 });
    expect([planar.dtype, toArray(planar)]).toEqual(["complex64", [z(2, 4)]]);
  });

  test.each([
    ["a short array", count(5), [2, 3]],
    ["a short complex array", count(11), [2, 3], { dtype: "complex128" }],
    ["short imaginary parts", { re: count(6), im: count(5) }, [2, 3]],
    ["planes of two types", { re: count(1), im: new Float32Array(1) }, [1]],
    ["planes with a real dtype", { re: count(1), im: count(1) }, [1], { dtype: "float64" }],
    ["a plain array", [1, 2], [2]],
    ["an array of another type", new Int16Array(2), [2]],
    ["a dtype of the other precision", count(4), [2], { dtype: "complex64" }],
    ["a stride that runs off the front", count(6), [2, 3], { strides: [-3, 1] }],
    ["too few strides", count(6), [2, 3], { strides: [1] }],
    ["an unknown order", count(6), [2, 3], { order: "F" }],
    ["an unknown option", count(6), [2, 3], { stride: [3, 1] }],
  ])("refuses %s", (_, data, shape, options) => void refusal(() => view(data, shape, options)));
});

describe("matrix and zeros", () => {
  test("one complex entry makes the matrix complex", () => {
    expect(matrix([[1, 2]]).dtype).toBe("float64");
    expect(matrix([[1, z(2, 3)]])).toMatchObject({ dtype: "complex128", data: Float64Array.of(1, 0, 2, 3) });
    expect(matrix([0.1], { dtype: "complex64" }).data).toEqual(Float32Array.of(0.1, 0));
  });

  test("toArray undoes matrix at every rank", () => {
    for (const nested of [[], [[], []], [1, -0], [[[1], [NaN]]], [[z(1, -0)]]]) {
      expect(toArray(matrix(nested))).toEqual(nested);
    }
  });

  test("rows may be typed arrays, and a complex entry may come last", () => {
    const rows = [Float32Array.of(1, 2), Int8Array.of(3, 4), [5, 6]];
    expect(text(matrix(rows))).toBe("1 2; 3 4; 5 6");
    expect(matrix([...rows, [7, z(8, 9)]]).data).toEqual(
      Float64Array.of(1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6, 0, 7, 0, 8, 9),
    );
    expect(matrix([1, z(2, 0), 3], { dtype: "float32" }).data).toEqual(Float32Array.of(1, 2, 3));
  });

  test("a refusal names the entry", () => {
    expect(refusal(() => matrix([count(3), [1, 2, "3"]])).message).toMatch(/^matrix\[1\]\[2\]: /);
    expect(refusal(() => matrix([[[1]], [[2, 3]]])).message).toMatch(/^matrix\[1\]\[0\]: expected 1 entries/);
  });

  test("zeros and eye are float64 by default", () => {
    expect([zeros([1]).data, eye(2).data]).toEqual([Float64Array.of(0), Float64Array.of(1, 0, 0, 1)]);
  });

  test("zeros is row-major", () => {
    expect(zeros([2, 3, 4], "complex64")).toMatchObject({ data: new Float32Array(48), strides: [12, 4, 1] });
  });

  test.each([
    ["ragged rows", () => matrix([[1, 2], [3]])],
    ["uneven nesting", () => matrix([[1], 2])],
    ["a hole", () => matrix([new Array(2)])],
    ["a row of BigInts", () => matrix([BigInt64Array.of(1n)])],
    ["a string", () => matrix([["1"]])],
    ["half a complex number", () => matrix([[{ re: 1 }]])],
    ["a complex entry in a real matrix", () => matrix([[z(1, 2)]], { dtype: "float64" })],
    ["an unknown dtype", () => zeros([1], "int64")],
    ["an inherited name as dtype", () => zeros([1], "constructor")],
    ["a negative size", () => zeros([-1, 2], "float32")],
    ["more than can be allocated", () => zeros([2 ** 30, 2 ** 30], "float32")],
  ])("refuses %s", (_, call) => void refusal(call));
});

describe("views of a matrix", () => {
  const x = view(count(12), [3, 4]);

  test("transpose, conj and adjoint share the data", () => {
    const m = matrix([[z(1, 2), z(3, 4)]]);
    expect(toArray(transpose(m))).toEqual([[z(1, 2)], [z(3, 4)]]);
    expect(toArray(conj(m))).toEqual([[z(1, -2), z(3, -4)]]);
    expect(toArray(adjoint(m))).toEqual([[z(1, -2)], [z(3, -4)]]);
    expect(adjoint(adjoint(m))).toEqual(m);
    for (const f of [transpose, conj, adjoint, slice]) expect(f(m).data).toBe(m.data);
    expect(toArray(conj(x))).toEqual(toArray(x));
  });

  test("transpose turns each matrix of a batch", () => {
    expect(transpose(zeros([5, 2, 3], "float32")).shape).toEqual([5, 3, 2]);
  });

  test.each([
    [[[1]], "4 5 6 7; 8 9 10 11"],
    [[null, [1, 3]], "1 2; 5 6; 9 10"],
    [[[-1], [0, 99, 3]], "8 11"],
    [[[undefined, undefined, -2]], "8 9 10 11; 0 1 2 3"],
    [
      [
        [0, 1],
        [99, 0, -2],
      ],
      "3 1",
    ],
    [
      [
        [0, 1],
        [-2, -99, -1],
      ],
      "2 1 0",
    ],
    [[[2, 1]], ""],
    [[1], "4; 5; 6; 7"],
    [[undefined, -1], "3; 7; 11"],
  ])("slice %j", (ranges, expected) => expect(text(slice(x, ...ranges))).toBe(expected));

  test.each([[[3]], [[-4]], [[0.5]], [[[0, 2, 0]]], [[[0.5]]], [[null, null, null]], [["1:"]]])(
    "slice refuses %j",
    (ranges) => void refusal(() => slice(x, ...ranges)),
  );
});
