/**
 * The steps of the generator's `systems.ts`, one matrix at a time: for matrices large enough for recursion, those whose
 * condition number is needed, and those that the small kernels flag.
 */

import {
  ANY_STRUCTURE,
  DIAGONAL,
  FACTORS,
  MAX_LANES,
  methods,
  UNIT,
} from "@gemmsmith/generator/kernels/linalg/core/methods";
import {
  allocateIndices,
  allocateMatrix,
  allocatePadded,
  allocateRowMajor,
  allocateZeros,
  reserveMatrices,
} from "../core/allocation.ts";
import type { LinalgContext } from "../core/context.ts";
import { ldexp } from "../core/elementary.ts";
import type { WorkIndices, WorkMatrix } from "../core/matrix.ts";
import { Failure } from "../dispatch/failure.ts";
import { type Grouping, getMaxRunLength } from "../dispatch/group.ts";
import type { Input } from "../dispatch/input.ts";
import { loadChecked } from "../dispatch/structure.ts";
import type { GroupRun } from "../dispatch/types.ts";
import { computeNorm, estimateProductNorm, estimateRcond, type Norm, PROBES } from "./condition.ts";
import {
  checkCholeskyCondition,
  checkLuCondition,
  factorEquilibrated,
  type Scaling,
  solveEquilibrated,
} from "./equilibration.ts";
import { factorCholesky, factorLu, MAX_UNBLOCKED_ORDER, permuteRows, substitute } from "./recursion.ts";
import { replacePoorPivots } from "./repivoting.ts";
import { isExactlySingular, suspectPivot } from "./singularity.ts";
import { applyInverse } from "./substitution.ts";
import { getRightHandSideCount, type SolverTask } from "./task.ts";

/** If elimination overflows, it restarts on the system divided by 2 to this power. */
const OVERFLOW_SHIFT = 32;

const scaleDown = (a: WorkMatrix): void => a.map((x) => ldexp(x, -OVERFLOW_SHIFT));

/** Returns the first row whose diagonal element satisfies `predicate`, or -1. */
function findOnDiagonal(a: WorkMatrix, predicate: (re: number, im: number) => boolean): number {
  for (let i = 0; i < a.rows; i++) if (predicate(a.get(i, i), a.getImag(i, i))) return i;
  return -1;
}

const isZero = (re: number, im: number): boolean => re === 0 && im === 0;
const isNotPositive = (re: number): boolean => !(re > 0);
const isNotFinite = (re: number, im: number): boolean => !(Number.isFinite(re) && Number.isFinite(im));

/** Returns L and U of a non-square matrix (getrf). */
function factorRectangular(context: LinalgContext, input: Input, pivots: WorkIndices): WorkMatrix {
  const { rows: m, cols: n } = input;
  if (m > MAX_UNBLOCKED_ORDER && n < MAX_LANES) {
    // In row-major order it would be mostly padding.
    const [a, top] = [input.load(allocatePadded(context, m, n)), allocateRowMajor(context, n, n)];
    context.core.luColumns({ m, n, a, top, pivots: pivots.offset });
    a.submatrix(0, 0, n).copyFrom(top);
    return a;
  }
  const a = input.load(allocateRowMajor(context, m, n));
  if (n < m) {
    factorLu(a, pivots);
    return a;
  }
  // The columns after the square are a right-hand side. The kernels would overwrite the first of them as padding.
  const [square, rest, side] = [a.submatrix(0, 0, m, m), a.submatrix(0, m), allocateRowMajor(context, m, n - m)];
  side.copyFrom(rest);
  factorLu(square, pivots);
  permuteRows(side, pivots, 0, m);
  substitute(square, side, { upper: false, diagonal: UNIT });
  rest.copyFrom(side);
  return a;
}

interface Factors {
  matrix: WorkMatrix;
  /** The norm of the factored matrix, if its condition number is needed. */
  norm?: Norm | undefined;
  /** The factored matrix is `a` divided by 2 to this power. */
  exponent: number;
}

/** Loads a square matrix, and factors it if its method has a factorisation. */
function factorSquare(context: LinalgContext, task: SolverTask, pivots: WorkIndices, exponent = 0): Factors {
  const { method, outputKind, a, onRcond, structure = ANY_STRUCTURE } = task;
  const { strict, factor, triangle: side } = method;
  const [n, hermitian] = [a.rows, factor === "cholesky"];
  const matrix =
    hermitian || method === methods.givenCholesky ? allocatePadded(context, n, n) : allocateRowMajor(context, n, n);
  if (structure !== ANY_STRUCTURE) loadChecked(a, matrix, structure);
  // The norm needs zeros in the other triangle.
  if (onRcond && side) matrix.clear();
  if (onRcond || structure === ANY_STRUCTURE) a.load(matrix, side && { side, strict, hermitian });
  if (exponent !== 0) scaleDown(matrix);
  if (onRcond && strict) matrix.setDiagonal();
  const isFactored = method === methods.givenLu || method === methods.givenCholesky;
  const norm = onRcond && (isFactored ? estimateProductNorm(matrix, method) : computeNorm(matrix, hermitian));
  const mayRescale = exponent === 0 && outputKind !== FACTORS;
  if (hermitian) factorCholesky(matrix);
  if (factor !== "lu") return { matrix, norm, exponent };

  factorLu(matrix, pivots);
  // An Inf anywhere in U propagates down its column to the diagonal.
  if (mayRescale && findOnDiagonal(matrix, isNotFinite) >= 0)
    return factorSquare(context, task, pivots, OVERFLOW_SHIFT);
  let suspect = task.checksCondition ? -1 : suspectPivot(matrix, outputKind === FACTORS);
  if (outputKind >= FACTORS && !onRcond && n > 1 && context.core.mayHavePoorPivots({ n, factors: matrix })) {
    const original = a.load(allocateRowMajor(context, n, n));
    if (exponent !== 0) scaleDown(original);
    suspect = replacePoorPivots(original, matrix, pivots, outputKind === FACTORS) ?? suspect;
  }
  if (suspect >= 0 && isExactlySingular(a.load(allocateMatrix(context, n, n)))) matrix.set(suspect, suspect, 0);
  return { matrix, norm, exponent };
}

