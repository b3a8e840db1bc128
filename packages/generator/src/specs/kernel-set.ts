import type { NarrowVariant } from "../isa/narrow/index.ts";
import type { Arithmetic } from "./arithmetic.ts";
import type { Budget } from "./budget.ts";
import type { ElementType, Storage, SumType } from "./dtypes.ts";
import type { MicropanelLayout, Side } from "./micropanels.ts";
import type { ResidueSystem } from "./moduli.ts";
import type { Row } from "./schema.ts";
import type { Unit } from "./target.ts";

export type Method = Row["method"] | "1m" | "modular";

/** One spec row with all its derived properties. Each kernel set is generated, compiled and loaded as a unit. */
export interface KernelSet extends Omit<Row, "method" | "dtype">, ElementType, Unit {
  name: string;
  dtype: SumType;
  method: Method;
  arithmetic: Arithmetic;
  budget: Budget;
  /** Rows of C in a tile. */
  mr: number;
  /** Kernel rows per row of C: 2 under 1m, otherwise 1. */
  rowExpansion: number;
  /** Kernel steps per group of depth steps. */
  stepsPerGroup: number;
  /** The number of scalars per packed element. */
  packedA: number;
  packedB: number;
  micropanels: Record<Side, MicropanelLayout>;
  /** The narrow storage types that the set accepts for A. */
  storages: Storage[];
  /** Whether the skinny drivers read those types in place. Otherwise they are packed. */
  streamsNarrow: boolean;
  /** Set for an integer set. */
  products?: NarrowVariant["products"];
  /** Set for the modular method. */
  residues?: ResidueSystem;
  /** The name of the CPU extension that it needs, if any. */
  extension?: string;
  /** Whether the set uses the standard method's arithmetic, and therefore also has the scale and copy drivers. */
  standard: boolean;
  /** Whether the set has the dot-form gemv driver of the "fastest" method. */
  hasDotGemv: boolean;
  /** Whether every kernel can load and store part of a vector. */
  masks: boolean;
  /** Whether only the remainder rows have masked kernels. */
  masksRemainder: boolean;
  /** Whether the kernels can read operands in place, and whether that includes conjugated operands. */
  inPlace: boolean;
  conjInPlace: boolean;
  /** Whether a kernel produces separate real and imaginary vectors, and can therefore write a planar C. */
  writesPlanes: boolean;
  /** Whether there are kernels for `pairedArithmetic`. */
  hasPairedKernels: boolean;
  /** Whether to omit code that saves only a few nanoseconds per call. */
  compact: boolean;
  /** The maximum columns of a tile of 1, 2, ... `mrReg` vectors, when B is read in place. */
  maxTileWidths: number[];
  /** The maximum columns of the kernels that transpose A in registers, or 0 if there are none. */
  maxTransposingWidth: number;
}
