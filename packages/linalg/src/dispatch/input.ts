import type { StridedArgument } from "@gemmsmith/generator/abi/record";
import type { LinalgContext } from "../core/context.ts";
import type { Triangle } from "../core/copy.ts";
import { copyElements } from "../core/copy.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import type { Matrix } from "../core/runtime.ts";
import { Argument } from "./argument.ts";
import { Failure } from "./failure.ts";
import { mustStage } from "./staging.ts";

export class Input extends Argument {
  /** Whether it is a right-hand side of rank 1. */
  readonly isVector: boolean;
  private readonly mustBeFinite: boolean;

  constructor(matrix: Matrix, name: string, mustBeFinite: boolean) {
    super(matrix, name, Math.min(matrix.shape.length, 2));
    this.isVector = matrix.shape.length === 1;
    this.mustBeFinite = mustBeFinite;
  }

  /** Converts a flat `index` of the broadcast batch to a flat index of this input's batch. */
  getLocalIndex(batch: readonly number[], index: number): number {
    let localIndex = 0;
    for (let axis = this.batchRank - 1, rest = index, step = 1; axis >= 0; step *= this.shape[axis--]) {
      const length = batch[axis + batch.length - this.batchRank];
      if (this.shape[axis] > 1) localIndex += (rest % length) * step;
      rest = Math.floor(rest / length);
    }
    return localIndex;
  }

  /** Returns `count` matrices, from the current one, in memory that the kernels can read. */
  getAccessible(context: LinalgContext, count: number): StridedArgument {
    const { location, rows, cols } = this;
    return mustStage(context, count * rows * cols)
      ? this.getStaging(count, rows, cols, true).copyIn(context, location, location.offset)
      : location;
  }

  /** Copies the current matrix, or one triangle of it. The rest of `destination` is unchanged. */
  load(destination: WorkMatrix, triangle?: Triangle): WorkMatrix {
    const { context } = destination;
    const { location } = this;
    const conj = this.conj !== destination.conj;
    let finite = true;
    if (!mustStage(context, this.rows * this.cols))
      finite = copyElements(context, location, destination.strided, this.rows, this.cols, conj, triangle);
    else {
      this.forEachChunk(context, (i, j, rows, cols) => {
        if (triangle && (triangle.side === "lower" ? i + rows <= j : j + cols <= i)) return;
        const staged = this.getStaging(1, rows, cols, true).copyIn(
          context,
          location,
          location.offset + i * location.rowStride + j * location.columnStride,
        );
        finite =
          copyElements(context, staged, destination.submatrix(i, j).strided, rows, cols, conj, triangle, i - j) &&
          finite;
      });
    }
    if (triangle?.hermitian && context.parts === 2) {
      for (let i = 0; i < this.rows; i++) destination.set(i, i, destination.get(i, i));
      // The non-finite value may have been an imaginary part of the diagonal. Copying the triangle onto itself is the
      // fastest recheck.
      finite ||= copyElements(context, destination.strided, destination.strided, this.rows, this.cols, false, triangle);
    }
    if (!finite && this.mustBeFinite) throw new Failure("NOT_FINITE").withSubject(this.name);
    return destination;
  }
}
