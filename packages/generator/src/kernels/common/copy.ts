/** Copies `from` to `to` between any two layouts. The only arithmetic is conjugation. */
import {
  type Callable,
  declareConst,
  declareVariable,
  defineFunction,
  emitFor,
  emitIfChain,
  range,
} from "../../ir/builder.ts";
import { all, any, type Bool, type Int, not, type Ptr } from "../../ir/values.ts";
import { load, loadBlock, store, storeBlock } from "../../ir/vector.ts";
import type { KernelSet } from "../../specs/kernel-set.ts";
import { loadAlongDepth } from "./lane-access.ts";
import {
  branchOnLayout,
  getElementPointer,
  isContiguous,
  loadRows,
  transposeView,
  viewParameters,
} from "./matrix-view.ts";
import { getBlockLanes, transposeUnits } from "./shuffles.ts";
import {
  type ComplexLayout,
  conjugateIf,
  createFullSpan,
  type LaneSpan,
  loadParts,
  type Parts,
  singleLaneSpan,
  storeParts,
} from "./spans.ts";

const parameters = { from: viewParameters, to: viewParameters, rows: "int", cols: "int" } as const;

type AccessWidth = Pick<LaneSpan, "load" | "store"> & { scalarCount: number };

/**
 * The copy is vectorised if the rows of `to` are contiguous, and so are the rows or columns of `from`. The two must not
 * overlap.
 */
