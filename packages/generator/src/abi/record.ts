/**
 * The calling convention of all kernels. This file has no imports, because it is bundled into the package. A kernel
 * receives a record of doubles, four arrays and scratch space. A record starts with a unit index and a kernel index.
 * For GEMM the remaining slots follow `job.ts`; for a declared kernel they follow its signature.
 */
export const RECORD = { unit: 0, kernel: 1, threads: 2, firstChunk: 3, endChunk: 4, parameters: 5, length: 40 };

/** Work is split into more chunks than threads, to balance the load across cores of different speeds. */
export const CHUNKS_PER_THREAD = 8;

/** A column-major matrix in the workspace. */
export interface BlockArgument {
  offset: number;
  ld: number;
}

export type Floats = Float32Array | Float64Array;

/**
 * A batch of matrices in a caller's arrays, or in the workspace if `data` is undefined. Offsets and strides are in
 * scalars. `imagOffset` is 0 if `imag` is set.
 */
export interface StridedArgument {
  data: Floats | undefined;
  imag: Floats | undefined;
  offset: number;
  rowStride: number;
  columnStride: number;
  imagOffset: number;
  batchStride: number;
}

/** Invokes the kernels of one library unit on one backend. */
export interface KernelInvoker {
  /** Starts a call, and returns the record to fill in. */
  begin(kernel: number, threads: number): Float64Array;
  /**
   * Runs the call on the strided operands' arrays, followed by the arrays of their imaginary parts. Returns the
   * kernel's flags.
   */
  run(a?: Floats, b?: Floats, c?: Floats, aImag?: Floats, bImag?: Floats, cImag?: Floats): number;
}

export interface Bindings<Kernels> {
  name: string;
  /** The addon's index of the library's first unit. Units are ordered by backend, then by element type. */
  firstUnit: number;
  /** The kernel names, by kernel index. */
  kernels: string[];
  bind(invoker: KernelInvoker): Kernels;
}
