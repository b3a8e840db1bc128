/** `tril` and `triu`. */

import { arrayDispatcher } from "../../arrays/arguments.ts";
import { ResultAssembler } from "../../arrays/assembler.ts";
import { checkInteger, checkKeys, checkMatrix, MAX_INTEGER } from "../../dispatch/check.ts";
import type { Operands, Operation } from "../../dispatch/dispatcher.ts";
import { createError } from "../../matrix/errors.ts";
import { checkExtraArguments } from "../../matrix/extra-arguments.ts";
import type { DType, Matrix } from "../../matrix/types.ts";
import type { TrilOptions } from "./types.ts";

const OPTIONS = ["offset", "out"];

function prepare(operands: Operands): ResultAssembler {
  const a = checkMatrix(operands[1] as Matrix, "a");
  const { shape, strides, dtype } = a;
  if (shape.length === 0) throw createError("SHAPE", "a.shape: expected at least one axis, got []");
  operands[1] = a;
  // As in NumPy, a vector is broadcast to a square matrix.
  const input = shape.length === 1 ? { ...a, shape: [shape[0], shape[0]], strides: [0, strides[0]] } : a;
  return new ResultAssembler(operands, [input], [...input.shape], dtype);
}

const trilOperation: Operation<ResultAssembler, undefined> = { name: "tril", prepare };
const triuOperation: Operation<ResultAssembler, undefined> = { name: "triu", prepare };

function copyTriangle(a: Matrix, options: unknown, isLower: boolean): Matrix {
  const { offset = 0, out } = checkKeys(options, OPTIONS);
  const diagonalOffset = checkInteger(offset, -MAX_INTEGER, MAX_INTEGER, "OPTION", "options.offset");
  const operands = [out, a] as Operands;
  const assembler = arrayDispatcher.getPrepared(isLower ? trilOperation : triuOperation, 0, operands, undefined);
  const result = assembler.run(operands, (data, [input]) => {
    const { size } = assembler;
    const { parts } = assembler.iterators[0];
    const [rowCount, columnCount] = assembler.result.shape.slice(-2);
    assembler.copyInput(0, input, data, [1, size, 0, size]);
    for (let start = 0, row = 0; start < size; start += columnCount, row = (row + 1) % rowCount) {
      const boundary = start + Math.min(Math.max(row + diagonalOffset + (isLower ? 1 : 0), 0), columnCount);
      if (isLower) data.fill(0, boundary * parts, (start + columnCount) * parts);
      else data.fill(0, start * parts, boundary * parts);
    }
  });
  return (out as Matrix | undefined) ?? result;
}

/** A copy with zeros above the diagonal of the last two axes, or above the diagonal `offset` columns to its right. */
export function tril<T extends DType>(a: Matrix<T>, options?: TrilOptions<NoInfer<T>>): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("tril", 2, arguments);
  return copyTriangle(a, options, true) as Matrix<T>;
}

/** A copy with zeros below the diagonal of the last two axes, or below the diagonal `offset` columns to its right. */
export function triu<T extends DType>(a: Matrix<T>, options?: TrilOptions<NoInfer<T>>): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("triu", 2, arguments);
  return copyTriangle(a, options, false) as Matrix<T>;
}
