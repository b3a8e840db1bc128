/** Decides when a batch runs in compact layout, with one matrix per SIMD lane. */

import { ceilDiv } from "../arithmetic.ts";
import { isContiguous } from "../pass.ts";
import type { Pass, PassOperand } from "../types.ts";

/** The cycles to move one vector to or from compact layout: in 128-bit blocks, and per scalar. */
const [BLOCK_MOVE_CYCLES, SCALAR_MOVE_CYCLES] = [6, 1.5];

/** Returns the estimated cycles per matrix in compact layout. */
function estimateCompactCycles({ set, m, n, k, a, b, c }: Pass): number {
  const { lanes, parts } = set;
  const estimateMoveCycles = (operand: PassOperand, rows: number, cols: number): number => {
    const dense =
      (rows > 1 && isContiguous(set, operand, operand.rowStride)) || isContiguous(set, operand, operand.columnStride);
    const perVector =
      dense || isContiguous(set, operand, operand.batchStride) ? BLOCK_MOVE_CYCLES : SCALAR_MOVE_CYCLES * lanes;
    return operand.batchStride === 0 ? 0 : rows * cols * perVector;
  };
  return (
    (parts *
      (estimateMoveCycles(a, m, k) + estimateMoveCycles(b, n, k) + estimateMoveCycles(c, m, n) + m * n * (2 * k + 4))) /
    lanes
  );
}

/**
 * The cycles to start a tile, to store a vector with a slow mask, and to pack or update one matrix outside the
 * microkernels.
 */
const [TILE_SETUP_CYCLES, MASKED_STORE_CYCLES, PACKING_CYCLES] = [10, 12, 220];

/**
 * Returns the estimated cycles per matrix for the tile kernels, which leave lanes idle unless the rows fill their
 * vectors.
 */
function estimateTiledCycles({ set, m, n, k }: Pass, direct: boolean): number {
  const { lanes, parts, masks } = set;
  const [fullVectors, remainder] = masks ? [ceilDiv(m, lanes), 0] : [Math.floor(m / lanes), m % lanes];
  const perVector = TILE_SETUP_CYCLES + n * parts * (k + 1);
  const last = Math.min(remainder * perVector, perVector + n * parts * MASKED_STORE_CYCLES);
  return fullVectors * perVector + last + (direct ? 0 : PACKING_CYCLES);
}

/** `direct` is whether the tile kernels could access the operands in place. */
export const isCompactFaster = (pass: Pass, direct: boolean): boolean =>
  pass.batchSize >= 2 * pass.set.lanes && estimateCompactCycles(pass) < estimateTiledCycles(pass, direct);

/**
 * Re-expresses one product as a batch with one row of A and C per matrix, which suits a gate on the last qubits of a
 * state.
 */
export function convertRowsToBatch(pass: Pass): Pass {
  const withRowsAsBatch = (operand: PassOperand): PassOperand => ({ ...operand, batchStride: operand.rowStride });
  const { m, a, b, c, bias } = pass;
  return {
    ...pass,
    batchSize: m,
    m: 1,
    a: withRowsAsBatch(a),
    b: { ...b, batchStride: 0 },
    c: withRowsAsBatch(c),
    bias: withRowsAsBatch(bias),
  };
}
