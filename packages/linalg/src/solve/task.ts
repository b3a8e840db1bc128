import { FACTORS, type SolverMethod } from "@gemmsmith/generator/kernels/linalg/core/methods";
import type { WorkIndices, WorkMatrix } from "../core/matrix.ts";
import type { LinalgCall } from "../dispatch/call.ts";
import type { Input } from "../dispatch/input.ts";
import type { Result } from "../dispatch/result.ts";

/** The computation that a public function applies to each matrix of its batch. */
export interface SolverTask {
  call: LinalgCall;
  method: SolverMethod;
  /** `SOLUTION`, `INVERSE`, `FACTORS` or `DIAGONAL`. */
  outputKind: number;
  a: Input;
  b?: Input;
  /** The result, except for `DIAGONAL`. It has the type of `b`, which may be complex when `a` is real. */
  out?: Result;
  /** The structure that `a` must have. Default `ANY_STRUCTURE`. */
  structure?: number;
  /** Whether to fail if the equilibrated matrix is singular to working precision. */
  checksCondition?: boolean;
  /**
   * If defined, receives an estimate of the reciprocal condition number before any solution is stored. May throw a
   * `Failure`.
   */
  onRcond?(rcond: number): void;
  loadPivots?(index: number, pivots: WorkIndices): void;
  /**
   * Called after the factorisation. `diagonal` is U's diagonal as one row, if requested; each element must be
   * multiplied by 2^`exponent`.
   */
  onFactored?(index: number, pivots: WorkIndices, diagonal: WorkMatrix, exponent: number): void;
}

/** Returns the number of right-hand side columns. */
export const getRightHandSideCount = ({ outputKind, a, b }: SolverTask): number =>
  outputKind < FACTORS ? (b?.cols ?? a.rows) : 0;
