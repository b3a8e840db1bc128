/**
 * Back substitution with a Schur form, for one diagonal block of another. Eigenvectors and Sylvester's equation both
 * use it.
 */
import type { WorkMatrix } from "../core/matrix.ts";
import { getPreviousBlockOrder } from "./form.ts";

/** The handling of a singular or nearly singular system. */
export interface PivotGuard {
  /** A pivot up to this magnitude is too small. */
  minPivot: number;
  /** Returns the replacement pivot for a right-hand side of magnitude `size`. May throw. */
  replace(size: number): number;
}

/** Up to four equations, five elements per row, with the right-hand side last. */
const system = /* @__PURE__ */ new Float64Array(20);
const solution = /* @__PURE__ */ new Float64Array(4);

/** Gaussian elimination with partial pivoting. */
function solveSmallSystem(n: number, guard: PivotGuard): void {
  for (let k = 0; k < n; k++) {
    let best = k;
    for (let i = k + 1; i < n; i++) if (Math.abs(system[5 * i + k]) > Math.abs(system[5 * best + k])) best = i;
    for (let j = k; j < 5 && best !== k; j++) {
      const old = system[5 * k + j];
      system[5 * k + j] = system[5 * best + j];
      system[5 * best + j] = old;
    }
    if (Math.abs(system[6 * k]) <= guard.minPivot) system[6 * k] = guard.replace(Math.abs(system[5 * k + 4]));
    for (let i = k + 1; i < n; i++) {
      const factor = system[5 * i + k] / system[6 * k];
      for (let j = k + 1; j < 5; j++) system[5 * i + j] -= factor * system[5 * k + j];
    }
  }
  for (let k = n - 1; k >= 0; k--) {
    let rest = system[5 * k + 4];
    for (let j = k + 1; j < n; j++) rest -= system[5 * k + j] * solution[j];
    solution[k] = rest / system[6 * k];
  }
}

/**
 * Solves a x + sign x b = c for real a and b of order 1 or 2. Returns x in column-major order; the next call overwrites
 * it (lasy2).
 */
export function solveBlocks(
  a: WorkMatrix,
  b: WorkMatrix,
  sign: number,
  c: WorkMatrix,
  guard: PivotGuard,
): Float64Array {
  const { rows: p, cols: q } = c;
  const { data } = c.context;
  for (let j = 0; j < q; j++) {
    for (let i = 0; i < p; i++) {
      const row = 5 * (i + p * j);
      system[row] = system[row + 1] = system[row + 2] = system[row + 3] = 0;
      for (let k = 0; k < p; k++) system[row + k + p * j] = data[a.offset + i + k * a.ld];
      for (let k = 0; k < q; k++) system[row + i + p * k] += sign * data[b.offset + k + j * b.ld];
      system[row + 4] = data[c.offset + i + j * c.ld];
    }
  }
  solveSmallSystem(p * q, guard);
  return solution;
}

/** The complex equivalent. Stores the two parts of x in `solution`. */
function solveComplexScalar(re: number, im: number, cRe: number, cIm: number, guard: PivotGuard): void {
  const size = Math.max(Math.abs(re), Math.abs(im));
  const isSmall = size <= guard.minPivot;
  const x = isSmall ? 1 : re / size;
  const y = isSmall ? 0 : im / size;
  const divisor = isSmall ? guard.replace(Math.abs(cRe) + Math.abs(cIm)) : x * re + y * im;
  solution[0] = (cRe * x + cIm * y) / divisor;
  solution[1] = (cIm * x - cRe * y) / divisor;
}

/** Subtracts (re + i im) times column k of a from column j of x, in the first `rows` rows (axpy). */
export function subtractColumn(
  x: WorkMatrix,
  j: number,
  a: WorkMatrix,
  k: number,
  rows: number,
  re: number,
  im: number,
): void {
  const { data, parts } = x.context;
  const to = x.offset + j * x.ld;
  const from = a.offset + k * a.ld;
  if (parts === 1) for (let i = 0; i < rows; i++) data[to + i] -= data[from + i] * re;
  else {
    const toIm = to + (x.ld >> 1);
    const fromIm = from + (a.ld >> 1);
    for (let i = 0; i < rows; i++) {
      const u = data[from + i];
      const v = data[fromIm + i];
      data[to + i] -= u * re - v * im;
      data[toIm + i] -= u * im + v * re;
    }
  }
}

/**
 * Overwrites c with the solution of t x + x b = c, for a Schur form t and one diagonal block b. If an element of x
 * would exceed `limit`, it scales `columns`, which contains c, so that this element is 1 (latrs, laqtr).
 */
export function backSubstitute(
  t: WorkMatrix,
  b: WorkMatrix,
  c: WorkMatrix,
  guard: PivotGuard,
  limit = Infinity,
  columns = c,
): void {
  const isComplex = t.context.parts === 2;
  const q = c.cols;
  for (let end = c.rows, p = 1; end > 0; end -= p) {
    p = isComplex ? 1 : getPreviousBlockOrder(t, end);
    const k = end - p;
    if (isComplex)
      solveComplexScalar(t.get(k, k) + b.get(0), t.getImag(k, k) + b.getImag(0), c.get(k), c.getImag(k), guard);
    else solveBlocks(t.submatrix(k, k, p, p), b, 1, c.submatrix(k, 0, p), guard);

    const count = isComplex ? 2 : p * q;
    let largest = 0;
    for (let i = 0; i < count; i++) largest = Math.max(largest, Math.abs(solution[i]));
    if (largest > limit) scaleDown(columns, largest);
    for (let j = 0; j < q; j++) {
      for (let i = 0; i < p; i++) {
        c.set(k + i, j, solution[i + p * j], solution[1]);
        subtractColumn(c, j, t, k + i, k, solution[i + p * j], solution[1]);
      }
    }
  }
}

function scaleDown(columns: WorkMatrix, divisor: number): void {
  columns.map((x) => x / divisor);
  for (let i = 0; i < solution.length; i++) solution[i] /= divisor;
}
