/** Converts the Schur form of a balanced matrix to one of the operand, with the same eigenvalues in the same order. */

import { allocateZeros } from "../core/allocation.ts";
import { ldexp } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { computeProduct } from "../core/product.ts";
import { computeModulus } from "../core/runtime.ts";
import { findLargestPart, scaleByPowerOfTwo, scaleToSafeRange } from "../core/scaling.ts";
import { triangularize } from "../householder/triangularize.ts";
import { getAbs1, getBlockOrder, getEigenvalue, SchurForm } from "./form.ts";
import { gather } from "./structure.ts";
import { unbalanceVector } from "./vectors.ts";

/** The largest change to a column of the form, in units of n epsilon times the largest entry. */
const MAX_BACKWARD_ERROR = 4;

/** The unitary factor of diag(2^scaling) z. Sorting the rows by their scale keeps the small rows accurate. Overwrites `z`. */
function orthonormalise(z: WorkMatrix, scaling: number[]): WorkMatrix {
  const { context, rows: n } = z;
  for (let j = 0; j < n; j++) unbalanceVector(z.getColumn(j), scaling);
  const order = scaling.map((_, i) => i).sort((i, j) => scaling[j] - scaling[i] || i - j);
  gather(z, order);
  const basis = allocateZeros(context, n, n).setDiagonal();
  context.withScope(() => triangularize(z).q.apply(basis, "identity"));
  gather(
    basis,
    order.map((_, i) => order.indexOf(i)),
  );
  return basis;
}

/** Rotates the real 2 x 2 block at row k so that its diagonal entries are equal. */
function equaliseDiagonal(form: SchurForm, k: number): void {
  const { t, scratch } = form;
  const [a, b, c, d] = [t.get(k, k), t.get(k, k + 1), t.get(k + 1, k), t.get(k + 1, k + 1)];
  if (a === d) return;
  const radius = computeModulus(b + c, a - d);
  const cos = Math.sqrt((1 + Math.abs(b + c) / radius) / 2);
  const sin = (b + c < 0 ? a - d : d - a) / radius / (2 * cos);
  scratch.set(0, 0, cos);
  scratch.set(1, 0, sin);
  scratch.set(0, 1, -sin);
  scratch.set(1, 1, cos);
  form.transform(k, 2);
  t.set(k, k, (a + d) / 2);
  t.set(k + 1, k + 1, (a + d) / 2);
  t.set(k, k + 1, b * cos * cos - c * sin * sin - (a - d) * cos * sin);
  t.set(k + 1, k, c * cos * cos - b * sin * sin - (a - d) * cos * sin);
}

/** Gives the block at row k the eigenvalue `re` + i `im`. A block of order 2 must have equal diagonal entries. */
function setEigenvalue(t: WorkMatrix, k: number, order: number, re: number, im: number): void {
  t.set(k, k, re, im);
  if (order === 1) return;
  t.set(k + 1, k + 1, re);
  const [i, j] = getAbs1(t, k, k + 1) >= getAbs1(t, k + 1, k) ? [k, k + 1] : [k + 1, k];
  const larger = Math.max(im, getAbs1(t, i, j)) * (t.get(i, j) < 0 ? -1 : 1);
  t.set(i, j, larger);
  t.set(j, i, -im * (im / larger));
}

/**
 * `balanced` is the form of `a` after `scaling` and division by 2^exponent. Overwrites `a` and `balanced.z`. Returns
 * undefined if the result is not backward stable.
 */
export function unbalanceSchurForm(
  a: WorkMatrix,
  balanced: SchurForm,
  scaling: number[],
  exponent: number,
): SchurForm | undefined {
  const { context, rows: n } = a;
  const z = orthonormalise(balanced.z as WorkMatrix, scaling);
  const shift = scaleToSafeRange(a);
  const t = allocateZeros(context, n, n);
  context.withScope(() => t.setProduct(z.adjoint, computeProduct(a, z)));
  const form = new SchurForm(t, z);
  for (let k = 0; k < n; k += getBlockOrder(balanced.t, k))
    if (getBlockOrder(balanced.t, k) === 2) equaliseDiagonal(form, k);
  scaleByPowerOfTwo(t, shift);
  const tolerance = MAX_BACKWARD_ERROR * n * context.epsilon * findLargestPart(t);
  if (!Number.isFinite(tolerance)) return undefined;
  a.copyFrom(t);
  for (let k = 0; k < n; k += getBlockOrder(balanced.t, k)) {
    const order = getBlockOrder(balanced.t, k);
    const [re, im] = getEigenvalue(balanced.t, k).map((part) => ldexp(part, exponent));
    setEigenvalue(t, k, order, re, im);
    if (order === 2 && (t.get(k, k + 1) === 0 || t.get(k + 1, k) === 0)) return undefined;
    for (let j = k; j < k + order; j++) {
      let change = 0;
      for (let i = k; i < n; i++) {
        if (i >= k + order) t.set(i, j, 0);
        change += computeModulus(t.get(i, j) - a.get(i, j), t.getImag(i, j) - a.getImag(i, j));
      }
      if (!(change <= tolerance)) return undefined;
    }
  }
  return form;
}
