/** Copies a rectangle or a triangle between any two layouts, vectorised where the strides allow. */

import { declareConst, declareVariable, emitFor, emitIf, emitIfChain, range } from "../../../ir/builder.ts";
import * as scalar from "../../../ir/real.ts";
import { all, any, type Bool, type Int, int, not, type Ptr, real, select } from "../../../ir/values.ts";
import {
  add,
  extractFirstLane,
  fma,
  mul,
  selectEqual,
  selectLessThan,
  splat,
  splatConstant,
  sub,
  zero,
} from "../../../ir/vector.ts";
import { type LinalgTarget, memoizePerTarget } from "../../../specs/linalg-target.ts";
import { createLaneIndices, reduceLanes } from "../../common/lane-reduction.ts";
import { MatrixView } from "../../common/matrix-view.ts";
import { transpose } from "../../common/shuffles.ts";
import {
  type ComplexLayout,
  createConjugator,
  createFullSpan,
  loadParts,
  singleLaneSpan,
  storeParts,
} from "../../common/spans.ts";
import { declareElement, type ElementVariables, loadElement, type Parts, storeElement } from "../elements.ts";
import {
  defineProcedure,
  type Procedure,
  type ProcedureArguments,
  type ProcedureParameters,
  viewParameter,
} from "../procedure.ts";

/** The scalar at `nonFinite` becomes NaN if an Inf or NaN is copied. */
const rectangle = {
  rows: "int",
  cols: "int",
  from: viewParameter,
  to: viewParameter,
  conj: "int",
  nonFinite: "ptr",
} as const;
/**
 * Element (i, j) is copied if direction * (j - i) <= offset, where `direction` is 1 or -1. Adjacent elements of `to`
 * may be zeroed.
 */
const band = { ...rectangle, direction: "int", offset: "int" } as const;
type Band = ProcedureParameters<typeof band>;

/**
 * The number of columns per strip in a transposing copy: small enough that cache lines are not evicted before reuse.
 */
const STRIP = 128;

export const isFlagSet = (nonFinite: Ptr): Bool => not(scalar.equalsScalar(scalar.loadScalar(nonFinite), real(0)));

/** Returns the minimum and maximum j - i of the copied elements. */
function getDiagonalRange({ rows, cols, direction, offset }: Band): [low: Int, high: Int] {
  const isLower = direction.equals(1);
  return [
    declareConst("lowest", int(0).minus(select(isLower, rows, offset))),
    declareConst("highest", select(isLower, offset, cols)),
  ];
}

/** Emits `body`, which must pass every copied element to the given function. */
function withFiniteCheck(
  target: LinalgTarget,
  nonFinite: Ptr,
  body: (checkFinite: (elements: ElementVariables[]) => void) => void,
): void {
  const finiteCheck = declareVariable("finiteCheck", zero);
  body((elements) => {
    const [first, ...rest] = elements.flat();
    const sum = rest.reduce((partial, x) => fma(x, zero, partial), mul(first, zero));
    const probe = declareConst("probe", sum);
    // A select has lower latency than an addition, and this is the loop's only dependency chain.
    finiteCheck.set(selectEqual(probe, zero, finiteCheck, probe));
  });
  scalar.storeScalar(
    nonFinite,
    scalar.addScalar(scalar.loadScalar(nonFinite), extractFirstLane(reduceLanes(target, finiteCheck, add))),
  );
}

/**
 * Covers a range within `length` in aligned steps. The last step overlaps the previous one, which is harmless for a
 * copy.
 */
function forEachOverlappingChunk(
  name: string,
  [from, to]: Int[],
  step: number,
  length: Int,
  body: (start: Int) => void,
): void {
  const [end, last] = [declareConst("end", to.min(length)), declareConst("last", length.minus(step))];
  emitFor(`${name}0`, [from.max(0).roundDown(step), end, step], (start) =>
    body(step > 1 ? declareConst(name, start.min(last)) : start),
  );
}

type ComplexStorage = "planar" | "interleaved";
const getElementStride = (storage: ComplexStorage): number => (storage === "planar" ? 1 : 2);
const getLayout = (storage: ComplexStorage, { imagOffset }: MatrixView): ComplexLayout =>
  storage === "planar" ? imagOffset : storage;
const isContiguous = (storage: ComplexStorage, { columnStride, imagOffset }: MatrixView): Bool =>
  all(columnStride.equals(getElementStride(storage)), storage === "planar" || imagOffset.equals(1));

