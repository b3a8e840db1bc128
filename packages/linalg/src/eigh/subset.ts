/** `eigh` and `eigvalsh` with a second matrix, or for a subset of the eigenvalues (hegvd, heevx, hegvx). */

import { ASCENDING, type Band, sortValues } from "../band/band.ts";
import { Basis } from "../band/basis.ts";
import { bisectValues, runInverseIteration, shouldUseBisection } from "../band/subset.ts";
import { computeTridiagonalVectors, runImplicitQl } from "../band/tridiagonal.ts";
import { allocateZeros } from "../core/allocation.ts";
import type { LinalgContext } from "../core/context.ts";
import { ldexp } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { createError, createMismatchError, formatShape, getRealDType } from "../core/runtime.ts";
import { scaleToSafeRange } from "../core/scaling.ts";
import type { LinalgCall } from "../dispatch/call.ts";
import { reserveWorkspace } from "../dispatch/reserve.ts";
import type { OptionSpec, Routine } from "../dispatch/routine.ts";
import { checkHermitian, selectHermitianTriangle, TRIANGLE } from "../dispatch/structure.ts";
import { tridiagonalize } from "../householder/reductions.ts";
import { backTransformVectors, loadCholesky, loadLower, reduceToStandardForm } from "./generalised.ts";

type Subset = [start: number, stop: number];

/**
 * Exceeds the order of any matrix that fits in memory. Bounds are clamped to it, so that one number can encode both.
 */
const MAX_SUBSET_BOUND = 0x1000000;

function checkSubset(subset: unknown): Subset {
  if (!Array.isArray(subset) || subset.length > 2)
    throw createMismatchError("OPTION", "options.subset", "[start, stop]", subset);
  return [0, MAX_SUBSET_BOUND].map((fallback, index) => {
    const bound = subset[index] ?? fallback;
    if (Number.isSafeInteger(bound)) return Math.max(-MAX_SUBSET_BOUND, Math.min(MAX_SUBSET_BOUND, bound));
    throw createMismatchError("OPTION", `options.subset[${index}]`, "an integer", bound);
  }) as Subset;
}

/** `b` is validated as an operand. */
export const HERMITIAN_OPTIONS: Record<string, OptionSpec> = {
  b: () => undefined,
  subset: checkSubset,
  triangle: TRIANGLE,
};

const getSubset = (options: Record<string, unknown>): Subset =>
  (options.subset as Subset | undefined) ?? [0, MAX_SUBSET_BOUND];

function computeBandValues(band: Band, start: number, stop: number): number[] {
  if (shouldUseBisection(band, stop - start)) return bisectValues(band, start, stop);
  runImplicitQl(band, 0, band.d.length);
  sortValues(band, ASCENDING);
  return band.d.slice(start, stop);
}

function computeBandPairs(
  context: LinalgContext,
  band: Band,
  start: number,
  stop: number,
): { values: number[]; z: WorkMatrix } {
  const [n, count] = [band.d.length, stop - start];
  const values = shouldUseBisection(band, count) ? bisectValues(band, start, stop) : undefined;
  const selected = values && runInverseIteration(band, values);
  if (selected) {
    const z = allocateZeros(context, n, count);
    for (const [j, vector] of selected.entries()) context.data.set(vector, z.getOffset(0, j));
    return { values, z };
  }
  const z = allocateZeros(context, n, n);
  const basis = new Basis(z, n);
  computeTridiagonalVectors(band, basis);
  sortValues(band, ASCENDING, basis);
  return { values: band.d.slice(start, stop), z: z.submatrix(0, start, n, count) };
}

const encodeSubset = (options: Record<string, unknown>): number =>
  TRIANGLE.length *
    getSubset(options).reduce((all, bound) => 4 * MAX_SUBSET_BOUND * all + MAX_SUBSET_BOUND + bound, 0) +
  TRIANGLE.indexOf(options.triangle);

function prepareHermitian(call: LinalgCall, requested: "values" | "vectors", second?: "b"): () => void {
  const withVectors = requested === "vectors";
  const input = call.declareSquare("a");
  const n = input.rows;
  const b = second && call.declareSquare("options.b");
  if (b && b.rows !== n)
    throw createError("SHAPE", `${b.name}.shape: expected ${n} rows, like a, got ${formatShape(b.shape)}`);
  const checkedInputs = (b ? [input, b] : [input]).filter((entry) => selectHermitianTriangle(call, entry));
  const [start, end] = getSubset(call.options).map((bound) =>
    bound < 0 ? Math.max(0, bound + n) : Math.min(bound, n),
  );
  const stop = Math.max(start, end);
  const values = call.declareResult([stop - start], withVectors ? "values" : "", getRealDType(input.dtype));
  const vectors = withVectors ? call.declareResult([n, stop - start], "vectors") : undefined;
  return call.forEachMatrix((context) => {
    reserveWorkspace(context, input, { operands: b ? 3 : 2, merges: withVectors });
    for (const entry of checkedInputs) checkHermitian(context, entry);
    const a = loadLower(context, input);
    const l = b && loadCholesky(context, b);
    const exponent = scaleToSafeRange(a) + (l ? reduceToStandardForm(a, l) : 0);
    if (start === stop) return;
    const { q, band } = tridiagonalize(a);
    const pairs = vectors && computeBandPairs(context, band, start, stop);
    const eigenvalues = pairs?.values ?? computeBandValues(band, start, stop);
    for (const [i, value] of eigenvalues.entries()) values.set(i, ldexp(value, exponent));
    if (!pairs) return;
    q.apply(pairs.z);
    vectors.store(l ? backTransformVectors(pairs.z, l) : pairs.z);
  });
}

export const HEEVX: Routine = {
  inputs: 1,
  results: ["values", "vectors"],
  options: HERMITIAN_OPTIONS,
  variant: encodeSubset,
  prepare: (call) => prepareHermitian(call, "vectors"),
};
export const HEGVX: Routine = {
  inputs: 2,
  results: ["values", "vectors"],
  options: HERMITIAN_OPTIONS,
  variant: encodeSubset,
  prepare: (call) => prepareHermitian(call, "vectors", "b"),
};
export const HEEVX_VALUES: Routine = {
  inputs: 1,
  options: HERMITIAN_OPTIONS,
  variant: encodeSubset,
  prepare: (call) => prepareHermitian(call, "values"),
};
export const HEGVX_VALUES: Routine = {
  inputs: 2,
  options: HERMITIAN_OPTIONS,
  variant: encodeSubset,
  prepare: (call) => prepareHermitian(call, "values", "b"),
};
