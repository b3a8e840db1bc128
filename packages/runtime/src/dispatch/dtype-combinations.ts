/** The valid combinations of operand types in a product, and their result types. */
import { elementTypes } from "../matrix/arrays.ts";
import { createError, formatValue } from "../matrix/errors.ts";
import type { AnyDType, ByteDType, ComplexDType, GemmOptions, HalfDType, Requantize } from "../matrix/types.ts";

/** The types that a type multiplies with. */
export type PartnerOf<A extends AnyDType> = {
  float32: "float32" | "complex64" | HalfDType;
  complex64: "float32" | "complex64";
  float64: "float64" | "complex128";
  complex128: "float64" | "complex128";
  float16: "float16" | "float32";
  bfloat16: "bfloat16" | "float32";
  int8: ByteDType;
  uint8: ByteDType;
  int32: never;
}[A];

/** What `matmul` gives for inputs of the types in this union. */
export type ProductOf<T extends AnyDType> = [T] extends [ByteDType]
  ? "int32"
  : [T] extends [HalfDType]
    ? T
    : [T & ComplexDType] extends [never]
      ? Exclude<T, HalfDType>
      : T & ComplexDType;

/** The types that C may have without requantizing, and the bias too. */
export type OutputOf<T extends AnyDType> = ProductOf<T> | (T extends HalfDType ? T | "float32" : never);

export interface RequantizeOptions<T extends ByteDType = ByteDType>
  extends Omit<GemmOptions<"int32">, "alpha" | "beta" | "activation"> {
  requantize: Requantize<T>;
}

const SUPPORTED =
  "float32 or complex64 with either; float64 or complex128 with either; float16 or bfloat16 with itself or float32, " +
  "into either; int8 or uint8 with either, into int32, or with requantize into either";

function createDTypeError(name: string, expected: string, actual: AnyDType): Error {
  return createError(
    "DTYPE",
    `${name}.dtype: expected ${expected}, got ${formatValue(actual)}. The products are of ${SUPPORTED}`,
  );
}

/** Returns the valid types of C, with `matmul`'s default first. */
export function getOutputDTypes(a: AnyDType, b: AnyDType): AnyDType[] {
  const [x, y] = [elementTypes[a], elementTypes[b]];
  if (a === "int32") throw createDTypeError("a", "a type that multiplies", a);
  if (x.bytes === 1 && y.bytes === 1) return ["int32", "int8", "uint8"];
  if (a === b) return x.bytes === 2 ? [a, "float32"] : [a];
  if (x.kind === y.kind && x.bytes > 2) return [x.parts === 2 ? a : b];
  const other = a === "float32" ? b : b === "float32" && a;
  if (other && elementTypes[other].bytes === 2) return ["float32", other];
  throw createDTypeError("b", `${a}, like a, or a type that goes with it`, b);
}

export function checkCombination(
  a: AnyDType,
  b: AnyDType,
  c: AnyDType,
  bias: AnyDType | undefined,
  name: string,
): void {
  const outputs = getOutputDTypes(a, b);
  const biases = outputs.filter((dtype) => elementTypes[dtype].bytes > 1);
  if (elementTypes[outputs[0]].parts === 2) biases.push(outputs[0] === "complex64" ? "float32" : "float64");
  const listDTypes = (dtypes: AnyDType[]): string => `${dtypes.join(" or ")}, for ${a} times ${b}`;
  if (!outputs.includes(c)) throw createDTypeError(name, listDTypes(outputs), c);
  if (bias && !biases.includes(bias)) throw createDTypeError("bias", listDTypes(biases), bias);
}
