/**
 * The O(k^2) kernels for the secular equation 1 + sum of z_j^2 / (p_j - x) = 0, where p_j is d_j, or its square if
 * `squared`. `poles` has the columns d and z. A root is stored as the nearest d and its offset from that pole, in the
 * first two columns of `roots`, so that every difference p_j - x keeps its relative accuracy. Each lane holds one root
 * or pole, and no sum crosses lanes.
 */

import { defineKernel, type LinalgTarget } from "../../../abi/kernel.ts";
import { declareConst, declareVariable, emitFor } from "../../../ir/builder.ts";
import { toReal } from "../../../ir/real.ts";
import { type Int, real, select, type Vec } from "../../../ir/values.ts";
import {
  abs,
  add,
  div,
  fma,
  load,
  loadSplat,
  mul,
  selectEqual,
  selectLessThan,
  splat,
  sqrt,
  store,
  sub,
  zero,
} from "../../../ir/vector.ts";
import { columnMajorBlock } from "../parameters.ts";

const [one, minusOne] = [splat(real(1)), splat(real(-1))];

/** Returns a function that computes the difference between the poles of two values of d. */
function createGapFunction(squared: Int): (d: Vec, origin: Vec) => Vec {
  const weight = declareConst("weight", splat(toReal(squared)));
  const rest = declareConst("rest", sub(one, weight));
  return (d, origin) => mul(sub(d, origin), fma(add(d, origin), weight, rest));
}

export const defineSecularSumsKernel = ({ lanes }: LinalgTarget) =>
  defineKernel(
    "secularSums",
    "At each root's estimate: the sum, the sum of magnitudes, the slope, and the slope that is due to lower poles.",
    {
      k: "int",
      count: "int",
      squared: "int",
      poles: columnMajorBlock("k", "2"),
      roots: columnMajorBlock("count", "6"),
    },
    ({ k, count, squared, poles, roots }) => {
      const computeGap = createGapFunction(squared);
      emitFor("i", [0, count, lanes], (i) => {
        const [origin, offset] = [
          declareConst("origin", load(roots.getPointer(i, 0))),
          declareConst("offset", load(roots.getPointer(i, 1))),
        ];
        const results = ["sum", "size", "slope", "lowerSlope"].map((name) => declareVariable(name, zero));
        const [sum, size, slope, lowerSlope] = results;
        emitFor("j", [0, k], (j) => {
          const [d, z] = [
            declareConst("d", loadSplat(poles.getPointer(j, 0))),
            declareConst("z", loadSplat(poles.getPointer(j, 1))),
          ];
          const distance = declareConst("distance", sub(computeGap(d, origin), offset));
          const ratio = declareConst("ratio", div(z, distance));
          const [term, square] = [declareConst("term", mul(z, ratio)), declareConst("square", mul(ratio, ratio))];
          sum.set(add(sum, term));
          size.set(add(size, abs(term)));
          slope.set(add(slope, square));
          lowerSlope.set(add(lowerSlope, selectLessThan(distance, zero, square, zero)));
        });
        for (const [index, result] of results.entries()) store(roots.getPointer(i, 2 + index), result);
      });
    },
  );

export const defineSecularWeightsKernel = ({ lanes }: LinalgTarget) =>
  defineKernel(
    "secularWeights",
    "Replaces z by the weights for which the computed roots are exact, by Loewner's formula. Both ascend.",
    { k: "int", squared: "int", poles: columnMajorBlock("k", "2"), roots: columnMajorBlock("k", "2") },
    ({ k, squared, poles, roots }) => {
      const computeGap = createGapFunction(squared);
      emitFor("j", [0, k, lanes], (j) => {
        const [d, product] = [declareConst("d", load(poles.getPointer(j, 0))), declareVariable("product", one)];
        emitFor("i", [0, k], (i) => {
          const distance = sub(
            computeGap(d, declareConst("origin", loadSplat(roots.getPointer(i, 0)))),
            loadSplat(roots.getPointer(i, 1)),
          );
          const poleGap = declareConst(
            "poleGap",
            computeGap(d, declareConst("other", loadSplat(poles.getPointer(i, 0)))),
          );
          product.set(mul(product, div(distance, selectEqual(poleGap, zero, one, poleGap))));
        });
        store(
          poles.getPointer(j, 1),
          mul(sqrt(abs(product)), selectLessThan(load(poles.getPointer(j, 1)), zero, minusOne, one)),
        );
      });
    },
  );

export const defineSecularVectorsKernel = ({ lanes }: LinalgTarget) =>
  defineKernel(
    "secularVectors",
    "Row i of `vectors` is the unit vector along z_j / (p_j - x_i), with -1 in place of entry `anchor`.",
    {
      k: "int",
      squared: "int",
      anchor: "int",
      poles: columnMajorBlock("k", "2"),
      roots: columnMajorBlock("k", "3"),
      vectors: columnMajorBlock("k", "k"),
    },
    ({ k, squared, anchor, poles, roots, vectors }) => {
      const computeGap = createGapFunction(squared);
      const forEachRoot = (body: (i: Int) => void): void => emitFor("i", [0, k, lanes], body);
      const [origins, offsets, norms] = [0, 1, 2].map((column) => roots.getSubview(0, column).pointer);
      forEachRoot((i) => store(norms.offset(i), zero));
      emitFor("j", [0, k], (j) => {
        const [d, z] = [
          declareConst("d", loadSplat(poles.getPointer(j, 0))),
          declareConst("z", loadSplat(poles.getPointer(j, 1))),
        ];
        const column = vectors.getSubview(0, j).pointer;
        forEachRoot((i) => {
          const distance = sub(computeGap(d, declareConst("origin", load(origins.offset(i)))), load(offsets.offset(i)));
          const entry = declareConst("entry", select(j.equals(anchor), minusOne, div(z, distance)));
          store(column.offset(i), entry);
          store(norms.offset(i), fma(entry, entry, load(norms.offset(i))));
        });
      });
      forEachRoot((i) => store(norms.offset(i), div(one, sqrt(load(norms.offset(i))))));
      emitFor("j", [0, k], (j) => {
        const column = vectors.getSubview(0, j).pointer;
        forEachRoot((i) => store(column.offset(i), mul(load(column.offset(i)), load(norms.offset(i)))));
      });
    },
  );
