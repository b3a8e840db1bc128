import {
  cholesky,
  choleskySolve,
  det,
  expm,
  inv,
  luFactor,
  luSolve,
  rcond,
  slogdet,
  solve,
} from "../../../src/index.ts";
import { dense, entryOf, operand } from "../../decompositions/support/dense.ts";
import { bitsOf } from "./arrangements.ts";
import { randomMatrix } from "./systems.ts";

/** A general matrix; a Hermitian positive definite one, whose triangles are well conditioned; and a right-hand side. */
export function operands(dtype, n, cols, seed = 1) {
  const a = randomMatrix(dtype, n, n, seed);
  const dominant = dense(n, n, (i, j) => {
    const [re, im] = entryOf(a, Math.max(i, j), Math.min(i, j));
    return i === j ? 2 + re / 2 : [re / n, (Math.sign(i - j) * im) / n];
  });
  return [a, dominant, randomMatrix(dtype, n, cols, seed + 1)].map((each) => operand(each, dtype));
}

/** The bits of every result of every solver, by name. */
export function everything([a, dominant, b], options = {}) {
  const [factors, factor] = [luFactor(a, options), cholesky(dominant, options)];
  const assuming = (assume, unitDiagonal) => solve(dominant, b, { ...options, assume, unitDiagonal });
  const results = {
    ...factors,
    ...slogdet(a, options),
    det: det(dominant, options),
    solve: solve(a, b, options),
    luSolve: luSolve(factors, b, options),
    inv: inv(a, options),
    rcond: rcond(a, options),
    positiveRcond: rcond(dominant, { ...options, assume: "positive-definite" }),
    cholesky: factor,
    choleskySolve: choleskySolve(factor, b, options),
    upperCholesky: cholesky(dominant, { ...options, triangle: "upper" }),
    triangleSolve: choleskySolve(dominant, b, { ...options, triangle: "lower" }),
    positive: assuming("positive-definite"),
    lower: assuming("lower"),
    upper: assuming("upper"),
    unitLower: assuming("lower", true),
    unitUpper: assuming("upper", true),
    ...(a.shape.at(-1) < 50 && { expm: expm(a, options) }),
  };
  return Object.fromEntries(Object.entries(results).map(([name, result]) => [name, bitsOf(result)]));
}

export const differing = (found, expected) =>
  Object.keys(expected).filter((name) => !found[name].equals(expected[name]));
