/** The same values in other layouts and batches, and their bits. */
import { conj, view } from "@gemmsmith/runtime/index";
import { isComplex } from "../../decompositions/support/dense.ts";

const partsOf = ({ dtype }) => (isComplex(dtype) ? 2 : 1);

/** Row-major matrices of one shape, as a batch. */
export function stacked(items, batch = [items.length]) {
  const [{ dtype, shape, data }] = items;
  const all = new data.constructor(items.length * data.length);
  for (const [index, item] of items.entries()) all.set(item.data, index * data.length);
  return view(all, [...batch, ...shape], { dtype });
}

/** A row-major matrix or batch moved to these strides, with NaN in the gaps. */
function moved(a, strides, { planar = false, negate = false } = {}) {
  const spans = a.shape.map((length, axis) => (length - 1) * strides[axis]);
  const offset = 3 - spans.reduce((sum, span) => sum + Math.min(span, 0), 0);
  const [length, parts] = [spans.reduce((sum, span) => sum + Math.abs(span), 4), partsOf(a)];
  const arrays = (planar ? [length, length] : [length * parts]).map((size) => new a.data.constructor(size).fill(NaN));
  for (let flat = 0; flat < a.data.length / parts; flat++) {
    const at = a.shape.reduce(
      (sum, size, axis) => sum + (Math.floor(flat / a.strides[axis]) % size) * strides[axis],
      offset,
    );
    for (let part = 0; part < parts; part++) {
      const value = a.data[flat * parts + part];
      arrays[planar ? part : 0][planar ? at : at * parts + part] = negate && part ? -value : value;
    }
  }
  return view(planar ? { re: arrays[0], im: arrays[1] } : arrays[0], a.shape, { dtype: a.dtype, strides, offset });
}

export const LAYOUTS = {
  "by columns": (a) => moved(a, [...a.strides.slice(0, -2), 1, a.shape.at(-2)]),
  reversed: (a) =>
    moved(
      a,
      a.strides.map((stride) => -stride),
    ),
  sparse: (a) =>
    moved(
      a,
      a.strides.map((stride) => 11 * stride),
    ),
  planar: (a) => moved(a, a.strides, { planar: isComplex(a.dtype) }),
  conjugated: (a) => conj(moved(a, a.strides, { negate: true })),
};

/** A result's reals, interleaved. */
export const realsOf = ({ data, imag }) =>
  imag ? new data.constructor(2 * data.length).map((_, at) => (at % 2 ? imag : data)[at >> 1]) : data;

export function bitsOf(result) {
  const { buffer, byteOffset, byteLength } = ArrayBuffer.isView(result) ? result : realsOf(result);
  return Buffer.from(buffer, byteOffset, byteLength);
}
