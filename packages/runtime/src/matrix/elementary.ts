/**
 * Elementary functions built from +, -, *, / and sqrt only, because the built-in ones differ between JavaScript engines
 * in the last bit.
 */

/** ln 2 in two parts. The first has 32 bits, so that its product with an exponent is exact. */
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** Returns the e with 2^e <= |x| < 2^(e + 1), for a finite, nonzero x. */
export function getExponent(x: number): number {
  bits.setFloat64(0, x);
  const biased = (bits.getUint16(0) >> 4) & 0x7ff;
  return biased > 0 ? biased - 1023 : getExponent(x * getPowerOfTwo(64)) - 64;
}

/** For e from -1022 to 1023. */
function getPowerOfTwo(e: number): number {
  bits.setUint32(0, (e + 1023) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** Returns x 2^e, for any integer e. */
export function ldexp(x: number, e: number): number {
  if (Math.abs(e) <= 1000) return x * getPowerOfTwo(e);
  const step = Math.sign(e) * 1000;
  return ldexp(x * getPowerOfTwo(step), Math.max(-2000, Math.min(2000, e - step)));
}

/** Returns log(x 2^e), for a positive, finite x. */
export function log(x: number, e = 0): number {
  let shift = getExponent(x);
  if (ldexp(x, -shift) > Math.SQRT2) shift++;
  const mantissa = ldexp(x, -shift);
  // log(mantissa) is 2 atanh(s), and |s| < 0.172.
  const s = (mantissa - 1) / (mantissa + 1);
  let series = 0;
  for (let k = 23; k > 1; k -= 2) series = (series + 1 / k) * s * s;
  return (shift + e) * LN2_HIGH + (2 * s + (2 * s * series + (shift + e) * LN2_LOW));
}

/** exp(x) - 1 by its series, for |x| <= 1. */
function evaluateExpm1Series(x: number): number {
  let sum = 0;
  for (let k = 20; k > 0; k--) sum = ((sum + 1) * x) / k;
  return sum;
}

export function exp(x: number): number {
  if (Math.abs(x) > 800) return x > 0 ? Number.POSITIVE_INFINITY : 0;
  const e = Math.round(x / Math.LN2);
  return ldexp(1 + evaluateExpm1Series(x - e * LN2_HIGH - e * LN2_LOW), e);
}

export const expm1 = (x: number): number => (Math.abs(x) <= 1 ? evaluateExpm1Series(x) : exp(x) - 1);

/** pi / 2 in three parts, the first two of 33 bits. */
const QUARTER_TURN = [1.5707963267341256, 6.077100506303966e-11, 2.0222662487959506e-21];

export function computeCosSin(angle: number): [cos: number, sin: number] {
  // Past 2^20 turns the parts' products would round. The remainder is exact for an angle within half an ulp.
  const x = Math.abs(angle) > 1.6e6 ? angle % (2 * Math.PI) : angle;
  const quarters = Math.round((2 * x) / Math.PI);
  const r = QUARTER_TURN.reduce((rest, part) => rest - quarters * part, x);
  let [cos, sinOverR] = [1, 1];
  for (let k = 20; k > 0; k -= 2) {
    cos = 1 - (cos * r * r) / (k * (k - 1));
    sinOverR = 1 - (sinOverR * r * r) / (k * (k + 1));
  }
  const [c, s] = quarters & 1 ? [-r * sinOverR, cos] : [cos, r * sinOverR];
  return quarters & 2 ? [-c, -s] : [c, s];
}
