/** Jacobi's methods for complex128, as a careful programmer writes them by hand, on flat arrays. */

/** Scratch, and then the results: left diag(values) right. For a Hermitian matrix `right` is not made. */
interface Space extends Record<"a" | "v" | "left" | "right", Float64Array> {
  order: number[];
  values: number[];
}

export function createSpace(n: number, hermitian: boolean): Space {
  const square = (): Float64Array => new Float64Array(2 * n * n);
  const left = square();
  return { a: square(), v: square(), left, right: hermitian ? left : square(), order: [], values: [] };
}

/** The lines at p and q, whose entries are `step` apart, become c p - conj(s) q and s p + c q. */
function rotate(
  a: Float64Array,
  n: number,
  p: number,
  q: number,
  step: number,
  c: number,
  sRe: number,
  sIm: number,
): void {
  for (let k = 0; k < n; k++, p += step, q += step) {
    const pRe = a[p];
    const pIm = a[p + 1];
    const qRe = a[q];
    const qIm = a[q + 1];
    a[p] = c * pRe - sRe * qRe - sIm * qIm;
    a[p + 1] = c * pIm - sRe * qIm + sIm * qRe;
    a[q] = c * qRe + sRe * pRe - sIm * pIm;
    a[q + 1] = c * qIm + sRe * pIm + sIm * pRe;
  }
}

/** Makes a's columns orthogonal or, if it is `hermitian`, makes it diagonal. `v` gets the product of the rotations. */
function sweep(a: Float64Array, v: Float64Array, n: number, hermitian: boolean): void {
  v.fill(0);
  for (let i = 0; i < n; i++) v[2 * i * (n + 1)] = 1;
  for (let done = false; !done;) {
    done = true;
    for (let p = 0; p < n; p++) {
      for (let q = p + 1; q < n; q++) {
        let pp = 0;
        let qq = 0;
        let re = 0;
        let im = 0;
        if (hermitian) {
          pp = a[2 * p * (n + 1)];
          qq = a[2 * q * (n + 1)];
          re = a[2 * (p * n + q)];
          im = a[2 * (p * n + q) + 1];
        } else {
          for (let i = 2 * p, j = 2 * q; j < a.length; i += 2 * n, j += 2 * n) {
            pp += a[i] * a[i] + a[i + 1] * a[i + 1];
            qq += a[j] * a[j] + a[j + 1] * a[j + 1];
            re += a[i] * a[j] + a[i + 1] * a[j + 1];
            im += a[i] * a[j + 1] - a[i + 1] * a[j];
          }
        }
        const square = re * re + im * im;
        if (square <= 1e-30 * Math.abs(pp * qq)) continue;
        done = false;
        const size = Math.sqrt(square);
        const slope = (qq - pp) / (2 * size);
        const tangent = (slope < 0 ? -1 : 1) / (Math.abs(slope) + Math.sqrt(slope * slope + 1));
        const c = 1 / Math.sqrt(tangent * tangent + 1);
        const s = (c * tangent) / size;
        rotate(a, n, 2 * p, 2 * q, 2 * n, c, s * re, s * im);
        rotate(v, n, 2 * p, 2 * q, 2 * n, c, s * re, s * im);
        if (hermitian) rotate(a, n, 2 * p * n, 2 * q * n, 2, c, s * re, -s * im);
      }
    }
  }
}

export function decompose(input: Float64Array, n: number, hermitian: boolean, space: Space): Space {
  const { a, v, left, right, order, values } = space;
  a.set(input);
  sweep(a, v, n, hermitian);
  for (let j = 0; j < n; j++) {
    let squares = 0;
    for (let at = 2 * j; !hermitian && at < a.length; at += 2 * n) squares += a[at] * a[at] + a[at + 1] * a[at + 1];
    const value = hermitian ? a[2 * j * (n + 1)] : Math.sqrt(squares);
    // An insertion sort: eigenvalues ascend, and singular values descend.
    let to = j;
    for (; to > 0 && values[to - 1] > value === hermitian; to--) {
      values[to] = values[to - 1];
      order[to] = order[to - 1];
    }
    values[to] = value;
    order[to] = j;
  }
  const columns = hermitian ? v : a;
  for (let j = 0; j < n; j++) {
    const scale = hermitian ? 1 : 1 / values[j];
    for (let i = 0; i < n; i++) {
      const from = 2 * (i * n + order[j]);
      left[2 * (i * n + j)] = scale * columns[from];
      left[2 * (i * n + j) + 1] = scale * columns[from + 1];
      if (hermitian) continue;
      right[2 * (j * n + i)] = v[from];
      right[2 * (j * n + i) + 1] = -v[from + 1];
    }
  }
  return space;
}
