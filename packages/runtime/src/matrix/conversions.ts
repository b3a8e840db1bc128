/** The prototype of the matrices that the library returns: their conversions to text, numbers and JSON. */

import { elementTypes } from "./arrays.ts";
import { readEntry, readNestedEntries } from "./entries.ts";
import { createError, formatShape, getErrorMessage } from "./errors.ts";
import { countElements } from "./layout.ts";
import { checkStorage } from "./storage.ts";
import { DEFAULT_MAX_COLUMNS, DEFAULT_MAX_ROWS, DEFAULT_PRECISION, formatEntries, getVisibleShape } from "./text.ts";
import { tracer } from "./tracing.ts";
import type { AnyMatrix, Nested, Scalar } from "./types.ts";

/** `format`'s defaults exceed this only from rank 4, where fewer rows are then printed. */
const MAX_PRINTED_ENTRIES = 10_000;

function formatWithinLimit(matrix: AnyMatrix, maxRows: number): string {
  const visibleShape = getVisibleShape(matrix.shape, maxRows, DEFAULT_MAX_COLUMNS);
  return countElements(visibleShape) > MAX_PRINTED_ENTRIES
    ? formatWithinLimit(matrix, maxRows - 1)
    : formatEntries(matrix, visibleShape, DEFAULT_PRECISION);
}

/** Logging must not throw, so a validation error, such as for a detached buffer, is printed instead of the entries. */
function formatMatrix(matrix: AnyMatrix): string {
  const header = `${matrix.dtype} ${formatShape(matrix.shape)}`;
  try {
    checkStorage(matrix, "m");
    return `${header}\n${formatWithinLimit(matrix, DEFAULT_MAX_ROWS)}`;
  } catch (error) {
    return `${header}\n<${getErrorMessage(error)}>`;
  }
}

/** The public `Matrix` type omits these methods, so that a plain object with the same fields satisfies it. */
export class MatrixConversions {
  toString(this: AnyMatrix): string {
    return formatMatrix(this);
  }

  [Symbol.for("nodejs.util.inspect.custom")](this: AnyMatrix): string {
    return formatMatrix(this);
  }

  toJSON(this: AnyMatrix): Nested<Scalar> {
    tracer?.rejectRead("JSON.stringify(m)");
    checkStorage(this, "m");
    return readNestedEntries(this);
  }

  /** `+` and `==` pass the hint "default", which is treated as numeric so that `a + b` cannot concatenate text. */
  [Symbol.toPrimitive](this: AnyMatrix, hint: string): string | number {
    if (hint === "string") return formatMatrix(this);
    tracer?.rejectRead("converting a matrix to a number");
    const { dtype, shape, offset } = this;
    if (shape.length > 0 || elementTypes[dtype].parts === 2) {
      const remedy = "use get(m, ...index) for an entry, or String(m) for text";
      throw createError(
        "ARGUMENT",
        `cannot convert a ${dtype} matrix of shape ${formatShape(shape)} to a number; ${remedy}`,
      );
    }
    checkStorage(this, "m");
    return readEntry(this, offset) as number;
  }
}
