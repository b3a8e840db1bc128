/** The two-sided reductions to a real band. Half of their arithmetic is in the kernels' passes, and half in GEMM. */

import { type Band, readBand } from "../band/band.ts";
import { allocateMatrix } from "../core/allocation.ts";
import { decompositions } from "../core/libraries.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { ALIGNMENT } from "../dispatch/scaled-input.ts";
import { Reflectors } from "./reflectors.ts";

/** Once the trailing matrix has at most this many columns, each step updates it immediately. */
const MAX_UNBLOCKED_COLUMNS = 64;

type Panel = Record<"from" | "to" | "deferred", number> & Record<"p" | "q" | "scratch", WorkMatrix>;

/**
 * Runs each panel of steps, then subtracts its deferred update p adjoint(q) from the trailing matrix, or from its
 * `lower` triangle.
 */
function reduceInPanels(a: WorkMatrix, lower: boolean, reduce: (panel: Panel) => void): void {
  const { context, rows, cols } = a;
  const depth = cols > MAX_UNBLOCKED_COLUMNS ? 2 * ALIGNMENT : 2;
  context.withScope(() => {
    const p = allocateMatrix(context, rows, depth);
    const q = allocateMatrix(context, cols, depth);
    const scratch = allocateMatrix(context, depth, 1);
    let from = 0;
    for (; cols - from > MAX_UNBLOCKED_COLUMNS; from += ALIGNMENT) {
      const to = from + ALIGNMENT;
      reduce({ from, to, deferred: 1, p, q, scratch });
      a.submatrix(to, to).subtractProduct(p.submatrix(to, 0), q.submatrix(to, 0).adjoint, lower);
    }
    reduce({ from, to: cols, deferred: 0, p, q, scratch });
  });
}

/**
 * Computes a = Q t adjoint(Q) with a real tridiagonal t, from the lower triangle of a padded block, which it overwrites
 * (hetrd).
 */
export function tridiagonalize(a: WorkMatrix): { q: Reflectors; band: Band } {
  const { context, cols: n } = a;
  const tau = allocateMatrix(context, n, 1);
  const band = allocateMatrix(context.real, n, 2);
  const kernels = context.getKernels(decompositions);
  reduceInPanels(a, true, ({ from, to, deferred, p, q, scratch }) =>
    kernels.tridiagonalPanel({ n, from, to, deferred, a, tau, band, p, q, scratch }),
  );
  return { q: new Reflectors(a.submatrix(0, 0, n, n - 1), tau), band: readBand(band) };
}

/**
 * Computes a = left b adjoint(right) with a real upper bidiagonal b. Overwrites `a`, which must be padded and not wide
 * (gebrd).
 */
export function bidiagonalize(a: WorkMatrix): { left: Reflectors; right: Reflectors; band: Band } {
  const { context, rows: m, cols: n } = a;
  const right = allocateMatrix(context, n, n);
  const tau = allocateMatrix(context, n, 2);
  const band = allocateMatrix(context.real, n, 2);
  const kernels = context.getKernels(decompositions);
  reduceInPanels(a, false, ({ from, to, deferred, p, q, scratch }) =>
    kernels.bidiagonalPanel({ m, n, from, to, deferred, a, right, tau, band, p, q, scratch }),
  );
  return {
    left: new Reflectors(a, tau),
    right: new Reflectors(right.submatrix(0, 0, n, Math.max(n - 1, 0)), tau.submatrix(0, 1)),
    band: readBand(band),
  };
}
