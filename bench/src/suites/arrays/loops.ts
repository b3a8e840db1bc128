/** What one would write by hand for each case, over dense n x n arrays. Complex ones are interleaved. */
import type { Reals } from "../../problem.ts";

/** It writes `z`, or returns the one value. */
export type Loop = (n: number, z: Reals, x: Reals, y: Reals) => unknown;

const add: Loop = (n, z, x, y) => {
  for (let i = 0; i < n * n; i++) z[i] = x[i] + y[i];
};

const subtractRow: Loop = (n, z, x, y) => {
  for (let i = 0; i < n; i++) for (let j = 0; j < n; j++) z[i * n + j] = x[i * n + j] - y[j];
};

const scale: Loop = (n, z, x) => {
  for (let i = 0; i < n * n; i++) z[i] = x[i] * 1.5;
};

const sumColumns: Loop = (n, z, x) => {
  z.fill(0, 0, n);
  for (let i = 0; i < n; i++) for (let j = 0; j < n; j++) z[j] += x[i * n + j];
};

export const real: Record<string, Loop> = {
  add,
  "subtract a row": subtractRow,
  "multiply by a scalar": scale,
  "multiply by a column": (n, z, x, y) => {
    for (let i = 0; i < n; i++) for (let j = 0; j < n; j++) z[i * n + j] = x[i * n + j] * y[i];
  },
  divide: (n, z, x, y) => {
    for (let i = 0; i < n * n; i++) z[i] = x[i] / y[i];
  },
  abs: (n, z, x) => {
    for (let i = 0; i < n * n; i++) z[i] = Math.abs(x[i]);
  },
  sum: (n, _, x) => {
    let total = 0;
    for (let i = 0; i < n * n; i++) total += x[i];
    return total;
  },
  "sum of each column": sumColumns,
  "mean of each row": (n, z, x) => {
    for (let i = 0; i < n; i++) {
      let total = 0;
      for (let j = 0; j < n; j++) total += x[i * n + j];
      z[i] = total / n;
    }
  },
  argmax: (n, _, x) => {
    let best = x[0];
    let at = 0;
    for (let i = 1; i < n * n; i++) {
      if (x[i] > best) {
        best = x[i];
        at = i;
      }
    }
    return at;
  },
  norm: (n, _, x) => {
    let total = 0;
    for (let i = 0; i < n * n; i++) total += x[i] * x[i];
    return Math.sqrt(total);
  },
  "four calls in turn": (n, z, x, y) => {
    add(n, z, x, y);
    subtractRow(n, z, z, y);
    scale(n, z, z, y);
    add(n, z, z, x);
  },
  map: (n, z, x) => {
    for (let i = 0; i < n * n; i++) z[i] = Math.exp(x[i]);
  },
  fromFunction: (n, z) => {
    for (let i = 0; i < n; i++) for (let j = 0; j < n; j++) z[i * n + j] = 1 / (1 + i + j);
  },
  "take rows": (n, z, x) => {
    for (let i = 0; i < n; i++) for (let j = 0; j < n; j++) z[i * n + j] = x[(n - 1 - i) * n + j];
  },
  concatenate: (n, z, x, y) => {
    const half = (n * n) / 2;
    for (let i = 0; i < half; i++) z[i] = x[i];
    for (let i = 0; i < half; i++) z[half + i] = y[i];
  },
  // The Kronecker products and `block` use the top left quarter of x, and the top left 2x2 of y.
  "kron with 2x2 last": (n, z, x, y) => {
    for (let i = 0; i < n / 2; i++)
      for (let k = 0; k < 2; k++)
        for (let j = 0; j < n / 2; j++)
          for (let l = 0; l < 2; l++) z[(2 * i + k) * n + 2 * j + l] = x[i * n + j] * y[k * n + l];
  },
  "kron with 2x2 first": (n, z, x, y) => {
    const half = n >> 1;
    for (let i = 0; i < 2; i++)
      for (let k = 0; k < half; k++)
        for (let j = 0; j < 2; j++)
          for (let l = 0; l < half; l++) z[(i * half + k) * n + j * half + l] = y[i * n + j] * x[k * n + l];
  },
  outer: (n, z, x, y) => {
    for (let i = 0; i < n; i++) for (let j = 0; j < n; j++) z[i * n + j] = x[i] * y[j];
  },
  stack: (n, z, x, y) => {
    const half = (n * n) >> 1;
    for (let i = 0; i < half; i++) z[i] = x[i];
    for (let i = 0; i < half; i++) z[half + i] = y[i];
  },
  block: (n, z, x) => {
    const half = n >> 1;
    for (let top = 0; top < n; top += half)
      for (let left = 0; left < n; left += half)
        for (let i = 0; i < half; i++) for (let j = 0; j < half; j++) z[(top + i) * n + left + j] = x[i * n + j];
  },
  tril: (n, z, x) => {
    for (let i = 0; i < n; i++) for (let j = 0; j < n; j++) z[i * n + j] = j <= i ? x[i * n + j] : 0;
  },
  full: (n, z) => {
    for (let i = 0; i < n * n; i++) z[i] = 1.5;
  },
  linspace: (n, z) => {
    const step = 1 / (n * n - 1);
    for (let i = 0; i < n * n; i++) z[i] = i * step;
  },
  exp: (n, z, x) => {
    for (let i = 0; i < n * n; i++) z[i] = Math.exp(x[i]);
  },
  log: (n, z, x) => {
    for (let i = 0; i < n * n; i++) z[i] = Math.log(x[i]);
  },
  sqrt: (n, z, x) => {
    for (let i = 0; i < n * n; i++) z[i] = Math.sqrt(x[i]);
  },
  "argsort of each row": (n, z, x) => {
    for (let i = 0; i < n; i++) {
      const indices = Array.from({ length: n }, (_, j) => j);
      z.set(
        indices.sort((j, k) => x[i * n + j] - x[i * n + k]),
        i * n,
      );
    }
  },
};

