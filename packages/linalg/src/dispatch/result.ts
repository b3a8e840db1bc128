import type { StridedArgument } from "@gemmsmith/generator/abi/record";
import type { LinalgContext } from "../core/context.ts";
import type { Triangle } from "../core/copy.ts";
import { copyElements } from "../core/copy.ts";
import { WorkMatrix } from "../core/matrix.ts";
import {
  allocateResult,
  createMismatchError,
  type FloatArray,
  getArrayKind,
  getArrayLength,
  type Matrix,
  OUT,
} from "../core/runtime.ts";
import { Argument } from "./argument.ts";
import { mustStage } from "./staging.ts";

/** A result matrix: `options.out` if provided, otherwise newly allocated. */
export class Result extends Argument {
  /** Its field name, if the function returns an object. */
  readonly field: string;
  /** Its index among the call's operands. */
  readonly operand: number;
  readonly isNew: boolean;

  constructor(matrix: Matrix, name: string, rank: number, field: string, operand: number, isNew: boolean) {
    super(matrix, name, rank);
    this.field = field;
    this.operand = operand;
    this.isNew = isNew;
  }

  /** Returns memory in which the kernels can write `count` matrices, from the current one. `copyOut` must follow. */
  getAccessible(context: LinalgContext, count: number): StridedArgument {
    const { location, rows, cols } = this;
    return mustStage(context, count * rows * cols)
      ? this.getStaging(count, rows, cols, false).allocate(context)
      : location;
  }

  /** Copies those matrices to the caller's arrays. A matrix for which `isValid` returns false is left unchanged. */
  copyOut(
    context: LinalgContext,
    from: StridedArgument,
    count: number,
    isValid?: (batchIndex: number) => boolean,
  ): void {
    const { location, rows, cols } = this;
    if (from === location) return;
    const staging = this.getStaging(count, rows, cols, false);
    // The caller's values are copied into the staging buffer, so that it can still be copied out in one pass.
    for (let batchIndex = 0; isValid && batchIndex < count; batchIndex++) {
      if (isValid(batchIndex)) continue;
      const { data } = context;
      for (let i = 0; i < rows; i++) {
        for (let j = 0; j < cols; j++) {
          const [stagedOffset, callerOffset] = [from, location].map(
            (view) => view.offset + batchIndex * view.batchStride + i * view.rowStride + j * view.columnStride,
          );
          data[stagedOffset] = (location.data as FloatArray)[callerOffset];
          if (context.parts === 2)
            data[stagedOffset + from.imagOffset] = (location.imag ?? (location.data as FloatArray))[
              callerOffset + location.imagOffset
            ];
        }
      }
    }
    staging.copyOut(context, from.offset, from.imagOffset, location, location.offset);
  }

  /** Stores the current matrix. With `triangle`, the other elements are zeroed. */
  store(from: WorkMatrix, triangle?: Triangle): void {
    if (triangle && !this.isNew)
      this.fill(from.context, 0, { side: triangle.side === "lower" ? "upper" : "lower", strict: true });
    this.write(from, triangle);
  }

  private write(from: WorkMatrix, triangle: Triangle | undefined): void {
    const { context } = from;
    const { location } = this;
    const conj = this.conj !== from.conj;
    if (!mustStage(context, this.rows * this.cols))
      copyElements(context, from.strided, location, this.rows, this.cols, conj, triangle);
    else {
      this.forEachChunk(context, (i, j, rows, cols) => {
        if (triangle && (triangle.side === "lower" ? i + rows <= j : j + cols <= i)) return;
        const staging = this.getStaging(1, rows, cols, false);
        const buffer = staging.allocate(context, triangle !== undefined);
        copyElements(context, from.submatrix(i, j).strided, buffer, rows, cols, conj, triangle, i - j);
        staging.copyOut(
          context,
          buffer.offset,
          buffer.imagOffset,
          location,
          location.offset + i * location.rowStride + j * location.columnStride,
        );
      });
    }
  }

  /** Sets every real and imaginary part of the current matrix to `value`. */
  fill(anyContext: LinalgContext, value: number, triangle?: Triangle): void {
    const context = anyContext.forDType(this.dtype);
    context.withScope(() => {
      const row = context.allocateScalars(this.cols);
      context.data.fill(value, row, row + this.cols);
      this.write(new WorkMatrix(context, row, this.rows, this.cols, 0, true), triangle);
    });
  }

  /** Sets element i of the current result, which is a vector or a scalar. */
  set(i: number, re: number, im = 0): void {
    const { data, imag, offset, rowStride } = this.location as StridedArgument & { data: FloatArray };
    data[offset + i * rowStride] = re;
    if (imag || this.location.imagOffset === 1)
      (imag ?? data)[offset + i * rowStride + this.location.imagOffset] = this.conj ? -im : im;
  }
}

/** An integer result, such as pivots: `perMatrix` values for each matrix, concatenated. */
export class IndexResult {
  readonly field: string;
  readonly failureValue: number;
  readonly perMatrix: number;
  /** Whether it is returned as a plain number, because it is a single value. */
  readonly isNumber: boolean;
  private readonly length: number;
  /** Set during a call. */
  data: Int32Array | undefined;

  constructor(field: string, failureValue: number, count: number, perMatrix: number, isNumber: boolean) {
    this.field = field;
    this.failureValue = failureValue;
    this.perMatrix = perMatrix;
    this.isNumber = isNumber;
    this.length = count * perMatrix;
  }

  get value(): number | Int32Array | undefined {
    return this.isNumber ? this.data?.[0] : this.data;
  }

  /** Binds the corresponding field of `options.out`, or allocates a new array. */
  bind(supplied: unknown): void {
    const { length, field } = this;
    const name = field ? `${OUT}.${field}` : OUT;
    if (supplied === undefined || this.isNumber) this.data = allocateResult("Int32Array", length, 4) as Int32Array;
    else if (getArrayKind(supplied) !== "Int32Array")
      throw createMismatchError("DTYPE", name, "an Int32Array", supplied);
    else if (getArrayLength(supplied as Int32Array) === length) this.data = supplied as Int32Array;
    else throw createMismatchError("SHAPE", `${name}.length`, String(length), getArrayLength(supplied as Int32Array));
  }

  /** Throws if a callback has detached or shrunk the bound array. */
  checkBounds(): void {
    const length = getArrayLength(this.data as Int32Array);
    if (length < this.length)
      throw createMismatchError("BOUNDS", `${OUT}.${this.field}.length`, String(this.length), length);
  }

  set(index: number, i: number, value: number): void {
    (this.data as Int32Array)[index * this.perMatrix + i] = value;
  }
}
