/** Decomposes tiny matrices in compact layout: gathers one matrix per lane, scales, decomposes and scatters. */
import {
  defineKernel,
  indexArray,
  type Kernel,
  type KernelArguments,
  scalarArray,
  scratchArray,
  threadChunk,
} from "../../../../abi/kernel.ts";
import { declareConst, declareVariable, emitChunkLoop, emitFor, emitIf, range } from "../../../../ir/builder.ts";
import * as scalar from "../../../../ir/real.ts";
import { all, any, type Int, type IntLike, int, not, select, type Vec } from "../../../../ir/values.ts";
import {
  abs,
  add,
  div,
  fma,
  mul,
  selectEqual,
  selectLessThan,
  splat,
  splatConstant,
  zero,
} from "../../../../ir/vector.ts";
import type { LinalgTarget } from "../../../../specs/linalg-target.ts";
import { createLaneIndices } from "../../../common/lane-reduction.ts";
import { createConjugator, singleLaneSpan } from "../../../common/spans.ts";
import { createAsymmetryTest } from "../../asymmetry.ts";
import {
  assignElement,
  broadcastElement,
  conjugateElement,
  declareElement,
  maximum,
  type Parts,
  storeElement,
} from "../../elements.ts";
import { type Batch, stridedBatch } from "../../parameters.ts";
import { emitHouseholderQr } from "./householder.ts";
import { emitJacobi } from "./jacobi.ts";
import { EIGH, MAX_COMPACT_ORDER, QR, statuses } from "./methods.ts";
import {
  COARSE_SCALE,
  CompactScratch,
  FINE_SCALE,
  getCompactScratchSize,
  Q,
  SCALED_EXPONENT,
  TAU,
  VALUE,
} from "./scratch.ts";

/** Chooses the scale of column j by bisecting the exponent of `largest`. Returns `largest` after scaling. */
function chooseScale(compactBatch: CompactScratch, j: Int, largest: Vec): Vec {
  const half = compactBatch.target.precision === 4 ? 64 : 512;
  const coarse = declareConst(
    "coarse",
    selectLessThan(largest, splatConstant(2 ** -half), splatConstant(2 ** half), splatConstant(1)),
  );
  const [size, fine] = [declareVariable("size", mul(largest, coarse)), declareVariable("fine", splatConstant(1))];
  for (const step of range(Math.log2(half / 2)).map((halvings) => half >> halvings)) {
    const factor = declareConst(
      "factor",
      selectLessThan(size, splatConstant(2 ** SCALED_EXPONENT), splatConstant(2 ** step), splatConstant(2 ** -step)),
    );
    size.set(mul(size, factor));
    fine.set(mul(fine, factor));
  }
  compactBatch.storeReal(COARSE_SCALE, j, coarse);
  compactBatch.storeReal(FINE_SCALE, j, fine);
  return size;
}

/** Applies `operator` to some rows of column j with each of the two scale factors stored in column `scaleColumn`. */
function rescale(compactBatch: CompactScratch, j: Int, scaleColumn: Int, rows: IntLike[], operator: typeof mul): void {
  const [coarse, fine] = [
    compactBatch.loadReal(COARSE_SCALE, scaleColumn),
    compactBatch.loadReal(FINE_SCALE, scaleColumn),
  ];
  const [first, second] = operator === mul ? [coarse, fine] : [fine, coarse];
  emitFor("i", rows, (i) =>
    compactBatch.store(
      i,
      j,
      compactBatch.load(i, j).map((x) => operator(operator(x, first), second)),
    ),
  );
}

export const createCompactSignature = (target: LinalgTarget) =>
  ({
    method: "int",
    count: "int",
    m: "int",
    n: "int",
    width: "int",
    height: "int",
    checksHermitian: "int",
    conjA: "int",
    conjLeft: "int",
    conjRight: "int",
    a: stridedBatch("count", "m", "n"),
    left: stridedBatch("count", "m", "width"),
    right: stridedBatch("count", "height", "n"),
    values: scalarArray("count * n"),
    status: indexArray("count"),
    threads: threadChunk,
    start: scratchArray(() => getCompactScratchSize(target)),
  }) as const;

