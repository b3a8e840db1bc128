/**
 * Jacobi's method: two-sided for a Hermitian matrix, one-sided for the SVD (gesvj). A converged lane uses identity
 * rotations, which change only the signs of zeros, so no matrix's result depends on the other lanes.
 */

import { declareConst, declareVariable, emitFor, emitIf, emitWhile } from "../../../../ir/builder.ts";
import { all, type Bool, type Int, int, not, select, type Vec } from "../../../../ir/values.ts";
import { abs, add, div, fma, mul, selectLessThan, splatConstant, sqrt, sub, zero } from "../../../../ir/vector.ts";
import {
  addSquares,
  assignElement,
  conjugateElement,
  declareElement,
  multiplyAdd,
  multiplyElements,
  multiplySubtract,
  type Parts,
} from "../../elements.ts";
import { type CompactScratch, TAU, VALUE } from "./scratch.ts";

/** Convergence is quadratic, and typically takes seven sweeps. */
const MAX_SWEEPS = 40;

export interface JacobiProblem {
  isHermitian: Bool;
  m: Int;
  n: Int;
  /** The row count of the matrix and its right vectors together. */
  rows: Int;
  /** The matrix's largest entry. */
  largest: Vec;
}

/**
 * Returns the rotation that diagonalises [alpha, gamma; conj(gamma), beta], and the shift that it subtracts from alpha
 * and adds to beta.
 */
function computeRotation(alpha: Vec, beta: Vec, gamma: Parts, square: Vec, isActive: Vec) {
  const selectIfActive = (name: string, ifTrue: Vec, ifFalse: Vec): Vec =>
    declareConst(name, selectLessThan(zero, isActive, ifTrue, ifFalse));
  const gap = declareConst("gap", mul(sub(beta, alpha), splatConstant(0.5)));
  const sign = declareConst("sign", selectLessThan(gap, zero, splatConstant(-1), splatConstant(1)));
  const adjacent = declareConst("adjacent", add(abs(gap), sqrt(fma(gap, gap, square))));
  const hypotenuse = declareConst("hypotenuse", sqrt(fma(adjacent, adjacent, square)));
  return {
    cosine: selectIfActive("cosine", div(adjacent, hypotenuse), splatConstant(1)),
    sine: declareElement("sine", multiplyElements(gamma, [selectIfActive("factor", div(sign, hypotenuse), zero)])),
    shift: selectIfActive("shift", div(mul(sign, square), adjacent), zero),
  };
}

/** Stores the rotation in row `TAU`. Returns 1 in the lanes where it is not the identity. */
function chooseRotation(batch: CompactScratch, { isHermitian, m, largest }: JacobiProblem, p: Int, q: Int): Vec {
  const [alpha, beta, gamma] = [
    declareVariable("alpha", zero),
    declareVariable("beta", zero),
    declareElement("gamma", batch.toElement(zero)),
  ];
  const noise = declareConst("noise", mul(largest, splatConstant(batch.epsilon / 4)));
  const negligible = declareVariable("negligible", mul(noise, noise));
  emitIf(
    isHermitian,
    () => {
      alpha.set(batch.loadReal(VALUE, p));
      beta.set(batch.loadReal(VALUE, q));
      assignElement(gamma, batch.load(p, q));
      batch.store(p, q, batch.toElement(zero));
      batch.store(q, p, batch.toElement(zero));
    },
    () => {
      emitFor("i", [0, m], (i) => {
        const [x, y] = [batch.load(i, p), batch.load(i, q)];
        alpha.set(addSquares(alpha, x));
        beta.set(addSquares(beta, y));
        assignElement(gamma, multiplyAdd(gamma, y, x, true));
      });
      negligible.set(fma(mul(alpha, splatConstant((3 * batch.epsilon) ** 2)), beta, mul(negligible, add(alpha, beta))));
    },
  );
  const square = declareConst("square", addSquares(zero, gamma));
  const isActive = declareConst("isActive", selectLessThan(negligible, square, splatConstant(1), zero));
  batch.storeReal(TAU, p, splatConstant(1));
  batch.store(TAU, q, batch.toElement(zero));
  emitIf(batch.isAnyLaneSet(isActive), () => {
    const { cosine, sine, shift } = computeRotation(alpha, beta, gamma, square, isActive);
    batch.storeReal(VALUE, p, sub(alpha, shift));
    batch.storeReal(VALUE, q, add(beta, shift));
    batch.storeReal(TAU, p, cosine);
    batch.store(TAU, q, sine);
  });
  return isActive;
}

