import { compilerBuiltins, createSelectIntrinsics, type Isa } from "./isa.ts";

/**
 * Without this, clang merges loads and a shuffle into ld2, whose results need adjacent registers, and a full tile
 * spills.
 */
const makeOpaque = (x: string): string => `({ vec hidden = ${x}; __asm__("" : "+w"(hidden)); hidden; })`;

export const neon: Isa = {
  language: "c",
  rounding: "fused",
  vectorBytes: 16,
  registers: 32,
  native: { arch: "arm64", header: "arm_neon.h", flags: [], requires: [] },
  intrinsics(precision) {
    const type = `f${8 * precision}`;
    return {
      ...compilerBuiltins,
      vectorType: precision === 4 ? "float32x4_t" : "float64x2_t",
      shuffle: (x, y, indices) => `SHUFFLE(${makeOpaque(x)}, ${y}, ${indices.join(", ")})`,
      splat: (x) => `vdupq_n_${type}(${x})`,
      load: (from) => `vld1q_${type}(${from})`,
      // Written as a scalar load, which compilers can feed to the by-lane form of fmla.
      loadSplat: (from) => `vdupq_n_${type}(*(${from}))`,
      splatLane: (x, lane) => `vdupq_laneq_${type}(${x}, ${lane})`,
      store: (to, x) => `vst1q_${type}(${to}, ${x})`,
      storeFirst: (to, x) => `vst1q_lane_${type}(${to}, ${x}, 0)`,
      add: (x, y) => `vaddq_${type}(${x}, ${y})`,
      sub: (x, y) => `vsubq_${type}(${x}, ${y})`,
      mul: (x, y) => `vmulq_${type}(${x}, ${y})`,
      div: (x, y) => `vdivq_${type}(${x}, ${y})`,
      sqrt: (x) => `vsqrtq_${type}(${x})`,
      abs: (x) => `vabsq_${type}(${x})`,
      firstLane: (x) => `vgetq_lane_${type}(${x}, 0)`,
      ...createSelectIntrinsics(
        (relation, x, y) => `vc${relation}q_${type}(${x}, ${y})`,
        (condition, ifTrue, ifFalse) => `vbslq_${type}(${condition}, ${ifTrue}, ${ifFalse})`,
      ),
      fma: (x, y, sum) => `vfmaq_${type}(${sum}, ${x}, ${y})`,
      fnma: (x, y, sum) => `vfmsq_${type}(${sum}, ${x}, ${y})`,
    };
  },
};
