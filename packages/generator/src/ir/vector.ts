/** Builders for the vector operations. `nodes.ts` defines their semantics. */
import { emit } from "./builder.ts";
import type { Type, VectorOp } from "./nodes.ts";
import {
  applyOp,
  createOperation,
  type Int,
  int,
  type Mask,
  type Ptr,
  type Real,
  real,
  Value,
  type Vec,
} from "./values.ts";

const emitEffect = (op: VectorOp, ...args: Value<Type>[]): void =>
  emit({ kind: "effect", value: createOperation(op, args) });

export const splat = (x: Real): Vec => applyOp("splat", x);
export const zero: Vec = splat(real(0));
export const load = (from: Ptr): Vec => applyOp("load", from);
export const loadSplat = (from: Ptr): Vec => applyOp("loadSplat", from);
export const splatLane = (x: Vec, lane: number): Vec => applyOp("splatLane", x, int(lane));
export const store = (to: Ptr, x: Vec): void => emitEffect("store", to, x);
export const storeFirst = (to: Ptr, x: Vec): void => emitEffect("storeFirst", to, x);
export const loadBlock = (from: Ptr): Vec => applyOp("loadBlock", from);
export const storeBlock = (to: Ptr, x: Vec): void => emitEffect("storeBlock", to, x);

export const add = (x: Vec, y: Vec): Vec => applyOp("add", x, y);
export const sub = (x: Vec, y: Vec): Vec => applyOp("sub", x, y);
export const mul = (x: Vec, y: Vec): Vec => applyOp("mul", x, y);
export const div = (x: Vec, y: Vec): Vec => applyOp("div", x, y);
export const sqrt = (x: Vec): Vec => applyOp("sqrt", x);
export const abs = (x: Vec): Vec => applyOp("abs", x);
export const selectLessThan = (x: Vec, y: Vec, ifTrue: Vec, ifFalse: Vec): Vec =>
  applyOp("selectLessThan", x, y, ifTrue, ifFalse);
export const selectEqual = (x: Vec, y: Vec, ifTrue: Vec, ifFalse: Vec): Vec =>
  applyOp("selectEqual", x, y, ifTrue, ifFalse);
export const extractFirstLane = (x: Vec): Real => applyOp("firstLane", x);
export const fma = (x: Vec, y: Vec, sum: Vec): Vec => applyOp("fma", x, y, sum);
export const fnma = (x: Vec, y: Vec, sum: Vec): Vec => applyOp("fnma", x, y, sum);

export const createMask = (count: Int): Mask => applyOp("mask", count);
export const loadMasked = (from: Ptr, lanes: Mask): Vec => applyOp("loadMasked", from, lanes);
export const storeMasked = (to: Ptr, lanes: Mask, x: Vec): void => emitEffect("storeMasked", to, lanes, x);

export const opaque = (address: Ptr): Ptr => applyOp("opaque", address);
export const getDistanceToAlignment = (address: Ptr): Int => applyOp("distanceToAlignment", address);
export const prefetch = (address: Ptr): void => emitEffect("prefetch", address);
export const prefetchL2 = (address: Ptr): void => emitEffect("prefetchL2", address);

export function shuffle(x: Vec, y: Vec, indices: number[]): Vec {
  if (indices.length === 1) return indices[0] === 0 ? x : y;
  return new Value("vec", { kind: "shuffle", type: "vec", indices, args: [x.node, y.node] });
}

export const splatConstant = (value: number): Vec => splat(real(value));
