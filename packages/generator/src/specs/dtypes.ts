import type { Precision } from "../isa/isa.ts";

export interface ElementType {
  precision: Precision;
  /** The number of scalars per element. */
  parts: 1 | 2;
  /** The maximum panel depth. It is part of the numerical contract: changing it changes results. */
  kc: number;
}

export const dtypes = {
  float32: { precision: 4, parts: 1, kc: 512 },
  float64: { precision: 8, parts: 1, kc: 512 },
  complex64: { precision: 4, parts: 2, kc: 256 },
  complex128: { precision: 8, parts: 2, kc: 256 },
} as const satisfies Record<string, ElementType>;

export type DType = keyof typeof dtypes;

/** The types in which kernel sets accumulate. Integer sums are exact, so their `kc` can be any multiple of four. */
export const accumulatorTypes = {
  ...dtypes,
  int32: { precision: 4, parts: 1, kc: 1024 },
} as const satisfies Record<string, ElementType>;

export type SumType = keyof typeof accumulatorTypes;

/** The storage types of an operand's scalars, by index: the set's default type, or a narrower one. */
export const storages = ["default", "float16", "bfloat16", "int8", "uint8"] as const;
export type Storage = (typeof storages)[number];
