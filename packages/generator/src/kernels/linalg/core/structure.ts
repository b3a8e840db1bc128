/** Tests that a finite matrix is Hermitian, or that it is lower triangular. */
import { defineKernel, type Kernel, scratchArray } from "../../../abi/kernel.ts";
import { declareConst, declareVariable, emitFor, emitIf, emitIfChain, range } from "../../../ir/builder.ts";
import * as scalar from "../../../ir/real.ts";
import { boolToInt, type Int, int, isNonzero, type Ptr, type Vec } from "../../../ir/values.ts";
import {
  abs,
  add,
  extractFirstLane,
  load,
  loadSplat,
  selectLessThan,
  splat,
  splatConstant,
  store,
  zero,
} from "../../../ir/vector.ts";
import { type LinalgTarget, memoizePerTarget } from "../../../specs/linalg-target.ts";
import { createLaneIndices, reduceLanes } from "../../common/lane-reduction.ts";
import type { MatrixView } from "../../common/matrix-view.ts";
import { transpose } from "../../common/shuffles.ts";
import { createAsymmetryTest } from "../asymmetry.ts";
import { computeAbs1, maximum } from "../elements.ts";
import { columnMajorBlock } from "../parameters.ts";
import { defineProcedure, rowMajorParameter } from "../procedure.ts";
import { createEntryAccess, forEachIndex } from "./compact-factors.ts";
import { defineCompactProcedure } from "./compact-systems.ts";
import { HERMITIAN_STRUCTURE } from "./methods.ts";

/** Compares each entry of the lower triangle with its mirror, reading one at a time by `loadEntry`. */
function testEntries(target: LinalgTarget, n: Int, a: MatrixView, loadEntry: (pointer: Ptr) => Vec): Vec {
  const condition = createAsymmetryTest(target);
  forEachIndex("i", int(0), n, (i) =>
    forEachIndex("j", int(0), i.plus(1), (j) => {
      for (const part of range(target.parts)) {
        const [entry, mirror] = [a, a.transposed].map((x) =>
          declareConst("x", loadEntry(x.getPointer(i, j).offset(a.imagOffset.times(part)))),
        );
        condition.compare(part, entry, mirror);
      }
    }),
  );
  return condition.getFlags();
}

/** The same by square tiles, for `n` of at least one vector. The last tile overlaps the one before. */
function testTiles(target: LinalgTarget, n: Int, a: MatrixView): Vec {
  const [{ lanes }, condition] = [target, createAsymmetryTest(target)];
  emitFor("row", [0, n, lanes], (row) =>
    emitFor("column", [0, row.plus(1), lanes], (column) => {
      const [i, j] = [row, column].map((index) => declareConst("index", index.min(n.minus(lanes))));
      for (const part of range(target.parts)) {
        const plane = a.withPointer(a.pointer.offset(a.imagOffset.times(part)));
        const mirrors = transpose(target, (line) => load(plane.getPointer(j.plus(line), i)));
        for (const [line, mirror] of mirrors.entries())
          condition.compare(part, declareConst("entry", load(plane.getPointer(i.plus(line), j))), mirror);
      }
    }),
  );
  return condition.getFlags((maxima) => reduceLanes(target, maxima, maximum));
}

/** Returns 1 in every lane if an entry under the diagonal of `a` is not zero, otherwise 0. */
function testStrictTriangle(target: LinalgTarget, n: Int, a: MatrixView): Vec {
  const [largest, laneIndices] = [declareVariable("largest", zero), createLaneIndices(target)];
  emitFor("i", [1, n], (i) => {
    const end = declareConst("end", i.roundDown(target.lanes));
    const remainder = declareConst("remainder", splat(scalar.toReal(i.minus(end))));
    for (const part of range(target.parts)) {
      const loadSizes = (j: Int): Vec =>
        declareConst("size", abs(load(a.getPointer(i, j).offset(a.imagOffset.times(part)))));
      emitFor("j", [0, end, target.lanes], (j) => largest.set(maximum(largest, loadSizes(j))));
      largest.set(
        maximum(largest, declareConst("masked", selectLessThan(laneIndices, remainder, loadSizes(end), zero))),
      );
    }
  });
  return selectLessThan(zero, reduceLanes(target, largest, maximum), splatConstant(1), zero);
}

export const testStructureByRows = memoizePerTarget((target) =>
  defineProcedure(
    "test_structure",
    "Writes 1 to `flag` if the matrix lacks the structure, otherwise 0. The rows of `transposed` are its columns.",
    { n: "int", structure: "int", transposed: rowMajorParameter, flag: "ptr" },
    ({ n, structure, transposed, flag }) => {
      const writeFlag = (flags: Vec): void => scalar.storeScalar(flag, extractFirstLane(flags));
      emitIfChain(
        [structure.notEquals(HERMITIAN_STRUCTURE), () => writeFlag(testStrictTriangle(target, n, transposed))],
        [target.lanes > 1 && n.greaterOrEqual(target.lanes), () => writeFlag(testTiles(target, n, transposed))],
        [true, () => writeFlag(testEntries(target, n, transposed, loadSplat))],
      );
    },
  ),
);

export const testStructureLanewise = defineCompactProcedure(
  "lanes_test_structure",
  "Sets the outcome to 1 in the lanes whose matrices lack the structure.",
  { structure: "int" },
  (target, { n, matrix, outcomes }, { structure }) => {
    const flags = declareVariable("flags", zero);
    emitIf(
      structure.equals(HERMITIAN_STRUCTURE),
      () => flags.set(testEntries(target, n, matrix, load)),
      () =>
        forEachIndex("i", int(0), n, (i) =>
          forEachIndex("j", i.plus(1), n, (j) =>
            flags.set(add(flags, computeAbs1(createEntryAccess(target).get(matrix, i, j)))),
          ),
        ),
    );
    store(outcomes, selectLessThan(zero, flags, splatConstant(1), load(outcomes)));
  },
);

export const lacksStructure = (target: LinalgTarget): Kernel =>
  defineKernel(
    "lacksStructure",
    "Returns 1 if a finite matrix is not Hermitian, or not lower triangular, as `structure` selects.",
    { n: "int", structure: "int", a: columnMajorBlock("n", "n"), flag: scratchArray(() => 1) },
    ({ n, structure, a, flag }) => {
      testStructureByRows(target)({ n, structure, transposed: a.transposed, flag });
      return boolToInt(isNonzero(scalar.loadScalar(flag)));
    },
  );
