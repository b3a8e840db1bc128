/** Reduces an operand to Schur form (gees). */

import { allocateZeros, reserveMatrices } from "../core/allocation.ts";
import type { LinalgContext } from "../core/context.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { computeProduct } from "../core/product.ts";
import { scaleToSafeRange } from "../core/scaling.ts";
import type { Input } from "../dispatch/input.ts";
import {
  applyScaling,
  computeFullScaling,
  computeMinimalScaling,
  findScaledExponent,
  type Scaling,
} from "./balance.ts";
import { SchurForm } from "./form.ts";
import { reduceToHessenberg } from "./hessenberg.ts";
import { runQrIteration } from "./iteration.ts";
import { type BlockStructure, findBlockStructure, gather, sortGradedBlocks } from "./structure.ts";

export type Balancing = "none" | "minimal" | "full";

/**
 * The operand `input` is 2^exponent d z t adjoint(z) inverse(d), for d = diag(2^scaling). The eigenvalue in a block of
 * order 1 is exact.
 */
export interface SchurFactors extends BlockStructure {
  input: Input;
  form: SchurForm;
  exponent: number;
  scaling: Scaling;
}

/** Columns for the panels and windows. */
const EXTRA_COLUMNS = 384;

/** Reserves workspace for `count` matrices of order n. */
export function reserveSquares(context: LinalgContext, n: number, count: number): void {
  if (n > 32) reserveMatrices(context, [n, Math.ceil(count * n) + EXTRA_COLUMNS]);
}

/**
 * Without a `z`, which must be zero, it finds only the values, unless the matrix needs balancing. A matrix that permutes
 * to a triangle is not normalised. Balancing need not reduce entries below `minMagnitude`. `previous`, if given, must factor
 * the same matrix, and is returned if it has the same scaling.
 */
export function factorSchur(
  context: LinalgContext,
  input: Input,
  z: WorkMatrix | undefined,
  balancing: Balancing = "none",
  minMagnitude = 0,
  previous?: SchurFactors,
): SchurFactors {
  const n = input.rows;
  const t = input.load(allocateZeros(context, n, n));
  const structure = findBlockStructure(t);
  const { order, blocks } = structure;
  const isTriangular = blocks.length === n;
  let scaling: Scaling;
  if (balancing === "full") scaling = computeFullScaling(t, structure, minMagnitude);
  else if (balancing === "minimal") scaling = computeMinimalScaling(t, minMagnitude);
  if (previous && String(previous.scaling) === String(scaling)) return previous;
  let exponent = scaling && !isTriangular ? findScaledExponent(t, scaling, scaling) & ~1 : 0;
  applyScaling(t, scaling, scaling, -exponent);
  if (!isTriangular) exponent += scaleToSafeRange(t);
  if (balancing !== "none") sortGradedBlocks(t, structure);
  const isPermuted = order.some((row, index) => row !== index);
  if (isPermuted) gather(t, order, order);
  const basis = z ?? (scaling && allocateZeros(context, n, n));
  const form = new SchurForm(t, basis);
  if (isTriangular) basis?.setDiagonal();
  else {
    reduceToHessenberg(t, basis);
    runQrIteration(form);
  }
  if (basis && isPermuted) {
    const inverseOrder = order.slice();
    for (const [index, row] of order.entries()) inverseOrder[row] = index;
    gather(basis, inverseOrder);
  }
  return { input, form, exponent, scaling, order, blocks };
}

/** Returns a new copy of the matrix that z t adjoint(z) approximates. */
export function loadBalanced({ input, form: { t }, scaling, exponent }: SchurFactors): WorkMatrix {
  const a = input.load(allocateZeros(t.context, t.rows, t.rows));
  applyScaling(a, scaling, scaling, -exponent);
  return a;
}

/** Overwrites x with left x adjoint(right). */
export function changeBasis(left: WorkMatrix, x: WorkMatrix, right: WorkMatrix): WorkMatrix {
  return x.context.withScope(() => x.setProduct(computeProduct(left, x), right.adjoint));
}
