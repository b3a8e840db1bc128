/** Scaling by powers of two, which is exact, keeps sums of squares clear of overflow and underflow. */

import { allocateMatrix } from "../core/allocation.ts";
import type { LinalgContext } from "../core/context.ts";
import { ldexp } from "../core/elementary.ts";
import { decompositions } from "../core/libraries.ts";
import { HERMITIAN, type WorkMatrix } from "../core/matrix.ts";
import { getRangeExponent, SAFE_MAGNITUDE, scaleByPowerOfTwo } from "../core/scaling.ts";
import type { Input } from "./input.ts";
import type { Result } from "./result.ts";
import type { GroupRun } from "./types.ts";

/** Stores the current matrix's eigenvalues or singular values, with the input's scaling undone. */
export function storeValues(result: Result, values: number[], exponent: number): void {
  for (let i = 0; i < values.length; i++) result.set(i, ldexp(values[i], exponent));
}

/** How an operand is loaded: unchanged, as its adjoint, or as the lower triangle of a Hermitian matrix. */
export type LoadMode = "plain" | "adjoint" | "hermitian";

/**
 * These kernels operate on whole cache lines. Their operands must start at a row that is a multiple of `ALIGNMENT`, and
 * be padded with zeros below the last row, as the result of `allocateZeros` is.
 */
export const ALIGNMENT = 16;

/**
 * Loads the current matrix, padded. If a column is outside the safe range, also returns the largest part of every
 * column.
 */
function loadPadded(
  context: LinalgContext,
  input: Input,
  mode: LoadMode,
  run?: GroupRun,
): { a: WorkMatrix; sizes: number[] | undefined } {
  const a =
    mode === "adjoint"
      ? allocateMatrix(context, input.cols, input.rows)
      : allocateMatrix(context, input.rows, input.cols * (run?.count ?? 1));
  input.forEachSlice(run, mode === "adjoint" ? a.adjoint : a, (slice) =>
    input.load(slice, mode === "hermitian" ? HERMITIAN : undefined),
  );
  const largest = allocateMatrix(context.real, a.cols, 1);
  const hermitian = mode === "hermitian" ? 1 : 0;
  const unsafe = context
    .getKernels(decompositions)
    .prepare({ m: a.rows, n: a.cols, hermitian, safe: SAFE_MAGNITUDE, a, largest: largest.offset });
  return { a, sizes: unsafe ? Array.from({ length: a.cols }, (_, j) => largest.get(j)) : undefined };
}

/**
 * Loads the current matrix, padded and scaled into the safe range. Also returns the exponent that undoes the scaling.
 */
export function loadScaled(context: LinalgContext, input: Input, mode: LoadMode): { a: WorkMatrix; exponent: number } {
  const { a, sizes } = loadPadded(context, input, mode);
  const exponent = sizes ? getRangeExponent(sizes.reduce((x, y) => Math.max(x, y))) : 0;
  scaleByPowerOfTwo(a, -exponent);
  return { a, exponent };
}

/**
 * Like `loadScaled`, but scales each column separately, so that a huge column does not flush a tiny one to zero. With
 * `run`, it loads the columns of all its matrices.
 */
export function loadScaledColumns(
  context: LinalgContext,
  input: Input,
  run?: GroupRun,
): { a: WorkMatrix; exponents: number[] | undefined } {
  const { a, sizes } = loadPadded(context, input, "plain", run);
  const exponents = sizes?.map(getRangeExponent);
  if (exponents) for (let j = 0; j < a.cols; j++) scaleByPowerOfTwo(a.getColumn(j), -exponents[j]);
  return { a, exponents };
}

/** Undoes the column scaling on a result that is linear in each column, and also applies the exponent `common`. */
export function rescaleColumns(a: WorkMatrix, exponents: number[] | undefined, common = 0): void {
  if (!exponents) scaleByPowerOfTwo(a, common);
  else for (let j = 0; j < a.cols; j++) scaleByPowerOfTwo(a.getColumn(j), exponents[j] + common);
}
