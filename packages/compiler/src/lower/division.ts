/** Complex division on float64 lanes, with the bits of the runtime's `divideComplex` loop. */
import { declareConst, emitIf } from "@gemmsmith/generator/ir/builder";
import type { Vec } from "@gemmsmith/generator/ir/values";
import {
  abs,
  add,
  div,
  mul,
  selectEqual,
  selectLessThan,
  splatConstant,
  sub,
  zero,
} from "@gemmsmith/generator/ir/vector";
import type { Parts } from "@gemmsmith/generator/kernels/common/spans";
import { declareElement, negateElement } from "@gemmsmith/generator/kernels/linalg/elements";
import { getSafeScale, HUGE, TINY } from "@gemmsmith/runtime/matrix/complex-arithmetic";
import { addSquares, hasNonzeroLane, selectSafe } from "./magnitudes.ts";

/** Per lane, `getSafeScale(size)`, unless `size` is NaN. */
function selectSafeScale(size: Vec): Vec {
  const [small, safe, large] = [0, 1, Infinity].map((x) => splatConstant(getSafeScale(x)));
  const unlessSmall = selectLessThan(size, splatConstant(HUGE), safe, large);
  return declareConst("scale", selectLessThan(splatConstant(TINY), size, unlessSmall, small));
}

/** Smith's method, scaled as in LAPACK's dladiv. */
function divideScaled(dividend: Parts, divisor: Parts): Parts {
  const [absRe, absIm] = declareElement("abs", divisor.map(abs));
  // Multiplying both operands by -i makes the divisor's real part the larger one.
  const rotate = ([re, im]: Parts): Parts =>
    declareElement("rotated", [
      selectLessThan(absRe, absIm, im, re),
      selectLessThan(absRe, absIm, negateElement([re])[0], im),
    ]);
  const [x, y] = [dividend, divisor].map(rotate);
  const [up, down] = [add(abs(x[0]), abs(x[1])), abs(y[0])].map(selectSafeScale);
  const [a, b] = declareElement(
    "dividend",
    x.map((part) => mul(part, up)),
  );
  const [c, d] = declareElement(
    "divisor",
    y.map((part) => mul(part, down)),
  );
  const ratio = declareConst("ratio", div(y[1], y[0]));
  const norm = declareConst("norm", add(c, mul(d, ratio)));
  const computePart = (first: Vec, second: Vec): Vec => {
    const product = declareConst("product", mul(second, ratio));
    const direct = declareConst("direct", div(add(first, product), norm));
    const withoutRatio = div(add(first, mul(d, div(second, c))), norm);
    const reordered = selectEqual(ratio, zero, withoutRatio, add(div(first, norm), mul(div(second, norm), ratio)));
    return selectLessThan(splatConstant(TINY), abs(product), direct, selectEqual(d, zero, direct, reordered));
  };
  return [computePart(a, b), computePart(b, negateElement([a])[0])].map((part, index) =>
    selectEqual(add(absRe, absIm), zero, div(dividend[index], zero), mul(part, div(down, up))),
  );
}

export function divideComplex([a, b]: Parts, [c, d]: Parts): Parts {
  const one = splatConstant(1);
  const [re, im] = declareElement("numerator", [add(mul(a, c), mul(b, d)), sub(mul(b, c), mul(a, d))]);
  const squares = declareConst("squares", addSquares([c, d]));
  const selectRealDivisor = (ifReal: Vec, ifComplex: Vec): Vec => selectEqual(d, zero, ifReal, ifComplex);
  const divisor = declareConst("divisor", selectRealDivisor(c, squares));
  const numerator = [selectRealDivisor(add(a, mul(b, d)), re), selectRealDivisor(sub(b, mul(a, d)), im)];
  const quotient = declareElement(
    "quotient",
    numerator.map((part) => div(part, divisor)),
  );
  const isUnsafe = [squares, abs(re), abs(im)].reduce((flag, size) => selectSafe(size, flag, one), zero);
  const needsScaling = declareConst("needsScaling", selectRealDivisor(selectEqual(c, zero, one, zero), isUnsafe));
  emitIf(hasNonzeroLane(needsScaling), () => {
    for (const [index, part] of divideScaled([a, b], [c, d]).entries())
      quotient[index].set(selectEqual(needsScaling, zero, quotient[index], part));
  });
  return quotient;
}
