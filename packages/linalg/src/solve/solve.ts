import {
  ANY_STRUCTURE,
  DIAGONAL,
  HERMITIAN_STRUCTURE,
  INVERSE,
  methods,
  type SolverMethod,
} from "@gemmsmith/generator/kernels/linalg/core/methods";
import {
  type ComplexDType,
  checkExtraArguments,
  createError,
  type DType,
  getRealDType,
  type Matrix,
  type RealOf,
  type SideOf,
} from "../core/runtime.ts";
import type { LinalgCall } from "../dispatch/call.ts";
import type { Input } from "../dispatch/input.ts";
import { checkRcond, FLAG, type LinalgOptions, type Out, type Routine, runRoutine } from "../dispatch/routine.ts";
import { selectTriangle, TRIANGLE, type TriangleOptions } from "../dispatch/structure.ts";
import { declareSystem, prepareCheckedSystems, prepareSystems } from "./systems.ts";

export interface RcondOptions extends LinalgOptions, TriangleOptions {
  /** What is known of `a`. Default "general". With "lower" or "upper", only that triangle is read. */
  assume?: "general" | "positive-definite" | "lower" | "upper" | undefined;
  /** With "lower" or "upper": take the diagonal as ones, and do not read it. */
  unitDiagonal?: boolean | undefined;
}

export interface InvOptions extends LinalgOptions {
  /**
   * Fail as singular if the estimate that the function `rcond` returns is below this; 0 makes no estimate. By default,
   * a matrix fails if its reciprocal condition number after equilibration is below the type's epsilon.
   */
  rcond?: number | undefined;
}

export interface SolveOptions extends RcondOptions, InvOptions {}

const ASSUMPTIONS = ["general", "positive-definite", "lower", "upper"];

function selectMethod({ assume, unitDiagonal, triangle }: RcondOptions): SolverMethod {
  if (triangle && assume !== "positive-definite")
    throw createError("OPTION", 'options.triangle: it needs an `assume` of "positive-definite"');
  if (assume === "lower") return unitDiagonal ? methods.unitLower : methods.lower;
  if (assume === "upper") return unitDiagonal ? methods.unitUpper : methods.upper;
  if (unitDiagonal) throw createError("OPTION", 'options.unitDiagonal: it needs an `assume` of "lower" or "upper"');
  return assume === "general" ? methods.general : methods.positiveDefinite;
}

const selectStructure = (call: LinalgCall, method: SolverMethod, a: Input): number =>
  method === methods.positiveDefinite ? selectTriangle(call, a, HERMITIAN_STRUCTURE) : ANY_STRUCTURE;

/** Also posv and trtrs. */
const GESV: Routine = {
  inputs: 2,
  promotesRightHandSide: true,
  options: { assume: ASSUMPTIONS, unitDiagonal: FLAG, triangle: TRIANGLE, rcond: checkRcond },
  prepare(call) {
    const [method, a] = [selectMethod(call.options), call.declareSquare("a")];
    return prepareCheckedSystems({ ...declareSystem(call, method, a), structure: selectStructure(call, method, a) });
  },
};

const GETRI: Routine = {
  inputs: 1,
  options: { rcond: checkRcond },
  prepare(call) {
    const a = call.declareSquare("a");
    return prepareCheckedSystems({
      call,
      method: methods.general,
      outputKind: INVERSE,
      a,
      out: call.declareResult([a.rows, a.rows]),
    });
  },
};

/** Also pocon and trcon. */
const GECON: Routine = {
  inputs: 1,
  options: { assume: ASSUMPTIONS, unitDiagonal: FLAG, triangle: TRIANGLE },
  prepare(call) {
    const [method, a] = [selectMethod(call.options), call.declareSquare("a")];
    const result = call.declareResult([], "", getRealDType(a.dtype));
    const structure = selectStructure(call, method, a);
    return prepareSystems({
      call,
      method,
      outputKind: DIAGONAL,
      a,
      structure,
      onRcond: (estimate) => result.set(0, estimate),
    });
  },
};

/** With a complex matrix and a real `b` of the same precision. */
export function solve<T extends ComplexDType>(
  a: Matrix<T>,
  b: Matrix<RealOf<NoInfer<T>>>,
  options?: SolveOptions & Out<Matrix<NoInfer<T>>>,
): Matrix<T>;
/** The x with `a x = b`. `b` is a vector only at rank 1, and may be complex though `a` is real. */
export function solve<T extends DType, B extends SideOf<T> = T>(
  a: Matrix<T>,
  b: Matrix<B>,
  options?: SolveOptions & Out<Matrix<NoInfer<B>>>,
): Matrix<B>;
export function solve(a: Matrix, b: Matrix, options?: unknown): Matrix {
  if (arguments.length > 3) checkExtraArguments("solve", 3, arguments);
  return runRoutine("solve", GESV, [a, b], options);
}

/** The inverse. To apply it, `solve` is quicker and more accurate. */
export function inv<T extends DType>(a: Matrix<T>, options?: InvOptions & Out<Matrix<NoInfer<T>>>): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("inv", 2, arguments);
  return runRoutine("inv", GETRI, [a], options);
}

/**
 * An estimate of the reciprocal of the condition number in the 1-norm, with the shape of the batch: rank 0 for one matrix.
 * A singular matrix gives 0.
 */
export function rcond<T extends DType>(
  a: Matrix<T>,
  options?: RcondOptions & Out<Matrix<RealOf<NoInfer<T>>>>,
): Matrix<RealOf<T>> {
  if (arguments.length > 2) checkExtraArguments("rcond", 2, arguments);
  return runRoutine("rcond", GECON, [a], options);
}