/** Requires contiguous rows in `to`, and contiguous rows in `from` (columns, if `transposes`). */
function defineVectorCopy(
  target: LinalgTarget,
  sourceStorage: ComplexStorage,
  destinationStorage: ComplexStorage,
  transposes: boolean,
): Procedure<typeof band> {
  const [{ lanes, parts }, span] = [target, createFullSpan(target)];
  const height = transposes ? lanes : 1;
  return defineProcedure(
    `${transposes ? "transpose" : "copy"}_${sourceStorage}_to_${destinationStorage}`,
    "Copies in vectors.",
    band,
    (args) => {
      const { rows, cols, from, to, direction, offset } = args;
      const [[low, high], conjugate, laneIndices] = [
        getDiagonalRange(args),
        createConjugator(args.conj.notEquals(0)),
        createLaneIndices(target),
      ];
      const [inputStep, outputStep] = [getElementStride(sourceStorage), getElementStride(destinationStorage)];
      const input = transposes
        ? new MatrixView(from.pointer, inputStep, from.columnStride, 0)
        : new MatrixView(from.pointer, from.rowStride, inputStep, 0);
      const output = new MatrixView(to.pointer, to.rowStride, outputStep, 0);

      const copyTile = (i: Int, j: Int, checkFinite: (elements: ElementVariables[]) => void): void => {
        const [first, destination] = [
          declareConst("input", input.getPointer(i, j)),
          declareConst("output", output.getPointer(i, j)),
        ];
        const lines = range(height).map((line) =>
          declareElement(
            "x",
            conjugate(
              loadParts(span, parts, input.withPointer(first).getPointer(0, line), getLayout(sourceStorage, from)),
            ),
          ),
        );
        const distanceToDiagonal = declareConst("distanceToDiagonal", offset.minus(direction.times(j.minus(i))));
        emitIf(distanceToDiagonal.lessThan(lanes - 1), () => {
          const [limit, sign] = [distanceToDiagonal, direction].map((value) =>
            declareConst("bound", splat(scalar.toReal(value))),
          );
          for (const [line, element] of lines.entries()) {
            const offsets = declareConst(
              "offsets",
              mul(sign, transposes ? sub(splatConstant(line), laneIndices) : laneIndices),
            );
            for (const x of element) x.set(selectLessThan(limit, offsets, zero, x));
          }
        });
        checkFinite(lines);
        const planes = range(parts).map((part) =>
          transposes ? transpose(target, (line) => lines[line][part]) : [lines[0][part]],
        );
        for (const line of range(height)) {
          const element: Parts = planes.map((plane) => plane[line]);
          storeParts(
            span,
            output.withPointer(destination).getPointer(line, 0),
            getLayout(destinationStorage, to),
            element,
          );
        }
      };
      withFiniteCheck(target, args.nonFinite, (checkFinite) => {
        const copyStrip = (left: Int, right: Int): void =>
          forEachOverlappingChunk("i", [left.minus(high), right.minus(low)], height, rows, (i) =>
            forEachOverlappingChunk(
              "j",
              [left.max(i.plus(low)), right.min(i.plus(height).plus(high))],
              lanes,
              cols,
              (j) => copyTile(i, j, checkFinite),
            ),
          );
        if (transposes)
          emitFor("left", [0, cols, STRIP], (left) => copyStrip(left, declareConst("right", left.plus(STRIP))));
        else copyStrip(int(0), cols);
      });
    },
  );
}

const defineElementCopy = (target: LinalgTarget): Procedure<typeof band> =>
  defineProcedure("copy_entries", "Copies entry by entry.", band, (args) => {
    const { rows, cols, from, to } = args;
    const [[low, high], conjugate] = [getDiagonalRange(args), createConjugator(args.conj.notEquals(0))];
    withFiniteCheck(target, args.nonFinite, (checkFinite) =>
      emitFor("i", [0, rows], (i) =>
        forEachOverlappingChunk("j", [i.plus(low), i.plus(high).plus(1)], 1, cols, (j) => {
          const element = declareElement(
            "x",
            conjugate(loadElement(target, singleLaneSpan, from.getPointer(i, j), from.imagOffset)),
          );
          checkFinite([element]);
          storeElement(singleLaneSpan, to.getPointer(i, j), to.imagOffset, element);
        }),
      ),
    );
  });

/** Returns the same copy with both operands transposed if `transposes` is true. */
function transposeIf(args: Band, transposes: Bool): Band {
  const { rows, cols, from, to, direction } = args;
  const selectInt = (x: Int, y: Int): Int => declareConst("turned", select(transposes, y, x));
  const transposeView = ({ pointer, rowStride, columnStride, imagOffset }: MatrixView): MatrixView =>
    new MatrixView(pointer, selectInt(rowStride, columnStride), selectInt(columnStride, rowStride), imagOffset);
  const shape = {
    rows: selectInt(rows, cols),
    cols: selectInt(cols, rows),
    direction: selectInt(direction, int(0).minus(direction)),
  };
  return { ...args, ...shape, from: transposeView(from), to: transposeView(to) };
}

export const copyBand = memoizePerTarget((target) =>
  defineProcedure("copy_band", "Selects a copy by the operands' strides.", band, (original) => {
    const { lanes, parts } = target;
    // Orients the rows along the contiguous axis of `to`, or along the longer axis if the other would not fill a
    // vector.
    const [isNarrow, isFlat] = [original.cols, original.rows].map((length) => length.lessThan(Math.max(2, lanes)));
    const transposes = select(
      any(isNarrow, isFlat),
      original.cols.lessThan(original.rows),
      original.to.rowStride.lessThan(original.to.columnStride),
    );
    const args = transposeIf(original, declareConst("transposes", transposes));
    const { rows, cols, from, to } = args;
    const storages: [ComplexStorage, ComplexStorage][] = [["planar", "planar"]];
    if (parts === 2) storages.push(["interleaved", "planar"], ["planar", "interleaved"]);
    const paths = (lanes === 1 ? [] : storages).flatMap(([sourceStorage, destinationStorage]) =>
      [false, true].map((transposes): [Bool, () => void] => [
        all(
          cols.greaterOrEqual(lanes),
          !transposes || rows.greaterOrEqual(lanes),
          isContiguous(destinationStorage, to),
          isContiguous(sourceStorage, transposes ? from.transposed : from),
        ),
        () => defineVectorCopy(target, sourceStorage, destinationStorage, transposes)(args),
      ]),
    );
    emitIfChain(...paths, [true, () => defineElementCopy(target)(args)]);
  }),
);

export function copyRectangle(target: LinalgTarget, args: ProcedureArguments<typeof rectangle>): void {
  copyBand(target)({ ...args, direction: 1, offset: args.cols });
}
