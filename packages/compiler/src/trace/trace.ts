/** The record of one run of a function: its storages and its calls. */
import { allocateArray, elementTypes, getArrayLength, type ScalarArray } from "@gemmsmith/runtime/matrix/arrays";
import { createError } from "@gemmsmith/runtime/matrix/errors";
import { getDenseStrides, getExtent, type Layout } from "@gemmsmith/runtime/matrix/layout";
import type { AnyDType, DType } from "@gemmsmith/runtime/matrix/types";
import type { Node } from "../graph.ts";
import type { Frame } from "./frame.ts";
import { type Storage, TracedMatrix } from "./matrix.ts";

export const MAX_CALLS = 4096;

export interface Call {
  /** The public function's name. Undefined for the initialisation of a matrix that the traced function allocates. */
  name: string | undefined;
  /** Every storage that it accesses, and those among them that it allocates. */
  storages: Storage[];
  allocated: Storage[];
  /** Undefined if it has no equivalent in the graph. */
  nodes: Node[] | undefined;
  /** The rounding class of its engine. Undefined if its bits are the same in both. */
  rounding: string | undefined;
  /** Runs it as an ordinary call. */
  run(frame: Frame): void;
}

export interface StorageFormat extends Omit<Layout, "offset"> {
  dtype: AnyDType;
  planar: boolean;
  conj: boolean;
}

export class Trace {
  readonly storages: Storage[] = [];
  readonly calls: Call[] = [];

  addStorage(kind: Storage["kind"], length: number, origin: Storage["origin"], array?: ScalarArray): Storage {
    const storage = { index: this.storages.length, kind, length, origin, array };
    this.storages.push(storage);
    return storage;
  }

  addCall(call: Call): void {
    if (this.calls.push(call) <= MAX_CALLS) return;
    throw createError("TRACE", `fn: expected at most ${MAX_CALLS} calls in a trace; use scan for a long loop`);
  }

  /** Returns a matrix over new storages that end at its last element. */
  createMatrix(format: StorageFormat, offset: number, origin: Storage["origin"]): TracedMatrix {
    const { dtype, shape, strides, planar, conj } = format;
    const { kind, parts } = elementTypes[dtype];
    const layout = { shape, strides, offset };
    const length = shape.includes(0) ? 0 : (getExtent(layout)[1] + 1) * (planar ? 1 : parts);
    const planes = Array.from({ length: planar ? 2 : 1 }, () => this.addStorage(kind, length, origin));
    return new TracedMatrix(dtype, planes, layout, conj);
  }

  /** Returns a row-major, interleaved temporary. */
  createTemporary(dtype: AnyDType, shape: number[]): TracedMatrix {
    return this.createMatrix(
      { dtype, shape, strides: getDenseStrides(shape), planar: false, conj: false },
      0,
      "temporary",
    );
  }

  /** Returns a constant of rank 0. */
  createScalar(dtype: DType, re: number, im: number): TracedMatrix {
    const { kind, parts } = elementTypes[dtype];
    const array = allocateArray(kind, parts);
    array.set([re, im].slice(0, parts));
    const storage = this.addStorage(kind, getArrayLength(array), "constant", array);
    return new TracedMatrix(dtype, [storage], { shape: [], strides: [], offset: 0 }, false);
  }
}
