/**
 * Prints the C that the addon needs for declared kernels: two entry points per unit, and one record bounds check per
 * library.
 */

import { type Kernel, listParameters } from "../abi/kernel.ts";
import type { BuiltLibrary, LinalgUnit } from "../kernels/libraries.ts";
import { renderTemplate } from "./templates.ts";

/** Prints the exported `run` and `workspace` functions of a unit. */
export function printEntries({ name, kernels }: LinalgUnit, library: BuiltLibrary): string {
  const cases = kernels.map((kernel) => ({
    name: kernel.name,
    number: library.kernels.findIndex((entry) => entry.name === kernel.name),
    hasScratch: kernel.entries.length > 1,
  }));
  return renderTemplate("entries.c", { name, cases });
}

/**
 * Returns the template data for a kernel's bounds check, which calls one function of the addon's `declared.h` per
 * parameter.
 */
function createBoundsCheck({ name, signature }: Kernel): object {
  const parameters = listParameters(signature);
  const strided = parameters.filter(({ kind }) => kind === "strided");
  const takes = parameters.flatMap((parameter) => {
    const { kind, slot, extents } = parameter;
    const array = kind === "strided" ? [1 + strided.indexOf(parameter)] : [];
    const call = `take_${kind.replace("realBlock", "real_block")}(${["check_", slot, ...array, ...extents].join(", ")})`;
    if (kind === "int" || kind === "signed") return `UNUSED const double ${parameter.name} = ${call}`;
    return kind === "real" || kind === "scratch" ? [] : kind === "chunk" ? "take_threads(check_)" : call;
  });
  return { name, takes };
}

export const printChecks = (libraries: BuiltLibrary[]): string =>
  renderTemplate("checks.c", {
    libraries: libraries.map(({ name, kernels }) => ({ name, checks: kernels.map(createBoundsCheck) })),
  });
