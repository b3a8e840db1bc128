/** The post-op options, which apply after the bias: `activation` and `requantize`. */
import type { PostOpScalars } from "../backends/backend.ts";
import { elementTypes } from "../matrix/arrays.ts";
import { createError, createMismatchError } from "../matrix/errors.ts";
import type { AnyDType, AnyMatrix, ByteDType } from "../matrix/types.ts";
import { checkInteger, checkKeys } from "./check.ts";

export interface PostOp extends PostOpScalars {
  kind: "relu" | "leakyRelu" | "requantize";
  dtype: ByteDType | undefined;
  /** Not yet validated. */
  scale: AnyMatrix | undefined;
}

const RELU: PostOp = { kind: "relu", factor: 0, zeroPoint: 0, dtype: undefined, scale: undefined };
const [ACTIVATION, REQUANTIZE] = ["options.activation", "options.requantize"];

function checkActivation(value: unknown): PostOp {
  if (value === "relu") return RELU;
  const slope = (value as { leakyRelu?: unknown } | null)?.leakyRelu;
  if (typeof slope !== "number")
    throw createMismatchError("OPTION", ACTIVATION, '"relu" or { leakyRelu: slope }', value);
  return { kind: "leakyRelu", factor: slope, zeroPoint: 0, dtype: undefined, scale: undefined };
}

function checkRequantize(value: unknown): PostOp {
  const { scale, zeroPoint = 0, dtype } = checkKeys(value, ["scale", "zeroPoint", "dtype"], REQUANTIZE);
  const isMatrix = typeof scale === "object" && scale !== null;
  if (!isMatrix && !Number.isFinite(scale))
    throw createMismatchError("OPTION", `${REQUANTIZE}.scale`, "a finite number or a float32 matrix", scale);
  if (dtype !== undefined && dtype !== "int8" && dtype !== "uint8")
    throw createMismatchError("DTYPE", `${REQUANTIZE}.dtype`, "int8 or uint8", dtype);
  const factor = isMatrix ? 1 : (scale as number);
  return {
    kind: "requantize",
    factor,
    zeroPoint: zeroPoint as number,
    dtype,
    scale: isMatrix ? (scale as AnyMatrix) : undefined,
  };
}

/** At least one argument must be defined. The caller must call `checkZeroPoint` later. */
export function checkPostOp(activation: unknown, requantize: unknown): PostOp {
  if (requantize === undefined) return checkActivation(activation);
  if (activation === undefined) return checkRequantize(requantize);
  throw createError("OPTION", "options: expected activation, which is for floats, or requantize, got both");
}

/** Returns the post-op's name in a job. Throws unless it is valid for `c`, the type of C. */
export function selectPostOp(postOp: PostOp | undefined, c: AnyDType, name: string): string {
  const { parts, accumulatorType, bytes } = elementTypes[c];
  if (postOp?.kind === "requantize") {
    if (bytes === 1 && (postOp.dtype ?? c) === c) return c;
    throw createMismatchError(
      "DTYPE",
      `${name}.dtype`,
      `${postOp.dtype ?? "int8 or uint8"}, to requantize the product of two such`,
      c,
    );
  }
  if (bytes === 1) throw createMismatchError("DTYPE", `${name}.dtype`, `int32, or ${c} with ${REQUANTIZE}`, c);
  if (!postOp || (parts === 1 && accumulatorType !== "int32")) return postOp?.kind ?? "none";
  throw createError("DTYPE", `${ACTIVATION}: expected a real floating-point result, got ${c}`);
}

export function checkZeroPoint({ zeroPoint }: PostOpScalars, c: AnyDType): void {
  const min = c === "int8" ? -128 : 0;
  checkInteger(
    zeroPoint,
    min,
    min + 255,
    typeof zeroPoint === "number" ? "RANGE" : "OPTION",
    `${REQUANTIZE}.zeroPoint`,
  );
}
