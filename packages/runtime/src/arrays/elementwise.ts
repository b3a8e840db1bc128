/** Runs a loop over broadcast operands, one block at a time, like NumPy's ufuncs. */

import { OUT } from "../dispatch/check.ts";
import { bindOperands, type Operands, type Operation, type Prepared } from "../dispatch/dispatcher.ts";
import { OperandLayout } from "../dispatch/operand-layout.ts";
import { createArrayView, createSubarray, elementTypes, type FloatArray } from "../matrix/arrays.ts";
import { createError, formatShape } from "../matrix/errors.ts";
import { broadcastShape, countElements, getAxisOrder } from "../matrix/layout.ts";
import { mayClobber } from "../matrix/overlap.ts";
import type { Complex, DType, Matrix } from "../matrix/types.ts";
import { arrayDispatcher, bindResult, resolveResult } from "./arguments.ts";
import { STAGING_LENGTH, StridedIterator } from "./iterator.ts";
import type { Loop } from "./loops.ts";

/** A row of at least this length is processed in place, because that is faster than gathering it with others. */
const MIN_IN_PLACE_RUN = 256;

/**
 * A free list of memory for three staging buffers each. A call holds one while it runs, because `map`'s callback may
 * make nested calls.
 */
const freeBuffers: ArrayBuffer[] = [];

/** Returns the number of elements after which a broadcast operand repeats. */
const getPeriod = ({ axes: [first] }: StridedIterator): number => (first.from === 0 ? first.to : Infinity);

/**
 * Returns the elements per block: a multiple of the periods, so that a broadcast operand is read once, or one long row.
 */
function chooseBlockSize(iterators: StridedIterator[], size: number): number {
  const max = STAGING_LENGTH / Math.max(...iterators.map(({ parts }) => parts));
  if (size <= max) return size;
  const periods = iterators.map(getPeriod).filter((period) => period <= max);
  const rows = iterators
    .filter((iterator) => getPeriod(iterator) > max && iterator.contiguousLength >= MIN_IN_PLACE_RUN)
    .map(({ contiguousLength }) => contiguousLength);
  return Math.min(max - (max % Math.max(1, ...periods)), ...rows);
}

function fillWithScalar(buffer: FloatArray, { re, im }: Complex, parts: number): FloatArray {
  buffer.fill(re);
  if (parts === 2) for (let i = 1; i < buffer.length; i += 2) buffer[i] = im;
  return buffer;
}

/** A prepared call whose operands are `[out, a, b]`. An undefined input is a scalar or is unused. */
export class ElementwiseCall implements Prepared {
  readonly layouts: (OperandLayout | undefined)[];
  readonly result: OperandLayout<DType>;
  readonly inputDType: DType;
  private readonly loop: Loop | undefined;
  private readonly iterators: StridedIterator[];
  private readonly isRowMajorOrder: boolean;
  private readonly size: number;
  private readonly block: number;
  private memory: ArrayBuffer | undefined;
  private buffers: FloatArray[] = [];

  /**
   * The inputs must be validated. `loop` receives them as `inputDType`. `isRowMajorOrder` forces row-major traversal
   * for any layout of `out`.
   */
  constructor(operands: Operands, inputDType: DType, dtype: DType, loop?: Loop, isRowMajorOrder = false) {
    const [out, a, b] = operands as (Matrix | undefined)[];
    const shape = broadcastShape(a?.shape ?? [], b?.shape ?? []);
    if (!shape) {
      const [x, y] = [a, b].map((m) => formatShape((m as Matrix).shape));
      throw createError("SHAPE", `b.shape: expected one that broadcasts with ${x}, got ${y}`);
    }
    const result = resolveResult(out, shape, dtype, [a, b].filter(Boolean) as Matrix[]);
    const order = isRowMajorOrder ? undefined : getAxisOrder(result.strides);
    this.result = new OperandLayout(result, OUT);
    this.layouts = [out && this.result, a && new OperandLayout(a, "a"), b && new OperandLayout(b, "b")];
    this.iterators = [result, a, b].map(
      (m, index) => new StridedIterator(m ?? result, shape, elementTypes[index ? inputDType : dtype].parts, order),
    );
    this.loop = loop;
    this.inputDType = inputDType;
    this.isRowMajorOrder = isRowMajorOrder;
    this.size = countElements(shape);
    this.block = chooseBlockSize(this.iterators, this.size);
    this.memory = undefined;
    if (out) operands[0] = result;
  }

