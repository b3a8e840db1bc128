/** Selected eigenvalues of a symmetric tridiagonal matrix by bisection, and their vectors by inverse iteration. */
import { type Band, isDiagonal } from "./band.ts";

/** Returns whether that is faster than computing all of them. Orthogonalising k vectors costs k^2 n. */
export function shouldUseBisection(band: Band, count: number): boolean {
  const n = band.d.length;
  return 8 * count <= n && count * count <= 4 * n && !isDiagonal(band, 0, n - 1);
}

/** Returns the largest absolute row sum, which bounds every eigenvalue. */
const getBandNorm = ({ d, e }: Band): number =>
  d.reduce((max, x, i) => Math.max(max, Math.abs(x) + Math.abs(e[i]) + (i > 0 ? Math.abs(e[i - 1]) : 0)), 0);

/**
 * Returns the ascending eigenvalues with indices in [`start`, `stop`). The number of eigenvalues below x equals the
 * number of negative pivots of the matrix minus x I. All searches advance together, to hide the division latency
 * (stebz).
 */
export function bisectValues(band: Band, start: number, stop: number): number[] {
  const { d, e } = band;
  const [middles, pivots] = [new Float64Array(stop - start), new Float64Array(stop - start)];
  const countsBelow = new Int32Array(stop - start);
  const norm = getBandNorm(band);
  for (let step = norm / 2; step > (norm * Number.EPSILON) / 8; step /= 2) {
    countsBelow.fill(0);
    pivots.fill(Infinity);
    for (let i = 0; i < d.length; i++) {
      // A zero pivot makes the next one infinite, which is counted correctly provided that no zero is negative and none
      // is a dividend.
      const diagonal = d[i] + 0;
      const square = i > 0 ? Math.max(e[i - 1] * e[i - 1], Number.MIN_VALUE) : 0;
      for (let j = 0; j < middles.length; j++) {
        const pivot = diagonal - middles[j] - square / pivots[j];
        pivots[j] = pivot;
        countsBelow[j] += Number(pivot < 0);
      }
    }
    for (let j = 0; j < middles.length; j++) middles[j] += countsBelow[j] > start + j ? -step : step;
  }
  return Array.from(middles.sort());
}

/**
 * Overwrites x with the solution for the matrix minus `shift` I, by elimination with partial pivoting. Pivots are at
 * least `minPivot` (lagtf, lagts).
 */
function solveShifted({ d, e }: Band, shift: number, minPivot: number, x: Float64Array, upper: Float64Array): void {
  const n = d.length;
  const clampPivot = (pivot: number): number =>
    Math.abs(pivot) >= minPivot ? pivot : pivot < 0 ? -minPivot : minPivot;
  // The first two elements of the row that remains after each step.
  let first = d[0] - shift;
  let second = e[0];
  for (let i = 0; i < n - 1; i++) {
    const next = d[i + 1] - shift;
    const swaps = Math.abs(e[i]) > Math.abs(first);
    upper[3 * i] = clampPivot(swaps ? e[i] : first);
    upper[3 * i + 1] = swaps ? next : second;
    upper[3 * i + 2] = swaps ? e[i + 1] : 0;
    const factor = (swaps ? first : e[i]) / upper[3 * i];
    const other = swaps ? x[i] : x[i + 1];
    if (swaps) x[i] = x[i + 1];
    x[i + 1] = other - factor * x[i];
    first = (swaps ? second : next) - factor * upper[3 * i + 1];
    second = swaps ? -factor * e[i + 1] : e[i + 1];
  }
  x[n - 1] /= clampPivot(first);
  for (let i = n - 2; i >= 0; i--) {
    x[i] = (x[i] - upper[3 * i + 1] * x[i + 1] - (i + 2 < n ? upper[3 * i + 2] * x[i + 2] : 0)) / upper[3 * i];
  }
}

function dot(x: Float64Array, y: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < x.length; i++) sum += x[i] * y[i];
  return sum;
}

/** Modified Gram-Schmidt, repeated once if the first pass cancels much of x. */
function orthonormalise(x: Float64Array, others: Float64Array[]): void {
  let squares = dot(x, x);
  for (let pass = 0, before = Infinity; pass < 2 && squares < before / 2; pass++) {
    for (const other of others) {
      const projection = dot(x, other);
      for (let i = 0; i < x.length; i++) x[i] -= projection * other[i];
    }
    [before, squares] = [squares, dot(x, x)];
  }
  const inverse = 1 / Math.sqrt(squares);
  for (let i = 0; i < x.length; i++) x[i] *= inverse;
}

function computeResidual({ d, e }: Band, value: number, x: Float64Array): number {
  let squares = 0;
  for (let i = 0; i < x.length; i++) {
    const entry = (i > 0 ? e[i - 1] * x[i - 1] : 0) + (d[i] - value) * x[i] + (i + 1 < x.length ? e[i] * x[i + 1] : 0);
    squares += entry * entry;
  }
  return Math.sqrt(squares);
}

const MAX_ITERATIONS = 5;

/**
 * Returns orthonormal vectors for the ascending `values`, or undefined if a tight cluster prevents convergence (stein).
 */
export function runInverseIteration(band: Band, values: number[]): Float64Array[] | undefined {
  const [n, norm] = [band.d.length, getBandNorm(band)];
  const [minPivot, tolerance] = [Number.EPSILON * norm, Math.sqrt(n) * band.epsilon * norm];
  const [vectors, upper] = [[] as Float64Array[], new Float64Array(3 * n)];
  let [seed, shift] = [1, -Infinity];
  for (const value of values) {
    // Equal shifts would make every starting vector converge to the same result.
    shift = Math.max(value, shift + minPivot);
    const x = new Float64Array(n);
    for (let i = 0; i < n; i++) {
      seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
      x[i] = seed;
    }
    for (let done = 0; done < 2 || !(computeResidual(band, value, x) <= tolerance); done++) {
      if (done === MAX_ITERATIONS) return undefined;
      solveShifted(band, shift, minPivot, x, upper);
      orthonormalise(x, vectors);
    }
    vectors.push(x);
  }
  return vectors;
}
