/** Lowers `solve`, `cholesky`, `choleskySolve` and `inv`, and the factorisation of `det`. */
import { declareVariable, emitFor, emitIf } from "@gemmsmith/generator/ir/builder";
import * as scalar from "@gemmsmith/generator/ir/real";
import { type Int, type Ptr, real } from "@gemmsmith/generator/ir/values";
import {
  ANY_STRUCTURE,
  DIAGONAL,
  FACTORS,
  HERMITIAN_STRUCTURE,
  INVERSE,
  LOWER_STRUCTURE,
  methods,
  NONE,
  SOLUTION,
  type SolverMethod,
} from "@gemmsmith/generator/kernels/linalg/core/methods";
import { createRowSolveSignature, emitRowSolve } from "@gemmsmith/generator/kernels/linalg/core/solve-rows";
import { dtypes } from "@gemmsmith/generator/specs/dtypes";
import type { LinalgTarget } from "@gemmsmith/generator/specs/linalg-target";
import type { LinalgNode, Operand } from "../../graph.ts";
import type { LoweredNode, LoweringContext } from "../context.ts";
import { allocateDiagonals, lowerDiagonalProduct } from "./determinant.ts";
import { forwardStores } from "./forwarding.ts";
import {
  allocateIndices,
  allocateScalars,
  type BoundMatrix,
  countMatrices,
  createKernelArguments,
  defineBatchedKernel,
  getMatrixShape,
  getRowRange,
  toKernelBatch,
  viewAsAdjoint,
  viewAsColumn,
} from "./operands.ts";
import { emitUnrolledSolver, type SolverOperands, type SolverProblem } from "./unrolled-solver.ts";

/** Beyond these limits, the native kernels' wider vectors outweigh the cost of an ordinary call. */
const MAX_ORDER = 24;
/** In float64 multiply-adds, with `DIVISION_COST` for each entry of the solution. */
const MAX_SYSTEM_COST = 9000;
const DIVISION_COST = 8;
/** For a batch of more than one, which the ordinary call solves with one system per lane. */
const MAX_BATCH_COST = 5000;

/** By the number of parts. At larger orders, the row kernel's loops are as fast as unrolled code, and shorter. */
const MAX_UNROLLED_LU_ORDER = { 1: 10, 2: 7 };
const MAX_UNROLLED_TRIANGLE_ORDER = { 1: 12, 2: 7 };

function selectMethod({ name, options: { assume, unitDiagonal } }: LinalgNode): SolverMethod {
  if (name === "choleskySolve") return methods.givenCholesky;
  if (name === "cholesky" || assume === "positive-definite") return methods.positiveDefinite;
  if (assume === "lower") return unitDiagonal ? methods.unitLower : methods.lower;
  if (assume === "upper") return unitDiagonal ? methods.unitUpper : methods.upper;
  return methods.general;
}

function describeProblem(node: LinalgNode): SolverProblem {
  const { name, options, inputs } = node;
  const [method, [n]] = [selectMethod(node), getMatrixShape(inputs[0])];
  const outputKind = { inv: INVERSE, cholesky: FACTORS, det: DIAGONAL }[name] ?? SOLUTION;
  const columnCount = inputs[1] ? (getMatrixShape(inputs[1])[1] ?? 1) : n;
  const structure = method === methods.positiveDefinite ? HERMITIAN_STRUCTURE : LOWER_STRUCTURE;
  const isTriangular = method.forward === NONE || method.backward === NONE;
  return {
    n,
    cols: outputKind < FACTORS ? columnCount : 0,
    method,
    outputKind,
    structure: options.triangle || isTriangular || method === methods.general ? ANY_STRUCTURE : structure,
    testsGrowth: outputKind < FACTORS && !isTriangular && options.rcond === undefined,
  };
}

