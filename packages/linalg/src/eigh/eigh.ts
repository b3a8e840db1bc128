import { ASCENDING, sortValues } from "../band/band.ts";
import { Basis } from "../band/basis.ts";
import { computeTridiagonalVectors, runImplicitQl } from "../band/tridiagonal.ts";
import { allocateZeros } from "../core/allocation.ts";
import { checkExtraArguments, type DType, getRealDType, type Matrix, type RealOf } from "../core/runtime.ts";
import { decomposeTiny, EIGH, isTiny } from "../dispatch/compact-decomposition.ts";
import { reserveWorkspace } from "../dispatch/reserve.ts";
import { type LinalgOptions, type Out, type OutFields, type Routine, runRoutine } from "../dispatch/routine.ts";
import { loadScaled, storeValues } from "../dispatch/scaled-input.ts";
import { checkHermitian, selectHermitianTriangle, type TriangleOptions } from "../dispatch/structure.ts";
import { tridiagonalize } from "../householder/reductions.ts";
import { HEEVX, HEEVX_VALUES, HEGVX, HEGVX_VALUES, HERMITIAN_OPTIONS } from "./subset.ts";

export interface Eigh<T extends DType = DType> {
  /** Ascending. */
  values: Matrix<RealOf<T>>;
  /** Orthonormal columns, in the order of the values. With `b`, they are orthonormal in its inner product. */
  vectors: Matrix<T>;
}

export interface EighOptions<T extends DType = DType> extends LinalgOptions, TriangleOptions {
  /** Solves a v = w b v. It must be Hermitian and positive definite. `triangle` applies to it too. */
  b?: Matrix<T> | undefined;
  /** Only this range of the ascending values, as in `slice`: `[0, 3]` is the three least, and `[-3]` the three greatest. */
  subset?: readonly [start?: number | null | undefined, stop?: number | null | undefined] | undefined;
}

const HEEVD: Routine = {
  inputs: 1,
  options: HERMITIAN_OPTIONS,
  results: ["values", "vectors"],
  prepare(call) {
    const input = call.declareSquare("a");
    const isChecked = selectHermitianTriangle(call, input);
    const n = input.rows;
    const values = call.declareResult([n], "values", getRealDType(input.dtype));
    const vectors = call.declareResult([n, n], "vectors");
    if (isTiny(input)) return decomposeTiny(call, EIGH, input, { values, right: vectors }, isChecked);
    return call.forEachMatrix((context) => {
      reserveWorkspace(context, input, { operands: 2, merges: true });
      if (isChecked) checkHermitian(context, input);
      const { a, exponent } = loadScaled(context, input, "hermitian");
      const { q, band } = tridiagonalize(a);
      const z = allocateZeros(context, n, n);
      const basis = new Basis(z, n);
      computeTridiagonalVectors(band, basis);
      sortValues(band, ASCENDING, basis);
      q.apply(z);
      storeValues(values, band.d, exponent);
      vectors.store(z);
    });
  },
};

const HEEV: Routine = {
  inputs: 1,
  options: HERMITIAN_OPTIONS,
  prepare(call) {
    const input = call.declareSquare("a");
    const isChecked = selectHermitianTriangle(call, input);
    const values = call.declareResult([input.rows], "", getRealDType(input.dtype));
    if (isTiny(input)) return decomposeTiny(call, EIGH, input, { values }, isChecked);
    return call.forEachMatrix((context) => {
      reserveWorkspace(context, input, { operands: 1 });
      if (isChecked) checkHermitian(context, input);
      const { a, exponent } = loadScaled(context, input, "hermitian");
      const { band } = tridiagonalize(a);
      runImplicitQl(band, 0, input.rows);
      sortValues(band, ASCENDING);
      storeValues(values, band.d, exponent);
    });
  },
};

/** The eigenvalues and eigenvectors of a Hermitian matrix. */
export function eigh<T extends DType>(
  a: Matrix<T>,
  options?: EighOptions<NoInfer<T>> & OutFields<Eigh<NoInfer<T>>>,
): Eigh<T> {
  if (arguments.length > 2) checkExtraArguments("eigh", 2, arguments);
  const b = options?.b;
  if (b !== undefined) return runRoutine("eigh", HEGVX, [a, b], options);
  return runRoutine("eigh", options?.subset === undefined ? HEEVD : HEEVX, [a], options);
}

/** The ascending eigenvalues of a Hermitian matrix. */
export function eigvalsh<T extends DType>(
  a: Matrix<T>,
  options?: EighOptions<NoInfer<T>> & Out<Matrix<RealOf<NoInfer<T>>>>,
): Matrix<RealOf<T>> {
  if (arguments.length > 2) checkExtraArguments("eigvalsh", 2, arguments);
  const b = options?.b;
  if (b !== undefined) return runRoutine("eigvalsh", HEGVX_VALUES, [a, b], options);
  return runRoutine("eigvalsh", options?.subset === undefined ? HEEV : HEEVX_VALUES, [a], options);
}
