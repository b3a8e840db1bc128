/** The intrinsic table of an integer set. It reuses the float32 loads, stores and shuffles, which preserve bits. */
import type { Emitter, IntrinsicTable } from "../isa.ts";
import type { LaneOperations } from "./lanes.ts";

export type ByteType = "int8" | "uint8";

/** How an ISA multiplies bytes. No instruction here saturates. */
export interface ByteProducts {
  /** The number of depth steps per packed lane: one of 32 bits, two of 16 or four of 8. */
  fields: 1 | 2 | 4;
  /** With four fields, the types that the instruction assumes for A and B. */
  types?: Record<"a" | "b", ByteType>;
  /** These default to the operations for one field. */
  dot?: Emitter;
  subFields?: Emitter;
  loadQuads?: Emitter;
}

/** The bit pattern of 255 in float32. */
const BYTE_RANGE = 0x437f0000;
/** Adding this float32 to a small integer-valued float32 leaves the integer in the low bits, in two's complement. */
const TO_LOW_BITS = 0x4b400000;

export function createIntegerIntrinsics(
  { bits, bytes, multiplyAndRound }: LaneOperations,
  products: ByteProducts,
  floats: IntrinsicTable,
): IntrinsicTable {
  const fma: Emitter = (x, y, sum) => bits.add(sum, bits.mul(x, y));
  const { dot = fma, subFields = bits.sub, loadQuads } = products;
  return {
    ...floats,
    narrow: { byte: { ...bytes, loadQuads } },
    splat: (x) => bits.splat(bits.toInteger(x)),
    splatBits: bits.splat,
    add: bits.add,
    sub: bits.sub,
    mul: bits.mul,
    fma,
    bitAnd: bits.and,
    bitOr: bits.or,
    bitXor: bits.xor,
    shiftLeft: bits.left,
    shiftRight: bits.right,
    subFields,
    dot,
    requantize: (sums, scales, factor, zeroPoint, minValue) =>
      bits.bindTemporary(0, floats.add(multiplyAndRound(sums, scales, factor), floats.splat(zeroPoint)), (x) =>
        bits.bindTemporary(1, floats.splat(minValue), (low) =>
          bits.bindTemporary(2, floats.add(low, bits.splat(String(BYTE_RANGE))), (high) => {
            const clamped = floats.selectLessThan(low, x, floats.selectLessThan(x, high, x, high), low);
            return floats.add(clamped, bits.splat(String(TO_LOW_BITS)));
          }),
        ),
      ),
  };
}
