import { registerArena } from "../backends/linear-memory/arenas.ts";
import { JOB_END, MAX_MEMORY_BYTES, MAX_SCRATCH_BYTES } from "../backends/linear-memory/memory.ts";
import { PAGE, roundUpToCacheLine } from "../backends/workspace.ts";
import { checkAnyMatrix, checkInteger, checkKeys, checkPlanar, checkShape } from "../dispatch/check.ts";
import { copyInto } from "../dispatch/copy-call.ts";
import { type ArrayKind, checkAnyDType, createArrayView, elementTypes, type ScalarArray } from "../matrix/arrays.ts";
import { allocateZeros } from "../matrix/create.ts";
import { createError } from "../matrix/errors.ts";
import { checkExtraArguments } from "../matrix/extra-arguments.ts";
import { countElements } from "../matrix/layout.ts";
import { tracer } from "../matrix/tracing.ts";
import type { AnyDType, Matrix } from "../matrix/types.ts";

/** A fixed-size memory whose matrices the wasm kernels access in place. */
export interface Arena {
  /** A new row-major matrix of zeros in the arena. */
  zeros<T extends AnyDType>(shape: readonly number[], dtype: T, options?: { planar?: boolean | undefined }): Matrix<T>;
  /** A row-major copy in the arena, with the same dtype and storage. */
  copy<T extends AnyDType>(m: Matrix<T>): Matrix<T>;
}

/** The 32-bit address space minus the job descriptor and the scratch space, rounded down to a whole number of MiB. */
const MAX_ARENA_BYTES = MAX_MEMORY_BYTES + PAGE - MAX_SCRATCH_BYTES - (1 << 20);

/**
 * Returns the scratch space for packing the arena's matrices. Untouched pages are free, but `structuredClone` and
 * `postMessage` copy an array's whole buffer. A call that needs more runs in the backend's memory.
 */
const getScratchBytes = (bytes: number): number => Math.min((1 << 20) + 2 * bytes, MAX_SCRATCH_BYTES);

function createMemory(dataEnd: number): WebAssembly.Memory {
  const pages = Math.ceil((dataEnd + getScratchBytes(dataEnd)) / PAGE);
  try {
    if (typeof WebAssembly === "undefined") return { buffer: new ArrayBuffer(pages * PAGE) } as WebAssembly.Memory;
    return new WebAssembly.Memory({ initial: pages, maximum: pages });
  } catch (cause) {
    throw createError("OUT_OF_MEMORY", `could not allocate an arena of ${dataEnd - JOB_END} bytes`, { cause });
  }
}

/**
 * Creates an arena with capacity for `bytes` of matrices. Each array is aligned to a cache line, so it occupies a
 * multiple of 64 bytes.
 */
export function createArena(bytes: number): Arena {
  if (arguments.length > 1) checkExtraArguments("createArena", 1, arguments);
  const size = checkInteger(bytes, 0, MAX_ARENA_BYTES, typeof bytes === "number" ? "RANGE" : "ARGUMENT", "bytes");
  const end = JOB_END + roundUpToCacheLine(size);
  const memory = createMemory(end);
  registerArena(memory, end);
  let next = JOB_END;

  function allocateMatrix<T extends AnyDType>(shape: number[], dtype: T, planar: boolean): Matrix<T> {
    const [{ bytes, parts }, planes] = [elementTypes[dtype], planar ? 2 : 1];
    const planeBytes = roundUpToCacheLine((countElements(shape) * parts * bytes) / planes);
    if (next + planes * planeBytes > end) {
      throw createError(
        "OUT_OF_MEMORY",
        `the arena has ${end - next} of its ${size} bytes left, and needs ${planes * planeBytes}`,
      );
    }
    return allocateZeros(shape, dtype, planar, (kind: ArrayKind, length: number): ScalarArray => {
      next += planeBytes;
      return createArrayView(kind, memory.buffer, next - planeBytes, length);
    });
  }

  return Object.freeze({
    zeros<T extends AnyDType>(
      shape: readonly number[],
      dtype: T,
      options?: { planar?: boolean | undefined },
    ): Matrix<T> {
      if (arguments.length > 3) checkExtraArguments("arena.zeros", 3, arguments);
      tracer?.abandon("arena.zeros");
      const planar = checkPlanar(checkKeys(options, ["planar"]).planar, checkAnyDType(dtype, "dtype"));
      return allocateMatrix(checkShape(shape, "shape"), dtype, planar);
    },
    copy<T extends AnyDType>(m: Matrix<T>): Matrix<T> {
      if (arguments.length > 1) checkExtraArguments("arena.copy", 1, arguments);
      tracer?.abandon("arena.copy");
      const from = checkAnyMatrix(m, "m");
      return copyInto(from, allocateMatrix(from.shape.slice(), from.dtype, from.imag !== undefined));
    },
  });
}
