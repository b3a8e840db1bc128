/** Copies a matrix to another layout, storage or type. */

import type { Binding } from "../backends/backend.ts";
import { checkAnyMatrix, checkFlag, checkKeys, checkOrder, OUT } from "../dispatch/check.ts";
import { CopyCall } from "../dispatch/copy-call.ts";
import { checkOutput, checkPlanes, getStrideFromEnd } from "../dispatch/describe.ts";
import {
  bindOperands,
  type Dispatcher,
  getDefaultDispatcher,
  type Operands,
  type Operation,
  type Prepared,
} from "../dispatch/dispatcher.ts";
import { OperandLayout } from "../dispatch/operand-layout.ts";
import { checkAnyDType, elementTypes } from "../matrix/arrays.ts";
import { createUnallocated } from "../matrix/create.ts";
import { createMismatchError } from "../matrix/errors.ts";
import { checkExtraArguments } from "../matrix/extra-arguments.ts";
import { getStridesForOrder, type Order } from "../matrix/layout.ts";
import type { AnyDType, AnyMatrix, DType, Matrix } from "../matrix/types.ts";

export interface CopyOptions<T extends AnyDType = DType> {
  /** Default: `out`'s, or else the source's. */
  dtype?: T | undefined;
  /** Whether imaginary parts get an array of their own. Default: as in `out`, or else as in the source. */
  planar?: boolean | undefined;
  /** Of a new copy. Default "row-major". */
  order?: "row-major" | "column-major" | undefined;
  /** Where the copy goes, in any layout. The source is broadcast to its shape, and may overlap it. */
  out?: Matrix<T> | undefined;
}

interface CopySettings {
  dtype: AnyDType | undefined;
  planar: boolean | undefined;
  order: Order | undefined;
}

/** A prepared call whose operands are `[m, out]`. */
class PreparedCopy implements Prepared {
  readonly layouts: (OperandLayout | undefined)[];
  readonly result: OperandLayout;
  private readonly copy: CopyCall;

  constructor(source: OperandLayout, result: OperandLayout, hasOut: boolean, copy: CopyCall) {
    this.layouts = [source, hasOut ? result : undefined];
    this.result = result;
    this.copy = copy;
  }

  /** Returns the new result if there is no `out`. */
  run(operands: Operands): AnyMatrix {
    const { result } = this;
    const bindings = bindOperands(this.layouts, operands);
    const to = bindings[1] ?? result.allocateZeros();
    if (to.imag && bindings[1]) checkPlanes({ ...result.toUnallocated(), ...to }, OUT);
    this.copy.run(bindings[0] as Binding, to);
    return to as AnyMatrix;
  }
}

function resolveCopyResult(from: AnyMatrix, out: AnyMatrix | undefined, settings: CopySettings): AnyMatrix {
  const { dtype = (out ?? from).dtype, order } = settings;
  const isComplex = elementTypes[dtype].parts === 2;
  const planar = settings.planar ?? (isComplex && (out ?? from).imag !== undefined);
  if (!isComplex && elementTypes[from.dtype].parts === 2)
    throw createMismatchError(
      "DTYPE",
      out ? `${OUT}.dtype` : "options.dtype",
      `a complex type, since m is ${from.dtype}`,
      dtype,
    );
  if (planar && !isComplex)
    throw createMismatchError("DTYPE", "options.planar", `false, since ${dtype} is real`, planar);
  if (!out)
    return { ...createUnallocated([...from.shape], dtype, planar), strides: getStridesForOrder(order, from.shape) };

  if (dtype !== out.dtype) throw createMismatchError("DTYPE", "options.dtype", `${out.dtype}, like ${OUT}`, dtype);
  if (planar !== (out.imag !== undefined))
    throw createMismatchError("DTYPE", "options.planar", `${!planar}, like ${OUT}`, planar);
  if (order) throw createMismatchError("OPTION", "options.order", `nothing, since ${OUT} has its own`, order);
  const addedRank = out.shape.length - from.shape.length;
  const broadcasts = addedRank >= 0 && from.shape.every((n, axis) => n === 1 || n === out.shape[axis + addedRank]);
  checkOutput(out, broadcasts ? out.shape : from.shape, OUT);
  return out;
}

const copyOperation: Operation<PreparedCopy, CopySettings> = {
  name: "copy",
  prepare(operands, settings, context) {
    const from = checkAnyMatrix(operands[0] as AnyMatrix, "m");
    const out = operands[1] === undefined ? undefined : checkAnyMatrix(operands[1], OUT);
    operands.splice(0, 2, from, out);
    const to = resolveCopyResult(from, out, settings);
    const result = new OperandLayout(to, OUT);
    const strides = to.shape.map((_, axis) => getStrideFromEnd(from, to.shape.length - axis));
    const copy = new CopyCall({ ...from, shape: to.shape, strides }, to, context);
    return new PreparedCopy(new OperandLayout(from, "m"), result, out !== undefined, copy);
  },
};

const OPTIONS = ["out", "dtype", "planar", "order"];

function encodeVariant({ dtype, planar, order }: CopySettings): number {
  const type = dtype ? 1 + Object.keys(elementTypes).indexOf(dtype) : 0;
  return 9 * type + 3 * (planar === undefined ? 0 : planar ? 1 : 2) + (order ? (order === "row-major" ? 1 : 2) : 0);
}

/** Runs `copy` on the backend of `dispatcher`. */
export function runCopy(dispatcher: Dispatcher, m: AnyMatrix, options: unknown): AnyMatrix {
  const { out, dtype, planar, order } = checkKeys(options, OPTIONS);
  const settings = {
    dtype: dtype === undefined ? undefined : checkAnyDType(dtype, "options.dtype"),
    planar: checkFlag(planar, "options.planar"),
    order: checkOrder(order),
  };
  const operands = [m, out as AnyMatrix | undefined];
  const result = dispatcher.getPrepared(copyOperation, encodeVariant(settings), operands, settings).run(operands);
  return (out ?? result) as AnyMatrix;
}

/** A copy, new or into `out`, with conjugation applied. A narrower type rounds to nearest even. */
export function copy<T extends AnyDType, U extends AnyDType = T>(m: Matrix<T>, options?: CopyOptions<U>): Matrix<U> {
  if (arguments.length > 2) checkExtraArguments("copy", 2, arguments);
  return runCopy(getDefaultDispatcher(), m, options) as Matrix<U>;
}
