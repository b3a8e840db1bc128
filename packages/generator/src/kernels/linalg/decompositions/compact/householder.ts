/** Householder QR with one matrix per lane (geqr2 and ung2r). */

import { declareConst, declareVariable, emitFor, emitIf } from "../../../../ir/builder.ts";
import { type Bool, type Int, select } from "../../../../ir/values.ts";
import { div, fma, selectLessThan, splatConstant, sqrt, sub, zero } from "../../../../ir/vector.ts";
import {
  addSquares,
  assignElement,
  conjugateElement,
  declareElement,
  multiplyAdd,
  multiplyElements,
  multiplySubtract,
} from "../../elements.ts";
import { type CompactScratch, Q, TAU } from "./scratch.ts";

/**
 * A sum of squares below this may have lost digits to underflow, and is negligible relative to its column's rounding
 * errors.
 */
const MIN_SUM_OF_SQUARES = 2 ** -100;

/** Overwrites column k from the diagonal down with beta and the tail of its reflector (larfg). */
function generateReflector(batch: CompactScratch, k: Int, m: Int): void {
  const [re, ...im] = batch.load(k, k);
  const tailSquares = declareVariable("tailSquares", addSquares(zero, im));
  emitFor("i", [k.plus(1), m], (i) => tailSquares.set(addSquares(tailSquares, batch.load(i, k))));
  const minSquares = splatConstant(batch.target.precision === 4 ? MIN_SUM_OF_SQUARES : MIN_SUM_OF_SQUARES ** 9);
  const norm = declareConst("norm", sqrt(fma(re, re, tailSquares)));
  // The reciprocal preserves the sign of a zero.
  const beta = declareConst("beta", selectLessThan(div(splatConstant(1), re), zero, norm, sub(zero, norm)));
  const head = declareElement("head", [sub(re, beta), ...im]);
  const divideHead = (divisor: typeof beta) =>
    head.map((part) => selectLessThan(minSquares, tailSquares, div(part, divisor), zero));
  batch.store(TAU, k, divideHead(declareConst("divisor", sub(zero, beta))));
  const reciprocal = declareElement("reciprocal", divideHead(declareConst("divisor", addSquares(zero, head))));
  batch.store(k, k, batch.toElement(selectLessThan(minSquares, tailSquares, beta, re)));
  emitFor("i", [k.plus(1), m], (i) =>
    batch.store(i, k, declareElement("v", multiplyElements(batch.load(i, k), reciprocal, true))),
  );
}

/** Applies reflector k, or its adjoint, to some columns (larf). */
function applyReflector(batch: CompactScratch, k: Int, m: Int, columns: Int[], isAdjoint: Bool): void {
  const tau = batch.load(TAU, k);
  emitIf(isAdjoint, () => assignElement(tau, conjugateElement(tau)));
  emitFor("j", columns, (j) => {
    const first = batch.load(k, j);
    const sum = declareElement("sum", first);
    emitFor("i", [k.plus(1), m], (i) => assignElement(sum, multiplyAdd(sum, batch.load(i, j), batch.load(i, k), true)));
    assignElement(sum, multiplyElements(sum, tau));
    batch.store(
      k,
      j,
      first.map((x, part) => sub(x, sum[part])),
    );
    emitFor("i", [k.plus(1), m], (i) => batch.store(i, j, multiplySubtract(batch.load(i, j), batch.load(i, k), sum)));
  });
}

/**
 * Computes R in the upper triangle, and `width` columns of Q. With `positive`, Q is chosen so that R's diagonal is
 * non-negative.
 */
export function emitHouseholderQr(batch: CompactScratch, m: Int, n: Int, width: Int, positive: Bool): void {
  const ops = declareConst("ops", m.min(n));
  emitFor("j", [0, width], (j) => {
    emitFor("i", [0, m], (i) => batch.store(i, j.plus(Q), batch.toElement(zero)));
    batch.storeReal(j, j.plus(Q), splatConstant(1));
  });
  // Iterates forward through the matrix, then backward through Q.
  emitFor("iteration", [0, ops.times(2)], (iteration) => {
    const isForward = declareConst("isForward", iteration.lessThan(ops));
    const k = declareConst("k", select(isForward, iteration, ops.times(2).minus(1).minus(iteration)));
    emitIf(isForward, () => {
      generateReflector(batch, k, m);
      emitIf(positive, () => {
        const sign = selectLessThan(batch.loadReal(k, k), zero, splatConstant(-1), splatConstant(1));
        batch.storeReal(k, k.plus(Q), sign);
      });
    });
    const columns = [select(isForward, k.plus(1), k.plus(Q)), declareConst("end", select(isForward, n, width.plus(Q)))];
    applyReflector(batch, k, m, columns, isForward);
  });
}
