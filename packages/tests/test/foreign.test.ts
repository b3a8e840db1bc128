import Complex64Array from "@stdlib/array-complex64";
import Complex128Array from "@stdlib/array-complex128";
import stdlibReverse from "@stdlib/ndarray-base-reverse";
import stdlibTranspose from "@stdlib/ndarray-base-transpose";
import stdlib from "@stdlib/ndarray-ctor";
import DataType from "@stdlib/ndarray-dtype-ctor";
import { conj, from, gemm, matmul, matrix, toArray, toRows } from "gemmsmith";
import * as math from "mathjs";
import * as ml from "ml-matrix";
import scijs from "ndarray";
import * as np from "numpy-ts";
import { describe, expect, test } from "vitest";
import { arrayType, DTYPES, isComplex } from "../reference/elements.js";
import { evaluate } from "./support/node.ts";
import { refusal } from "./support/refusal.ts";

const counting = (Type, length) => Type.from({ length }, (_, i) => i + 1);
const ROWS = [
  [1, 2, 3],
  [4, 5, 6],
];

/** The nested values that the library's own accessor gives. */
function nested(shape, get, index = []) {
  if (index.length < shape.length) {
    return Array.from({ length: shape[index.length] }, (_, i) => nested(shape, get, [...index, i]));
  }
  const value = get(index);
  return typeof value === "number" ? value : { re: value.re, im: value.im };
}

function expectShared(x, get, dtype) {
  const seen = from(x);
  expect([seen.dtype, seen.shape, toArray(seen)]).toEqual([dtype, [...x.shape], nested(x.shape, get)]);
  expect(seen.data.buffer).toBe(x.data.buffer);
}

describe("@stdlib ndarrays", () => {
  const Complex = { complex64: Complex64Array, complex128: Complex128Array };

  test.each(DTYPES)("%s is shared through offsets, transposes and reversals", (dtype) => {
    const reals = counting(arrayType(dtype), 64);
    const data = (isComplex(dtype) ? new Complex[dtype](reals.buffer) : reals).subarray(3);
    const rows = stdlib(dtype, data, [3, 4], [4, 1], 0, "row-major");
    for (const x of [
      rows,
      stdlibTranspose(rows),
      stdlibReverse(rows, true),
      stdlib(new DataType(dtype), data, [2, 2, 3], [1, 4, 8], 2, "column-major"),
      stdlib(dtype, data, [], [0], 5, "row-major"),
    ]) {
      expectShared(x, (index) => x.get(...index), dtype);
    }
  });

  test("a product lands in the caller's Complex128Array", () => {
    const one = (re, im) => stdlib("complex128", new Complex128Array([re, im]), [1, 1], [1, 1], 0, "row-major");
    const c = one(0, 0);
    gemm(from(one(1, 2)), from(one(3, 4)), from(c));
    expect(String(c.get(0, 0))).toBe("-5 + 10i");
  });
});

describe("scijs ndarrays", () => {
  test.each(["float32", "float64"])("%s is shared through slices and transposes", (dtype) => {
    const whole = scijs(counting(arrayType(dtype), 24), [4, 6]);
    for (const x of [whole, whole.transpose(1, 0), whole.lo(1, 2).hi(2, 3), whole.step(-1, 2), whole.pick(null, 3)]) {
      expectShared(x, (index) => x.get(...index), dtype);
    }
  });
});

test.each([
  ["scijs buffer", () => scijs(Buffer.from([1, 2, 3, 250]), [2, 2])],
  ["scijs uint8_clamped", () => scijs(Uint8ClampedArray.of(1, 2, 3, 250), [2, 2])],
  ["stdlib uint8c", () => stdlib("uint8c", Uint8ClampedArray.of(1, 2, 3, 250), [2, 2], [2, 1], 0, "row-major")],
  ["stdlib binary", () => stdlib("binary", Buffer.from([1, 2, 3, 250]), [2, 2], [2, 1], 0, "row-major")],
])("%s is shared as uint8", (name, createArray) => {
  const x = createArray();
  expect(name).toContain(String(x.dtype));
  expectShared(x, (index) => x.get(...index), "uint8");
});

describe("numpy-ts arrays", () => {
  const array = (dtype, shape, first = 0) => {
    const entry = (i) => (isComplex(dtype) ? new np.Complex(first + i, 7 - i) : first + i);
    return np
      .array(
        Array.from({ length: shape[0] * shape[1] }, (_, i) => entry(i)),
        dtype,
      )
      .reshape(...shape);
  };

  test.each(DTYPES)("%s is shared through slices and transposes", (dtype) => {
    const whole = array(dtype, [4, 6]);
    const broadcast = np.broadcast_to(whole, [2, 4, 6]);
    for (const x of [
      whole,
      whole.T,
      whole.slice("1:3", "2:"),
      whole.slice("::-1", "1::2").T,
      whole.row(2),
      broadcast,
    ]) {
      expectShared(x, (index) => x.get(index), dtype);
    }
  });

  test("a product agrees with numpy-ts's own", () => {
    const [a, b] = [array("complex128", [3, 4]), array("complex128", [5, 4], 1).T];
    expect(toArray(matmul(from(a), from(b)))).toEqual(toArray(from(np.matmul(a, b))));
  });

  test("a view keeps numpy-ts from reusing the array's memory", async () => {
    const source = `
      import { setTimeout } from "node:timers/promises";
      import { setFlagsFromString } from "node:v8";
      import { runInNewContext } from "node:vm";
      import { from, toArray, transpose } from "gemmsmith";
      import * as np from "numpy-ts";
      setFlagsFromString("--expose-gc");
      const make = () => np.full([16, 16], 5, "float64");
      const [bare, kept] = (() => [make().data, transpose(from(make()))])();
      for (let round = 0; round < 5; round++) {
        runInNewContext("gc")();
        await setTimeout(5);
        Array.from({ length: 8 }, () => np.full([16, 16], 9, "float64"));
      }
      console.log(bare.every((x) => x === 5), toArray(kept).flat().every((x) => x === 5));`;
    expect(await evaluate(source)).toBe("false true");
  });
});

