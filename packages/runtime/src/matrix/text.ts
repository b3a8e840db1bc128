/** Formats the entries of a validated matrix in NumPy's layout. */
import { readEntry } from "./entries.ts";
import { createError, formatShape } from "./errors.ts";
import { countElements } from "./layout.ts";
import type { AnyMatrix, Scalar } from "./types.ts";

export const DEFAULT_PRECISION = 4;
export const DEFAULT_MAX_ROWS = 20;
export const DEFAULT_MAX_COLUMNS = 10;
const MAX_VISIBLE_ENTRIES = 2 ** 20;

/** Returns how many entries of each axis are printed. */
export const getVisibleShape = (shape: readonly number[], maxRows: number, maxColumns: number): number[] =>
  shape.map((length, axis) => Math.min(length, axis === shape.length - 1 ? maxColumns : maxRows));

/** Selects one notation for all `values`, with the fewest fraction digits that lose nothing at this `precision`. */
function createNumberFormatter(values: number[], precision: number, suppressSmall: boolean): (value: number) => string {
  const magnitudes = values.map(Math.abs).filter((magnitude) => magnitude > 0 && magnitude < Infinity);
  const hasSmall =
    magnitudes.some((magnitude) => magnitude < 1e-4) ||
    magnitudes.every((magnitude) => magnitude * 10 ** precision < 1);
  const needsExponent = magnitudes.some((magnitude) => magnitude >= 1e10) || (hasSmall && !suppressSmall);
  const method = needsExponent && magnitudes.length > 0 ? "toExponential" : "toFixed";
  let digitCount = 0;
  for (const magnitude of magnitudes)
    while (Number(magnitude[method](digitCount)) !== Number(magnitude[method](precision))) digitCount++;
  return (value) => value[method](digitCount);
}

/** Returns aligned text. The middle of an axis that is longer than its `visibleShape` is omitted. */
export function formatEntries(
  matrix: AnyMatrix,
  visibleShape: number[],
  precision: number,
  suppressSmall = false,
): string {
  const { shape, strides } = matrix;
  if (countElements(visibleShape) === 0) return "[]";
  if (countElements(visibleShape) > MAX_VISIBLE_ENTRIES) {
    const expected = `at most ${MAX_VISIBLE_ENTRIES} entries to show`;
    throw createError("SHAPE", `m.shape: expected ${expected}, got ${formatShape(visibleShape)}`);
  }

  const formatAxis = (formatEntry: (entry: Scalar) => unknown, axis = 0, offset = matrix.offset): unknown => {
    if (axis === shape.length) return formatEntry(readEntry(matrix, offset));
    const [headCount, omittedCount] = [Math.ceil(visibleShape[axis] / 2), shape[axis] - visibleShape[axis]];
    const entries = Array.from({ length: visibleShape[axis] }, (_, i) =>
      formatAxis(formatEntry, axis + 1, offset + (i < headCount ? i : i + omittedCount) * strides[axis]),
    );
    if (omittedCount > 0) entries.splice(headCount, 0, "...");
    const newlineCount = shape.length - 1 - axis;
    return `[${entries.join("\n".repeat(newlineCount) + " ".repeat(newlineCount ? axis + 1 : 1))}]`;
  };

  const entries: Scalar[] = [];
  // This also drops the sign of a negative number that rounds to zero.
  const flushToZero = (x: number): number => (suppressSmall && Number(x.toFixed(precision)) === 0 ? 0 : x);
  formatAxis((x) =>
    entries.push(typeof x === "number" ? flushToZero(x) : { re: flushToZero(x.re), im: flushToZero(x.im) }),
  );
  const formatNumber = createNumberFormatter(
    entries.flatMap((x) => (typeof x === "number" ? x : [x.re, x.im])),
    precision,
    suppressSmall,
  );
  const cells = entries.map((x) =>
    typeof x === "number"
      ? formatNumber(x)
      : `${formatNumber(x.re)}${x.im < 0 ? "-" : "+"}${formatNumber(Math.abs(x.im))}i`,
  );
  const width = cells.reduce((maxLength, { length }) => Math.max(maxLength, length), 0);
  let cellIndex = 0;
  return formatAxis(() => cells[cellIndex++].padStart(width)) as string;
}
