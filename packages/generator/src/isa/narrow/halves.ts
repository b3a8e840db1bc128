/** Conversions of the 16-bit floats using integer operations. Narrowing rounds to nearest even and preserves NaN. */
import type { IntrinsicTable, MemoryIntrinsics } from "../isa.ts";
import { type LaneOperations, withConversion } from "./lanes.ts";

/** Returns the float32 bit pattern of 2^`exponent`. */
const getPowerOfTwoBits = (exponent: number): number => (exponent + 127) * 2 ** 23;
/** The difference between the exponent biases of float32 and float16. */
const REBIAS = 127 - 15;

export function createHalfAccess(
  { bits, shorts, float16 }: LaneOperations,
  floats: IntrinsicTable,
): Record<"float16" | "bfloat16", MemoryIntrinsics> {
  const { and, or, add, sub, bindTemporary } = bits;
  const splatConstant = (value: number): string => bits.splat(String(value));
  const shiftLeft = (x: string, count: number): string => bits.left(x, String(count));
  const shiftRight = (x: string, count: number): string => bits.right(x, String(count));
  const roundOff = (x: string, count: number): string =>
    shiftRight(add(add(x, splatConstant(2 ** (count - 1) - 1)), and(shiftRight(x, count), splatConstant(1))), count);
  /** The least significant bit of 0.5 in float32 has the weight of the smallest subnormal float16. */
  const [HALF, MIN_NORMAL, TOO_LARGE] = [-1, -14, 16].map((exponent) => splatConstant(getPowerOfTwoBits(exponent)));

  const widen = (stored: string): string =>
    bindTemporary(0, stored, (x) =>
      bindTemporary(1, and(x, splatConstant(0x7fff)), (magnitude) => {
        // Adding twice the rebias maps the largest float16 exponent to the largest float32 exponent, which the
        // multiplication preserves.
        const raised = add(shiftLeft(magnitude, 13), splatConstant(2 * REBIAS * 2 ** 23));
        return bindTemporary(2, floats.mul(raised, splatConstant(getPowerOfTwoBits(-REBIAS))), (normal) =>
          or(
            floats.selectLessThan(normal, MIN_NORMAL, floats.sub(or(magnitude, HALF), HALF), normal),
            shiftLeft(bits.xor(x, magnitude), 16),
          ),
        );
      }),
    );

  const narrow = (value: string): string =>
    bindTemporary(0, value, (x) =>
      bindTemporary(1, floats.abs(x), (magnitude) => {
        const normal = roundOff(sub(magnitude, splatConstant(REBIAS * 2 ** 23)), 13);
        const finite = floats.selectLessThan(magnitude, MIN_NORMAL, sub(floats.add(magnitude, HALF), HALF), normal);
        const other = floats.selectEqual(x, x, splatConstant(0x7c00), splatConstant(0x7e00));
        return or(floats.selectLessThan(magnitude, TOO_LARGE, finite, other), shiftRight(bits.xor(x, magnitude), 16));
      }),
    );

  return {
    float16: float16 ?? withConversion(shorts, widen, narrow),
    bfloat16: withConversion(
      shorts,
      (stored) => shiftLeft(stored, 16),
      (value) => bindTemporary(0, value, (x) => floats.selectEqual(x, x, roundOff(x, 16), splatConstant(0x7fc0))),
    ),
  };
}
