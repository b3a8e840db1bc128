/** Conversion between numbers and the stored scalars of the narrow types. */
import { fromBfloat16, fromFloat16, roundHalfEven, toBfloat16, toFloat16 } from "@gemmsmith/generator/numbers";
import type { AnyDType } from "./types.ts";

export type ScalarConverter = (x: number) => number;

/** NaN is stored as 0. */
const roundAndClamp = (x: number, min: number, max: number): number =>
  roundHalfEven(Math.min(Math.max(x, min), max)) | 0;

/** Each rounds to the nearest value of its type, ties to even. Typed arrays of the other types round on assignment. */
export const encoders: Partial<Record<AnyDType, ScalarConverter>> = {
  float16: toFloat16,
  bfloat16: toBfloat16,
  int8: (x) => roundAndClamp(x, -128, 127),
  uint8: (x) => roundAndClamp(x, 0, 255),
  int32: (x) => roundAndClamp(x, -0x80000000, 0x7fffffff),
};

export const decoders: Partial<Record<AnyDType, ScalarConverter>> = { float16: fromFloat16, bfloat16: fromBfloat16 };

/** Returns the conversion between two types' stored scalars, or undefined if assignment performs it. */
export function getConverter(from: AnyDType, to: AnyDType): ScalarConverter | undefined {
  if (from === to) return undefined;
  const [decode, encode] = [decoders[from], encoders[to]];
  return decode && encode ? (x) => encode(decode(x)) : (decode ?? encode);
}
