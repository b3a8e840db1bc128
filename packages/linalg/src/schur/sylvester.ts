/** Sylvester's equation a x + x b = q, by the method of Bartels and Stewart (1972). */

import { allocateMatrix, allocateZeros } from "../core/allocation.ts";
import { type Complex, scaleComplex } from "../core/complex.ts";
import type { LinalgContext } from "../core/context.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { checkExtraArguments, createError, type DType, formatShape, type Matrix } from "../core/runtime.ts";
import { findLargestPart, scaleByPowerOfTwo, scaleToSafeRange } from "../core/scaling.ts";
import { Failure } from "../dispatch/failure.ts";
import { findGrouping } from "../dispatch/group.ts";
import type { Input } from "../dispatch/input.ts";
import { type LinalgOptions, type Out, type Routine, runRoutine } from "../dispatch/routine.ts";
import { applyScaling, findScaledExponent } from "./balance.ts";
import { type Balancing, changeBasis, factorSchur, loadBalanced, reserveSquares, type SchurFactors } from "./factor.ts";
import { SchurForm } from "./form.ts";
import { getMagnitude } from "./graph.ts";
import { getClusterRadius, isEigenvalue, listEigenvalues } from "./spectrum.ts";
import { solveTriangular } from "./triangular-sylvester.ts";
import { type BalancedResult, computeWithBalancing } from "./unbalance.ts";

function rejectSharedEigenvalue(): never {
  throw new Failure("SINGULAR", undefined, "a and -b share an eigenvalue, so x is not unique").withSubject("a x + x b");
}

/** An eigenvalue of a, and the eigenvalue of b that is nearest its negative. */
interface EigenvaluePair {
  left: Complex;
  right: Complex;
  gap: number;
}

function findNearestPairs(a: WorkMatrix, b: WorkMatrix): EigenvaluePair[] {
  const rightValues = listEigenvalues(b);
  return listEigenvalues(a).map((left) => {
    const pair = { left, right: rightValues[0], gap: Infinity };
    for (const right of rightValues) {
      // Each eigenvalue of a real form also represents its conjugate.
      const im = a.context.parts === 1 ? -right[1] : right[1];
      const gap = Math.abs(left[0] + right[0]) + Math.abs(left[1] + im);
      if (gap >= pair.gap) continue;
      pair.gap = gap;
      pair.right = right;
    }
    return pair;
  });
}

/** How many pairs are tested, of those with the least absolute gaps and again of those with the least relative gaps. */
const MAX_TESTED_PAIRS = 3;

function hasSharedEigenvalue(a: SchurFactors, b: SchurFactors, pairs: EigenvaluePair[]): boolean {
  const getRelativeGap = ({ left, gap }: EigenvaluePair): number =>
    gap && gap / (Math.abs(left[0]) + Math.abs(left[1]));
  const candidates = new Set([
    ...pairs.sort((x, y) => x.gap - y.gap).slice(0, MAX_TESTED_PAIRS),
    ...pairs.sort((x, y) => getRelativeGap(x) - getRelativeGap(y) || 0).slice(0, MAX_TESTED_PAIRS),
  ]);
  return [...candidates].some(
    ({ left, right }) => isEigenvalue(a, scaleComplex(right, -1)) || isEigenvalue(b, scaleComplex(left, -1)),
  );
}

function findMaxDiagonal(context: LinalgContext, input: Input): number {
  return context.withScope(() => {
    const a = input.load(allocateMatrix(context, input.rows, input.rows));
    let max = 0;
    for (let i = 0; i < a.rows; i++) max = Math.max(max, getMagnitude(a, i, i));
    return max;
  });
}

/** Returns factors of the current matrix of `input`, whose `t` and `exponent` the caller may overwrite. */
type Factorizer = (
  context: LinalgContext,
  input: Input,
  balancing: Balancing,
  minMagnitude: number,
  previous?: SchurFactors,
) => SchurFactors;

const factorOperand: Factorizer = (context, input, balancing, minMagnitude, previous) =>
  factorSchur(context, input, allocateZeros(context, input.rows, input.rows), balancing, minMagnitude, previous);

/** Caches the first factors of each input under each balancing, for the equations that share that matrix. */
function createCachingFactorizer(retainAllocations: () => void): Factorizer {
  const cache = new Map<string, { offset: number; factors: SchurFactors }>();
  return (context, input, balancing, minMagnitude) => {
    const [key, { offset }] = [input.name + balancing, input.location];
    const cached = cache.get(key);
    const factors = factorOperand(
      context,
      input,
      balancing,
      minMagnitude,
      cached?.offset === offset ? cached.factors : undefined,
    );
    if (!cached) {
      cache.set(key, { offset, factors });
      retainAllocations();
    }
    const t = allocateZeros(context, input.rows, input.rows);
    t.copyFrom(factors.form.t);
    return { ...factors, form: new SchurForm(t, factors.form.z) };
  };
}

