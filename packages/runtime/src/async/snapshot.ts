/** A product call, re-expressed on dense copies of its operands. */

import { type Binding, getBinding, type ProductCall } from "../backends/backend.ts";
import { getBufferMatrix } from "../execute/overlap-test.ts";
import type { Product } from "../execute/product.ts";
import { createSubarray } from "../matrix/arrays.ts";
import { allocateZerosLike, cloneMatrix, copyMatrix } from "../matrix/copy.ts";
import { countElements, getExtent, getScalarsPerElement } from "../matrix/layout.ts";
import type { AnyMatrix } from "../matrix/types.ts";
import { C, callerBuffers, type Problem, withCompactBuffer, ZERO } from "../plan/problem.ts";
import { createPlan } from "../plan/product/plan.ts";
import type { Plan, PlanOptions } from "../plan/types.ts";

/** Indexed by buffer. */
export type BufferBindings = (Binding | undefined)[];

export interface Snapshot {
  /** If false, only the lengths of C's arrays matter. */
  readsC: boolean;
  /** Returns the call on arrays with the same layouts as the snapshot's operands. */
  createCall(operands: BufferBindings): ProductCall;
  createPlan(options: Pick<PlanOptions, "threads" | "limits">): Plan;
  /** Calls `fill` to write arrays with the layout of the snapshot's C, and stores them in the caller's C. */
  storeResult(fill: (c: Binding) => void): void;
}

/** A product that has copied a snapshot's operands. */
export interface Computation {
  /** Stops early, without an error, once `isAborted` returns true. */
  run(isAborted: () => boolean): Promise<void>;
  read(c: Binding): void;
  /** Must be called exactly once, and not during `run`. */
  release(): void;
}

/** Returns the matrix over only the array range that it spans, or undefined if a dense copy would be smaller. */
function trimToExtent(matrix: AnyMatrix): AnyMatrix | undefined {
  const { data, imag, shape, offset } = matrix;
  const [low, high] = getExtent(matrix);
  if (high - low >= countElements(shape)) return undefined;
  const [start, length] = [low * getScalarsPerElement(matrix), (high - low + 1) * getScalarsPerElement(matrix)];
  return {
    ...matrix,
    data: createSubarray(data, start, length),
    imag: imag && createSubarray(imag, start, length),
    offset: offset - low,
  };
}

const UNREAD: Binding = { data: new Float64Array(0), offset: 0 };

/** C must not be empty. The returned bindings may be the caller's arrays, so they must be copied immediately. */
export function takeSnapshot(product: Product, original: ProductCall): [Snapshot, BufferBindings] {
  const { alpha, beta } = original;
  const postOp = original.postOp && { factor: original.postOp.factor, zeroPoint: original.postOp.zeroPoint };
  const readsC = product.problem.beta !== ZERO;
  const c = getBufferMatrix(product.problem, C, original.c);
  let { problem } = product;
  const operands = callerBuffers.map((buffer) => {
    if (!problem.formats[buffer]) return undefined;
    const matrix = getBufferMatrix(problem, buffer, getBinding(original, buffer));
    const trimmed = trimToExtent(matrix);
    if (!trimmed) problem = withCompactBuffer(problem, buffer);
    return trimmed ?? (buffer === C && !readsC ? allocateZerosLike : cloneMatrix)(matrix);
  });
  return [createSnapshot(product, problem, { alpha, beta, postOp }, c), operands];
}

/** Separate from `takeSnapshot`, so that these closures retain none of the caller's inputs. */
function createSnapshot(
  product: Product,
  problem: Problem,
  scalars: Pick<ProductCall, "alpha" | "beta" | "postOp">,
  c: AnyMatrix,
): Snapshot {
  const { options, plan } = product.defaultVariant;
  // Layouts determine the orientation, which can affect rounding under the non-standard methods.
  const overrides = { ...options.overrides, swapped: plan.operandsSwapped };
  return {
    readsC: problem.beta !== ZERO,
    createCall: ([a = UNREAD, b = UNREAD, output = UNREAD, bias, scale]) => ({
      a,
      b,
      c: output,
      bias,
      scale,
      ...scalars,
    }),
    createPlan: (limits) => createPlan(problem, { ...options, overrides, inMicropanels: 0, ...limits }),
    storeResult(fill) {
      const direct = trimToExtent(c);
      const result = direct ?? allocateZerosLike(c);
      fill(result);
      if (!direct) copyMatrix(result, c);
    },
  };
}
