/**
 * Records of IR values. Kernels pass them as one argument; functions receive them flattened, so printers never see a
 * record.
 */
import type { Narrow, Type } from "./nodes.ts";
import { Value } from "./values.ts";

/** A function's parameters, some of which may be records. */
export interface Signature {
  readonly [name: string]: Type | Signature;
}

/** Kernels treat all pointer types as "ptr". */
export type WidenPointer<T extends Type> = T extends Narrow ? "ptr" : T;

export type Arguments<P> = {
  [Name in keyof P]: P[Name] extends Type ? Value<WidenPointer<P[Name]>> : Arguments<P[Name]>;
};

export interface Values {
  readonly [name: string]: Value<Type> | Values;
}

type Leaf = Type | Value<Type>;
const isLeaf = (field: unknown): field is Leaf => typeof field === "string" || field instanceof Value;

/** Maps each leaf of a signature or a record of values, in order. */
export function mapLeaves<From extends Leaf>(
  record: object,
  transform: (leaf: From, path: string[]) => unknown,
  parentPath: string[] = [],
): object {
  const entries = Object.entries(record).map(([name, field]) => {
    const path = [...parentPath, name];
    return [name, isLeaf(field) ? transform(field as From, path) : mapLeaves(field, transform, path)];
  });
  return Object.fromEntries(entries);
}

export const getLeaf = (record: object, path: string[]): Value<Type> =>
  path.reduce((inner, name) => (inner as Values)[name], record) as Value<Type>;
