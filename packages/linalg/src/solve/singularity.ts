/**
 * Elimination leaves a singular matrix with a pivot of rounding error, seldom of 0, and no tolerance can tell that from
 * the true pivot of an ill-conditioned one. So where a small matrix has such a pivot, exact arithmetic decides.
 */
import { MAX_SCREENED_ORDER, SUSPECT_PIVOT } from "@gemmsmith/generator/kernels/linalg/core/methods";
import { getExponent, ldexp } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";

/** Primes whose squares are exact in a double, each with a square root of -1 to stand for the imaginary unit. */
const FIELDS = [
  [60000013, 15927316],
  [50000017, 10408126],
  [40000021, 18269019],
];

/** In epsilons, the most that may be taken from a pivot of factors that the caller will see. */
const BACKWARD_ERROR = 32;

/** The row of the pivot that is most likely to be rounding error alone, or -1. The kernels' `doubts` covers all of these. */
export function suspectPivot(lu: WorkMatrix, isResult: boolean): number {
  const { context, rows: n } = lu;
  const size = (i: number, j: number): number => Math.abs(lu.get(i, j)) + Math.abs(lu.getImag(i, j));
  let [suspect, min] = [-1, isResult ? BACKWARD_ERROR * context.epsilon : SUSPECT_PIVOT[context.precision]];
  for (let k = 0; k < n && n <= MAX_SCREENED_ORDER; k++) {
    if (size(k, k) === 0) return -1;
    let [above, multiplier] = [0, 0];
    for (let j = 0; j < k; j++) {
      above += size(j, k);
      multiplier = Math.max(multiplier, size(k, j));
    }
    const fraction = size(k, k) / (above * multiplier);
    if (fraction < min) [suspect, min] = [k, fraction];
  }
  return suspect;
}

const modulo = (x: number, prime: number): number => x - prime * Math.floor(x / prime);

/** Of x 2^1126, which is a whole number for any double. */
function residue(x: number, prime: number): number {
  if (x === 0) return 0;
  const exponent = getExponent(x) - 52;
  let result = ldexp(x, -exponent) % prime;
  for (let bits = exponent + 1126, power = 2; bits > 0; bits >>= 1, power = modulo(power * power, prime)) {
    if (bits & 1) result = modulo(result * power, prime);
  }
  return result;
}

/** Whether the determinant is 0 modulo each prime, by elimination without division. One that is not 0 has odds of 2^-76. */
export function isExactlySingular(a: WorkMatrix): boolean {
  const n = a.rows;
  return FIELDS.every(([prime, unit]) => {
    const rows: number[][] = [];
    for (let i = 0; i < n; i++) {
      const row: number[] = [];
      for (let j = 0; j < n; j++)
        row.push(modulo(residue(a.get(i, j), prime) + unit * residue(a.getImag(i, j), prime), prime));
      // Each earlier row clears the column of its own first entry.
      for (const earlier of rows) {
        const k = earlier.findIndex((x) => x !== 0);
        const multiple = row[k];
        for (let j = 0; j < n; j++) row[j] = modulo(row[j] * earlier[k] - earlier[j] * multiple, prime);
      }
      if (row.every((x) => x === 0)) return true;
      rows.push(row);
    }
    return false;
  });
}
