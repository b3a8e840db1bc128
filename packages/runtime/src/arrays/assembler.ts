/** Builds a result in row-major order, one part at a time, for any layout of `out`. */
import type { Binding } from "../backends/backend.ts";
import { checkShape, OUT } from "../dispatch/check.ts";
import { bindOperands, type Operands, type Prepared } from "../dispatch/dispatcher.ts";
import { OperandLayout } from "../dispatch/operand-layout.ts";
import { type ArrayKind, allocateArray, createArrayView, elementTypes, type FloatArray } from "../matrix/arrays.ts";
import { countElements } from "../matrix/layout.ts";
import { getByteDistance } from "../matrix/overlap.ts";
import type { DType, Matrix } from "../matrix/types.ts";
import { bindResult, resolveResult } from "./arguments.ts";
import { STAGING_LENGTH, StridedIterator } from "./iterator.ts";
import { toSmallInteger } from "./loops.ts";

/** Buffers a small result until its inputs have been read. No user code runs in between, so all calls share it. */
let sharedBuffer: ArrayBuffer | undefined;

/** A prepared call whose operands are `[out, ...inputs]`, optionally followed by one that only specifies a shape. */
export class ResultAssembler implements Prepared {
  readonly layouts: (OperandLayout | undefined)[];
  readonly result: OperandLayout<DType>;
  readonly size: number;
  /** One iterator per input, yielding the result's type. */
  readonly iterators: StridedIterator[];
  private readonly target: StridedIterator;
  private readonly kind: ArrayKind;
  private readonly buffer: FloatArray | undefined;

  /** All operands except `out` must already be validated. */
  constructor(operands: Operands, inputs: Matrix[], lengths: number[], dtype: DType, getName = (_: number) => "a") {
    const { kind, parts } = elementTypes[dtype];
    const result = resolveResult(operands[0], checkShape(lengths, "result.shape"), dtype, inputs);
    if (operands[0] !== undefined) operands[0] = result;
    this.result = new OperandLayout(result, OUT);
    this.layouts = operands.map((m, index) => m && (index ? new OperandLayout(m, getName(index - 1)) : this.result));
    this.size = countElements(lengths);
    this.iterators = inputs.map((m) => new StridedIterator(m, m.shape, parts));
    this.target = new StridedIterator(result);
    this.kind = kind;
    this.buffer = undefined;
    if (inputs.length === 0 || this.size * parts > STAGING_LENGTH) return;
    sharedBuffer ??= new ArrayBuffer(8 * STAGING_LENGTH);
    this.buffer = createArrayView(kind, sharedBuffer, 0, this.size * parts) as FloatArray;
  }

  /** `fill` must write every element of `data`, interleaved. Returns the new result if there is no `out`. */
  run(operands: Operands, fill: (data: FloatArray, inputs: Binding[]) => void): Matrix {
    const { target, size, buffer } = this;
    const bindings = bindOperands(this.layouts, operands);
    const out = bindings.shift();
    const to = bindResult(this.result, out);
    if (size === 0) return to as Matrix;
    // Buffering a small result is cheaper than testing for overlap.
    const isDisjoint = !out || (!buffer && (bindings as Binding[]).every((input) => areDisjoint(input, out)));
    const direct = isDisjoint ? target.getRangeView(to, 0, size) : undefined;
    const data = direct ?? buffer ?? (allocateArray(this.kind, size * target.parts) as FloatArray);
    fill(data, bindings as Binding[]);
    if (direct) return to as Matrix;
    if (target.contiguousLength === size) to.data.set(data, to.offset * target.unit);
    else target.transfer(to, 0, size, data, 0, true);
    return to as Matrix;
  }

  /** Copies a whole input into `data` as `rows` runs of `count` elements, starting at `first` with stride `step`. */
  copyInput(index: number, input: Binding, data: FloatArray, [rows, count, first, step]: number[]): void {
    const iterator = this.iterators[index];
    const { parts } = iterator;
    const size = rows * count;
    if (size === 0) return;
    if (rows === 1 && iterator.contiguousLength !== size) {
      iterator.transfer(input, 0, size, data, first * parts, false);
      return;
    }
    const rowStride = toSmallInteger(count * parts);
    const from = {
      array: input.data as FloatArray,
      offset: toSmallInteger(input.offset * parts),
      rowStride,
      columnStride: 1,
    };
    if (iterator.contiguousLength !== size) {
      from.array = iterator.transfer(input, 0, size, allocateArray(this.kind, size * parts) as FloatArray, 0, false);
      from.offset = 0;
    }
    iterator.loops.copyBlock(
      rows,
      rowStride,
      { array: data, offset: toSmallInteger(first * parts), rowStride: toSmallInteger(step * parts), columnStride: 1 },
      from,
      1,
    );
  }
}

const areArraysDisjoint = ({ data, imag }: Binding, array: Binding["data"]): boolean =>
  getByteDistance(data, array) === undefined && (!imag || getByteDistance(imag, array) === undefined);

/** Returns whether no array of `input` shares memory with an array of `out`. */
export const areDisjoint = (input: Binding, out: Binding): boolean =>
  areArraysDisjoint(input, out.data) && (!out.imag || areArraysDisjoint(input, out.imag));
