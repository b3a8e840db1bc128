/** Solves small systems in compact layout, one per SIMD lane. */

import { defineKernel, type Kernel, scratchArray } from "../../../abi/kernel.ts";
import { declareConst, declareVariable, emitChunkLoop, emitFor, emitIf, range } from "../../../ir/builder.ts";
import * as scalar from "../../../ir/real.ts";
import {
  all,
  any,
  type Bool,
  bool,
  boolToInt,
  type Int,
  type IntLike,
  int,
  isNonzero,
  not,
  type Ptr,
  real,
  select,
  type Vec,
} from "../../../ir/values.ts";
import { add, extractFirstLane, fma, load, selectEqual, splatConstant, store, zero } from "../../../ir/vector.ts";
import { type LinalgTarget, memoizePerTarget } from "../../../specs/linalg-target.ts";
import { reduceLanes } from "../../common/lane-reduction.ts";
import { MatrixView } from "../../common/matrix-view.ts";
import type { Batch } from "../parameters.ts";
import { defineProcedure, viewParameter } from "../procedure.ts";
import {
  choleskyLanewise,
  createEntryAccess,
  luLanewise,
  permuteLanewise,
  substituteLanewise,
} from "./compact-factors.ts";
import { countCompactEntries, getBatchWidth, layOutCompactSystems } from "./compact-systems.ts";
import { copyRectangle, isFlagSet } from "./copy.ts";
import { growthReadsL, testGrowthLanewise, testRowGrowthLanewise } from "./growth.ts";
import { ANY_STRUCTURE, FACTORS, MAX_COMPACT_WIDTH } from "./methods.ts";
import { testStructureLanewise } from "./structure.ts";
import { getSuspectPivotMask, isLu, matchesMethod, solveSystems, systemsSignature } from "./systems.ts";

const copyBatch = memoizePerTarget((target) => {
  const sizes = { batchSize: "int", rows: "int", cols: "int", conj: "int", nonFinite: "ptr" } as const;
  const kinds = {
    ...sizes,
    from: viewParameter,
    fromBatchStride: "int",
    to: viewParameter,
    toBatchStride: "int",
  } as const;
  return defineProcedure("copy_items", "Copies matrices to or from compact layout.", kinds, (args) => {
    const { batchSize, rows, cols, conj, nonFinite, from, to } = args;
    // A line is one row, or the whole matrix if its elements are uniformly strided in both source and destination.
    const [isColumn, isEven] = [
      cols.equals(1),
      [from, to].map(({ rowStride, columnStride }) => rowStride.equals(columnStride.times(cols))),
    ];
    const merges = declareConst("merges", any(isColumn, all(...isEven)));
    const getLineView = (x: MatrixView, i: Int, batchIndex: Int): MatrixView =>
      new MatrixView(x.getPointer(i, 0), batchIndex, select(isColumn, x.rowStride, x.columnStride), x.imagOffset);
    emitFor("i", [0, declareConst("lines", select(merges, rows.min(1), rows))], (i) => {
      const line = { from: getLineView(from, i, args.fromBatchStride), to: getLineView(to, i, args.toBatchStride) };
      copyRectangle(target, {
        rows: batchSize,
        cols: select(merges, rows.times(cols), cols),
        ...line,
        conj,
        nonFinite,
      });
    });
  });
});

const signature = {
  ...systemsSignature,
  start: scratchArray(({ n, cols }) => countCompactEntries(n, cols).times(2 * MAX_COMPACT_WIDTH)),
};

