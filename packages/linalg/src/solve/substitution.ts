import { NONE, type SolverMethod } from "@gemmsmith/generator/kernels/linalg/core/methods";
import type { WorkMatrix } from "../core/matrix.ts";
import { substitute } from "./recursion.ts";

/** Multiplies the row-major `x` by the inverse of the factors' product, or of its adjoint (getrs, potrs, trtrs). */
export function applyInverse(
  factors: WorkMatrix,
  { triangle, forward, backward }: SolverMethod,
  x: WorkMatrix,
  adjoint = false,
): void {
  const [l, u] = [factors, triangle === "lower" ? factors.adjoint : factors];
  const [first, second] = adjoint ? [backward, forward] : [forward, backward];
  if (first !== NONE) substitute(adjoint ? u.adjoint : l, x, { upper: false, diagonal: first });
  if (second !== NONE) substitute(adjoint ? l.adjoint : u, x, { upper: true, diagonal: second });
}
