/** Golub and Kahan's implicit QR algorithm for the singular values of an upper bidiagonal matrix (bdsqr). */
import { Failure } from "../dispatch/failure.ts";
import { type Band, SWEEPS_PER_VALUE } from "./band.ts";
import type { Basis } from "./basis.ts";

/**
 * Treats d[zero] as 0, and rotates away the other element of its row (downward, updating the left vectors) or of its
 * column (upward, updating the right ones). It stops before `end`.
 */
function chaseZero({ d, e, tolerance }: Band, zero: number, end: number, basis?: Basis): void {
  const step = end > zero ? 1 : -1;
  const offDiagonal = step > 0 ? 0 : -1;
  let bulge = e[zero + offDiagonal];
  e[zero + offDiagonal] = 0;
  for (let j = zero + step; Math.abs(bulge) > tolerance; j += step) {
    const r = Math.sqrt(d[j] * d[j] + bulge * bulge);
    const c = d[j] / r;
    const s = bulge / r;
    d[j] = r;
    basis?.rotate(j, zero, c, s);
    if (j + step === end) break;
    bulge = -s * e[j + offDiagonal];
    e[j + offDiagonal] *= c;
  }
}

/**
 * Runs one sweep from `top` to `last`. Every element in that range exceeds the tolerance, so no sum of squares
 * underflows.
 */
function runSweep({ d, e }: Band, top: number, last: number, u?: Basis, v?: Basis): void {
  // Wilkinson's shift for transpose(b) b, in differences that stay accurate when the values are close.
  const corner = d[last];
  const before = d[last - 1];
  const coupling = e[last - 1];
  const above = last - 1 > top ? e[last - 2] : 0;
  const slope =
    ((before - corner) * (before + corner) + (above - coupling) * (above + coupling)) / (2 * coupling * before);
  const root = Math.sqrt(slope * slope + 1);
  const correction = coupling * (before / (slope < 0 ? slope - root : slope + root) - coupling);
  let f = ((d[top] - corner) * (d[top] + corner) + correction) / d[top];
  let bulge = e[top];

  for (let i = top; i < last; i++) {
    // The right rotation leaves (x, y) / r in column i. The left rotation needs only its direction, so it does not
    // depend on r.
    const x = f * d[i] + bulge * e[i];
    const y = bulge * d[i + 1];
    const rightSquares = f * f + bulge * bulge;
    const leftSquares = x * x + y * y;
    const r = Math.sqrt(rightSquares);
    const length = Math.sqrt(leftSquares);
    const overR = r * (1 / rightSquares);
    const overLength = length * (1 / leftSquares);

    let c = f * overR;
    let s = bulge * overR;
    if (i > top) e[i - 1] = r;
    const offDiagonal = c * e[i] - s * d[i];
    const next = c * d[i + 1];
    v?.rotate(i, i + 1, c, s);

    c = x * overLength;
    s = y * overLength;
    d[i] = length * overR;
    f = c * offDiagonal + s * next;
    d[i + 1] = c * next - s * offDiagonal;
    bulge = s * e[i + 1];
    e[i + 1] *= c;
    u?.rotate(i, i + 1, c, s);
  }
  e[last - 1] = f;
}

/** Diagonalises rows `from` to `to`. If they extend into column `to`, that column of v becomes their null vector. */
export function runImplicitQr(band: Band, from: number, to: number, u?: Basis, v?: Basis): void {
  const { d, e, tolerance } = band;
  chaseZero(band, to, from - 1, v);
  let sweeps = SWEEPS_PER_VALUE * (to - from);
  for (let last = to - 1; last > from;) {
    let top = last;
    while (top > from && Math.abs(e[top - 1]) > tolerance) top--;
    if (top === last) {
      last--;
      continue;
    }
    if (sweeps-- === 0) throw new Failure("NO_CONVERGENCE");
    let zero = last;
    while (zero >= top && Math.abs(d[zero]) > tolerance) zero--;
    if (zero < top) runSweep(band, top, last, u, v);
    else {
      d[zero] = 0;
      if (zero === last) chaseZero(band, zero, top - 1, v);
      else chaseZero(band, zero, last + 1, u);
    }
  }
  for (let i = from; i < to; i++) {
    if (d[i] < 0) v?.negate(i);
    d[i] = Math.abs(d[i]);
  }
}
