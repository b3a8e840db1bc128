/** A strided matrix view as one IR value, and access to its rows in any layout. */
import { type Arguments, declareConst, declareVariable, emitIf, emitWhile, selectRecord } from "../../ir/builder.ts";
import { all, any, type Bool, type BoolLike, type Int, type IntLike, int, type Ptr } from "../../ir/values.ts";
import { loadSplat, zero } from "../../ir/vector.ts";
import type { KernelSet } from "../../specs/kernel-set.ts";
import {
  type ComplexLayout,
  createFullSpan,
  createMaskedSpan,
  type LaneSpan,
  loadParts,
  type Parts,
  singleLaneSpan,
} from "./spans.ts";

/**
 * The address of the first element's real part, and the offsets in scalars to its imaginary part, the next row and the
 * next column.
 */
export const viewParameters = {
  pointer: "ptr",
  imagOffset: "int",
  rowStride: "int",
  columnStride: "int",
  conj: "bool",
} as const;
export type View = Arguments<typeof viewParameters>;
type Strides = Pick<View, "rowStride" | "imagOffset">;

export const getElementPointer = (
  view: Pick<View, "pointer" | "rowStride" | "columnStride">,
  i: IntLike,
  j: IntLike,
): Ptr => view.pointer.offset(view.rowStride.times(i), view.columnStride.times(j));
export const getSubview = (view: View, i: Int, j: Int): View => ({ ...view, pointer: getElementPointer(view, i, j) });
export const transposeView = (view: View): View => ({
  ...view,
  rowStride: view.columnStride,
  columnStride: view.rowStride,
});

/** Returns whether the rows are contiguous and, for a complex type, interleaved. */
export function isDense(parts: IntLike, { rowStride, imagOffset }: Strides): Bool {
  return all(rowStride.equals(parts), any(int(parts).lessThan(2), imagOffset.equals(1)));
}

/** Returns whether the rows are contiguous, either interleaved or planar. */
export const isContiguous = (parts: number, view: Strides): Bool =>
  any(isDense(parts, view), parts === 2 && view.rowStride.equals(1));

/** Emits `access` for each possible layout of a view with contiguous rows. */
export function branchOnLayout(
  parts: number,
  { rowStride, imagOffset }: Strides,
  access: (layout: ComplexLayout) => void,
): void {
  emitIf(
    parts === 2 && rowStride.equals(2),
    () => access("interleaved"),
    () => access(imagOffset),
  );
}

/** Loads contiguous rows, or one element for all rows if `isBroadcast`. */
export function loadRows(
  parts: number,
  view: Strides,
  rows: LaneSpan,
  pointer: Ptr,
  isBroadcast: BoolLike = false,
): Parts {
  const value = ["re", "im"].slice(0, parts).map((name) => declareVariable(name, zero));
  const assignParts = (loaded: Parts): void => {
    for (const [index, part] of value.entries()) part.set(loaded[index]);
  };
  emitIf(
    isBroadcast,
    () => assignParts([loadSplat(pointer), loadSplat(pointer.offset(view.imagOffset))]),
    () => branchOnLayout(parts, view, (layout) => assignParts(loadParts(rows, parts, pointer, layout))),
  );
  return value;
}

/** Covers `count` rows with spans: full vectors, then a masked vector or single rows. */
export function forEachSpan(set: KernelSet, count: Int, body: (rows: LaneSpan, first: Int) => void): void {
  const first = declareVariable("i", int(0));
  const emitSpanLoop = (rows: LaneSpan): void =>
    emitWhile(count.greaterOrEqual(first.plus(rows.lanes)), () => {
      body(rows, first);
      first.set(first.plus(rows.lanes));
    });
  emitSpanLoop(createFullSpan(set));
  if (set.masks)
    emitIf(first.lessThan(count), () => body(createMaskedSpan(set, declareConst("rest", count.minus(first))), first));
  else if (set.lanes > 1) emitSpanLoop(singleLaneSpan);
}

/**
 * A strided matrix in memory. Strides are in scalars; `imagOffset` is the distance from a real part to its imaginary
 * part.
 */
export class MatrixView {
  readonly pointer: Ptr;
  readonly rowStride: Int;
  readonly columnStride: Int;
  readonly imagOffset: Int;

  constructor(pointer: Ptr, rowStride: IntLike, columnStride: IntLike, imagOffset: IntLike) {
    this.pointer = pointer;
    this.rowStride = int(rowStride);
    this.columnStride = int(columnStride);
    this.imagOffset = int(imagOffset);
  }

  getPointer(i: IntLike, j: IntLike): Ptr {
    return getElementPointer(this, i, j);
  }
  /** Returns the submatrix whose first element is (i, j). */
  getSubview(i: IntLike, j: IntLike): MatrixView {
    return this.withPointer(this.getPointer(i, j));
  }
  withPointer(pointer: Ptr): MatrixView {
    return new MatrixView(pointer, this.rowStride, this.columnStride, this.imagOffset);
  }
  get transposed(): MatrixView {
    return new MatrixView(this.pointer, this.columnStride, this.rowStride, this.imagOffset);
  }
  /** The diagonal, as a column. */
  get diagonal(): MatrixView {
    return new MatrixView(this.pointer, this.rowStride.plus(this.columnStride), 1, this.imagOffset);
  }

  /** Selects one of two views, at this point. */
  static select(condition: Bool, ifTrue: MatrixView, ifFalse: MatrixView): MatrixView {
    const getFields = ({ pointer, rowStride, columnStride, imagOffset }: MatrixView) => ({
      pointer,
      rowStride,
      columnStride,
      imagOffset,
    });
    const { pointer, rowStride, columnStride, imagOffset } = selectRecord(
      "chosen",
      condition,
      getFields(ifTrue),
      getFields(ifFalse),
    );
    return new MatrixView(pointer, rowStride, columnStride, imagOffset);
  }
}

/** A column-major block of the workspace. The imaginary parts of a complex column start at `ld / 2`. */
export class BlockView extends MatrixView {
  readonly ld: Int;

  constructor(pointer: Ptr, ld: Int, imagOffset: Int = ld.divFloor(2)) {
    super(pointer, 1, ld, imagOffset);
    this.ld = ld;
  }

  override getSubview(i: IntLike, j: IntLike): BlockView {
    return new BlockView(this.getPointer(i, j), this.ld, this.imagOffset);
  }
}
