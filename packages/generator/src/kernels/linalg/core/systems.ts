/**
 * Solves small systems in one call: copy in, factor, substitute, copy out. The row and compact kernels implement the
 * steps.
 */

import { indexArray, type KernelArguments, threadChunk } from "../../../abi/kernel.ts";
import { declareConst, declareVariable, emitIf, emitIfChain } from "../../../ir/builder.ts";
import { all, any, type Bool, boolToInt, type Int, int, not, real, select, type Vec } from "../../../ir/values.ts";
import { add, fma, mul, selectEqual, selectLessThan, splat, splatConstant, zero } from "../../../ir/vector.ts";
import type { LinalgTarget } from "../../../specs/linalg-target.ts";
import { MatrixView } from "../../common/matrix-view.ts";
import { computeAbs1, type Parts } from "../elements.ts";
import { stridedBatch } from "../parameters.ts";
import { forEachIndex } from "./compact-factors.ts";
import { reverseSystem } from "./eliminate.ts";
import {
  ANY_STRUCTURE,
  DIAGONAL,
  FACTORS,
  INVERSE,
  MAX_SCREENED_ORDER,
  methods,
  NONE,
  SOLUTION,
  type SolverMethod,
  SUSPECT_PIVOT,
} from "./methods.ts";

/**
 * An item's status is 0 if it is done, and the kernel gives 0 if they all are. Any other item has a doubtful or poor pivot, is not
 * finite, lacks the `structure`, or fails the growth test, which runs if `testsGrowth` is 1. It leaves `out` alone, for the caller to look into.
 */
export const systemsSignature = {
  count: "int",
  n: "int",
  cols: "int",
  method: "int",
  outputKind: "int",
  structure: "int",
  testsGrowth: "int",
  conjA: "int",
  conjB: "int",
  conjOut: "int",
  a: stridedBatch("count", "n", "n"),
  b: stridedBatch(`count * (outputKind == ${SOLUTION})`, "n", "cols"),
  out: stridedBatch("count", "n", `outputKind == ${FACTORS} ? n : outputKind == ${DIAGONAL} ? 1 : cols`),
  pivots: indexArray("count * n"),
  status: indexArray("count"),
  threads: threadChunk,
} as const;

export type SystemsArguments = KernelArguments<typeof systemsSignature>;

const allMethods: SolverMethod[] = Object.values(methods);

/** Returns whether the method with this `code` satisfies `predicate`. */
export const matchesMethod = (code: Int, predicate: (method: SolverMethod) => unknown): Bool =>
  any(...allMethods.filter(predicate).map((method) => code.equals(method.code)));

const getDiagonalKind = (code: Int, pass: "forward" | "backward"): Int =>
  allMethods.reduce((rest, method) => select(code.equals(method.code), int(method[pass]), rest), int(NONE));

export const isLu = (code: Int): Bool => matchesMethod(code, ({ factor }) => factor === "lu");

/**
 * Returns 1 if a diagonal element of the factors is non-finite, is a zero divisor, or may be pure rounding error;
 * otherwise 0. Without `readsL` it assumes the largest possible elements of L, which flags more systems.
 */
export function getSuspectPivotMask(
  { precision, parts }: LinalgTarget,
  { n, method, outputKind }: Pick<SystemsArguments, "n" | "method" | "outputKind">,
  entry: (i: Int, j: Int) => Parts,
  readsL: boolean,
): Vec {
  const screened = declareConst("screened", boolToInt(all(isLu(method), n.lessThan(MAX_SCREENED_ORDER + 1))));
  const harmless = declareConst(
    "harmless",
    splat(select(all(isLu(method), outputKind.greaterOrEqual(FACTORS)), real(0), real(-1))),
  );
  const found = declareVariable("found", zero);
  forEachIndex("k", int(0), n, (k) => {
    const [above, multiplier] = [
      declareVariable("above", zero),
      declareVariable("multiplier", splatConstant(readsL ? 0 : parts)),
    ];
    forEachIndex("j", int(0), declareConst("end", k.times(screened)), (j) => {
      above.set(add(above, computeAbs1(entry(j, k))));
      if (!readsL) return;
      const local = declareConst("origin", computeAbs1(entry(k, j)));
      multiplier.set(selectLessThan(multiplier, local, local, multiplier));
    });
    // The margin defers every borderline case to the caller, whose sums round differently.
    const noise = mul(mul(above, multiplier), splatConstant(SUSPECT_PIVOT[precision] * (readsL ? 1.125 : 1.25)));
    const size = declareConst("size", computeAbs1(entry(k, k)));
    found.set(
      selectEqual(size, harmless, found, selectLessThan(noise, fma(size, zero, size), found, splatConstant(1))),
    );
  });
  return found;
}

