/** Solves systems one at a time, with vectors along their rows. */

import { defineKernel, type Kernel, type KernelArguments, scratchArray } from "../../../abi/kernel.ts";
import { declareConst, declareVariable, emitFor, emitIf, range } from "../../../ir/builder.ts";
import * as scalar from "../../../ir/real.ts";
import { type Bool, boolToInt, type Int, type IntLike, int, isNonzero, real, select } from "../../../ir/values.ts";
import { extractFirstLane, zero } from "../../../ir/vector.ts";
import type { LinalgTarget } from "../../../specs/linalg-target.ts";
import { MatrixView } from "../../common/matrix-view.ts";
import { createFullSpan } from "../../common/spans.ts";
import { broadcastElement, type Parts, storeElement } from "../elements.ts";
import { type Batch, scratchMatrix } from "../parameters.ts";
import { permuteRows } from "../pivots.ts";
import { factorCholesky } from "./cholesky.ts";
import { copyBand, copyRectangle, isFlagSet } from "./copy.ts";
import { substitute } from "./eliminate.ts";
import { testGrowthByRows, testRowGrowthByRows } from "./growth.ts";
import { factorLu } from "./lu.ts";
import { ANY_STRUCTURE, methods, PANEL_SCRATCH_COLUMNS, UNIT } from "./methods.ts";
import { testStructureByRows } from "./structure.ts";
import { getSuspectPivotMask, matchesMethod, solveSystems, systemsSignature } from "./systems.ts";

export const createRowSolveSignature = (target: LinalgTarget) =>
  ({
    ...systemsSignature,
    stored: scratchMatrix(target, ({ n }) => [n, n]),
    rhs: scratchMatrix(target, ({ n, cols }) => [n, cols]),
    columns: scratchMatrix(target, ({ n }) => [PANEL_SCRATCH_COLUMNS, n]),
    nonFinite: scratchArray(() => 1),
  }) as const;

