/** The public `format`: validates its options, and formats a matrix's entries. */

import { checkAnyMatrix, checkFlag, checkInteger, checkKeys, MAX_INTEGER } from "../../dispatch/check.ts";
import { checkExtraArguments } from "../../matrix/extra-arguments.ts";
import {
  DEFAULT_MAX_COLUMNS,
  DEFAULT_MAX_ROWS,
  DEFAULT_PRECISION,
  formatEntries,
  getVisibleShape,
} from "../../matrix/text.ts";
import type { AnyDType, Matrix } from "../../matrix/types.ts";
import type { FormatOptions } from "./types.ts";

const checkLimit = (value: unknown, name: string): number =>
  value === Infinity ? value : checkInteger(value, 1, MAX_INTEGER, "RANGE", `options.${name}`);

/** Aligned text, with the middle of a large matrix left out. */
export function format(m: Matrix<AnyDType>, options?: FormatOptions): string {
  if (arguments.length > 2) checkExtraArguments("format", 2, arguments);
  const {
    precision = DEFAULT_PRECISION,
    maxRows = DEFAULT_MAX_ROWS,
    maxColumns = DEFAULT_MAX_COLUMNS,
    suppressSmall,
  } = checkKeys(options, ["precision", "maxRows", "maxColumns", "suppressSmall"]);
  const [rowLimit, columnLimit] = [checkLimit(maxRows, "maxRows"), checkLimit(maxColumns, "maxColumns")];
  const digitCount = checkInteger(precision, 0, 20, "RANGE", "options.precision");
  const checked = checkAnyMatrix(m, "m");
  const visibleShape = getVisibleShape(checked.shape, rowLimit, columnLimit);
  return formatEntries(checked, visibleShape, digitCount, checkFlag(suppressSmall, "options.suppressSmall"));
}
