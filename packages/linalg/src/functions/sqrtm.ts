/** The Schur method of Björck and Hammarling (1983), in real arithmetic after Higham (1987). */

import { scaleComplex, sqrtComplex } from "../core/complex.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { checkExtraArguments, type DType, type Matrix } from "../core/runtime.ts";
import { Failure } from "../dispatch/failure.ts";
import { type LinalgOptions, type Out, type Routine, runRoutine } from "../dispatch/routine.ts";
import type { SchurFactors } from "../schur/factor.ts";
import { findSplitRow, getBlockOrder } from "../schur/form.ts";
import type { PivotGuard } from "../schur/substitution.ts";
import { solveTriangular } from "../schur/triangular-sylvester.ts";
import { findRowsBelowCut, mapBlock, prepareMatrixFunction, type TriangularResult } from "./principal.ts";
import { deflateZeros, findZeroRows } from "./zero-eigenvalues.ts";

function rejectDefectiveZero(): never {
  throw new Failure(
    "DOMAIN",
    undefined,
    "a defective zero eigenvalue has no square root; add a multiple of the identity",
  );
}

/** Two principal roots sum to zero only if both are zero, and then nothing may join them. */
const ZERO_ROOTS: PivotGuard = { minPivot: 0, replace: (size) => (size === 0 ? 1 : rejectDefectiveZero()) };

/**
 * Overwrites a Schur form with its root, by halves, after Deadman, Higham and Ralha (2013). The eigenvalues in
 * `rowsBelowCut`, where the first row of `t` is `firstRow`, take the root that is continuous from above the cut.
 */
export function computeTriangularRoot(t: WorkMatrix, rowsBelowCut?: Set<number>, firstRow = 0): void {
  if (t.rows === getBlockOrder(t, 0)) {
    mapBlock(t, t, 0, rowsBelowCut?.has(firstRow) ? (re, im) => scaleComplex(sqrtComplex(re, im), -1) : sqrtComplex);
    return;
  }
  const h = findSplitRow(t);
  const [upper, lower] = [t.submatrix(0, 0, h, h), t.submatrix(h, h)];
  computeTriangularRoot(upper, rowsBelowCut, firstRow);
  computeTriangularRoot(lower, rowsBelowCut, firstRow + h);
  solveTriangular(upper, lower, t.submatrix(0, h, h), ZERO_ROOTS);
}

function computeRootOfSchurForm(factors: SchurFactors): TriangularResult {
  const { t } = factors.form;
  const zeroRows = findZeroRows(factors);
  let rowsBelowCut = findRowsBelowCut(factors, "square root", zeroRows);
  if (zeroRows.size > 0) {
    if (!deflateZeros(factors, zeroRows)) rejectDefectiveZero();
    // The other eigenvalues have moved up past the zeros.
    rowsBelowCut = new Set([...rowsBelowCut].map((row) => row - [...zeroRows].filter((zero) => zero < row).length));
  }
  computeTriangularRoot(t, rowsBelowCut);
  return { x: t, exponent: factors.exponent / 2, amplification: 1 };
}

const SQRTM: Routine = { inputs: 1, prepare: (call) => prepareMatrixFunction(call, 3, computeRootOfSchurForm) };

/** The principal square root: the x with x x = a whose eigenvalues have no negative real part. */
export function sqrtm<T extends DType>(a: Matrix<T>, options?: LinalgOptions & Out<Matrix<NoInfer<T>>>): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("sqrtm", 2, arguments);
  return runRoutine("sqrtm", SQRTM, [a], options);
}
