/** Real tridiagonal and bidiagonal problems. Their values are computed in float64 for every input type. */
import type { WorkMatrix } from "../core/matrix.ts";
import type { Basis } from "./basis.ts";

export interface Band {
  /** The diagonal, which is overwritten with the unordered values. */
  d: number[];
  /** The off-diagonal, followed by a zero. */
  e: number[];
  /** The machine epsilon of the input type. */
  epsilon: number;
  /** Elements up to this size may be dropped, because the reduction's rounding errors are as large. */
  tolerance: number;
}

/** Implicit shifts need about two sweeps per value. Exceeding this limit means non-convergence. */
export const SWEEPS_PER_VALUE = 30;

/** Reads a real block whose two columns are the diagonal and the off-diagonal. */
export function readBand(band: WorkMatrix): Band {
  const n = band.rows;
  const { epsilon } = band.context;
  const d: number[] = [];
  const e: number[] = [];
  let largest = 0;
  for (let i = 0; i < n; i++) {
    d.push(band.get(i, 0));
    e.push(i < n - 1 ? band.get(i, 1) : 0);
    largest = Math.max(largest, Math.abs(d[i]), Math.abs(e[i]));
  }
  return { d, e, epsilon, tolerance: epsilon * largest };
}

export function isDiagonal({ e, tolerance }: Band, from: number, to: number): boolean {
  for (let i = from; i < to; i++) if (Math.abs(e[i]) > tolerance) return false;
  return true;
}

export const ASCENDING = 1;
export const DESCENDING = -1;

/** Sorts the values, and flushes their vectors. Selection sort minimises the swaps. */
export function sortValues({ d }: Band, direction: number, u?: Basis, v?: Basis): void {
  const n = d.length;
  u?.setActiveRows(0, n);
  v?.setActiveRows(0, n);
  for (let i = 0; i < n - 1; i++) {
    let first = i;
    for (let j = i + 1; j < n; j++) if (direction * d[j] < direction * d[first]) first = j;
    if (first === i) continue;
    const value = d[first];
    d[first] = d[i];
    d[i] = value;
    u?.swap(i, first);
    v?.swap(i, first);
  }
  u?.flush();
  v?.flush();
}

/**
 * Returns the indices from `from` to `to` in ascending order of value. Insertion sort is fastest on partially sorted
 * input.
 */
export function argsortAscending(values: number[], from: number, to: number): number[] {
  const order: number[] = [];
  for (let index = from; index < to; index++) {
    let position = order.push(index) - 1;
    for (; position > 0 && values[order[position - 1]] > values[index]; position--)
      order[position] = order[position - 1];
    order[position] = index;
  }
  return order;
}
