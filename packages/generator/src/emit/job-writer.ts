/** Prints the runtime's types for a job, and the function that writes one as a descriptor. */
import {
  driverNames,
  type Field,
  JOB_LENGTH,
  jobFields,
  MAX_DIMENSION,
  MAX_THREADS,
  operandFields,
  operandNames,
  postOps,
  slots,
} from "../abi/job.ts";
import { storages } from "../specs/dtypes.ts";
import { declareExportedConst, printSourceFile, printUnion } from "./ts-file.ts";

export function printJobWriter(fingerprint: string): string {
  const listProperties = (fields: Record<string, Field>) =>
    Object.entries(fields).map(([name, { doc, length }]) => ({
      name,
      docs: [doc],
      type: length ? "readonly number[]" : "number",
    }));
  const writes = slots.flatMap(({ path, slot, length }) =>
    length
      ? Array.from({ length }, (_, index) => `to[offset + ${slot + index}] = job.${path}[${index}] ?? 0;`)
      : [`to[offset + ${slot}] = job.${path};`],
  );
  // The fields that are set on each run.
  const bound = slots
    .filter(({ path }) => /^(alpha|beta|slope|factor|zeroPoint)|imagOffset$/.test(path))
    .map(({ path, slot }) => [path, slot] as const);
  return printSourceFile("the job schema", (file) => {
    file.addInterfaces([
      { isExported: true, name: "JobOperand", properties: listProperties(operandFields) },
      {
        isExported: true,
        name: "Job",
        properties: [...listProperties(jobFields), ...operandNames.map((name) => ({ name, type: "JobOperand" }))],
      },
    ]);
    file.addTypeAlias({ isExported: true, name: "DriverName", type: printUnion(driverNames) });
    file.addVariableStatements([
      declareExportedConst("driverNames", "readonly DriverName[]", JSON.stringify(driverNames)),
      declareExportedConst("storages", "readonly string[]", JSON.stringify(storages)),
      declareExportedConst("postOps", "readonly string[]", JSON.stringify(postOps)),
      declareExportedConst(
        "FIELDS",
        `Record<${printUnion(bound.map(([path]) => path))}, number>`,
        JSON.stringify(Object.fromEntries(bound)),
      ),
      declareExportedConst("FINGERPRINT", "string", JSON.stringify(fingerprint)),
      ...Object.entries({ JOB_LENGTH, MAX_DIMENSION, MAX_THREADS }).map(([name, value]) =>
        declareExportedConst(name, "number", String(value)),
      ),
    ]);
    file.addFunction({
      isExported: true,
      name: "writeJob",
      parameters: [
        { name: "job", type: "Job" },
        { name: "to", type: "Float64Array" },
        { name: "offset", type: "number" },
      ],
      returnType: "void",
      statements: writes,
    });
  });
}
