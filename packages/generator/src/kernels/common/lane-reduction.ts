/** Operations across the lanes of one vector. */
import { declareConst, range } from "../../ir/builder.ts";
import type { Vec } from "../../ir/values.ts";
import { add, shuffle, splatConstant, zero } from "../../ir/vector.ts";
import type { Target } from "../../specs/target.ts";

const listLaneBits = (lanes: number): number[] => range(Math.log2(lanes)).map((bit) => 2 ** bit);

/** Returns the vector 0, 1, 2, ... */
export function createLaneIndices({ lanes }: Target): Vec {
  const getBlendIndices = (bit: number): number[] => range(lanes).map((lane) => (lane & bit ? lanes + lane : lane));
  const terms = listLaneBits(lanes).map((bit) => shuffle(zero, splatConstant(bit), getBlendIndices(bit)));
  return declareConst(
    "lane",
    terms.reduce((sum, term) => add(sum, term), zero),
  );
}

/**
 * Reduces all lanes with `combine` and broadcasts the result. The tree depends on the vector width, so `combine` must
 * be exact.
 */
export function reduceLanes({ lanes }: Target, x: Vec, combine: (x: Vec, y: Vec) => Vec): Vec {
  return listLaneBits(lanes).reduce((partial, bit) => {
    const partners = range(lanes).map((lane) => lane ^ bit);
    return declareConst("combined", combine(partial, declareConst("other", shuffle(partial, partial, partners))));
  }, x);
}
