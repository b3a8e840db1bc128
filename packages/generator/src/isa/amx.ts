/** Intel's Advanced Matrix Extensions, and the AVX-512 that prepares their operands. `templates/amx.c.hbs` has the C. */
import type { AmxOp } from "../ir/nodes.ts";
import type { Emitter, Isa, NativeTraits, Precision } from "./isa.ts";
import { withExtension } from "./isa.ts";
import { avx512 } from "./x86.ts";

const withFlags = withExtension(avx512, {
  name: "amx",
  flags: ["-mavx512vnni", "-mamx-tile", "-mamx-int8"],
  requires: "CPU_AVX512_VNNI | CPU_AMX",
});

export const amx: Isa = { ...withFlags, native: { ...(withFlags.native as NativeTraits), platform: "linux" } };

const createCallEmitter =
  (name: string): Emitter =>
  (...operands) =>
    `${name}(${operands.join(", ")})`;

const createTileMoveEmitter =
  (name: string): Emitter =>
  (tile, address, stride) =>
    `ORDERED(${name}(${tile}, ${address}, (${stride}) * (int64_t)sizeof(real)))`;

export function createAmxIntrinsics(precision: Precision): Record<AmxOp, Emitter> {
  const suffix = precision === 4 ? "ps" : "pd";
  return {
    tileConfigure: () => "_tile_loadconfig(&tile_shapes)",
    tileRelease: createCallEmitter("_tile_release"),
    tileZero: createCallEmitter("_tile_zero"),
    tileLoad: createTileMoveEmitter("_tile_loadd"),
    tileStream: createTileMoveEmitter("_tile_stream_loadd"),
    tileStore: createTileMoveEmitter("_tile_stored"),
    tileDot: (sums, x, y, ...signed) =>
      createCallEmitter(`_tile_dpb${signed.map((flag) => "us"[+flag]).join("")}d`)(sums, x, y),
    readFirstBytes: createCallEmitter("first_bytes"),
    storeStreaming: createCallEmitter("store_streaming"),
    fence: createCallEmitter("_mm_sfence"),
    getExponent: createCallEmitter(`_mm512_getexp_${suffix}`),
    scaleBy: createCallEmitter(`_mm512_scalef_${suffix}`),
    toUnsigned: createCallEmitter("to_unsigned"),
    unzipWords: createCallEmitter("unzip_words"),
    splatWord: createCallEmitter("splat_word"),
    addWords: createCallEmitter("add_words"),
    subWords: createCallEmitter("sub_words"),
    dotBytes: createCallEmitter("weigh_bytes"),
    residue: createCallEmitter("residue"),
    mergeBytes: createCallEmitter("merge_bytes"),
    signedByte: createCallEmitter("signed_byte"),
    toDoubles: createCallEmitter("to_doubles"),
    fmaDoubles: createCallEmitter("fma_doubles"),
    roundDoubles: createCallEmitter("round_doubles"),
    toSingles: createCallEmitter("to_singles"),
  };
}
