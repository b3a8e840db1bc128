/**
 * The cheap tests of LU and Cholesky factors. `testGrowth` decides whether a system needs a condition estimate.
 * It solves transpose(L U) z = p, where p[k] is
 * the largest magnitude in column k of U, signed to make z grow as in LINPACK's estimator, and tests the 1-norm of z.
 * That norm bounds from below the norm of the inverse of the column-scaled matrix, and is large if any pivot is small.
 * `testRowGrowth` uses the same recurrence to decide whether the pivots may be poor.
 *
 * Both layouts apply the same operations to each entry in the same order, so they flag the same matrices.
 */
import { defineKernel, type Kernel, scratchArray } from "../../../abi/kernel.ts";
import { declareConst, declareVariable, emitFor, emitIf, range } from "../../../ir/builder.ts";
import * as scalar from "../../../ir/real.ts";
import {
  all,
  any,
  type Bool,
  boolToInt,
  type Int,
  int,
  isNonzero,
  real,
  select,
  type Vec,
} from "../../../ir/values.ts";
import {
  add,
  extractFirstLane,
  fma,
  load,
  loadSplat,
  mul,
  selectLessThan,
  splat,
  splatConstant,
  store,
  sub,
  zero,
} from "../../../ir/vector.ts";
import { type LinalgTarget, memoizePerTarget } from "../../../specs/linalg-target.ts";
import { MatrixView } from "../../common/matrix-view.ts";
import { createFullSpan, singleLaneSpan } from "../../common/spans.ts";
import {
  broadcastElement,
  computeAbs1,
  createDivider,
  declareElement,
  loadElement,
  maximum,
  multiplySubtract,
  type Parts,
  storeElement,
} from "../elements.ts";
import { columnMajorBlock, scratchMatrix } from "../parameters.ts";
import { replaceZeroPivot } from "../pivots.ts";
import { defineProcedure, rowMajorParameter } from "../procedure.ts";
import { forEachIndex } from "./compact-factors.ts";
import { defineCompactProcedure } from "./compact-systems.ts";
import { GROWTH_VECTOR_COUNT, MAX_ROW_GROWTH, methods } from "./methods.ts";
import { isLu, matchesMethod } from "./systems.ts";

/** By bytes per scalar: the growth at which a matrix is flagged. It is far enough under 1 / epsilon to absorb an underestimate. */
const MAX_GROWTH: Record<number, number> = { 4: 2 ** 17, 8: 2 ** 34 };
/** The same where the caller can refactor the equilibrated matrix, which also recovers the digits lost to poor pivots. */
const MAX_GROWTH_BEFORE_REFACTORING: Record<number, number> = { 4: 2 ** 17, 8: 2 ** 24 };
/** Up to this order the L of `methods.general` is skipped: pivoting bounds its contribution by 2^(n - 2), which the limits above absorb. */
const MAX_ORDER_WITHOUT_L: Record<number, number> = { 4: 8, 8: 18 };

const isCholesky = (method: Int): Bool => matchesMethod(method, ({ triangle }) => triangle === "lower");

/** Whether the test reads L, whose rows must then be in pivot order. The entries of a caller's L have no bound. */
export const growthReadsL = ({ precision }: LinalgTarget, method: Int, n: Int): Bool =>
  any(method.equals(methods.givenLu.code), all(isLu(method), n.greaterOrEqual(MAX_ORDER_WITHOUT_L[precision] + 1)));

interface GrowthOperands {
  n: Int;
  method: Int;
  /** L and U, or the transpose of a Cholesky factor. */
  factors: MatrixView;
  /** Scratch space of `GROWTH_VECTOR_COUNT` rows by `n` columns. */
  vectors: MatrixView;
  /** Whether each lane holds another system. Otherwise a vector holds consecutive entries of a row. */
  isCompact: boolean;
}

function createAccessors(target: LinalgTarget, isCompact: boolean) {
  const span = createFullSpan(target);
  const readVector = (x: MatrixView, i: Int, j: Int): Parts =>
    declareElement("entry", loadElement(target, span, x.getPointer(i, j), x.imagOffset));
  const readEntry = (x: MatrixView, i: Int, j: Int): Parts =>
    isCompact
      ? readVector(x, i, j)
      : declareElement("entry", broadcastElement(target, x.getPointer(i, j), x.imagOffset));
  // A vector may include entries outside the range. They are either already consumed or padding.
  const forEachVector = (start: Int, end: Int, body: (j: Int) => void): void =>
    isCompact
      ? forEachIndex("j", start, end, body)
      : emitFor("j", [start.roundDown(target.lanes), end, target.lanes], body);
  const subtractMultiple = (x: MatrixView, j: Int, entry: Parts, multiplier: Parts): void =>
    storeElement(span, x.getPointer(0, j), x.imagOffset, multiplySubtract(readVector(x, int(0), j), entry, multiplier));
  return { readVector, readEntry, forEachVector, subtractMultiple };
}

