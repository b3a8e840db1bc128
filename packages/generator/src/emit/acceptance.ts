/**
 * Prints the planner's predicates for whether a driver accepts a job: each driver's `accepts`, with symbolic traits.
 */

import { driverNames, type Field, jobFields, operandFields, operandNames } from "../abi/job.ts";
import type { IrFunction, Type } from "../ir/nodes.ts";
import { int, select, Value } from "../ir/values.ts";
import { findLiveVariables } from "../ir/walk.ts";
import {
  describeJob,
  describeOperand,
  type JobDescription,
  type JobFields,
  type OperandFields,
  type Traits,
  traitTypes,
} from "../kernels/gemm/description.ts";
import { acceptsJob } from "../kernels/gemm/drivers/index.ts";
import type { KernelSet } from "../specs/kernel-set.ts";
import { printBody } from "./c-like.ts";
import { declareExportedConst, printSourceFile, printUnion } from "./ts-file.ts";
import { createTypeScriptDialect } from "./typescript.ts";

/**
 * A placeholder for the offset between two planes, which is unknown until they are bound. Only 0 and 1 have special
 * meaning.
 */
const PLANAR_IMAG_OFFSET = 2;

function createSymbolicFields(owner: string, types: Record<string, Type | Field>): object {
  const entries = Object.entries(types).map(([name, field]) => {
    const type = typeof field === "string" ? field : field.type;
    return [name, new Value(type, { kind: "local", type, name: `${owner}.${name}` })];
  });
  return Object.fromEntries(entries);
}

function createSymbolicJob(set: Traits): JobDescription {
  const [a, b, c, bias] = operandNames.map((name) => {
    const fields = createSymbolicFields(`job.${name}`, operandFields) as OperandFields;
    return describeOperand(set, {
      ...fields,
      imagOffset: select(fields.planar.notEquals(0), int(PLANAR_IMAG_OFFSET), fields.imagOffset),
    });
  });
  return describeJob(set, createSymbolicFields("job", jobFields) as JobFields, { a, b, c, bias });
}

/** The predicates have no vector operations, so any kernel set can be the print target. */
export function printAcceptance(anySet: KernelSet): string {
  const set = createSymbolicFields("set", traitTypes) as Traits;
  const job = createSymbolicJob(set);
  const predicates = driverNames.map((name): IrFunction => {
    const value = acceptsJob(name, set, job).node;
    return { name, summary: "", parameters: {}, result: "int", body: [{ kind: "return", value }] };
  });
  const read = [...findLiveVariables(predicates.flatMap(({ body }) => body))].map((name) => name.split("."));
  const fields = new Set(read.flatMap(([owner, field]) => (owner === "job" ? [field] : [])));
  const entries = predicates.map((predicate) => {
    const text = printBody(anySet, createTypeScriptDialect(anySet), predicate).join("");
    const parameters = text.includes("job.")
      ? `${text.includes("set.") ? "set" : "_"}, job`
      : text.includes("set.")
        ? "set"
        : "";
    return `  ${predicate.name}: (${parameters}) => {${text} },`;
  });
  return printSourceFile("the drivers", (file) => {
    file.addStatements([
      'import type { DriverName, Job } from "./job.ts";',
      'import type { KernelSet } from "./manifest.ts";',
    ]);
    file.addTypeAlias({ isExported: true, name: "JobShape", type: `Pick<Job, ${printUnion([...fields].sort())}>` });
    const type = "Record<DriverName, (set: KernelSet, job: JobShape) => boolean>";
    file.addVariableStatement(declareExportedConst("accepts", type, `{\n${entries.join("\n")}\n}`));
  });
}
