import type { AmxOp, IntegerOp, Narrow, VectorOp } from "../ir/nodes.ts";

/** The size of a real scalar in bytes. */
export type Precision = 4 | 8;

export type Emitter = (...operands: string[]) => string;
type OptionalOp =
  | "splatLane"
  | IntegerOp
  | AmxOp
  | "loadBlock"
  | "storeBlock"
  | "mask"
  | "loadMasked"
  | "storeMasked"
  | "opaque"
  | "distanceToAlignment"
  | "prefetch"
  | "prefetchL2";

/**
 * The source text that one ISA emits for each vector operation at one precision. Kernels must work without the optional
 * operations.
 */
export interface IntrinsicTable
  extends Record<Exclude<VectorOp, OptionalOp>, Emitter>,
    Partial<Record<OptionalOp, Emitter>> {
  vectorType: string;
  /** Loads and stores for each narrow pointer type of a set. */
  narrow?: Partial<Record<Narrow, MemoryIntrinsics>>;
  maskType?: string;
  /** For TypeScript: the typed array class that holds lanes, if they are not floats. */
  memory?: string;
  /** Required if there is more than one lane. */
  shuffle?: (x: string, y: string, createSelectIntrinsics: number[]) => string;
}

export type MemoryIntrinsics = Partial<Record<VectorOp, Emitter>>;

/** How the native build compiles an ISA, and when the addon offers it. */
export interface NativeTraits {
  /** As in `process.arch`; absent for portable C. */
  arch?: "x64" | "arm64";
  /** As in `process.platform`, if the addon requests the ISA's registers on only one system. */
  platform?: "linux";
  header?: string;
  flags: string[];
  /** Members of `enum cpu_feature` in the addon's `cpu.h`. */
  requires: string[];
}

export interface Isa {
  language: "c" | "wat" | "ts";
  rounding: "fused" | "unfused";
  /** Absent if a vector is a single scalar. */
  vectorBytes?: number;
  /** The number of vector registers that the compiler allocates. */
  registers: number;
  /** The register count on some CPUs, for code that is compiled on the machine that runs it. */
  maxRegisters?: number;
  /** Minimises code size: conjugated operands are packed, and have no dedicated kernels. */
  compact?: boolean;
  /** Omits the kernels for 1m, 3M and dot-form gemv, which then run as the standard method. */
  standardOnly?: boolean;
  /** Masks only the remainder rows after the full vectors, in a dedicated kernel. */
  slowMasks?: boolean;
  native?: NativeTraits;
  intrinsics(precision: Precision): IntrinsicTable;
}

/** Returns multiply-adds that round twice, for an ISA of the unfused rounding class. */
export function createUnfusedIntrinsics(
  ops: Record<"add" | "sub" | "mul", Emitter>,
): Pick<IntrinsicTable, keyof typeof ops | "fma" | "fnma"> {
  return {
    ...ops,
    fma: (x, y, sum) => ops.add(sum, ops.mul(x, y)),
    fnma: (x, y, sum) => ops.sub(sum, ops.mul(x, y)),
  };
}

/** Returns both select operations, built from the ISA's lane comparison ("lt" or "eq") and its blend. */
export function createSelectIntrinsics(
  compare: (relation: "lt" | "eq", x: string, y: string) => string,
  blend: (condition: string, ifTrue: string, ifFalse: string) => string,
): Pick<IntrinsicTable, "selectLessThan" | "selectEqual"> {
  return {
    selectLessThan: (x, y, ifTrue, ifFalse) => blend(compare("lt", x, y), ifTrue, ifFalse),
    selectEqual: (x, y, ifTrue, ifFalse) => blend(compare("eq", x, y), ifTrue, ifFalse),
  };
}

/** Builtins that gcc and clang provide on every architecture. The compiler selects the instruction for each shuffle. */
export const compilerBuiltins: Pick<IntrinsicTable, "shuffle" | "opaque" | "prefetch" | "prefetchL2"> = {
  shuffle: (x, y, createSelectIntrinsics) => `SHUFFLE(${x}, ${y}, ${createSelectIntrinsics.join(", ")})`,
  opaque: (address) => `opaque(${address})`,
  prefetch: (address) => `__builtin_prefetch(${address}, 0, 3)`,
  prefetchL2: (address) => `__builtin_prefetch(${address}, 0, 2)`,
};

/** Instructions that only some CPUs of an ISA have. `requires` is a member of `enum cpu_feature` in the addon's cpu.h. */
export interface Extension {
  name: string;
  flags: string[];
  requires: string;
}

/** Returns `isa` with the compiler flags and CPU requirement of `extension` added. */
export function withExtension(isa: Isa, extension?: Extension): Isa {
  const { native } = isa;
  if (!native || !extension) return isa;
  const [flags, requires] = [
    [...native.flags, ...extension.flags],
    [...native.requires, extension.requires],
  ];
  return { ...isa, native: { ...native, flags, requires } };
}
