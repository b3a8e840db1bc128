// The array functions: against NumPy's values, and against plain loops where the traversal's blocks and leaves matter.
import { readFileSync } from "node:fs";
import * as exported from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { clone, DTYPES, isComplex, isSingle, positions, read, write } from "../reference/elements.js";
import { pick, randomStream } from "../reference/problems.js";
import { refusal } from "./support/refusal.ts";
import { rounds } from "./support/sampling.ts";
import { counting, sizeOf, tensor } from "./support/tensors.ts";

const gemmsmith = { ...exported };
const { abs, add, argmax, argmin, concatenate, conj, diag, diagonal, divide, eye, format, fromFunction } = gemmsmith;
const { get, imag, map, matrix, max, mean, min, multiply, norm, pooled, real, set, slice, subtract, sum } = gemmsmith;
const { take, toArray, toRows, trace, transpose, view, zeros } = gemmsmith;

const z = (re, im) => ({ re, im });
const GAP = -7777;

/** The real and imaginary parts in row-major order, with -0 as 0. */
function partsOf(m, shape?) {
  const { re, im } = read(m, shape);
  return (isComplex(m.dtype) ? re.flatMap((x, i) => [x, im[i]]) : re).map((x) => x + 0);
}

/** The first place at which two long lists differ, which is quicker to find and to read than their whole difference. */
function expectSame(got, requested, what = "") {
  const at = requested.findIndex((x, i) => !Object.is(x, got[i]));
  expect([got.length, got[at]], `${what} at ${at}`).toEqual([requested.length, requested[at]]);
}

/** The same values in another random view. */
function relaid(random, m) {
  const other = tensor(random, m.dtype, m.shape);
  write(other, read(m));
  return other;
}

/** Whether all that lies between and around the elements of `out` still holds its first value. */
function gapsAreKept(out) {
  const unit = isComplex(out.dtype) && !out.imag ? 2 : 1;
  const own = new Set(positions(out));
  return [out.data, out.imag ?? []].every((array) => array.every((x, i) => x === GAP || own.has(Math.floor(i / unit))));
}

