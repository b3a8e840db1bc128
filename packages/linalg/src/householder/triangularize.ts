import { allocateMatrix, allocateZeros } from "../core/allocation.ts";
import { decompositions } from "../core/libraries.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { getPanelWidth, isSmall, Reflectors } from "./reflectors.ts";

/** Computes a = Q r, where r has `rows` rows. The reflectors overwrite `a`, which must be padded (geqrf). */
export function triangularize(a: WorkMatrix, rows = Math.min(a.rows, a.cols)): { q: Reflectors; r: WorkMatrix } {
  const { context } = a;
  const r = allocateZeros(context, rows, a.cols);
  return { q: factorInPanels(a, r, allocateMatrix(context, rows, 1)), r };
}

/** Each panel is factored recursively with narrower panels, until it is small enough for the kernel. */
function factorInPanels(a: WorkMatrix, r: WorkMatrix, tau: WorkMatrix): Reflectors {
  const { context, rows: m, cols: n } = a;
  const k = Math.min(m, n);
  const q = new Reflectors(a.submatrix(0, 0, m, k), tau);
  const width = getPanelWidth(k);
  if (isSmall(q.v) || n <= width) {
    context.getKernels(decompositions).qrPanel({ m, n, a, r, tau });
    return q;
  }
  for (let j = 0; j < k; j += width) {
    const count = Math.min(width, k - j);
    const end = j + count;
    context.withScope(() => factorInPanels(a.submatrix(j, j, m - j, count), r.submatrix(j, j), tau.submatrix(j, 0)));
    if (end === n) break;
    q.applyPanel(j, count, a.submatrix(j, end), true);
    const finished = a.submatrix(j, end, count, n - end);
    r.submatrix(j, end, count, n - end).copyFrom(finished);
    finished.clear();
  }
  return q;
}