function applyRotation(batch: CompactScratch, { isHermitian, n, rows }: JacobiProblem, p: Int, q: Int): void {
  const [cosine, sine] = [batch.loadReal(TAU, p), batch.load(TAU, q)];
  emitFor("i", [0, rows], (i) => {
    const [x, y] = [batch.load(i, p), batch.load(i, q)];
    const first = declareElement("first", multiplySubtract(multiplyElements(x, [cosine]), y, sine, true));
    const second = declareElement("second", multiplyAdd(multiplyElements(y, [cosine]), x, sine));
    batch.store(i, p, first);
    batch.store(i, q, second);
    emitIf(all(isHermitian, i.lessThan(n)), () => {
      batch.store(p, i, conjugateElement(first));
      batch.store(q, i, conjugateElement(second));
    });
  });
}

/**
 * Emits one sweep in Brent and Luk's round-robin order. The pairs of a round are disjoint, so all its rotations are
 * computed before any is applied, which overlaps their square roots. Returns a positive value in the lanes that
 * rotated.
 */
function emitSweep(batch: CompactScratch, problem: JacobiProblem): Vec {
  const { n } = problem;
  // The columns form a cycle of odd length. With an even count, the extra column pairs with the one that has no
  // partner.
  const cycleLength = declareConst("cycleLength", n.minus(1).roundDown(2).plus(1));
  const rotated = declareVariable("rotated", zero);
  emitFor("round", [0, cycleLength], (round) => {
    const forEachPair = (body: (p: Int, q: Int) => void): void =>
      emitFor("pair", [cycleLength.minus(n).plus(1), declareConst("end", cycleLength.plus(1).divFloor(2))], (pair) => {
        const [firstColumn, secondColumn] = [round.plus(pair), round.minus(pair).plus(cycleLength)].map((index) =>
          select(index.lessThan(cycleLength), index, index.minus(cycleLength)),
        );
        body(declareConst("p", firstColumn), declareConst("q", select(pair.equals(0), cycleLength, secondColumn)));
      });
    const needed = declareVariable("needed", zero);
    forEachPair((p, q) => needed.set(add(needed, chooseRotation(batch, problem, p, q))));
    emitIf(batch.isAnyLaneSet(needed), () => forEachPair((p, q) => applyRotation(batch, problem, p, q)));
    rotated.set(add(rotated, needed));
  });
  return rotated;
}

/** Sorts the columns by their values: ascending if Hermitian, otherwise descending. Converts -0 to +0. */
function sortColumns(batch: CompactScratch, { isHermitian, n, rows }: JacobiProblem): void {
  const sign = declareVariable("sign", splatConstant(-1));
  emitIf(isHermitian, () => sign.set(splatConstant(1)));
  emitFor("p", [0, n], (p) =>
    emitFor("q", [p.plus(1), n], (q) => {
      const [pKey, qKey] = [p, q].map((j) => declareConst("key", mul(sign, batch.loadReal(VALUE, j))));
      emitFor("i", [VALUE, rows], (i) => {
        const [x, y] = [batch.load(i, p), batch.load(i, q)];
        const selectByKey = (ifTrue: Parts, ifFalse: Parts): Parts =>
          ifTrue.map((entry, part) => add(selectLessThan(qKey, pKey, entry, ifFalse[part]), zero));
        batch.store(i, p, selectByKey(y, x));
        batch.store(i, q, selectByKey(x, y));
      });
    }),
  );
}

/** Computes the sorted values and their vectors. Returns 1 in the lanes that did not converge. */
export function emitJacobi(batch: CompactScratch, problem: JacobiProblem): Vec {
  const { isHermitian, m, n, rows } = problem;
  emitFor("j", [0, n], (j) => {
    // A Hermitian diagonal is stored separately, so that rotating two columns leaves their 2 x 2 block zero.
    batch.store(VALUE, j, batch.toElement(batch.loadReal(j, j)));
    emitIf(isHermitian, () => batch.store(j, j, batch.toElement(zero)));
    emitFor("i", [m, rows], (i) => batch.store(i, j, batch.toElement(zero)));
    batch.storeReal(m.plus(j), j, splatConstant(1));
  });
  const [sweeps, rotated] = [declareVariable("sweeps", int(0)), declareVariable("unconverged", zero)];
  emitWhile(sweeps.lessThan(MAX_SWEEPS), () => {
    rotated.set(emitSweep(batch, problem));
    sweeps.set(select(batch.isAnyLaneSet(rotated), sweeps.plus(1), int(MAX_SWEEPS)));
  });
  emitIf(not(isHermitian), () =>
    emitFor("j", [0, n], (j) => {
      const sum = declareVariable("sum", zero);
      emitFor("i", [0, m], (i) => sum.set(addSquares(sum, batch.load(i, j))));
      batch.storeReal(VALUE, j, sqrt(sum));
    }),
  );
  sortColumns(batch, problem);
  return selectLessThan(zero, rotated, splatConstant(1), zero);
}
