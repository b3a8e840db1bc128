/**
 * How each ISA handles the narrow types: the baseline variant first, then variants that need CPU extensions, fastest
 * last.
 */
import type { IsaName } from "../index.ts";
import type { Emitter, Extension, IntrinsicTable } from "../isa.ts";
import { createCLanes, createCProducts, type Intrinsics } from "./c.ts";
import { createHalfAccess } from "./halves.ts";
import { type ByteProducts, type ByteType, createIntegerIntrinsics } from "./integers.ts";
import { createJsHalfIntrinsics, createJsIntegerIntrinsics } from "./js.ts";
import type { LaneOperations } from "./lanes.ts";
import { wasmLanes, wasmProducts } from "./wat.ts";

export interface NarrowVariant {
  extension?: Extension;
  /**
   * Set if the variant runs only in a virtual machine that hides the next variant's extension. Its code size is
   * minimised.
   */
  rare?: boolean;
  /** Set for an integer kernel set. */
  products?: Pick<ByteProducts, "fields" | "types">;
  /** Returns the set's intrinsic table, derived from the ISA's float32 table. */
  intrinsics(floats: IntrinsicTable): IntrinsicTable;
}

/** Returns the storage types that a set accepts for A. */
export const getSupportedStorages = ({ products }: NarrowVariant): (ByteType | "float16" | "bfloat16")[] =>
  !products ? ["float16", "bfloat16"] : products.types ? [products.types.a] : ["int8", "uint8"];

const createHalfVariant = (lanes: LaneOperations, extension?: Extension): NarrowVariant => ({
  extension,
  intrinsics: (floats) => ({ ...floats, narrow: createHalfAccess(lanes, floats) }),
});

const createByteVariant = (lanes: LaneOperations, products: ByteProducts, extension?: Extension): NarrowVariant => ({
  extension,
  products,
  intrinsics: (floats) => createIntegerIntrinsics(lanes, products, floats),
});

/** Returns an emitter for an intrinsic whose arguments and result are integer vectors of the given `types`. */
const createIntegerEmitter =
  (name: string, ...types: string[]): Emitter =>
  (...operands) =>
    `((vec)${name}(${operands.map((x, index) => `(${types[index] ?? types[0]})(${x})`).join(", ")}))`;

function createX86Variants(
  bits: number,
  intrinsics: Intrinsics,
  vnni?: [Extension, instruction: string],
): NarrowVariant[] {
  const [prefix, type] = [bits === 128 ? "_mm" : `_mm${bits}`, `__m${bits}i`];
  const lanes = createCLanes(intrinsics);
  const dotPairs: Emitter = (x, y, sum) =>
    lanes.bits.add(sum, createIntegerEmitter(`${prefix}_madd_epi16`, type)(x, y));
  // The instruction's first factor is unsigned, and its second signed.
  const createVnniVariant = ([extension, name]: [Extension, string], a: ByteType, b: ByteType): NarrowVariant => {
    const dot: Emitter = (x, y, sum) => createIntegerEmitter(name, type)(sum, ...(a === "uint8" ? [x, y] : [y, x]));
    return createByteVariant(lanes, createCProducts({ fields: 4, types: { a, b }, dot }), extension);
  };
  return [
    createByteVariant(lanes, createCProducts({ fields: 2, dot: dotPairs })),
    ...(vnni ? [createVnniVariant(vnni, "int8", "uint8"), createVnniVariant(vnni, "uint8", "int8")] : []),
  ];
}

const avx512: Intrinsics = {
  fromShorts: (x) => `_mm512_cvtepu16_epi32((__m256i)${x})`,
  fromBytes: (x) => `_mm512_cvtepu8_epi32((__m128i)${x})`,
  maskedShorts: (from, lanes) => `_mm512_castsi512_si256(_mm512_maskz_loadu_epi16(${lanes}, ${from}))`,
  maskedBytes: (from, lanes) => `_mm512_castsi512_si128(_mm512_maskz_loadu_epi8(${lanes}, ${from}))`,
  float16: [(x) => `_mm512_cvtph_ps((__m256i)${x})`, (x) => `_mm512_cvtps_ph(${x}, _MM_FROUND_TO_NEAREST_INT)`],
};

