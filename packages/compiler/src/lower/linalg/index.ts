/** Lowers the functions of `gemmsmith/linalg` by calling the builders of their kernels with constant arguments. */
import type { LinalgNode } from "../../graph.ts";
import type { LoweredNode, LoweringContext } from "../context.ts";
import { canLowerDecomposition, lowerDecomposition } from "./decompositions.ts";
import { canLowerSolver, lowerSolver } from "./solvers.ts";

const SOLVERS = ["solve", "cholesky", "choleskySolve", "inv", "det"];
const DECOMPOSITIONS = ["eigh", "eigvalsh", "qr", "svd", "svdvals"];

export function canLowerLinalg(node: LinalgNode): boolean {
  if (node.inputs.some(({ shape }) => shape.includes(0))) return false;
  if (SOLVERS.includes(node.name)) return canLowerSolver(node);
  return DECOMPOSITIONS.includes(node.name) && canLowerDecomposition(node);
}

export const lowerLinalg = (node: LinalgNode, context: LoweringContext): LoweredNode | LoweredNode[] =>
  (SOLVERS.includes(node.name) ? lowerSolver : lowerDecomposition)(node, context);
