/**
 * Finds one root of the secular equation, following Li's "Solving Secular Equations Stably and Efficiently". Each step
 * models f by a constant and two poles, and moves to the model's root if it is within the bracket.
 */
export class SecularRoot {
  /** The index of the nearest pole. All other positions are offsets from it. */
  origin: number;
  offset: number;
  /** The model's second pole: on the other side of the root or, for the last root, the pole before the origin. */
  private other: number;
  private readonly isLast: boolean;
  private low = 0;
  private high: number;
  private residual = 0;
  /** Whether the origin has its true weight in the model, or represents all the poles on its side. */
  private trueWeight = true;

  /** The estimate starts halfway to the next pole or, for the last root, at its upper bound. */
  constructor(origin: number, other: number, offset: number) {
    this.origin = origin;
    this.offset = offset;
    this.other = other;
    this.isLast = other < 0;
    this.high = offset;
  }

  /**
   * From f at the initial estimate, chooses the origin and a first estimate that treats the more distant poles' terms
   * as constant.
   */
  start(f: number, z: number[]): void {
    let neighbour = this.origin + (this.isLast ? -1 : 1);
    if (this.isLast) this.high *= 2;
    else if (f < 0) {
      neighbour = this.origin++;
      this.other = -this.other;
      this.low = this.offset = -this.offset;
      this.high = 0;
    }
    const { origin, other, offset } = this;
    const near = z[origin] * z[origin];
    const far = neighbour < 0 ? 0 : z[neighbour] * z[neighbour];
    const constant = f + near / offset - far / (other - offset);
    this.updateEstimate(this.solveModel(constant, constant * other + near + far, near * other));
  }

  /** Takes one step, from f and its slopes at the estimate. Returns whether the root has converged. */
  improve(f: number, slope: number, lowerSlope: number, z: number[], epsilon: number): boolean {
    const { offset, origin } = this;
    if (f < 0) this.low = offset;
    else this.high = offset;
    if (f * this.residual > 0 && Math.abs(f) > Math.abs(this.residual) / 10) this.trueWeight = !this.trueWeight;
    this.residual = f;

    const near = -offset;
    const far = this.other - offset;
    const ratio = z[origin] / near;
    const sideSlope = offset > 0 ? lowerSlope : slope - lowerSlope;
    const nearSlope = this.trueWeight || this.isLast ? ratio * ratio : sideSlope;
    const constant = f - near * nearSlope - far * (slope - nearSlope);
    const step = this.solveModel(constant, (near + far) * f - near * far * slope, near * far * f);
    // The model has f's value and slope, and no pole is nearer than the origin, so the error is of second order.
    if (step * step <= epsilon * offset * offset) {
      this.offset += step;
      return true;
    }
    this.updateEstimate(offset + step);
    return this.high - this.low <= 2 * Number.EPSILON * Math.abs(this.offset);
  }

  /** Returns the root of c x^2 - a x + b between the model's poles, or above both for the last root. */
  private solveModel(c: number, a: number, b: number): number {
    const radical = (this.isLast ? 1 : -1) * Math.sqrt(Math.abs(a * a - 4 * b * c));
    return a * radical > 0 ? (a + radical) / (2 * c) : (2 * b) / (a - radical);
  }

  /**
   * Bisects if `offset` is outside the bracket. The bisection is geometric, because a root may be very close to its
   * pole.
   */
  private updateEstimate(offset: number): void {
    const { low, high } = this;
    if (low < offset && offset < high) this.offset = offset;
    else if (low === 0 || high === 0) this.offset = (low + high) / 8;
    else this.offset = high * Math.sqrt(low / high);
  }
}