/** The solver's steps, on one system or on one system per lane. */
export interface SolverSteps {
  /** The matrix and the right-hand side, in scratch space. */
  matrix: MatrixView;
  rhs: MatrixView;
  /** Marks non-finite systems as failed. */
  loadMatrix(): void;
  /** Fails those that lack the `structure`. */
  checkStructure(): void;
  loadRhs(): void;
  loadIdentity(): void;
  /** Also permutes the right-hand side and performs its forward substitution. */
  lu(): void;
  cholesky(): void;
  /** Applies the caller's pivots to the right-hand side. */
  permute(): void;
  /** Marks the systems flagged by `getSuspectPivotMask` as failed. */
  checkDiagonal(): void;
  /** Fails those that need a condition estimate, which includes any with a pivot that is zero or not finite. */
  checkGrowth(): void;
  /** Fails those whose pivots may be poor. */
  checkRowGrowth(): void;
  substitute(diagonal: Int, conj: Int, system: { x: MatrixView; t: MatrixView }): void;
  storeSolution(): void;
  storeFactors(): void;
  storeDiagonal(): void;
  storePivots(): void;
}

export function solveSystems(
  { n, method, outputKind, structure, testsGrowth }: SystemsArguments,
  steps: SolverSteps,
): void {
  const matches = (predicate: (candidate: SolverMethod) => unknown): Bool => matchesMethod(method, predicate);
  const { matrix, rhs } = steps;
  const solves = outputKind.lessThan(FACTORS);
  const [byLu, byCholesky] = ["lu", "cholesky"].map((which) => matches(({ factor }) => factor === which));
  const [permutes, hasDiagonal] = [matches((candidate) => candidate.permutes), matches(({ strict }) => !strict)];

  steps.loadMatrix();
  emitIf(structure.notEquals(ANY_STRUCTURE), steps.checkStructure);
  emitIf(solves, () => emitIf(outputKind.equals(INVERSE), steps.loadIdentity, steps.loadRhs));
  emitIfChain([byLu, steps.lu], [byCholesky, steps.cholesky], [permutes, steps.permute]);
  emitIf(all(byLu, not(solves)), steps.checkRowGrowth);
  emitIf(testsGrowth.notEquals(0), steps.checkGrowth, () => emitIf(hasDiagonal, steps.checkDiagonal));

  const emitSubstitutions = (): void => {
    const [forward, backward] = (["forward", "backward"] as const).map((pass) =>
      declareConst(pass, getDiagonalKind(method, pass)),
    );
    emitIf(all(forward.notEquals(NONE), not(byLu)), () => steps.substitute(forward, int(0), { x: rhs, t: matrix }));
    emitIf(backward.notEquals(NONE), () => {
      const byAdjoint = matches(({ triangle }) => triangle === "lower");
      const upper = MatrixView.select(byAdjoint, matrix.transposed, matrix);
      steps.substitute(backward, boolToInt(byAdjoint), reverseSystem(n, rhs, upper));
    });
    steps.storeSolution();
  };
  emitIf(solves, emitSubstitutions, () => {
    emitIfChain([outputKind.equals(FACTORS), steps.storeFactors], [outputKind.equals(DIAGONAL), steps.storeDiagonal]);
    emitIf(byLu, steps.storePivots);
  });
}
