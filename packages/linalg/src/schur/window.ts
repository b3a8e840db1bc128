/**
 * Transforms a diagonal window of a Schur form. The transformations accumulate in one matrix, which GEMM applies to the
 * rest.
 */
import { allocateZeros } from "../core/allocation.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { computeProduct } from "../core/product.ts";
import { SchurForm } from "./form.ts";

/** The rows and columns in [`lo`, `hi`). */
export interface IndexRange {
  lo: number;
  hi: number;
}

function overwriteWithProduct(part: WorkMatrix, left: WorkMatrix, right: WorkMatrix): void {
  if (part.rows * part.cols > 0) part.context.withScope(() => part.copyFrom(computeProduct(left, right)));
}

/** Applies u, which has transformed the window at row `first` of an unreduced block, to the rows before `top`, to the columns after the window and to z. */
export function applyOutside(
  { t, z }: SchurForm,
  { lo, hi }: IndexRange,
  first: number,
  u: WorkMatrix,
  top = first,
): void {
  const [order, start, end] = [u.rows, z ? 0 : lo, first + u.rows];
  const above = t.submatrix(start, first, Math.max(0, top - start), order);
  const after = t.submatrix(first, end, order, (z ? t.cols : hi) - end);
  overwriteWithProduct(above, above, u);
  overwriteWithProduct(after, u.adjoint, after);
  const basis = z?.submatrix(0, first, z.rows, order);
  if (basis) overwriteWithProduct(basis, basis, u);
}

/**
 * Runs `body` on a copy of the unreduced block's rows and columns from `first` on. If it returns true, the
 * transformation is applied to `form`.
 */
export function transformWindow(
  form: SchurForm,
  block: IndexRange,
  first: number,
  body: (window: SchurForm, u: WorkMatrix) => boolean,
): void {
  const { context } = form.t;
  const order = block.hi - first;
  context.withScope(() => {
    const [part, t, u] = [
      form.t.submatrix(first, first, order, order),
      allocateZeros(context, order, order),
      allocateZeros(context, order, order),
    ];
    t.copyFrom(part);
    if (!body(new SchurForm(t, u.setDiagonal()), u)) return;
    part.copyFrom(t);
    applyOutside(form, block, first, u);
  });
}
