/** Arithmetic on vectors of real or complex elements. The operation order of each function is fixed. */

import { declareConst, declareVariable, range, type Variable } from "../../ir/builder.ts";
import type { Int, Ptr, Vec } from "../../ir/values.ts";
import { abs, add, div, fma, fnma, loadSplat, mul, selectLessThan, splatConstant } from "../../ir/vector.ts";
import type { LinalgTarget } from "../../specs/linalg-target.ts";
import type { LaneSpan, Parts } from "../common/spans.ts";

export type { Parts };
export type ElementVariables = Variable<"vec">[];

export const loadElement = ({ parts }: LinalgTarget, span: LaneSpan, from: Ptr, imagOffset: Int): Parts =>
  range(parts).map((part) => span.load(from.offset(imagOffset.times(part))));

export function storeElement(span: LaneSpan, to: Ptr, imagOffset: Int, x: Parts): void {
  for (const [part, value] of x.entries()) span.store(to.offset(imagOffset.times(part)), value);
}

/** Loads one element, broadcast to every lane. */
export const broadcastElement = ({ parts }: LinalgTarget, from: Ptr, imagOffset: Int): Parts =>
  range(parts).map((part) => loadSplat(from.offset(imagOffset.times(part))));

/** Evaluates `x` at this point, into one variable per part. */
export const declareElement = (name: string, x: Parts): ElementVariables =>
  x.map((value, part) => declareVariable(x.length === 1 ? name : name + ["Re", "Im"][part], value));

/** Both parts are evaluated before either is assigned. */
export function assignElement(variables: ElementVariables, x: Parts): void {
  const values = x.length === 1 ? x : x.map((value) => declareConst("next", value));
  for (const [part, value] of values.entries()) variables[part].set(value);
}

export const negateElement = (x: Parts): Parts => x.map((value) => mul(splatConstant(-1), value));
export const conjugateElement = ([re, im]: Parts): Parts => (im ? [re, ...negateElement([im])] : [re]);

/** In each lane, the greater of `x` and `y`; `x` if either is NaN. */
export const maximum = (x: Vec, y: Vec): Vec => selectLessThan(x, y, y, x);

/** Returns |re| + |im|, the magnitude used for pivoting. */
export const computeAbs1 = (x: Parts): Vec => x.map(abs).reduce((re, im) => add(re, im));

function accumulateProduct(sum: Parts, x: Parts, y: Parts, conjY: boolean, plus: typeof fma, minus: typeof fma): Parts {
  if (y.length === 1) return sum.map((value, part) => plus(x[part], y[0], value));
  const [forRe, forIm] = conjY ? [plus, minus] : [minus, plus];
  return [forRe(x[1], y[1], plus(x[0], y[0], sum[0])), forIm(x[0], y[1], plus(x[1], y[0], sum[1]))];
}

/** In the next three functions, `y` may be real when `x` is complex. */
export const multiplyAdd = (sum: Parts, x: Parts, y: Parts, conjY = false): Parts =>
  accumulateProduct(sum, x, y, conjY, fma, fnma);
export const multiplySubtract = (sum: Parts, x: Parts, y: Parts, conjY = false): Parts =>
  accumulateProduct(sum, x, y, conjY, fnma, fma);

export function multiplyElements(x: Parts, y: Parts, conjY = false): Parts {
  const [re, im] = x.map((value) => mul(value, y[0]));
  if (y.length === 1) return im ? [re, im] : [re];
  return conjY ? [fma(x[1], y[1], re), fnma(x[0], y[1], im)] : [fnma(x[1], y[1], re), fma(x[0], y[1], im)];
}

/**
 * Returns a function that divides by `y`, or by its conjugate. A complex quotient is x conj(u) / (y conj(u)), where u
 * is y scaled so that its larger part is 1, as in Smith's method. For a large y that part is 1/2, so that neither
 * product overflows.
 */
export function createDivider(y: Parts, conjY = false): (x: Parts) => Parts {
  const [re, im] = declareElement("divisor", y);
  if (!im) return (x) => x.map((value) => div(value, re));
  const [absRe, absIm] = declareElement("abs", [abs(re), abs(im)]);
  const largest = declareConst("largest", selectLessThan(absRe, absIm, absIm, absRe));
  const scale = declareConst("scale", selectLessThan(largest, splatConstant(1), splatConstant(1), splatConstant(0.5)));
  const unit = declareElement("unit", [mul(div(re, largest), scale), mul(div(im, largest), scale)]);
  const norm = declareConst("norm", multiplyElements([re, im], unit, true)[0]);
  return (x) => multiplyElements(x, unit, !conjY).map((value) => div(value, norm));
}

/** Adds the squares of the parts of `x` to `sum`. */
export const addSquares = (sum: Vec, x: Parts): Vec => x.reduce((total, part) => fma(part, part, total), sum);
