import { methods, NONE, SOLUTION, type SolverMethod } from "@gemmsmith/generator/kernels/linalg/core/methods";
import type { LinalgCall } from "../dispatch/call.ts";
import { Failure } from "../dispatch/failure.ts";
import { findGrouping } from "../dispatch/group.ts";
import type { Input } from "../dispatch/input.ts";
import { prepareLargeSystems } from "./large.ts";
import { chooseMemory } from "./memory-choice.ts";
import { MAX_UNBLOCKED_ORDER } from "./recursion.ts";
import { prepareSmallSystems } from "./small.ts";
import { getRightHandSideCount, type SolverTask } from "./task.ts";

/** The small kernels factor a broadcast matrix for each right-hand side, unless a run's repeats exceed this sum of n^3. */
const MAX_REPEATED_WORK = 100_000;

/** The choice does not affect the result: up to `MAX_UNBLOCKED_ORDER` rows, both paths use the same arithmetic. */
export function prepareSystems(task: SolverTask): () => void {
  const { call, a, b, out } = task;
  const isSmall =
    a.rows > 0 &&
    a.rows === a.cols &&
    a.rows <= MAX_UNBLOCKED_ORDER &&
    getRightHandSideCount(task) <= 2 * MAX_UNBLOCKED_ORDER;
  // For a complex right-hand side a real kernel runs twice. It cannot conjugate, and only in a batch is `out` disjoint
  // from the inputs.
  const suitsKernels = !b || b.dtype === a.dtype || (call.count > 1 && b.conj === out?.conj);
  // LU factors with a batch stride of 0 still have separate pivots.
  const grouping = b && findGrouping(call.batch, a, task.loadPivots !== undefined);
  const repeatedWork = grouping ? (grouping.runAxis.length - 1) * a.rows ** 3 : 0;
  return isSmall && suitsKernels && !task.onRcond && repeatedWork <= MAX_REPEATED_WORK
    ? prepareSmallSystems(task)
    : prepareLargeSystems(task, grouping);
}

/** The same with the singularity rule that the option `rcond` selects, which may change from call to call. */
export function prepareCheckedSystems(task: SolverTask): () => void {
  const { call, method } = task;
  const onRcond = (estimate: number): void => {
    const min = call.options.rcond as number;
    if (estimate >= min) return;
    const reason = `its reciprocal condition number is about ${estimate.toPrecision(2)}, and options.rcond is ${min}`;
    throw new Failure("SINGULAR", undefined, reason);
  };
  const isTriangular = method.forward === NONE || method.backward === NONE;
  const solveByDefault = prepareSystems({ ...task, checksCondition: !isTriangular });
  const [solveUnchecked, solveAboveRcond] = [prepareSystems(task), prepareSystems({ ...task, onRcond })];
  return () => {
    const { rcond } = call.options;
    if (rcond === undefined) solveByDefault();
    else if (rcond === 0) solveUnchecked();
    else solveAboveRcond();
  };
}

/** Declares `b` and the solution. */
export function declareSystem(
  call: LinalgCall,
  method: SolverMethod,
  a: Input,
  loadPivots?: SolverTask["loadPivots"],
): SolverTask {
  const b = call.declareRightHandSide("b", a.rows, true);
  const out = call.declareResult(b.isVector ? [b.rows] : [b.rows, b.cols], "", b.dtype);
  chooseMemory(call, a, b.cols, method !== methods.general && method !== methods.positiveDefinite);
  return { call, method, outputKind: SOLUTION, a, b, out, loadPivots };
}
