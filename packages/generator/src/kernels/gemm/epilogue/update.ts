/**
 * Computes `to = alpha*from + beta*to` on any layout, with the operation order that the numerical contract specifies.
 * Microkernels store common layouts of C directly; other layouts, the bias and the scale route use this kernel.
 */
import {
  type Arguments,
  type Callable,
  declareConst,
  declareVariable,
  defineFunction,
  emitFor,
  emitIf,
  emitIfChain,
  range,
} from "../../../ir/builder.ts";
import { all, any, int, isNonzero, not, type Ptr, select } from "../../../ir/values.ts";
import { zero } from "../../../ir/vector.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { loadTransposedBlocks, storeTransposedBlocks } from "../../common/lane-access.ts";
import {
  branchOnLayout,
  forEachSpan,
  getElementPointer,
  isContiguous,
  isDense,
  loadRows,
  transposeView,
  viewParameters,
} from "../../common/matrix-view.ts";
import { getBlockLanes } from "../../common/shuffles.ts";
import {
  createConjugator,
  createFullSpan,
  loadParts,
  type Parts,
  singleLaneSpan,
  storeParts,
} from "../../common/spans.ts";
import { foldSums, splatFactor } from "./fold.ts";

const factorParameters = { re: "real", im: "real" } as const;
export type Factor = Arguments<typeof factorParameters>;

export const updateParameters = {
  rows: "int",
  cols: "int",
  from: viewParameters,
  to: viewParameters,
  alpha: factorParameters,
  beta: factorParameters,
} as const;

export function defineUpdate(set: KernelSet): Callable<typeof updateParameters> {
  const { lanes, parts } = set;
  const complex = parts === 2;
  const blockCols = getBlockLanes(set) / parts;

  return defineFunction("update", "to =  alpha*from + beta*to.", updateParameters, (args) => {
    const { rows, from, to } = args;
    const [alpha, beta] = [splatFactor("alpha", args.alpha, complex), splatFactor("beta", args.beta, complex)];
    const readsOld = declareConst("readsOld", any(isNonzero(args.beta.re), beta.complex));
    const [conjFrom, conjTo] = [createConjugator(from.conj), createConjugator(to.conj)];

    const combine = (sums: Parts, old: () => Parts): Parts => foldSums({ alpha, beta, readsOld }, sums, old);

    const forEachColumn = (body: (source: Ptr, target: Ptr) => void) => (): void =>
      emitFor("j", [0, args.cols], (j) =>
        body(
          declareConst("source", getElementPointer(from, 0, j)),
          declareConst("target", getElementPointer(to, 0, j)),
        ),
      );

    /** With real factors and equal layouts, a complex matrix is updated as a real one with twice the rows. */
    const updateScalarRuns = (): void => {
      const scalarCount = declareVariable("scalarCount", rows.times(parts));
      // Columns with no gap between them are merged into one.
      emitIf(all(from.columnStride.equals(scalarCount), to.columnStride.equals(scalarCount)), () => {
        scalarCount.set(scalarCount.times(args.cols));
        args.cols.set(int(1));
      });
      forEachColumn((source, target) =>
        forEachSpan(set, scalarCount, (span, i) =>
          span.store(target.offset(i), combine([span.load(source.offset(i))], () => [span.load(target.offset(i))])[0]),
        ),
      )();
    };

    const updateVectors = forEachColumn((source, target) =>
      forEachSpan(set, rows, (span, i) => {
        const [x, y] = [
          declareConst("x", source.offset(i.times(from.rowStride))),
          declareConst("y", target.offset(i.times(to.rowStride))),
        ];
        const sums = conjFrom(loadRows(parts, from, span, x, from.rowStride.equals(0)));
        const result = conjTo(combine(sums, () => conjTo(loadRows(parts, to, span, y))));
        branchOnLayout(parts, to, (layout) => storeParts(span, y, layout, result));
      }),
    );

    const updateElements = forEachColumn((source, target) => {
      const [x, y] = [declareVariable("x", source), declareVariable("y", target)];
      emitFor("i", [0, rows], () => {
        const sums = conjFrom(loadParts(singleLaneSpan, parts, x, from.imagOffset));
        const result = combine(sums, () => conjTo(loadParts(singleLaneSpan, parts, y, to.imagOffset)));
        storeParts(singleLaneSpan, y, to.imagOffset, conjTo(result));
        x.set(x.offset(from.rowStride));
        y.set(y.offset(to.rowStride));
      });
    });

    /**
     * For a target with contiguous columns: one row per lane, 128 bits at a time. The remaining rows are left to the
     * other paths.
     */
    const updateTransposed = (): void => {
      // A partial last chunk is shifted back, unless that would scale its old values twice.
      const end = declareConst("end", select(readsOld, rows.roundDown(lanes), rows));
      emitFor("nextRow", [0, end, lanes], (nextRow) =>
        emitFor("nextCol", [0, args.cols, blockCols], (nextCol) => {
          const [i, j] = [
            declareConst("i", nextRow.min(end.minus(lanes))),
            declareConst("j", nextCol.min(args.cols.minus(blockCols))),
          ];
          const origin = declareConst("origin", getElementPointer(to, i, j));
          const getLanePointer = (lane: number): Ptr => origin.offset(to.rowStride.times(lane));
          const oldValues = range(blockCols * parts).map(() => declareVariable("oldValues", zero));
          emitIf(readsOld, () => {
            for (const [index, old] of loadTransposedBlocks(set, getLanePointer).entries()) oldValues[index].set(old);
          });
          for (const col of range(blockCols)) {
            const element = oldValues.slice(col * parts, (col + 1) * parts);
            emitIf(any(not(readsOld), j.plus(col).greaterOrEqual(nextCol)), () => {
              const sums = loadRows(
                parts,
                from,
                createFullSpan(set),
                getElementPointer(from, i, j.plus(col)),
                from.rowStride.equals(0),
              );
              const result = conjTo(combine(conjFrom(sums), () => conjTo(element)));
              for (const [index, part] of element.entries()) part.set(result[index]);
            });
          }
          storeTransposedBlocks(set, getLanePointer, oldValues);
        }),
      );
      from.pointer.set(getElementPointer(from, end, 0));
      to.pointer.set(getElementPointer(to, end, 0));
      rows.set(rows.minus(end));
    };

    const readsVectors = any(isContiguous(parts, from), from.rowStride.equals(0));
    const isTransposing = all(isDense(parts, transposeView(to)), not(isContiguous(parts, to)), readsVectors);
    emitIf(
      all(
        set.inPlace && !set.compact && lanes > 1,
        isTransposing,
        rows.greaterOrEqual(lanes),
        args.cols.greaterOrEqual(blockCols),
      ),
      updateTransposed,
    );

    const isRealUpdate = not(any(complex && any(from.conj, to.conj), alpha.complex, beta.complex));
    emitIfChain(
      [all(isRealUpdate, isDense(parts, from), isDense(parts, to)), updateScalarRuns],
      [all(lanes > 1, isContiguous(parts, to), readsVectors), updateVectors],
      [true, updateElements],
    );
  });
}
