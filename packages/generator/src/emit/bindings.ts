/**
 * Prints the TypeScript bindings of a kernel library: one method per kernel, which writes its named parameters to the
 * call record.
 */

import { type Kernel, listParameters, type ParameterKind } from "../abi/kernel.ts";
import type { BuiltLibrary } from "../kernels/libraries.ts";
import { renderTemplate } from "./templates.ts";

const argumentTypes: Partial<Record<ParameterKind, string>> = {
  block: "BlockArgument",
  realBlock: "BlockArgument",
  strided: "StridedArgument",
};

function createStub({ name, summary, signature }: Kernel): object {
  const parameters = listParameters(signature).filter(({ kind }) => kind !== "scratch");
  const strided = parameters.filter(({ kind }) => kind === "strided").map((parameter) => parameter.name);
  const getRecordValues = (parameterName: string, kind: ParameterKind): string[] => {
    const getFields = (...keys: string[]): string[] => keys.map((key) => `${parameterName}.${key}`);
    if (kind === "strided")
      return [
        `${parameterName}.data ? 1 : 0`,
        ...getFields("offset", "rowStride", "columnStride", "imagOffset", "batchStride"),
      ];
    return argumentTypes[kind] ? getFields("offset", "ld") : kind === "chunk" ? [] : [parameterName];
  };
  const arrays = ["data", "imag"].flatMap((key) =>
    [0, 1, 2].map((index) => (strided[index] ? `${strided[index]}.${key}` : "undefined")),
  );
  return {
    name,
    summary,
    names: parameters.map((parameter) => parameter.name).join(", "),
    typed: parameters.map((parameter) => `${parameter.name}: ${argumentTypes[parameter.kind] ?? "number"}`).join("; "),
    threads: parameters.find(({ kind }) => kind === "chunk")?.name ?? "1",
    writes: parameters.flatMap((parameter) =>
      getRecordValues(parameter.name, parameter.kind).map((value, index) => ({ slot: parameter.slot + index, value })),
    ),
    arrays: strided.length > 0 ? arrays.join(", ") : "",
  };
}

export const printBindings = ({ name, kernels, firstUnit }: BuiltLibrary): string =>
  renderTemplate("bindings.ts", { name, firstUnit, stubs: kernels.map(createStub) });