/** Factors `a` and `b` with one common exponent. */
function factorBoth(
  context: LinalgContext,
  a: Input,
  b: Input,
  balancing: Balancing,
  factorize: Factorizer,
): SchurFactors[] {
  const minMagnitude = Math.max(findMaxDiagonal(context, a), findMaxDiagonal(context, b));
  const both = [a, b].map((input) => factorize(context, input, balancing, minMagnitude));
  for (const factors of both) factors.exponent += scaleToSafeRange(factors.form.t);
  const nonzero = both.filter(({ form }) => findLargestPart(form.t) > 0);
  if (nonzero.length === 0) rejectSharedEigenvalue();
  const common = Math.max(...nonzero.map(({ exponent }) => exponent));
  for (const factors of both) {
    scaleByPowerOfTwo(factors.form.t, factors.exponent - common);
    factors.exponent = common;
  }
  return both;
}

/** Overwrites the right-hand side `x` with the solution. */
function solveFactored({ form: left }: SchurFactors, { form: right }: SchurFactors, x: WorkMatrix): void {
  const [leftBasis, rightBasis] = [left.z, right.z] as WorkMatrix[];
  changeBasis(leftBasis.adjoint, x, rightBasis.adjoint);
  solveTriangular(left.t, right.t, x, { minPivot: 0, replace: rejectSharedEigenvalue });
  changeBasis(leftBasis, x, rightBasis);
}

/** One step of iterative refinement. It corrects the entries of `x` that are small only in balanced coordinates. Overwrites `q`. */
function refineSolution(left: SchurFactors, right: SchurFactors, q: WorkMatrix, x: WorkMatrix): void {
  q.subtractProduct(loadBalanced(left), x);
  q.subtractProduct(x, loadBalanced(right));
  solveFactored(left, right, q);
  x.context.real.core.blend({ count: x.ld * x.cols, keep: 1, to: x.offset, weight: 1, from: q.offset });
}

function solveBalanced(
  context: LinalgContext,
  a: Input,
  b: Input,
  q: Input,
  balancing: Balancing,
  factorize: Factorizer,
): BalancedResult {
  const x = q.load(allocateZeros(context, q.rows, q.cols));
  const [left, right] = factorBoth(context, a, b, balancing, factorize);
  const [rows, columns] = [left.scaling, right.scaling];
  const shift = rows || columns ? findScaledExponent(x, rows, columns) : 0;
  applyScaling(x, rows, columns, -shift);
  const exponent = shift + scaleToSafeRange(x) - left.exponent;

  const rightSideNorm = findLargestPart(x);
  const rightSide = rows || columns || balancing === "minimal" ? allocateZeros(context, x.rows, x.cols) : undefined;
  rightSide?.copyFrom(x);
  solveFactored(left, right, x);

  const norm = findLargestPart(left.form.t) + findLargestPart(right.form.t);
  const pairs = findNearestPairs(left.form.t, right.form.t);
  const minGap = pairs.reduce((min, { gap }) => Math.min(min, gap), Infinity);
  const condition = norm * Math.max(1 / minGap, findLargestPart(x) / (rightSideNorm || 1));
  if (!(condition * getClusterRadius(context) < 1) && hasSharedEigenvalue(left, right, pairs)) rejectSharedEigenvalue();
  if (rightSide) context.withScope(() => refineSolution(left, right, rightSide, x));
  return { x, rows, columns, exponent, condition };
}

const SYLVESTER: Routine = {
  inputs: 3,
  prepare(call) {
    const [a, b, q] = [call.declareSquare("a"), call.declareSquare("b"), call.declareMatrix("q")];
    const [m, n] = [a.rows, b.rows];
    if (q.rows !== m || q.cols !== n) {
      throw createError(
        "SHAPE",
        `q.shape: expected ${m} rows, like a, and ${n} columns, like b, got ${formatShape(q.shape)}`,
      );
    }
    const out = call.declareResult([m, n]);
    const solveEquation = (context: LinalgContext, factorize: Factorizer): void => {
      if (n === 0) return;
      reserveSquares(context, Math.max(m, n), 3 + (3 * Math.min(m, n)) / Math.max(m, n));
      out.store(computeWithBalancing((balancing) => solveBalanced(context, a, b, q, balancing, factorize)));
    };
    const [larger, smaller] = m < n ? [b, a] : [a, b];
    const grouping = findGrouping(call.batch, larger) ?? findGrouping(call.batch, smaller);
    if (!grouping) return call.forEachMatrix((context) => solveEquation(context, factorOperand));
    return call.forEachGroup(grouping, 1, (context, _, retainAllocations) => {
      const factorize = createCachingFactorizer(retainAllocations);
      return () => solveEquation(context, factorize);
    });
  },
};

/** The x with a x + x b = q. */
export function solveSylvester<T extends DType>(
  a: Matrix<T>,
  b: Matrix<NoInfer<T>>,
  q: Matrix<NoInfer<T>>,
  options?: LinalgOptions & Out<Matrix<NoInfer<T>>>,
): Matrix<T> {
  if (arguments.length > 4) checkExtraArguments("solveSylvester", 4, arguments);
  return runRoutine("solveSylvester", SYLVESTER, [a, b, q], options);
}
