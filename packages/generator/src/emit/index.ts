import type { IrFunction } from "../ir/nodes.ts";
import type { Unit } from "../specs/target.ts";
import { printC } from "./c.ts";
import { printTypeScript } from "./typescript.ts";
import { printWat } from "./wat.ts";

/** Prints a unit's source in the form that is shipped. */
export function printUnit(unit: Unit, entries: IrFunction[]): string {
  const { language } = unit.isa;
  return language === "wat"
    ? printWat(unit, entries, true)
    : (language === "c" ? printC : printTypeScript)(unit, entries);
}
