/**
 * The inner loops of the array functions. A JIT specialises a loop for the array types that it has seen, and a loop
 * that has seen both precisions runs at a third of the speed, so `precision.ts` loads this module once per precision.
 * No two loops share a counter, and strided loops terminate by inequality with their end: V8 is a third slower
 * otherwise.
 */
import { createSubarray, type FloatArray } from "../matrix/arrays.ts";
import { computeModulus, divideComplex, isSafeMagnitude } from "../matrix/complex-arithmetic.ts";

/** Computes `z = x op y` over `n` contiguous elements, interleaved if complex. `z` may alias `x` or `y`. */
export type Loop = (n: number, z: FloatArray, x: FloatArray, y: FloatArray) => void;

/** A strided rectangle of scalars in an array. */
export interface StridedBlock {
  array: FloatArray;
  offset: number;
  rowStride: number;
  columnStride: number;
}

/**
 * `depth` terms of each of `lanes` reductions, starting at term index `first`. Strides are in scalars, and `step` is
 * nonzero.
 */
export interface ReductionTerms {
  re: FloatArray;
  im: FloatArray | undefined;
  offset: number;
  /** The index offset from a real part to its imaginary part. */
  imagOffset: number;
  /** The sign of the imaginary parts: -1 if conjugated. */
  sign: number;
  first: number;
  depth: number;
  step: number;
  lanes: number;
  laneStep: number;
}

/** The totals per lane: a real part, an imaginary part and an index. */
export const TOTAL_SLOTS = 3;
/** The number of terms that are summed sequentially before pairwise summation takes over. */
export const PAIRWISE_LEAF = 128;

/** Accumulates `terms` into the totals that start at index `to`. Sums restart at each leaf. */
export type ReductionLoop = (totals: Float64Array, to: number, terms: ReductionTerms, scale: number) => void;

/** For rows of at least this length, `TypedArray.set` and `fill` are faster than a loop. */
const MIN_BULK_LENGTH = 128;
/** Rows of up to this length are copied a column at a time, since starting a loop costs as much as copying them. */
const MAX_SHORT_ROW = 4;

/**
 * Returns `index` in the engine's integer representation. A value computed through -0 is stored as a float, and one
 * such argument permanently deoptimises a loop to floating-point counters.
 */
export const toSmallInteger = (index: number): number => Math.trunc(index + 0);

const elementwise = {
  add(n, z, x, y) {
    for (let i = 0; i < n - 3; i += 4) {
      z[i] = x[i] + y[i];
      z[i + 1] = x[i + 1] + y[i + 1];
      z[i + 2] = x[i + 2] + y[i + 2];
      z[i + 3] = x[i + 3] + y[i + 3];
    }
    for (let i = n & ~3; i < n; i++) z[i] = x[i] + y[i];
  },

  subtract(n, z, x, y) {
    for (let i = 0; i < n - 3; i += 4) {
      z[i] = x[i] - y[i];
      z[i + 1] = x[i + 1] - y[i + 1];
      z[i + 2] = x[i + 2] - y[i + 2];
      z[i + 3] = x[i + 3] - y[i + 3];
    }
    for (let i = n & ~3; i < n; i++) z[i] = x[i] - y[i];
  },

  multiply(n, z, x, y) {
    for (let i = 0; i < n - 3; i += 4) {
      z[i] = x[i] * y[i];
      z[i + 1] = x[i + 1] * y[i + 1];
      z[i + 2] = x[i + 2] * y[i + 2];
      z[i + 3] = x[i + 3] * y[i + 3];
    }
    for (let i = n & ~3; i < n; i++) z[i] = x[i] * y[i];
  },

  /** `multiply` for a constant `y`. */
  scale(n, z, x, y) {
    const factor = y[0];
    for (let i = 0; i < n - 3; i += 4) {
      z[i] = x[i] * factor;
      z[i + 1] = x[i + 1] * factor;
      z[i + 2] = x[i + 2] * factor;
      z[i + 3] = x[i + 3] * factor;
    }
    for (let i = n & ~3; i < n; i++) z[i] = x[i] * factor;
  },

  divide(n, z, x, y) {
    for (let i = 0; i < n; i++) z[i] = x[i] / y[i];
  },

  abs(n, z, x) {
    for (let i = 0; i < n - 3; i += 4) {
      z[i] = Math.abs(x[i]);
      z[i + 1] = Math.abs(x[i + 1]);
      z[i + 2] = Math.abs(x[i + 2]);
      z[i + 3] = Math.abs(x[i + 3]);
    }
    for (let i = n & ~3; i < n; i++) z[i] = Math.abs(x[i]);
  },

  multiplyComplex(n, z, x, y) {
    for (let i = 0; i < 2 * n; i += 2) {
      const a = x[i];
      const b = x[i + 1];
      const c = y[i];
      const d = y[i + 1];
      z[i] = a * c - b * d;
      z[i + 1] = a * d + b * c;
    }
  },

  divideComplex(n, z, x, y) {
    for (let i = 0; i < 2 * n; i += 2) {
      const a = x[i];
      const b = x[i + 1];
      const c = y[i];
      const d = y[i + 1];
      const re = a * c + b * d;
      const im = b * c - a * d;
      const squares = c * c + d * d;
      if (d === 0 && c !== 0) {
        z[i] = (a + b * d) / c;
        z[i + 1] = (b - a * d) / c;
      } else if (isSafeMagnitude(squares) && isSafeMagnitude(Math.abs(re)) && isSafeMagnitude(Math.abs(im))) {
        z[i] = re / squares;
        z[i + 1] = im / squares;
      } else divideComplex(a, b, c, d, z, i);
    }
  },

  absComplex(n, z, x) {
    for (let i = 0; i < n; i++) z[i] = computeModulus(x[2 * i], x[2 * i + 1]);
  },
} satisfies Record<string, Loop>;

