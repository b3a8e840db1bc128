/** Operands from literals, diagonal scalings, and forward errors. */
import type { Matrix } from "@gemmsmith/runtime/index";
import { dense, entryOf, epsilonOf, norm, operand, widened } from "../../decompositions/support/dense.ts";

/** Each entry is a real number or `[re, im]`. */
export type Rows = (number | number[])[][];

export const fromRows = (rows: Rows): Matrix => dense(rows.length, rows[0].length, (i, j) => rows[i][j]);
export const createOperand = (rows: Rows, dtype: string): Matrix => operand(fromRows(rows), dtype);

/** Parses rows that are separated by semicolons. */
export const parseRows = (text: string): Rows => text.split(";").map((row) => row.trim().split(" ").map(Number));

export const negateAll = (exponents: number[]): number[] => exponents.map((exponent) => -exponent);

/** Multiplies entry (i, j) by 2^(rows[i] - columns[j]). */
export function scaleDiagonally(a: Matrix, rows: number[], columns = rows): Matrix {
  return dense(a.shape[0], a.shape[1], (i, j) => entryOf(a, i, j).map((part) => part * 2 ** (rows[i] - columns[j])));
}

/** The relative 1-norm error of a result, in units of its type's epsilon, after undoing a diagonal scaling. */
export function measureError(actual: Matrix, expected: Matrix, rows?: number[], columns = rows): number {
  const unscaled = rows
    ? scaleDiagonally(widened(actual), negateAll(rows), negateAll(columns ?? rows))
    : widened(actual);
  return norm(unscaled, expected) / norm(expected) / epsilonOf(actual.dtype);
}

/** The largest distance from an expected eigenvalue to the nearest unmatched computed one, in units of epsilon. */
export function measureEigenvalueError(actual: Matrix, expected: number[][]): number {
  const values = widened(actual);
  const unmatched = expected.map((_, i) => entryOf(values, i, 0));
  let maxDistance = 0;
  for (const [re, im] of expected) {
    const distances = unmatched.map(([x, y]) => Math.hypot(x - re, y - im));
    maxDistance = Math.max(maxDistance, Math.min(...distances));
    unmatched.splice(distances.indexOf(Math.min(...distances)), 1);
  }
  return maxDistance / epsilonOf(actual.dtype);
}
