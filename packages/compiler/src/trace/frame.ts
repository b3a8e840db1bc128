import { EMPTY_ARRAY, type ScalarArray } from "@gemmsmith/runtime/matrix/arrays";
import { createMatrix } from "@gemmsmith/runtime/matrix/create";
import { getScalarsPerElement } from "@gemmsmith/runtime/matrix/layout";
import type { AnyMatrix } from "@gemmsmith/runtime/matrix/types";
import { PLANES, type Storage, type TracedMatrix } from "./matrix.ts";

/** The arrays of one call. Both lists are indexed by storage. */
export class Frame {
  readonly arrays: ScalarArray[] = [];
  /** The index in its array at which each storage starts. It is nonzero only for an argument. */
  readonly bases: number[] = [];
  /** The caller's matrices and containers, which a result may refer to. */
  readonly values: unknown[] = [];

  addStorage({ index, array }: Storage): void {
    this.arrays[index] = array ?? EMPTY_ARRAY;
    this.bases[index] = 0;
  }

  /** Returns `view` over the current arrays. By default it shares the view's `shape` and `strides`. */
  resolveView(view: TracedMatrix, shape = view.shape, strides = view.strides): AnyMatrix {
    const planes = view[PLANES];
    const { index } = planes[0];
    const base = this.bases[index];
    const offset = base === 0 ? view.offset : view.offset + base / getScalarsPerElement(view);
    const imag = planes.length > 1 ? this.arrays[planes[1].index] : undefined;
    return createMatrix(view.dtype, this.arrays[index], imag, shape, strides, offset, view.conj);
  }

  /** Binds the storages of `view` to the arrays of a newly allocated `result`. */
  bindResult(view: TracedMatrix, result: AnyMatrix): void {
    const planes = view[PLANES];
    this.arrays[planes[0].index] = result.data;
    if (planes.length > 1) this.arrays[planes[1].index] = result.imag as ScalarArray;
  }
}
