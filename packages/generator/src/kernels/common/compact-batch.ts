/**
 * The compact batch layout, with one matrix per SIMD lane. Each scalar position of the matrix has a row in the
 * workspace, holding that scalar of every matrix. Scalars keep their memory order, so a dense matrix of any layout is
 * copied as one run.
 */
import {
  type Callable,
  declareConst,
  declareVariable,
  defineFunction,
  emitFor,
  emitIf,
  emitIfChain,
  range,
  selectRecord,
} from "../../ir/builder.ts";
import { all, bool, type Int, int, type Ptr, real, select } from "../../ir/values.ts";
import { load, loadSplat, mul, splat, store, storeFirst } from "../../ir/vector.ts";
import type { KernelSet } from "../../specs/kernel-set.ts";
import { gatherLanes, loadTransposedBlocks, storeTransposedBlocks } from "./lane-access.ts";
import { type View, viewParameters } from "./matrix-view.ts";
import { getBlockLanes } from "./shuffles.ts";
import { createFullSpan, loadParts, storeParts } from "./spans.ts";

/** Returns the number of contiguous scalars per element. */
const getElementStride = ({ parts }: KernelSet, { imagOffset }: View): Int =>
  select(all(parts === 2, imagOffset.equals(1)), int(2), int(1));

/**
 * Returns the view of the first matrix after `matrix` is copied to compact layout at `pointer`, with `pitch` scalars
 * between rows.
 */
export function createCompactView(set: KernelSet, matrix: View, [rows, cols]: Int[], pointer: Ptr, pitch: Int): View {
  const unit = declareConst("unit", getElementStride(set, matrix));
  const element = declareConst("element", unit.times(pitch));
  const imagOffset = declareConst("imagOffset", select(unit.equals(2), pitch, rows.times(cols).times(pitch)));
  const [columnMajor, rowMajor] = [
    { rowStride: element, columnStride: rows.times(element) },
    { rowStride: cols.times(element), columnStride: element },
  ];
  return {
    pointer,
    imagOffset,
    conj: bool(false),
    ...selectRecord("inLanes", matrix.rowStride.equals(unit), columnMajor, rowMajor),
  };
}

const parameters = {
  matrix: viewParameters,
  rows: "int",
  cols: "int",
  /** The distance between matrices, and their count. */
  batchStride: "int",
  count: "int",
  pointer: "ptr",
  pitch: "int",
} as const;
export type CompactCopy = Callable<typeof parameters>;