const avx2: Intrinsics = {
  fromShorts: (x) => `_mm256_cvtepu16_epi32((__m128i)${x})`,
  fromBytes: (x) => `_mm256_cvtepu8_epi32(_mm_cvtsi64_si128((int64_t)${x}))`,
  // The mask granularity is 32 bits, so the complete pairs are loaded and the last element fills the remaining lanes.
  maskedShorts: (from, lanes) =>
    `({ const uint16_t *halves_at = ${from}; int halves_live = _mm256_movemask_ps((__m256)(${lanes})); ` +
    "int halves_last = 30 - __builtin_clz(2 * halves_live + 1); " +
    "__m128i halves_paired = _mm_cmpgt_epi32(_mm_set1_epi32(halves_last), _mm_setr_epi32(0, 2, 4, 6)); " +
    "_mm_blendv_epi8(_mm_set1_epi16(halves_live ? halves_at[halves_last] : 0), " +
    "_mm_maskload_epi32((const int *)halves_at, halves_paired), halves_paired); })",
};

const f16c: Intrinsics["float16"] = [
  (x) => `_mm256_cvtph_ps((__m128i)${x})`,
  (x) => `_mm256_cvtps_ph(${x}, _MM_FROUND_TO_NEAREST_INT)`,
];

const unpackLow = (bits: number, x: string): string => `_mm_unpacklo_epi${bits}(${x}, _mm_setzero_si128())`;
const sse2: Intrinsics = {
  fromShorts: (x) => unpackLow(16, `_mm_cvtsi64_si128((int64_t)${x})`),
  fromBytes: (x) => unpackLow(16, unpackLow(8, `_mm_cvtsi32_si128((int32_t)${x})`)),
};

const neon = createCLanes({
  fromShorts: (x) => `vmovl_u16((uint16x4_t)${x})`,
  fromBytes: (x) => `vmovl_u16(vget_low_u16(vmovl_u8(vcreate_u8((uint32_t)${x}))))`,
  float16: [(x) => `vcvt_f32_f16((float16x4_t)${x})`, (x) => `vcvt_f16_f32(${x})`],
});

function createNeonDotVariant(type: ByteType): NarrowVariant {
  const [sums, suffix] = type === "int8" ? ["int32x4_t", "s32"] : ["uint32x4_t", "u32"];
  const dot: Emitter = (x, y, sum) =>
    createIntegerEmitter(`vdotq_${suffix}`, sums, `${type}x16_t`, `${type}x16_t`)(sum, x, y);
  const extension = { name: "dotprod", flags: ["-march=armv8.2-a+dotprod"], requires: "CPU_DOTPROD" };
  return createByteVariant(neon, createCProducts({ fields: 4, types: { a: type, b: type }, dot }), extension);
}

const wasm = [createHalfVariant(wasmLanes), createByteVariant(wasmLanes, wasmProducts)];

/** The first variant of each ISA belongs to its float32 set. */
export const narrowVariants: Record<IsaName, NarrowVariant[]> = {
  avx512: [
    createHalfVariant(createCLanes(avx512)),
    ...createX86Variants(512, avx512, [
      { name: "vnni", flags: ["-mavx512vnni"], requires: "CPU_AVX512_VNNI" },
      "_mm512_dpbusd_epi32",
    ]),
  ],
  avx2: [
    { ...createHalfVariant(createCLanes(avx2)), rare: true },
    createHalfVariant(createCLanes({ ...avx2, float16: f16c }), {
      name: "f16c",
      flags: ["-mf16c"],
      requires: "CPU_F16C",
    }),
    ...createX86Variants(256, avx2, [
      { name: "vnni", flags: ["-mavxvnni"], requires: "CPU_AVX_VNNI" },
      "_mm256_dpbusd_avx_epi32",
    ]),
  ],
  neon: [
    createHalfVariant(neon),
    createByteVariant(neon, createCProducts({ fields: 1 })),
    createNeonDotVariant("int8"),
    createNeonDotVariant("uint8"),
  ],
  sse2: [createHalfVariant(createCLanes(sse2)), ...createX86Variants(128, sse2)],
  "wasm-relaxed": wasm,
  "wasm-simd128": wasm,
  scalar: [createHalfVariant(createCLanes()), createByteVariant(createCLanes(), { fields: 1 })],
  js: [{ intrinsics: createJsHalfIntrinsics }, { products: { fields: 1 }, intrinsics: createJsIntegerIntrinsics }],
};
