/** The option `triangle`, and the checks that run without it: that a matrix is Hermitian, or a factor lower triangular. */

import { ANY_STRUCTURE, HERMITIAN_STRUCTURE } from "@gemmsmith/generator/kernels/linalg/core/methods";
import { allocateMatrix } from "../core/allocation.ts";
import type { LinalgContext } from "../core/context.ts";
import { HERMITIAN, LOWER, type WorkMatrix } from "../core/matrix.ts";
import type { LinalgCall } from "./call.ts";
import { Failure } from "./failure.ts";
import type { Input } from "./input.ts";

export interface TriangleOptions {
  /** Read only this triangle, unchecked. By default the whole matrix is read, and its structure is checked. */
  triangle?: "lower" | "upper" | undefined;
}

export const TRIANGLE: readonly unknown[] = [undefined, "lower", "upper"];

const TRIANGLE_HINT = 'To read one triangle unchecked, pass triangle: "lower" or "upper"';

/** Applies `options.triangle`, so that the lower triangle of `input` holds the data. Returns the structure to check. */
export function selectTriangle({ options: { triangle } }: LinalgCall, input: Input, structure: number): number {
  if (triangle === "upper") input.convertToAdjoint();
  return triangle === undefined ? structure : ANY_STRUCTURE;
}

/** The same for a Hermitian matrix. Returns whether to check it. */
export const selectHermitianTriangle = (call: LinalgCall, input: Input): boolean =>
  selectTriangle(call, input, HERMITIAN_STRUCTURE) !== ANY_STRUCTURE;

function formatEntry(a: WorkMatrix, i: number, j: number): string {
  const round = (x: number): number => (a.context.precision === 4 ? Number(x.toPrecision(7)) : x);
  const [re, im] = [round(a.get(i, j)), round(a.getImag(i, j))];
  return `entry [${i}][${j}] is ${re}${im === 0 ? "" : ` ${im < 0 ? "-" : "+"} ${Math.abs(im)}i`}`;
}

/** Describes the entry that differs most from its mirror's conjugate. */
function createAsymmetryFailure(a: WorkMatrix): Failure {
  let [row, column, maxDifference] = [0, 0, 0];
  for (let j = 0; j < a.rows; j++) {
    for (let i = 0; i <= j; i++) {
      const difference = Math.max(Math.abs(a.get(i, j) - a.get(j, i)), Math.abs(a.getImag(i, j) + a.getImag(j, i)));
      if (difference > maxDifference) [row, column, maxDifference] = [i, j, difference];
    }
  }
  const conflict = row === column ? "which is not real" : `but ${formatEntry(a, column, row)}`;
  return new Failure("NOT_HERMITIAN", undefined, `${formatEntry(a, row, column)}, ${conflict}. ${TRIANGLE_HINT}`);
}

/** Throws if an entry above the diagonal exceeds sqrt(epsilon) times the diagonal entry of its row or of its column. */
function checkUpperTriangle(l: WorkMatrix): void {
  const getMagnitude = (i: number, j: number): number => Math.max(Math.abs(l.get(i, j)), Math.abs(l.getImag(i, j)));
  const tolerance = Math.sqrt(l.context.epsilon);
  for (let j = 1; j < l.rows; j++) {
    for (let i = 0; i < j; i++) {
      if (getMagnitude(i, j) <= tolerance * Math.min(getMagnitude(i, i), getMagnitude(j, j))) continue;
      const expected = "expected a lower triangular factor, as cholesky returns";
      throw new Failure("DOMAIN", undefined, `${expected}, but ${formatEntry(l, i, j)}. ${TRIANGLE_HINT}`);
    }
  }
}

/** Loads both triangles of the current matrix into `a`, which is stored by columns, and throws if it lacks `structure`. */
export function loadChecked(input: Input, a: WorkMatrix, structure: number): void {
  const { context, rows: n } = a;
  const isHermitian = structure === HERMITIAN_STRUCTURE;
  try {
    input.load(a);
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    // This throws again, without the hint, if the lower triangle is at fault.
    input.load(a, isHermitian ? HERMITIAN : LOWER);
    throw new Failure("NOT_FINITE", undefined, `it is outside the lower triangle. ${TRIANGLE_HINT}`).withSubject(
      input.name,
    );
  }
  if (context.core.lacksStructure({ n, structure, a })) {
    if (isHermitian) throw createAsymmetryFailure(a).withSubject(input.name);
    checkUpperTriangle(a);
  }
  if (isHermitian && context.parts === 2) for (let i = 0; i < n; i++) a.set(i, i, a.get(i, i));
}

/** Throws if the current matrix is not Hermitian. */
export function checkHermitian(context: LinalgContext, input: Input): void {
  context.withScope(() => loadChecked(input, allocateMatrix(context, input.rows, input.rows), HERMITIAN_STRUCTURE));
}
