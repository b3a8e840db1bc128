/** The results of a function that returns an object. */
import { type Binding, createError, OUT } from "../core/runtime.ts";
import type { IndexResult, Result } from "./result.ts";
import type { CallSettings } from "./types.ts";

export const createUnusedOutError = (field: string): Error =>
  createError("OPTION", `${OUT}.${field}: these options give no such result`);

export function bindIndexResults(indexResults: IndexResult[], supplied: CallSettings["indexResults"]): void {
  for (const field in supplied) {
    if (supplied[field] !== undefined && !indexResults.some((list) => list.field === field))
      throw createUnusedOutError(field);
  }
  for (const list of indexResults) list.bind(supplied?.[list.field]);
}

/**
 * Returns the caller's `out` if it holds the whole result, otherwise a new object. The binding of a new result is its
 * matrix.
 */
export function assembleResult(
  results: Result[],
  indexResults: IndexResult[],
  inputCount: number,
  bindings: (Binding | undefined)[],
  { out, outMatrices, indexResults: suppliedIndices }: CallSettings,
): unknown {
  if (
    results.every(({ isNew }) => !isNew) &&
    indexResults.every((list) => list.value === suppliedIndices?.[list.field])
  )
    return out;
  const fields: Record<string, unknown> = {};
  for (const { field, operand } of results) fields[field] = outMatrices[operand - inputCount] ?? bindings[operand];
  for (const list of indexResults) fields[list.field] = list.value;
  return fields;
}
