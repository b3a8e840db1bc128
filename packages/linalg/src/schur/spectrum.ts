/** Decides whether a number is an eigenvalue to working precision, in a way that no diagonal scaling changes. */

import { allocateZeros } from "../core/allocation.ts";
import { type Complex, multiplyComplex, subtractComplex } from "../core/complex.ts";
import type { LinalgContext } from "../core/context.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { computeModulus } from "../core/runtime.ts";
import { findLargestPart } from "../core/scaling.ts";
import { toComplexForm } from "./complex.ts";
import { loadBalanced, type SchurFactors } from "./factor.ts";
import { getBlockOrder, getEigenvalue, getEntry } from "./form.ts";
import type { PivotGuard } from "./substitution.ts";
import { solveTriangular } from "./triangular-sylvester.ts";
import type { IndexRange } from "./window.ts";

/** The eigenvalues of a Schur form. Of a real form's conjugate pair, only the first. */
export function listEigenvalues(t: WorkMatrix): Complex[] {
  const values: Complex[] = [];
  for (let k = 0; k < t.rows; k += getBlockOrder(t, k)) values.push(getEigenvalue(t, k));
  return values;
}

export const getDiagonalBlock = (t: WorkMatrix, { lo, hi }: IndexRange): WorkMatrix =>
  t.submatrix(lo, lo, hi - lo, hi - lo);

/** The typical backward error of QR iteration in one irreducible block. */
export function estimateBackwardError(t: WorkMatrix, block: IndexRange): number {
  return 2 * Math.sqrt(block.hi - block.lo) * t.context.epsilon * findLargestPart(getDiagonalBlock(t, block));
}

/** About epsilon^(1/6): the relative distance by which rounding splits the eigenvalue of a Jordan block of order 6. */
export const getClusterRadius = (context: LinalgContext): number => (context.precision === 4 ? 1 / 16 : 1 / 256);

/** Fills `x` with a fixed pseudorandom sequence of magnitudes from 1/2 to 1. */
export function fillProbe(x: WorkMatrix, seed: number): void {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  x.map(() => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 0x100000000 + (state < 0 ? -0.5 : 0.5);
  });
}

/** The diagonal block that multiplies by minus `value`. For a real type and a nonreal value, its order is 2. */
export function createShift(context: LinalgContext, [re, im]: Complex): WorkMatrix {
  const order = context.parts === 1 && im !== 0 ? 2 : 1;
  const shift = allocateZeros(context, order, order);
  for (let i = 0; i < order; i++) shift.set(i, i, -re, -im);
  if (order === 2) {
    shift.set(1, 0, im);
    shift.set(0, 1, -im);
  }
  return shift;
}

/** A zero pivot makes the solution NaN. */
export const PROPAGATE_NAN: PivotGuard = { minPivot: 0, replace: () => Number.NaN };

function computeFrobeniusNorm(x: WorkMatrix): number {
  let norm = 0;
  for (let j = 0; j < x.cols; j++)
    for (let i = 0; i < x.rows; i++) norm = computeModulus(norm, computeModulus(x.get(i, j), x.getImag(i, j)));
  return norm;
}

/** Whether t - value I is within `distance` of a singular matrix, by one step of the power method on its inverse. */
export function isNearlySingular(t: WorkMatrix, value: Complex, distance: number): boolean {
  const { context, rows: n } = t;
  return context.withScope(() => {
    const shift = createShift(context, value);
    const column = allocateZeros(context, n, shift.rows);
    fillProbe(column, 0);
    solveTriangular(t, shift, column, PROPAGATE_NAN);
    const norm = computeFrobeniusNorm(column);
    // A random probe is very unlikely to underestimate the norm by this factor.
    if (norm * distance < 1e-6) return false;
    const row = allocateZeros(context, shift.rows, n);
    row.copyFrom(column.adjoint);
    row.map((x) => x / norm);
    solveTriangular(shift, t, row, PROPAGATE_NAN);
    return !(computeFrobeniusNorm(row) * distance < 1);
  });
}

/** The relative uncertainty from which a determinant counts as zero. */
const MAX_DETERMINANT_ERROR = 0.5;
/** The componentwise test runs only within this multiple of the backward error of a singular matrix. */
const NORMWISE_MARGIN = 8;

/**
 * The first-order relative error of det(a - value I) in one block, from the measured error of the Schur form and from
 * a relative change of epsilon in each entry of a. Both terms are sums over a[i][j] r[j][i], for the resolvent r.
 */
function estimateDeterminantError(factors: SchurFactors, block: IndexRange, value: Complex): number {
  const a = loadBalanced(factors);
  const { t, z } = a.context.parts === 1 && value[1] !== 0 ? toComplexForm(factors.form) : factors.form;
  const { context } = t;
  const basis = (z as WorkMatrix).submatrix(0, block.lo, t.rows, block.hi - block.lo);
  const solution = allocateZeros(context, basis.cols, basis.rows);
  solution.copyFrom(basis.adjoint);
  const shifts = allocateZeros(context, t.rows, t.rows);
  for (let i = 0; i < t.rows; i++) shifts.set(i, i, -value[0], -value[1]);
  solveTriangular(getDiagonalBlock(t, block), shifts, solution, PROPAGATE_NAN);
  const resolvent = shifts.setProduct(basis, solution);
  const indices = factors.order.slice(block.lo, block.hi);
  let error = 0;
  for (const j of indices) {
    let residual: Complex = [1, 0];
    for (const i of indices) {
      const [entry, inverseEntry] = [getEntry(a, i, j), getEntry(resolvent, j, i)];
      residual = subtractComplex(
        residual,
        multiplyComplex(inverseEntry, i === j ? subtractComplex(entry, value) : entry),
      );
      error += (context.epsilon / 2) * computeModulus(...entry) * computeModulus(...inverseEntry);
    }
    error += computeModulus(...residual);
  }
  return error;
}

export function isEigenvalueOfBlock(factors: SchurFactors, block: IndexRange, value: Complex): boolean {
  const { t } = factors.form;
  if (block.hi - block.lo === 1) {
    const entry = getEntry(t, block.lo, block.lo);
    return computeModulus(...subtractComplex(entry, value)) <= t.context.epsilon * computeModulus(...entry);
  }
  if (!isNearlySingular(getDiagonalBlock(t, block), value, NORMWISE_MARGIN * estimateBackwardError(t, block)))
    return false;
  return !(t.context.withScope(() => estimateDeterminantError(factors, block, value)) < MAX_DETERMINANT_ERROR);
}

/** Whether `value` is an eigenvalue of the balanced matrix to working precision. */
export function isEigenvalue(factors: SchurFactors, value: Complex): boolean {
  return factors.blocks.some((block) => isEigenvalueOfBlock(factors, block, value));
}
