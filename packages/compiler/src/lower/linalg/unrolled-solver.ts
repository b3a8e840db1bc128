/**
 * Solves or factors one small system with the compact kernel's steps, unrolled. Every lane holds the same matrix, so a
 * pivot is a branch, and the lanes of the right-hand side hold different columns.
 */
import { declareConst, declareVariable, emitFor, emitIf, range } from "@gemmsmith/generator/ir/builder";
import * as scalar from "@gemmsmith/generator/ir/real";
import { boolToInt, type Int, int, isNonzero, not, type Ptr, type Vec } from "@gemmsmith/generator/ir/values";
import {
  abs,
  add,
  extractFirstLane,
  fma,
  mul,
  selectEqual,
  selectLessThan,
  splat,
  splatConstant,
  sub,
  zero,
} from "@gemmsmith/generator/ir/vector";
import { createLaneIndices } from "@gemmsmith/generator/kernels/common/lane-reduction";
import { MatrixView } from "@gemmsmith/generator/kernels/common/matrix-view";
import { getAsymmetryTolerance } from "@gemmsmith/generator/kernels/linalg/asymmetry";
import {
  createEntryAccess,
  emitLanewiseCholesky,
  emitLanewiseLu,
  emitLanewiseSubstitution,
  forEachIndex,
} from "@gemmsmith/generator/kernels/linalg/core/compact-factors";
import { reverseSystem } from "@gemmsmith/generator/kernels/linalg/core/eliminate";
import { testGrowth, testRowGrowth } from "@gemmsmith/generator/kernels/linalg/core/growth";
import {
  DIAGONAL,
  FACTORS,
  GROWTH_VECTOR_COUNT,
  HERMITIAN_STRUCTURE,
  LOWER_STRUCTURE,
  NONE,
  type SolverMethod,
} from "@gemmsmith/generator/kernels/linalg/core/methods";
import { getSuspectPivotMask } from "@gemmsmith/generator/kernels/linalg/core/systems";
import { maximum, type Parts } from "@gemmsmith/generator/kernels/linalg/elements";
import type { LinalgTarget } from "@gemmsmith/generator/specs/linalg-target";
import { loadElements, storeElements } from "../access.ts";
import { type BoundMatrix, getRowRange } from "./operands.ts";

/** The integer arguments of the solver kernels, which `systemsSignature` documents. */
export interface SolverProblem {
  n: number;
  cols: number;
  method: SolverMethod;
  outputKind: number;
  structure: number;
  testsGrowth: boolean;
}

export interface SolverOperands {
  a: BoundMatrix;
  /** The right-hand side, which is the identity if undefined. */
  b: BoundMatrix | undefined;
  out: BoundMatrix;
  /** Receives the `n` pivots of an LU whose `outputKind` is `DIAGONAL`. For a solution it is scratch space. */
  pivots: Ptr;
}

/** The most multiply-adds in one unrolled substitution. More columns take a loop. */
const MAX_UNROLLED_MULTIPLY_ADDS = 64;

const listIndexPairs = (rows: number, cols: number): number[][] =>
  range(rows).flatMap((i) => range(cols).map((j) => [i, j]));

const loadEntry = (target: LinalgTarget, a: BoundMatrix, i: number, j: number): Parts =>
  loadElements(target, a, getRowRange(a, i, j));

/**
 * Returns 1 unless `a` certainly passes `createAsymmetryTest`. The sum of the differences bounds their maximum, and is not
 * finite if any entry is not. The diagonal bounds the largest part from below.
 */
function testHermitian(target: LinalgTarget, n: number, a: BoundMatrix): Vec {
  const stored = { ...a, conj: false };
  let [total, maxDiagonal] = [zero, zero];
  for (const i of range(n)) {
    const [re, ...im] = loadEntry(target, stored, i, i);
    const differences = range(i).flatMap((j) => {
      const mirror = loadEntry(target, stored, j, i);
      return loadEntry(target, stored, i, j).map((x, part) => (part === 0 ? sub : add)(x, mirror[part]));
    });
    const terms = [...differences, ...im.map((x) => add(x, x))].map(abs);
    if (terms.length > 0)
      total = declareConst(
        "total",
        [...terms, total].reduce((x, y) => add(x, y)),
      );
    // A matrix with a negative diagonal entry fails in the factorisation.
    maxDiagonal = i === 0 ? re : declareConst("maxDiagonal", maximum(maxDiagonal, re));
  }
  const limit = mul(maxDiagonal, splatConstant(getAsymmetryTolerance(target.precision)));
  return selectLessThan(total, limit, zero, splatConstant(1));
}

