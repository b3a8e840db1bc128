import { checkExtraArguments, type DType, getRealDType, type Matrix, type RealOf } from "../core/runtime.ts";
import { decomposeTiny, isTiny, SVD } from "../dispatch/compact-decomposition.ts";
import { reserveWorkspace } from "../dispatch/reserve.ts";
import { FLAG, type LinalgOptions, type Out, type OutFields, type Routine, runRoutine } from "../dispatch/routine.ts";
import { loadScaled, storeValues } from "../dispatch/scaled-input.ts";
import { computeSingularValues, computeSingularVectors } from "./singular.ts";

export interface SvdOptions extends LinalgOptions {
  /** Makes `u` and `vh` square. By default `u` has min(m, n) columns, and `vh` as many rows. */
  full?: boolean | undefined;
}

export interface Svd<T extends DType = DType> {
  /** Orthonormal columns. */
  u: Matrix<T>;
  /** Descending, and none negative. */
  s: Matrix<RealOf<T>>;
  /** Orthonormal rows. */
  vh: Matrix<T>;
}

const GESDD: Routine = {
  inputs: 1,
  results: ["u", "s", "vh"],
  options: { full: FLAG },
  prepare(call) {
    const input = call.declareMatrix("a");
    const { rows: m, cols: n } = input;
    const [k, isWide, full] = [Math.min(m, n), m < n, call.options.full === true];
    const u = call.declareResult([m, full ? m : k], "u");
    const s = call.declareResult([k], "s", getRealDType(input.dtype));
    const vh = call.declareResult([full ? n : k, n], "vh");
    if (isTiny(input)) return decomposeTiny(call, SVD, input, { values: s, left: u, right: vh });
    return call.forEachMatrix((context) => {
      reserveWorkspace(context, input, { operands: 2, squares: 3, merges: true, full });
      // A wide matrix's vectors are those of its adjoint, with left and right exchanged.
      const { a, exponent } = loadScaled(context, input, isWide ? "adjoint" : "plain");
      const tall = computeSingularVectors(a, full ? a.rows : k);
      u.store(isWide ? tall.v : tall.u);
      storeValues(s, tall.s, exponent);
      vh.store((isWide ? tall.u : tall.v).adjoint);
    });
  },
};

/** Computes only the values. */
const GESVD: Routine = {
  inputs: 1,
  prepare(call) {
    const input = call.declareMatrix("a");
    const s = call.declareResult([Math.min(input.rows, input.cols)], "", getRealDType(input.dtype));
    if (isTiny(input)) return decomposeTiny(call, SVD, input, { values: s });
    return call.forEachMatrix((context) => {
      reserveWorkspace(context, input, { operands: 1, squares: 2 });
      const { a, exponent } = loadScaled(context, input, input.rows < input.cols ? "adjoint" : "plain");
      storeValues(s, computeSingularValues(a), exponent);
    });
  },
};

/** a = u diag(s) vh. */
export function svd<T extends DType>(a: Matrix<T>, options?: SvdOptions & OutFields<Svd<NoInfer<T>>>): Svd<T> {
  if (arguments.length > 2) checkExtraArguments("svd", 2, arguments);
  return runRoutine("svd", GESDD, [a], options);
}

/** The singular values, descending. */
export function svdvals<T extends DType>(
  a: Matrix<T>,
  options?: LinalgOptions & Out<Matrix<RealOf<NoInfer<T>>>>,
): Matrix<RealOf<T>> {
  if (arguments.length > 2) checkExtraArguments("svdvals", 2, arguments);
  return runRoutine("svdvals", GESVD, [a], options);
}
