/** How a microkernel traverses its operands, packed or in place. */
import { declareConst, range } from "../../../ir/builder.ts";
import { type Int, int, type Ptr, real, type Vec } from "../../../ir/values.ts";
import { load, loadSplat, mul, prefetch, prefetchL2, shuffle, splat, splatLane } from "../../../ir/vector.ts";
import type { Plane } from "../../../specs/arithmetic.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { CACHE_LINE } from "../../../specs/target.ts";
import { createCursor } from "../../common/cursor.ts";
import type { View } from "../../common/matrix-view.ts";
import { zip } from "../../common/shuffles.ts";
import { type LaneSpan, loadParts } from "../../common/spans.ts";
import { createPlaneLoader, type PlaneLoader } from "./tile.ts";

/** The kernel parameters of each operand. The rows of A are contiguous. */
export const aParameters = { pointer: "ptr", imagOffset: "int", columnStride: "int" } as const;
export const bParameters = { ...aParameters, rowStride: "int" } as const;
type AOperand = Pick<View, keyof typeof aParameters>;
type BOperand = Pick<View, keyof typeof bParameters>;

export interface OperandStream {
  /**
   * Returns a loader for the depth step `step` after the current one: of each row vector of A, or of each column of B
   * broadcast to all lanes.
   */
  readStep(step: number): (index: number) => PlaneLoader;
  advance(steps: number): void;
  /** Prefetches the data of depth step `step`, offset by `distance`. */
  prefetch(distance: Int, step: number): void;
}

/**
 * Creates cursors for some planes of an operand. Planes at a run-time offset get one cursor each, to keep addressing
 * modes simple.
 */
function createPlaneCursors(
  set: KernelSet,
  name: string,
  planes: Plane[],
  { pointer: start, imagOffset, columnStride: depth }: AOperand,
) {
  const shared = imagOffset.constant !== undefined;
  const cursors = (shared ? planes.slice(0, 1) : planes).map((plane) =>
    createCursor(set, `${name}_${plane}`, start.offset(imagOffset.times(set.arithmetic.planes.indexOf(plane)))),
  );
  return {
    getPointer(plane: Plane, step: number): Ptr {
      const index = planes.indexOf(plane);
      return cursors[shared ? 0 : index].pointer.offset(depth.times(step), shared ? imagOffset.times(index) : 0);
    },
    advance(steps: number): void {
      for (const cursor of cursors) cursor.advance(depth.times(steps));
    },
  };
}

/** If `unzipGroup` is set, A is interleaved; see `loadParts`. */
export function createAStream(
  set: KernelSet,
  planes: Plane[],
  a: AOperand,
  spans: LaneSpan[],
  unzipGroup?: number,
): OperandStream {
  const { getPointer, advance } = createPlaneCursors(
    set,
    "nextA",
    planes,
    unzipGroup ? { ...a, imagOffset: int(1) } : a,
  );
  const vector = set.lanes * (unzipGroup ? 2 : 1);
  return {
    advance,
    readStep: (step) => (v) =>
      unzipGroup
        ? createPlaneLoader(
            loadParts(spans[v], 2, getPointer("re", step).offset(v * vector), "interleaved", unzipGroup),
          )
        : (plane) => spans[v].load(getPointer(plane, step).offset(v * vector)),
    prefetch(distance, step) {
      const line = CACHE_LINE / set.precision;
      for (const plane of unzipGroup ? (["re"] as const) : planes) {
        const prefetchPointer = declareConst("prefetchPointer", getPointer(plane, step).offset(distance));
        for (const index of range(Math.ceil((spans.length * vector) / line)))
          prefetch(prefetchPointer.offset(index * line));
      }
    },
  };
}

/** Adapts a stream of interleaved rows of A to the operands of `pairedArithmetic`. */
export function createPairedStream(set: KernelSet, stream: OperandStream, conj = false): OperandStream {
  const [plus, minus] = [splat(real(1)), splat(real(-1))];
  const signs = declareConst("signs", zip(set.lanes, conj ? [plus, minus] : [minus, plus])[0]);
  return {
    ...stream,
    readStep: (step) => (v) => {
      const pairs = declareConst("pairs", stream.readStep(step)(v)("re"));
      const swapped = shuffle(
        pairs,
        pairs,
        range(set.lanes).map((lane) => lane ^ 1),
      );
      return createPlaneLoader(conj ? [mul(signs, pairs), swapped] : [pairs, mul(signs, swapped)]);
    },
  };
}

/**
 * Returns a function that broadcasts one scalar of a micropanel's depth step. Each full vector is loaded on first use.
 */
function createLaneBroadcaster({ lanes }: KernelSet, step: Ptr): (index: number) => Vec {
  const loaded: Vec[] = [];
  return (index) => {
    const v = Math.floor(index / lanes);
    loaded[v] ??= declareConst(`columns${v}`, load(step.offset(v * lanes)));
    return splatLane(loaded[v], index % lanes);
  };
}

export function createBStream(set: KernelSet, planes: Plane[], b: BOperand): OperandStream {
  const { getPointer, advance } = createPlaneCursors(set, "nextB", planes, b);
  const countCacheLines = (steps: number): number =>
    Math.ceil((steps * (b.columnStride.constant ?? 0) * set.precision) / CACHE_LINE);
  return {
    advance,
    readStep(step) {
      if (!set.intrinsics.splatLane || b.rowStride.constant !== 1) {
        return (j) => (plane) => loadSplat(getPointer(plane, step).offset(b.rowStride.times(j)));
      }
      const broadcastColumn = createLaneBroadcaster(set, getPointer(planes[0], step));
      return (j) => (plane) => broadcastColumn(planes.indexOf(plane) * set.nr + j);
    },
    prefetch(distance, step) {
      for (let line = countCacheLines(step); set.intrinsics.prefetchL2 && line < countCacheLines(step + 1); line++) {
        prefetchL2(getPointer(planes[0], 0).offset(distance, (line * CACHE_LINE) / set.precision));
      }
    },
  };
}
