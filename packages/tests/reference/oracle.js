// The numerical contract of docs/numerics.md as plain loops. It shares no code with the generator or the runtime.
import { isComplex, isInteger, isSingle, read } from "./elements.js";
import { fma32, fma64 } from "./fma.js";

const { fround } = Math;
const FMA = {
  fused: { single: fma32, double: fma64 },
  unfused: { single: (a, b, c) => fround(fround(a * b) + c), double: (a, b, c) => a * b + c },
};

/** The depth of a panel, given the type's constant KC. */
export const panelDepth = (k, KC) => Math.ceil(k / Math.ceil(k / KC));

/** Every operand as dense row-major values over C's batch, with vectors promoted as numpy.matmul does. */
export function gather({ a, b, c, options }) {
  const left = a.shape.length === 1 ? { ...a, shape: [1, ...a.shape], strides: [0, ...a.strides] } : a;
  const right = b.shape.length === 1 ? { ...b, shape: [...b.shape, 1], strides: [...b.strides, 0] } : b;
  const [m, k] = left.shape.slice(-2);
  const n = right.shape.at(-1);
  const batch = c.shape.slice(0, Math.max(left.shape.length, right.shape.length) - 2);
  const scalar = (x) => {
    const { re, im } = typeof x === "number" ? { re: x, im: 0 } : x;
    return isSingle(c.dtype) ? { re: fround(re), im: fround(im) } : { re, im };
  };
  return {
    m,
    n,
    k,
    a: read(left, [...batch, m, k]),
    b: read(right, [...batch, k, n]),
    c: read(c),
    bias: options.bias && read(options.bias, c.shape),
    alpha: scalar(options.alpha ?? 1),
    beta: scalar(options.beta ?? 0),
  };
}

function roundHalfEven(x) {
  const nearest = Math.round(x);
  return nearest - x === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest;
}

/** Sums of bytes wrap at 32 bits, and have no order. */
function integerOracle(problem) {
  const { m, n, k, a, b, c, bias, beta } = gather(problem);
  const { scale, zeroPoint } = problem.options.requantize ?? {};
  const scales = typeof scale === "object" && read(scale, problem.c.shape).re;
  const least = problem.c.dtype === "int8" ? -128 : 0;
  c.re = c.re.map((old, at) => {
    const [row, column] = [Math.floor(at / n) * k, Math.floor(at / (m * n)) * k * n + (at % n)];
    let sum = (beta.re * old + (bias?.re[at] ?? 0)) | 0;
    for (let p = 0; p < k; p++) sum = (sum + a.re[row + p] * b.re[column + p * n]) | 0;
    if (scale === undefined) return sum;
    return Math.min(least + 255, Math.max(least, zeroPoint + roundHalfEven(sum * (scales ? scales[at] : scale))));
  });
  return c;
}

/** The values that `gemm(a, b, c, options)` must leave in C, in row-major order. Changes nothing. */
export function oracle(problem, rounding, kc) {
  if (isInteger(problem.c.dtype)) return integerOracle(problem);
  const { m, n, k, a, b, c, bias, alpha, beta } = gather(problem);
  const { activation } = problem.options;
  const single = isSingle(problem.c.dtype);
  const [complexA, complexB] = [isComplex(problem.a.dtype), isComplex(problem.b.dtype)];
  const fma = FMA[rounding][single ? "single" : "double"];
  const round = single ? fround : (x) => x;

  /** t + z*x, where a z with no imaginary part multiplies as a real number. */
  function addScaled(t, z, x) {
    const re = fma(z.re, x.re, t.re);
    const im = fma(z.re, x.im, t.im);
    return z.im === 0 ? { re, im } : { re: fma(-z.im, x.im, re), im: fma(z.im, x.re, im) };
  }

  function panelSum(row, column, from, to) {
    let re = 0;
    let im = 0;
    for (let p = from; p < to; p++) {
      const x = row + p;
      const y = column + p * n;
      re = fma(a.re[x], b.re[y], re);
      if (complexA && complexB) re = fma(-a.im[x], b.im[y], re);
      if (complexB) im = fma(a.re[x], b.im[y], im);
      if (complexA) im = fma(a.im[x], b.re[y], im);
    }
    return { re, im };
  }

  function element(row, column, old) {
    if (k === 0 || isZero(alpha)) return isZero(beta) ? { re: 0, im: 0 } : addScaled(NOTHING, beta, old);
    let value = old;
    for (let p = 0; p < k; p += kc) {
      const t = addScaled(NOTHING, alpha, panelSum(row, column, p, Math.min(k, p + kc)));
      const factor = p === 0 ? beta : ONE;
      value = isZero(factor) ? t : addScaled(t, factor, value);
    }
    return value;
  }

  for (let at = 0; at < c.re.length; at++) {
    const column = Math.floor(at / (m * n)) * k * n + (at % n);
    const { re, im } = element(Math.floor(at / n) * k, column, { re: c.re[at], im: c.im[at] });
    c.re[at] = bias ? round(re + bias.re[at]) : re;
    c.im[at] = bias ? round(im + bias.im[at]) : im;
    if (activation && c.re[at] < 0)
      c.re[at] = activation === "relu" ? 0 : round(round(activation.leakyRelu) * c.re[at]);
  }
  return c;
}

// Adding to -0 changes no value, not even the sign of a zero, so fma(x, y, -0) is the plain product.
const NOTHING = { re: -0, im: -0 };
const ONE = { re: 1, im: 0 };
const isZero = (z) => z.re === 0 && z.im === 0;
