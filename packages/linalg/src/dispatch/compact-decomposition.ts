/**
 * Decompositions of tiny matrices, one run of the batch per kernel call. A single matrix takes the same path, so its
 * bits match a batch's.
 */

import type { StridedArgument } from "@gemmsmith/generator/abi/record";
import {
  MAX_COMPACT_ORDER,
  QR,
  SVD,
  statuses,
} from "@gemmsmith/generator/kernels/linalg/decompositions/compact/methods";
import { allocateIndices } from "../core/allocation.ts";
import { transposeArgument } from "../core/copy.ts";
import { decompositions } from "../core/libraries.ts";
import type { FloatArray } from "../core/runtime.ts";
import { chooseThreadCount } from "../core/threads.ts";
import type { LinalgCall } from "./call.ts";
import { Failure } from "./failure.ts";
import type { Input } from "./input.ts";
import type { Result } from "./result.ts";
import { MAX_STAGED_SCALARS } from "./staging.ts";
import { checkHermitian } from "./structure.ts";

export { EIGH, QR, SVD } from "@gemmsmith/generator/kernels/linalg/decompositions/compact/methods";

/** On native backends, long enough that threads are seldom woken. */
const MAX_NATIVE_RUN = 16384;

export const isTiny = ({ rows, cols }: Input): boolean =>
  Math.min(rows, cols) > 0 && Math.max(rows, cols) <= MAX_COMPACT_ORDER;

/** The requested results. `left` is q or u, and `right` is r, vh or the eigenvectors. */
interface Results {
  values?: Result | undefined;
  left?: Result | undefined;
  right?: Result | undefined;
}

const transposeIf = (x: StridedArgument, transposes: boolean): StridedArgument =>
  transposes ? transposeArgument(x) : x;

export function decomposeTiny(
  call: LinalgCall,
  method: number,
  input: Input,
  results: Results,
  checksHermitian = false,
): () => void {
  // A wide matrix's singular vectors are those of its adjoint, with left and right exchanged. The kernel returns V, not
  // its adjoint.
  const isWide = method === SVD && input.rows < input.cols;
  const [m, n] = isWide ? [input.cols, input.rows] : [input.rows, input.cols];
  const { values } = results;
  const [left, right] = isWide ? [results.right, results.left] : [results.left, results.right];
  const transposesRight = method === SVD && !isWide;
  const width = left ? (isWide ? left.rows : left.cols) : 0;
  const height = right ? (method === QR ? right.rows : n) : 0;
  const [conjA, conjLeft, conjRight] = [
    input.conj !== isWide,
    left?.conj !== isWide,
    right?.conj !== transposesRight,
  ].map(Number);
  const { parts, shared } = call.context;
  const kernels = call.context.getKernels(decompositions);
  const maxRunLength = shared.engineContext.backend.accessesCallerArrays
    ? MAX_NATIVE_RUN
    : 16 * Math.floor(MAX_STAGED_SCALARS / (16 * parts * 3 * MAX_COMPACT_ORDER ** 2));

  return call.forEachRun(maxRunLength, (context, index, count) => {
    const [status, valuesOffset] = [allocateIndices(context, count), context.allocateScalars(count * n)];
    const a = input.getAccessible(context, count);
    const toLeft = left?.getAccessible(context, count) ?? a;
    const toRight = right?.getAccessible(context, count) ?? a;
    const anyFailed = kernels.compact({
      method,
      count,
      m,
      n,
      width,
      height,
      checksHermitian: checksHermitian ? 1 : 0,
      conjA,
      conjLeft,
      conjRight,
      a: transposeIf(a, isWide),
      left: transposeIf(toLeft, isWide),
      right: transposeIf(toRight, transposesRight),
      values: valuesOffset,
      status: status.offset,
      threads: count > 1 ? chooseThreadCount(context, count * 30 * m * n * n) : 1,
    });
    const isValid = anyFailed ? (batchIndex: number) => status.get(batchIndex) === 0 : undefined;
    left?.copyOut(context, toLeft, count, isValid);
    right?.copyOut(context, toRight, count, isValid);
    if (values) {
      const [from, { data, offset, rowStride, batchStride: step }] = [context.data, values.location];
      for (let batchIndex = 0; batchIndex < count; batchIndex++) {
        if (isValid && !isValid(batchIndex)) continue;
        for (let j = 0; j < n; j++)
          (data as FloatArray)[offset + batchIndex * step + j * rowStride] = from[valuesOffset + batchIndex * n + j];
      }
    }
    for (let batchIndex = 0; anyFailed && batchIndex < count; batchIndex++) {
      const kind = statuses[status.get(batchIndex)];
      if (!kind) continue;
      call.selectMatrix(index + batchIndex);
      context.withScope(() =>
        call.tryMatrix(context, index + batchIndex, () => {
          // The kernel does not report which entry is at fault.
          if (checksHermitian) checkHermitian(context, input);
          throw new Failure(kind);
        }),
      );
    }
  });
}
