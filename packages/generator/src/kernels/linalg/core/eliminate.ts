/**
 * The solvers' inner kernel, which subtracts multiples of solved rows from other rows, one register tile at a time.
 * Each element accumulates its terms sequentially in row order, so the tile size does not affect the result.
 */

import {
  declareConst,
  declareVariable,
  emitChunkLoop,
  emitFor,
  emitIf,
  emitIfChain,
  emitWhile,
  range,
} from "../../../ir/builder.ts";
import { boolToInt, type Int, type IntLike, int } from "../../../ir/values.ts";
import { type LinalgTarget, memoizePerTarget } from "../../../specs/linalg-target.ts";
import { MatrixView } from "../../common/matrix-view.ts";
import { createFullSpan } from "../../common/spans.ts";
import {
  assignElement,
  broadcastElement,
  createDivider,
  declareElement,
  type ElementVariables,
  loadElement,
  multiplySubtract,
  storeElement,
} from "../elements.ts";
import {
  defineProcedure,
  type Procedure,
  type ProcedureArguments,
  rowMajorParameter,
  viewParameter,
} from "../procedure.ts";
import { GENERAL, NONE, REAL } from "./methods.ts";

export const TILE_ROWS = 4;

/** Returns the tile heights, and the tile widths in vectors, in descending order. */
function getTileSizes({ isa, parts }: LinalgTarget): { heights: number[]; widths: number[] } {
  if (isa.compact) return { heights: [TILE_ROWS, 1], widths: parts === 1 ? [2, 1] : [1] };
  // Each vector of width needs one accumulator per row and one register for the solved row. The broadcast needs one
  // more.
  const maxWidth = Math.min(4, Math.floor((isa.registers / parts - 1) / (TILE_ROWS + 1)));
  return { heights: [TILE_ROWS, 2, 1], widths: [...new Set([maxWidth, Math.min(maxWidth, 2), 1])] };
}

/** `c` has the strides of `x`. Element (i, p) of `t` is the multiple of solved row p to subtract from row i. */
const operands = { depth: "int", diagonal: "int", c: "ptr", x: rowMajorParameter, t: viewParameter } as const;
const tileRow = { strips: "int", ...operands } as const;
const area = { rows: "int", cols: "int", ...operands } as const;

/** Solves the triangle within a tile. `t` starts at the triangle's first element. */
function solveTileTriangle(
  target: LinalgTarget,
  accumulators: ElementVariables[][],
  t: MatrixView,
  diagonal: Int,
  conj: boolean,
): void {
  for (const [i, row] of accumulators.entries()) {
    for (const [p, solved] of accumulators.slice(0, i).entries()) {
      const multiplier = declareElement("multiplier", broadcastElement(target, t.getPointer(i, p), t.imagOffset));
      for (const [v, accumulator] of row.entries())
        assignElement(accumulator, multiplySubtract(accumulator, solved[v], multiplier, conj));
    }
    const divideBy = (parts: number) => (): void => {
      const divide = createDivider(broadcastElement(target, t.getPointer(i, i), t.imagOffset).slice(0, parts), conj);
      for (const accumulator of row) assignElement(accumulator, divide(accumulator));
    };
    if (target.parts === 1) emitIf(diagonal.greaterOrEqual(REAL), divideBy(1));
    else emitIfChain([diagonal.equals(GENERAL), divideBy(2)], [conj && diagonal.equals(REAL), divideBy(1)]);
  }
}

function defineTileKernel(
  target: LinalgTarget,
  height: number,
  width: number,
  conj: boolean,
): Procedure<typeof tileRow> {
  const [span, { lanes }] = [createFullSpan(target), target];
  const name = `eliminate_${height}x${width}${conj ? "_conj" : ""}`;
  return defineProcedure(name, "Runs a row of tiles.", tileRow, ({ strips, depth, diagonal, c, x, t }) =>
    emitFor("j", [0, declareConst("end", strips.times(width * lanes)), width * lanes], (j) => {
      const tile = x.withPointer(declareConst("tile", c.offset(j)));
      const accumulators = range(height).map((i) =>
        range(width).map((v) =>
          declareElement("accumulator", loadElement(target, span, tile.getPointer(i, v * lanes), x.imagOffset)),
        ),
      );
      const [solvedPointer, multiplierPointer] = [
        declareVariable("solvedPointer", x.getPointer(0, j)),
        declareVariable("multiplierPointer", t.pointer),
      ];
      emitFor("p", [0, depth], () => {
        const solved = range(width).map((v) =>
          declareElement("solved", loadElement(target, span, solvedPointer.offset(v * lanes), x.imagOffset)),
        );
        for (const [i, row] of accumulators.entries()) {
          const multiplier = declareElement(
            "multiplier",
            broadcastElement(target, t.withPointer(multiplierPointer).getPointer(i, 0), t.imagOffset),
          );
          for (const [v, accumulator] of row.entries())
            assignElement(accumulator, multiplySubtract(accumulator, solved[v], multiplier, conj));
        }
        solvedPointer.set(solvedPointer.offset(x.rowStride));
        multiplierPointer.set(multiplierPointer.offset(t.columnStride));
      });
      emitIf(diagonal.notEquals(NONE), () =>
        solveTileTriangle(target, accumulators, t.withPointer(multiplierPointer), diagonal, conj),
      );
      for (const [i, row] of accumulators.entries()) {
        for (const [v, accumulator] of row.entries())
          storeElement(span, tile.getPointer(i, v * lanes), x.imagOffset, accumulator);
      }
    }),
  );
}

