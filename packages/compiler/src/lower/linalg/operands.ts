/** Converts a node's operands to the arguments of the generator's kernels. */
import type { KernelArguments, KernelSignature } from "@gemmsmith/generator/abi/kernel";
import { declareConst, declareVariable, range } from "@gemmsmith/generator/ir/builder";
import type { IrFunction } from "@gemmsmith/generator/ir/nodes";
import { castPointer, type Int, int, type Ptr } from "@gemmsmith/generator/ir/values";
import { MatrixView } from "@gemmsmith/generator/kernels/common/matrix-view";
import type { Batch } from "@gemmsmith/generator/kernels/linalg/parameters";
import { dtypes } from "@gemmsmith/generator/specs/dtypes";
import type { LinalgTarget } from "@gemmsmith/generator/specs/linalg-target";
import type { LinalgNode, Operand } from "../../graph.ts";
import { createPointer, type LaneRange } from "../access.ts";
import type { LoweredNode, LoweringContext } from "../context.ts";
import { defineKernel } from "../kernel.ts";
import { emitLoopNest } from "../loops.ts";

/** One matrix of an operand's batch. */
export interface BoundMatrix extends Operand {
  pointer: Ptr;
}

/** The kernels round each scratch array up to this many scalars, and may access as many more. */
const SCRATCH_PADDING = 16;

export const getBatchShape = ({ shape }: Operand): number[] => shape.slice(0, -2);
export const getMatrixShape = ({ shape }: Operand): number[] => shape.slice(-2);
export const countMatrices = (operand: Operand): number =>
  getBatchShape(operand).reduce((count, length) => count * length, 1);

/** Returns a vector, or a batch of vectors, as one column. */
export const viewAsColumn = (operand: Operand): Operand => ({
  ...operand,
  shape: [...operand.shape, 1],
  strides: [...operand.strides, 1],
});

const swapLastTwo = (values: number[]): number[] => [...values.slice(0, -2), ...values.slice(-2).reverse()];

export const viewAsAdjoint = (operand: Operand): Operand => ({
  ...operand,
  shape: swapLastTwo(operand.shape),
  strides: swapLastTwo(operand.strides),
  conj: dtypes[operand.dtype].parts === 2 && !operand.conj,
});

/** Returns `count` elements of row `i`, from column `j`. */
export function getRowRange({ pointer, strides }: BoundMatrix, i: Int | number, j: Int | number, count = 1): LaneRange {
  const [rowStride, stride] = strides.slice(-2);
  return { pointer: pointer.offset(int(i).times(rowStride), int(j).times(stride)), stride, count };
}

export function toKernelBatch({ pointer, strides, imagOffset }: BoundMatrix): Batch {
  const [rowStride, columnStride] = strides.slice(-2);
  return { first: new MatrixView(pointer, rowStride, columnStride, imagOffset), batchStride: int(0) };
}

export function allocateScalars(context: LoweringContext, { precision }: LinalgTarget, count: number): Ptr {
  return createPointer(context.allocateScratch((count + 2 * SCRATCH_PADDING) * precision));
}

export const allocateIndices = (context: LoweringContext, count: number): Ptr =>
  castPointer(createPointer(context.allocateScratch(4 * count)), "index");

/** Returns the arguments of a kernel for one matrix on one thread: `given`, with constant integers, and its scratch arrays. */
export function createKernelArguments<S extends KernelSignature>(
  context: LoweringContext,
  target: LinalgTarget,
  signature: S,
  given: { [Name in keyof S]?: KernelArguments<S>[Name] | number | boolean },
): KernelArguments<S> {
  const args: Record<string, unknown> = {
    count: int(1),
    status: allocateIndices(context, 1),
    threads: (total: Int) => [int(0), total],
  };
  for (const [name, value] of Object.entries(given))
    args[name] = typeof value === "object" ? value : int(Number(value));
  const scratch = (count: Int): Ptr => allocateScalars(context, target, count.constant as number);
  for (const [name, parameter] of Object.entries(signature)) {
    if (typeof parameter === "object" && parameter.kind === "scratch")
      args[name] = parameter.read({ previous: args, scratch } as Parameters<typeof parameter.read>[0]);
  }
  return args as KernelArguments<S>;
}

/**
 * Defines a node's function, which runs `body` on each matrix of the last operand's batch. The other operands are broadcast
 * to that batch. The function returns nonzero if `body` does for any matrix.
 */
export function defineBatchedKernel(
  context: LoweringContext,
  target: LinalgTarget,
  node: LinalgNode,
  operands: Operand[],
  body: (matrices: BoundMatrix[]) => Int,
  optimize?: (routine: IrFunction) => IrFunction,
): LoweredNode {
  const batchShape = getBatchShape(operands[operands.length - 1]);
  const axes = range(batchShape.length).map((axis) => ({
    length: batchShape[axis],
    strides: operands.map(({ shape, strides }) => {
      const localAxis = axis + shape.length - 2 - batchShape.length;
      return shape[localAxis] > 1 ? strides[localAxis] : 0;
    }),
  }));
  const emitBatch = (pointers: Ptr[]): Int => {
    const status = declareVariable("status", int(0));
    emitLoopNest(axes, pointers, (cursors) => {
      const matrices = operands.map((operand, index) => ({
        ...operand,
        pointer: declareConst("matrix", cursors[index]),
      }));
      status.set(status.plus(body(matrices)));
    });
    return status;
  };
  return defineKernel(context, target, node, operands, emitBatch, optimize);
}
