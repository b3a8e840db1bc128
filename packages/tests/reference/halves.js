// The 16-bit floats, from their definition. Rounding is a search among all their values.

function format(exponentBits) {
  const fractionBits = 15 - exponentBits;
  const infinity = (2 ** exponentBits - 1) << fractionBits;
  // Positive codes in order. Infinity's entry is the next power of two, which is what rounding compares with.
  const sizes = Array.from({ length: infinity + 1 }, (_, code) => {
    const [exponent, fraction] = [code >> fractionBits, code % 2 ** fractionBits];
    const power = Math.max(exponent, 1) - (2 ** (exponentBits - 1) - 1) - fractionBits;
    const scale = Number(1n << BigInt(Math.abs(power)));
    const whole = fraction + (exponent > 0 ? 2 ** fractionBits : 0);
    return power < 0 ? whole / scale : whole * scale;
  });
  return {
    decode(bits) {
      const code = bits & 0x7fff;
      const size = code < infinity ? sizes[code] : code === infinity ? Infinity : NaN;
      return bits >> 15 ? -size : size;
    },
    encode(x) {
      if (Number.isNaN(x)) return 0x7fff;
      const size = Math.abs(x);
      let [low, high] = [0, infinity];
      while (high - low > 1) {
        const middle = (low + high) >> 1;
        [low, high] = sizes[middle] <= size ? [middle, high] : [low, middle];
      }
      const tie = (sizes[low] + sizes[high]) / 2;
      const code = size < tie || (size === tie && low % 2 === 0) ? low : high;
      return x < 0 || Object.is(x, -0) ? code | 0x8000 : code;
    },
  };
}

export const HALVES = { float16: format(5), bfloat16: format(8) };
