/** Lane operations in C, using the vector extensions of gcc and clang. `templates/narrow.c.hbs` defines the types. */
import type { Emitter, MemoryIntrinsics } from "../isa.ts";
import type { ByteProducts } from "./integers.ts";
import { type BitOperations, type LaneOperations, withConversion } from "./lanes.ts";

const createInfixEmitter =
  (symbol: string): Emitter =>
  (x, y) =>
    `as_vec(as_bits(${x}) ${symbol} as_bits(${y}))`;

const bits: BitOperations = {
  splat: (x) => `as_vec((bits){0} + (uint32_t)(${x}))`,
  and: createInfixEmitter("&"),
  or: createInfixEmitter("|"),
  xor: createInfixEmitter("^"),
  add: createInfixEmitter("+"),
  sub: createInfixEmitter("-"),
  mul: createInfixEmitter("*"),
  left: (x, count) => `as_vec(as_bits(${x}) << ${count})`,
  right: (x, count) => `as_vec(as_bits(${x}) >> ${count})`,
  bindTemporary: (index, value, use) => `({ vec temp${index} = ${value}; ${use(`temp${index}`)}; })`,
  toInteger: (x) => `(int32_t)(${x})`,
};

/**
 * Intrinsics that are faster than the compiler's generic code. Each takes or returns a vector of `shorts` or `bytes`.
 */
export interface Intrinsics {
  fromShorts?: Emitter;
  fromBytes?: Emitter;
  maskedShorts?: Emitter;
  maskedBytes?: Emitter;
  float16?: [widen: Emitter, narrow: Emitter];
}

function createAccess(type: "shorts" | "bytes"): MemoryIntrinsics {
  return {
    load: (from) => `READ(${type}, ${from})`,
    loadSplat: (from) => `((${type}){0} + *(${from}))`,
    store: (to, x) => `WRITE(${type}, ${to}, ${x})`,
    storeFirst: (to, x) => `*(${to}) = (${x})[0]`,
  };
}

export function createCLanes({
  fromShorts,
  fromBytes,
  maskedShorts,
  maskedBytes,
  float16,
}: Intrinsics = {}): LaneOperations {
  const convert = (x: string, type: string): string => `__builtin_convertvector(${x}, ${type})`;
  const createExtendingAccess = (
    access: MemoryIntrinsics,
    type: string,
    extend: Emitter = (x) => convert(x, "bits"),
  ): MemoryIntrinsics =>
    withConversion(
      access,
      (x) => `as_vec((bits)${extend(x)})`,
      (x) => convert(`as_bits(${x})`, type),
    );
  const shorts: MemoryIntrinsics = {
    ...createAccess("shorts"),
    loadBlock: (from) => `REPEATED_BLOCK(${from})`,
    ...(maskedShorts && { loadMasked: (from, lanes) => `((shorts)${maskedShorts(from, lanes)})` }),
  };
  const bytes: MemoryIntrinsics = {
    ...createAccess("bytes"),
    ...(maskedBytes && { loadMasked: (from, lanes) => `((bytes)${maskedBytes(from, lanes)})` }),
  };
  return {
    bits,
    shorts: createExtendingAccess(shorts, "shorts", fromShorts),
    bytes: createExtendingAccess(bytes, "bytes", fromBytes),
    float16: float16 && withConversion(shorts, float16[0], (x) => `((shorts)${float16[1](x)})`),
    multiplyAndRound: (sums, scales, factor) => `rounded(${sums}, ${scales}, ${factor})`,
  };
}

export const createCProducts = (products: ByteProducts): ByteProducts => ({
  loadQuads: (from) => `as_vec(READ(bits, ${from}))`,
  ...(products.fields === 2 && { subFields: (x, y) => `as_vec((bits)((pairs)as_bits(${x}) - (pairs)as_bits(${y})))` }),
  ...products,
});
