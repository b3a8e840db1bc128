import {
  FACTORS,
  HERMITIAN_STRUCTURE,
  LOWER_STRUCTURE,
  methods,
} from "@gemmsmith/generator/kernels/linalg/core/methods";
import {
  type ComplexDType,
  checkExtraArguments,
  type DType,
  type Matrix,
  type RealOf,
  type SideOf,
} from "../core/runtime.ts";
import { checkRcond, type LinalgOptions, type Out, type Routine, runRoutine } from "../dispatch/routine.ts";
import { selectTriangle, TRIANGLE, type TriangleOptions } from "../dispatch/structure.ts";
import { chooseMemory } from "./memory-choice.ts";
import type { InvOptions } from "./solve.ts";
import { declareSystem, prepareCheckedSystems, prepareSystems } from "./systems.ts";

const POTRF: Routine = {
  inputs: 1,
  options: { triangle: TRIANGLE },
  prepare(call) {
    const a = call.declareSquare("a");
    chooseMemory(call, a);
    return prepareSystems({
      call,
      method: methods.positiveDefinite,
      outputKind: FACTORS,
      a,
      structure: selectTriangle(call, a, HERMITIAN_STRUCTURE),
      out: call.declareResult([a.rows, a.rows]),
    });
  },
};

const POTRS: Routine = {
  inputs: 2,
  promotesRightHandSide: true,
  options: { triangle: TRIANGLE, rcond: checkRcond },
  prepare(call) {
    const l = call.declareSquare("l");
    const structure = selectTriangle(call, l, LOWER_STRUCTURE);
    return prepareCheckedSystems({ ...declareSystem(call, methods.givenCholesky, l), structure });
  },
};

/** The lower triangular l with `l adjoint(l) = a`. `a` must be Hermitian, unless `options.triangle` is set. */
export function cholesky<T extends DType>(
  a: Matrix<T>,
  options?: LinalgOptions & TriangleOptions & Out<Matrix<NoInfer<T>>>,
): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("cholesky", 2, arguments);
  return runRoutine("cholesky", POTRF, [a], options);
}

/** With a complex matrix and a real `b` of the same precision. */
export function choleskySolve<T extends ComplexDType>(
  l: Matrix<T>,
  b: Matrix<RealOf<NoInfer<T>>>,
  options?: InvOptions & TriangleOptions & Out<Matrix<NoInfer<T>>>,
): Matrix<T>;
/** The x with `l adjoint(l) x = b`. `l` must be lower triangular, unless `options.triangle` is set. */
export function choleskySolve<T extends DType, B extends SideOf<T> = T>(
  l: Matrix<T>,
  b: Matrix<B>,
  options?: InvOptions & TriangleOptions & Out<Matrix<NoInfer<B>>>,
): Matrix<B>;
export function choleskySolve(l: Matrix, b: Matrix, options?: unknown): Matrix {
  if (arguments.length > 3) checkExtraArguments("choleskySolve", 3, arguments);
  return runRoutine("choleskySolve", POTRS, [l, b], options);
}
