/**
 * wasm and js kernels cannot access a caller's arrays, so their inputs and outputs are staged through the workspace.
 */
import type { StridedArgument } from "@gemmsmith/generator/abi/record";
import type { LinalgContext } from "../core/context.ts";
import { type CopyAxis, computeStagingLayout, copyStrided, type FloatArray, mergeCopyAxes } from "../core/runtime.ts";

/** The scalars to stage at once: few enough to still be cached when the kernel reads them. */
export const MAX_STAGED_SCALARS = 32768;

/** V8 stores an array of up to this many bytes on its heap, and must allocate to pass it to the addon. */
const HEAP_BYTES = 64;

/** Returns whether this many of a caller's `entries` should be staged through the workspace. */
export const mustStage = ({ shared, precision, parts }: LinalgContext, entries: number): boolean =>
  !shared.engineContext.backend.accessesCallerArrays || entries * parts * precision <= HEAP_BYTES;

/** The layout of a batch of submatrices in a staging buffer. */
export class Staging {
  readonly items: number;
  readonly rows: number;
  readonly cols: number;
  /** In the caller's arrays. */
  readonly columnStride: number;
  private readonly planes: number;
  private readonly size: number;
  private readonly leadingOffset: number;
  private readonly strides: number[];
  private readonly axes: CopyAxis[];

  /** An input may be copied with its gaps. The gaps of a result must not be written. */
  constructor(
    { batchStride, rowStride, columnStride, imagOffset }: StridedArgument,
    planar: boolean,
    items: number,
    rows: number,
    cols: number,
    isCopyIn: boolean,
  ) {
    const { strides, size, axes, leadingOffset } = computeStagingLayout(
      [items, rows, cols],
      [batchStride, rowStride, columnStride],
      imagOffset + 1,
      isCopyIn ? 4 * MAX_STAGED_SCALARS : 0,
    );
    const directed = isCopyIn ? axes : axes.map(({ length, from, to }) => ({ length, from: to, to: from }));
    this.items = items;
    this.rows = rows;
    this.cols = cols;
    this.columnStride = columnStride;
    this.planes = planar ? 2 : 1;
    this.size = size;
    this.leadingOffset = leadingOffset;
    this.strides = strides;
    this.axes = mergeCopyAxes([...directed, { length: imagOffset + 1, from: 1, to: 1 }]);
  }

  /** Allocates a buffer, uninitialised unless `zeroed`. */
  allocate(context: LinalgContext, zeroed = false): StridedArgument {
    const { planes, size, strides } = this;
    const start = context.allocateScalars(planes * size);
    if (zeroed) context.data.fill(0, start, start + planes * size);
    const imagOffset = planes === 2 ? size : context.parts - 1;
    return {
      data: undefined,
      imag: undefined,
      offset: start + this.leadingOffset,
      rowStride: strides[1],
      columnStride: strides[2],
      imagOffset,
      batchStride: strides[0],
    };
  }

  /** Allocates a buffer, and copies into it the elements that start at `offset`. */
  copyIn(context: LinalgContext, { data, imag }: StridedArgument, offset: number): StridedArgument {
    const { leadingOffset, axes } = this;
    const buffer = this.allocate(context);
    copyStrided(data as FloatArray, offset - leadingOffset, context.data, buffer.offset - leadingOffset, axes);
    if (imag)
      copyStrided(imag, offset - leadingOffset, context.data, buffer.offset - leadingOffset + buffer.imagOffset, axes);
    return buffer;
  }

  /** Copies from workspace offset `from` to `offset` in the caller's arrays. */
  copyOut(
    context: LinalgContext,
    from: number,
    imagOffset: number,
    { data, imag }: StridedArgument,
    offset: number,
  ): void {
    copyStrided(context.data, from, data as FloatArray, offset, this.axes);
    if (imag) copyStrided(context.data, from + imagOffset, imag, offset, this.axes);
  }
}
