/** The implicit QR sweep: bulges of two shifts each, chased down a Hessenberg matrix by reflectors of order 3. */
import { type BlockView, defineKernel } from "../../../abi/kernel.ts";
import { declareConst, declareVariable, emitFor, emitIf, range } from "../../../ir/builder.ts";
import { lessThanScalar } from "../../../ir/real.ts";
import { all, type Int, type IntLike, type Ptr, real, type Vec } from "../../../ir/values.ts";
import {
  add,
  div,
  extractFirstLane,
  fma,
  mul,
  selectLessThan,
  splatConstant,
  sqrt,
  sub,
  zero,
} from "../../../ir/vector.ts";
import { createFullSpan, type LaneSpan, singleLaneSpan } from "../../common/spans.ts";
import {
  assignElement,
  computeAbs1,
  declareElement,
  type ElementVariables,
  loadElement,
  multiplyAdd,
  multiplyElements,
  multiplySubtract,
  negateElement,
  type Parts,
  storeElement,
} from "../elements.ts";
import type { ColumnOps, RowRange } from "../householder/column-ops.ts";
import { columnMajorBlock } from "../parameters.ts";
import { BULGE_SPACING } from "./spacing.ts";

/** A sum of squares below this may have lost digits to underflow, in either precision. */
const TINY = 2 ** -80;

const subtractParts = (x: Parts, y: Parts): Parts => x.map((part, index) => sub(part, y[index]));
const divideParts = (x: Parts, y: Vec): Parts => x.map((part) => div(part, y));
const sumVectors = (terms: Vec[]): Vec => terms.reduce((sum, term) => add(sum, term));
const sumSquares = ([first, ...rest]: Vec[]): Vec => rest.reduce((sum, x) => fma(x, x, sum), mul(first, first));
const isPositive = (x: Vec) => lessThanScalar(real(0), extractFirstLane(x));

/**
 * Returns a multiple of the first column of p(h), where p is the characteristic polynomial of the 2 x 2 `shifts`
 * (laqr1).
 */
function computeFirstColumn(columnOps: ColumnOps, h: BlockView, third: Int, shifts: BlockView): Parts[] {
  const [[a, b], [c, d]] = range(2).map((i) => range(2).map((j) => columnOps.loadEntry(shifts, i, j)));
  const [[h00, h01], [h10, h11]] = range(2).map((i) => range(2).map((j) => columnOps.loadEntry(h, i, j)));
  const [fromA, fromD] = [a, d].map((shift) => columnOps.evaluate(subtractParts(h00, shift)));
  const size = declareConst("size", sumVectors([fromD, c, h10].map(computeAbs1)));
  const scale = declareConst("scale", selectLessThan(zero, size, size, splatConstant(1)));
  const [first, second, below] = [fromD, c, h10].map((x) => columnOps.evaluate(divideParts(x, scale)));
  const trace = columnOps.evaluate(subtractParts(fromA, subtractParts(d, h11)));
  return [
    multiplyAdd(multiplySubtract(multiplyElements(fromA, first), b, second), h01, below),
    multiplyElements(trace, below),
    multiplyElements(columnOps.loadEntry(h, third, 1), below),
  ];
}

/** I - tau v adjoint(v), where v starts with 1. `weights` is tau adjoint(v). */
interface Reflector {
  tail: Parts[];
  weights: Parts[];
}

/** Emits `use` with the reflector whose adjoint maps x to `beta` times a unit vector, unless x is zero (larfg). */
function withReflector(
  columnOps: ColumnOps,
  x: ElementVariables[],
  use: (reflector: Reflector, beta: Parts) => void,
): void {
  const [sum, scale] = [declareVariable("squares", sumSquares(x.flat())), declareVariable("scale", splatConstant(1))];
  emitIf(lessThanScalar(extractFirstLane(sum), real(TINY)), () => {
    scale.set(sumVectors(x.map(computeAbs1)));
    emitIf(isPositive(scale), () => {
      for (const entry of x) assignElement(entry, divideParts(entry, scale));
      sum.set(sumSquares(x.flat()));
    });
  });
  emitIf(isPositive(sum), () => {
    const [[re, ...im], ...rest] = x;
    const norm = declareConst("norm", sqrt(sum));
    // -beta, which has the head's sign so that their sum does not cancel.
    const signed = declareConst("signedNorm", selectLessThan(re, zero, negateElement([norm])[0], norm));
    const pivot = columnOps.evaluate([add(re, signed), ...im]);
    const tau = columnOps.evaluate(divideParts(pivot, signed));
    const divide = (entry: Parts): Parts =>
      im.length === 0
        ? divideParts(entry, pivot[0])
        : divideParts(multiplyElements(entry, pivot, true), sumSquares(pivot));
    const tail = rest.map((entry) => columnOps.evaluate(divide(entry)));
    const weights = [tau, ...tail.map((entry) => columnOps.evaluate(multiplyElements(tau, entry, true)))];
    use({ tail, weights }, [mul(sub(zero, signed), scale), ...columnOps.zero.slice(1)]);
  });
}