/** Defines the copy to the compact layout (if `isGather`) or from it. A compact matrix is never conjugated. */
export function defineCompactCopy(set: KernelSet, isGather: boolean): CompactCopy {
  const [{ lanes, parts }, block] = [set, getBlockLanes(set)];
  const [name, summary] = isGather
    ? ["into_lanes", "Gathers one matrix per lane."]
    : ["from_lanes", "Scatters one matrix per lane."];

  return defineFunction(name, summary, parameters, ({ matrix, rows, cols, batchStride, count, pointer, pitch }) => {
    const moveInDirection = (strided: Ptr, compact: Ptr, move: (from: Ptr, to: Ptr) => void): void =>
      isGather ? move(strided, compact) : move(compact, strided);

    const moveRun = (stridedPointer: Ptr, compactPointer: Ptr, run: Int): void => {
      const first = declareVariable("first", int(0));
      const forEachGroup = (size: number, body: (strided: Ptr, compact: Ptr) => void) => (): void => {
        const end = declareConst("end", count.roundDown(size));
        emitFor("t", [first, end, size], (t) =>
          body(
            declareConst("strided", stridedPointer.offset(t.times(batchStride))),
            declareConst("compact", compactPointer.offset(t)),
          ),
        );
        first.set(end);
      };
      const forEachScalar = (size: number, move: (from: Ptr, to: Ptr) => void): (() => void) =>
        forEachGroup(size, (strided, compact) =>
          emitFor("r", [0, run], (r) => moveInDirection(strided.offset(r), compact.offset(r.times(pitch)), move)),
        );
      const createLaneAddress = (strided: Ptr) => (lane: number) => strided.offset(batchStride.times(lane));

      const moveContiguous = forEachScalar(lanes, (from, to) => store(to, load(from)));
      const movePairs = forEachGroup(lanes, (strided, compact) => {
        const [from, to] = isGather ? (["interleaved", pitch] as const) : ([pitch, "interleaved"] as const);
        moveInDirection(strided, compact, (x, y) =>
          storeParts(createFullSpan(set), y, to, loadParts(createFullSpan(set), 2, x, from)),
        );
      });
      const moveBlocks = forEachGroup(lanes, (strided, compact) =>
        emitFor("next", [0, run, block], (next) => {
          // A partial last block is shifted back, so some scalars are copied twice.
          const r = declareConst("r", next.min(run.minus(block)));
          const [laneAddress, top] = [
            createLaneAddress(declareConst("block", strided.offset(r))),
            declareConst("top", compact.offset(r.times(pitch))),
          ];
          const rowPointers = range(block).map((index) => top.offset(pitch.times(index)));
          if (isGather)
            for (const [index, vector] of loadTransposedBlocks(set, laneAddress).entries())
              store(rowPointers[index], vector);
          else storeTransposedBlocks(set, laneAddress, rowPointers.map(load));
        }),
      );
      emitIfChain(
        [batchStride.equals(1), moveContiguous],
        [all(lanes > 2, batchStride.equals(2), run.equals(2)), movePairs],
        [run.greaterOrEqual(block), moveBlocks],
        [isGather, forEachScalar(lanes, (from, to) => store(to, gatherLanes(set, createLaneAddress(from))))],
      );
      forEachScalar(1, (from, to) => storeFirst(to, loadSplat(from)))();
    };

    const unit = declareConst("unit", getElementStride(set, matrix));
    const conjugate = (): void => {
      const { imagOffset } = createCompactView(set, matrix, [rows, cols], pointer, pitch);
      emitFor("index", [0, rows.times(cols)], (index) => {
        const row = declareConst("imaginary", pointer.offset(imagOffset, index.times(unit).times(pitch)));
        emitFor("t", [0, count, lanes], (t) => store(row.offset(t), mul(splat(real(-1)), load(row.offset(t)))));
      });
    };

    const [columnMajor, rowMajor] = [
      { length: rows, stride: matrix.rowStride },
      { length: cols, stride: matrix.columnStride },
    ];
    const axes = selectRecord(
      "axes",
      matrix.rowStride.equals(unit),
      { fast: columnMajor, slow: rowMajor },
      { fast: rowMajor, slow: columnMajor },
    );
    const run = declareVariable("run", unit);
    const [fast, slow] = [axes.fast, axes.slow].map(({ length, stride }) => ({
      runs: declareVariable("runs", length),
      stride,
    }));
    const mergeAxis = ({ runs, stride }: typeof fast): void =>
      emitIf(stride.equals(run), () => {
        run.set(run.times(runs));
        runs.set(int(1));
      });
    mergeAxis(fast);
    emitIf(fast.runs.equals(1), () => mergeAxis(slow));

    emitIf(all(parts === 2, !isGather, matrix.conj), conjugate);
    const compactPointer = declareVariable("compactPointer", pointer);
    emitFor("plane", [0, int(parts).divFloor(unit)], (plane) =>
      emitFor("y", [0, slow.runs], (y) =>
        emitFor("x", [0, fast.runs], (x) => {
          const stridedPointer = matrix.pointer.offset(
            plane.times(matrix.imagOffset),
            y.times(slow.stride),
            x.times(fast.stride),
          );
          moveRun(declareConst("stridedPointer", stridedPointer), compactPointer, run);
          compactPointer.set(compactPointer.offset(run.times(pitch)));
        }),
      ),
    );
    emitIf(all(parts === 2, isGather, matrix.conj), conjugate);
  });
}
