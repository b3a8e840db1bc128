import { checkAnyMatrix } from "../dispatch/check.ts";
import { CONTENTS, type Side } from "../dispatch/prepacked-operands.ts";
import { disposePrepacked, type PrepackedOperand } from "../execute/prepacked.ts";
import { cloneMatrix } from "../matrix/copy.ts";
import { createError, createMismatchError } from "../matrix/errors.ts";
import { checkExtraArguments } from "../matrix/extra-arguments.ts";
import { tracer } from "../matrix/tracing.ts";
import type { AnyDType, DType, Matrix } from "../matrix/types.ts";

declare const brand: unique symbol;

/** An operand that `prepack` has copied. Later changes to the original do not reach it. */
export interface Prepacked<T extends AnyDType = DType, S extends Side = Side> {
  readonly [brand]: true;
  readonly dtype: T;
  readonly shape: readonly number[];
  readonly side: S;
  /** Frees its memory now, without waiting for garbage collection. */
  dispose(): void;
}

/** Copies an operand once, for use on one side of many products. */
export function prepack<T extends AnyDType, S extends Side>(m: Matrix<T>, side: S): Prepacked<T, S> {
  if (arguments.length > 2) checkExtraArguments("prepack", 2, arguments);
  tracer?.abandon("prepack");
  if (side !== "a" && side !== "b") throw createMismatchError("ARGUMENT", "side", '"a" or "b"', side);
  const matrix = checkAnyMatrix(m, "m");
  if (matrix.shape.length === 0) throw createError("SHAPE", "m.shape: expected at least one axis, got []");
  const prepacked: PrepackedOperand = { copy: cloneMatrix(matrix), micropanels: new Map() };
  const handle = {
    dtype: matrix.dtype,
    shape: Object.freeze([...matrix.shape]),
    side,
    dispose: () => disposePrepacked(prepacked),
  };
  return Object.freeze(Object.defineProperty(handle, CONTENTS, { value: { handle, packing: prepacked } })) as Prepacked<
    T,
    S
  >;
}
