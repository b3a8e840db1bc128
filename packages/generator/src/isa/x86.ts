import {
  compilerBuiltins,
  createSelectIntrinsics,
  createUnfusedIntrinsics,
  type IntrinsicTable,
  type Isa,
  type Precision,
} from "./isa.ts";

/** Returns a factory of emitters for intrinsics such as `_mm256_add_pd(...)`, for one vector width and precision. */
function createEmitterFactory(bits: number, precision: Precision): (name: string) => (...operands: string[]) => string {
  const prefix = bits === 128 ? "_mm" : `_mm${bits}`;
  return (name) =>
    (...operands) =>
      `${prefix}_${name}_${precision === 4 ? "ps" : "pd"}(${operands.join(", ")})`;
}

/** Returns the operations that differ between x86 vector widths only by name. */
function createCommonIntrinsics(
  bits: number,
  precision: Precision,
): Omit<IntrinsicTable, "selectLessThan" | "selectEqual"> {
  const op = createEmitterFactory(bits, precision);
  return {
    ...compilerBuiltins,
    vectorType: precision === 4 ? `__m${bits}` : `__m${bits}d`,
    splat: op("set1"),
    load: op("loadu"),
    loadSplat: (from) => op("set1")(`*(${from})`),
    store: op("storeu"),
    storeFirst: (to, x) => `*(${to}) = (${x})[0]`,
    add: op("add"),
    sub: op("sub"),
    mul: op("mul"),
    div: op("div"),
    sqrt: op("sqrt"),
    abs: (x) => op("andnot")(op("set1")("-0.0"), x),
    firstLane: (x) => `(${x})[0]`,
    fma: op("fmadd"),
    fnma: op("fnmadd"),
  };
}

/** Returns the 128-bit block operations for wider vectors. */
function createBlockIntrinsics(bits: number, precision: Precision): Pick<IntrinsicTable, "loadBlock" | "storeBlock"> {
  const [narrow, type] = [createEmitterFactory(128, precision), precision === 4 ? "ps" : "pd"];
  const loadRepeated = (from: string): string =>
    bits === 256
      ? `_mm256_broadcast_${type}((const void *)(${from}))`
      : `_mm512_broadcast_${precision === 4 ? "f32x4" : "f64x2"}(${narrow("loadu")(from)})`;
  return {
    loadBlock: loadRepeated,
    storeBlock: (to, x) => narrow("storeu")(to, `_mm${bits}_cast${type}${bits}_${type}128(${x})`),
  };
}

/** Ordered, quiet comparisons: false for NaN, with no exception. */
const predicates = { lt: "_CMP_LT_OQ", eq: "_CMP_EQ_OQ" };

export const avx512: Isa = {
  language: "c",
  rounding: "fused",
  vectorBytes: 64,
  registers: 32,
  native: {
    arch: "x64",
    header: "immintrin.h",
    // Without DQ and BW, gcc keeps a mask on the stack and moves it to a mask register at every depth step.
    flags: ["-mavx512f", "-mavx512dq", "-mavx512bw", "-mfma"],
    requires: ["CPU_AVX512"],
  },
  intrinsics(precision) {
    const op = createEmitterFactory(512, precision);
    return {
      ...createCommonIntrinsics(512, precision),
      ...createBlockIntrinsics(512, precision),
      ...createSelectIntrinsics(
        (relation, x, y) => `_mm512_cmp_${precision === 4 ? "ps" : "pd"}_mask(${x}, ${y}, ${predicates[relation]})`,
        (condition, ifTrue, ifFalse) => op("mask_blend")(condition, ifFalse, ifTrue),
      ),
      maskType: precision === 4 ? "__mmask16" : "__mmask8",
      mask: (count) => `(mask)((1u << (${count})) - 1)`,
      loadMasked: (from, lanes) => op("maskz_loadu")(lanes, from),
      storeMasked: op("mask_storeu"),
      distanceToAlignment: (address) => `(int64_t)(-(uintptr_t)(${address}) % sizeof(vec) / sizeof(real))`,
    };
  },
};

export const avx2: Isa = {
  language: "c",
  rounding: "fused",
  vectorBytes: 32,
  registers: 16,
  native: { arch: "x64", header: "immintrin.h", flags: ["-mavx2", "-mfma"], requires: ["CPU_AVX2", "CPU_FMA"] },
  // A mask occupies a vector register, and AMD cores execute masked stores in microcode.
  slowMasks: true,
  intrinsics: (precision) => ({
    ...createCommonIntrinsics(256, precision),
    ...createBlockIntrinsics(256, precision),
    ...createSelectIntrinsics(
      (relation, x, y) => createEmitterFactory(256, precision)("cmp")(x, y, predicates[relation]),
      (condition, ifTrue, ifFalse) => createEmitterFactory(256, precision)("blendv")(ifFalse, ifTrue, condition),
    ),
    maskType: "__m256i",
    mask: (count) =>
      precision === 4
        ? `_mm256_cmpgt_epi32(_mm256_set1_epi32((int)(${count})), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7))`
        : `_mm256_cmpgt_epi64(_mm256_set1_epi64x(${count}), _mm256_setr_epi64x(0, 1, 2, 3))`,
    loadMasked: createEmitterFactory(256, precision)("maskload"),
    storeMasked: createEmitterFactory(256, precision)("maskstore"),
  }),
};

/** Part of the x86-64 baseline, so it needs no compiler flag or CPU feature. */
export const sse2: Isa = {
  language: "c",
  rounding: "unfused",
  vectorBytes: 16,
  registers: 16,
  compact: true,
  native: { arch: "x64", header: "emmintrin.h", flags: [], requires: [] },
  intrinsics(precision) {
    const { add, sub, mul, ...rest } = createCommonIntrinsics(128, precision);
    const op = createEmitterFactory(128, precision);
    const blend = (condition: string, ifTrue: string, ifFalse: string): string =>
      op("or")(op("and")(condition, ifTrue), op("andnot")(condition, ifFalse));
    return {
      ...rest,
      ...createUnfusedIntrinsics({ add, sub, mul }),
      ...createSelectIntrinsics((relation, x, y) => op(`cmp${relation}`)(x, y), blend),
    };
  },
};