/** Returns 1 in the lanes that need an estimate, otherwise 0. */
export function testGrowth(target: LinalgTarget, { n, method, factors, vectors, isCompact }: GrowthOperands): Vec {
  const [span, zeros] = [createFullSpan(target), range(target.parts).map(() => zero)];
  const [sums, solution, scales] = range(GROWTH_VECTOR_COUNT).map((row) => vectors.getSubview(row, 0));
  const { readVector, readEntry, forEachVector, subtractMultiple } = createAccessors(target, isCompact);
  const first = int(0);

  forEachVector(first, n, (j) => {
    storeElement(span, sums.getPointer(0, j), sums.imagOffset, zeros);
    store(scales.getPointer(0, j), zero);
  });
  const [growth, maxScale] = [declareVariable("growth", zero), declareVariable("maxScale", zero)];
  const minScale = declareVariable("minScale", computeAbs1(readEntry(factors, first, first)));
  forEachIndex("k", first, n, (k) => {
    const [pivot, sum] = [readEntry(factors, k, k), readEntry(sums, first, k)];
    const above = declareConst("above", (isCompact ? load : loadSplat)(scales.getPointer(0, k)));
    const scale = declareConst("scale", maximum(above, declareConst("size", computeAbs1(pivot))));
    maxScale.set(maximum(maxScale, scale));
    minScale.set(selectLessThan(scale, minScale, scale, minScale));
    const increased = declareConst("increased", selectLessThan(sum[0], zero, sub(sum[0], scale), add(sum[0], scale)));
    const y = declareElement("y", createDivider(pivot)([increased, ...sum.slice(1)]));
    // The product with zero turns an infinite pivot into a NaN.
    growth.set(add(growth, fma(scale, zero, computeAbs1(y))));
    forEachVector(k.plus(1), n, (j) => {
      const entry = readVector(factors, k, j);
      subtractMultiple(sums, j, entry, y);
      store(
        scales.getPointer(0, j),
        maximum(declareConst("previous", load(scales.getPointer(0, j))), declareConst("size", computeAbs1(entry))),
      );
    });
    for (const [part, value] of y.entries())
      (isCompact ? span : singleLaneSpan).store(
        solution.getPointer(0, k).offset(solution.imagOffset.times(part)),
        value,
      );
  });
  emitIf(growthReadsL(target, method, n), () => {
    growth.set(mul(growth, zero));
    emitFor("step", [0, n], (step) => {
      const k = declareConst("k", n.minus(step).minus(1));
      const z = readEntry(solution, first, k);
      growth.set(add(growth, computeAbs1(z)));
      forEachVector(first, k, (j) => subtractMultiple(solution, j, readVector(factors, k, j), z));
    });
  });
  emitIf(isCholesky(method), () => growth.set(mul(growth, growth)));

  const limits = [MAX_GROWTH_BEFORE_REFACTORING, MAX_GROWTH].map((limit) => real(limit[target.precision]));
  const limit = declareConst("limit", splat(select(isLu(method), limits[0], limits[1])));
  // A row in much larger units than the others can supply a poor pivot, which shows as columns of very different scales.
  emitIf(isLu(method), () => growth.set(selectLessThan(mul(minScale, limit), maxScale, limit, growth)));
  return selectLessThan(growth, limit, zero, splatConstant(1));
}

export const testGrowthByRows = memoizePerTarget((target) =>
  defineProcedure(
    "test_growth",
    "Writes 1 to `flag` if the factors need a condition estimate, otherwise 0.",
    { n: "int", method: "int", factors: rowMajorParameter, vectors: rowMajorParameter, flag: "ptr" },
    ({ flag, ...operands }) =>
      scalar.storeScalar(flag, extractFirstLane(testGrowth(target, { ...operands, isCompact: false }))),
  ),
);

export const testGrowthLanewise = defineCompactProcedure(
  "lanes_test_growth",
  "Sets the outcome to 1 in the lanes whose factors need a condition estimate.",
  { method: "int" },
  (target, { n, matrix, vectors, outcomes }, { method }) => {
    const factors = MatrixView.select(isCholesky(method), matrix.transposed, matrix);
    const flags = declareConst("flags", testGrowth(target, { n, method, factors, vectors, isCompact: true }));
    store(outcomes, maximum(declareConst("outcome", load(outcomes)), flags));
  },
);

