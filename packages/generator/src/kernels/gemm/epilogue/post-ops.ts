/**
 * Post-ops, which follow the bias: an activation for floats, or requantization for integers. Each updates a region of C
 * in place.
 */

import { type PostOpName, postOps } from "../../../abi/job.ts";
import {
  type Callable,
  declareConst,
  declareVariable,
  defineFunction,
  emitFor,
  emitIf,
  emitIfChain,
} from "../../../ir/builder.ts";
import { requantize, splatBits } from "../../../ir/integer.ts";
import { all, any, type Bool, type Int, not, type Ptr, real, select, type Vec } from "../../../ir/values.ts";
import { loadSplat, mul, selectLessThan, splat, zero } from "../../../ir/vector.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { forEachSpan, getElementPointer, viewParameters } from "../../common/matrix-view.ts";
import { type LaneSpan, singleLaneSpan } from "../../common/spans.ts";
import { readFields } from "../job.ts";

/** `scales` holds float32 values, and is read only if `scaled` is true. */
const parameters = {
  job: "job",
  c: viewParameters,
  scales: viewParameters,
  scaled: "bool",
  rows: "int",
  cols: "int",
} as const;

/** The bit pattern of 1 in float32. */
const FLOAT32_ONE_BITS = 0x3f800000;

export function definePostOp(set: KernelSet): Callable<typeof parameters> {
  return defineFunction(
    "post_op",
    "Applies the job's post-op.",
    parameters,
    ({ c, scales, scaled, rows, cols, ...args }) => {
      const job = readFields(args.job);
      const isPostOp = (name: PostOpName): Bool => job.postOp.equals(postOps.indexOf(name));

      const mapElements =
        (isVectorizable: Bool, transform: (x: Vec, span: LaneSpan, i: Int, j: Int) => Vec) => (): void =>
          emitFor("j", [0, cols], (j) => {
            const column = declareConst("column", getElementPointer(c, 0, j));
            const applyAt = (span: LaneSpan, pointer: Ptr, i: Int): void =>
              span.store(pointer, transform(declareConst("x", span.load(pointer)), span, i, j));
            emitIf(
              all(set.lanes > 1, c.rowStride.equals(1), isVectorizable),
              () => forEachSpan(set, rows, (span, i) => applyAt(span, column.offset(i), i)),
              () =>
                emitFor("i", [0, rows], (i) =>
                  applyAt(singleLaneSpan, declareConst("pointer", column.offset(i.times(c.rowStride))), i),
                ),
            );
          });

      if (set.products) {
        const minValue = declareConst("minValue", select(isPostOp("int8"), real(-128), real(0)));
        mapElements(any(not(scaled), scales.rowStride.equals(0), scales.rowStride.equals(1)), (sums, span, i, j) => {
          const [scale, pointer] = [
            declareVariable("scale", splatBits(FLOAT32_ONE_BITS)),
            getElementPointer(scales, i, j),
          ];
          emitIf(scaled, () =>
            emitIf(
              scales.rowStride.equals(1),
              () => scale.set(span.load(pointer)),
              () => scale.set(loadSplat(pointer)),
            ),
          );
          return requantize(sums, scale, job.factor, job.zeroPoint, minValue);
        })();
      } else {
        const slope = declareConst("slopes", splat(job.slope));
        emitIfChain(
          [isPostOp("relu"), mapElements(all(), (x) => selectLessThan(x, zero, zero, x))],
          [true, mapElements(all(), (x) => selectLessThan(x, zero, mul(slope, x), x))],
        );
      }
    },
  );
}
