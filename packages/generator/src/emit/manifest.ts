/** Prints the runtime's list of backends and kernel sets. */

import { type IsaName, isas } from "../isa/index.ts";
import { accumulatorTypes, dtypes, type SumType, storages } from "../specs/dtypes.ts";
import type { KernelSet } from "../specs/kernel-set.ts";
import { micropanelFields } from "../specs/micropanels.ts";
import { MODULAR_KC } from "../specs/moduli.ts";
import { declareExportedConst, printSourceFile, printUnion } from "./ts-file.ts";

/** The fields of a kernel set that the planner may read, with their types. */
const manifestFields = {
  name: "string",
  dtype: "SumType",
  method: printUnion(["standard", "1m", "3m", "modular"]),
  conj: "string | undefined",
  precision: "4 | 8",
  parts: "1 | 2",
  lanes: "number",
  mr: "number",
  nr: "number",
  unroll: "number",
  blockA: "number",
  blockB: "number",
  packedA: "number",
  packedB: "number",
  micropanels: 'Record<"a" | "b", MicropanelLayout>',
  storages: "Storage[]",
  extension: "string | undefined",
  standard: "boolean",
  masks: "boolean",
  writesPlanes: "boolean",
  hasPairedKernels: "boolean",
  inPlace: "boolean",
  conjInPlace: "boolean",
  compact: "boolean",
  hasDotGemv: "boolean",
  streamsNarrow: "boolean",
  maxTileWidths: "number[]",
  maxTransposingWidth: "number",
} satisfies Partial<Record<keyof KernelSet, string>>;

export function printManifest(sets: KernelSet[]): string {
  const backends = Object.keys(isas) as IsaName[];
  const printTable = <Key extends string>(keys: Key[], value: (key: Key) => unknown): string =>
    JSON.stringify(Object.fromEntries(keys.map((key) => [key, value(key)])), null, 2);
  const createEntry = (set: KernelSet): object => ({
    index: sets.indexOf(set),
    ...Object.fromEntries(Object.keys(manifestFields).map((key) => [key, set[key as keyof KernelSet]])),
  });
  const getVariableName = (backend: IsaName): string => backend.replace("-", "_");
  const declareByBackend = (name: string, type: string, backendNames: IsaName[]) =>
    declareExportedConst(
      name,
      type,
      `{ ${backendNames.map((backend) => `"${backend}": ${getVariableName(backend)}`).join(", ")} }`,
    );
  return printSourceFile("the specs", (file) => {
    file.addTypeAliases([
      { isExported: true, name: "DType", type: printUnion(Object.keys(dtypes)) },
      { isExported: true, name: "SumType", type: printUnion(Object.keys(accumulatorTypes)) },
      { isExported: true, name: "Storage", type: printUnion(storages) },
      { isExported: true, name: "BackendName", type: printUnion(backends) },
    ]);
    const properties = Object.entries({ index: "number", ...manifestFields }).map(([name, type]) => ({
      name,
      type,
      hasQuestionToken: type.endsWith("undefined"),
    }));
    const layout = Object.entries(micropanelFields).map(([name, doc]) => ({ name, type: "number", docs: [doc] }));
    file.addInterface({ isExported: true, name: "MicropanelLayout", properties: layout });
    file.addInterface({ isExported: true, name: "KernelSet", properties });
    file.addVariableStatements([
      declareExportedConst(
        "KC",
        "Record<SumType, number>",
        printTable(Object.keys(accumulatorTypes) as SumType[], (dtype) => accumulatorTypes[dtype].kc),
      ),
      declareExportedConst("MODULAR_KC", "number", String(MODULAR_KC)),
      declareExportedConst(
        "backendTraits",
        `Record<BackendName, { language: "c" | "wat" | "ts"; rounding: "fused" | "unfused" }>`,
        printTable(backends, (name) => ({ language: isas[name].language, rounding: isas[name].rounding })),
      ),
      // Each list is a separate variable, so that browser bundles can drop the native ones.
      ...backends.map((name) => ({
        ...declareExportedConst(
          getVariableName(name),
          "KernelSet[]",
          JSON.stringify(sets.filter((set) => set.backend === name).map(createEntry)),
        ),
        isExported: false,
      })),
      declareByBackend("kernelSets", "Record<BackendName, KernelSet[]>", backends),
      declareByBackend(
        "portableSets",
        "Partial<Record<BackendName, KernelSet[]>>",
        backends.filter((name) => !("native" in isas[name])),
      ),
    ]);
  });
}
