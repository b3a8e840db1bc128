import { allocateZeros } from "../core/allocation.ts";
import { ldexp } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import {
  checkExtraArguments,
  createComplexScalar,
  createMismatchError,
  type DType,
  type Matrix,
} from "../core/runtime.ts";
import { scaleByPowerOfTwo, scaleToSafeRange } from "../core/scaling.ts";
import { Failure } from "../dispatch/failure.ts";
import { type LinalgOptions, type OutFields, type Routine, runRoutine } from "../dispatch/routine.ts";
import { type ComplexOf, getComplexDType, toComplexForm } from "./complex.ts";
import { factorForEigenvalues } from "./conditioning.ts";
import { type Balancing, factorSchur, reserveSquares, type SchurFactors } from "./factor.ts";
import { getBlockOrder, getEigenvalue, type SchurForm } from "./form.ts";
import { reorderBlocks } from "./reorder.ts";
import { unbalanceSchurForm } from "./unbalance-schur.ts";

export interface Schur<T extends DType = DType> {
  /** Upper triangular. A real one also has a 2 x 2 block on its diagonal for each conjugate pair. */
  t: Matrix<T>;
  /** Unitary. */
  z: Matrix<T>;
}

export interface SortedSchur<T extends DType = DType> extends Schur<T> {
  /** How many values `sort` put first. A batch has one count for each item, and -1 for an item that failed. */
  count: number | Int32Array;
}

type Sort = NonNullable<SchurOptions["sort"]>;

export interface SchurOptions extends LinalgOptions {
  /** With "complex", a real matrix too has a complex and triangular `t`. Default "real". */
  output?: "real" | "complex" | undefined;
  /** Chooses the eigenvalues that come first. In a real form, a conjugate pair does if either of its values is chosen. */
  sort?: ((value: { re: number; im: number }) => boolean) | undefined;
}

function checkSort(sort: unknown): unknown {
  if (typeof sort === "function") return sort;
  throw createMismatchError("OPTION", "options.sort", "a function", sort);
}

/** Calls `sort` on every eigenvalue before moving any, because exchanges perturb them. */
function sortEigenvalues(sort: Sort, form: SchurForm, exponent: number): number {
  const { t } = form;
  const selected = new Set<number>();
  for (let k = 0; k < t.rows; k += getBlockOrder(t, k)) {
    const [re, im] = getEigenvalue(t, k).map((part) => ldexp(part, exponent));
    if (sort(createComplexScalar(re, im)) || (getBlockOrder(t, k) === 2 && sort(createComplexScalar(re, -im))))
      selected.add(k);
  }
  const count = reorderBlocks(form, (k) => selected.has(k));
  if (count !== undefined) return count;
  throw new Failure(
    "NO_CONVERGENCE",
    undefined,
    'its eigenvalues are too close to sort in a real form; use output "complex"',
  );
}

const GEES: Routine = {
  inputs: 1,
  results: ["t", "z"],
  indexResults: ["count"],
  options: { output: ["real", "complex"], sort: checkSort },
  variant: ({ output, sort }) => (output === "complex" ? 2 : 0) + (sort ? 1 : 0),
  prepare(call) {
    const input = call.declareSquare("a");
    const n = input.rows;
    const dtype = call.options.output === "complex" ? getComplexDType(input.dtype) : input.dtype;
    const [t, z] = [call.declareResult([n, n], "t", dtype), call.declareResult([n, n], "z", dtype)];
    const count = call.options.sort ? call.declareIndices("count", -1) : undefined;
    return call.forEachMatrix((context, index) => {
      reserveSquares(context, n, dtype === input.dtype ? 3 : 6);
      const sort = call.options.sort as Sort;
      // The callback can detach or shrink any of the caller's buffers.
      const checkedCallback: Sort = (value) => {
        const isSelected = sort(value);
        for (const argument of [input, t, z, count]) argument?.checkBounds();
        return isSelected;
      };
      const finishForm = (factors: SchurFactors): SchurForm | undefined => {
        let { form, exponent } = factors;
        if (dtype !== input.dtype) form = toComplexForm(form);
        if (count) {
          exponent += scaleToSafeRange(form.t);
          count.set(index, 0, sortEigenvalues(checkedCallback, form, exponent));
        }
        if (factors.scaling) {
          const a = allocateZeros(form.t.context, n, n);
          input.load(dtype === input.dtype ? a : a.real);
          return unbalanceSchurForm(a, form, factors.scaling, exponent);
        }
        scaleByPowerOfTwo(form.t, exponent);
        return form;
      };
      const balanced = factorForEigenvalues(context, input, allocateZeros(context, n, n));
      const refactor = (balancing: Balancing) =>
        finishForm(factorSchur(context, input, allocateZeros(context, n, n), balancing));
      // A triangular matrix has exact eigenvalues without its scaling.
      const isScaledTriangle = balanced.scaling && balanced.blocks.length === n;
      const stable = isScaledTriangle ? undefined : (finishForm(balanced) ?? refactor("minimal"));
      const form = stable ?? (refactor("none") as SchurForm);
      t.store(form.t);
      z.store(form.z as WorkMatrix);
    });
  },
};

export type SchurType<T extends DType, O extends "real" | "complex"> = O extends "complex" ? ComplexOf<T> : T;

/** a = z t adjoint(z), with the values that `sort` chooses first on the diagonal of t. */
export function schur<T extends DType, O extends "real" | "complex" = "real">(
  a: Matrix<T>,
  options: SchurOptions & { output?: O | undefined; sort: NonNullable<SchurOptions["sort"]> } & OutFields<
      SortedSchur<NoInfer<SchurType<T, O>>>
    >,
): SortedSchur<SchurType<T, O>>;
/** a = z t adjoint(z), for a unitary z and a triangular or, if it is real, block triangular t. */
export function schur<T extends DType, O extends "real" | "complex" = "real">(
  a: Matrix<T>,
  options?: SchurOptions & { output?: O | undefined } & OutFields<Schur<NoInfer<SchurType<T, O>>>>,
): Schur<SchurType<T, O>>;
export function schur(a: Matrix, options?: SchurOptions): Schur {
  if (arguments.length > 2) checkExtraArguments("schur", 2, arguments);
  return runRoutine("schur", GEES, [a], options);
}