  /** `x` and `y` are the scalar inputs, if any. Returns the new result if there is no `out`. */
  run(operands: Operands, x?: Complex, y?: Complex, loop = this.loop as Loop): Matrix {
    const { layouts, iterators, size, block } = this;
    const bindings = bindOperands(layouts, operands);
    const to = bindResult(this.result, bindings[0]);
    // A single block is computed completely before it is stored, which is cheaper than testing for overlap.
    const isBuffered = bindings[0] !== undefined && size === block;
    if (bindings[0] && size > block) {
      const matrices = layouts.map(
        (entry, index) => entry && { ...entry.toUnallocated(), ...bindings[index] },
      ) as Matrix[];
      const [out] = matrices;
      const safe = matrices.map((m, index) => (index && m && mayClobber(out, m) ? assignMatrix(m) : m));
      if (safe.some((m, index) => m !== matrices[index]))
        return new ElementwiseCall(safe, this.inputDType, out.dtype, loop, this.isRowMajorOrder).run(safe, x, y);
    }

    const memory = freeBuffers.pop() ?? new ArrayBuffer(3 * 8 * STAGING_LENGTH);
    const buffers = this.memory === memory ? this.buffers : this.createBuffers(memory);
    const target = iterators[0];
    let first = x && fillWithScalar(buffers[1], x, iterators[1].parts);
    let second = y && fillWithScalar(buffers[2], y, iterators[2].parts);
    for (let start = 0; start < size; start += block) {
      const count = Math.min(block, size - start);
      if (bindings[1] && (start === 0 || block % getPeriod(iterators[1]) > 0))
        first = iterators[1].read(bindings[1], start, count, buffers[1]);
      if (bindings[2] && (start === 0 || block % getPeriod(iterators[2]) > 0))
        second = iterators[2].read(bindings[2], start, count, buffers[2]);
      const direct = isBuffered ? undefined : target.getRangeView(to, start, count);
      loop(count, direct ?? buffers[0], first as FloatArray, second as FloatArray);
      if (direct) continue;
      if (isBuffered && target.contiguousLength === size) to.data.set(buffers[0], to.offset * target.unit);
      else target.transfer(to, start, count, buffers[0], 0, true);
    }
    freeBuffers.push(memory);
    return to as Matrix;
  }

  private createBuffers(memory: ArrayBuffer): FloatArray[] {
    this.memory = memory;
    this.buffers = this.iterators.map(({ parts }, index) => {
      const { kind } = elementTypes[index ? this.inputDType : this.result.dtype];
      return createArrayView(kind, memory, index * 8 * STAGING_LENGTH, this.block * parts) as FloatArray;
    });
    return this.buffers;
  }
}

const assignOperation: Operation<ElementwiseCall, DType> = {
  name: "copy",
  prepare(operands, dtype) {
    const { parts } = elementTypes[dtype];
    return new ElementwiseCall(operands, dtype, dtype, (n, z, x) => z.set(createSubarray(x, 0, n * parts)));
  },
};

/**
 * Copies the validated matrix `a` to a new matrix or to `out`, which may overlap it. `dtype` may be the complex type of
 * a real `a`.
 */
export function assignMatrix(a: Matrix, out?: Matrix, dtype = a.dtype): Matrix {
  const operands = [out, a, undefined];
  const result = arrayDispatcher.getPrepared(assignOperation, elementTypes[dtype].parts, operands, dtype).run(operands);
  return out ?? result;
}
