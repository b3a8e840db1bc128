/** The Schur form of a 2 x 2 diagonal block, and the exchange of two adjacent blocks. */

import {
  addComplex,
  type Complex,
  computeGeometricMean,
  computeQuotient,
  getSafeDivisor,
  multiplyComplex,
  normaliseInPlace,
  scaleComplex,
  sqrtComplex,
  subtractComplex,
} from "../core/complex.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { computeModulus } from "../core/runtime.ts";
import { getEntry, type SchurForm } from "./form.ts";
import { type PivotGuard, solveBlocks } from "./substitution.ts";

/**
 * The eigenvalues of [[a, b], [c, d]] are d + x and d - b c / x, where x is the larger root of x^2 - (a - d) x - b c.
 * The first has the eigenvector (x, c), and the second is the closer to d. Returns x, or NaN if it is not real.
 */
function computeRealOffset(a: number, b: number, c: number, d: number): number {
  const unit = getSafeDivisor(Math.max(Math.abs(a - d), computeGeometricMean(b, c)));
  const half = (a - d) / unit / 2;
  const root = Math.sqrt(half * half + (b / unit) * (c / unit));
  return unit * (half < 0 ? half - root : half + root);
}

/** Returns the same x in complex arithmetic, for the block at row k, and the eigenvalue closer to d. */
export function computeComplexOffset(t: WorkMatrix, k: number): { x: Complex; nearer: Complex } {
  const [b, c, d] = [getEntry(t, k, k + 1), getEntry(t, k + 1, k), getEntry(t, k + 1, k + 1)];
  const gap = subtractComplex(getEntry(t, k, k), d);
  const unit = getSafeDivisor(
    Math.max(computeModulus(...gap), computeGeometricMean(computeModulus(...b), computeModulus(...c)), 1e-290),
  );
  const [half, product] = [
    scaleComplex(gap, 0.5 / unit),
    multiplyComplex(scaleComplex(b, 1 / unit), scaleComplex(c, 1 / unit)),
  ];
  const root = sqrtComplex(...addComplex(multiplyComplex(half, half), product));
  const x = half[0] * root[0] + half[1] * root[1] < 0 ? subtractComplex(half, root) : addComplex(half, root);
  return {
    x: scaleComplex(x, unit),
    nearer: x[0] === 0 && x[1] === 0 ? d : subtractComplex(d, scaleComplex(computeQuotient(product, x), unit)),
  };
}

const pair = /* @__PURE__ */ new Float64Array(2);
const complexPair = /* @__PURE__ */ new Float64Array(4);

/** Returns the unit vector along (x, y). The next call overwrites it. */
function normalisePair(x: number, y: number): Float64Array {
  pair[0] = x;
  pair[1] = y;
  return normaliseInPlace(pair);
}

/** Applies the rotation whose first column is `complexPair`, which it normalises. */
function rotateAlong(form: SchurForm, k: number): void {
  const { scratch } = form;
  const unit = normaliseInPlace(complexPair);
  scratch.set(0, 0, unit[0], unit[1]);
  scratch.set(1, 0, unit[2], unit[3]);
  scratch.set(0, 1, -unit[2], unit[3]);
  scratch.set(1, 1, unit[0], -unit[1]);
  form.transform(k, 2);
}

/** One QR step with an exact shift makes a complex block triangular. */
function triangulariseBlock(form: SchurForm, k: number): void {
  const { t } = form;
  const [b, c, d] = [getEntry(t, k, k + 1), getEntry(t, k + 1, k), getEntry(t, k + 1, k + 1)];
  const gap = subtractComplex(getEntry(t, k, k), d);
  const { x, nearer } = computeComplexOffset(t, k);
  complexPair.set([...x, ...c]);
  rotateAlong(form, k);
  const [u, v] = [0, 2].map((getIndex): Complex => [complexPair[getIndex], -complexPair[getIndex + 1]]);
  t.set(k, k, ...addComplex(d, x));
  t.set(
    k,
    k + 1,
    ...subtractComplex(
      multiplyComplex(u, subtractComplex(multiplyComplex(b, u), multiplyComplex(gap, v))),
      multiplyComplex(c, multiplyComplex(v, v)),
    ),
  );
  t.set(k + 1, k, 0);
  t.set(k + 1, k + 1, ...nearer);
}

/** Returns the index of element (i, j) in a `DiagonalBlock`. */
const getIndex = (i: number, j: number): number => i + 4 * j;

function rotatePair(x: Float64Array, first: number, second: number, c: number, s: number): void {
  const old = x[first];
  x[first] = c * old + s * x[second];
  x[second] = c * x[second] - s * old;
}

/**
 * A diagonal block of up to order 4 of a real Schur form. It is rotated here in float64, and the rest of the matrix is
 * updated once.
 */
class DiagonalBlock {
  /** The last two columns are extra columns that receive only the row rotations. */
  readonly d = new Float64Array(24);
  private readonly q = new Float64Array(16);
  private order = 0;

  /** Returns the largest element's magnitude. */
  load(t: WorkMatrix, k: number, order: number): number {
    const { d, q } = this;
    let largest = 0;
    for (let j = 0; j < order; j++) {
      for (let i = 0; i < order; i++) {
        d[getIndex(i, j)] = t.get(k + i, k + j);
        q[getIndex(i, j)] = i === j ? 1 : 0;
        largest = Math.max(largest, Math.abs(d[getIndex(i, j)]));
      }
    }
    this.order = order;
    return largest;
  }

