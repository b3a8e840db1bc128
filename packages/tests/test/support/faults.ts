// Ways to spoil a valid call, each of which must get a refusal. They need m, n and k of at least 1.
import { isComplex, isSingle, positions } from "../../reference/elements.js";

const last = (values, value) => values.with(-1, value);

function shortened(x, part) {
  const width = isComplex(x.dtype) && !x.imag ? 2 : 1;
  return { ...x, [part]: x[part].subarray(0, width * (Math.max(...positions(x)) + 1) - 1) };
}

function detached(x) {
  const data = x.data.slice();
  structuredClone(data.buffer, { transfer: [data.buffer] });
  return { ...x, data };
}

const BAD_NUMBERS = { NaN: NaN, fractional: 1.5, infinite: Infinity, "a string": "1", "a bigint": 1n, null: null };
const badNumbers = (field, change) =>
  Object.fromEntries(Object.entries(BAD_NUMBERS).map(([name, bad]) => [`${field} ${name}`, (x) => change(x, bad)]));

/** Each takes an operand and returns a bad one. */
export const OPERAND_FAULTS = {
  "a number": () => 3,
  "a nested array": () => [[1]],
  "a bare typed array": (x) => x.data,
  "an unknown dtype": (x) => ({ ...x, dtype: "int32" }),
  "an inherited name as dtype": (x) => ({ ...x, dtype: "constructor" }),
  "no data": (x) => ({ ...x, data: undefined }),
  "data in a plain array": (x) => ({ ...x, data: [...x.data] }),
  "data of integers": (x) => ({ ...x, data: new (isSingle(x.dtype) ? Int32Array : BigInt64Array)(x.data.length) }),
  "data of the other precision": (x) => ({
    ...x,
    data: (isSingle(x.dtype) ? Float64Array : Float32Array).from(x.data),
  }),
  "data behind a proxy": (x) => ({ ...x, data: new Proxy(x.data, { get: (target, key) => target[key] }) }),
  "data that only inherits from a typed array": (x) => ({ ...x, data: Object.create(x.data) }),
  "data one number short": (x) => shortened(x, "data"),
  "the last plane one number short": (x) => shortened(x, x.imag ? "imag" : "data"),
  "detached data": detached,
  "imaginary parts in a plain array": (x) => ({ ...x, imag: [...x.data] }),
  "no shape": (x) => ({ ...x, shape: undefined }),
  "a negative size": (x) => ({ ...x, shape: last(x.shape, -1) }),
  "a size of 2^31": (x) => ({ ...x, shape: last(x.shape, 2 ** 31), strides: last(x.strides, 0) }),
  "a size that wraps at 2^32": (x) => ({ ...x, shape: last(x.shape, 2 ** 32 + x.shape.at(-1)) }),
  ...badNumbers("size", (x, bad) => ({ ...x, shape: last(x.shape, bad) })),
  "no strides": (x) => ({ ...x, strides: undefined }),
  "a stride too few": (x) => ({ ...x, strides: x.strides.slice(1) }),
  "a stride too many": (x) => ({ ...x, strides: [...x.strides, 1] }),
  ...badNumbers("stride", (x, bad) => ({ ...x, strides: last(x.strides, bad) })),
  "an offset before the start": (x) => ({ ...x, offset: x.offset - Math.min(...positions(x)) - 1 }),
  "an offset past the end": (x) => ({ ...x, offset: x.data.length }),
  "an offset that wraps at 2^32": (x) => ({ ...x, offset: x.offset + 2 ** 32 }),
  "an offset of 2^61": (x) => ({ ...x, offset: 2 ** 61 }),
  ...badNumbers("offset", (x, bad) => ({ ...x, offset: bad })),
  "a conj that is no boolean": (x) => ({ ...x, conj: "false" }),
};

export const BAD_OPTIONS = [
  { alpah: 2 },
  { alpha: "2" },
  { alpha: 2n },
  { alpha: { re: 1 } },
  { alpha: { re: 1, im: "0" } },
  { beta: [1, 0] },
  { beta: true },
  { bias: 1 },
  { method: "winograd" },
  { method: "toString" },
  { threads: 0 },
  { threads: -1 },
  { threads: 1.5 },
  { threads: NaN },
  { threads: "2" },
];

/** The problem with one operand ("a", "b", "c" or "bias") passed through `change`. */
export function withOperand(problem, name, change) {
  if (name !== "bias") return { ...problem, [name]: change(problem[name]) };
  return { ...problem, options: { ...problem.options, bias: change(problem.options.bias) } };
}
