// Correctly rounded a*b + c, which JavaScript lacks.

const bits = new DataView(new ArrayBuffer(8));

/** What rounding lost from `sum = x + y`. Exact. */
export function sumError(x, y, sum) {
  const fromY = sum - x;
  return x - (sum - fromY) + (y - fromY);
}

/** What rounding lost from `product = x * y`, by splitting each factor in halves. Exact away from over- and underflow. */
export function productError(x, y, product) {
  const xHigh = highHalf(x);
  const yHigh = highHalf(y);
  const xLow = x - xHigh;
  const yLow = y - yHigh;
  return xHigh * yHigh - product + xHigh * yLow + xLow * yHigh + xLow * yLow;
}

function highHalf(x) {
  const scaled = x * (2 ** 27 + 1);
  return scaled - (scaled - x);
}

/** x + y, choosing the neighbour whose last bit is odd when inexact, so that a later rounding cannot see a false tie. */
function addToOdd(x, y) {
  const sum = x + y;
  const error = sumError(x, y, sum);
  if (error === 0) return sum;
  bits.setFloat64(0, sum);
  const low = bits.getUint32(4);
  if (low & 1) return sum;
  const away = error > 0 === sum > 0;
  if (!away && low === 0) bits.setUint32(0, bits.getUint32(0) - 1);
  bits.setUint32(4, away ? low + 1 : low - 1);
  return bits.getFloat64(0);
}

export function fma32(a, b, c) {
  const product = a * b; // exact: 48 bits
  return Math.fround(Number.isFinite(product + c) ? addToOdd(product, c) : product + c);
}

export function fma64(a, b, c) {
  const product = a * b;
  if (moderate(a) && moderate(b) && (c === 0 || moderate(c))) {
    const sum = product + c;
    return sum + addToOdd(sumError(product, c, sum), productError(a, b, product));
  }
  if (a === 0 || b === 0 || !Number.isFinite(a) || !Number.isFinite(b)) return product + c;
  return Number.isFinite(c) ? fmaByIntegers(a, b, c, 53, -1074) : c;
}

function moderate(x) {
  const size = Math.abs(x);
  return size > 1e-120 && size < 1e120;
}

/** The slow and obvious way, for finite arguments and a nonzero product. The format's least subnormal is 2^least. */
export function fmaByIntegers(a, b, c, precision, least) {
  const [x, y, z] = [a, b, c].map(decompose);
  const productExponent = x.exponent + y.exponent;
  const exponent = Math.min(productExponent, z.exponent);
  const exact =
    ((x.integer * y.integer) << BigInt(productExponent - exponent)) + (z.integer << BigInt(z.exponent - exponent));
  if (exact === 0n) return 0;
  const size = exact < 0n ? -exact : exact;
  const hex = size.toString(16);
  const length = 4 * hex.length + 28 - Math.clz32(Number.parseInt(hex[0], 16));
  const dropped = Math.max(length - precision, least - exponent, 0);
  let kept = size >> BigInt(dropped);
  const twiceRest = (size - (kept << BigInt(dropped))) * 2n;
  const unit = 1n << BigInt(dropped);
  if (twiceRest > unit || (twiceRest === unit && kept & 1n)) kept++;
  return (exact < 0n ? -1 : 1) * Number(kept) * powerOfTwo(exponent + dropped);
}

function decompose(x) {
  bits.setFloat64(0, x);
  const biased = (bits.getUint16(0) >> 4) & 0x7ff;
  const integer = (bits.getBigUint64(0) & (2n ** 52n - 1n)) + (biased ? 2n ** 52n : 0n);
  return { integer: x < 0 ? -integer : integer, exponent: Math.max(biased, 1) - 1075 };
}

/** Built from its bits, because `2 ** n` is not exact in every engine. */
function powerOfTwo(n) {
  if (n > 1023) return Number.POSITIVE_INFINITY;
  bits.setBigUint64(0, n < -1022 ? 1n << BigInt(n + 1074) : BigInt(n + 1023) << 52n);
  return bits.getFloat64(0);
}
