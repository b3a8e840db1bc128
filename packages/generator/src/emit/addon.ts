/** Prints the C that the hand-written addon depends on: the job struct, and the table of kernel sets. */

import {
  driverNames,
  type Field,
  JOB_LENGTH,
  jobFields,
  MAX_THREADS,
  NOT_FINITE_FLAG,
  operandFields,
  operandNames,
  slots,
} from "../abi/job.ts";
import { CHUNKS_PER_THREAD, RECORD } from "../abi/record.ts";
import { type IsaName, isas } from "../isa/index.ts";
import type { Isa } from "../isa/isa.ts";
import type { BuiltLibrary } from "../kernels/libraries.ts";
import { type Storage, storages } from "../specs/dtypes.ts";
import type { KernelSet } from "../specs/kernel-set.ts";
import { micropanelFields } from "../specs/micropanels.ts";
import { renderTemplate } from "./templates.ts";

const archTests = { x64: "defined(__x86_64__)", arm64: "defined(__aarch64__)" };

function printArchGuard(backend: IsaName): string {
  const arch = isas[backend].native?.arch;
  return arch ? archTests[arch] : "1";
}

const printFeatureMask = ({ native }: Isa): string => native?.requires.join(" | ") || "0";

/** Prints one mask each for A, B, C and the bias, with a bit for each storage type that the set supports. */
function printStorageMasks({ products, storages: aStorages }: KernelSet): string {
  const [defaultStorage, bytes]: Storage[][] = [["default"], ["int8", "uint8"]];
  const lists = products
    ? [aStorages, bytes, [...defaultStorage, ...bytes], defaultStorage]
    : operandNames.map(() => [...defaultStorage, ...aStorages]);
  return lists.map((names) => names.reduce((mask, name) => mask | (1 << storages.indexOf(name)), 0)).join(", ");
}

export function printJobHeader(): string {
  const listMembers = (fields: Record<string, Field>): object[] =>
    Object.entries(fields).map(([name, { doc, length }]) => ({
      doc,
      declarator: length ? `${name}[${length}]` : name,
    }));
  const data = { fields: listMembers(jobFields), operandFields: listMembers(operandFields), operandNames };
  return renderTemplate("job.h", {
    ...data,
    drivers: driverNames.map((name) => name.toUpperCase()),
    storageBytes: storages.map((name) => (name === "default" ? 0 : name.endsWith("16") ? 2 : 1)).join(", "),
    micropanelFields,
    JOB_LENGTH,
    MAX_THREADS,
    CHUNKS_PER_THREAD,
    record: Object.entries(RECORD).map(([name, slot]) => ({ name: name.replace(/[A-Z]/, "_$&").toUpperCase(), slot })),
  });
}

export function printSetTable(
  sets: KernelSet[],
  libraries: BuiltLibrary[],
  checks: string,
  fingerprint: string,
): string {
  const backends = (Object.keys(isas) as IsaName[]).flatMap((name) => {
    const { native } = isas[name];
    if (!native) return [];
    const backendSets = sets.flatMap((set, index) =>
      set.backend === name
        ? [{ ...set, index, requires: printFeatureMask(set.isa), storages: printStorageMasks(set) }]
        : [],
    );
    const setsByExtension = Object.fromEntries(backendSets.map((set) => [set.extension ?? name, set]));
    const units = libraries.flatMap((library) =>
      library.units.flatMap(({ name: unit, target }, index) => {
        const [number, requires] = [library.firstUnit + index, printFeatureMask(target.isa)];
        return target.backend === name ? [{ ...target, name: unit, number, requires, library: library.name }] : [];
      }),
    );
    return [{ guard: printArchGuard(name), offers: setsByExtension, sets: backendSets, units }];
  });
  const ranges = slots
    .filter(({ type }) => type === "int")
    .map(({ path, slot, min, max, length = 1 }) => ({ path, slot, min, max, length }));
  const count = libraries.reduce((sum, { units }) => sum + units.length, sets.length);
  return renderTemplate("sets.c", { backends, ranges, checks, fingerprint, count, NOT_FINITE_FLAG });
}