/** Returns the largest status of the batch. */
export function emitCompactDecomposition(
  target: LinalgTarget,
  args: KernelArguments<ReturnType<typeof createCompactSignature>>,
): Int {
  const [m, n, width, height] = [args.m, args.n, args.width, args.height].map((x) =>
    declareConst("length", x.min(MAX_COMPACT_ORDER)),
  );
  const [isHermitian, isQr] = [EIGH, QR].map((method) => declareConst("is", args.method.equals(method)));
  const [compactBatch, laneIndices] = [new CompactScratch(target, args.start), createLaneIndices(target)];
  const anyFailed = declareVariable("anyFailed", int(0));
  const [first, end] = args.threads(args.count, 16);

  emitChunkLoop(["done", "batchSize"], declareConst("total", end.minus(first)), target.lanes, (done, batchSize) => {
    const getEntryPointer = (batch: Batch, lane: IntLike, i: Int, j: Int) =>
      declareConst("entry", batch.first.getPointer(i, j).offset(first.plus(done).plus(lane).times(batch.batchStride)));

    /** Unused lanes duplicate the first matrix. */
    const gather = (i: Int, j: Int): Parts => {
      const loadLane = (lane: IntLike): Parts =>
        broadcastElement(target, getEntryPointer(args.a, lane, i, j), args.a.first.imagOffset);
      const x = declareElement("x", loadLane(0));
      emitIf(target.lanes > 1, () =>
        emitFor("lane", [1, batchSize], (lane) => {
          const targetLane = declareConst("targetLane", splat(scalar.toReal(lane)));
          assignElement(
            x,
            loadLane(lane).map((entry, part) => selectEqual(laneIndices, targetLane, entry, x[part])),
          );
        }),
      );
      return x;
    };
    const [finiteCheck, overall] = [declareVariable("finiteCheck", zero), declareVariable("overall", zero)];
    const conjugate = createConjugator(args.conjA.notEquals(0));
    const asymmetry = createAsymmetryTest(target);
    emitFor("j", [0, n], (j) => {
      const largest = declareVariable("largest", zero);
      emitFor("i", [select(isHermitian, j, int(0)), m], (i) => {
        const x = declareElement("x", conjugate(gather(i, j)));
        emitIf(args.checksHermitian.notEquals(0), () => {
          const mirror = declareElement("mirror", x);
          emitIf(all(i.notEquals(j), i.lessThan(n), j.lessThan(m)), () =>
            assignElement(mirror, conjugate(gather(j, i))),
          );
          for (const [part, value] of mirror.entries()) {
            asymmetry.compare(part, x[part], value);
            finiteCheck.set(fma(value, zero, finiteCheck));
          }
        });
        emitIf(all(isHermitian, i.equals(j)), () => assignElement(x, compactBatch.toElement(x[0])));
        emitIf(isHermitian, () => compactBatch.store(j, i, conjugateElement(x)));
        compactBatch.store(i, j, x);
        for (const part of x) {
          finiteCheck.set(fma(part, zero, finiteCheck));
          largest.set(maximum(largest, abs(part)));
        }
      });
      compactBatch.storeReal(VALUE, j, largest);
      overall.set(maximum(overall, largest));
    });

    const largest = declareVariable("largest", zero);
    // Only QR can scale each column independently.
    const getScaleColumn = (j: Int): Int => select(isQr, j, int(0));
    emitFor("j", [0, n], (j) => {
      emitIf(isQr, () => overall.set(compactBatch.loadReal(VALUE, j)));
      emitIf(getScaleColumn(j).equals(j), () => largest.set(chooseScale(compactBatch, j, overall)));
      rescale(compactBatch, j, getScaleColumn(j), [0, m], mul);
    });
    const outcome = declareVariable("outcome", zero);
    emitIf(not(isQr), () =>
      outcome.set(emitJacobi(compactBatch, { isHermitian, m, n, rows: declareConst("rows", m.plus(height)), largest })),
    );
    // The columns from Jacobi's method are already orthogonal; QR also completes those that are zero or rounding
    // error.
    emitIf(any(isQr, width.greaterOrEqual(1)), () => emitHouseholderQr(compactBatch, m, n, width, not(isQr)));
    emitFor("j", [0, n], (j) => {
      emitIf(isQr, () => emitFor("i", [j.plus(1), m], (i) => compactBatch.store(i, j, compactBatch.toElement(zero))));
      rescale(
        compactBatch,
        j,
        getScaleColumn(j),
        [select(isQr, int(0), int(VALUE)), declareConst("end", select(isQr, m, int(0)))],
        div,
      );
    });
    outcome.set(selectEqual(asymmetry.getFlags(), zero, outcome, splatConstant(statuses.indexOf("NOT_HERMITIAN"))));
    compactBatch.storeReal(
      TAU,
      0,
      selectEqual(finiteCheck, zero, outcome, splatConstant(statuses.indexOf("NOT_FINITE"))),
    );

    emitFor("lane", [0, batchSize], (lane) => {
      const [current, batchIndex] = [
        compactBatch.view.withPointer(compactBatch.view.pointer.offset(lane)),
        declareConst("batchIndex", first.plus(done).plus(lane)),
      ];
      const scatter = (to: Batch, conj: Int, [top, left]: IntLike[], [rows, cols]: Int[]): void => {
        const conjugate = createConjugator(conj.notEquals(0));
        emitFor("i", [0, rows], (i) =>
          emitFor("j", [0, cols], (j) => {
            const x = broadcastElement(
              target,
              declareConst("from", current.getPointer(i.plus(top), j.plus(left))),
              current.imagOffset,
            );
            storeElement(
              singleLaneSpan,
              getEntryPointer(to, lane, i, j),
              to.first.imagOffset,
              conjugate(x.map((part) => add(part, zero))),
            );
          }),
        );
      };
      const code = declareConst("code", scalar.toInt(scalar.loadScalar(current.getPointer(TAU, 0))));
      scalar.storeIndex(args.status.offset(batchIndex), code);
      anyFailed.set(anyFailed.max(code));
      emitIf(code.equals(0), () => {
        emitFor("j", [0, n], (j) =>
          scalar.storeScalar(
            args.values.offset(batchIndex.times(n), j),
            scalar.loadScalar(current.getPointer(VALUE, j)),
          ),
        );
        scatter(args.left, args.conjLeft, [0, Q], [m, width]);
        scatter(args.right, args.conjRight, [declareConst("top", select(isQr, int(0), m)), 0], [height, n]);
      });
    });
  });
  return anyFailed;
}

export function defineCompactKernel(target: LinalgTarget): Kernel {
  const summary = "Decomposes tiny matrices: `left` is Q or U, and `right` is R or V. For the SVD, m >= n.";
  return defineKernel("compact", summary, createCompactSignature(target), (args) =>
    emitCompactDecomposition(target, args),
  );
}