export const complex: Record<string, Loop> = {
  add: (n, z, x, y) => {
    for (let i = 0; i < 2 * n * n; i++) z[i] = x[i] + y[i];
  },
  multiply: (n, z, x, y) => {
    for (let i = 0; i < 2 * n * n; i += 2) {
      z[i] = x[i] * y[i] - x[i + 1] * y[i + 1];
      z[i + 1] = x[i] * y[i + 1] + x[i + 1] * y[i];
    }
  },
  // Like `abs` and `norm` here, it does nothing about overflow.
  divide: (n, z, x, y) => {
    for (let i = 0; i < 2 * n * n; i += 2) {
      const squares = y[i] * y[i] + y[i + 1] * y[i + 1];
      z[i] = (x[i] * y[i] + x[i + 1] * y[i + 1]) / squares;
      z[i + 1] = (x[i + 1] * y[i] - x[i] * y[i + 1]) / squares;
    }
  },
  abs: (n, z, x) => {
    for (let i = 0; i < n * n; i++) z[i] = Math.sqrt(x[2 * i] * x[2 * i] + x[2 * i + 1] * x[2 * i + 1]);
  },
  exp: (n, z, x) => {
    for (let i = 0; i < 2 * n * n; i += 2) {
      const modulus = Math.exp(x[i]);
      z[i] = modulus * Math.cos(x[i + 1]);
      z[i + 1] = modulus * Math.sin(x[i + 1]);
    }
  },
  log: (n, z, x) => {
    for (let i = 0; i < 2 * n * n; i += 2) {
      z[i] = Math.log(x[i] * x[i] + x[i + 1] * x[i + 1]) / 2;
      z[i + 1] = Math.atan2(x[i + 1], x[i]);
    }
  },
  sqrt: (n, z, x) => {
    for (let i = 0; i < 2 * n * n; i += 2) {
      const larger = Math.sqrt((Math.sqrt(x[i] * x[i] + x[i + 1] * x[i + 1]) + Math.abs(x[i])) / 2);
      const smaller = Math.abs(x[i + 1]) / (2 * larger);
      z[i] = x[i] < 0 ? smaller : larger;
      z[i + 1] = (x[i + 1] < 0 ? -1 : 1) * (x[i] < 0 ? larger : smaller);
    }
  },
  angle: (n, z, x) => {
    for (let i = 0; i < n * n; i++) z[i] = Math.atan2(x[2 * i + 1], x[2 * i]);
  },
  sum: (n, _, x) => {
    let re = 0;
    let im = 0;
    for (let i = 0; i < 2 * n * n; i += 2) {
      re += x[i];
      im += x[i + 1];
    }
    return { re, im };
  },
  norm: (n, _, x) => {
    let total = 0;
    for (let i = 0; i < 2 * n * n; i++) total += x[i] * x[i];
    return Math.sqrt(total);
  },
};

export function flatten(rows: ArrayLike<number>[], n: number): Float64Array {
  const data = new Float64Array(n * n);
  for (let i = 0; i < n; i++) {
    const row = rows[i];
    for (let j = 0; j < n; j++) data[i * n + j] = row[j];
  }
  return data;
}

export function nestedRows(data: Reals, n: number): number[][] {
  const rows = [];
  for (let i = 0; i < n; i++) {
    const row = new Array(n);
    for (let j = 0; j < n; j++) row[j] = data[i * n + j];
    rows.push(row);
  }
  return rows;
}

export function typedRows(data: Reals, n: number): Reals[] {
  const rows = [];
  for (let i = 0; i < n; i++) rows.push(data.slice(i * n, (i + 1) * n));
  return rows;
}
