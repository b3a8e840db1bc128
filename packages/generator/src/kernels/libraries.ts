/** Builds each kernel library for each target. */

import type { Kernel, KernelLibrarySpec } from "../abi/kernel.ts";
import { type LinalgTarget, linalgTargets } from "../specs/linalg-target.ts";
import { core } from "./linalg/core/index.ts";
import { decompositions } from "./linalg/decompositions/index.ts";
import { eigen } from "./linalg/eigen/index.ts";
import { pivoting } from "./linalg/pivoting/index.ts";

export const libraries: KernelLibrarySpec[] = [core, decompositions, pivoting, eigen];

/** One C file, wasm module or TypeScript file. */
export interface LinalgUnit {
  name: string;
  target: LinalgTarget;
  kernels: Kernel[];
}

export interface BuiltLibrary {
  name: string;
  /** One unit per element of `linalgTargets`. The addon numbers them from `firstUnit`. */
  units: LinalgUnit[];
  firstUnit: number;
  /** Every kernel of any unit, by kernel index. */
  kernels: Kernel[];
}

export const getUnitName = (library: string, { backend, dtype }: LinalgTarget): string =>
  `${backend.replace("-", "_")}_${dtype}_${library}`;

/** Returns the path of a unit's source, relative to the output directory. */
export function getUnitPath(library: string, target: LinalgTarget): string {
  const { language } = target.isa;
  return `${language}/linalg/${getUnitName(library, target)}.${language}`;
}

function buildLibrary({ name, kernels }: KernelLibrarySpec, firstUnit: number): BuiltLibrary {
  const units = linalgTargets.map((target) => ({ name: getUnitName(name, target), target, kernels: kernels(target) }));
  const byName = new Map(units.flatMap((unit) => unit.kernels.map((kernel) => [kernel.name, kernel])));
  return { name, units, firstUnit, kernels: [...byName.values()] };
}

export const buildLibraries = (list: KernelLibrarySpec[], firstUnit: number): BuiltLibrary[] =>
  list.map((library, index) => buildLibrary(library, firstUnit + index * linalgTargets.length));
