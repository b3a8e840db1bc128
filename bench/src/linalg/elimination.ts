/** Gaussian elimination with partial pivoting on interleaved complex numbers. It overwrites `a`, and solves in `x`. */
export function solve(n: number, a: Float64Array, x: Float64Array): Float64Array {
  for (let k = 0; k < n; k++) {
    let p = k;
    let best = 0;
    for (let i = k; i < n; i++) {
      const size = Math.abs(a[2 * (i * n + k)]) + Math.abs(a[2 * (i * n + k) + 1]);
      if (size > best) {
        best = size;
        p = i;
      }
    }
    for (let j = 2 * k; p !== k && j < 2 * n; j++) swap(a, 2 * k * n + j, 2 * p * n + j);
    swap(x, 2 * k, 2 * p);
    swap(x, 2 * k + 1, 2 * p + 1);
    const pivot = 2 * (k * n + k);
    const squares = a[pivot] * a[pivot] + a[pivot + 1] * a[pivot + 1];
    const inverseRe = a[pivot] / squares;
    const inverseIm = -a[pivot + 1] / squares;
    a[pivot] = inverseRe;
    a[pivot + 1] = inverseIm;
    for (let i = k + 1; i < n; i++) {
      const row = 2 * (i * n + k);
      const re = a[row] * inverseRe - a[row + 1] * inverseIm;
      const im = a[row] * inverseIm + a[row + 1] * inverseRe;
      for (let j = 2; j < 2 * (n - k); j += 2) {
        a[row + j] -= re * a[pivot + j] - im * a[pivot + j + 1];
        a[row + j + 1] -= re * a[pivot + j + 1] + im * a[pivot + j];
      }
      x[2 * i] -= re * x[2 * k] - im * x[2 * k + 1];
      x[2 * i + 1] -= re * x[2 * k + 1] + im * x[2 * k];
    }
  }
  for (let i = n - 1; i >= 0; i--) {
    let re = x[2 * i];
    let im = x[2 * i + 1];
    for (let j = i + 1; j < n; j++) {
      const at = 2 * (i * n + j);
      re -= a[at] * x[2 * j] - a[at + 1] * x[2 * j + 1];
      im -= a[at] * x[2 * j + 1] + a[at + 1] * x[2 * j];
    }
    const pivot = 2 * (i * n + i);
    x[2 * i] = re * a[pivot] - im * a[pivot + 1];
    x[2 * i + 1] = re * a[pivot + 1] + im * a[pivot];
  }
  return x;
}

function swap(array: Float64Array, i: number, j: number): void {
  const kept = array[i];
  array[i] = array[j];
  array[j] = kept;
}
