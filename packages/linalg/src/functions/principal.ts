/**
 * Code shared by the principal square root and logarithm: the branch cut on the negative real axis, and the Schur form.
 */

import { allocateZeros } from "../core/allocation.ts";
import type { Complex } from "../core/complex.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { computeModulus } from "../core/runtime.ts";
import { findLargestPart } from "../core/scaling.ts";
import type { LinalgCall } from "../dispatch/call.ts";
import { Failure } from "../dispatch/failure.ts";
import { getComplexDType } from "../schur/complex.ts";
import { changeBasis, factorSchur, reserveSquares, type SchurFactors } from "../schur/factor.ts";
import { getBlockOrder, getEigenvalue } from "../schur/form.ts";
import { estimateBackwardError, getClusterRadius, isEigenvalueOfBlock, listEigenvalues } from "../schur/spectrum.ts";
import { computeWithBalancing } from "../schur/unbalance.ts";
import type { IndexRange } from "../schur/window.ts";

/**
 * Whether rounding can move an eigenvalue onto the real axis. The first test is at a point between the two, since a
 * different eigenvalue may be on the axis. Its fraction is irrational, to miss evenly spaced eigenvalues.
 */
function isOnCut(factors: SchurFactors, block: IndexRange, [re, im]: Complex): boolean {
  return [Math.SQRT1_2 * im, 0].every((part) => isEigenvalueOfBlock(factors, block, [re, part]));
}

/**
 * Finds the eigenvalues that are on the cut to working precision, other than those in `zeroRows`. A real type then has
 * no real result, which `resultName` names. For a complex type, it returns the rows of those that rounding has moved
 * below the cut, where the function must continue its values from above.
 */
export function findRowsBelowCut(factors: SchurFactors, resultName: string, zeroRows?: Set<number>): Set<number> {
  const { t } = factors.form;
  const { dtype, parts } = t.context;
  const rows = new Set<number>();
  for (const block of factors.blocks) {
    // After one eigenvalue is found on the cut, others within the backward error of it need no test.
    let tolerance = 0;
    for (let k = block.lo; k < block.hi; k += getBlockOrder(t, k)) {
      const [re, im] = getEigenvalue(t, k);
      if (re >= 0 || zeroRows?.has(k) || (parts === 2 && (im >= 0 || block.hi - block.lo === 1))) continue;
      if (Math.abs(im) > -re * getClusterRadius(t.context)) continue;
      if (Math.abs(im) > tolerance && !isOnCut(factors, block, [re, im])) continue;
      if (parts === 1) {
        const advice = `so its principal ${resultName} is not real; give it as ${getComplexDType(dtype)}`;
        throw new Failure("DOMAIN", undefined, `it has a negative eigenvalue, ${advice}`);
      }
      tolerance ||= estimateBackwardError(t, block);
      rows.add(k);
    }
  }
  return rows;
}

/** Sets the diagonal block at row k of `to` to f of the same block of t. `to` may be t. */
export function mapBlock(to: WorkMatrix, t: WorkMatrix, k: number, f: (re: number, im: number) => Complex): void {
  const value = getEigenvalue(t, k);
  const [re, im] = f(...value);
  if (getBlockOrder(t, k) === 2) {
    // Without its diagonal, a standard block acts as the imaginary part of its eigenvalue.
    const slope = im / value[1];
    to.set(k, k + 1, slope * t.get(k, k + 1));
    to.set(k + 1, k, slope * t.get(k + 1, k));
    to.set(k + 1, k + 1, re);
  }
  to.set(k, k, re, im);
}

/** f(t) is `x` times 2^exponent. */
export interface TriangularResult {
  x: WorkMatrix;
  exponent: number;
  /** The factor by which f amplifies relative errors in t, apart from the spread of the eigenvalues. */
  amplification: number;
}

/** The ratio of the largest entry of a Schur form to its least nonzero eigenvalue. */
function estimateEigenvalueSpread(t: WorkMatrix): number {
  return (
    findLargestPart(t) /
    listEigenvalues(t).reduce((min, [re, im]) => Math.min(min, computeModulus(re, im) || min), Infinity)
  );
}

/** The work of f(a) = z f(t) adjoint(z), with capacity for `squares` matrices in all. */
export function prepareMatrixFunction(
  call: LinalgCall,
  squares: number,
  evaluateOnSchurForm: (factors: SchurFactors) => TriangularResult,
): () => void {
  const input = call.declareSquare("a");
  const n = input.rows;
  const out = call.declareResult([n, n]);
  return call.forEachMatrix((context) => {
    reserveSquares(context, n, squares);
    const result = computeWithBalancing((balancing) => {
      const z = allocateZeros(context, n, n);
      const factors = factorSchur(context, input, z, balancing);
      const { form, scaling } = factors;
      const spread = scaling ? estimateEigenvalueSpread(form.t) : 1;
      const { x, exponent, amplification } = evaluateOnSchurForm(factors);
      return { x: changeBasis(z, x, z), rows: scaling, columns: scaling, exponent, condition: spread * amplification };
    });
    out.store(result);
  });
}
