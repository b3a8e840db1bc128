/** Selects the balancing under which the eigenvalues are better conditioned. */

import { allocateZeros } from "../core/allocation.ts";
import type { LinalgContext } from "../core/context.ts";
import { ldexp } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { findLargestPart } from "../core/scaling.ts";
import type { Input } from "../dispatch/input.ts";
import { factorSchur, type SchurFactors } from "./factor.ts";
import { estimateVectorGrowth } from "./vectors.ts";

/** Vector growth of up to this many times the order is typical of a random matrix. */
const MAX_GROWTH_PER_ROW = 2;

/**
 * Balancing can make the eigenvalues ill-conditioned, as it does for the Hessenberg form of a random matrix. If they
 * are, this compares the error estimates with and without it.
 */
export function factorForEigenvalues(context: LinalgContext, input: Input, z: WorkMatrix | undefined): SchurFactors {
  const n = input.rows;
  const balanced = factorSchur(context, input, z, "full");
  if (!balanced.scaling || balanced.blocks.length === n) return balanced;
  const growth = estimateVectorGrowth(balanced.form.t);
  if (growth <= MAX_GROWTH_PER_ROW * n) return balanced;
  const minimal = factorSchur(context, input, allocateZeros(context, n, n), "minimal");
  const minimalError = findLargestPart(minimal.form.t) * estimateVectorGrowth(minimal.form.t);
  const isBetter =
    ldexp(4 * minimalError, minimal.exponent - balanced.exponent) < findLargestPart(balanced.form.t) * growth;
  return isBetter ? minimal : balanced;
}
