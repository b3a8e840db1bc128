import { allocateMatrix } from "../core/allocation.ts";
import { eigen } from "../core/libraries.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { getPanelWidth, Reflectors } from "../householder/reflectors.ts";

/** Up to this order the whole matrix is one panel. */
const MAX_UNBLOCKED_ORDER = 48;

/** Overwrites a padded `a` with a Hessenberg h, and a zero `q` with the unitary matrix of a = q h adjoint(q) (gehrd, unghr). */
export function reduceToHessenberg(a: WorkMatrix, q: WorkMatrix | undefined): void {
  const { context, rows: n } = a;
  q?.setDiagonal();
  if (n <= 2) return;
  context.withScope(() => {
    const width = n <= MAX_UNBLOCKED_ORDER ? n : getPanelWidth(n - 1);
    const [v, y] = [allocateMatrix(context, n, n), allocateMatrix(context, n, width)];
    const [tau, scratch] = [allocateMatrix(context, n, 1), allocateMatrix(context, width, 1)];
    const reflectors = new Reflectors(v.submatrix(0, 0, n, n - 1), tau);
    for (let from = 0; from < n; from += width) {
      const to = Math.min(from + width, n);
      const count = Math.min(to, n - 1) - from;
      context.getKernels(eigen).hessenbergPanel({ n, from, to, a, v, tau, y, scratch });
      if (from > 0 && count > 0) reflectors.applyPanel(from, count, a.submatrix(0, from, from).adjoint, true);
      if (to === n) break;
      const rest = a.submatrix(from, to);
      rest.subtractProduct(y.submatrix(from, 0), v.submatrix(to, from, n - to, count).adjoint);
      reflectors.applyPanel(from, count, rest, true);
    }
    if (q) reflectors.apply(q, "identity");
  });
}
