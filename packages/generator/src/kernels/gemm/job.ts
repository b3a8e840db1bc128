/** The job descriptor and its operands, as the drivers see them. */

import { jobFields, type jobParameters, type OperandName, operandFields, slots } from "../../abi/job.ts";
import { type Arguments, declareConst, emitIfChain } from "../../ir/builder.ts";
import type { Narrow } from "../../ir/nodes.ts";
import { type Bool, castPointer, type Int, type IntLike, type Ptr, Value } from "../../ir/values.ts";
import { storages } from "../../specs/dtypes.ts";
import type { KernelSet } from "../../specs/kernel-set.ts";
import type { MicropanelLayout } from "../../specs/micropanels.ts";
import type { View } from "../common/matrix-view.ts";
import {
  describeJob,
  describeOperand,
  type FieldReaders,
  getTraits,
  type JobDescription,
  type JobFields,
  type OperandDescription,
  type OperandFields,
} from "./description.ts";

/** Declares a local variable for each field. Unused ones are removed by dead code elimination. */
function createFieldReaders<Fields extends object>(
  job: Value<"job">,
  fields: Fields,
  prefix = "",
): FieldReaders<Fields> {
  const entries = Object.keys(fields).map((name) => {
    const { path, slot, type, length } = slots.filter((field) => field.path === prefix + name)[0];
    const read = (...index: Int[]): Value<typeof type> =>
      new Value(type, { kind: "field", type, path, slot, args: [job, ...index].map(({ node }) => node) });
    return [name, length ? read : declareConst(path.replace(".", "_"), read())];
  });
  return Object.fromEntries(entries);
}

export const readFields = (job: Value<"job">): JobFields => createFieldReaders(job, jobFields);

export const readOperandFields = (job: Value<"job">, name: OperandName): OperandFields =>
  createFieldReaders(job, operandFields, `${name}.`);

export interface JobOperand extends OperandDescription {
  /** Returns the view that starts at a row and column of one matrix of the batch. The operand must not be packed. */
  getView(batchIndex: IntLike, row: IntLike, col: IntLike): View;
  /** Returns the address of a depth step in the micropanel that starts at `row`. The operand must be packed. */
  getMicropanel(layout: MicropanelLayout, batchIndex: Int, row: Int, step: Int): Ptr;
  /** Returns a view with the operand's strides that starts at `pointer`. */
  getViewAt(pointer: Ptr): View;
  /** Emits `body` for the operand with its pointers cast to the stored type. */
  withStoredType(body: (stored: JobOperand) => void): void;
}

/** Emits `body` with `pointer` cast to the type in which the operand is stored. */
export function withStoredPointer(
  set: KernelSet,
  { storage }: OperandDescription,
  pointer: Ptr,
  body: (pointer: Ptr) => void,
): void {
  const narrow = Object.keys(set.intrinsics.narrow ?? {}) as Exclude<Narrow, "index" | "float32">[];
  const isStoredAs = (type: (typeof narrow)[number]): Bool =>
    type === "byte" ? storage.notEquals(0) : storage.equals(storages.indexOf(type));
  emitIfChain(...narrow.map((type): [Bool, () => void] => [isStoredAs(type), () => body(castPointer(pointer, type))]), [
    true,
    () => body(pointer),
  ]);
}

export function readOperand(set: KernelSet, job: Value<"job">, name: OperandName, base: Ptr): JobOperand {
  return createOperand(set, describeOperand(getTraits(set), readOperandFields(job, name)), name, base);
}

function createOperand(set: KernelSet, description: OperandDescription, name: OperandName, base: Ptr): JobOperand {
  const origin = declareConst(`${name}_origin`, base.offset(description.offset));
  const getViewAt = (pointer: Ptr): View => ({
    pointer,
    imagOffset: description.imagOffset,
    rowStride: description.rowStride,
    columnStride: description.columnStride,
    conj: description.conjugated,
  });
  return {
    ...description,
    getViewAt,
    withStoredType: (body) =>
      withStoredPointer(set, description, base, (stored) => body(createOperand(set, description, name, stored))),
    getView: (batchIndex, row, col) =>
      getViewAt(
        origin.offset(
          description.batchStride.times(batchIndex),
          description.rowStride.times(row),
          description.columnStride.times(col),
        ),
      ),
    getMicropanel: (layout, batchIndex, row, step) =>
      origin.offset(
        description.batchStride.times(batchIndex),
        description.micropanelStride.times(row.divFloor(layout.width)),
        step.divFloor(layout.group).times(layout.step),
      ),
  };
}

export interface Job extends Omit<JobDescription, OperandName>, Record<OperandName, JobOperand> {
  handle: Value<"job">;
  workspacePointer: Ptr;
  swapped: Bool;
}

export function readJob(set: KernelSet, args: Arguments<typeof jobParameters>): Job {
  const fields = readFields(args.job);
  const [a, b, c, bias] = (["a", "b", "c", "bias"] as const).map((name) =>
    readOperand(set, args.job, name, args[name]),
  );
  const operands = { a, b, c, bias };
  return {
    ...describeJob(getTraits(set), fields, operands),
    ...operands,
    handle: args.job,
    workspacePointer: declareConst("workspaceStart", args.workspacePointer.offset(fields.workspace)),
    swapped: fields.operandsSwapped.notEquals(0),
  };
}
