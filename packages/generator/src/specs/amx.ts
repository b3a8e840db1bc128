/**
 * The kernel sets that use AMX tile registers: one for bytes, and one per wide type for the modular method. A register
 * holds 16 rows by 64 depth steps of an operand, in 16 lines. For B, each line is one row. For A, the 32-bit words are
 * transposed: each line has four depth steps of every row. A micropanel is two registers wide, and a tile of C occupies
 * the other four.
 */
import { amx, createAmxIntrinsics } from "../isa/amx.ts";
import type { KernelSet, Method } from "./kernel-set.ts";
import type { MicropanelLayout } from "./micropanels.ts";
import { createResidueSystem, MODULAR_KC } from "./moduli.ts";

/** The lines per register, and the words per line. */
export const LINES = 16;
/** The bytes per line, and the depth steps per instruction. */
export const GROUP = 64;
/** The rows per micropanel, and the side of a tile of C. */
export const WIDTH = 2 * LINES;

/** Returns `base` adapted to tile registers. The set has only the full-tile kernel, and packs both operands. */
function createAmxSet(base: KernelSet, method: Method, micropanel: MicropanelLayout): KernelSet {
  const { backend, dtype, precision, lanes, intrinsics } = base;
  const [name, mrReg] = [`${backend}_${dtype}_${base.products ? "amx" : method}`, WIDTH / lanes];
  const text = `2*2 accumulators + 2 of A + 2 of B = 8 of 8 tile registers`;
  return {
    ...base,
    name,
    provenance: [
      `Generated from the spec of ${name}. Do not edit.`,
      `Tile: ${WIDTH} rows by ${WIDTH} columns; ${text}.`,
    ],
    method,
    isa: amx,
    intrinsics: { ...intrinsics, ...createAmxIntrinsics(precision) },
    extension: `${backend}+amx`,
    budget: { accumulators: 4, a: 2, b: 2, temporaries: 0, used: 8, available: 8, text },
    mrReg,
    mr: WIDTH,
    nr: WIDTH,
    unroll: 1,
    blockA: 0,
    blockB: 0,
    maxTileWidths: new Array(mrReg).fill(WIDTH),
    maxTransposingWidth: 0,
    micropanels: { a: micropanel, b: micropanel },
    stepsPerGroup: 1,
    // Cache blocks hold one plane at a time.
    packedA: 1 / precision,
    packedB: 1 / precision,
    standard: false,
    compact: true,
    inPlace: false,
    conjInPlace: false,
    hasPairedKernels: false,
    hasDotGemv: false,
    streamsNarrow: false,
  };
}

/**
 * Each group ends with a line whose first scalar records whether its bytes are signed, because a packed operand has no
 * storage type.
 */
function createByteSet(base: KernelSet): KernelSet {
  const step = (WIDTH + 1) * base.lanes;
  return createAmxSet(base, "standard", { width: WIDTH, group: GROUP, step, scalarCount: step, padding: 0 });
}

/** The planes of residues are stored consecutively, followed by the rows' scaling exponents. */
function createModularSet(base: KernelSet): KernelSet {
  const residues = createResidueSystem(base);
  const [planes, step] = [residues.moduli.length * base.parts, WIDTH * base.lanes];
  const wide = { ...base, intrinsics: amx.intrinsics(base.precision), storages: [], kc: MODULAR_KC, residues };
  return createAmxSet(wide, "modular", {
    width: WIDTH,
    group: GROUP,
    step,
    scalarCount: planes * step,
    padding: WIDTH,
  });
}

export function createAmxSets(sets: KernelSet[]): KernelSet[] {
  const bases = sets.filter((set) => set.backend === "avx512" && set.standard && !set.extension && !set.conj);
  return bases.map((base) => (base.products ? createByteSet(base) : createModularSet(base)));
}
