/** Maps the real arrays that a traced function uses to storages: those that it captures, and those that it allocates. */
import {
  type ArrayKind,
  getArrayBuffer,
  getArrayKind,
  getArrayLength,
  getScalarBytes,
  type ScalarArray,
} from "@gemmsmith/runtime/matrix/arrays";
import { allocatePooled } from "@gemmsmith/runtime/matrix/pool";
import type { AnyMatrix } from "@gemmsmith/runtime/matrix/types";
import { PLANES, rejectDataRead, type Storage, TracedMatrix, UNREADABLE_ARRAY } from "./matrix.ts";
import { createCopyNode } from "./nodes.ts";
import type { Call, Trace } from "./trace.ts";

/** An array that the function allocated, as `zeros` or `matrix` does. */
interface LocalArray {
  array: ScalarArray;
  owner: AnyMatrix;
  /** Its contents when a call first used it. */
  snapshot: ScalarArray | undefined;
  isModified: boolean;
}

const getArrays = ({ data, imag }: AnyMatrix): ScalarArray[] => (imag ? [data, imag] : [data]);

const hasSameContents = (x: ScalarArray, y: ScalarArray): boolean =>
  x.length === y.length && (x as Float64Array).every((value, index) => Object.is(value, y[index]));

export class ArrayRegistry {
  private readonly trace: Trace;
  private readonly abandon: (reason: string) => never;
  private readonly storages = new Map<ScalarArray, Storage>();
  private readonly owners = new Map<ScalarArray, AnyMatrix>();
  private readonly locals = new Map<Storage, LocalArray>();
  /** Arrays first seen in `view`. The function may have captured them, or may allocate them on each call. */
  private readonly ambiguous = new Set<ScalarArray>();
  /** The arrays of each local matrix whose fields are replaced during the trace. */
  private readonly hiddenArrays = new Map<AnyMatrix, ScalarArray[]>();

  constructor(trace: Trace, abandon: (reason: string) => never) {
    this.trace = trace;
    this.abandon = abandon;
  }

  registerAllocation(matrix: AnyMatrix): void {
    for (const array of getArrays(matrix)) this.owners.set(array, matrix);
  }

  registerView(matrix: AnyMatrix): void {
    for (const array of getArrays(matrix)) {
      if (this.owners.has(array) || this.storages.has(array)) continue;
      if ([...this.owners.keys()].some((local) => getArrayBuffer(local) === getArrayBuffer(array)))
        this.abandon("it calls view on a part of an array that it allocates");
      this.ambiguous.add(array);
    }
  }

  isCaptured(array: ScalarArray): boolean {
    return !this.owners.has(array) && !this.ambiguous.has(array);
  }

  /** `matrix` must be validated. */
  toTraced(matrix: AnyMatrix): TracedMatrix {
    const planes = getArrays(matrix).map((array) => this.getStorage(array));
    return new TracedMatrix(matrix.dtype, planes, matrix, matrix.conj);
  }

  private getStorage(array: ScalarArray): Storage {
    let storage = this.storages.get(array);
    if (storage) return storage;
    const [kind, owner] = [getArrayKind(array) as ArrayKind, this.owners.get(array)];
    storage = this.trace.addStorage(kind, getArrayLength(array), owner ? "constant" : "captured", array);
    this.storages.set(array, storage);
    if (owner) this.locals.set(storage, { array, owner, snapshot: undefined, isModified: false });
    return storage;
  }

  /** Reports that a call reads `view`, or that it writes or returns it. */
  reportUse(view: TracedMatrix, isModified: boolean): void {
    for (const storage of view[PLANES]) {
      if (isModified && this.ambiguous.has(storage.array as ScalarArray))
        this.abandon("it writes to, or returns, a matrix that it creates with view");
      const local = this.locals.get(storage);
      if (!local) continue;
      local.snapshot ??= local.array.slice();
      if (!hasSameContents(local.array, local.snapshot)) this.abandon("it assigns to the data of a matrix in use");
      if (isModified) this.markModified(local);
    }
  }

  /** The array does not receive the recorded writes, so reading it must throw from now on. */
  private markModified(local: LocalArray): void {
    const { owner } = local;
    local.isModified = true;
    if (this.hiddenArrays.has(owner)) return;
    const planes = getArrays(owner).map((array) => this.getStorage(array));
    this.hiddenArrays.set(owner, getArrays(owner));
    if (owner.imag) owner.imag = UNREADABLE_ARRAY;
    Object.defineProperties(owner, {
      data: { get: rejectDataRead, enumerable: false },
      [PLANES]: { value: planes, enumerable: true, configurable: true },
    });
  }

  restoreMatrices(): void {
    for (const [owner, [data, imag]] of this.hiddenArrays) {
      if (imag) owner.imag = imag;
      Object.defineProperty(owner, "data", { value: data, writable: true, enumerable: true });
      Reflect.deleteProperty(owner, PLANES);
    }
  }

  /** Makes each local array a constant or, if it is modified, a temporary that is initialised before its first use. */
  resolveLocals(): void {
    const { calls } = this.trace;
    for (const [storage, { array, snapshot, isModified }] of this.locals) {
      if (!snapshot) continue;
      if (!hasSameContents(array, snapshot)) this.abandon("it assigns to the data of a matrix in use");
      storage.array = isModified ? undefined : snapshot;
      if (!isModified) continue;
      storage.origin = "temporary";
      const firstUse = calls.findIndex((call) => call.storages.includes(storage));
      calls.splice(firstUse < 0 ? calls.length : firstUse, 0, this.createInitializer(storage, snapshot));
    }
  }

  private createInitializer(storage: Storage, contents: ScalarArray): Call {
    const { index, kind, length } = storage;
    const bytes = getScalarBytes(contents);
    const nonzeroContents = (contents as Float64Array).every((value) => Object.is(value, 0)) ? undefined : contents;
    const dtype = kind === "Float64Array" ? "float64" : "float32";
    const toVector = (plane: Storage): TracedMatrix =>
      new TracedMatrix(dtype, [plane], { shape: [length], strides: [1], offset: 0 }, false);
    const source = nonzeroContents
      ? toVector(this.trace.addStorage(kind, length, "constant", contents))
      : this.trace.createScalar(dtype, 0, 0);
    return {
      name: undefined,
      storages: [storage],
      allocated: [storage],
      nodes: kind.startsWith("Float") && length > 0 ? [createCopyNode(source, toVector(storage))] : undefined,
      rounding: undefined,
      run({ arrays }) {
        arrays[index] = allocatePooled(kind, length, bytes);
        if (nonzeroContents) arrays[index].set(nonzeroContents);
      },
    };
  }
}
