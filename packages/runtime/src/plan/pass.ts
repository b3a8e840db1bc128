import type { JobOperand } from "@gemmsmith/generator/generated/job";
import type { KernelSet } from "@gemmsmith/generator/generated/manifest";
import type { Dimension, OperandLocation, Pass, PassOperand, Role } from "./types.ts";

export const roles: readonly Role[] = ["a", "b", "c", "bias"];

export const CACHE_LINE = 64;

export const getElementBytes = ({ precision, parts }: KernelSet): number => precision * parts;

const STORAGE_BYTES = [0, 2, 2, 1, 1];

export const getScalarBytes = ({ precision }: KernelSet, { storage }: JobOperand): number =>
  STORAGE_BYTES[storage] || precision;

/** Returns whether an operand has no imaginary parts, regardless of its pass's type. */
export const isReal = ({ imagOffset, planar, packed }: JobOperand): boolean =>
  imagOffset === 0 && planar === 0 && packed === 0;

/** Returns whether the pass multiplies a real operand by a complex one. */
export const isMixed = ({ set, k, a, b }: Pass): boolean => set.parts === 2 && k > 0 && (isReal(a) || isReal(b));

/**
 * Returns whether an operand's imaginary parts are stored separately: in another array, or elsewhere in the same one.
 */
export const isPlanar = ({ planar, imagOffset }: JobOperand): boolean => planar === 1 || imagOffset > 1;

/** Returns whether elements of `operand` that are `stride` apart are adjacent in memory. */
export const isContiguous = (set: KernelSet, operand: JobOperand, stride: number): boolean =>
  stride === (isPlanar(operand) ? 1 : set.parts);

const [SINGLE_OFFSET, SINGLE_SIGN] = [[0], [1]];

export function createOperand(
  { buffer, offset, storage, imagOffset, planar, conj }: OperandLocation,
  rowStride = 0,
  columnStride = 0,
  batchStride = 0,
): PassOperand {
  return {
    buffer,
    offset,
    storage,
    imagOffset,
    planar,
    conj,
    rowStride,
    columnStride,
    packed: 0,
    micropanelStride: 0,
    batchStride,
    summands: 1,
    summandOffsets: SINGLE_OFFSET,
    summandSigns: SINGLE_SIGN,
  };
}

export const UNUSED_OPERAND: PassOperand = createOperand({
  buffer: -1,
  offset: 0,
  storage: 0,
  imagOffset: 0,
  planar: 0,
  conj: 0,
});

export function advanceOperand(operand: PassOperand, row: number, col: number, batchIndex = 0): PassOperand {
  return {
    ...operand,
    offset: operand.offset + row * operand.rowStride + col * operand.columnStride + batchIndex * operand.batchStride,
  };
}

function advanceInput(pass: Pass, side: "a" | "b", row: number, p: number, batchIndex: number): PassOperand {
  const [operand, { width, group, step }] = [pass[side], pass.set.micropanels[side]];
  if (!operand.packed) return advanceOperand(operand, row, p, batchIndex);
  return {
    ...operand,
    offset:
      operand.offset + (row / width) * operand.micropanelStride + (p / group) * step + batchIndex * operand.batchStride,
  };
}

/**
 * Returns the sub-pass for a range of one dimension. Depth ranges after the first accumulate; the last applies the bias
 * and the post-op.
 */
export function slicePass(pass: Pass, dimension: Dimension, start: number, length: number): Pass {
  if (length === pass[dimension]) return pass;
  const [batchIndex, i, j, p] = (["batchSize", "m", "n", "k"] as const).map((candidate) =>
    candidate === dimension ? start : 0,
  );
  const isLast = dimension !== "k" || start + length === pass.k;
  return {
    ...pass,
    [dimension]: length,
    betaSummands: p === 0 ? pass.betaSummands : 0,
    hasBias: pass.hasBias && isLast,
    postOp: isLast ? pass.postOp : 0,
    diagonal: pass.diagonal + i - j,
    a: advanceInput(pass, "a", i, p, batchIndex),
    b: advanceInput(pass, "b", j, p, batchIndex),
    c: advanceOperand(pass.c, i, j, batchIndex),
    bias: advanceOperand(pass.bias, i, j, batchIndex),
    scales: pass.scales && advanceOperand(pass.scales, i, j, batchIndex),
  };
}
