/** Copies between a call's arrays and the program's memory. */
import { createArrayView, createSubarray, type FloatArray, type ScalarArray } from "@gemmsmith/runtime/matrix/arrays";
import type { Frame } from "../trace/frame.ts";
import type { Storage } from "../trace/matrix.ts";

/** The lengths from which `set` is faster than a loop: on a whole array, and on one that needs a subarray. */
const MIN_SET_LENGTH = 20;
const MIN_SUBARRAY_LENGTH = 96;

/** The loop is unrolled, because each iteration checks both arrays' classes and lengths again. */
function copyScalars(from: ScalarArray, fromStart: number, to: ScalarArray, toStart: number, length: number): void {
  let i = 0;
  for (; i + 4 <= length; i += 4) {
    to[toStart + i] = from[fromStart + i];
    to[toStart + i + 1] = from[fromStart + i + 1];
    to[toStart + i + 2] = from[fromStart + i + 2];
    to[toStart + i + 3] = from[fromStart + i + 3];
  }
  for (; i < length; i++) to[toStart + i] = from[fromStart + i];
}

/** Some scalars of one storage. */
export class Transfer {
  private readonly storageIndex: number;
  /** The range of the storage that holds the scalars, and the same range in the program's memory. */
  private readonly start: number;
  private readonly length: number;
  private readonly mirror: FloatArray;
  /** The scalars' indices in the range. Undefined if they fill it. */
  private readonly indices: Int32Array | undefined;

  /** `indices` are sorted and not empty. `getAddress` returns the byte address of the scalar at an index. */
  constructor(storage: Storage, indices: number[], buffer: ArrayBufferLike, getAddress: (index: number) => number) {
    const [start] = indices;
    this.storageIndex = storage.index;
    this.start = start;
    this.length = indices[indices.length - 1] + 1 - start;
    this.mirror = createArrayView(storage.kind, buffer, getAddress(start), this.length) as FloatArray;
    this.indices = indices.length < this.length ? Int32Array.from(indices, (index) => index - start) : undefined;
  }

  /** Returns false if the array was detached or shrunk. */
  isInBounds({ arrays, bases }: Frame): boolean {
    return arrays[this.storageIndex].length >= bases[this.storageIndex] + this.start + this.length;
  }

  /** Returns false, and copies nothing, unless `isInBounds`. */
  load({ arrays, bases }: Frame): boolean {
    const { mirror, length, indices, storageIndex } = this;
    const array = arrays[storageIndex];
    const start = bases[storageIndex] + this.start;
    const arrayLength = array.length;
    if (arrayLength < start + length) return false;
    if (indices !== undefined) for (let i = 0; i < indices.length; i++) mirror[indices[i]] = array[start + indices[i]];
    else if (length >= MIN_SET_LENGTH && arrayLength === length) mirror.set(array);
    else if (length >= MIN_SUBARRAY_LENGTH) mirror.set(createSubarray(array, start, length));
    else copyScalars(array, start, mirror, 0, length);
    return true;
  }

  store({ arrays, bases }: Frame): void {
    const { mirror, length, indices, storageIndex } = this;
    const array = arrays[storageIndex];
    const start = bases[storageIndex] + this.start;
    if (indices !== undefined) for (let i = 0; i < indices.length; i++) array[start + indices[i]] = mirror[indices[i]];
    else if (length >= MIN_SET_LENGTH) array.set(mirror, start);
    else copyScalars(mirror, 0, array, start, length);
  }
}
