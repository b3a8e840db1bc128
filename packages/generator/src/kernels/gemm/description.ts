/**
 * Properties derived from a job's fields and a kernel set's traits, as pure expressions. With constant traits they fold
 * into the set's code; with symbolic traits they are printed for the planner.
 */

import type { jobFields, OperandName, operandFields } from "../../abi/job.ts";
import { all, any, type Bool, bool, int, isNonzero, not, type Value } from "../../ir/values.ts";
import type { KernelSet } from "../../specs/kernel-set.ts";
import { isDense } from "../common/matrix-view.ts";

/** The properties of a kernel set that a driver's `accepts` may depend on. The manifest has the same names. */
export const traitTypes = {
  parts: "int",
  precision: "int",
  lanes: "int",
  mr: "int",
  maxTransposingWidth: "int",
  standard: "bool",
  masks: "bool",
  inPlace: "bool",
  conjInPlace: "bool",
  compact: "bool",
  hasDotGemv: "bool",
  streamsNarrow: "bool",
  writesPlanes: "bool",
} as const;
export type Traits = { [Name in keyof typeof traitTypes]: Value<(typeof traitTypes)[Name]> };

export function getTraits(set: KernelSet): Traits {
  const toLiteral = (value: number | boolean) => (typeof value === "number" ? int(value) : bool(value));
  const names = Object.keys(traitTypes) as (keyof Traits)[];
  return Object.fromEntries(names.map((name) => [name, toLiteral(set[name])])) as Traits;
}

export type FieldReaders<Fields> = {
  [Name in keyof Fields]: Fields[Name] extends { type: infer T extends "int" | "real" | "double" }
    ? Fields[Name] extends { length: number }
      ? (index: Value<"int">) => Value<T>
      : Value<T>
    : never;
};
export type JobFields = FieldReaders<typeof jobFields>;
export type OperandFields = FieldReaders<typeof operandFields>;

export interface OperandDescription extends OperandFields {
  conjugated: Bool;
  isPacked: Bool;
  isNarrow: Bool;
  /** Whether the operand is a single strided matrix: neither a sum of blocks nor packed. */
  isStrided: Bool;
  /** Whether the row axis, and the column (or depth) axis, is dense. */
  hasDenseRows: Bool;
  hasDenseColumns: Bool;
}

export function describeOperand({ parts, precision }: Traits, fields: OperandFields): OperandDescription {
  return {
    ...fields,
    conjugated: all(parts.equals(2), fields.conj.notEquals(0)),
    isPacked: fields.packed.notEquals(0),
    isNarrow: all(parts.lessThan(2), precision.equals(4), fields.storage.notEquals(0)),
    isStrided: all(fields.summands.equals(1), fields.packed.equals(0)),
    hasDenseRows: isDense(parts, fields),
    hasDenseColumns: isDense(parts, { ...fields, rowStride: fields.columnStride }),
  };
}

export interface JobDescription extends JobFields, Record<OperandName, OperandDescription> {
  /** Whether the microkernels can read A, and B, in place. */
  aReadable: Bool;
  bReadable: Bool;
  aInterleaved: Bool;
  isCPlanar: Bool;
  /** Whether alpha or beta is complex in a way that only the update kernel supports. */
  hasComplexScalars: Bool;
  /** Whether a post-op follows the bias. */
  hasPostOp: Bool;
  /**
   * Returns whether the microkernels can update C directly. Only kernels that read A as planes can write a planar C.
   */
  canWriteC(aInterleaved: Bool): Bool;
}

export function describeJob(
  set: Traits,
  job: JobFields,
  operands: Record<OperandName, OperandDescription>,
): JobDescription {
  const { a, b, c } = operands;
  const complex = set.parts.equals(2);
  const supportsConjugation = (operand: OperandDescription): Bool => any(set.conjInPlace, not(operand.conjugated));
  const aInterleaved = all(complex, a.hasDenseRows);
  const isAPlanar = all(a.rowStride.equals(1), not(a.conjugated));
  const hasComplexScalars = all(
    complex,
    any(all(any(set.compact, not(set.inPlace)), isNonzero(job.alphaIm)), isNonzero(job.betaIm)),
  );
  const isCPlanar = all(set.writesPlanes, c.rowStride.equals(1), c.imagOffset.notEquals(0));
  return {
    ...job,
    ...operands,
    aReadable: all(set.inPlace, a.isStrided, any(isAPlanar, all(aInterleaved, supportsConjugation(a)))),
    bReadable: all(set.inPlace, b.isStrided, supportsConjugation(b)),
    aInterleaved,
    isCPlanar,
    hasComplexScalars,
    hasPostOp: all(not(complex), job.postOp.notEquals(0)),
    canWriteC: (deinterleavesA) =>
      all(
        c.isStrided,
        not(c.conjugated),
        not(hasComplexScalars),
        any(c.hasDenseRows, all(isCPlanar, not(deinterleavesA))),
      ),
  };
}
