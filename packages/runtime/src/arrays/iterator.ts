/**
 * The strided traversal of all array functions, modelled on NumPy's buffered iterator. It indexes a matrix's elements
 * in the order of a shape that it broadcasts to, and exposes any index range as a contiguous array: in place if the
 * layout allows, otherwise as a copy.
 */
import type { Binding } from "../backends/backend.ts";
import { createSubarray, elementTypes, type FloatArray } from "../matrix/arrays.ts";
import { type CopyAxis, mergeCopyAxes } from "../matrix/copy.ts";
import { getDenseStrides, getScalarsPerElement } from "../matrix/layout.ts";
import type { Matrix } from "../matrix/types.ts";
import { toSmallInteger } from "./loops.ts";
import { getLoops, type Loops } from "./precision.ts";

/** The scalars per staging buffer. Three buffers fit in any L2 cache, and amortise the cost of starting a block. */
export const STAGING_LENGTH = 4096;

export class StridedIterator {
  /** The axes, slowest first. `from` is the stride in the matrix and `to` the stride in the index, both in elements. */
  readonly axes: CopyAxis[];
  readonly inner: CopyAxis;
  readonly loops: Loops;
  /** Scalars per element in `data`, and in an exposed range. A real matrix can be exposed as a complex one. */
  readonly unit: number;
  readonly parts: number;
  readonly isComplex: boolean;
  readonly sign: number;
  /** The number of consecutive elements that `data` already stores in the exposed form, or 0. */
  readonly contiguousLength: number;

  /** `order` lists the axes from the slowest to the fastest. */
  constructor(m: Matrix, shape = m.shape, parts: number = elementTypes[m.dtype].parts, order?: number[]) {
    const added = shape.length - m.shape.length;
    this.axes = mergeCopyAxes(
      getDenseStrides(shape, order).map((to, axis) => ({
        length: shape[axis],
        from: axis >= added && m.shape[axis - added] > 1 ? m.strides[axis - added] : 0,
        to,
      })),
    );
    this.inner = this.axes[this.axes.length - 1];
    this.loops = getLoops(m.dtype);
    this.unit = getScalarsPerElement(m);
    this.parts = parts;
    this.isComplex = elementTypes[m.dtype].parts === 2;
    this.sign = m.conj && this.isComplex ? -1 : 1;
    this.contiguousLength = this.unit === parts && this.sign === 1 && this.inner.from === 1 ? this.inner.length : 0;
  }

  /** Returns the offset, in elements from the first, of the element with this `index`. */
  getOffset(index: number): number {
    let offset = 0;
    if (index > 0) for (const { length, from, to } of this.axes) offset += (Math.floor(index / to) % length) * from;
    return offset;
  }

  /**
   * Returns the range in place, or undefined if it is not stored in the exposed form. The array may extend beyond the
   * range.
   */
  getRangeView({ data, offset }: Binding, start: number, count: number): FloatArray | undefined {
    if (this.contiguousLength === 0 || (start % this.contiguousLength) + count > this.contiguousLength)
      return undefined;
    const position = (offset + this.getOffset(start)) * this.unit;
    return (position === 0 ? data : createSubarray(data, position, count * this.parts)) as FloatArray;
  }

  /** Returns the range, in place or copied to `buffer`. */
  read(from: Binding, start: number, count: number, buffer: FloatArray): FloatArray {
    return this.getRangeView(from, start, count) ?? this.transfer(from, start, count, buffer, 0, false);
  }

  /**
   * Copies a range to `buffer` at `offset`, or from it if `isCopyOut`, as many full rows at a time as possible. Returns
   * `buffer`.
   */
  transfer(
    matrix: Binding,
    start: number,
    count: number,
    buffer: FloatArray,
    offset: number,
    isCopyOut: boolean,
  ): FloatArray {
    const { unit, parts, inner, axes } = this;
    const { length } = inner;
    const outer = axes.length > 1 ? axes[axes.length - 2] : inner;
    if (parts === 2 && !this.isComplex) buffer.fill(0, offset, offset + 2 * count);
    for (const end = start + count; start < end;) {
      const cols = Math.min(length - (start % length), end - start);
      const rowsLeft = outer.length - (Math.floor(start / length) % outer.length);
      const rows = cols < length ? 1 : Math.min(Math.floor((end - start) / length), rowsLeft);
      const strided = {
        array: matrix.data as FloatArray,
        offset: toSmallInteger((matrix.offset + this.getOffset(start)) * unit),
        rowStride: toSmallInteger(outer.from * unit),
        columnStride: toSmallInteger(inner.from * unit),
      };
      const dense = {
        array: buffer,
        offset: toSmallInteger(offset),
        rowStride: toSmallInteger(length * parts),
        columnStride: parts,
      };
      const to = isCopyOut ? strided : dense;
      const from = isCopyOut ? dense : strided;
      this.loops.copyBlock(rows, cols, to, from, 1);
      if (this.isComplex) {
        strided.array = (matrix.imag ?? matrix.data) as FloatArray;
        strided.offset += unit - 1;
        dense.offset++;
        this.loops.copyBlock(rows, cols, to, from, this.sign);
      }
      start += rows * cols;
      offset += rows * cols * parts;
    }
    return buffer;
  }
}