export function defineCopy(set: KernelSet): Callable<typeof parameters> {
  const { lanes, parts } = set;
  const vector: AccessWidth = { scalarCount: lanes, load, store };
  // 128-bit accesses serve axes that are shorter than a full vector.
  const block =
    getBlockLanes(set) < lanes ? { scalarCount: getBlockLanes(set), load: loadBlock, store: storeBlock } : vector;

  return defineFunction("copy_tile", "to = from.", parameters, ({ from, to, rows, cols }) => {
    const conjugates = declareConst(
      "conjugates",
      all(parts === 2, any(from.conj, to.conj), not(all(from.conj, to.conj))),
    );
    const conjugate = (elements: Parts[]): Parts[] => conjugateIf(conjugates, elements);

    const forEachColumn = (body: (source: Ptr, target: Ptr) => void) => (): void =>
      emitFor("j", [0, cols], (j) =>
        body(
          declareConst("source", getElementPointer(from, 0, j)),
          declareConst("target", getElementPointer(to, 0, j)),
        ),
      );

    /** A partial last chunk is shifted back to end at the boundary, so some elements are copied twice. */
    const forEachFullChunk = (name: string, total: Int, size: number, body: (start: Int) => void): void =>
      emitFor(`${name}Next`, [0, total, size], (start) => body(declareConst(name, start.min(total.minus(size)))));

    const copyScalarRuns = (width: AccessWidth) =>
      forEachColumn((source, target) => {
        const copyAt = (i: Int): void => width.store(target.offset(i), width.load(source.offset(i)));
        const last = declareConst("last", rows.times(parts).minus(width.scalarCount));
        emitFor("i", [0, last, width.scalarCount], copyAt);
        copyAt(last);
      });

    const forEachElement = (copyAt: (source: Ptr, target: Ptr) => void): (() => void) =>
      forEachColumn((source, target) => {
        const [x, y] = [declareVariable("x", source), declareVariable("y", target)];
        emitFor("i", [0, rows], () => {
          copyAt(x, y);
          x.set(x.offset(from.rowStride));
          y.set(y.offset(to.rowStride));
        });
      });
    const copyElements = forEachElement((x, y) =>
      storeParts(
        singleLaneSpan,
        y,
        to.imagOffset,
        conjugate([loadParts(singleLaneSpan, parts, x, from.imagOffset)])[0],
      ),
    );
    const copyBlocks = forEachElement((x, y) => block.store(y, block.load(x)));

    /** Transposes squares whose rows are one 128-bit block each. Complex numbers stay interleaved. */
    const squareSize = block.scalarCount / parts;
    const transposeSmallSquares = (): void =>
      forEachFullChunk("j", cols, squareSize, (j) =>
        forEachFullChunk("i", rows, squareSize, (i) => {
          const [source, target] = [
            declareConst("source", getElementPointer(from, i, j)),
            declareConst("target", getElementPointer(to, i, j)),
          ];
          const read = range(squareSize).map((index) =>
            declareConst("r", block.load(source.offset(from.rowStride.times(index)))),
          );
          for (const [index, column] of transposeUnits(lanes, read, block.scalarCount, parts).entries())
            block.store(target.offset(to.columnStride.times(index)), column);
        }),
      );

    const storeColumns = (i: Int, j: Int, columns: Parts[]): void => {
      const [target, values] = [declareConst("target", getElementPointer(to, i, j)), conjugate(columns)];
      branchOnLayout(parts, to, (layout) => {
        for (const [index, column] of values.entries())
          storeParts(createFullSpan(set), target.offset(to.columnStride.times(index)), layout, column);
      });
    };

    const copyRowVectors = (): void =>
      emitFor("j", [0, cols], (j) =>
        forEachFullChunk("i", rows, lanes, (i) =>
          storeColumns(i, j, [
            loadRows(
              parts,
              from,
              createFullSpan(set),
              declareConst("source", getElementPointer(from, i, j)),
              from.rowStride.equals(0),
            ),
          ]),
        ),
      );

    const transposeVectors = (layout: ComplexLayout): void =>
      forEachFullChunk("j", cols, layout === "interleaved" ? lanes / 2 : lanes, (j) =>
        forEachFullChunk("i", rows, lanes, (i) => {
          const source = declareConst("source", getElementPointer(from, i, j));
          const columns = loadAlongDepth(set, (index) => source.offset(from.rowStride.times(index)), layout);
          storeColumns(i, j, columns);
        }),
      );

    const isVectorizable = declareConst(
      "isVectorizable",
      all(lanes > 1, isContiguous(parts, to), rows.greaterOrEqual(lanes)),
    );
    const isTransposing = all(isVectorizable, isContiguous(parts, transposeView(from)), cols.greaterOrEqual(lanes));
    const isBitwiseCopy = declareConst(
      "isBitwiseCopy",
      all(lanes > 1, not(conjugates), any(parts === 1, all(from.imagOffset.equals(1), to.imagOffset.equals(1)))),
    );
    const hasContiguousRuns = ({ scalarCount }: AccessWidth): Bool =>
      all(
        isBitwiseCopy,
        from.rowStride.equals(parts),
        to.rowStride.equals(parts),
        rows.times(parts).greaterOrEqual(scalarCount),
      );
    const hasSquares = all(
      isBitwiseCopy,
      from.columnStride.equals(parts),
      to.rowStride.equals(parts),
      rows.min(cols).greaterOrEqual(squareSize),
    );
    if (from.pointer.narrow || to.pointer.narrow)
      return emitIfChain([hasContiguousRuns(vector), copyScalarRuns(vector)], [true, copyElements]);
    emitIfChain(
      [hasContiguousRuns(vector), copyScalarRuns(vector)],
      [all(squareSize === 1, isBitwiseCopy), copyBlocks],
      [all(squareSize > 1 && block !== vector, hasContiguousRuns(block)), copyScalarRuns(block)],
      [all(isVectorizable, any(isContiguous(parts, from), from.rowStride.equals(0))), copyRowVectors],
      [all(squareSize > 1 && parts === 2, hasSquares), transposeSmallSquares],
      [isTransposing, () => branchOnLayout(parts, transposeView(from), transposeVectors)],
      [all(parts === 1 && block !== vector, hasSquares), transposeSmallSquares],
      [true, copyElements],
    );
  });
}
