/** With b = l adjoint(l), a v = w b v is the Hermitian eigenproblem of inverse(l) a inverse(adjoint(l)), whose vectors are adjoint(l) v. */

import { GENERAL } from "@gemmsmith/generator/kernels/linalg/core/methods";
import { allocateMatrix, allocatePadded, allocateZeros } from "../core/allocation.ts";
import type { LinalgContext } from "../core/context.ts";
import { HERMITIAN, type WorkMatrix } from "../core/matrix.ts";
import { findLargestPart, scaleToSafeRange } from "../core/scaling.ts";
import { Failure } from "../dispatch/failure.ts";
import type { Input } from "../dispatch/input.ts";
import { factorCholesky, substitute } from "../solve/recursion.ts";

export const loadLower = (context: LinalgContext, input: Input): WorkMatrix =>
  input.load(allocateZeros(context, input.rows, input.rows), HERMITIAN);

export function loadCholesky(context: LinalgContext, b: Input): WorkMatrix {
  const l = loadLower(context, b);
  factorCholesky(l);
  for (let i = 0; i < l.rows; i++)
    if (!(l.get(i, i) > 0)) throw new Failure("NOT_POSITIVE_DEFINITE", i).withSubject(b.name);
  return l;
}

/**
 * Overwrites the lower triangle of `a` with the standard problem, and returns the exponent that undoes its scaling
 * (hegst).
 */
export function reduceToStandardForm(a: WorkMatrix, l: WorkMatrix): number {
  const { context, rows: n } = a;
  const solveAndNormalise = (x: WorkMatrix): number => {
    substitute(l.adjoint.transposed, x.transposed, { upper: false, diagonal: GENERAL });
    if (findLargestPart(x) < Infinity) return scaleToSafeRange(x);
    throw new Failure("NOT_POSITIVE_DEFINITE", undefined, "it is singular to working precision").withSubject(
      "options.b",
    );
  };
  for (let j = 0; j < n; j++) for (let i = 0; i < j; i++) a.set(i, j, a.get(j, i), -a.getImag(j, i));
  const exponent = solveAndNormalise(a);
  context.withScope(() => {
    const half = allocateMatrix(context, n, n);
    half.copyFrom(a);
    a.copyFrom(half.adjoint);
  });
  return exponent + solveAndNormalise(a);
}

/** Converts the vectors of the standard problem to those of the generalised one. */
export function backTransformVectors(z: WorkMatrix, l: WorkMatrix): WorkMatrix {
  const v = allocatePadded(z.context, z.cols, z.rows).transposed;
  v.copyFrom(z);
  substitute(l.adjoint, v, { upper: true, diagonal: GENERAL });
  return v;
}