/** Copies the entries that the method reads. Returns a value that is nonzero if they lack the structure or are not finite. */
function loadMatrix(target: LinalgTarget, problem: SolverProblem, a: BoundMatrix, matrix: MatrixView): Vec {
  const { n, method, structure } = problem;
  const flags = declareVariable("flags", structure === HERMITIAN_STRUCTURE ? testHermitian(target, n, a) : zero);
  for (const [i, j] of listIndexPairs(n, n)) {
    const isRead = i === j ? !method.strict : method.triangle !== (i < j ? "lower" : "upper");
    if (isRead) {
      const entry = loadEntry(target, a, i, j);
      createEntryAccess(target).put(matrix, i, j, entry);
      // A factorisation propagates an Inf or a NaN to its pivots, except from the imaginary part of a Hermitian diagonal.
      const isUncheckedDiagonal = i === j && method.factor === "cholesky" && structure !== HERMITIAN_STRUCTURE;
      const untested = !method.factor ? entry : isUncheckedDiagonal ? entry.slice(1) : [];
      for (const part of untested) flags.set(fma(part, zero, flags));
    } else if (structure === LOWER_STRUCTURE)
      for (const part of loadEntry(target, a, i, j)) flags.set(add(flags, abs(part)));
  }
  return flags;
}

/** Factors `matrix`. For a solution, `pivots[i]` becomes the original index of row i. */
function factorLu(target: LinalgTarget, problem: SolverProblem, matrix: MatrixView, unused: MatrixView, pivots: Ptr) {
  const [{ n, outputKind }, { get, put }] = [problem, createEntryAccess(target)];
  for (const i of range(n)) scalar.storeIndex(pivots.offset(i), int(i));
  emitLanewiseLu(target, { n: int(n), cols: int(0), matrix, rhs: unused, pivots: unused }, (k, pivot) =>
    emitIf(scalar.lessThanScalar(scalar.toReal(k), extractFirstLane(pivot)), () => {
      // Branches select the row, so that a predicted swap need not wait for the pivot search.
      const p = declareVariable("p", k.plus(1));
      forEachIndex("i", k.plus(2), int(n), (i) =>
        emitIf(scalar.equalsScalar(extractFirstLane(pivot), scalar.toReal(i)), () => p.set(i)),
      );
      for (const j of range(n)) {
        const [upper, lower] = [get(matrix, k, j), get(matrix, p, j)];
        put(matrix, k, j, lower);
        put(matrix, p, j, upper);
      }
      if (outputKind === DIAGONAL) scalar.storeIndex(pivots.offset(k), p);
      else {
        const [upper, lower] = [k, p].map((i) => declareConst("origin", scalar.loadIndex(pivots.offset(i))));
        scalar.storeIndex(pivots.offset(k), lower);
        scalar.storeIndex(pivots.offset(p), upper);
      }
    }),
  );
}