const reductions = {
  sum(totals, to, { re, im, offset, imagOffset, sign, first, depth, step, lanes, laneStep }) {
    const paired = toSmallInteger((depth & ~1) * step);
    for (; lanes > 0; lanes--, offset += laneStep, to += TOTAL_SLOTS) {
      let total = first % PAIRWISE_LEAF ? totals[to] : 0;
      if (im) {
        let imag = first % PAIRWISE_LEAF ? sign * totals[to + 1] : 0;
        for (let i = offset, end = offset + paired, pairStep = 2 * step; i !== end; i += pairStep) {
          total += re[i] + re[i + step];
          imag += im[i + imagOffset] + im[i + imagOffset + step];
        }
        totals[to + 1] = sign * (depth & 1 ? imag + im[offset + imagOffset + paired] : imag) + 0;
      } else
        for (let i = offset, end = offset + paired, pairStep = 2 * step; i !== end; i += pairStep)
          total += re[i] + re[i + step];
      totals[to] = depth & 1 ? total + re[offset + paired] : total;
    }
  },

  /** The sum of the terms times `scale`, for totals that overflowed. It is separate so that `sum` has no multiplication. */
  scaledSum(totals, to, { re, im, offset, imagOffset, sign, first, depth, step, lanes, laneStep }, scale) {
    for (; lanes > 0; lanes--, offset += laneStep, to += TOTAL_SLOTS) {
      if (first % PAIRWISE_LEAF === 0) totals.fill(0, to, to + 2);
      for (let term = 0, i = offset; term < depth; term++, i += step) {
        totals[to] += scale * re[i];
        if (im) totals[to + 1] += sign * scale * im[i + imagOffset];
      }
    }
  },

  /** Sums the squares of the terms times `scale`, two scalars at a time: the parts of one term, or two terms. */
  squares(totals, to, { re, im, offset, imagOffset, first, depth, step, lanes, laneStep }, scale) {
    const other = im ?? re;
    const toOther = im ? imagOffset : step;
    const stride = im ? step : 2 * step;
    const paired = toSmallInteger((im ? depth : depth >> 1) * stride);
    for (; lanes > 0; lanes--, offset += laneStep, to += TOTAL_SLOTS) {
      let total = first % PAIRWISE_LEAF ? totals[to] : 0;
      for (let i = offset, end = offset + paired; i !== end; i += stride) {
        const x = scale * re[i];
        const y = scale * other[i + toOther];
        total += x * x + y * y;
      }
      const last = !im && depth & 1 ? scale * re[offset + paired] : 0;
      totals[to] = total + last * last;
    }
  },

  magnitudes(totals, to, { re, im, offset, imagOffset, first, depth, step, lanes, laneStep }) {
    for (const span = toSmallInteger(depth * step); lanes > 0; lanes--, offset += laneStep, to += TOTAL_SLOTS) {
      let total = first % PAIRWISE_LEAF ? totals[to] : 0;
      for (let i = offset, end = offset + span; i !== end; i += step)
        total += im ? computeModulus(re[i], im[i + imagOffset]) : Math.abs(re[i]);
      totals[to] = total;
    }
  },

  largestMagnitude(totals, to, { re, im, offset, imagOffset, first, depth, step, lanes, laneStep }) {
    for (const span = toSmallInteger(depth * step); lanes > 0; lanes--, offset += laneStep, to += TOTAL_SLOTS) {
      let total = first ? totals[to] : 0;
      for (let i = offset, end = offset + span; i !== end; i += step) {
        const x = im ? computeModulus(re[i], im[i + imagOffset]) : Math.abs(re[i]);
        if (!(x <= total)) total = Math.max(total, x);
      }
      totals[to] = total;
    }
  },

  /**
   * Finds the first NaN, or else the first term that is largest after multiplying by `scale`, ordered by real then
   * imaginary part.
   */
  extreme(totals, to, { re, im, offset, imagOffset, sign, first, depth, step, lanes, laneStep }, scale) {
    for (const span = toSmallInteger(depth * step); lanes > 0; lanes--, offset += laneStep, to += TOTAL_SLOTS) {
      let best = scale * (first ? totals[to] : re[offset]);
      let bestImag = im ? scale * (first ? totals[to + 1] : sign * im[offset + imagOffset]) : 0;
      let bestOffset = first ? -1 : offset;
      const isComparable = !Number.isNaN(best) && !Number.isNaN(bestImag);
      if (isComparable && im) {
        for (let i = offset, end = offset + span; i !== end; i += step) {
          const x = scale * re[i];
          const y = scale * sign * im[i + imagOffset];
          if (x === best ? y <= bestImag : x < best && !Number.isNaN(y)) continue;
          best = x;
          bestImag = y;
          bestOffset = i;
          if (Number.isNaN(x) || Number.isNaN(y)) break;
        }
      } else if (isComparable) {
        for (let i = offset, end = offset + span; i !== end; i += step) {
          const x = scale * re[i];
          if (x <= best) continue;
          best = x;
          bestOffset = i;
          if (Number.isNaN(x)) break;
        }
      }
      if (bestOffset < 0) continue;
      totals[to] = scale * best;
      totals[to + 1] = scale * bestImag;
      totals[to + 2] = first + Math.abs((bestOffset - offset) / step);
    }
  },
} satisfies Record<string, ReductionLoop>;

