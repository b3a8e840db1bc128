/** The public `argsort`. */

import { arrayDispatcher, bindResult, checkAxis, resolveResult } from "../../arrays/arguments.ts";
import { StridedIterator } from "../../arrays/iterator.ts";
import type { Binding } from "../../backends/backend.ts";
import { checkKeys, checkMatrix, OUT } from "../../dispatch/check.ts";
import { bindOperands, type Operands, type Operation, type Prepared } from "../../dispatch/dispatcher.ts";
import { OperandLayout } from "../../dispatch/operand-layout.ts";
import { allocateArray, elementTypes, type FloatArray } from "../../matrix/arrays.ts";
import { createError } from "../../matrix/errors.ts";
import { checkExtraArguments } from "../../matrix/extra-arguments.ts";
import { countElements } from "../../matrix/layout.ts";
import type { AnyMatrix, Matrix } from "../../matrix/types.ts";
import { AXIS_OPTIONS, encodeAxis } from "./assembly.ts";
import type { AxisOptions } from "./types.ts";

/** Orders NaN last. */
const compareNumbers = (x: number, y: number): number =>
  x < y ? -1 : x > y ? 1 : x === y ? 0 : Number(Number.isNaN(x)) - Number(Number.isNaN(y));

/** Compares the interleaved elements at scalar offsets `i` and `j`. As in NumPy, a NaN in either part sorts last. */
function compareComplex(keys: FloatArray, i: number, j: number): number {
  const realNaNOrder = Number(Number.isNaN(keys[i])) - Number(Number.isNaN(keys[j]));
  const imagNaNOrder = Number(Number.isNaN(keys[i + 1])) - Number(Number.isNaN(keys[j + 1]));
  return realNaNOrder || imagNaNOrder || compareNumbers(keys[i], keys[j]) || compareNumbers(keys[i + 1], keys[j + 1]);
}

/** A prepared call whose operands are `[out, a]`. Both iterators have the sorted axis as their fastest. */
class ArgsortCall implements Prepared {
  readonly layouts: (OperandLayout | undefined)[];
  readonly result: OperandLayout;
  private readonly source: StridedIterator;
  private readonly target: StridedIterator;
  private readonly axis: number;

  constructor(operands: Operands, requestedAxis: unknown) {
    const a = checkMatrix(operands[1] as Matrix, "a");
    const { shape } = a;
    if (shape.length === 0) throw createError("SHAPE", "a.shape: expected at least one axis, got []");
    const axis = checkAxis(requestedAxis, shape.length, "options.axis");
    const result = resolveResult(operands[0], [...shape], "int32", []);
    const order = [...shape.keys()].filter((other) => other !== axis).concat(axis);
    this.result = new OperandLayout(result, OUT);
    this.layouts = [operands[0] && this.result, new OperandLayout(a, "a")];
    operands.splice(0, 2, operands[0] && result, a);
    this.source = new StridedIterator(a, shape, undefined, order);
    this.target = new StridedIterator(result as AnyMatrix as Matrix, shape, 1, order);
    this.axis = axis;
  }

  /** Returns the new result if there is no `out`. */
  run(operands: Operands): AnyMatrix {
    const { source, target, axis } = this;
    const { shape, dtype } = this.layouts[1] as OperandLayout;
    const [out, a] = bindOperands(this.layouts, operands);
    const to = bindResult(this.result, out);
    const [size, length, stride] = [countElements(shape), shape[axis], this.result.strides[axis]];
    if (size === 0) return to as AnyMatrix;
    // The keys are copied first, since `out` may overlap `a`.
    const keys = allocateArray(elementTypes[dtype].kind, size * source.parts) as FloatArray;
    source.transfer(a as Binding, 0, size, keys, 0, false);
    const indices = allocateArray("Int32Array", length) as Int32Array;
    for (let start = 0; start < size; start += length) {
      for (let i = 0; i < length; i++) indices[i] = i;
      if (source.isComplex) indices.sort((i, j) => compareComplex(keys, 2 * (start + i), 2 * (start + j)) || i - j);
      else indices.sort((i, j) => compareNumbers(keys[start + i], keys[start + j]) || i - j);
      const offset = to.offset + target.getOffset(start);
      for (let i = 0; i < length; i++) to.data[offset + i * stride] = indices[i];
    }
    return to as AnyMatrix;
  }
}

const argsortOperation: Operation<ArgsortCall, unknown> = {
  name: "argsort",
  prepare: (operands, axis) => new ArgsortCall(operands, axis),
};

/** The indices that sort `a` in ascending order along an axis, by default the last. The sort is stable, with NaN last. */
export function argsort(a: Matrix, options?: AxisOptions<"int32">): Matrix<"int32"> {
  if (arguments.length > 2) checkExtraArguments("argsort", 2, arguments);
  const { axis = -1, out } = checkKeys(options, AXIS_OPTIONS);
  const operands = [out, a] as Operands;
  const prepared = arrayDispatcher.getPrepared(argsortOperation, encodeAxis(axis, "options.axis"), operands, axis);
  const result = prepared.run(operands);
  return (out ?? result) as Matrix<"int32">;
}
