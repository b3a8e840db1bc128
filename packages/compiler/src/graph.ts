/** The traced program that lowering compiles. Every shape, stride and address is a constant. */
import type { Complex, DType } from "@gemmsmith/runtime/matrix/types";

/** A view of the program's memory. Kernels may read, but not write, up to `OVERREAD_BYTES` past any of its elements. */
export interface Operand {
  dtype: DType;
  shape: number[];
  /** In scalars. A broadcast axis has stride 0. */
  strides: number[];
  /** The byte address of the first element's real part. */
  address: number;
  /** The scalars from a real part to its imaginary part: 1 if interleaved, and 0 for a real type. */
  imagOffset: number;
  conj: boolean;
  /** Whether this input is the only read of a temporary, inside the segment or after it, so that it need not be stored. */
  isOnlyRead?: boolean;
}

export const OVERREAD_BYTES = 16;

/** `c = alpha a b + beta c + bias`, with shapes [...batch, m, k], [...batch, k, n] and [...batch, m, n]. */
export interface ProductNode {
  kind: "product";
  a: Operand;
  b: Operand;
  c: Operand;
  /** Broadcast to the shape of `c`. */
  bias: Operand | undefined;
  alpha: Complex;
  beta: Complex;
  /** Whether it is `gram`: the lower triangle is mirrored, and the diagonal is real. */
  isHermitian: boolean;
  /** The term that is subtracted from the other, if the bias is not added. */
  subtrahend?: "bias" | "product" | undefined;
}

/** Both operands have the same shape. Each iteration of the segment adds the `advance` bytes to their addresses. */
export interface CopyNode {
  kind: "copy";
  from: Operand;
  to: Operand;
  advance?: { from: number; to: number };
}

/** `name` is the public function's. The inputs are broadcast to the shape of `out`. */
export interface ElementwiseNode {
  kind: "elementwise";
  name: string;
  inputs: (Operand | Complex)[];
  out: Operand;
}

/** `name` is the public function's, and `options` has its validated options, such as `axis`. */
export interface ReductionNode {
  kind: "reduction";
  name: string;
  options: Record<string, unknown>;
  input: Operand;
  out: Operand;
}

/** `name` is the public function's. `outputs` is keyed by field, or by "" for a function that returns one matrix. */
export interface LinalgNode {
  kind: "linalg";
  name: string;
  /** The caller's options, without `out`, `engine` and `threads`. */
  options: Record<string, unknown>;
  inputs: Operand[];
  outputs: Record<string, Operand>;
}

/** A node's outputs never overlap its inputs. */
export type Node = ProductNode | CopyNode | ElementwiseNode | ReductionNode | LinalgNode;

/**
 * Runs a segment's nodes in order, once for each iteration from `first` to below `end`. Returns `end`, or the iteration
 * in which a node met values that only the ordinary call handles, such as a singular matrix. It stops at that node.
 */
export type SegmentRunner = (first: number, end: number) => number;

export interface LoweredProgram {
  /** The byte address after the program's scratch space. */
  scratchEnd: number;
  /** Returns one runner for each segment. */
  instantiate(memory: WebAssembly.Memory): SegmentRunner[];
}