/** Returns 1 if any system is flagged, otherwise 0. */
export function emitRowSolve(
  target: LinalgTarget,
  args: KernelArguments<ReturnType<typeof createRowSolveSignature>>,
): Int {
  const {
    count,
    n,
    cols,
    method,
    structure,
    conjA,
    conjB,
    conjOut,
    a,
    b,
    out,
    status,
    threads,
    stored,
    rhs,
    columns,
    nonFinite,
  } = args;
  // Cholesky's vectors, and the growth test's, run down the columns of the triangle.
  const matrix = MatrixView.select(
    matchesMethod(method, (entry) => entry.factor === "cholesky" || entry === methods.givenCholesky),
    stored.transposed,
    stored,
  );
  const isUpper = declareConst(
    "isUpper",
    matchesMethod(method, ({ triangle }) => triangle === "upper"),
  );
  const band = select(
    matchesMethod(method, ({ triangle }) => triangle),
    int(0),
    n,
  );
  const maxDiagonal = declareConst("maxDiagonal", band.minus(boolToInt(matchesMethod(method, ({ strict }) => strict))));

  const clearColumns = (x: MatrixView, from: IntLike, to: Int): void =>
    emitFor("i", [0, n], (i) =>
      emitFor("j", [from, to, target.lanes], (j) =>
        storeElement(
          createFullSpan(target),
          x.getPointer(i, j),
          x.imagOffset,
          range(target.parts).map(() => zero),
        ),
      ),
    );
  // Stale padding could decay into subnormals, which are slow.
  const clearPadding = (x: MatrixView, length: Int): void =>
    clearColumns(x, declareConst("filled", length.roundDown(target.lanes)), length);

  const failures = declareVariable("failures", int(0));
  emitFor("batchIndex", threads(count, 1), (batchIndex) => {
    const getCurrentView = ({ first, batchStride: step }: Batch): MatrixView =>
      first.withPointer(first.pointer.offset(batchIndex.times(step)));
    const pivots = declareConst("pivots", args.pivots.offset(batchIndex.times(n)));
    const outcome = declareVariable("outcome", int(0));
    const failIf = (condition: Bool): void => emitIf(condition, () => outcome.set(int(1)));
    const copyMatrix = (from: MatrixView, to: MatrixView, width: Int, extent: Int, conj: IntLike): void =>
      copyBand(target)({ rows: n, cols: width, from, to, direction: 1, offset: extent, conj, nonFinite });
    const permuteRhs = (): void => permuteRows(target)({ rows: n, cols, first: 0, end: n, pivots, x: rhs });

    solveSystems(args, {
      matrix,
      rhs,
      loadMatrix() {
        clearPadding(stored, n);
        scalar.storeScalar(nonFinite, real(0));
        const [from, to] = [getCurrentView(a), matrix].map((x) => MatrixView.select(isUpper, x.transposed, x));
        copyMatrix(from, to, n, select(structure.equals(ANY_STRUCTURE), maxDiagonal, n), conjA);
        failIf(isFlagSet(nonFinite));
      },
      checkStructure() {
        testStructureByRows(target)({ n, structure, transposed: stored, flag: nonFinite });
        failIf(isFlagSet(nonFinite));
      },
      checkGrowth() {
        testGrowthByRows(target)({ n, method, factors: stored, vectors: columns, flag: nonFinite });
        failIf(isFlagSet(nonFinite));
      },
      checkRowGrowth() {
        testRowGrowthByRows(target)({ n, factors: stored, vectors: columns, flag: nonFinite });
        failIf(isFlagSet(nonFinite));
      },
      lu() {
        factorLu(target)({ m: n, n, first: 0, a: stored, pivots, columns });
        emitIf(cols.notEquals(0), () => {
          permuteRhs();
          substitute(target)({ n, cols, diagonal: UNIT, conj: 0, x: rhs, t: stored });
        });
      },
      cholesky: () => factorCholesky(target)({ n, u: stored }),
      checkDiagonal() {
        const loadEntry = (i: Int, j: Int): Parts =>
          broadcastElement(target, stored.getPointer(i, j), stored.imagOffset);
        failIf(isNonzero(extractFirstLane(getSuspectPivotMask(target, args, loadEntry, true))));
      },
      loadRhs() {
        clearPadding(rhs, cols);
        copyMatrix(getCurrentView(b), rhs, cols, cols, conjB);
      },
      loadIdentity() {
        clearColumns(rhs, 0, cols);
        emitFor("i", [0, n.min(cols)], (i) => scalar.storeScalar(rhs.getPointer(i, i), real(1)));
      },
      permute: permuteRhs,
      substitute: (diagonal, conj, system) => substitute(target)({ n, cols, diagonal, conj, ...system }),
      storeSolution: () => emitIf(outcome.equals(0), () => copyMatrix(rhs, getCurrentView(out), cols, cols, conjOut)),
      storeFactors: () =>
        emitIf(outcome.equals(0), () => {
          // The Cholesky kernel zeroes only the vectors that contain the diagonal.
          emitIf(maxDiagonal.lessThan(n), () =>
            emitFor("i", [0, n], (i) =>
              emitFor("j", [0, i.roundDown(target.lanes), target.lanes], (j) =>
                storeElement(
                  createFullSpan(target),
                  stored.getPointer(i, j),
                  stored.imagOffset,
                  range(target.parts).map(() => zero),
                ),
              ),
            ),
          );
          copyMatrix(matrix, getCurrentView(out), n, n, conjOut);
        }),
      storeDiagonal: () =>
        copyRectangle(target, {
          rows: n,
          cols: 1,
          from: stored.diagonal,
          to: getCurrentView(out),
          conj: 0,
          nonFinite,
        }),
      // The pivots are already in the caller's array.
      storePivots() {},
    });
    scalar.storeIndex(status.offset(batchIndex), outcome);
    failures.set(failures.max(outcome));
  });
  return failures;
}

export const defineRowSolveKernel = (target: LinalgTarget): Kernel =>
  defineKernel(
    "byRows",
    "Solves or factors each system in turn (gesv, posv, trtrs).",
    createRowSolveSignature(target),
    (args) => emitRowSolve(target, args),
  );
