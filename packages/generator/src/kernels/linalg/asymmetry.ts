/** The test of whether a matrix is Hermitian. It only subtracts and takes maxima, so the order of the entries is irrelevant. */
import { declareConst, declareVariable } from "../../ir/builder.ts";
import type { Vec } from "../../ir/values.ts";
import { abs, add, mul, selectLessThan, splatConstant, sub, zero } from "../../ir/vector.ts";
import type { LinalgTarget } from "../../specs/linalg-target.ts";
import { maximum } from "./elements.ts";

export interface AsymmetryTest {
  /** Compares the real (`part` 0) or imaginary (`part` 1) parts of an entry and of its mirror. */
  compare(part: number, entry: Vec, mirror: Vec): void;
  /** Returns 1 where a difference exceeds sqrt(epsilon) times the largest part, otherwise 0. `reduce` may combine the lanes first. */
  getFlags(reduce?: (maxima: Vec) => Vec): Vec;
}

/** Returns sqrt(epsilon) for scalars of `precision` bytes. */
export const getAsymmetryTolerance = (precision: number): number =>
  precision === 4 ? Math.fround(Math.SQRT2 * 2 ** -12) : 2 ** -26;

export function createAsymmetryTest({ precision }: LinalgTarget): AsymmetryTest {
  const [maxDifference, maxPart] = [declareVariable("maxDifference", zero), declareVariable("maxPart", zero)];
  const tolerance = getAsymmetryTolerance(precision);
  return {
    compare(part, entry, mirror) {
      maxDifference.set(
        maximum(maxDifference, declareConst("difference", abs((part === 0 ? sub : add)(entry, mirror)))),
      );
      maxPart.set(maximum(maxPart, declareConst("size", maximum(abs(entry), abs(mirror)))));
    },
    getFlags: (reduce = (maxima) => maxima) =>
      selectLessThan(mul(reduce(maxPart), splatConstant(tolerance)), reduce(maxDifference), splatConstant(1), zero),
  };
}