export const defineCompactSolveKernel = (target: LinalgTarget): Kernel =>
  defineKernel(
    "byLanes",
    "Solves or factors small systems as a compact batch, one in each lane.",
    signature,
    (args) => {
      const { count, n, cols, method, structure, conjA, conjB, conjOut, a, b, out, status, threads, start } = args;
      const [{ lanes, parts }, { get, put }] = [target, createEntryAccess(target)];
      const width = declareConst("width", getBatchWidth(target, n));
      const { matrix, rhs, pivots, outcomes, nonFinite } = layOutCompactSystems(target, start, n, cols, width);

      const failures = declareVariable("failures", int(0));
      const [first, end] = threads(count, MAX_COMPACT_WIDTH);
      emitChunkLoop(["done", "batchSize"], declareConst("total", end.minus(first)), width, (done, batchSize) => {
        const [batchIndex, batchArguments] = [
          declareConst("batchIndex", first.plus(done)),
          { batchSize, n, cols, start },
        ];
        const getCurrentView = (batch: Batch): MatrixView =>
          batch.first.withPointer(batch.first.pointer.offset(batchIndex.times(batch.batchStride)));
        const shared = { batchSize, rows: n, nonFinite };
        const anyFailed = declareVariable("anyFailed", bool(false));
        const gather = (from: Batch, to: MatrixView, length: Int, conj: Int): void =>
          copyBatch(target)({
            ...shared,
            cols: length,
            conj,
            from: getCurrentView(from),
            fromBatchStride: from.batchStride,
            to,
            toBatchStride: 1,
          });
        /** Scatters all lanes at once, or only the successful lanes, one at a time, if any has failed. */
        const scatter = (from: MatrixView, length: IntLike): void => {
          const hasFailed = (lane: Int): Bool => isNonzero(scalar.loadScalar(outcomes.offset(lane)));
          const step = declareVariable("step", batchSize);
          emitIf(anyFailed, () => step.set(int(1)));
          emitFor("lane", [0, batchSize, step], (lane) =>
            emitIf(not(hasFailed(lane)), () => {
              const views = {
                from: from.withPointer(from.pointer.offset(lane)),
                to: getCurrentView(out).withPointer(getCurrentView(out).pointer.offset(lane.times(out.batchStride))),
              };
              copyBatch(target)({
                ...shared,
                batchSize: step,
                cols: length,
                conj: conjOut,
                ...views,
                fromBatchStride: 1,
                toBatchStride: out.batchStride,
              });
            }),
          );
        };
        const forEachPivot = (body: (lanePointer: Ptr, callerPointer: Ptr) => void): void =>
          emitFor("lane", [0, batchSize], (lane) =>
            emitFor("k", [0, n], (k) =>
              body(pivots.getPointer(k, 0).offset(lane), args.pivots.offset(batchIndex.plus(lane).times(n), k)),
            ),
          );
        const forEachVector = (x: MatrixView, body: (x: MatrixView, outcome: Ptr) => void): void =>
          emitFor("lane", [0, batchSize, lanes], (lane) =>
            body(x.withPointer(declareConst("origin", x.pointer.offset(lane))), outcomes.offset(lane)),
          );
        const isAnyLaneSet = (flags: Vec): Bool => isNonzero(extractFirstLane(reduceLanes(target, flags, add)));
        const permuteL = (): void => permuteLanewise(target)(batchArguments, { factor: 1 });
        /** `getFailureMask` returns 1 in the lanes that fail, and 0 in the others. */
        const recordFailures = (getFailureMask: (x: MatrixView) => Vec): void =>
          forEachVector(matrix, (x, outcome) => {
            const before = declareConst("before", load(outcome));
            const after = declareConst("after", selectEqual(before, zero, getFailureMask(x), before));
            store(outcome, after);
            anyFailed.set(any(anyFailed, isAnyLaneSet(after)));
          });
        const collectOutcomes = (): void => {
          const flags = declareVariable("flags", zero);
          forEachVector(matrix, (_, outcome) => flags.set(add(flags, load(outcome))));
          anyFailed.set(isAnyLaneSet(flags));
        };

        solveSystems(args, {
          matrix,
          rhs,
          loadMatrix() {
            forEachVector(matrix, (_, outcome) => store(outcome, zero));
            scalar.storeScalar(nonFinite, real(0));
            gather(a, matrix, n, conjA);
            // The copy reads every lane and both triangles, so its flag only indicates that a per-lane check is needed.
            emitIf(isFlagSet(nonFinite), () =>
              recordFailures((x) => {
                const strict = boolToInt(matchesMethod(method, (candidate) => candidate.strict));
                const [isLower, isUpper] = ["lower", "upper"].map((triangle) =>
                  all(
                    structure.equals(ANY_STRUCTURE),
                    matchesMethod(method, (candidate) => candidate.triangle === triangle),
                  ),
                );
                const probe = declareVariable("probe", zero);
                emitFor("i", [0, n], (i) => {
                  const read = [select(isUpper, i.plus(strict), int(0)), select(isLower, i.plus(1).minus(strict), n)];
                  emitFor("j", read, (j) =>
                    probe.set(get(x, i, j).reduce<Vec>((sum, part) => fma(part, zero, sum), probe)),
                  );
                });
                return selectEqual(probe, zero, zero, splatConstant(1));
              }),
            );
          },
          checkStructure() {
            testStructureLanewise(target)(batchArguments, { structure });
            collectOutcomes();
          },
          checkGrowth() {
            emitIf(all(isLu(method), growthReadsL(target, method, n)), permuteL);
            testGrowthLanewise(target)(batchArguments, { method });
            collectOutcomes();
          },
          checkRowGrowth() {
            testRowGrowthLanewise(target)(batchArguments, {});
            collectOutcomes();
          },
          loadRhs: () => gather(b, rhs, cols, conjB),
          loadIdentity: () =>
            forEachVector(rhs, (x) =>
              emitFor("i", [0, n], (i) => {
                const zeros = range(parts).map(() => zero);
                emitFor("j", [0, cols], (j) => put(x, i, j, zeros));
                emitIf(i.lessThan(cols), () => store(x.getPointer(i, i), splatConstant(1)));
              }),
            ),
          lu() {
            luLanewise(target)(batchArguments, {});
            emitIf(args.outputKind.equals(FACTORS), permuteL);
          },
          cholesky: () => choleskyLanewise(target)(batchArguments, {}),
          permute() {
            forEachPivot((lanePointer, callerPointer) =>
              scalar.storeScalar(lanePointer, scalar.toReal(scalar.loadIndex(callerPointer))),
            );
            permuteLanewise(target)(batchArguments, { factor: 0 });
          },
          checkDiagonal() {
            // The rows of L are permuted only if the check on U alone is inconclusive.
            const getFailureMask = (x: MatrixView, readsL: boolean): Vec =>
              getSuspectPivotMask(target, args, (i, j) => get(x, i, j), readsL);
            const needsCheck = declareVariable("needsCheck", zero);
            forEachVector(matrix, (x) => needsCheck.set(add(needsCheck, getFailureMask(x, false))));
            emitIf(isAnyLaneSet(needsCheck), () => {
              emitIf(all(isLu(method), args.outputKind.notEquals(FACTORS)), permuteL);
              recordFailures((x) => getFailureMask(x, true));
            });
          },
          substitute: (diagonal, conj, system) =>
            substituteLanewise(target)(batchArguments, { diagonal, conj, ...system }),
          storeSolution: () => scatter(rhs, cols),
          storeFactors: () => scatter(matrix, n),
          storeDiagonal: () => scatter(matrix.diagonal, 1),
          storePivots: () =>
            forEachPivot((lanePointer, callerPointer) =>
              scalar.storeIndex(callerPointer, scalar.toInt(scalar.loadScalar(lanePointer))),
            ),
        });
        emitFor("lane", [0, batchSize], (lane) => {
          const code = declareConst("code", scalar.toInt(scalar.loadScalar(outcomes.offset(lane))));
          scalar.storeIndex(status.offset(batchIndex, lane), code);
          failures.set(failures.max(code));
        });
      });
      return failures;
    },
  );
