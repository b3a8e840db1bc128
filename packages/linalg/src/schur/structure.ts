/** The permutation of a square matrix to block upper triangular form. */
import { allocateMatrix } from "../core/allocation.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { getAbs1 } from "./form.ts";
import type { IndexRange } from "./window.ts";

/** With its rows and columns in `order`, the matrix is block upper triangular with irreducible diagonal `blocks`. */
export interface BlockStructure {
  order: number[];
  blocks: IndexRange[];
}

function hasFullOffDiagonals(a: WorkMatrix): boolean {
  for (let i = 1; i < a.rows; i++) if (getAbs1(a, i, i - 1) === 0 || getAbs1(a, i - 1, i) === 0) return false;
  return true;
}

/** Tarjan's strongly connected components, without recursion. An upper triangular matrix keeps its order. */
export function findBlockStructure(a: WorkMatrix): BlockStructure {
  const n = a.rows;
  const order: number[] = [];
  if (n > 0 && hasFullOffDiagonals(a)) {
    for (let i = 0; i < n; i++) order.push(i);
    return { order, blocks: [{ lo: 0, hi: n }] };
  }
  const blocks: IndexRange[] = [];
  const stack: number[] = [];
  // A vertex's 1-based index in `stack`: 0 before its visit, and n + 1 after its component is complete.
  const stackIndex = new Array<number>(n).fill(0);
  const lowLink = new Array<number>(n).fill(0);
  const nextRow = new Array<number>(n).fill(0);
  for (let root = 0; root < n; root++) {
    const path = stackIndex[root] === 0 ? [root] : [];
    while (path.length > 0) {
      const j = path[path.length - 1];
      if (stackIndex[j] === 0) stackIndex[j] = lowLink[j] = stack.push(j);
      let i = nextRow[j];
      for (; i < n; i++) {
        if (getAbs1(a, i, j) === 0) continue;
        if (stackIndex[i] === 0) break;
        lowLink[j] = Math.min(lowLink[j], lowLink[i]);
      }
      nextRow[j] = i;
      if (i < n) {
        path.push(i);
        continue;
      }
      path.pop();
      if (lowLink[j] < stackIndex[j]) continue;
      const lo = order.length;
      for (const vertex of stack.splice(stackIndex[j] - 1).sort((x, y) => x - y)) {
        stackIndex[vertex] = lowLink[vertex] = n + 1;
        order.push(vertex);
      }
      blocks.push({ lo, hi: order.length });
    }
  }
  return { order, blocks };
}

/** A block is graded if the norms of its rows differ by more than this ratio. */
const MIN_GRADING_RATIO = 256;

/** Sorts each graded block by decreasing row norm, the order in which QR iteration preserves small eigenvalues. */
export function sortGradedBlocks(a: WorkMatrix, { order, blocks }: BlockStructure): void {
  const norms = new Array<number>(a.rows).fill(0);
  for (const { lo, hi } of blocks) {
    if (hi - lo < 3) continue;
    const indices = order.slice(lo, hi);
    let [minNorm, maxNorm] = [Infinity, 0];
    for (const i of indices) {
      for (const j of indices) norms[i] += getAbs1(a, i, j);
      minNorm = Math.min(minNorm, norms[i]);
      maxNorm = Math.max(maxNorm, norms[i]);
    }
    if (maxNorm <= MIN_GRADING_RATIO * minNorm) continue;
    for (const [rank, i] of indices.sort((x, y) => norms[y] - norms[x] || x - y).entries()) order[lo + rank] = i;
  }
}

/** Entry (i, j) takes the value of entry (rows[i], columns[j]). */
export function gather(a: WorkMatrix, rows: number[], columns?: number[]): void {
  a.context.withScope(() => {
    const old = allocateMatrix(a.context, a.rows, a.cols);
    old.copyFrom(a);
    for (let j = 0; j < a.cols; j++) {
      const from = columns ? columns[j] : j;
      for (let i = 0; i < a.rows; i++) a.set(i, j, old.get(rows[i], from), old.getImag(rows[i], from));
    }
  });
}
