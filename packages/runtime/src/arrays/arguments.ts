/** Argument handling shared by the array functions: the dispatcher, type promotion and `out`. */
import type { Binding, EngineContext } from "../backends/backend.ts";
import { checkAnyMatrix, checkInteger, checkKeys, OUT } from "../dispatch/check.ts";
import { checkOutput, checkPlanes } from "../dispatch/describe.ts";
import { Dispatcher } from "../dispatch/dispatcher.ts";
import type { OperandLayout } from "../dispatch/operand-layout.ts";
import { checkDType, elementTypes } from "../matrix/arrays.ts";
import { createUnallocated } from "../matrix/create.ts";
import { createMismatchError } from "../matrix/errors.ts";
import type { AnyDType, AnyMatrix, DType, Matrix } from "../matrix/types.ts";

/** These functions run no kernels, so their dispatcher needs no engine context. */
export const arrayDispatcher = /* @__PURE__ */ new Dispatcher(undefined as unknown as EngineContext);

const ONLY_OUT = ["out"];

/** Returns the unchecked `out` of a function that has no other option. */
export const readOutOption = (options: unknown): Matrix | undefined =>
  checkKeys(options, ONLY_OUT).out as Matrix | undefined;

/** A negative axis counts from the end. */
export const checkAxis = (value: unknown, rank: number, name: string): number =>
  (checkInteger(value, -rank, rank - 1, "BOUNDS", name) + rank) % rank;

export function checkFunction(fn: unknown): void {
  if (typeof fn !== "function") throw createMismatchError("ARGUMENT", "fn", "a function", fn);
}

export const isComplex = (dtype: AnyDType): boolean => elementTypes[dtype].parts === 2;

/** Returns the `requested` type, or else that of the unchecked `out`, or else `fallback`. */
export function resolveDType(requested: unknown, out: unknown, fallback: DType, name: string): DType {
  if (requested !== undefined) return checkDType(requested, name);
  return checkDType((out as Matrix | undefined)?.dtype ?? fallback, `${OUT}.dtype`);
}

/** Returns the type that can represent both arguments. Throws if their precisions differ. */
export function promoteDTypes(dtype: DType, other: DType, name: string): DType {
  if (elementTypes[dtype].bytes === elementTypes[other].bytes) return isComplex(other) ? other : dtype;
  throw createMismatchError("DTYPE", `${name}.dtype`, `one with the precision of ${dtype}`, other);
}

/**
 * Returns the validated `out` or, if it is undefined, an unallocated matrix that is planar if all the complex `inputs`
 * are.
 */
export function resolveResult<T extends AnyDType>(
  out: unknown,
  shape: number[],
  dtype: T,
  inputs: Matrix[],
): Matrix<T> {
  if (out === undefined) {
    const planar = inputs.some(({ imag }) => imag) && inputs.every((m) => m.imag || !isComplex(m.dtype));
    return createUnallocated(shape, dtype, planar && isComplex(dtype));
  }
  const result = checkAnyMatrix(out as Matrix<T>, OUT);
  if (result.dtype !== dtype)
    throw createMismatchError("DTYPE", `${OUT}.dtype`, `${dtype}, the result's`, result.dtype);
  checkOutput(result, shape, OUT);
  return result;
}

/** Returns the arrays to write: those of `out`, or newly allocated ones. */
export function bindResult(result: OperandLayout, out: Binding | undefined): Binding {
  if (out?.imag) checkPlanes({ ...result.toUnallocated(), ...out } as AnyMatrix, OUT);
  return out ?? result.allocateZeros();
}
