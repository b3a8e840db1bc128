/** The element-wise kernels of norms and the matrix exponential. They operate on full vectors, including padding. */

import { defineKernel, type Kernel, scalarArray } from "../../../abi/kernel.ts";
import { declareConst, emitFor, emitIf } from "../../../ir/builder.ts";
import { isNonzero, type Vec } from "../../../ir/values.ts";
import {
  abs,
  div,
  fma,
  load,
  mul,
  selectLessThan,
  splat,
  splatConstant,
  sqrt,
  store,
  zero,
} from "../../../ir/vector.ts";
import type { LinalgTarget } from "../../../specs/linalg-target.ts";
import { createFullSpan } from "../../common/spans.ts";
import { declareElement, loadElement, type Parts } from "../elements.ts";
import { columnMajorBlock } from "../parameters.ts";

/** Avoids squaring either part, which could overflow. */
function computeModulus(x: Parts): Vec {
  const [re, im] = declareElement("abs", x.map(abs));
  if (!im) return re;
  const [large, small] = [declareConst("large", selectLessThan(re, im, im, re)), selectLessThan(re, im, re, im)];
  const ratio = declareConst("ratio", div(small, selectLessThan(zero, large, large, splatConstant(1))));
  return mul(large, sqrt(fma(ratio, ratio, splatConstant(1))));
}

export const defineMagnitudesKernel = (target: LinalgTarget): Kernel =>
  defineKernel(
    "magnitudes",
    "Writes the absolute value of each entry.",
    { rows: "int", cols: "int", a: columnMajorBlock("rows", "cols"), to: columnMajorBlock("rows", "cols", "real") },
    ({ rows, cols, a, to }) =>
      emitFor("j", [0, cols], (j) =>
        emitFor("i", [0, rows, target.lanes], (i) =>
          store(
            to.getPointer(i, j),
            computeModulus(loadElement(target, createFullSpan(target), a.getPointer(i, j), a.imagOffset)),
          ),
        ),
      ),
  );

export const defineRowSumsKernel = (target: LinalgTarget): Kernel =>
  defineKernel(
    "rowSums",
    "Adds to `sums` each row's absolute values, times `weight`.",
    { rows: "int", cols: "int", weight: "real", a: columnMajorBlock("rows", "cols"), sums: scalarArray("rows") },
    ({ rows, cols, weight, a, sums }) => {
      const weights = declareConst("weights", splat(weight));
      emitFor("j", [0, cols], (j) =>
        emitFor("i", [0, rows, target.lanes], (i) =>
          store(
            sums.offset(i),
            fma(
              computeModulus(loadElement(target, createFullSpan(target), a.getPointer(i, j), a.imagOffset)),
              weights,
              load(sums.offset(i)),
            ),
          ),
        ),
      );
    },
  );

export const defineBlendKernel = ({ lanes }: LinalgTarget): Kernel =>
  defineKernel(
    "blend",
    "to = keep * to + weight * from. If `keep` is 0, `to` is not read.",
    { count: "int", keep: "real", to: scalarArray("count"), weight: "real", from: scalarArray("count") },
    ({ count, keep, to, weight, from }) => {
      const [keepWeights, weights] = [declareConst("keepWeights", splat(keep)), declareConst("weights", splat(weight))];
      const fill = (compute: (x: Vec, old: Vec) => Vec) => (): void =>
        emitFor("i", [0, count, lanes], (i) => store(to.offset(i), compute(load(from.offset(i)), load(to.offset(i)))));
      emitIf(
        isNonzero(keep),
        fill((x, old) => fma(weights, x, mul(keepWeights, old))),
        fill((x) => mul(weights, x)),
      );
    },
  );
