/** Tests for overlap between matrices. */
import { getArrayBuffer, getArrayByteOffset, getScalarBytes, type ScalarArray } from "./arrays.ts";
import { countElements, forEachOffset, getExtent, getScalarsPerElement, type Layout } from "./layout.ts";
import type { AnyMatrix } from "./types.ts";

const modulo = (x: number, period: number): number => ((x % period) + period) % period;

/**
 * Returns a fast, conservative test of whether `y`, shifted by some distance, has no offset in common with `x`: true is
 * always right, but false may not be. Blocks of one matrix are distinguished by their offsets modulo a stride.
 */
export function createDisjointTest(x: Layout, y: Layout): (distance: number) => boolean {
  const [[xLow, xHigh], [yLow, yHigh]] = [getExtent(x), getExtent(y)];
  const periods = [...new Set([...x.strides, ...y.strides].map(Math.abs))].flatMap((period) => {
    const [[xFrom, xTo], [yFrom, yTo]] = [x, y].map((layout) =>
      getExtent({ ...layout, strides: layout.strides.map((stride) => (stride % period === 0 ? 0 : stride)) }),
    );
    const [minGap, maxGap] = [xTo - xFrom + 1, period - 1 - (yTo - yFrom)];
    return minGap <= maxGap ? [{ period, start: yFrom - xFrom, minGap, maxGap }] : [];
  });
  return (distance) => {
    if (xHigh < yLow + distance || yHigh + distance < xLow) return true;
    for (const { period, start, minGap, maxGap } of periods) {
      const gap = modulo(start + distance, period);
      if (minGap <= gap && gap <= maxGap) return true;
    }
    return false;
  };
}

const isShared = (buffer: ArrayBufferLike): boolean =>
  !(buffer instanceof ArrayBuffer) && Object.prototype.toString.call(buffer) === "[object SharedArrayBuffer]";

/** Returns the bytes from the start of `x` to the start of `y`, or undefined if they are in different memories. */
export function getByteDistance(x: ScalarArray, y: ScalarArray): number | undefined {
  if (x === y) return 0;
  const xBuffer = getArrayBuffer(x);
  const yBuffer = getArrayBuffer(y);
  // Two SharedArrayBuffer objects can refer to the same memory, and JavaScript cannot detect that.
  const mayAlias = xBuffer === yBuffer || (isShared(xBuffer) && isShared(yBuffer));
  return mayAlias ? getArrayByteOffset(y) - getArrayByteOffset(x) : undefined;
}

/** Returns whether two positions of `layout` have the same offset. The test is exact. */
export function hasSelfOverlap(layout: Layout): boolean {
  const { shape, strides } = layout;
  if (countElements(shape) === 0) return false;
  const axes = shape.map((length, axis) => [length, Math.abs(strides[axis])]).filter(([length]) => length > 1);
  let span = 0;
  const nested = axes
    .sort((x, y) => x[1] - y[1])
    .every(([length, stride]) => {
      const isBeyondSpan = stride > span;
      span += (length - 1) * stride;
      return isBeyondSpan;
    });
  if (nested) return false;

  // Interleaved axes, such as strides (3, 2), are rare, so they use a bitmap of all offsets.
  const [low, high] = getExtent(layout);
  if (countElements(shape) > high - low + 1 || axes[0][1] === 0) return true;
  const seen = new Uint8Array(Math.floor((high - low) / 8) + 1);
  let repeats = false;
  forEachOffset({ shape, strides, offset: layout.offset - low }, (index) => {
    const [byte, bit] = [Math.floor(index / 8), 1 << (index % 8)];
    repeats ||= (seen[byte] & bit) !== 0;
    seen[byte] |= bit;
  });
  return repeats;
}

const getPlanes = ({ data, imag }: AnyMatrix): ScalarArray[] => (imag ? [data, imag] : [data]);

/** Returns the layout of one plane of a wide matrix in 4-byte words, from the start of its buffer. */
function getWordLayout(matrix: AnyMatrix, plane: ScalarArray): Layout {
  const words = (getScalarsPerElement(matrix) * getScalarBytes(plane)) / 4;
  const strides = [...matrix.strides.map((stride) => stride * words), 1];
  return { shape: [...matrix.shape, words], strides, offset: matrix.offset * words + getArrayByteOffset(plane) / 4 };
}

/**
 * Returns whether writing `out` element by element may overwrite an element of `input` before it is read. Both must
 * have wide types, and `input` must broadcast to `out`. It is false if they are disjoint or identical.
 */
export const mayClobber = (out: AnyMatrix, input: AnyMatrix): boolean =>
  getPlanes(out).some((written) =>
    getPlanes(input).some((read) => {
      if (getByteDistance(written, read) === undefined) return false;
      const [x, y] = [getWordLayout(out, written), getWordLayout(input, read)];
      const hasSameStride = (length: number, axis: number): boolean =>
        length === 1 ||
        (length === y.shape.at(axis - x.shape.length) && x.strides[axis] === y.strides.at(axis - x.shape.length));
      return !(x.offset === y.offset && out.shape.every(hasSameStride)) && !createDisjointTest(x, y)(0);
    }),
  );

/** Returns whether two matrices of wide types have a scalar in common. The test is exact but slow. */
export function haveCommonElement(x: AnyMatrix, y: AnyMatrix): boolean {
  return getPlanes(x).some((plane) =>
    getPlanes(y).some((other) => {
      if (getArrayBuffer(plane) !== getArrayBuffer(other)) return false;
      const marked = new Uint8Array(getArrayBuffer(plane).byteLength / 4);
      let found = false;
      forEachOffset(getWordLayout(x, plane), (word) => marked[word]++);
      forEachOffset(getWordLayout(y, other), (word) => (found ||= marked[word] > 0));
      return found;
    }),
  );
}

/** Returns whether a planar matrix's real and imaginary parts share an element. */
export function havePlanesOverlap({ data, imag, shape, strides, offset }: AnyMatrix): boolean {
  if (!imag || getArrayBuffer(data) !== getArrayBuffer(imag)) return false;
  const planeDistance = (getArrayByteOffset(imag) - getArrayByteOffset(data)) / getScalarBytes(data);
  return hasSelfOverlap({ shape: [...shape, 2], strides: [...strides, planeDistance], offset });
}
