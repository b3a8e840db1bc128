/** `gemm` and `matmul`. The operands are unvalidated, regardless of their declared types. */

import type { EngineContext, ProductCall } from "../backends/backend.ts";
import type { PrepackedOperands } from "../execute/product.ts";
import { elementTypes } from "../matrix/arrays.ts";
import { createUnallocated } from "../matrix/create.ts";
import { tracer } from "../matrix/tracing.ts";
import type { AnyMatrix } from "../matrix/types.ts";
import { A, B, BIAS, C, SCALES } from "../plan/problem.ts";
import { checkAnyMatrix, OUT } from "./check.ts";
import { getResultShape } from "./describe.ts";
import type { Dispatcher, Operands, Operation } from "./dispatcher.ts";
import { getOutputDTypes } from "./dtype-combinations.ts";
import { checkOptions, GEMM_OPTIONS, MATMUL_OPTIONS, type ProductCallOptions } from "./options.ts";
import { getPrepackedMatrix, getPrepackedOperands } from "./prepacked-operands.ts";
import { PreparedProduct, type UncheckedMatrix } from "./prepared-product.ts";
import { SCALE } from "./scales.ts";

/** The result's name in messages: `gemm` requires `c`, and `matmul` accepts `options.out`. */
export type ResultName = "c" | typeof OUT;

function describeNewResult(a: AnyMatrix, b: AnyMatrix, { postOp }: ProductCallOptions): AnyMatrix {
  const [defaultDType] = getOutputDTypes(a.dtype, b.dtype);
  const dtype = defaultDType === "int32" && postOp?.kind === "requantize" ? (postOp.dtype ?? a.dtype) : defaultDType;
  const planar = elementTypes[dtype].parts === 2 && [a, b].every((operand) => operand.imag || operand.dtype !== dtype);
  return createUnallocated(getResultShape(a, b), dtype, planar);
}

export function prepareProduct(
  name: ResultName,
  prepacked: number,
  operands: Operands,
  options: ProductCallOptions,
  context: EngineContext,
): PreparedProduct {
  for (const [index, operandName] of ["a", "b", name, "bias", SCALE].entries()) {
    const isOptional = index > C || operandName === OUT;
    if (!isOptional || operands[index] !== undefined)
      operands[index] = checkAnyMatrix(operands[index] as AnyMatrix, operandName);
  }
  const [a, b, c, bias, scale] = operands as AnyMatrix[];
  const checked = { a, b, c: c ?? describeNewResult(a, b, options), bias, scale };
  return new PreparedProduct(checked, options, { name: c ? name : "c", isNew: !c, prepacked }, context);
}

/** The operations of `gemm`, then of `matmul`, indexed by the mask of prepacked operands. */
const operations = /* @__PURE__ */ Array.from(
  { length: 8 },
  (_, index): Operation<PreparedProduct, ProductCallOptions> => ({
    prepare: (operands, options, context) =>
      prepareProduct(index < 4 ? "c" : OUT, index % 4, operands, options, context),
  }),
);

/** A validated call that is ready to run. */
export interface ResolvedProduct {
  prepared: PreparedProduct;
  call: ProductCall;
  packings: PrepackedOperands | undefined;
  /** The caller's matrix, or the newly allocated one. */
  result: AnyMatrix;
}

export function resolveProduct(
  dispatcher: Dispatcher,
  kind: ResultName,
  a: unknown,
  b: unknown,
  c: unknown,
  options: ProductCallOptions,
): ResolvedProduct {
  const prepackedOperands = getPrepackedOperands(a, b);
  const operands = [a, b, c, options.bias, options.postOp?.scale] as Operands;
  let index = kind === "c" ? 0 : 4;
  for (let side = A; prepackedOperands && side <= B; side++) {
    const prepacked = prepackedOperands[side];
    if (!prepacked) continue;
    operands[side] = getPrepackedMatrix(prepacked, side === A ? "a" : "b");
    index += 1 << side;
  }
  const prepared = dispatcher.lookUpPrepared(operations[index], options.variant, operands, options);
  const target = operands[C] ?? prepared.c.allocateZeros();
  const call = prepared.bind(operands[A], operands[B], target, operands[BIAS], operands[SCALES], options);
  prepared.check(call, prepackedOperands);
  return { prepared, call, packings: prepackedOperands, result: (c as AnyMatrix | undefined) ?? target };
}

/**
 * A predicted call is compared without building an operand array, which would cost a tenth of a small product's time.
 */
export function dispatchProduct(
  dispatcher: Dispatcher,
  kind: ResultName,
  a: UncheckedMatrix,
  b: UncheckedMatrix,
  c: UncheckedMatrix,
  options: ProductCallOptions,
): AnyMatrix {
  if (tracer !== undefined) return tracer.recordProduct(dispatcher, kind, a, b, c, options);
  const { bias, postOp, variant } = options;
  const predicted = dispatcher.predict(operations[kind === "c" ? 0 : 4], variant);
  if (predicted === undefined || !predicted.prepared.matches(a, b, c, bias, postOp?.scale)) {
    const { prepared, call, packings, result } = resolveProduct(dispatcher, kind, a, b, c, options);
    prepared.product.run(call, packings);
    return result;
  }
  const prepared = dispatcher.confirm(predicted);
  const result = c ?? prepared.c.allocateZeros();
  prepared.run(a as AnyMatrix, b as AnyMatrix, result, options);
  return result;
}

export const runGemm = (dispatcher: Dispatcher, a: unknown, b: unknown, c: unknown, options: unknown): AnyMatrix =>
  dispatchProduct(
    dispatcher,
    "c",
    a as UncheckedMatrix,
    b as UncheckedMatrix,
    c as UncheckedMatrix,
    checkOptions(options, GEMM_OPTIONS),
  );

export function runMatmul(dispatcher: Dispatcher, a: unknown, b: unknown, uncheckedOptions: unknown): AnyMatrix {
  const options = checkOptions(uncheckedOptions, MATMUL_OPTIONS);
  return dispatchProduct(dispatcher, OUT, a as UncheckedMatrix, b as UncheckedMatrix, options.out, options);
}
