import { allocateIndices } from "../core/allocation.ts";
import { decompositions } from "../core/libraries.ts";
import type { WorkMatrix } from "../core/matrix.ts";

/** The number of rotations that are queued for one kernel call. */
const QUEUE_CAPACITY = 512;

/** Real column vectors. They start as the identity, and stay block diagonal until the last merge. */
export class Basis {
  readonly vectors: WorkMatrix;
  /** The workspace offsets of each queued rotation's two column indices, and of its three factors. */
  private readonly pairs: number;
  private readonly factors: number;
  private queued: number;
  /** The range of rows that rotations are applied to. */
  private top: number;
  private bottom: number;

  /** The vectors are the real parts of the leading n x n block of `zeros`, which may have any type. */
  constructor(zeros: WorkMatrix, n: number) {
    this.vectors = zeros.real.submatrix(0, 0, n, n).setDiagonal();
    this.pairs = allocateIndices(zeros.context, 2 * QUEUE_CAPACITY).offset;
    this.factors = zeros.context.allocateScalars(3 * QUEUE_CAPACITY);
    this.queued = 0;
    this.top = 0;
    this.bottom = n;
  }

  getEntry(i: number, j: number): number {
    this.flush();
    return this.vectors.get(i, j);
  }

  /** Declares that the columns to be rotated next are zero outside rows `from` to `to`. */
  setActiveRows(from: number, to: number): void {
    const top = from - (from % (64 / this.vectors.context.precision));
    if (top !== this.top || to !== this.bottom) this.flush();
    this.top = top;
    this.bottom = to;
  }

  /** Queues a rotation: columns i and j become c x_i + s x_j and sign (c x_j - s x_i) at the next `flush`. */
  rotate(i: number, j: number, c: number, s: number, sign = 1): void {
    if (this.queued === QUEUE_CAPACITY) this.flush();
    const { data, workspace } = this.vectors.context;
    const pair = this.pairs + 2 * this.queued;
    const factor = this.factors + 3 * this.queued++;
    workspace.i32[pair] = i;
    workspace.i32[pair + 1] = j;
    data[factor] = c;
    data[factor + 1] = s;
    data[factor + 2] = sign;
  }

  swap(i: number, j: number): void {
    this.rotate(i, j, 0, 1, -1);
  }

  negate(j: number): void {
    this.rotate(j, j, 1, 0, -1);
  }

  flush(): void {
    if (this.queued === 0) return;
    const { vectors, top, bottom, queued, pairs, factors } = this;
    const z = vectors.submatrix(top, 0);
    vectors.context
      .getKernels(decompositions)
      .rotate({ m: bottom - top, last: z.cols - 1, count: queued, z, pairs, factors });
    this.queued = 0;
  }
}
