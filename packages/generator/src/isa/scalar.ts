import { createSelectIntrinsics, createUnfusedIntrinsics, type IntrinsicTable, type Isa } from "./isa.ts";

/** How a language dereferences an address, rounds a result, and calls `sqrt` and `abs`. */
type Language = Record<"dereference" | "round" | "sqrt" | "abs", (operand: string) => string>;

/** Returns the intrinsic table for a vector of one lane. */
function createScalarIntrinsics(vectorType: string, { dereference, round, sqrt, abs }: Language): IntrinsicTable {
  const store = (to: string, x: string): string => `${dereference(to)} = ${x}`;
  return {
    vectorType,
    splat: (x) => `(${x})`,
    load: dereference,
    loadSplat: dereference,
    store,
    storeFirst: store,
    div: (x, y) => round(`${x} / ${y}`),
    sqrt: (x) => round(sqrt(x)),
    abs,
    firstLane: (x) => x,
    ...createSelectIntrinsics(
      (relation, x, y) => `${x} ${relation === "lt" ? "<" : "=="} ${y}`,
      (condition, ifTrue, ifFalse) => `(${condition} ? ${ifTrue} : ${ifFalse})`,
    ),
    ...createUnfusedIntrinsics({
      add: (x, y) => round(`${x} + ${y}`),
      sub: (x, y) => round(`${x} - ${y}`),
      mul: (x, y) => round(`${x} * ${y}`),
    }),
  };
}

export const scalar: Isa = {
  language: "c",
  rounding: "unfused",
  registers: 16,
  compact: true,
  native: { flags: [], requires: [] },
  intrinsics: (precision) =>
    createScalarIntrinsics("real", {
      dereference: (address) => `*(${address})`,
      round: (x) => `(${x})`,
      sqrt: (x) => `__builtin_sqrt${precision === 4 ? "f" : ""}(${x})`,
      abs: (x) => `__builtin_fabs${precision === 4 ? "f" : ""}(${x})`,
    }),
};

export const js: Isa = {
  language: "ts",
  rounding: "unfused",
  registers: 15,
  compact: true,
  // Every page downloads these kernels, but they run only where WebAssembly cannot be compiled.
  standardOnly: true,
  // One float64 operation on two float32 values, rounded to float32, equals the float32 operation.
  intrinsics: (precision) =>
    createScalarIntrinsics("number", {
      dereference: (address) => `memory[${address}]`,
      round: (x) => (precision === 4 ? `Math.fround(${x})` : `(${x})`),
      sqrt: (x) => `Math.sqrt(${x})`,
      abs: (x) => `Math.abs(${x})`,
    }),
};
