/** Solves runs of small systems, one kernel call per run. */

import type { StridedArgument } from "@gemmsmith/generator/abi/record";
import { ANY_STRUCTURE, MAX_COMPACT_WIDTH } from "@gemmsmith/generator/kernels/linalg/core/methods";
import { allocateIndices } from "../core/allocation.ts";
import type { LinalgContext } from "../core/context.ts";
import { WorkMatrix } from "../core/matrix.ts";
import { chooseThreadCount } from "../core/threads.ts";
import { MAX_STAGED_SCALARS } from "../dispatch/staging.ts";
import { solveSystem } from "./large.ts";
import { getRightHandSideCount, type SolverTask } from "./task.ts";

/**
 * The maximum entries of a matrix and its right-hand side for which one system per lane is faster. Both kernels produce
 * the same bits.
 */
const MAX_ENTRIES_PER_LANE = 600;
const MIN_COMPACT_BATCH_SIZE = 3;
/** On native backends, the limit on a run's pivots, statuses and diagonals. Long runs wake the threads less often. */
const MAX_ROWS_PER_RUN = 131072;

/** Returns the real or the imaginary parts of complex matrices, as real matrices. */
function getPlane(
  { data, imag, offset, rowStride, columnStride, imagOffset, batchStride }: StridedArgument,
  part: number,
): StridedArgument {
  return {
    data: part ? (imag ?? data) : data,
    imag: undefined,
    offset: offset + part * imagOffset,
    rowStride,
    columnStride,
    imagOffset: 0,
    batchStride,
  };
}

export function prepareSmallSystems(task: SolverTask): () => void {
  const { call, method, outputKind, a, b, out, loadPivots, onFactored, structure = ANY_STRUCTURE } = task;
  const testsGrowth = task.checksCondition ? 1 : 0;
  const [n, cols, { parts, lanes, core, shared }] = [a.rows, getRightHandSideCount(task), call.context];
  const capacity = shared.engineContext.backend.accessesCallerArrays
    ? MAX_ROWS_PER_RUN / n
    : MAX_STAGED_SCALARS / (parts * n * (n + 2 * cols));
  const maxRunLength =
    capacity > MAX_COMPACT_WIDTH ? MAX_COMPACT_WIDTH * Math.floor(capacity / MAX_COMPACT_WIDTH) : Math.ceil(capacity);
  const fitsInLane = lanes > 1 && n * (n + cols) <= MAX_ENTRIES_PER_LANE;
  // Copying an element in and out costs about as much as thirty multiply-adds.
  const multiplyAdds = n * (n + cols) * (n / 2 + 30);
  const [conjA, conjB, conjOut] = [a, b, out].map((argument) => (argument?.conj ? 1 : 0));
  const isMixed = b !== undefined && b.dtype !== a.dtype;
  const rhsContext = call.context.forDType(b?.dtype ?? a.dtype);
  const solveWithChecks = (context: LinalgContext, index: number): void => solveSystem(context, task, index);

  return call.forEachRun(maxRunLength, (context, index, count) => {
    const pivots = allocateIndices(context, count * (n + 1));
    const status = pivots.subarray(count * n);
    // Each matrix's diagonal is one row of this, with no padding.
    const diagonals = new WorkMatrix(
      context,
      out ? 0 : context.allocateScalars(count * n * parts),
      count,
      n,
      n * parts,
      true,
    );
    const from = a.getAccessible(context, count);
    const to = out?.getAccessible(rhsContext, count) ?? {
      ...diagonals.strided,
      rowStride: 1,
      batchStride: diagonals.ld,
    };
    for (let batchIndex = 0; loadPivots && batchIndex < count; batchIndex++)
      loadPivots(index + batchIndex, pivots.subarray(batchIndex * n));

    const parameters = {
      count,
      n,
      cols,
      method: method.code,
      outputKind,
      structure,
      testsGrowth,
      conjA,
      conjB,
      conjOut,
      a: from,
      b: b && cols > 0 ? b.getAccessible(rhsContext, count) : from,
      out: to,
      pivots: pivots.offset,
      status: status.offset,
      threads: count > 1 ? Math.min(count, chooseThreadCount(context, count * multiplyAdds)) : 1,
    };
    const kernel = fitsInLane && count >= MIN_COMPACT_BATCH_SIZE ? core.byLanes : core.byRows;
    let anyFlagged = 0;
    if (!isMixed) anyFlagged = kernel(parameters);
    else
      for (const part of [0, 1])
        anyFlagged = kernel({ ...parameters, b: getPlane(parameters.b, part), out: getPlane(to, part) });
    out?.copyOut(rhsContext, to, count, anyFlagged ? (batchIndex) => status.get(batchIndex) === 0 : undefined);

    for (let batchIndex = 0; (anyFlagged || onFactored) && batchIndex < count; batchIndex++) {
      if (status.get(batchIndex) === 0)
        onFactored?.(index + batchIndex, pivots.subarray(batchIndex * n), diagonals.submatrix(batchIndex, 0, 1), 0);
      else {
        call.selectMatrix(index + batchIndex);
        context.withScope(() => call.tryMatrix(context, index + batchIndex, solveWithChecks));
      }
    }
  });
}
