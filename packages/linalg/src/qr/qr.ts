import { allocateZeros, reserveMatrices } from "../core/allocation.ts";
import type { LinalgContext } from "../core/context.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { checkExtraArguments, type DType, type Matrix } from "../core/runtime.ts";
import { scaleByPowerOfTwo } from "../core/scaling.ts";
import { decomposeTiny, isTiny, QR } from "../dispatch/compact-decomposition.ts";
import { reserveWorkspace } from "../dispatch/reserve.ts";
import { FLAG, type LinalgOptions, type OutFields, type Routine, runRoutine } from "../dispatch/routine.ts";
import { loadScaled, loadScaledColumns, rescaleColumns } from "../dispatch/scaled-input.ts";
import { triangularizePivoted } from "../householder/pivoted.ts";
import type { Reflectors } from "../householder/reflectors.ts";
import { triangularize } from "../householder/triangularize.ts";

export interface QrOptions extends LinalgOptions {
  /** Makes `q` square. By default it has min(m, n) columns. */
  full?: boolean | undefined;
  /** Takes the column with the greatest remaining norm at each step, so that the diagonal of `r` shows the rank. */
  pivot?: boolean | undefined;
  /** With "r", `q` is not formed. */
  mode?: "qr" | "r" | undefined;
}

export interface Qr<T extends DType = DType> {
  /** Orthonormal columns. */
  q: Matrix<T>;
  /** Upper triangular, with a real diagonal. */
  r: Matrix<T>;
}

export interface PivotedQr<T extends DType = DType> extends Qr<T> {
  /** Column j of `q r` is column `permutation[j]` of `a`. A batch's lists follow one another. */
  permutation: Int32Array;
}

type Factors = { q: Pick<Reflectors, "apply">; r: WorkMatrix };

/** The largest part, two norms, the permutation and a row of workspace. */
const COLUMN_VECTORS = 5;

/** Corresponds to geqp3 with pivoting, followed by ungqr. */
const GEQRF: Routine = {
  inputs: 1,
  results: ["q", "r"],
  indexResults: ["permutation"],
  options: { full: FLAG, pivot: FLAG, mode: ["qr", "r"] },
  prepare(call) {
    const input = call.declareMatrix("a");
    const { rows: m, cols: n } = input;
    const { full, pivot, mode }: QrOptions = call.options;
    const width = full ? m : Math.min(m, n);
    const q = mode === "r" ? undefined : call.declareResult([m, width], "q");
    const r = call.declareResult([width, n], "r");
    if (isTiny(input) && !pivot) return decomposeTiny(call, QR, input, { left: q, right: r });
    const permutation = pivot ? call.declareIndices("permutation", -1, n) : undefined;
    const memoryNeeds = {
      operands: width > n ? 3 : q ? 2 : 1,
      squares: pivot ? 2 : 1,
      full: q !== undefined && width > n,
    };

    const factorUnpivoted = (context: LinalgContext): Factors => {
      const { a, exponents } = loadScaledColumns(context, input);
      const factors = triangularize(a, width);
      rescaleColumns(factors.r, exponents);
      return factors;
    };
    const factorPivoted = (context: LinalgContext, index: number): Factors => {
      // Pivoting compares columns, so they share one scale.
      const { a, exponent } = loadScaled(context, input, "plain");
      const factors = triangularizePivoted(a, width);
      scaleByPowerOfTwo(factors.r, exponent);
      for (let j = 0; j < n; j++) permutation?.set(index, j, factors.permutation.get(j));
      return factors;
    };
    return call.forEachMatrix((context, index) => {
      reserveWorkspace(context, input, memoryNeeds);
      // Each column of a wide matrix and of its r is padded to a cache line, and has entries in a few vectors.
      if (m < n) reserveMatrices(context, [m, 2 * n], [n, COLUMN_VECTORS]);
      const factors = pivot ? factorPivoted(context, index) : factorUnpivoted(context);
      const basis = q && allocateZeros(context, m, width).setDiagonal();
      if (basis) factors.q.apply(basis, "identity");
      r.store(factors.r);
      if (basis) q.store(basis);
    });
  },
};

/** a = q r, by Householder reflections. With `pivot`, the columns of `a` are first put in the order of `permutation`. */
export function qr<T extends DType>(
  a: Matrix<T>,
  options: QrOptions & { pivot: true; mode: "r" } & OutFields<Omit<PivotedQr<NoInfer<T>>, "q">>,
): Omit<PivotedQr<T>, "q">;
export function qr<T extends DType>(
  a: Matrix<T>,
  options: QrOptions & { mode: "r" } & OutFields<Omit<Qr<NoInfer<T>>, "q">>,
): Omit<Qr<T>, "q">;
export function qr<T extends DType>(
  a: Matrix<T>,
  options: QrOptions & { pivot: true } & OutFields<PivotedQr<NoInfer<T>>>,
): PivotedQr<T>;
export function qr<T extends DType>(a: Matrix<T>, options?: QrOptions & OutFields<Qr<NoInfer<T>>>): Qr<T>;
export function qr(a: Matrix, options?: QrOptions): unknown {
  if (arguments.length > 2) checkExtraArguments("qr", 2, arguments);
  return runRoutine("qr", GEQRF, [a], options);
}
