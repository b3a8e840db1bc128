/** Lowers `eigh`, `eigvalsh`, `qr`, `svd` and `svdvals` to the compact kernel, with the arguments of `decomposeTiny`. */
import { emitFor } from "@gemmsmith/generator/ir/builder";
import * as scalar from "@gemmsmith/generator/ir/real";
import {
  createCompactSignature,
  emitCompactDecomposition,
} from "@gemmsmith/generator/kernels/linalg/decompositions/compact/kernel";
import { EIGH, MAX_COMPACT_ORDER, QR, SVD } from "@gemmsmith/generator/kernels/linalg/decompositions/compact/methods";
import type { LinalgNode, Operand } from "../../graph.ts";
import type { LoweredNode, LoweringContext } from "../context.ts";
import {
  allocateScalars,
  countMatrices,
  createKernelArguments,
  defineBatchedKernel,
  getMatrixShape,
  getRowRange,
  toKernelBatch,
  viewAsAdjoint,
  viewAsColumn,
} from "./operands.ts";

/** A batch is faster in the ordinary call, with one matrix per lane. */
export function canLowerDecomposition({ options, inputs }: LinalgNode): boolean {
  return (
    inputs.length === 1 &&
    !(options.b || options.subset || options.pivot) &&
    Math.max(...getMatrixShape(inputs[0])) <= MAX_COMPACT_ORDER &&
    countMatrices(inputs[0]) === 1
  );
}

/** Returns the kernel's `a`, `left`, `right` and `values`. A wide matrix's SVD is that of its adjoint. */
function getKernelOperands({ options, inputs: [a], outputs }: LinalgNode, method: number): (Operand | undefined)[] {
  const vector = outputs.values ?? outputs.s ?? outputs[""];
  const values = vector && viewAsColumn(vector);
  if (method === QR) return [a, outputs.q, outputs.r, undefined];
  if (method === EIGH) return [options.triangle === "upper" ? viewAsAdjoint(a) : a, undefined, outputs.vectors, values];
  const [[rows, cols], v] = [getMatrixShape(a), outputs.vh && viewAsAdjoint(outputs.vh)];
  return rows < cols ? [viewAsAdjoint(a), v, outputs.u, values] : [a, outputs.u, v, values];
}

export function lowerDecomposition(node: LinalgNode, context: LoweringContext): LoweredNode {
  const method = node.name === "qr" ? QR : node.name.startsWith("svd") ? SVD : EIGH;
  const optional = getKernelOperands(node, method);
  const operands = optional.map((operand) => operand ?? (optional[0] as Operand));
  const [hasLeft, hasRight, hasValues] = optional.slice(1).map(Boolean);
  const [target, [m, n]] = [context.getTarget(operands[0].dtype), getMatrixShape(operands[0])];
  return defineBatchedKernel(context, target, node, operands, ([a, left, right, values]) => {
    const args = createKernelArguments(context, target, createCompactSignature(target), {
      method,
      m,
      n,
      width: hasLeft ? getMatrixShape(left)[1] : 0,
      height: hasRight ? getMatrixShape(right)[0] : 0,
      checksHermitian: method === EIGH && !node.options.triangle,
      conjA: a.conj,
      conjLeft: left.conj,
      conjRight: right.conj,
      a: toKernelBatch(a),
      left: toKernelBatch(left),
      right: toKernelBatch(right),
      values: allocateScalars(context, target, n),
    });
    const status = emitCompactDecomposition(target, args);
    if (hasValues) {
      emitFor("j", [0, n], (j) =>
        scalar.storeScalar(getRowRange(values, j, 0).pointer, scalar.loadScalar(args.values.offset(j))),
      );
    }
    return status;
  });
}