/** Computes `to = sign * from`. The strides of `to` must be nonzero. */
function copyBlock(rows: number, cols: number, to: StridedBlock, from: StridedBlock, sign: number): void {
  const { array: z, columnStride: zStep } = to;
  const { array: x, columnStride: xStep } = from;
  if (cols <= MAX_SHORT_ROW && rows > 2 * cols) {
    const [zRowStep, xRowStep] = [to.rowStride, from.rowStride];
    for (let j = 0; j < cols; j++) {
      const first = to.offset + j * zStep;
      const end = first + rows * zRowStep;
      for (let k = first, i = from.offset + j * xStep; k !== end; k += zRowStep, i += xRowStep) z[k] = sign * x[i];
    }
    return;
  }
  for (
    let zOffset = to.offset, xOffset = from.offset;
    rows > 0;
    rows--, zOffset += to.rowStride, xOffset += from.rowStride
  ) {
    if (cols >= MIN_BULK_LENGTH && zStep === 1 && xStep === 0) z.fill(sign * x[xOffset], zOffset, zOffset + cols);
    else if (cols >= MIN_BULK_LENGTH && zStep === 1 && xStep === 1 && sign === 1)
      z.set(createSubarray(x, xOffset, cols), zOffset);
    else
      for (let k = zOffset, i = xOffset, end = k + cols * zStep; k !== end; k += zStep, i += xStep) z[k] = sign * x[i];
  }
}

/**
 * Copies runs of `count` scalars to `z`, starting at `offset`. `runs` holds their indices, relative to `origin` in `x`.
 */
function gather(
  z: FloatArray,
  offset: number,
  x: FloatArray,
  origin: number,
  runs: ArrayLike<number>,
  count: number,
): void {
  for (let index = 0; index < runs.length; index++, offset += count) {
    const from = toSmallInteger(origin + runs[index] * count);
    if (count >= MIN_BULK_LENGTH) z.set(createSubarray(x, from, count), offset);
    else for (let i = 0; i < count; i++) z[offset + i] = x[from + i];
  }
}

/** Stores `count` evenly spaced values in `z`, from index `offset` with this `stride`. */
function storeRange(z: FloatArray, offset: number, stride: number, start: number, stop: number, count: number): void {
  const last = count - 1;
  const step = (stop - start) / last;
  if (step !== 0 && Number.isFinite(step))
    for (let i = 0, k = offset; i < last; i++, k += stride) z[k] = i * step + start;
  else {
    // The step may have underflowed, or the difference overflowed.
    const scale = step === 0 ? 1 : 2;
    const difference = start === stop ? 0 : stop / scale - start / scale;
    for (let i = 1; i < last; i++) z[offset + i * stride] = ((i / last) * difference + start / scale) * scale;
  }
  z[offset + last * stride] = stop;
  z[offset] = start;
}

/** Stores a callback's result that is not a plain number, as element `index` of `z`, or throws. */
export type ResultStore = (z: FloatArray, index: number, value: unknown) => void;

/** `map` from a real type to a real type. */
function mapReal(n: number, z: FloatArray, x: FloatArray, fn: (value: number) => unknown, store: ResultStore): void {
  for (let i = 0; i < n; i++) {
    const value = fn(x[i]);
    if (typeof value === "number") z[i] = value;
    else store(z, i, value);
  }
}

/** `fromFunction` for a real matrix of rank 2. */
function generateReal(
  rows: number,
  cols: number,
  z: FloatArray,
  fn: (i: number, j: number) => unknown,
  store: ResultStore,
): void {
  for (let i = 0, offset = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++, offset++) {
      const value = fn(i, j);
      if (typeof value === "number") z[offset] = value;
      else store(z, offset, value);
    }
  }
}

export const loops = { elementwise, reductions, copyBlock, gather, storeRange, mapReal, generateReal };