function defineEliminate(target: LinalgTarget, conj: boolean): Procedure<typeof area> {
  const { heights, widths } = getTileSizes(target);
  return defineProcedure(`eliminate${conj ? "_conj" : ""}`, "Covers an area with tiles.", area, (args) => {
    const { rows, cols, depth, diagonal, c, x, t } = args;
    const vectors = declareConst("vectors", cols.divCeil(target.lanes));
    const grows = declareConst("grows", boolToInt(diagonal.notEquals(NONE)));
    const i = declareVariable("i", int(0));
    for (const height of heights) {
      emitWhile(rows.minus(i).greaterOrEqual(height), () => {
        const done = declareVariable("done", int(0));
        for (const width of widths) {
          const remainingVectors = declareConst("remainingVectors", vectors.minus(done));
          // Two tiles of two vectors are faster than one of three plus one of one.
          const deferredStrips =
            width === 3 ? boolToInt(remainingVectors.minus(remainingVectors.roundDown(3)).equals(1)) : 0;
          const strips = declareConst("strips", remainingVectors.divFloor(width).minus(deferredStrips));
          emitIf(strips.greaterOrEqual(1), () => {
            const j = declareConst("j", done.times(target.lanes));
            const tileOperands = { c: x.withPointer(c).getPointer(i, j), x: x.getSubview(0, j), t: t.getSubview(i, 0) };
            defineTileKernel(
              target,
              height,
              width,
              conj,
            )({ strips, depth: depth.plus(i.times(grows)), diagonal, ...tileOperands });
            done.set(done.plus(strips.times(width)));
          });
        }
        i.set(i.plus(height));
      });
    }
  });
}

const variants = memoizePerTarget((target) => range(target.parts).map((conj) => defineEliminate(target, conj === 1)));

/**
 * Subtracts multiples of the `depth` rows of `x` from the rows at `c`. Unless `diagonal` is `NONE`, those are the next
 * rows of `x`, and are solved for. It operates on full vectors, so it overwrites the rows' padding.
 */
export function eliminate(target: LinalgTarget, conj: IntLike, args: ProcedureArguments<typeof area>): void {
  const [nonConjugating, conjugating] = variants(target);
  emitIf(
    target.parts === 2 && int(conj).notEquals(0),
    () => conjugating(args),
    () => nonConjugating(args),
  );
}

export const triangular = {
  n: "int",
  cols: "int",
  diagonal: "int",
  conj: "int",
  x: rowMajorParameter,
  t: viewParameter,
} as const;

/** Forward substitution with a lower triangular matrix. */
export const substitute = memoizePerTarget((target) =>
  defineProcedure("substitute", "Overwrites x with the solution.", triangular, ({ n, cols, diagonal, conj, x, t }) =>
    // Two adjacent tiles hide each other's division latency, and their columns still fit in L1.
    emitChunkLoop(["j", "width"], cols, 2 * getTileSizes(target).widths[0] * target.lanes, (j, width) =>
      eliminate(target, conj, {
        rows: n,
        cols: width,
        depth: 0,
        diagonal,
        c: x.getPointer(0, j),
        x: x.getSubview(0, j),
        t,
      }),
    ),
  ),
);

/** Converts an upper triangular system to a lower triangular one by reversing its rows and unknowns. */
export function reverseSystem(n: Int, x: MatrixView, t: MatrixView): { x: MatrixView; t: MatrixView } {
  const [last, negate] = [n.minus(1), (step: Int): Int => int(0).minus(step)];
  return {
    x: new MatrixView(x.getPointer(last, 0), negate(x.rowStride), x.columnStride, x.imagOffset),
    t: new MatrixView(t.getPointer(last, last), negate(t.rowStride), negate(t.columnStride), t.imagOffset),
  };
}
