/** Scratch space for a compact batch: every element is a vector, with one matrix per lane. */

import { declareConst, range } from "../../../../ir/builder.ts";
import { type Bool, type IntLike, isNonzero, type Ptr, type Vec } from "../../../../ir/values.ts";
import { add, extractFirstLane, load, store, zero } from "../../../../ir/vector.ts";
import type { LinalgTarget } from "../../../../specs/linalg-target.ts";
import { reduceLanes } from "../../../common/lane-reduction.ts";
import { MatrixView } from "../../../common/matrix-view.ts";
import { createFullSpan } from "../../../common/spans.ts";
import { declareElement, type ElementVariables, loadElement, type Parts, storeElement } from "../../elements.ts";
import { MAX_COMPACT_ORDER } from "./methods.ts";

/**
 * Each column holds these rows, then the matrix's m rows from row 0, then the rows of its right vectors. A column's
 * scale is the product of two powers of two, because a single factor might be out of range.
 */
export const [COARSE_SCALE, FINE_SCALE, TAU, VALUE] = [-4, -3, -2, -1];
const HEIGHT = 2 * MAX_COMPACT_ORDER - COARSE_SCALE;
/** The first column of Q. */
export const Q = MAX_COMPACT_ORDER;

/**
 * The largest element is scaled to about 2 to this power, so that its fourth power and that of its rounding error are
 * normal.
 */
export const SCALED_EXPONENT = 18;

export const getCompactScratchSize = ({ lanes, parts }: LinalgTarget): number =>
  2 * MAX_COMPACT_ORDER * HEIGHT * lanes * parts;

export class CompactScratch {
  readonly target: LinalgTarget;
  readonly view: MatrixView;
  readonly epsilon: number;

  constructor(target: LinalgTarget, start: Ptr) {
    const step = target.lanes * target.parts;
    this.target = target;
    this.view = new MatrixView(
      declareConst("origin", start.offset(-COARSE_SCALE * step)),
      step,
      HEIGHT * step,
      target.lanes,
    );
    this.epsilon = 2 ** (target.precision === 4 ? -23 : -52);
  }

  load(i: IntLike, j: IntLike): ElementVariables {
    return declareElement(
      "x",
      loadElement(
        this.target,
        createFullSpan(this.target),
        declareConst("pointer", this.view.getPointer(i, j)),
        this.view.imagOffset,
      ),
    );
  }
  store(i: IntLike, j: IntLike, x: Parts): void {
    storeElement(
      createFullSpan(this.target),
      declareConst("pointer", this.view.getPointer(i, j)),
      this.view.imagOffset,
      x,
    );
  }
  loadReal(i: IntLike, j: IntLike): Vec {
    return declareConst("x", load(this.view.getPointer(i, j)));
  }
  storeReal(i: IntLike, j: IntLike, x: Vec): void {
    store(this.view.getPointer(i, j), x);
  }

  /** Returns the element whose real part is `x` and whose imaginary part is zero. */
  toElement(x: Vec): Parts {
    return range(this.target.parts).map((part) => (part === 0 ? x : zero));
  }

  /** `flags` must be non-negative in every lane. */
  isAnyLaneSet(flags: Vec): Bool {
    return isNonzero(extractFirstLane(reduceLanes(this.target, flags, add)));
  }
}
