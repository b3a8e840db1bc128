/** Builders for the AMX operations. `nodes.ts` defines their semantics. */
import { emit } from "./builder.ts";
import type { AmxOp, Type } from "./nodes.ts";
import {
  applyOp,
  createOperation,
  double,
  type Int,
  type IntLike,
  int,
  type Ptr,
  type Value,
  type Vec,
} from "./values.ts";

function emitEffect(op: AmxOp, ...args: (Value<Type> | number)[]): void {
  const values = args.map((argument) => (typeof argument === "number" ? int(argument) : argument));
  emit({ kind: "effect", value: createOperation(op, values) });
}

export const tileConfigure = (): void => emitEffect("tileConfigure");
export const tileRelease = (): void => emitEffect("tileRelease");
export const tileZero = (tile: number): void => emitEffect("tileZero", tile);
export const tileLoad = (tile: number, from: Ptr, stride: IntLike): void => emitEffect("tileLoad", tile, from, stride);
export const tileStream = (tile: number, from: Ptr, stride: IntLike): void =>
  emitEffect("tileStream", tile, from, stride);
export const tileStore = (tile: number, to: Ptr, stride: IntLike): void => emitEffect("tileStore", tile, to, stride);
export const tileDot = (sums: number, x: number, y: number, signed: [x: boolean, y: boolean]): void =>
  emitEffect("tileDot", sums, x, y, ...signed.map(Number));

export const readFirstBytes = (from: Ptr, count: Int): Vec => applyOp("readFirstBytes", from, count);
export const storeStreaming = (to: Ptr, x: Vec): void => emitEffect("storeStreaming", to, x);
export const fence = (): void => emitEffect("fence");

export const getExponent = (x: Vec): Vec => applyOp("getExponent", x);
export const scaleBy = (x: Vec, exponent: Vec): Vec => applyOp("scaleBy", x, exponent);
export const toUnsigned = (x: Vec): Vec => applyOp("toUnsigned", x);

export const unzipWords = (x: Vec, y: Vec, odd: number): Vec => applyOp("unzipWords", x, y, int(odd));
export const splatWord = (word: number): Vec => applyOp("splatWord", int(word));
export const addWords = (x: Vec, y: Vec): Vec => applyOp("addWords", x, y);
export const subWords = (x: Vec, y: Vec): Vec => applyOp("subWords", x, y);
/** `weights[0]` applies to the least significant byte. */
export const dotBytes = (x: Vec, weights: number[], sum: Vec): Vec =>
  applyOp("dotBytes", x, int(weights.reduce((word, weight, byte) => word | ((weight & 255) << (8 * byte)), 0)), sum);
export const computeResidue = (x: Vec, modulus: IntLike): Vec => applyOp("residue", x, int(modulus));
export const mergeBytes = (vectors: Vec[]): Vec => applyOp("mergeBytes", ...vectors);
export const extractSignedByte = (x: Vec, byte: Int): Vec => applyOp("signedByte", x, byte);

export const toDoubles = (x: Vec, half: number): Vec => applyOp("toDoubles", x, int(half));
export const fmaDoubles = (x: Vec, factor: number, sum: Vec): Vec => applyOp("fmaDoubles", x, double(factor), sum);
export const roundDoubles = (x: Vec): Vec => applyOp("roundDoubles", x);
export const toSingles = (low: Vec, high: Vec): Vec => applyOp("toSingles", low, high);
