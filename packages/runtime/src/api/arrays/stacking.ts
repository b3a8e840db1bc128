/** `stack` and `block`. */

import { checkAxis, readOutOption, resolveResult } from "../../arrays/arguments.ts";
import { areDisjoint } from "../../arrays/assembler.ts";
import { assignMatrix } from "../../arrays/elementwise.ts";
import { checkKeys, checkMatrix, checkShape, OUT } from "../../dispatch/check.ts";
import { checkPlanes } from "../../dispatch/describe.ts";
import { allocateZeros, type NewMatrix } from "../../matrix/create.ts";
import { createError, formatShape } from "../../matrix/errors.ts";
import { checkExtraArguments } from "../../matrix/extra-arguments.ts";
import { countElements } from "../../matrix/layout.ts";
import { tracer } from "../../matrix/tracing.ts";
import type { DType, Matrix } from "../../matrix/types.ts";
import type { Promoted } from "../einsum-types.ts";
import { AXIS_OPTIONS, checkNonEmptyArray, concatenateMatrices, describeConcatenation } from "./assembly.ts";
import type { ArrayOptions, AxisOptions } from "./types.ts";

function checkMatrices(list: unknown, name: string): NewMatrix[] {
  checkNonEmptyArray(list, name, "matrix");
  return Array.from(list as Matrix[], (m, index) => checkMatrix(m, `${name}[${index}]`));
}

function insertAxis({ shape, strides }: NewMatrix, axis: number): void {
  shape.splice(axis, 0, 1);
  strides.splice(axis, 0, 0);
}

/** Joins matrices of one shape along a new axis, by default the first. */
export function stack<T extends DType>(
  ms: readonly Matrix<T>[],
  options?: AxisOptions<Promoted<NoInfer<T>>>,
): Matrix<Promoted<T>>;
export function stack(ms: readonly Matrix[], options?: unknown): Matrix {
  if (arguments.length > 2) checkExtraArguments("stack", 2, arguments);
  const { axis: requestedAxis = 0, out } = checkKeys(options, AXIS_OPTIONS);
  const inputs = checkMatrices(ms, "ms");
  const shape = [...inputs[0].shape];
  checkShape([1, ...shape], "result.shape");
  const axis = checkAxis(requestedAxis, shape.length + 1, "options.axis");
  for (const [index, input] of inputs.entries()) {
    if (input.shape.length !== shape.length || input.shape.some((length, i) => length !== shape[i])) {
      const expected = `${formatShape(shape)}, like ms[0]`;
      throw createError("SHAPE", `ms[${index}].shape: expected ${expected}, got ${formatShape(input.shape)}`);
    }
    insertAxis(input, axis);
  }
  return concatenateMatrices(inputs, axis, out as Matrix | undefined);
}

/** Assembles a matrix from rows of blocks, along the last two axes. A block of lower rank gets leading axes of length 1. */
export function block<T extends DType>(
  rows: readonly (readonly Matrix<T>[])[],
  options?: ArrayOptions<Promoted<NoInfer<T>>>,
): Matrix<Promoted<T>>;
export function block(rows: readonly (readonly Matrix[])[], options?: unknown): Matrix {
  if (arguments.length > 2) checkExtraArguments("block", 2, arguments);
  const out = readOutOption(options);
  checkNonEmptyArray(rows, "rows", "array of matrices");
  const checkedRows = Array.from(rows, (row, index) => checkMatrices(row, `rows[${index}]`));
  let rank = 2;
  for (const row of checkedRows) for (const { shape } of row) rank = Math.max(rank, shape.length);
  const inputs = checkedRows.flat();
  for (const m of inputs) while (m.shape.length < rank) insertAxis(m, 0);
  const rowLayouts = checkedRows.map((row, index) => describeConcatenation(row, -1, `rows[${index}]`));
  const { shape, dtype, starts: rowStarts } = describeConcatenation(rowLayouts, -2, "rows");
  const result = resolveResult(out, checkShape(shape, "result.shape"), dtype, inputs);
  // A trace cannot compare arrays, so it assumes that `out` overlaps a block.
  const isDirect = out !== undefined && tracer === undefined && inputs.every((m) => areDisjoint(m, result));
  if (isDirect && result.imag) checkPlanes(result, OUT);
  const target = isDirect ? result : allocateZeros(shape, dtype, result.imag !== undefined);
  for (const [i, row] of checkedRows.entries()) {
    for (const [j, m] of row.entries()) {
      if (countElements(m.shape) === 0) continue;
      const destination = checkMatrix(target, OUT);
      const [rowStride, columnStride] = destination.strides.slice(-2);
      destination.shape = m.shape;
      destination.offset += rowStarts[i] * rowStride + rowLayouts[i].starts[j] * columnStride;
      assignMatrix(m, destination, dtype);
    }
  }
  if (out === undefined) return target;
  return isDirect ? out : assignMatrix(target, out);
}
