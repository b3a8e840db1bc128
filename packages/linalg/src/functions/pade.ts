/**
 * The Padé approximant and the scaling, chosen as in Al-Mohy and Higham, "A New Scaling and Squaring Algorithm for the
 * Matrix Exponential" (2009). The norms of powers, which can be far below the powers of the norm, prevent overscaling.
 */

import { allocateZeros } from "../core/allocation.ts";
import { ldexp, log } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { computeOneNorm, getLogNormOfAbsolutePower, getProductNorm } from "./norms.ts";

/** For each degree, the largest matrix norm for which its backward error is below float64's unit roundoff. */
const PADE_THRESHOLDS: Record<number, number> = {
  3: 1.495585217958292e-2,
  5: 2.53939833006323e-1,
  7: 9.504178996162932e-1,
  9: 2.097847961257068,
  13: 4.25,
};

const log2 = (x: number): number => (x === 0 ? Number.NEGATIVE_INFINITY : Number.isFinite(x) ? log(x) / Math.LN2 : x);

/** Returns the numerator's coefficients. The denominator has the odd ones negated. */
function getCoefficients(degree: number): number[] {
  const list = [1];
  for (let k = 1; k <= degree; k++) list.push((list[k - 1] * (degree - k + 1)) / (k * (2 * degree - k + 1)));
  return list;
}

/** The powers of a matrix, which it scales in place. All blocks have the same shape, and zero padding. */
export class Powers {
  readonly a: WorkMatrix;
  /** The even powers computed so far: the square, the fourth power, and so on. */
  private readonly even: WorkMatrix[] = [];
  private computedCount = 0;
  /** The number of times that the matrix has been halved. */
  halvings = 0;

  constructor(a: WorkMatrix) {
    this.a = a;
  }

  allocateZeros(): WorkMatrix {
    return allocateZeros(this.a.context, this.a.rows, this.a.rows);
  }

  /** p must be even. */
  getPower(p: number): WorkMatrix {
    const { even, a } = this;
    for (; this.computedCount < p / 2; this.computedCount++) {
      even[this.computedCount] ??= this.allocateZeros();
      if (this.computedCount === 0) even[0].setProduct(a, a);
      else even[this.computedCount].setProduct(even[this.computedCount - 1], even[0]);
    }
    return even[p / 2 - 1];
  }

  /** `to = keep * to + weight * from`. */
  blend(to: WorkMatrix, keep: number, weight: number, from: WorkMatrix): void {
    to.context.real.core.blend({ count: to.ld * to.cols, keep, to: to.offset, weight, from: from.offset });
  }

  /** Powers that have overflowed cannot be scaled, and must be discarded. */
  halve(times: number, discardPowers: boolean): void {
    if (times === 0) return;
    if (discardPowers) this.computedCount = 0;
    for (const [index, block] of [this.a, ...this.even.slice(0, this.computedCount)].entries()) {
      this.blend(block, 0, ldexp(1, -times * Math.max(1, 2 * index)), block);
    }
    this.halvings += times;
  }

  /** Adds to `sum` a polynomial in the square, whose coefficients are the even-indexed entries of `list`. */
  addPolynomial(sum: WorkMatrix, keep: number, list: number[]): void {
    for (let p = 2; p < list.length; p += 2) this.blend(sum, p === 2 ? keep : 1, list[p], this.getPower(p));
    for (let i = 0; i < sum.rows; i++) sum.set(i, i, sum.get(i, i) + list[0], sum.getImag(i, i));
  }
}

/** Scales the matrix, and returns the Padé degree to use. */
export function chooseDegree(powers: Powers): number {
  const { a } = powers;
  const { context } = a;
  const size = log2(computeOneNorm(a));
  const getLogRootNorm = (p: number): number => log2(computeOneNorm(powers.getPower(p))) / p;
  const getLogRootNormOfProduct = (p: number, q: number): number =>
    log2(getProductNorm(powers.getPower(p), powers.getPower(q))) / (p + q);

  /** Returns the additional halvings that keep the leading error term small despite cancellation. */
  const countExtraHalvings = (degree: number, halvings: number): number => {
    const last = getCoefficients(degree)[degree];
    const countNeeded = (logOfPower: number): number => {
      const error = log2((last * last) / (2 * degree + 1)) + logOfPower - size - 2 * degree * halvings;
      return Math.max(0, Math.ceil((error - log2(context.epsilon / 2)) / (2 * degree)));
    };
    const p = 2 * degree + 1;
    return countNeeded(p * size) === 0 ? 0 : countNeeded(getLogNormOfAbsolutePower(a, p) / Math.LN2);
  };
  const isSufficient = (degree: number, eta: number): boolean =>
    eta <= log2(PADE_THRESHOLDS[degree]) && countExtraHalvings(degree, 0) === 0;

  if (size <= log2(PADE_THRESHOLDS[3])) return 3;
  const fourth = getLogRootNorm(4);
  // The estimate is skipped if the other root already rules out these degrees.
  const small = fourth <= log2(PADE_THRESHOLDS[5]) ? Math.max(fourth, getLogRootNormOfProduct(4, 2)) : fourth;
  for (const degree of [3, 5]) if (Number.isFinite(size) && isSufficient(degree, small)) return degree;

  const sixth = getLogRootNorm(6);
  if (!(Math.max(size, fourth, sixth) < Number.POSITIVE_INFINITY)) {
    powers.halve(context.precision === 4 ? 4 : 32, true);
    return chooseDegree(powers);
  }
  const eighth = Math.min(fourth, getLogRootNormOfProduct(4, 4));
  const medium = Math.max(sixth, eighth);
  for (const degree of [7, 9]) if (isSufficient(degree, medium)) return degree;

  const eta = Math.min(medium, Math.max(eighth, getLogRootNormOfProduct(4, 6)));
  const halvings = Math.max(0, Math.ceil(eta - log2(PADE_THRESHOLDS[13])));
  powers.halve(halvings + countExtraHalvings(13, halvings), false);
  return 13;
}

/** The approximant's two polynomials at the matrix, and the odd terms of the numerator. */
export function evaluatePade(
  powers: Powers,
  degree: number,
): { numerator: WorkMatrix; denominator: WorkMatrix; odd: WorkMatrix } {
  const { a } = powers;
  const list = getCoefficients(degree);
  const [even, odd] = [powers.allocateZeros(), powers.allocateZeros()];
  /**
   * Evaluates the terms from `list[first]` on as a polynomial in the square. At degree 13, one step of Horner's rule
   * saves a product.
   */
  const evaluateHalf = (sum: WorkMatrix, first: number, scratch: WorkMatrix): void => {
    if (degree === 13) {
      powers.addPolynomial(scratch, 0, [0, ...list.slice(first + 7, first + 13)]);
      sum.setProduct(powers.getPower(6), scratch);
    }
    powers.addPolynomial(sum, degree === 13 ? 1 : 0, list.slice(first, first + (degree === 13 ? 7 : degree)));
  };
  evaluateHalf(even, 1, odd);
  // The sum of the odd terms goes to `odd`, which frees `even` for the even terms.
  odd.setProduct(a, even);
  evaluateHalf(even, 0, a);
  powers.blend(a, 0, 1, even);
  powers.blend(a, 1, -1, odd);
  powers.blend(even, 1, 1, odd);
  return { numerator: even, denominator: a, odd };
}
