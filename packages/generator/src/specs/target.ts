import { type IsaName, isas } from "../isa/index.ts";
import type { IntrinsicTable, Isa, Precision } from "../isa/isa.ts";

/** An ISA at one precision, which is all that a printer needs. */
export interface Target {
  backend: IsaName;
  isa: Isa;
  precision: Precision;
  intrinsics: IntrinsicTable;
  lanes: number;
}

/** A target with its own source file, whose header comment is `provenance`. */
export interface Unit extends Target {
  provenance: string[];
}

export function createTarget(backend: IsaName, precision: Precision): Target {
  const isa: Isa = isas[backend];
  const lanes = (isa.vectorBytes ?? precision) / precision;
  return { backend, isa, precision, intrinsics: isa.intrinsics(precision), lanes };
}

export const CACHE_LINE = 64;