describe("mathjs matrices", () => {
  test("dense, sparse, transposed and empty ones are copied", () => {
    for (const x of [math.matrix(ROWS), math.sparse(ROWS), math.transpose(math.matrix(ROWS)), math.zeros(0, 3)]) {
      expect([from(x).dtype, from(x).shape, toArray(from(x))]).toEqual(["float64", x.size(), x.toArray()]);
    }
  });

  test("a complex product agrees with mathjs's own", () => {
    const [a, b] = [math.evaluate("[1 + 2i, 3; 4i, 5]"), math.matrix(ROWS)];
    expect(toArray(matmul(from(a), from(b, { dtype: "complex128" })))).toEqual(toArray(from(math.multiply(a, b))));
  });
});

describe("ml-matrix matrices", () => {
  test("matrices and their views are copied", () => {
    const whole = new ml.Matrix(ROWS);
    for (const x of [
      whole,
      new ml.MatrixTransposeView(whole),
      new ml.MatrixSubView(whole, 1, 1, 1, 2),
      new ml.Matrix(0, 3),
      new ml.WrapperMatrix1D([1, 2, 3, 4], { rows: 2 }),
      new ml.WrapperMatrix2D(ROWS),
      new ml.SymmetricMatrix(whole.mmul(whole.transpose())),
      new (class extends ml.Matrix {
        get(row, column) {
          return -super.get(row, column);
        }
      })(ROWS),
    ]) {
      expect([from(x).shape, toArray(from(x))]).toEqual([[x.rows, x.columns], x.to2DArray()]);
    }
    expect(from(whole, { dtype: "complex64" }).data.subarray(0, 4)).toEqual(Float32Array.of(1, 0, 2, 0));
  });

  test("a product goes back through toRows", () => {
    const a = new ml.Matrix(ROWS);
    expect(new ml.Matrix(toRows(matmul(from(a), from(a.transpose()))))).toEqual(a.mmul(a.transpose()));
  });
});

test("a gemmsmith matrix keeps its meaning", () => {
  expect(toArray(from(conj(matrix([{ re: 1, im: 2 }]))))).toEqual([{ re: 1, im: -2 }]);
});

test.each([
  ["null", () => null],
  ["a nested array", () => ROWS],
  ["a bare typed array", () => new Float64Array(4)],
  ["data and a shape, in an unknown layout", () => ({ data: new Float64Array(4), shape: [2, 2] })],
  [
    "strides that might count bytes",
    () => ({ data: new Float64Array(64), shape: [2, 2], strides: [16, 8], offset: 0 }),
  ],
  ["stdlib int16", () => stdlib("int16", new Int16Array(2), [2], [1], 0, "row-major")],
  ["stdlib generic data", () => stdlib("generic", [1, 2], [2], [1], 0, "row-major")],
  ["a stdlib dtype at odds with its data", () => stdlib("complex128", new Complex64Array(4), [2], [1], 0, "row-major")],
  ["scijs over a plain array", () => scijs([1, 2])],
  ["scijs uint32", () => scijs(new Uint32Array(2))],
  ["scijs past the end of its data", () => scijs(new Float64Array(3), [2, 2])],
  ["numpy-ts integers", () => np.array([1, 2], "int64")],
  ["mathjs big numbers", () => math.matrix([math.bignumber(1)])],
  ["mathjs fractions", () => math.matrix([math.fraction(1, 3)])],
  ["mathjs units", () => math.matrix([math.unit("1 m")])],
])("%s is refused", (_, make) => {
  const x = make();
  refusal(() => from(x));
});

test("a numpy-ts float16 array is shared", () => {
  const source = np.array([1, 2.5], "float16");
  const shared = from(source);
  expect(shared.dtype).toBe("float16");
  expect(shared.data.buffer).toBe(source.data.buffer);
  expect(toArray(shared)).toEqual([1, 2.5]);
});

test("a shared array is never converted, and an unknown option is refused", () => {
  const x = scijs(new Float64Array(4), [2]);
  expect(from(x, { dtype: "float64" }).data.buffer).toBe(x.data.buffer);
  for (const options of [{ dtype: "float32" }, { dtype: "complex128" }, { copy: true }])
    refusal(() => from(x, options));
});
