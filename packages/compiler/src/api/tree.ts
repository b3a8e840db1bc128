/** Matrices nested in arrays and plain objects. */
import { checkAnyMatrix } from "@gemmsmith/runtime/dispatch/check";
import { createMismatchError } from "@gemmsmith/runtime/matrix/errors";
import type { AnyMatrix } from "@gemmsmith/runtime/matrix/types";
import { isContainer, isMatrix } from "../trace/matrix.ts";
import { checkTreeSize } from "../trace/signature.ts";

/** Returns `tree` with each matrix replaced by `replace(matrix, path)`. A path starts with `name`. */
export function mapMatrices(
  tree: unknown,
  name: string,
  replace: (matrix: AnyMatrix, path: string) => unknown,
  depth = 0,
): unknown {
  if (tree === undefined || tree === null) return tree;
  if (isMatrix(tree)) return replace(tree, name);
  if (!isContainer(tree))
    throw createMismatchError("ARGUMENT", name, "a matrix, or an array or plain object of them", tree);
  checkTreeSize(name, 0, depth);
  if (Array.isArray(tree))
    return tree.map((child, index) => mapMatrices(child, `${name}[${index}]`, replace, depth + 1));
  const entries = Object.entries(tree).map(([key, child]) => [
    key,
    mapMatrices(child, `${name}.${key}`, replace, depth + 1),
  ]);
  return Object.fromEntries(entries);
}

/** Returns the matrices of `tree`, by path. */
export function listMatrices(tree: unknown, name: string): Map<string, AnyMatrix> {
  const matrices = new Map<string, AnyMatrix>();
  mapMatrices(tree, name, (matrix, path) => matrices.set(path, matrix));
  return matrices;
}

/** Returns `tree` with a validated copy of each matrix's descriptor. */
export const checkMatrices = (tree: unknown, name: string): unknown => mapMatrices(tree, name, checkAnyMatrix);