/**
 * Multiplies three elements by the reflector from the right, or by its adjoint from the left. The last is stored first,
 * so a reflector of order 2 can pass its second pointer twice.
 */
function applyReflector(
  columnOps: ColumnOps,
  { tail, weights }: Reflector,
  side: "left" | "right",
  pointers: Ptr[],
  imagOffset: Int,
): void {
  const isLeft = side === "left";
  const span: LaneSpan = isLeft ? singleLaneSpan : createFullSpan(columnOps.target);
  const x = pointers.map((from) => columnOps.evaluate(loadElement(columnOps.target, span, from, imagOffset)));
  const dot = columnOps.evaluate(tail.reduce((sum, v, i) => multiplyAdd(sum, x[i + 1], v, isLeft), x[0]));
  for (const i of [2, 1, 0])
    storeElement(span, pointers[i], imagOffset, columnOps.evaluate(multiplySubtract(x[i], dot, weights[i], isLeft)));
}

/**
 * The unreduced block spans rows `lo` to `hi`. At step s, bulge b is at row lo + s - 3 b. The reflectors are applied
 * only to columns `first` to `end`, from the cache line that contains row `first` downward. The columns of z correspond
 * to those columns.
 */
export const defineChaseKernel = (columnOps: ColumnOps) =>
  defineKernel(
    "chase",
    "Steps `from` to `to` of a sweep with a chain of bulges, each with a 2 x 2 block of `shifts` (lahqr, laqr5).",
    {
      n: "int",
      lo: "int",
      hi: "int",
      first: "int",
      end: "int",
      from: "int",
      to: "int",
      bulges: "int",
      m: "int",
      shifts: columnMajorBlock("2", "2 * bulges"),
      h: columnMajorBlock("n", "n"),
      z: columnMajorBlock("m", "end - first"),
    },
    ({ n, lo, hi, first, end, from, to, bulges, m, shifts, h, z }) => {
      const [right, bottom] = [declareConst("right", end.min(n)), declareConst("bottom", hi.min(n))];
      const [start, stop] = [declareConst("start", lo.max(first)), declareConst("stop", bottom.min(right))];
      const emitStep = (k: Int, bulge: Int): void => {
        const rowIndices = [k, k.plus(1), declareConst("third", k.plus(2).min(stop.minus(1)))];
        const x = range(3).map(() => declareElement("x", columnOps.zero));
        const assignColumn = (column: Parts[]): void => {
          for (const [i, entry] of column.entries()) assignElement(x[i], entry);
        };
        emitIf(
          k.equals(lo),
          () =>
            assignColumn(
              computeFirstColumn(
                columnOps,
                h.getSubview(k, k),
                rowIndices[2].minus(k),
                shifts.getSubview(0, bulge.times(2)),
              ),
            ),
          () => assignColumn(rowIndices.map((i) => columnOps.loadEntry(h, i, k.minus(1)))),
        );
        emitIf(k.plus(2).equals(stop), () => assignElement(x[2], columnOps.zero));

        withReflector(columnOps, x, (reflector, beta) => {
          emitIf(lo.lessThan(k), () => {
            for (const i of [2, 1, 0])
              columnOps.storeEntry(h, rowIndices[i], k.minus(1), i === 0 ? beta : columnOps.zero);
          });
          const applyFromRight = (a: BlockView, offset: IntLike, covered: RowRange): void => {
            const columns = rowIndices.map((j) => declareConst("column", a.getPointer(0, j.minus(offset))));
            emitFor("i", [...covered, columnOps.target.lanes], (i) => {
              const pointers = columns.map((column) => column.offset(i));
              applyReflector(columnOps, reflector, "right", pointers, a.imagOffset);
            });
          };
          // The left update is second, because store forwarding fails from its narrow stores to a vector load.
          applyFromRight(h, 0, columnOps.alignRows(first, k.plus(4).min(bottom)));
          const rows = rowIndices.map((i) => declareConst("row", h.getPointer(i, 0)));
          emitFor("j", [k.times(h.ld), declareConst("last", right.times(h.ld)), h.ld], (j) => {
            const pointers = rows.map((row) => row.offset(j));
            applyReflector(columnOps, reflector, "left", pointers, h.imagOffset);
          });
          applyFromRight(z, first, columnOps.alignRows(0, m));
        });
      };
      emitFor("step", [from, to], (stepIndex) =>
        emitFor("bulge", [0, bulges], (bulge) => {
          const k = declareConst("k", lo.plus(stepIndex).minus(bulge.times(BULGE_SPACING)));
          emitIf(all(k.greaterOrEqual(start), k.plus(1).lessThan(stop)), () => emitStep(k, bulge));
        }),
      );
    },
  );