/**
 * Throws if the equilibrated matrix is singular to working precision. If it overwrites `factors` and `pivots` with those
 * of the equilibrated matrix, it returns the scaling.
 */
function checkCondition(
  { method, a }: SolverTask,
  factors: WorkMatrix,
  pivots: WorkIndices,
  zeroPivot: number,
): Scaling | undefined {
  const { context, rows: n } = factors;
  if (n === 0 || !context.core.needsEstimate({ n, method: method.code, factors })) return undefined;
  if (method.factor === "lu") return factorEquilibrated(a, factors, pivots, zeroPivot);
  if (zeroPivot >= 0) return undefined;
  if (method === methods.givenLu) checkLuCondition(factors);
  else checkCholeskyCondition(factors);
  return undefined;
}

/**
 * Factors the current matrix, and stores the outputs that need no right-hand side. Otherwise returns the solver for the
 * current right-hand side or, if the matrix `isShared`, for any run of them.
 */
function factorSystem(
  context: LinalgContext,
  task: SolverTask,
  index: number,
  isShared: boolean,
): ((run?: GroupRun) => void) | undefined {
  const { method, outputKind, a, b, out, onRcond } = task;
  const [n, cols, side] = [a.rows, getRightHandSideCount(task), method.triangle];
  if (cols > 0) reserveMatrices(context, [n, n], [b?.dtype === a.dtype || !b ? cols : 2 * cols, n], [n, 1]);
  const pivots = allocateIndices(context, Math.min(n, a.cols));
  task.loadPivots?.(index, pivots);

  const { matrix, norm, exponent } =
    n === a.cols
      ? factorSquare(context, task, pivots)
      : { matrix: factorRectangular(context, a, pivots), norm: undefined, exponent: 0 };
  if (method.factor === "cholesky") {
    const pivot = findOnDiagonal(matrix, isNotPositive);
    if (pivot >= 0) throw new Failure("NOT_POSITIVE_DEFINITE", pivot);
  }
  const zero = (outputKind < FACTORS || onRcond) && !method.strict ? findOnDiagonal(matrix, isZero) : -1;
  const scaling = task.checksCondition ? checkCondition(task, matrix, pivots, zero) : undefined;
  if (zero >= 0 && outputKind < FACTORS && !scaling) throw new Failure("SINGULAR", zero);
  if (outputKind >= FACTORS) {
    if (norm) onRcond?.(zero >= 0 ? 0 : estimateRcond(matrix, method, norm));
    out?.store(matrix, side && { side });
    const diagonal = allocateMatrix(context, outputKind === DIAGONAL ? n : 0, 1).transposed;
    for (let i = 0; i < diagonal.cols; i++) diagonal.set(0, i, matrix.get(i, i), matrix.getImag(i, i));
    task.onFactored?.(index, pivots, diagonal, exponent);
    return undefined;
  }

  // For a matrix that is not shared, the estimate's probes are solved along with the right-hand side.
  if (norm && isShared) onRcond?.(estimateRcond(matrix, method, norm));
  const pendingNorm = isShared ? undefined : norm;
  // A real matrix treats the two planes of a complex right-hand side as real columns.
  const rhsContext = context.forDType(b?.dtype ?? a.dtype);
  const isFilled = b !== undefined && rhsContext === context && !pendingNorm;
  return (run) => {
    const width = cols * (run?.count ?? 1);
    const rightHandSides = isFilled
      ? allocateRowMajor(context, n, width)
      : allocateZeros(rhsContext, width + (pendingNorm ? PROBES : 0), n).transposed;
    const [x, all] = [
      rightHandSides.submatrix(0, 0, n, width),
      rhsContext === context ? rightHandSides : rightHandSides.planes,
    ];
    if (b) b.forEachSlice(run, x, (slice) => b.load(slice));
    else x.setDiagonal();
    if (scaling) solveEquilibrated(a, matrix, pivots, scaling, all);
    else {
      if (exponent !== 0) scaleDown(x);
      if (method.permutes) permuteRows(all, pivots, 0, n);
      if (pendingNorm)
        onRcond?.(estimateRcond(matrix, method, pendingNorm, { all, probes: all.submatrix(0, width, n, PROBES) }));
      else applyInverse(matrix, method, all);
    }
    out?.forEachSlice(run, x, (slice) => out.store(slice));
  };
}

/** Computes every output of `task` for the current matrix. */
export function solveSystem(context: LinalgContext, task: SolverTask, index: number): void {
  factorSystem(context, task, index, false)?.();
}

export function prepareLargeSystems(task: SolverTask, grouping: Grouping | undefined): () => void {
  const { call, a, b } = task;
  if (!grouping || !b) return call.forEachMatrix((context, index) => solveSystem(context, task, index));
  return call.forEachGroup(
    grouping,
    getMaxRunLength(a, b),
    (context, index) => factorSystem(context, task, index, true) as (run: GroupRun) => void,
  );
}
