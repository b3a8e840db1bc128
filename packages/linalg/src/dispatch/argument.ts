import type { StridedArgument } from "@gemmsmith/generator/abi/record";
import type { LinalgContext } from "../core/context.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { type Binding, type DType, getScalarsPerElement, type Matrix, OperandLayout } from "../core/runtime.ts";
import { MAX_STAGED_SCALARS, Staging } from "./staging.ts";
import type { GroupRun } from "./types.ts";

/** An input or a result: its layout and, during a call, its arrays and the current matrix of its batch. */
export class Argument {
  readonly layout: OperandLayout<DType>;
  readonly name: string;
  readonly dtype: DType;
  readonly shape: readonly number[];
  conj: boolean;
  /** A vector is one column, and a scalar is a 1 x 1 matrix. */
  readonly rows: number;
  cols: number;
  /** The number of leading batch axes. */
  readonly batchRank: number;
  /** The location of the current matrix. */
  readonly location: StridedArgument;
  /** The scalars per element stride, and the offset of the first matrix. */
  private readonly unit: number;
  private origin = 0;
  private cachedStaging: Staging | undefined;

  /** The last `rank` axes belong to one matrix. */
  constructor(matrix: Matrix, name: string, rank: number) {
    this.layout = new OperandLayout(matrix, name);
    const { shape, strides } = this.layout;
    const [first, unit] = [shape.length - rank, getScalarsPerElement(matrix)];
    this.name = name;
    this.dtype = matrix.dtype;
    this.shape = shape;
    this.conj = matrix.conj;
    this.rows = shape[first] ?? 1;
    this.cols = shape[first + 1] ?? 1;
    this.batchRank = first;
    this.unit = unit;
    // The stride of an axis of length 1 is unconstrained, so it is replaced.
    const [rowStride, columnStride] = [first, first + 1].map((axis) => (shape[axis] > 1 ? strides[axis] * unit : unit));
    this.location = {
      data: undefined,
      imag: undefined,
      offset: 0,
      rowStride,
      columnStride,
      imagOffset: unit - 1,
      batchStride: 0,
    };
  }

  /** Makes a square argument stand for its adjoint. Call it before the first use. */
  convertToAdjoint(): void {
    const { location } = this;
    [location.rowStride, location.columnStride] = [location.columnStride, location.rowStride];
    this.conj = this.dtype.startsWith("complex") && !this.conj;
  }

  bind({ data, imag, offset }: Binding): void {
    const { location } = this;
    location.data = data as StridedArgument["data"];
    location.imag = imag as StridedArgument["data"];
    location.offset = this.origin = offset * this.unit;
  }
  /** Throws if a callback has detached or shrunk the bound arrays. */
  checkBounds(): void {
    this.layout.check({
      data: this.location.data,
      imag: this.location.imag,
      offset: this.origin / this.unit,
    } as Binding);
  }
  /** Otherwise the dispatcher's cache would retain the caller's arrays. */
  unbind(): void {
    this.location.data = this.location.imag = undefined;
  }

  /**
   * Returns the stride in scalars along a batch axis, counted from the last, or 0 if this argument is broadcast along
   * it.
   */
  getBatchStride(fromEnd: number): number {
    const axis = this.batchRank - 1 - fromEnd;
    return axis >= 0 && this.shape[axis] > 1 ? this.layout.strides[axis] * this.unit : 0;
  }

  /** Returns the offset of the matrix at flat `index` of the broadcast batch. */
  getOffset(batch: readonly number[], index: number): number {
    let offset = this.origin;
    for (let fromEnd = 0, rest = index; rest > 0; fromEnd++) {
      const length = batch[batch.length - 1 - fromEnd];
      offset += (rest % length) * this.getBatchStride(fromEnd);
      rest = Math.floor(rest / length);
    }
    return offset;
  }

  /**
   * Maps the matrices of `run`, from the current one, to the columns of `block`. During each call of `visit`, this
   * argument stands for the elements that belong in `slice`: one matrix, or the same column of every matrix.
   */
  forEachSlice(run: GroupRun | undefined, block: WorkMatrix, visit: (slice: WorkMatrix) => void): void {
    if (!run) {
      visit(block);
      return;
    }
    const { location, cols } = this;
    const { offset, columnStride } = location;
    let [sliceCount, sliceStride] = [run.count, this.getBatchStride(run.axis)];
    if (run.count > cols)
      [this.cols, sliceCount, location.columnStride, sliceStride] = [run.count, cols, sliceStride, columnStride];
    try {
      for (let index = 0; index < sliceCount; index++, location.offset += sliceStride)
        visit(block.submatrix(0, index * this.cols, block.rows, this.cols));
    } finally {
      [this.cols, location.offset, location.columnStride] = [cols, offset, columnStride];
    }
  }

  protected getStaging(items: number, rows: number, cols: number, isCopyIn: boolean): Staging {
    const { cachedStaging } = this;
    if (
      cachedStaging?.items === items &&
      cachedStaging.rows === rows &&
      cachedStaging.cols === cols &&
      cachedStaging.columnStride === this.location.columnStride
    )
      return cachedStaging;
    this.cachedStaging = new Staging(this.location, this.layout.planar, items, rows, cols, isCopyIn);
    return this.cachedStaging;
  }

  /**
   * Recursively halves the current matrix along its larger stride until the chunks are small enough to stage. Frees
   * each chunk's buffer after `visit`.
   */
  protected forEachChunk(
    context: LinalgContext,
    visit: (i: number, j: number, rows: number, cols: number) => void,
    i = 0,
    j = 0,
    rows = this.rows,
    cols = this.cols,
  ): void {
    if (rows * cols * context.parts <= MAX_STAGED_SCALARS) {
      if (rows * cols > 0) context.withScope(() => visit(i, j, rows, cols));
    } else if (cols === 1 || (rows > 1 && Math.abs(this.location.rowStride) >= Math.abs(this.location.columnStride))) {
      this.forEachChunk(context, visit, i, j, rows >> 1, cols);
      this.forEachChunk(context, visit, i + (rows >> 1), j, rows - (rows >> 1), cols);
    } else {
      this.forEachChunk(context, visit, i, j, rows, cols >> 1);
      this.forEachChunk(context, visit, i, j + (cols >> 1), rows, cols - (cols >> 1));
    }
  }
}