  /** Applies the similarity that rotates coordinate i towards x times itself plus y times coordinate j. */
  rotate(i: number, j: number, x: number, y: number, extraColumns = 0): void {
    const { d, q, order } = this;
    const unit = normalisePair(x, y);
    const c = unit[0];
    const s = unit[1];
    for (let k = 0; k < order; k++) rotatePair(d, getIndex(i, k), getIndex(j, k), c, s);
    for (let k = 4; k < 4 + extraColumns; k++) rotatePair(d, getIndex(i, k), getIndex(j, k), c, s);
    for (let k = 0; k < order; k++) {
      rotatePair(d, getIndex(k, i), getIndex(k, j), c, s);
      rotatePair(q, getIndex(k, i), getIndex(k, j), c, s);
    }
  }

  /** Makes the 2 x 2 block at row i triangular if its eigenvalues are real, and otherwise standard (lanv2). */
  standardise(i: number): void {
    const { d: entries } = this;
    const first = getIndex(i, i);
    const [a, c, b, d] = [entries[first], entries[first + 1], entries[first + 4], entries[first + 5]];
    if (c === 0) return;
    const x = computeRealOffset(a, b, c, d);
    if (!Number.isNaN(x)) {
      this.rotate(i, i + 1, x, c);
      entries[first] = d + x;
      entries[first + 1] = 0;
      entries[first + 4] = b - c;
      entries[first + 5] = x === 0 ? d : d - (b / x) * c;
    } else if (a !== d) {
      // The diagonal elements become equal at half the angle of (b + c, d - a). Rounding may then leave real
      // eigenvalues.
      const twice = b + c < 0 ? normalisePair(-b - c, a - d) : normalisePair(b + c, d - a);
      this.rotate(i, i + 1, 1 + twice[0], twice[1]);
      entries[first] = entries[first + 5] = (a + d) / 2;
      this.standardise(i);
    }
  }

  store(form: SchurForm, k: number): void {
    const { d, q, order } = this;
    for (let j = 0; j < order; j++) for (let i = 0; i < order; i++) form.scratch.set(i, j, q[getIndex(i, j)]);
    form.transform(k, order);
    for (let j = 0; j < order; j++) for (let i = 0; i < order; i++) form.t.set(k + i, k + j, d[getIndex(i, j)]);
  }
}

let sharedBlock: DiagonalBlock | undefined;

/** Returns the single instance. It is created on first use, so that a bundler can tree-shake it. */
function getSharedBlock(): DiagonalBlock {
  sharedBlock ??= new DiagonalBlock();
  return sharedBlock;
}

/** Brings the 2 x 2 diagonal block at row k to Schur form. */
export function reduceBlockToSchur(form: SchurForm, k: number): void {
  if (form.t.context.parts === 2) triangulariseBlock(form, k);
  else {
    const block = getSharedBlock();
    block.load(form.t, k, 2);
    block.standardise(0);
    block.store(form, k);
  }
}

/** The rotation along the second eigenvalue's vector exchanges two eigenvalues exactly (trexc). */
function exchangeValues(form: SchurForm, k: number): void {
  const { t } = form;
  const [upper, offDiagonal, lower] = [getEntry(t, k, k), getEntry(t, k, k + 1), getEntry(t, k + 1, k + 1)];
  if (upper[0] === lower[0] && upper[1] === lower[1]) return;
  for (let part = 0; part < 2; part++) {
    complexPair[part] = offDiagonal[part];
    complexPair[2 + part] = lower[part] - upper[part];
  }
  rotateAlong(form, k);
  t.set(k, k, lower[0], lower[1]);
  t.set(k, k + 1, offDiagonal[0], -offDiagonal[1]);
  t.set(k + 1, k, 0);
  t.set(k + 1, k + 1, upper[0], upper[1]);
}

/**
 * Exchanges the block of order p at row k with the following block of order q, after Bai and Demmel (1993). Returns
 * false, with `form` unchanged, if their eigenvalues are too close for the exchange to be backward stable (laexc).
 */
export function exchangeBlocks(form: SchurForm, k: number, p: number, q: number): boolean {
  const { t } = form;
  const order = p + q;
  if (order === 2) {
    exchangeValues(form, k);
    return true;
  }
  const block = getSharedBlock();
  const { d } = block;
  const minPivot = Math.max(t.context.epsilon * block.load(t, k, order), Number.MIN_VALUE);
  const guard: PivotGuard = { minPivot, replace: () => minPivot };
  const x = solveBlocks(
    t.submatrix(k, k, p, p),
    t.submatrix(k + p, k + p, q, q),
    -1,
    t.submatrix(k, k + p, p, q),
    guard,
  );

  // The columns of [-x; I] span the lower block's invariant subspace, and their QR factorisation moves it first.
  for (let j = 0; j < q; j++) {
    for (let i = 0; i < order; i++) d[getIndex(i, 4 + j)] = i < p ? -x[i + p * j] : i === p + j ? 1 : 0;
  }
  for (let j = 0; j < q; j++) {
    for (let i = j + 1; i <= p + j; i++) {
      if (d[getIndex(i, 4 + j)] !== 0) block.rotate(j, i, d[getIndex(j, 4 + j)], d[getIndex(i, 4 + j)], q);
    }
  }
  for (let j = 0; j < q; j++) {
    for (let i = q; i < order; i++) {
      if (!(Math.abs(d[getIndex(i, j)]) <= 10 * minPivot)) return false;
      d[getIndex(i, j)] = 0;
    }
  }
  if (q === 2) block.standardise(0);
  if (p === 2) block.standardise(q);
  block.store(form, k);
  return true;
}
