import {
  createSelectIntrinsics,
  createUnfusedIntrinsics,
  type IntrinsicTable,
  type Isa,
  type MemoryIntrinsics,
  type Precision,
} from "./isa.ts";

function createInstruction(precision: Precision, name: string): (...operands: string[]) => string {
  return (...operands) => `(${precision === 4 ? "f32x4" : "f64x2"}.${name} ${operands.join(" ")})`;
}

/** An address operand is either `offset=N (pointer)` or the pointer alone. */
function createSimd128Intrinsics(precision: Precision): IntrinsicTable {
  const op = (name: string): ((...operands: string[]) => string) => createInstruction(precision, name);
  const getLaneBytes = (lane: number): number[] =>
    Array.from({ length: precision }, (_, byte) => lane * precision + byte);
  return {
    vectorType: "v128",
    splat: op("splat"),
    load: (from) => `(v128.load ${from})`,
    loadSplat: (from) => `(v128.load${8 * precision}_splat ${from})`,
    store: (to, x) => `(v128.store ${to} ${x})`,
    storeFirst: (to, x) => `(f${8 * precision}.store ${to} ${op("extract_lane 0")(x)})`,
    div: op("div"),
    sqrt: op("sqrt"),
    abs: op("abs"),
    firstLane: op("extract_lane 0"),
    ...createSelectIntrinsics(
      (relation, x, y) => op(relation)(x, y),
      (condition, ifTrue, ifFalse) => `(v128.bitselect ${ifTrue} ${ifFalse} ${condition})`,
    ),
    shuffle: (x, y, lanes) => `(i8x16.shuffle ${lanes.flatMap(getLaneBytes).join(" ")} ${x} ${y})`,
    ...createUnfusedIntrinsics({ add: op("add"), sub: op("sub"), mul: op("mul") }),
  };
}

/** Loads and stores of float32 scalars, for float64 lanes. */
export const float32Access: MemoryIntrinsics = {
  load: (from) => `(f64x2.promote_low_f32x4 (v128.load64_zero ${from}))`,
  loadSplat: (from) => `(f64x2.promote_low_f32x4 (v128.load32_splat ${from}))`,
  store: (to, x) => `(f64.store ${to} (f64x2.extract_lane 0 (f32x4.demote_f64x2_zero ${x})))`,
  storeFirst: (to, x) => `(f32.store ${to} (f32.demote_f64 (f64x2.extract_lane 0 ${x})))`,
};

export const wasmSimd128: Isa = {
  language: "wat",
  rounding: "unfused",
  vectorBytes: 16,
  // V8 on x64 reserves one of the sixteen registers.
  registers: 15,
  compact: true,
  intrinsics: createSimd128Intrinsics,
};

export const wasmRelaxed: Isa = {
  ...wasmSimd128,
  rounding: "fused",
  // On Arm. An unfused tile has twice the instructions per accumulator, so it needs no additional accumulators.
  maxRegisters: 32,
  intrinsics: (precision) => ({
    ...createSimd128Intrinsics(precision),
    fma: createInstruction(precision, "relaxed_madd"),
    fnma: createInstruction(precision, "relaxed_nmadd"),
  }),
};