/** Returns `a`, then `b` if there is one, and then the result, each with at least two axes. */
function getMatrices({ name, options, inputs: [a, b], outputs: { "": out } }: LinalgNode): Operand[] {
  const matrices = name === "det" ? [viewAsColumn(viewAsColumn(out))] : b ? [b, out] : [out];
  return [
    options.triangle === "upper" ? viewAsAdjoint(a) : a,
    ...(b?.shape.length === 1 ? matrices.map(viewAsColumn) : matrices),
  ];
}

export function canLowerSolver(node: LinalgNode): boolean {
  const [{ n, cols }, matrices] = [describeProblem(node), getMatrices(node)];
  const [{ dtype }, count] = [matrices[0], countMatrices(matrices[matrices.length - 1])];
  const { parts, precision } = dtypes[dtype];
  // A complex multiply-add takes about three times as long as a real one. A factorisation loses about as much to the
  // native kernel as n / 9 columns do.
  const columnCost = n * (n + DIVISION_COST) * (parts === 2 ? 3 : 1);
  return (
    !node.options.rcond &&
    matrices.every((matrix) => matrix.dtype === dtype) &&
    n <= MAX_ORDER &&
    (count === 1
      ? ((cols + n / 9) * columnCost * precision) / 8 <= MAX_SYSTEM_COST
      : count * (n + cols) * columnCost <= MAX_BATCH_COST)
  );
}

function emitLoopedSolver(
  context: LoweringContext,
  target: LinalgTarget,
  problem: SolverProblem,
  { a, b = a, out, pivots }: SolverOperands,
): Int {
  const args = createKernelArguments(context, target, createRowSolveSignature(target), {
    ...problem,
    method: problem.method.code,
    conjA: a.conj,
    conjB: b.conj,
    conjOut: out.conj,
    a: toKernelBatch(a),
    b: toKernelBatch(b),
    out: toKernelBatch(out),
    pivots,
  });
  return emitRowSolve(target, args);
}

/** Stores 1 if the permutation of `n` pivots is even, otherwise -1. */
function storePermutationSign(to: Ptr, pivots: Ptr, n: number): void {
  const sign = declareVariable("sign", real(1));
  emitFor("i", [0, n], (i) =>
    emitIf(scalar.loadIndex(pivots.offset(i)).notEquals(i), () => sign.set(scalar.mulScalar(sign, real(-1)))),
  );
  scalar.storeScalar(to, sign);
}

export function lowerSolver(node: LinalgNode, context: LoweringContext): LoweredNode[] {
  const [problem, inputs] = [describeProblem(node), getMatrices(node)];
  const [{ n, method, outputKind }, result] = [problem, inputs.pop() as Operand];
  const target = context.getTarget(result.dtype);
  const diagonals = outputKind === DIAGONAL ? allocateDiagonals(context, result, n) : undefined;
  const isUnrolled = n <= (method.factor === "lu" ? MAX_UNROLLED_LU_ORDER : MAX_UNROLLED_TRIANGLE_ORDER)[target.parts];
  const arrays = new Set<number>();
  const allocateArray = (scalarCount: number): Ptr => {
    const pointer = allocateScalars(context, target, scalarCount);
    arrays.add(pointer.constant as number);
    return pointer;
  };
  const emitSolver = (matrices: BoundMatrix[]): Int => {
    const [a, b] = matrices.slice(0, -1);
    const operands = { a, b, out: matrices[inputs.length], pivots: allocateIndices(context, n) };
    const status = isUnrolled
      ? emitUnrolledSolver(target, problem, operands, allocateArray)
      : emitLoopedSolver(context, target, problem, operands);
    if (diagonals) storePermutationSign(getRowRange(operands.out, n, 0).pointer, operands.pivots, n);
    return status;
  };
  const solver = defineBatchedKernel(context, target, node, [...inputs, diagonals ?? result], emitSolver, (routine) =>
    isUnrolled ? forwardStores(routine, arrays) : routine,
  );
  return diagonals ? [solver, lowerDiagonalProduct(context, node, diagonals, result)] : [solver];
}