/** Solves for `width` columns from column `first`. `rhs` has one column for each vector of them. */
function solveColumns(
  target: LinalgTarget,
  { n, method }: SolverProblem,
  { b, out, pivots }: SolverOperands,
  [matrix, rhs]: MatrixView[],
  first: Int,
  width: number,
): void {
  const [{ lanes, parts }, { get, put }] = [target, createEntryAccess(target)];
  const vectorCount = Math.ceil(width / lanes);
  const getRange = (x: BoundMatrix, i: Int | number, vector: number) =>
    getRowRange(x, i, first.plus(vector * lanes), Math.min(lanes, width - vector * lanes));
  const laneIndices = b ? zero : createLaneIndices(target);
  for (const i of range(n)) {
    const row = method.permutes ? declareConst("row", scalar.loadIndex(pivots.offset(i))) : int(i);
    for (const vector of range(vectorCount)) {
      const diagonalLane = splat(scalar.toReal(row.minus(first.plus(vector * lanes))));
      const identity = [selectEqual(laneIndices, diagonalLane, splatConstant(1), zero), zero].slice(0, parts);
      put(rhs, i, vector, b ? loadElements(target, b, getRange(b, row, vector)) : identity);
    }
  }
  const substitute = (diagonal: number, conj: boolean, system: { x: MatrixView; t: MatrixView }): void => {
    const shape = { n: int(n), cols: int(vectorCount) };
    if (diagonal !== NONE)
      emitLanewiseSubstitution(target, { ...shape, diagonal: int(diagonal), conj: int(Number(conj)), ...system });
  };
  const byAdjoint = method.triangle === "lower";
  substitute(method.forward, false, { x: rhs, t: matrix });
  substitute(method.backward, byAdjoint, reverseSystem(int(n), rhs, byAdjoint ? matrix.transposed : matrix));
  for (const [i, vector] of listIndexPairs(n, vectorCount))
    storeElements(target, out, getRange(out, i, vector), get(rhs, i, vector));
}

/** Returns 1 if the system is flagged, otherwise 0. `allocateArray` takes a number of scalars. */
export function emitUnrolledSolver(
  target: LinalgTarget,
  problem: SolverProblem,
  operands: SolverOperands,
  allocateArray: (scalarCount: number) => Ptr,
): Int {
  const [{ lanes, parts }, { get }] = [target, createEntryAccess(target)];
  const [{ n, cols, method, outputKind }, { a, out, pivots }] = [problem, operands];
  const allocateMatrix = (rows: number, length: number): MatrixView =>
    new MatrixView(allocateArray(rows * length * parts * lanes), length * parts * lanes, parts * lanes, lanes);
  const [matrix, vectors] = [allocateMatrix(n, n), allocateMatrix(GROWTH_VECTOR_COUNT, n)];
  const constants = { n: int(n), method: int(method.code), outputKind: int(outputKind), vectors, isCompact: true };

  const flags = [loadMatrix(target, problem, a, matrix)];
  if (method.factor === "lu") factorLu(target, problem, matrix, vectors, pivots);
  if (method.factor === "cholesky") emitLanewiseCholesky(target, { n: int(n), matrix });
  const factors = method.triangle === "lower" ? matrix.transposed : matrix;
  if (outputKind === DIAGONAL) flags.push(testRowGrowth(target, { ...constants, factors }));
  if (problem.testsGrowth) flags.push(testGrowth(target, { ...constants, factors }));
  else if (!method.strict) flags.push(getSuspectPivotMask(target, constants, (i, j) => get(matrix, i, j), true));
  const isFlagged = declareConst("isFlagged", isNonzero(extractFirstLane(flags.reduce((x, y) => add(x, y)))));

  emitIf(not(isFlagged), () => {
    if (outputKind >= FACTORS) {
      for (const [i, j] of listIndexPairs(n, outputKind === FACTORS ? n : 1))
        storeElements(target, out, getRowRange(out, i, j), get(matrix, i, outputKind === FACTORS ? j : i));
      return;
    }
    const maxVectorCount = Math.max(1, Math.floor((2 * MAX_UNROLLED_MULTIPLY_ADDS) / (n * (n + 1) * parts ** 2)));
    const groupCount = Math.ceil(cols / (maxVectorCount * lanes));
    const width = Math.min(cols, lanes * Math.ceil(cols / (groupCount * lanes)));
    const views = [matrix, allocateMatrix(n, Math.ceil(width / lanes))];
    const solveGroup = (first: Int): void => solveColumns(target, problem, operands, views, first, width);
    if (groupCount === 1) solveGroup(int(0));
    // The last group may overlap the previous one.
    else emitFor("j", [0, cols, width], (j) => solveGroup(declareConst("first", j.min(cols - width))));
  });
  return boolToInt(isFlagged);
}
