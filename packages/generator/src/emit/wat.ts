import type { FunctionTable, IrFunction } from "../ir/nodes.ts";
import { eliminateDeadCode } from "../ir/prune.ts";
import type { Unit } from "../specs/target.ts";
import { renderTemplate } from "./templates.ts";
import { createWatPrinter } from "./wat-functions.ts";

/** Prints one module that exports `entries`. Locals keep their names, unless `coalesced` is set for shipping. */
export function printWat(target: Unit, entries: IrFunction[], coalesced = false): string {
  const definitions = eliminateDeadCode(entries);
  const tables = definitions.filter((definition): definition is FunctionTable => "entries" in definition);
  const printFunction = createWatPrinter(target, { tables, coalesced });
  const isEntry = (routine: IrFunction): boolean => entries.some(({ name }) => name === routine.name);
  return renderTemplate("module.wat", {
    provenance: target.provenance,
    table: tables.flatMap((table) => table.entries.map(({ name }) => `$${name}`)).join(" "),
    definitions: definitions.flatMap((definition) =>
      "entries" in definition ? [] : [printFunction(definition, isEntry(definition))],
    ),
  });
}
