/** Builders for scalar floating-point operations. Each rounds once, to the function's precision. */
import { emit } from "./builder.ts";
import { applyOp, type Bool, createOperation, type Int, type Ptr, type Real } from "./values.ts";

export const loadScalar = (from: Ptr): Real => applyOp("read", from);
export const storeScalar = (to: Ptr, x: Real): void =>
  emit({ kind: "effect", value: createOperation("write", [to, x]) });
export const loadIndex = (from: Ptr): Int => applyOp("readIndex", from);
export const storeIndex = (to: Ptr, x: Int): void =>
  emit({ kind: "effect", value: createOperation("writeIndex", [to, x]) });

export const addScalar = (x: Real, y: Real): Real => applyOp("addScalar", x, y);
export const subScalar = (x: Real, y: Real): Real => applyOp("subScalar", x, y);
export const mulScalar = (x: Real, y: Real): Real => applyOp("mulScalar", x, y);
export const divScalar = (x: Real, y: Real): Real => applyOp("divScalar", x, y);
export const sqrtScalar = (x: Real): Real => applyOp("sqrtScalar", x);
export const absScalar = (x: Real): Real => applyOp("absScalar", x);

/** Both comparisons are false if either operand is NaN. */
export const lessThanScalar = (x: Real, y: Real): Bool => applyOp("lessThanScalar", x, y);
export const equalsScalar = (x: Real, y: Real): Bool => applyOp("equalsScalar", x, y);

export const toReal = (x: Int): Real => applyOp("toReal", x);
/** `x` must be an integer below 2^31. */
export const toInt = (x: Real): Int => applyOp("toInt", x);
