/** Small products as programs make them: no call has the arguments of the one before. */
import { type Engine, gemmsmith } from "../library.ts";
import { ownCopy } from "../peers/loop.ts";
import { createProblem, type DType, type Reals, randomStream } from "../problem.ts";

const { slice, view } = gemmsmith;

/** A sweep has this many different calls, which is more than a cache of whole calls would hold. */
export const STEPS = 1000;

/** One step of a sweep, written both ways. Each writes to `output`. */
export interface Sweep {
  output: Reals;
  gemm(step: number): unknown;
  loop(step: number): unknown;
}

/** A starts at `x`, with its rows `lda` apart; B and C are dense. */
function realLoop(m: number, n: number, k: number, a: Reals, x: number, lda: number, b: Reals, c: Reals): void {
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      let sum = 0;
      for (let p = 0; p < k; p++) sum += a[x + i * lda + p] * b[p * n + j];
      c[i * n + j] = sum;
    }
  }
}

/** The matrices start at the elements `x`, `y` and `z`. Their rows are `ld` apart, or dense if that is 0. */
function complexLoop(
  m: number,
  n: number,
  k: number,
  ld: number,
  a: Reals,
  x: number,
  b: Reals,
  y: number,
  c: Reals,
  z: number,
  alpha?: { re: number; im: number },
): void {
  const lda = ld || k;
  const ldb = ld || n;
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      let re = 0;
      let im = 0;
      for (let p = 0; p < k; p++) {
        const left = 2 * (x + i * lda + p);
        const right = 2 * (y + p * ldb + j);
        re += a[left] * b[right] - a[left + 1] * b[right + 1];
        im += a[left] * b[right + 1] + a[left + 1] * b[right];
      }
      const to = 2 * (z + i * ldb + j);
      c[to] = alpha ? alpha.re * re - alpha.im * im : re;
      c[to + 1] = alpha ? alpha.re * im + alpha.im * re : im;
    }
  }
}

const randomArray = (length: number, seed: number): Reals => Float64Array.from({ length }, randomStream(seed));
const COMPLEX = { dtype: "complex128" } as const;
const sixBySix = (data: Reals) => view(data, [6, 6], COMPLEX);

function movingSlice(n: number): (engine: Engine) => Sweep {
  return (engine) => {
    const [side, loop] = [48, ownCopy(realLoop)];
    const [field, b, c] = [randomArray(side * side, 1), randomArray(n * n, 2), new Float64Array(n * n)];
    const [whole, right, result] = [view(field, [side, side]), view(b, [n, n]), view(c, [n, n])];
    return {
      output: c,
      gemm(step) {
        const row = step >> 5;
        const column = step & 31;
        engine.gemm(slice(whole, [row, row + n], [column, column + n]), right, result);
      },
      loop: (step) => loop(n, n, n, field, (step >> 5) * side + (step & 31), side, b, c),
    };
  };
}

function newAlpha(engine: Engine): Sweep {
  const loop = ownCopy(complexLoop);
  const [a, b, c] = [1, 2, 3].map((seed) => randomArray(72, seed));
  const [left, right, result] = [a, b, c].map(sixBySix);
  return {
    output: c,
    gemm: (step) => engine.gemm(left, right, result, { alpha: { re: 0.5 + step / STEPS, im: 1.5 - step / STEPS } }),
    loop: (step) => loop(6, 6, 6, 0, a, 0, b, 0, c, 0, { re: 0.5 + step / STEPS, im: 1.5 - step / STEPS }),
  };
}

function inPlace(engine: Engine): Sweep {
  const loop = ownCopy(complexLoop);
  // A unitary, so that the products stay finite.
  const a = createProblem("complex128", "6:inplace").a.data;
  const [all, product] = [randomArray(16 * 72, 2), new Float64Array(72)];
  const bs = Array.from({ length: 16 }, (_, index) => all.subarray(72 * index, 72 * (index + 1)));
  const [left, rights] = [sixBySix(a), bs.map(sixBySix)];
  return {
    output: all,
    gemm: (step) => engine.gemm(left, rights[step & 15], rights[step & 15]),
    loop(step) {
      loop(6, 6, 6, 0, a, 0, bs[step & 15], 0, product, 0);
      bs[step & 15].set(product);
    },
  };
}

/** The blocks lie side by side, so that their ranges of addresses overlap though their elements do not. */
function disjointBlocks(engine: Engine): Sweep {
  const [side, loop] = [48, ownCopy(complexLoop)];
  const data = randomArray(2 * side * side, 1);
  const whole = view(data, [side, side], COMPLEX);
  const corners = Array.from({ length: STEPS }, (_, step) => [step % 40, 12 + Math.floor(step / 40)]);
  const blocks = corners.map(([row, last]) => [0, 6, last].map((at) => slice(whole, [row, row + 6], [at, at + 6])));
  return {
    output: data,
    gemm: (step) => engine.gemm(blocks[step][0], blocks[step][1], blocks[step][2]),
    loop(step) {
      const start = corners[step][0] * side;
      loop(6, 6, 6, side, data, start, data, start + 6, data, start + corners[step][1]);
    },
  };
}

function freshViews(engine: Engine): Sweep {
  const loop = ownCopy(complexLoop);
  const inputs = Array.from({ length: 16 }, (_, index) => randomArray(72, index + 1));
  const c = new Float64Array(72);
  return {
    output: c,
    gemm: (step) => engine.gemm(sixBySix(inputs[step & 15]), sixBySix(inputs[(step >> 4) & 15]), sixBySix(c)),
    loop: (step) => loop(6, 6, 6, 0, inputs[step & 15], 0, inputs[(step >> 4) & 15], 0, c, 0),
  };
}

/** Every m, n and k from 6 to 15, in a scattered order. */
function newShape(engine: Engine): Sweep {
  const loop = ownCopy(complexLoop);
  const [a, b, c] = [1, 2, 3].map((seed) => randomArray(2 * 15 * 15, seed));
  const [ms, ns, ks] = [1, 10, 100].map((digit) =>
    Array.from({ length: STEPS }, (_, step) => 6 + (Math.floor((step * 387) / digit) % 10)),
  );
  const matrix = (data: Reals, rows: number, columns: number) => view(data, [rows, columns], COMPLEX);
  return {
    output: c,
    gemm: (at) => engine.gemm(matrix(a, ms[at], ks[at]), matrix(b, ks[at], ns[at]), matrix(c, ms[at], ns[at])),
    loop: (at) => loop(ms[at], ns[at], ks[at], 0, a, 0, b, 0, c, 0),
  };
}

export const SWEEPS: Partial<Record<DType, Record<string, (engine: Engine) => Sweep>>> = {
  float64: Object.fromEntries([8, 9, 10].map((n) => [`${n}: moving slice`, movingSlice(n)])),
  complex128: {
    "6: new alpha": newAlpha,
    "6: in place": inPlace,
    "6: disjoint blocks": disjointBlocks,
    "6: fresh views": freshViews,
    "6 to 15: new shape": newShape,
  },
};
