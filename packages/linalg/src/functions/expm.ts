import { GENERAL, UNIT } from "@gemmsmith/generator/kernels/linalg/core/methods";
import { allocateIndices, allocateZeros, reserveMatrices } from "../core/allocation.ts";
import { ldexp } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { checkExtraArguments, type DType, type Matrix } from "../core/runtime.ts";
import { findLargestPart } from "../core/scaling.ts";
import { type LinalgOptions, type Out, type Routine, runRoutine } from "../dispatch/routine.ts";
import { applyScaling, computeMinimalScaling, invertScaling, isUniformlyScaled } from "../schur/balance.ts";
import { factorLu, permuteRows, substitute } from "../solve/recursion.ts";
import { createBandWriter, isUpperTriangular } from "./expm-bands.ts";
import { computeOneNorm } from "./norms.ts";
import { chooseDegree, evaluatePade, Powers } from "./pade.ts";
import {
  type Correction,
  checkSensitivity,
  createDiagonalTracker,
  isMarkovGenerator,
  MAX_RELATIVE_ERROR,
  normaliseRows,
} from "./squaring.ts";

/** The matrix, four even powers and two sums. The magnitudes for a norm reuse the space of the sums. */
const MATRIX_COUNT = 7;
/** Up to this many squarings lose too few digits to need a correction. */
const MAX_UNCORRECTED_SQUARINGS = 5;
/** A matrix with no larger entry is not balanced. */
const MAX_UNBALANCED_ENTRY = 32;

/** Overwrites `denominator` with its LU factors, and each of `numerators` with its quotient. */
function divideAll(denominator: WorkMatrix, numerators: WorkMatrix[]): void {
  const [lu, pivots] = [denominator.transposed, allocateIndices(denominator.context, denominator.rows)];
  factorLu(lu, pivots);
  for (const { transposed: x } of numerators) {
    permuteRows(x, pivots, 0, lu.rows);
    substitute(lu, x, { upper: false, diagonal: UNIT });
    substitute(lu, x, { upper: true, diagonal: GENERAL });
  }
}

/** Squares `x` `count` times, alternating with `scratch`. `onSquare` also receives the number of squarings that remain. */
function squareRepeatedly(
  x: WorkMatrix,
  scratch: WorkMatrix,
  count: number,
  onSquare?: (square: WorkMatrix, x: WorkMatrix, remaining: number) => void,
): WorkMatrix {
  let [result, previous] = [x, scratch];
  for (let remaining = count - 1; remaining >= 0; remaining--) {
    [result, previous] = [previous.setProduct(result, result), result];
    onSquare?.(result, previous, remaining);
  }
  return result;
}

function exponentiateTriangular(a: WorkMatrix, upper: boolean, lower: boolean): WorkMatrix {
  const asUpper = (x: WorkMatrix): WorkMatrix => (upper ? x.transposed : x);
  const writeBands = createBandWriter(asUpper(a));
  if (upper && lower) {
    writeBands(asUpper(a), 0);
    return a;
  }
  const powers = new Powers(a);
  const { numerator, denominator } = evaluatePade(powers, chooseDegree(powers));
  substitute(denominator.transposed, numerator.transposed, { upper, diagonal: GENERAL });
  writeBands(asUpper(numerator), powers.halvings);
  return squareRepeatedly(numerator, denominator, powers.halvings, (square, _, remaining) =>
    writeBands(asUpper(square), remaining),
  );
}

function selectMarkovCorrection(a: WorkMatrix): Correction | undefined {
  if (isMarkovGenerator(a)) return normaliseRows;
  return isMarkovGenerator(a.transposed) ? (square) => normaliseRows(square.transposed) : undefined;
}

function exponentiateGeneral(a: WorkMatrix): WorkMatrix {
  const powers = new Powers(a);
  const degree = chooseDegree(powers);
  const { halvings } = powers;
  const markovCorrection = halvings > MAX_UNCORRECTED_SQUARINGS ? selectMarkovCorrection(a) : undefined;
  if (halvings <= MAX_UNCORRECTED_SQUARINGS || markovCorrection) {
    const { numerator, denominator } = evaluatePade(powers, degree);
    divideAll(denominator, [numerator]);
    return squareRepeatedly(numerator, denominator, halvings, markovCorrection);
  }
  const scaled = powers.allocateZeros();
  scaled.copyFrom(a);
  // An upper bound on the change that `checkSensitivity` measures, before any squaring.
  const maxChange = 2 * a.rows * a.context.epsilon * computeOneNorm(a);
  const { numerator, denominator, odd } = evaluatePade(powers, degree);
  powers.blend(odd, 0, 2, odd);
  divideAll(denominator, [numerator, odd]);
  const trackDiagonal = createDiagonalTracker(odd);
  return squareRepeatedly(numerator, denominator, halvings, (square, x, remaining) => {
    trackDiagonal(square, x);
    const doublings = halvings - remaining;
    if (ldexp(maxChange, doublings) > MAX_RELATIVE_ERROR) checkSensitivity(scaled, square, doublings);
  });
}

/** Overwrites `a`. Functions of one matrix commute, so every product here is also valid for the transpose. */
function exponentiate(a: WorkMatrix): WorkMatrix {
  const [upper, lower] = [isUpperTriangular(a.transposed), isUpperTriangular(a)];
  if (upper || lower) return exponentiateTriangular(a, upper, lower);
  const needsBalancing = findLargestPart(a) > MAX_UNBALANCED_ENTRY && !isUniformlyScaled(a);
  const scaling = needsBalancing ? computeMinimalScaling(a, 1) : undefined;
  applyScaling(a, scaling, scaling);
  const result = exponentiateGeneral(a);
  applyScaling(result, invertScaling(scaling), invertScaling(scaling));
  return result;
}

const EXPM: Routine = {
  inputs: 1,
  prepare(call) {
    const input = call.declareSquare("a");
    const n = input.rows;
    const out = call.declareResult([n, n]);
    return call.forEachMatrix((context) => {
      reserveMatrices(context, [n, MATRIX_COUNT * n], [2, 8 * n]);
      const a = allocateZeros(context, n, n);
      input.load(a.transposed);
      out.store(exponentiate(a).transposed);
    });
  },
};

/** The matrix exponential. */
export function expm<T extends DType>(a: Matrix<T>, options?: LinalgOptions & Out<Matrix<NoInfer<T>>>): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("expm", 2, arguments);
  return runRoutine("expm", EXPM, [a], options);
}
