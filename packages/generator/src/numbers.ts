/** Scalar conversions, for the js backend's kernels and for the runtime. */

const single = new Float32Array(1);
const singleBits = new Uint32Array(single.buffer);

function fromBits(bits: number): number {
  singleBits[0] = bits;
  return single[0];
}

/** Exact for |x| < 2^51. A larger value stays large. */
export const roundHalfEven = (x: number): number => x + 1.5 * 2 ** 52 - 1.5 * 2 ** 52;

/** Returns the bits of the 16-bit float nearest to `x`, ties to even. It rounds once, whatever the precision of `x`. */
function toHalf(x: number, fractionBits: number, minExponent: number): number {
  const infinity = 0x8000 - (1 << fractionBits);
  if (Number.isNaN(x)) return infinity | (1 << (fractionBits - 1));
  single[0] = x;
  const sign = (singleBits[0] >>> 16) & 0x8000;
  // If rounding to float32 raised the exponent, the fraction below rounds to that same power of two.
  const exponent = Math.max(((singleBits[0] >>> 23) & 0xff) - 127, minExponent);
  if (exponent > 1 - minExponent) return sign | infinity;
  const units = roundHalfEven((Math.abs(x) / fromBits((exponent + 127) << 23)) * (1 << fractionBits));
  return sign | (((exponent - minExponent) << fractionBits) + units);
}

export const toFloat16 = (x: number): number => toHalf(x, 10, -14);
export const toBfloat16 = (x: number): number => toHalf(x, 7, -126);

export const fromBfloat16 = (bits: number): number => fromBits(bits << 16);

export function fromFloat16(bits: number): number {
  const magnitude = bits & 0x7fff;
  const value =
    magnitude < 0x400 ? magnitude * 2 ** -24 : fromBits((magnitude << 13) + ((magnitude < 0x7c00 ? 112 : 224) << 23));
  return bits & 0x8000 ? -value : value;
}

/** Implements the IR operation `requantize`. `scale` is the bit pattern of a float32. */
export function requantize(sum: number, scale: number, factor: number, zeroPoint: number, minValue: number): number {
  const value = zeroPoint + roundHalfEven(sum * (fromBits(scale) * factor));
  return (value > minValue ? Math.min(value, minValue + 255) : minValue) | 0;
}