export const needsEstimate = (target: LinalgTarget): Kernel =>
  defineKernel(
    "needsEstimate",
    "Returns 1 if LU factors stored by rows, or a Cholesky factor stored by columns, need a condition estimate.",
    {
      n: "int",
      method: "int",
      factors: columnMajorBlock("n", "n"),
      vectors: scratchMatrix(target, ({ n }) => [GROWTH_VECTOR_COUNT, n]),
      flag: scratchArray(() => 1),
    },
    ({ n, method, factors, vectors, flag }) => {
      testGrowthByRows(target)({ n, method, factors: factors.transposed, vectors, flag });
      return boolToInt(isNonzero(scalar.loadScalar(flag)));
    },
  );

/**
 * Eliminates a row of 1 and -1, signed to grow, with the rows of U. Returns 1 in the lanes where an entry grows beyond the
 * limit, otherwise 0. Scaling a row of U does not change the result. The limit rises with `n`, as a random matrix's growth does.
 */
export function testRowGrowth(
  target: LinalgTarget,
  { n, factors, vectors, isCompact }: Omit<GrowthOperands, "method">,
): Vec {
  const { readVector, readEntry, forEachVector } = createAccessors(target, isCompact);
  // An entry can grow and then cancel, so `maxima` has the largest magnitude that each has had.
  const [span, maxima] = [createFullSpan(target), vectors.getSubview(1, 0)];
  const [first, one, zeros] = [int(0), splatConstant(1), range(target.parts).map(() => zero)];
  forEachVector(first, n, (j) => {
    storeElement(span, vectors.getPointer(0, j), vectors.imagOffset, zeros);
    store(maxima.getPointer(0, j), zero);
  });
  const growth = declareVariable("growth", zero);
  forEachIndex("k", first, n.minus(1), (k) => {
    const [pivot, sum] = [readEntry(factors, k, k), readEntry(vectors, first, k)];
    const increased = declareConst("increased", selectLessThan(sum[0], zero, sub(sum[0], one), add(sum[0], one)));
    const multiplier = declareElement(
      "multiplier",
      createDivider(replaceZeroPivot(pivot, computeAbs1(pivot)))([increased, ...sum.slice(1)]),
    );
    forEachVector(k.plus(1), n, (j) => {
      const updated = declareElement(
        "updated",
        multiplySubtract(readVector(vectors, first, j), readVector(factors, k, j), multiplier),
      );
      storeElement(span, vectors.getPointer(0, j), vectors.imagOffset, updated);
      store(
        maxima.getPointer(0, j),
        maximum(declareConst("previous", load(maxima.getPointer(0, j))), declareConst("size", computeAbs1(updated))),
      );
    });
    growth.set(
      maximum(growth, declareConst("largest", (isCompact ? load : loadSplat)(maxima.getPointer(0, k.plus(1))))),
    );
  });
  const limit = splat(scalar.toReal(n.times(8).plus(MAX_ROW_GROWTH[target.precision])));
  return selectLessThan(growth, limit, zero, one);
}

export const testRowGrowthByRows = memoizePerTarget((target) =>
  defineProcedure(
    "test_row_growth",
    "Writes 1 to `flag` if the pivots of the LU factors may be poor, otherwise 0.",
    { n: "int", factors: rowMajorParameter, vectors: rowMajorParameter, flag: "ptr" },
    ({ flag, ...operands }) =>
      scalar.storeScalar(flag, extractFirstLane(testRowGrowth(target, { ...operands, isCompact: false }))),
  ),
);

export const testRowGrowthLanewise = defineCompactProcedure(
  "lanes_test_row_growth",
  "Sets the outcome to 1 in the lanes whose pivots may be poor.",
  {},
  (target, { n, matrix, vectors, outcomes }) => {
    const flags = declareConst("flags", testRowGrowth(target, { n, factors: matrix, vectors, isCompact: true }));
    store(outcomes, maximum(declareConst("outcome", load(outcomes)), flags));
  },
);

export const mayHavePoorPivots = (target: LinalgTarget): Kernel =>
  defineKernel(
    "mayHavePoorPivots",
    "Returns 1 if the pivots of LU factors, which are stored by rows, may be poor.",
    {
      n: "int",
      factors: columnMajorBlock("n", "n"),
      vectors: scratchMatrix(target, ({ n }) => [2, n]),
      flag: scratchArray(() => 1),
    },
    ({ n, factors, vectors, flag }) => {
      testRowGrowthByRows(target)({ n, factors: factors.transposed, vectors, flag });
      return boolToInt(isNonzero(scalar.loadScalar(flag)));
    },
  );
