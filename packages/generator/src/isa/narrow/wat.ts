/** Lane operations in WebAssembly. */
import type { Emitter, MemoryIntrinsics } from "../isa.ts";
import type { ByteProducts } from "./integers.ts";
import type { LaneOperations } from "./lanes.ts";

const createInstruction =
  (name: string): Emitter =>
  (...operands) =>
    `(${name} ${operands.join(" ")})`;
const toI32Operand = (x: string): string => (/^\d+$/.test(x) ? `(i32.const ${x})` : x);
const bindTemporary: LaneOperations["bits"]["bindTemporary"] = (index, value, use) =>
  `(block (result v128) (local.set $temp${index} ${value}) ${use(`(local.get $temp${index})`)})`;

/** Selects four units of `size` bytes, beginning at the byte offsets `starts`. */
const gatherBytes = (size: number, starts: number[], x: string, y: string): string =>
  createInstruction("i8x16.shuffle")(
    Array.from({ length: 16 }, (_, byteIndex) => starts[Math.floor(byteIndex / size) % 4] + (byteIndex % size)).join(
      " ",
    ),
    x,
    y,
  );

function createAccess(size: 1 | 2, load: Emitter): MemoryIntrinsics {
  const packLanes = (x: string): string =>
    bindTemporary(0, x, (temporary) => gatherBytes(size, [0, 4, 8, 12], temporary, temporary));
  return {
    load,
    loadSplat: (from) => createInstruction("i32x4.splat")(createInstruction(`i32.load${8 * size}_u`)(from)),
    store: (to, x) => createInstruction(`v128.store${32 * size}_lane`)(to.replace("(", "0 ("), packLanes(x)),
    storeFirst: (to, x) => createInstruction(`i32.store${8 * size}`)(to, createInstruction("i32x4.extract_lane 0")(x)),
  };
}

export const wasmLanes: LaneOperations = {
  bits: {
    splat: (x) => createInstruction("i32x4.splat")(toI32Operand(x)),
    and: createInstruction("v128.and"),
    or: createInstruction("v128.or"),
    xor: createInstruction("v128.xor"),
    add: createInstruction("i32x4.add"),
    sub: createInstruction("i32x4.sub"),
    mul: createInstruction("i32x4.mul"),
    left: (x, count) => createInstruction("i32x4.shl")(x, toI32Operand(count)),
    right: (x, count) => createInstruction("i32x4.shr_u")(x, toI32Operand(count)),
    bindTemporary,
    toInteger: createInstruction("i32.trunc_sat_f32_s"),
  },
  shorts: createAccess(2, createInstruction("v128.load16x4_u")),
  bytes: createAccess(1, (from) =>
    createInstruction("i32x4.extend_low_i16x8_u")(
      createInstruction("i16x8.extend_low_i8x16_u")(createInstruction("v128.load32_zero")(from)),
    ),
  ),
  multiplyAndRound: (sums, scales, factor) =>
    bindTemporary(1, sums, (x) =>
      bindTemporary(2, scales, (y) => {
        const [low, high] = [(v: string) => v, (v: string) => gatherBytes(4, [8, 12, 8, 12], v, v)].map((half) => {
          const scale = createInstruction("f64x2.mul")(
            createInstruction("f64x2.promote_low_f32x4")(half(y)),
            createInstruction("f64x2.splat")(factor),
          );
          const product = createInstruction("f64x2.mul")(
            createInstruction("f64x2.convert_low_i32x4_s")(half(x)),
            scale,
          );
          return createInstruction("f32x4.demote_f64x2_zero")(createInstruction("f64x2.nearest")(product));
        });
        return gatherBytes(4, [0, 4, 16, 20], low, high);
      }),
    ),
};

/** The relaxed int8 dot product supports only 7 bits in one operand, so it is not used. */
export const wasmProducts: ByteProducts = {
  fields: 2,
  dot: (x, y, sum) => createInstruction("i32x4.add")(sum, createInstruction("i32x4.dot_i16x8_s")(x, y)),
  subFields: createInstruction("i16x8.sub"),
  loadQuads: createInstruction("v128.load"),
};