describe("NumPy's results, over random views", () => {
  const cases = readFileSync(new URL("fixtures/arrays.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line, (_, x) => (["NaN", "Infinity", "-Infinity"].includes(x) ? Number(x) : x)));

  function build(random, x) {
    if (Array.isArray(x)) return x.map((each) => build(random, each));
    if (!x.dtype) return x;
    const width = isComplex(x.dtype) ? 2 : 1;
    const drawn = (i) => (((i * i * 37 + i * 11) % 101) % 24) / 4 - 2.875;
    const parts = x.parts ?? Array.from({ length: width * sizeOf(x.shape) }, (_, i) => drawn(i + x.seed));
    const m = tensor(random, x.dtype, x.shape);
    write(m, { re: parts.filter((_, i) => i % width === 0), im: parts.filter((_, i) => i % 2 === 1) });
    return m;
  }

  function expectClose(parts, requested, what) {
    const epsilon = isSingle(requested.dtype) ? 2 ** -23 : 2 ** -52;
    const tolerance = 4 * epsilon * Math.max(0, ...requested.parts.filter(Number.isFinite).map(Math.abs));
    const snapped = parts.map((x, i) => (Math.abs(x - requested.parts[i]) <= tolerance ? requested.parts[i] : x));
    expect(snapped, what).toEqual(requested.parts);
  }

  /** The call's arguments with an `out`, for the functions that take one. */
  function withOut(name, args, out) {
    if (name === "concatenate") return [args[0], { axis: args[1], out }];
    if (name === "take") return [args[0], args[1], { axis: args[2], out }];
    if (name === "full" || name === "linspace") return [args[0], args[1], args[2], { out }];
    return ["add", "subtract", "multiply", "divide", "kron", "outer", "ones"].includes(name)
      ? [...args, { out }]
      : [args[0], { ...args[1], out }];
  }

  test.each([...new Set(cases.map(({ name }) => name))])("%s", (name) => {
    const random = randomStream(name.length);
    for (const { args: input, result: requested } of cases.filter((each) => each.name === name)) {
      for (let round = 0; round < rounds(24); round++) {
        const [args, what] = [build(random, input), JSON.stringify(input)];
        if (!requested) {
          refusal(() => gemmsmith[name](...args));
          continue;
        }
        const result = gemmsmith[name](...args);
        const isReduction = /^(sum|mean|(arg)?m(ax|in)|norm|trace)$/.test(name);
        expect(result.dtype === undefined, what).toBe(isReduction && args[1]?.axis === undefined && !args[1]?.keepDims);
        if (result.dtype) expect([result.dtype, result.shape], what).toEqual([requested.dtype, requested.shape]);
        const parts = result.dtype ? partsOf(result) : isComplex(requested.dtype) ? [result.re, result.im] : [result];
        expectClose(parts, requested, what);
        if (name === "trace" || name === "diagonal") continue;
        const out = tensor(random, requested.dtype, requested.shape, { gap: GAP, plain: round % 2 === 0 });
        expect(gemmsmith[name](...withOut(name, args, out))).toBe(out);
        expect([partsOf(out), gapsAreKept(out)], what).toEqual([parts.map((x) => x + 0), true]);
      }
    }
  });
});

describe("operands of several blocks", () => {
  const SHAPES = [[4099], [3, 1500], [1700, 3], [17, 300], [70, 65], [2, 4500], [9, 20, 27], [600, 2, 4]];
  const dense = (m) => gemmsmith.copy(m, { planar: false });

  test.each(SHAPES.map((shape) => [shape]))("elements of %j are paired as broadcasting pairs them", (shape) => {
    const random = randomStream(sizeOf(shape));
    for (let round = 0; round < rounds(24); round++) {
      const types = pick(random, [
        ["float32", "complex64"],
        ["float64", "complex128"],
      ]);
      const maybeDense = (m) => (random() < 0.5 ? dense(m) : m);
      const fewer = shape.map((length) => (random() < 0.4 ? 1 : length)).slice(pick(random, [0, 1]));
      const [a, b] = pick(random, [
        [shape, fewer],
        [fewer, shape],
      ]).map((own) => maybeDense(tensor(random, pick(random, types), own)));
      const [x, y] = [read(a, shape), read(b, shape)];
      const result = multiply(a, b);
      const requested = x.re.flatMap((re, i) =>
        [re * y.re[i] - x.im[i] * y.im[i] + 0, re * y.im[i] + x.im[i] * y.re[i] + 0].slice(
          0,
          isComplex(result.dtype) ? 2 : 1,
        ),
      );
      expectSame(partsOf(result), requested);
      const out = tensor(random, result.dtype, shape, { gap: GAP });
      expectSame(partsOf(multiply(a, b, { out })), requested);
      expect(gapsAreKept(out)).toBe(true);
      expectSame(
        partsOf(multiply(out, 2, { out })),
        requested.map((part) => 2 * part),
      );
    }
  });

  test.each(SHAPES.map((shape) => [shape]))("reductions of %j are right, with the same bits in any layout", (shape) => {
    const random = randomStream(sizeOf(shape));
    for (let round = 0; round < rounds(16); round++) {
      const a = tensor(random, pick(random, DTYPES), shape, { values: "random" });
      const layouts = [relaid(random, a), dense(a)];
      const { re, im } = read(a);
      for (const axis of [[...shape.keys()], [0], [shape.length - 1], ...(shape.length > 2 ? [[0, 2]] : [])]) {
        const kept = counting(shape.map((length, index) => (axis.includes(index) ? 1 : length)));
        const lanes = Array.from(kept.data, () => []);
        for (const [index, lane] of positions(kept, shape).entries()) lanes[lane].push(index);
        const total = (term) => lanes.map((lane) => lane.reduce((sofar, i) => sofar + term(i), 0));
        const best = (sign) =>
          lanes.map((lane) => lane.reduce((at, i, k) => (sign * re[i] > sign * re[lane[at]] ? k : at), 0));
        const checks = [
          [sum, {}, total((i) => re[i])],
          [norm, {}, total((i) => re[i] ** 2 + im[i] ** 2).map(Math.sqrt)],
          [argmax, {}, best(1)],
          [min, {}, best(-1).map((k, lane) => re[lanes[lane][k]])],
        ];
        if (axis.length === 1) {
          const size = (i) => Math.hypot(re[i], im[i]);
          checks.push([norm, { ord: 1 }, total(size)]);
          checks.push([norm, { ord: Infinity }, lanes.map((lane) => Math.max(...lane.map(size)))]);
        }
        for (const [reduce, options, requested] of checks) {
          const result = reduce(a, { axis, ...options });
          const errors = read(result).re.map((x, i) => Math.abs(x - requested[i]) / (1 + Math.abs(requested[i])));
          expect(Math.max(...errors)).toBeLessThan(isSingle(a.dtype) ? 1e-7 : 1e-11);
          for (const other of layouts) expectSame(partsOf(reduce(other, { axis, ...options })), partsOf(result));
        }
      }
    }
  });

  test("an axis that repeats one element is reduced as any other", () => {
    const a = view(Float64Array.of(3, -4), [5000, 2], { strides: [0, 1] });
    const results = [sum, max, argmin].map((reduce) => toArray(reduce(a, { axis: 0 })));
    expect(results).toEqual([
      [15000, -20000],
      [3, -4],
      [0, 0],
    ]);
  });

  test("long rows are copied whole, into the middle of an array", () => {
    const [a, memory] = [counting([3, 200]), counting([4, 200])];
    take(a, [2, 0], 0, { out: slice(memory, [1, 3]) });
    expect(toArray(slice(memory, null, -1))).toEqual([199, 599, 199, 799]);
  });

  test("the first NaN wins, wherever it is", () => {
    for (const at of [0, 1, 15, 16, 127, 128, 298, 299]) {
      const a = fromFunction([300, 20], (i) => (i === at || i === 299 ? Number.NaN : i % 7));
      for (const where of [argmax, argmin]) expect(toArray(where(a, { axis: 0 }))).toEqual(new Array(20).fill(at));
      expect([argmax(transpose(a)), max(a), norm(a, { ord: 1 })]).toEqual([at, Number.NaN, Number.NaN]);
    }
  });

  test("sums are pairwise, in float64", () => {
    const tenths = (Type) => view(Type.of(0.1), [2 ** 20, 2], { strides: [0, 0] });
    expect(mean(tenths(Float32Array))).toBe(Math.fround(0.1));
    // Adding in order is off by 1.5e-11 of the sum.
    expect(Math.abs(get(mean(tenths(Float64Array), { axis: 0 }), 1) / 0.1 - 1)).toBeLessThan(2e-15);
  });
});

describe("calls that differ only in what is not an operand are told apart", () => {
  const a = counting([3, 3]);

  test("by their axis, and their number of pieces", () => {
    for (const count of [2, 3, 2, 1, 16, 17, 40, 2]) {
      const pieces = Array.from({ length: count }, (_, index) => add(a, index));
      const rows = pieces.map((piece) => toArray(piece));
      expect(toArray(concatenate(pieces))).toEqual(rows.flat());
      expect(toArray(concatenate(pieces, -1))).toEqual([0, 1, 2].map((i) => rows.flatMap((each) => each[i])));
    }
  });

  test("by their indices, which are checked every time", () => {
    for (let turn = 0; turn < 2; turn++) {
      expect(toArray(take(a, [2, 0]))).toEqual([2, 0]);
      expect(toArray(take(a, [-1, 4]))).toEqual([8, 4]);
      expect(toArray(take(a, [1], 0))).toEqual([[3, 4, 5]]);
      expect(toArray(take(a, 1, 0))).toEqual([3, 4, 5]);
      expect(toArray(take(a, 1, 1))).toEqual([1, 4, 7]);
      expect(() => take(a, 3, 1)).toThrow(/indices\[0\]/);
    }
  });

  test("by their shape and type, even from inside the function", () => {
    const outer = fromFunction([2], (i) => sum(fromFunction([2], (j) => 10 * i + j)));
    expect(toArray(outer)).toEqual([1, 21]);
    expect(fromFunction([2], (i) => i, "float32").data).toEqual(Float32Array.of(0, 1));
    expect(toArray(fromFunction([3], (i) => i))).toEqual([0, 1, 2]);
  });
});

describe("out may overlap an operand", () => {
  describe.each([5, 70])("of side %i", (n) => {
    const OVERLAPS = {
      itself: (m) => [m, m, m],
      "its transpose": (m) => [m, transpose(m), m],
      "its own first row": (m) => [m, slice(m, 0), m],
      "its own first column": (m) => [m, slice(m, null, [0, 1]), m],
      "its reverse": (m) => [slice(m, [null, null, -1]), 1, m],
      "a shift": (m) => [slice(m, [0, -1]), 1, slice(m, [1])],
      "a shift, through another array": (m) => [slice(m, [0, -1]), 1, { ...slice(m, [1]), data: m.data.subarray(0) }],
      "its real parts": (m) => [transpose(real(m)), conj(m), m],
      "its own parts": (m) => [real(m), transpose(imag(m)), isComplex(m.dtype) ? imag(m) : m],
    };
    test.each(Object.keys(OVERLAPS))("%s", (name) => {
      for (const dtype of ["float32", "complex128"]) {
        const [a, b, out] = OVERLAPS[name](tensor(randomStream(n), dtype, [n, n], { plain: true }));
        const requested = partsOf(subtract(a, b, { out: clone(out) }));
        expectSame(partsOf(subtract(a, b, { out })), requested);
      }
    });

    test("planes that are exchanged", () => {
      const [re, im] = [counting([n * n]).data, new Float64Array(n * n).fill(-1)];
      add(view({ re, im }, [n, n]), 0, { out: view({ re: im, im: re }, [n, n]) });
      expect([re.at(-1), im.at(-1)]).toEqual([-1, n * n - 1]);
    });

    test("reductions and rearrangements", () => {
      const backwards = Array.from({ length: n }, (_, i) => n - 1 - i);
      for (const call of [
        (m, pass) => sum(m, { axis: 1, out: pass(slice(m, -1)) }),
        (m, pass) => take(m, backwards, 0, { out: pass(m) }),
        (m, pass) => concatenate([slice(m, [2]), slice(m, [0, 2])], 0, { out: pass(m) }),
        (m, pass) => diag(slice(m, 1), { out: pass(m) }),
        (m, pass) => map(transpose(m), (x) => x + 1, { out: pass(m) }),
      ]) {
        expectSame(partsOf(call(counting([n, n]), (out) => out)), partsOf(call(counting([n, n]), clone)));
      }
    });
  });

  test("a diagonal can be added to", () => {
    const a = counting([2, 2]);
    add(diagonal(a), 10, { out: diagonal(a) });
    expect([...a.data]).toEqual([10, 1, 2, 13]);
  });
});

describe("nothing overflows or underflows on the way", () => {
  const power = (exponent) => 2 ** Math.ceil(exponent / 2) * 2 ** Math.floor(exponent / 2);
  const powers = ([re, im]) => z(power(re), power(im));

  test("in sum and mean", () => {
    const large = 2 ** 1023;
    expect(mean(matrix([large, large]))).toBe(large);
    expect(sum(matrix([large, large, -large]))).toBe(large);
    expect(sum(matrix([large, large]))).toBe(Infinity);
    expect(sum(matrix([large, large, -Infinity]))).toBe(-Infinity);
    expect(mean(conj(matrix([z(1, large), z(2, large)])))).toEqual(z(1.5, -large));
    const columns = fromFunction([300, 20], (_, j) => (j % 2 ? large : 2 ** -1074));
    const expected = toArray(slice(columns, 0));
    expect(toArray(mean(columns, { axis: 0 }))).toEqual(expected);
    expect(mean(transpose(columns))).toBe(large / 2);
  });

  // The operands' exponents are from Baudin and Smith, "A Robust Complex Division in Scilab". Each part is checked exactly.
  test.each([
    [0, 0, 0, 1023],
    [0, 0, -1023, -1023],
    [1023, -1023, 677, -677],
    [1023, 1023, 0, 0],
    [1020, -844, 656, -780],
    [-71, 1021, 1001, -323],
    [-347, -54, -1037, -1058],
    [-1074, -1074, -1073, -1074],
    [1015, -989, 1023, 1023],
    [-622, -1071, -343, -798],
  ])("(2^%i + 2^%i i) / (2^%i + 2^%i i)", (...exponents) => {
    const [a, b, c, d] = exponents.map((exponent) => 1n << BigInt(exponent + 1074));
    const ratio = (above) => {
      const [top, bottom] = [above < 0n ? -above : above, c * c + d * d];
      const shift = top.toString(2).length - bottom.toString(2).length;
      const digits = Number((top << 4400n) / (bottom << BigInt(4340 + shift))) / 2 ** 60;
      return above === 0n
        ? 0
        : (above < 0n ? -digits : digits) * power(Math.ceil(shift / 2)) * power(Math.floor(shift / 2));
    };
    const got = get(divide(matrix([powers(exponents.slice(0, 2))]), powers(exponents.slice(2))), 0);
    for (const [part, exact] of [
      [got.re, ratio(a * c + b * d)],
      [got.im, ratio(b * c - a * d)],
    ])
      expect(Math.abs(part - exact)).toBeLessThanOrEqual(Math.abs(exact) * 2 ** -51);
  });

  test.each([
    ...[1021, 600, 500, 0, -450, -540, -1074].map((exponent) => ["complex128", exponent]),
    ...[125, -149].map((exponent) => ["complex64", exponent]),
  ])("%s 3 + 4i times 2^%i", (dtype, exponent) => {
    const unit = power(exponent);
    const a = matrix([z(3 * unit, -4 * unit)], { dtype });
    const reals = view(a.data, [2]);
    const sizes = [get(abs(a), 0), norm(a), norm(a, { ord: 1 }), norm(a, { ord: Infinity }), norm(reals)];
    expect(sizes).toEqual(new Array(5).fill(5 * unit));
    expect(partsOf(divide(a, a))).toEqual([1, 0]);
  });

  test("a division by a real number is that of each part", () => {
    expect(get(divide(matrix([z(0.3, 0.7)]), 0.1), 0)).toEqual(z(0.3 / 0.1, 0.7 / 0.1));
  });

  test("each lane of a norm has its own scale", () => {
    const units = [2 ** 1000, 1, 0, 2 ** -1000];
    const a = multiply(matrix([[3], [4]]), matrix(units));
    expect(toArray(norm(a, { axis: 0 }))).toEqual(units.map((unit) => 5 * unit));
  });
});

describe("map and fromFunction", () => {
  test("map gives fn the values alone, in row-major order", () => {
    const seen = [];
    const out = transpose(zeros([2, 2], "float32"));
    map(transpose(counting([2, 2])), (...args) => seen.push(args), { out });
    expect([seen, partsOf(out)]).toEqual([
      [[0], [2], [1], [3]],
      [1, 2, 3, 4],
    ]);
  });

  test("map changes type", () => {
    const turned = map(matrix([1, 2]), (x) => z(0, x), { dtype: "complex64" });
    expect([turned.dtype, toArray(turned)]).toEqual(["complex64", [z(0, 1), z(0, 2)]]);
    expect(toArray(map(conj(turned), ({ im }) => im, { dtype: "float64" }))).toEqual([-1, -2]);
    expect(toArray(map(turned, ({ im }) => im))).toEqual([z(1, 0), z(2, 0)]);
  });

  test("fn may call the array functions, or throw", () => {
    const a = transpose(counting([3, 3]));
    const requested = partsOf(a).map((x) => 36 + 9 * x);
    expect(() => map(a, () => JSON.parse("{"))).toThrow(SyntaxError);
    expect(partsOf(map(a, (x) => sum(map(a, (y) => x + y))))).toEqual(requested);
    expect(partsOf(map(a, (x) => sum(add(a, x))))).toEqual(requested);
  });

  test("fromFunction gives fn an index for each axis", () => {
    for (const shape of [[], [3], [2, 3], [2, 0], [2, 3, 4]]) {
      const { strides } = counting(shape);
      const m = fromFunction(shape, (...index) => index.reduce((at, i, axis) => at + i * strides[axis], 0));
      expect([m.dtype, m.shape, m.data]).toEqual(["float64", shape, counting(shape).data]);
    }
    expect(fromFunction([2], (i) => (i ? z(1, 2) : 3), "complex64").data).toEqual(Float32Array.of(3, 0, 1, 2));
  });
});

describe("views and entries", () => {
  test.each(DTYPES)("set, real, imag and diagonal reach the memory of any %s view", (dtype) => {
    const random = randomStream(5);
    for (let round = 0; round < 12; round++) {
      const m = tensor(random, dtype, [3, 4], { gap: GAP });
      const value = isComplex(dtype) ? z(8, 9) : 8;
      set(m, value, -1, 1);
      set(real(diagonal(m, 2)), 20, 1);
      if (isComplex(dtype) && !m.conj) set(imag(m), 30, 0, 1);
      const { re, im } = read(m);
      expect([re[9], im[9], re[7], gapsAreKept(m)]).toEqual([8, value.im ?? 0, 20, true]);
      expect(im[1] === 30).toBe(isComplex(dtype) && !m.conj);
    }
  });

  test("a result is planar if its complex operands are", () => {
    const [planar, interleaved] = [view({ re: new Float64Array(2), im: new Float64Array(2) }, [2]), matrix([z(1, 1)])];
    const results = [
      add(planar, zeros([2])),
      sum(planar, { axis: 0 }),
      diag(planar),
      add(planar, interleaved),
      abs(planar),
    ];
    expect(results.map((m) => m.imag !== undefined)).toEqual([true, true, true, false, false]);
  });

  test("results are pooled", () => {
    const a = eye(2);
    const results = pooled(() => [add(a, a), sum(a, { axis: 0 }), take(a, [0]), map(a, Math.exp), concatenate([a])]);
    for (const { data } of results) expect(data.buffer.byteLength).toBeGreaterThan(data.byteLength);
  });

  test("toRows copies a real matrix", () => {
    const a = view(Float32Array.of(1, 2, 3, 4, 5, 6), [2, 3]);
    expect(toRows(transpose(a))).toEqual([Float32Array.of(1, 4), Float32Array.of(2, 5), Float32Array.of(3, 6)]);
    expect(toRows(a)[0].buffer).not.toBe(a.data.buffer);
    expect(toRows(zeros([2, 0]))).toEqual([new Float64Array(0), new Float64Array(0)]);
  });

  test("an empty result comes at once, however long its other axes", () => {
    const empty = zeros([2 ** 31 - 1, 2 ** 31 - 1, 0]);
    const results = [add(empty, 1), sum(empty, { axis: 0 }), take(empty, [0], 1), real(empty), diagonal(empty)];
    expect([...results.map(({ data }) => data.length), sum(empty), format(empty)]).toEqual([0, 0, 0, 0, 0, 0, "[]"]);
  });
});

test.each([
  [
    matrix([
      [1, -20],
      [300, 4],
    ]),
    {},
    "[[  1 -20]| [300   4]]",
  ],
  [matrix([0.5, 1 / 3, Number.NaN]), { precision: 2 }, "[0.50 0.33  NaN]"],
  [matrix([1.5e-7, 100, -Infinity]), {}, "[   1.5e-7    1.0e+2 -Infinity]"],
  [conj(matrix([z(1, 2), z(-0.5, -1)])), {}, "[ 1.0-2.0i -0.5+1.0i]"],
  [counting([5, 6]), { maxRows: 2, maxColumns: 3 }, "[[ 0  1 ...  5]| ...| [24 25 ... 29]]"],
  [counting([2, 2, 1]), { maxRows: Infinity }, "[[[0]|  [1]]|| [[2]|  [3]]]"],
  [matrix([0.5, 2], { dtype: "float16" }), {}, "[0.5 2.0]"],
  [matrix(2.25), {}, "2.25"],
  [view(Float32Array.of(0.1), [2 ** 31 - 1], { strides: [0] }), { maxColumns: 2 }, "[0.1 ... 0.1]"],
])("format %#", (m, options, text) => expect(format(m, options)).toBe(text.replaceAll("|", "\n")));

describe("bad input is refused before anything is written", () => {
  const a = counting([2, 2]);
  const planes = new Float64Array(4);
  test.each([
    ["DTYPE", (out) => add(a, zeros([2, 2], "float32"), { out })],
    ["DTYPE", (out) => add(a, z(0, 1), { out })],
    ["DTYPE", (out) => add(a, zeros([2, 2], "int32"), { out })],
    ["DTYPE", (out) => map(a, () => z(0, 1), { out })],
    ["DTYPE", (out) => map(a, Math.exp, { dtype: "float32", out })],
    ["DTYPE", () => map(a, Math.exp, { dtype: "int8" })],
    ["DTYPE", (out) => argmax(a, { axis: 0, out: slice(out, 0) })],
    ["DTYPE", (out) => set(out, z(1, 1), 0, 0)],
    ["DTYPE", (out) => take(a, zeros([2]), 0, { out })],
    ["DTYPE", () => concatenate([a, zeros([2, 2], "float32")])],
    ["DTYPE", () => toRows(zeros([1, 1], "complex64"))],
    ["ARGUMENT", (out) => add(a, undefined, { out })],
    ["ARGUMENT", (out) => add("1", a, { out })],
    ["ARGUMENT", (out) => add(a, [1, 2], { out })],
    ["ARGUMENT", (out) => add(a, { re: 1 }, { out })],
    ["ARGUMENT", () => add(a, a, { out: null })],
    ["ARGUMENT", (out) => map(a, "exp", { out })],
    ["ARGUMENT", (out) => map(a, (x) => (x < 3 ? x : undefined), { out })],
    ["ARGUMENT", (out) => fromFunction([2, 2], () => "1", "float64", { out })],
    ["ARGUMENT", (out) => set(out, "1", 0, 0)],
    ["ARGUMENT", () => concatenate([])],
    ["ARGUMENT", () => concatenate(a)],
    ["ARGUMENT", () => diagonal(a, 0.5)],
    ["ARGUMENT", () => sum()],
    ["OPTION", (out) => add(a, a, out)],
    ["OPTION", () => sum(a, { keepdims: true })],
    ["OPTION", () => sum(a, { keepDims: 1 })],
    ["OPTION", () => norm(a, { ord: 3 })],
    ["SHAPE", (out) => add(slice(a, 0), 1, { out })],
    ["SHAPE", (out) => sum(a, { axis: 0, out })],
    ["SHAPE", () => sum(a, { axis: [0, -2] })],
    ["SHAPE", () => trace(zeros([2, 2, 2]))],
    ["SHAPE", (out) => set(out, 1, 0)],
    ["SHAPE", () => toRows(zeros([2]))],
    ["SHAPE", () => toRows(zeros([2 ** 30, 0]))],
    ["SHAPE", () => format(view(planes, new Array(32).fill(2), { strides: new Array(32).fill(0) }))],
    ["SHAPE", () => argmax(view(planes, [2 ** 20, 2 ** 20], { strides: [0, 0] }), { keepDims: true })],
    ["BOUNDS", () => sum(a, { axis: 0.5 })],
    ["BOUNDS", () => sum(a, { axis: "0" })],
    ["BOUNDS", (out) => set(out, 1, 0, 2)],
    ["BOUNDS", (out) => take(a, [0, 0.5], 0, { out })],
    ["BOUNDS", (out) => add(a, { ...a, offset: 1 }, { out })],
    ["BOUNDS", (out) => add(a, { ...a, data: new Float64Array(3) }, { out })],
    ["RANGE", () => format(a, { precision: -1 })],
    ["RANGE", () => format(a, { maxRows: 0 })],
    ["OVERLAP", (out) => add(a, a, { out: { ...out, strides: [1, 0] } })],
    ["OVERLAP", (out) => add(a, z(0, 1), { out: view({ re: out.data, im: out.data }, [2, 2]) })],
    ["OUT_OF_MEMORY", () => add(view(planes, [2 ** 30, 2 ** 20], { strides: [0, 0] }), 1)],
  ])("%s: %s", (code, call) => {
    const out = counting([2, 2]);
    // The valid call is remembered, and a spoiled one must not be taken for it.
    add(a, a, { out });
    expect(refusal(() => call(out), out).code).toBe(`ERR_GEMMSMITH_${code}`);
  });

  test("a matrix's 2-norm is left to svdvals", () => {
    expect(refusal(() => norm(a, { ord: 2 })).message).toContain("svdvals");
  });
});
