/** The vector forms of the overflow guards in the runtime's `complex-arithmetic.ts`. */
import { declareConst, declareVariable, emitIf } from "@gemmsmith/generator/ir/builder";
import { type Bool, isNonzero, type Vec } from "@gemmsmith/generator/ir/values";
import {
  abs,
  add,
  extractFirstLane,
  mul,
  selectEqual,
  selectLessThan,
  shuffle,
  splatConstant,
  sqrt,
  zero,
} from "@gemmsmith/generator/ir/vector";
import type { Parts } from "@gemmsmith/generator/kernels/common/spans";
import { getSquaresScale, HUGE, TINY } from "@gemmsmith/runtime/matrix/complex-arithmetic";

/** Whether either float64 lane of `x`, which is not negative, is nonzero or NaN. */
export const hasNonzeroLane = (x: Vec): Bool => isNonzero(extractFirstLane(add(x, shuffle(x, x, [1, 0]))));

/** Per lane, `isSafeMagnitude(size) ? ifSafe : ifUnsafe`. */
export const selectSafe = (size: Vec, ifSafe: Vec, ifUnsafe: Vec): Vec =>
  selectLessThan(splatConstant(TINY), size, selectLessThan(size, splatConstant(HUGE), ifSafe, ifUnsafe), ifUnsafe);

/** Per lane, `getSquaresScale(squares) ** exponent`. */
function selectSquaresScale(squares: Vec, exponent: 1 | -1): Vec {
  const [small, large] = [0, Infinity].map(getSquaresScale).map((x) => splatConstant(exponent > 0 ? x : 1 / x));
  const unlessSmall = selectLessThan(splatConstant(HUGE), squares, large, splatConstant(1));
  return declareConst("scale", selectLessThan(squares, splatConstant(TINY), small, unlessSmall));
}

export const addSquares = (values: Vec[]): Vec => values.map((x) => mul(x, x)).reduce((sum, x) => add(sum, x));

/** Returns the root of a sum of squares. `sumSquares` is called again, with a scale, if the sum is out of range. */
export function computeRootOfSquares(sumSquares: (scaleTerm: (x: Vec) => Vec) => Vec): Vec {
  const squares = declareConst(
    "squares",
    sumSquares((x) => x),
  );
  const root = declareVariable("root", sqrt(squares));
  emitIf(hasNonzeroLane(declareConst("isUnsafe", selectSafe(squares, zero, splatConstant(1)))), () => {
    const scale = selectSquaresScale(squares, 1);
    const scaled = sumSquares((x) => declareConst("scaled", mul(scale, x)));
    root.set(mul(sqrt(scaled), selectSquaresScale(squares, -1)));
  });
  return root;
}

/** The absolute value, or `computeModulus`. */
export function computeMagnitude(x: Parts): Vec {
  if (x.length === 1) return abs(x[0]);
  const infinity = splatConstant(Infinity);
  const root = computeRootOfSquares((scaleTerm) => addSquares(x.map(scaleTerm)));
  return x.reduce((result, part) => selectEqual(abs(part), infinity, infinity, result), root);
}
