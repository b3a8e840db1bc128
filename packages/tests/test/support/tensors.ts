import { arrayType, isComplex, isSingle, positions, read, write } from "../../reference/elements.js";
import { pick, VALUES } from "../../reference/problems.js";

export const sizeOf = (shape) => shape.reduce((size, length) => size * length, 1);

export function shuffled(random, list) {
  const rest = [...list];
  return list.map(() => rest.splice(Math.floor(random() * rest.length), 1)[0]);
}

/** A tensor with its axes in any order in memory, some of them padded, spaced or reversed. `gap` fills the rest. */
export function tensor(random, dtype, shape, { values = "integers", gap = Number.NaN, plain = false } = {}) {
  const strides = [...shape];
  let [span, offset] = [1, 3];
  for (const axis of shuffled(random, [...shape.keys()])) {
    strides[axis] = plain ? span : pick(random, [span, span, span, span, span, span + 1, 2 * span, -span]);
    const reach = Math.max(shape[axis] - 1, 0) * strides[axis];
    span += Math.abs(reach);
    offset -= Math.min(reach, 0);
  }
  const [planar, conj] = [0.3, 0.3].map((odds) => isComplex(dtype) && random() < odds);
  const allocate = (width) => new (arrayType(dtype))((span + 6) * width).fill(gap);
  const result = { dtype, data: allocate(isComplex(dtype) && !planar ? 2 : 1), shape, strides, offset, conj };
  if (planar) result.imag = allocate(1);
  const draw = () => Array.from({ length: sizeOf(shape) }, () => VALUES[values](random, isSingle(dtype)));
  write(result, { re: draw(), im: draw() });
  return result;
}

/** The same matrix over a copy of its arrays in an arena. */
export function inArena(arena, matrix) {
  const move = (array) => {
    const { data } = arena.zeros([array.length], isSingle(matrix.dtype) ? "float32" : "float64");
    data.set(array);
    return data;
  };
  return { ...matrix, data: move(matrix.data), imag: matrix.imag && move(matrix.imag) };
}

/** 0, 1, 2 and so on, in row-major order. */
export function counting(shape) {
  const data = Float64Array.from({ length: sizeOf(shape) }, (_, index) => index);
  const strides = shape.map((_, axis) => sizeOf(shape.slice(axis + 1)));
  return { dtype: "float64", data, shape, strides, offset: 0, conj: false };
}

/** One loop over every label, for a spec with an arrow and no ellipsis. */
export function naiveEinsum(spec, operands) {
  const terms = spec.split(/,|->/).map((term) => [...term]);
  const output = terms.pop();
  const lengths = new Map();
  for (const [index, term] of terms.entries())
    for (const [axis, label] of term.entries())
      if ((lengths.get(label) ?? 1) === 1) lengths.set(label, operands[index].shape[axis]);
  const shape = output.map((label) => lengths.get(label));
  /** For each turn of the loop, which element of a row-major tensor it uses. */
  const visits = (term, own) => {
    const { strides } = counting(own);
    const strideOf = (label) =>
      term.reduce((sum, each, axis) => sum + (each === label && own[axis] > 1 ? strides[axis] : 0), 0);
    return positions({ shape: [...lengths.values()], strides: [...lengths.keys()].map(strideOf), offset: 0 });
  };
  const factors = operands.map((operand, index) => ({ ...read(operand), at: visits(terms[index], operand.shape) }));
  const [re, im] = [0, 0].map(() => new Array(sizeOf(shape)).fill(0));
  visits(output, shape).forEach((to, turn) => {
    let [x, y] = [1, 0];
    for (const factor of factors) {
      const [u, v] = [factor.re[factor.at[turn]], factor.im[factor.at[turn]]];
      [x, y] = [x * u - y * v, x * v + y * u];
    }
    re[to] += x;
    im[to] += y;
  });
  return { shape, re, im };
}
