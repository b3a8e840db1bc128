// The ways to make one product. Each takes an engine and `gemm`'s arguments.
import { clone, isInteger } from "../reference/elements.js";

const arrays = ({ data, imag }) => (imag ? { re: data, im: imag } : data);

/** A copy of a matrix with the same structure, further along another array. */
function shifted(x) {
  const longer = (array) => array && new array.constructor(array.length + 6);
  return { ...x, data: longer(x.data), imag: longer(x.imag), offset: x.offset + 3 };
}

/** Other scalars, mostly of the same kinds. */
function rescaled(options, { dtype }) {
  const other = (x) => (typeof x === "object" ? { re: -x.re, im: -x.im } : x && -x);
  return isInteger(dtype) ? options : { ...options, alpha: other(options.alpha), beta: other(options.beta) };
}

const prepacking = (side) => (engine, a, b, c, options) => {
  const source = { a, b }[side];
  if (source.shape.length !== 2) return engine.gemm(a, b, c, options);
  const packed = engine.prepack(source, side);
  engine.gemm(side === "a" ? packed : a, side === "b" ? packed : b, c, options);
  packed.dispose();
};

export const ENTRIES = {
  gemm: (engine, ...call) => engine.gemm(...call),
  "gemm, after a call of the same structure"(engine, a, b, c, options) {
    const bias = options.bias && shifted(options.bias);
    engine.gemm(shifted(a), shifted(b), shifted(c), { ...rescaled(options, c), bias });
    engine.gemm(a, b, c, options);
  },
  gemmAsync: (engine, ...call) => engine.gemmAsync(...call),
  async "gemmAsync, after an aborted one"(engine, a, b, c, options) {
    const controller = new AbortController();
    const aborted = engine.gemmAsync(a, b, clone(c), { ...options, signal: controller.signal });
    controller.abort();
    await Promise.all([aborted.catch(() => {}), engine.gemmAsync(a, b, c, options)]);
  },
  "a plan, on arrays": (engine, a, b, c, options) => engine.plan(a, b, c, options).run(arrays(a), arrays(b), arrays(c)),
  "a plan, on other matrices and scalars"(engine, a, b, c, { alpha, beta, ...options }) {
    engine.plan(shifted(a), shifted(b), shifted(c), options).run(a, b, c, { alpha, beta });
  },
  "prepack a": prepacking("a"),
  "prepack b": prepacking("b"),
};
