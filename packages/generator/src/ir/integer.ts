/** Builders for the integer operations. `nodes.ts` defines their semantics. */
import { applyOp, type IntLike, int, type Ptr, type Real, type Value, type Vec } from "./values.ts";

export const splatBits = (bits: IntLike): Vec => applyOp("splatBits", int(bits));
export const bitAnd = (x: Vec, y: Vec): Vec => applyOp("bitAnd", x, y);
export const bitOr = (x: Vec, y: Vec): Vec => applyOp("bitOr", x, y);
export const bitXor = (x: Vec, y: Vec): Vec => applyOp("bitXor", x, y);
export const shiftLeft = (x: Vec, bits: number): Vec => (bits === 0 ? x : applyOp("shiftLeft", x, int(bits)));
export const shiftRight = (x: Vec, bits: number): Vec => (bits === 0 ? x : applyOp("shiftRight", x, int(bits)));
export const loadQuads = (from: Ptr): Vec => applyOp("loadQuads", from);
export const subFields = (x: Vec, y: Vec): Vec => applyOp("subFields", x, y);
export const dot = (x: Vec, y: Vec, sum: Vec): Vec => applyOp("dot", x, y, sum);
export const requantize = (sums: Vec, scales: Vec, factor: Value<"double">, zeroPoint: Real, minValue: Real): Vec =>
  applyOp("requantize", sums, scales, factor, zeroPoint, minValue);
