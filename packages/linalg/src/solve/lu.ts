import { FACTORS, methods } from "@gemmsmith/generator/kernels/linalg/core/methods";
import {
  type ComplexDType,
  checkExtraArguments,
  checkObject,
  countElements,
  createMismatchError,
  type DType,
  formatShape,
  getArrayKind,
  getArrayLength,
  type Matrix,
  type RealOf,
  type SideOf,
} from "../core/runtime.ts";
import {
  checkRcond,
  type LinalgOptions,
  type Out,
  type OutFields,
  type Routine,
  runRoutine,
} from "../dispatch/routine.ts";
import { chooseMemory } from "./memory-choice.ts";
import type { InvOptions } from "./solve.ts";
import { declareSystem, prepareCheckedSystems, prepareSystems } from "./systems.ts";

export interface LuFactors<T extends DType = DType> {
  /** U, and under it L without its diagonal of ones. */
  lu: Matrix<T>;
  /** Row i was swapped with row `pivots[i]`, for each i in turn. A batch's lists follow one another. */
  pivots: Int32Array;
}

const GETRF: Routine = {
  inputs: 1,
  results: ["lu"],
  indexResults: ["pivots"],
  prepare(call) {
    const a = call.declareMatrix("a");
    chooseMemory(call, a);
    const out = call.declareResult([a.rows, a.cols], "lu");
    const list = call.declareIndices("pivots", 0, Math.min(a.rows, a.cols));
    return prepareSystems({
      call,
      method: methods.general,
      outputKind: FACTORS,
      a,
      out,
      onFactored(index, pivots) {
        for (let i = 0; i < list.perMatrix; i++) list.set(index, i, pivots.get(i));
      },
    });
  },
};

function checkPivots(value: unknown, n: number, shape: readonly number[]): void {
  if (getArrayKind(value) !== "Int32Array")
    throw createMismatchError("ARGUMENT", "factors.pivots", "an Int32Array", value);
  const [pivots, length] = [value as Int32Array, countElements(shape.slice(0, -1))];
  if (getArrayLength(pivots) !== length) {
    throw createMismatchError(
      "SHAPE",
      "factors.pivots.length",
      `${length}, for a shape of ${formatShape(shape)}`,
      getArrayLength(pivots),
    );
  }
  for (let i = 0; i < length; i++) {
    if (pivots[i] < 0 || pivots[i] >= n)
      throw createMismatchError("RANGE", `factors.pivots[${i}]`, `0 to ${n - 1}`, pivots[i]);
  }
}

const GETRS: Routine = {
  inputs: 2,
  promotesRightHandSide: true,
  options: { rcond: checkRcond },
  prepare(call) {
    const lu = call.declareSquare("factors.lu");
    const n = lu.rows;
    const task = declareSystem(call, methods.givenLu, lu, (index, pivots) => {
      const [input, from] = [call.options.pivots as Int32Array, n * lu.getLocalIndex(call.batch, index)];
      for (let i = 0; i < n; i++) pivots.set(i, input[from + i]);
    });
    const solve = prepareCheckedSystems(task);
    return () => {
      checkPivots(call.options.pivots, n, lu.shape);
      solve();
    };
  },
};

/**
 * LU with partial pivoting. The matrix may be singular, and need not be square. If rows in mixed units would give a square
 * matrix poor pivots, they are chosen on the row-equilibrated matrix, and entries of L may exceed 1.
 */
export function luFactor<T extends DType>(
  a: Matrix<T>,
  options?: LinalgOptions & OutFields<LuFactors<NoInfer<T>>>,
): LuFactors<T> {
  if (arguments.length > 2) checkExtraArguments("luFactor", 2, arguments);
  return runRoutine("luFactor", GETRF, [a], options);
}

/** With a complex matrix and a real `b` of the same precision. */
export function luSolve<T extends ComplexDType>(
  factors: LuFactors<T>,
  b: Matrix<RealOf<NoInfer<T>>>,
  options?: InvOptions & Out<Matrix<NoInfer<T>>>,
): Matrix<T>;
/** The x with `a x = b`, given `luFactor(a)`. */
export function luSolve<T extends DType, B extends SideOf<T> = T>(
  factors: LuFactors<T>,
  b: Matrix<B>,
  options?: InvOptions & Out<Matrix<NoInfer<B>>>,
): Matrix<B>;
export function luSolve(factors: LuFactors<DType>, b: Matrix, options?: unknown): Matrix {
  if (arguments.length > 3) checkExtraArguments("luSolve", 3, arguments);
  const { lu, pivots } = checkObject(factors, "factors", "{ lu, pivots }");
  return runRoutine("luSolve", GETRS, [lu, b], options, { pivots });
}
