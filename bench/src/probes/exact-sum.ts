/** Splits a double into two halves whose products are exact (Veltkamp). */
function split(value: number): [number, number] {
  const scaled = (2 ** 27 + 1) * value;
  const high = scaled - (scaled - value);
  return [high, value - high];
}

/** A sum of products in double-double arithmetic. */
export class ExactSum {
  #high = 0;
  #low = 0;
  /** The sum of the terms' magnitudes: what a componentwise error bound is proportional to. */
  magnitude = 0;

  add(x: number, y: number): void {
    const product = x * y;
    const [[xHigh, xLow], [yHigh, yLow]] = [split(x), split(y)];
    const productError = xHigh * yHigh - product + xHigh * yLow + xLow * yHigh + xLow * yLow;
    const sum = this.#high + product;
    const absorbed = sum - this.#high;
    this.#low += this.#high - (sum - absorbed) + (product - absorbed) + productError;
    this.#high = sum;
    this.magnitude += Math.abs(product);
  }

  errorOf(value: number): number {
    return Math.abs(value - this.#high - this.#low);
  }
}
