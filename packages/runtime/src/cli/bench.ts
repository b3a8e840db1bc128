import { zeros } from "../api/matrices.ts";
import { getDefaultDispatcher } from "../dispatch/dispatcher.ts";
import { runGemm } from "../dispatch/products.ts";
import { wideTypes as dtypes, elementTypes } from "../matrix/arrays.ts";
import type { DType, Matrix } from "../matrix/types.ts";

const DEFAULT_SIZES = [16, 64, 256, 1024];
const ROUNDS = 5;
const ROUND_MS = 30;

/** Returns a matrix of small integers, so that the product is exact in every type. */
function createIntegerMatrix(n: number, dtype: DType, period: number): Matrix {
  const matrix = zeros([n, n], dtype);
  for (let i = 0; i < matrix.data.length; i++) matrix.data[i] = (i % period) - (period >> 1);
  return matrix;
}

/** Checks the diagonal of C, which depends on every element of A and B. */
function checkDiagonal(a: Matrix, b: Matrix, c: Matrix): void {
  const [n, { parts }] = [c.shape[0], elementTypes[c.dtype]];
  const getReal = ({ data }: Matrix, offset: number): number => data[parts * offset];
  const getImag = ({ data }: Matrix, offset: number): number => (parts === 2 ? data[2 * offset + 1] : 0);
  for (let i = 0; i < n; i++) {
    let [real, imaginary] = [0, 0];
    for (let p = 0; p < n; p++) {
      const [x, y] = [i * n + p, p * n + i];
      real += getReal(a, x) * getReal(b, y) - getImag(a, x) * getImag(b, y);
      imaginary += getReal(a, x) * getImag(b, y) + getImag(a, x) * getReal(b, y);
    }
    if (real !== getReal(c, i * n + i) || imaginary !== getImag(c, i * n + i)) {
      throw new Error(`the ${n} x ${n} ${c.dtype} product is wrong at [${i}, ${i}]`);
    }
  }
}

/** Returns the median over a few rounds. The call count doubles until a round is long enough to time. */
function measureSecondsPerCall(run: () => void): number {
  const times: number[] = [];
  for (let calls = 1; times.length < ROUNDS;) {
    const start = performance.now();
    for (let call = 0; call < calls; call++) run();
    const elapsed = performance.now() - start;
    if (elapsed < ROUND_MS) calls *= 2;
    else times.push(elapsed / calls / 1000);
  }
  return times.sort((x, y) => x - y)[ROUNDS >> 1];
}

function measureGflops(n: number, dtype: DType): number {
  const [a, b, c] = [createIntegerMatrix(n, dtype, 7), createIntegerMatrix(n, dtype, 11), zeros([n, n], dtype)];
  const seconds = measureSecondsPerCall(() => runGemm(getDefaultDispatcher(), a, b, c, undefined));
  checkDiagonal(a, b, c);
  return (2 * elementTypes[dtype].parts ** 2 * n ** 3) / seconds / 1e9;
}

export function runBenchmark(sizes: number[]): void {
  const { backend, threads } = getDefaultDispatcher().context;
  const printRow = (cells: string[]): void => console.log(cells.map((cell) => cell.padStart(12)).join(""));
  console.log(`GFLOP/s on ${backend.name}, threads: at most ${threads}\n`);
  printRow(["n", ...dtypes]);
  for (const n of sizes.length > 0 ? sizes : DEFAULT_SIZES) {
    printRow([String(n), ...dtypes.map((dtype) => measureGflops(n, dtype).toFixed(1))]);
  }
}
