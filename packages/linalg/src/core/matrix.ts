/**
 * The operands of the algorithms: matrices and index arrays in the workspace. They store offsets, not arrays, so they
 * stay valid when it grows.
 */

import type { StridedArgument } from "@gemmsmith/generator/abi/record";
import type { LinalgContext } from "./context.ts";
import type { Triangle } from "./copy.ts";
import { copyElements } from "./copy.ts";
import type { Update } from "./runtime.ts";

export const LOWER: Triangle = { side: "lower" };
export const HERMITIAN: Triangle = { side: "lower", hermitian: true };

/**
 * A column-major or row-major matrix, optionally conjugated. `offset` and `ld` are in scalars. A complex column (or
 * row) stores its real parts, then its imaginary parts from `ld / 2`.
 */
export class WorkMatrix {
  readonly context: LinalgContext;
  readonly offset: number;
  readonly rows: number;
  readonly cols: number;
  readonly ld: number;
  readonly isRowMajor: boolean;
  readonly conj: boolean;

  constructor(
    context: LinalgContext,
    offset: number,
    rows: number,
    cols: number,
    ld: number,
    isRowMajor = false,
    conj = false,
  ) {
    this.context = context;
    this.offset = offset;
    this.rows = rows;
    this.cols = cols;
    this.ld = ld;
    this.isRowMajor = isRowMajor;
    this.conj = conj;
  }

  /** Returns the offset of the real part of element (i, j). */
  getOffset(i: number, j: number): number {
    return this.isRowMajor ? this.offset + i * this.ld + j : this.offset + i + j * this.ld;
  }

  /** Returns the real part. */
  get(i: number, j = 0): number {
    return this.context.data[this.getOffset(i, j)];
  }
  /** Returns the imaginary part, or 0 for a real type. */
  getImag(i: number, j = 0): number {
    const stored = this.context.parts === 2 ? this.context.data[this.getOffset(i, j) + this.ld / 2] : 0;
    return this.conj ? -stored : stored;
  }
  set(i: number, j: number, re: number, im = 0): void {
    const { data, parts } = this.context;
    const offset = this.getOffset(i, j);
    data[offset] = re;
    if (parts === 2) data[offset + this.ld / 2] = this.conj ? -im : im;
  }

  submatrix(i: number, j: number, rows = this.rows - i, cols = this.cols - j): WorkMatrix {
    return new WorkMatrix(this.context, this.getOffset(i, j), rows, cols, this.ld, this.isRowMajor, this.conj);
  }
  getColumn(j: number): WorkMatrix {
    return this.submatrix(0, j, this.rows, 1);
  }
  get transposed(): WorkMatrix {
    return new WorkMatrix(this.context, this.offset, this.cols, this.rows, this.ld, !this.isRowMajor, this.conj);
  }
  get adjoint(): WorkMatrix {
    return new WorkMatrix(this.context, this.offset, this.cols, this.rows, this.ld, !this.isRowMajor, !this.conj);
  }
  /** The real parts, as a matrix of the real type. */
  get real(): WorkMatrix {
    return new WorkMatrix(this.context.real, this.offset, this.rows, this.cols, this.ld, this.isRowMajor);
  }
  /**
   * The real and imaginary parts as adjacent columns of a real matrix, for a real operator to act on. In a row-major
   * matrix, the padding is between them.
   */
  get planes(): WorkMatrix {
    const { context, offset, rows, cols, ld, isRowMajor } = this;
    if (context.parts === 1) return this;
    return new WorkMatrix(
      context.real,
      offset,
      rows,
      isRowMajor ? ld / 2 + cols : 2 * cols,
      isRowMajor ? ld : ld / 2,
      isRowMajor,
    );
  }
  get strided(): StridedArgument {
    const { offset, ld, isRowMajor } = this;
    const imagOffset = this.context.parts === 2 ? ld / 2 : 0;
    return {
      data: undefined,
      imag: undefined,
      offset,
      rowStride: isRowMajor ? ld : 1,
      columnStride: isRowMajor ? 1 : ld,
      imagOffset,
      batchStride: 0,
    };
  }

  clear(): void {
    const a = this.isRowMajor ? this.transposed : this;
    this.context.core.clear({ rows: a.rows, cols: a.cols, a });
  }
  /** Sets the diagonal to 1, from column `from` on. */
  setDiagonal(from = 0): this {
    for (let j = from; j < Math.min(this.rows, this.cols); j++) this.set(j, j, 1);
    return this;
  }
  /** Applies `transform` to each real and imaginary part, in place. */
  map(transform: (x: number) => number): void {
    const [{ data, parts }, { offset, rows, cols, ld }] = [this.context, this.isRowMajor ? this.transposed : this];
    for (let plane = 0; plane < parts * cols; plane++) {
      const start = offset + (plane * ld) / parts;
      for (let i = start; i < start + rows; i++) data[i] = transform(data[i]);
    }
  }

  /** The two matrices must not overlap (lacpy). */
  copyFrom(source: WorkMatrix): void {
    copyElements(this.context, source.strided, this.strided, this.rows, this.cols, source.conj !== this.conj);
  }
  /** Computes `this = alpha a b + beta this` (gemm). It must not overlap `a` or `b`. */
  setProduct(a: WorkMatrix, b: WorkMatrix, update: Update = {}): this {
    this.context.multiplier.multiply(this, a, b, update, this.context.threads);
    return this;
  }
  subtractProduct(a: WorkMatrix, b: WorkMatrix, lower = false): void {
    this.setProduct(a, b, { alpha: -1, beta: 1, lower });
  }
}

/** An array of 32-bit integers, such as pivots. `offset` is in integers. */
export class WorkIndices {
  readonly context: LinalgContext;
  readonly offset: number;

  constructor(context: LinalgContext, offset: number) {
    this.context = context;
    this.offset = offset;
  }

  get(i: number): number {
    return this.context.workspace.i32[this.offset + i];
  }
  set(i: number, value: number): void {
    this.context.workspace.i32[this.offset + i] = value;
  }
  subarray(i: number): WorkIndices {
    return new WorkIndices(this.context, this.offset + i);
  }
}
