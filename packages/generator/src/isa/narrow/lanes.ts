/** The operations that the narrow types need from a language, in addition to the ISA's float32 intrinsics. */
import type { Emitter, MemoryIntrinsics } from "../isa.ts";

/** Operations on a vector of 32-bit integer lanes. */
export interface BitOperations
  extends Record<"splat" | "and" | "or" | "xor" | "add" | "sub" | "mul" | "left" | "right", Emitter> {
  /** Evaluates `value` once and passes its name to `use`. There are three temporaries, `temp0` to `temp2`. */
  bindTemporary(index: 0 | 1 | 2, value: string, use: (temporary: string) => string): string;
  /** Converts an integer-valued scalar to an integer. */
  toInteger: Emitter;
}

export interface LaneOperations {
  bits: BitOperations;
  /** Access to the low 16 bits of each lane, and to the low 8. */
  shorts: MemoryIntrinsics;
  bytes: MemoryIntrinsics;
  /** Access to float16 that converts in hardware. */
  float16?: MemoryIntrinsics;
  /**
   * Multiplies int32 sums, float32 scales and a float64 factor in float64, rounds half to even, and returns float32.
   */
  multiplyAndRound: Emitter;
}

/** Returns `access` with `widen` applied after each load and `narrow` applied before each store. */
export function withConversion(access: MemoryIntrinsics, widen: Emitter, narrow: Emitter): MemoryIntrinsics {
  const entries = Object.entries(access).map(([op, emitAccess]): [string, Emitter] => [
    op,
    op.startsWith("load") ? (...operands) => widen(emitAccess(...operands)) : (to, x) => emitAccess(to, narrow(x)),
  ]);
  return Object.fromEntries(entries);
}
