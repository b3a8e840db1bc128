/** Repeats a call of a declared kernel with each operand alone between guard pages, and only as long as it is declared. */
import { compileFunction } from "node:vm";
import { libraries } from "@gemmsmith/generator";
import { RECORD } from "@gemmsmith/generator/abi/record";
import { listParameters } from "../../../generator/src/abi/kernel.ts";
import { buildLibraries } from "../../../generator/src/kernels/libraries.ts";
import { NUMBERS } from "../../../runtime/src/backends/native/encode.ts";
import { allSets } from "./driver.ts";
import { buildModule } from "./modules.ts";

/** `OVERRUN` in the addon's `declared.h`. */
const OVERRUN = 64;

export const builtLibraries = buildLibraries(libraries, allSets.length);
const slots = await buildModule<{ buffer: ArrayBuffer; slotBytes: number; step: number }>("slots");

export function kernelOf(record) {
  const library = builtLibraries.findLast(({ firstUnit }) => firstUnit <= record[RECORD.unit]);
  const { target, kernels } = library.units[record[RECORD.unit] - library.firstUnit];
  const kernel = kernels.find(({ name }) => name === library.kernels[record[RECORD.kernel]].name);
  return { ...kernel, name: `${library.name} ${kernel.name}`, target };
}

const formulas = new Map<string, (scope: object) => number>();

/** Extents are written in what C and JavaScript have in common. */
function evaluate(extent: string, scope: object): number {
  if (!formulas.has(extent)) {
    formulas.set(extent, compileFunction(`with (scope) return ${extent}`, ["scope"]) as () => number);
  }
  return Number(formulas.get(extent)?.(scope));
}

/** The reals that an operand may touch, from `low` to below `end`, counted from its address. */
function reachOf(kind: string, extents: number[], [, ...steps]: number[], parts: number): [low: number, end: number] {
  if (kind === "scalars" || kind === "indices") return [0, Math.max(0, extents[0])];
  if (kind !== "strided") {
    const [rows, cols] = extents;
    return [0, cols > 0 ? (cols - (kind === "block" && parts === 2 ? 0.5 : 1)) * steps[0] + Math.max(0, rows) : 0];
  }
  if (extents.some((length) => length <= 0)) return [0, 0];
  const [row, col, im, item] = steps;
  const spans = [item, row, col].map((step, axis) => (extents[axis] - 1) * step);
  const total = (pick: typeof Math.min): number => spans.reduce((sum, span) => sum + pick(0, span), 0);
  return [total(Math.min), total(Math.max) + im + 1];
}

/** Gives the addon's status. The port's record is left as it was. */
export function runAtGuards(addon, { record, workspace }, input, side: "start" | "end") {
  const { signature, target } = kernelOf(record);
  const { parts, precision } = target;
  const original = record.slice();
  const parameters = listParameters(signature);
  const scope = Object.fromEntries(parameters.map(({ name, slot }) => [name, record[slot]]));
  Object.assign(scope, { parts, MIN: Math.min, MAX: Math.max });

  let used = 0;
  const move = (from, first: number, length: number) => {
    const start = ++used * slots.step + (side === "start" ? 0 : slots.slotBytes - length * from.BYTES_PER_ELEMENT);
    const moved = new from.constructor(slots.buffer, start, length);
    moved.set(from.subarray(first, first + length));
    return moved;
  };
  const arrays = [];
  let strided = 0;
  for (const { kind, extents, slot } of parameters.filter(({ extents }) => extents.length > 0)) {
    const at = kind === "strided" ? slot + 1 : slot;
    const lengths = extents.map((extent) => evaluate(extent, scope));
    const [low, end] = reachOf(kind, lengths, [...record.subarray(at)], parts);
    if (kind === "strided" && record[slot] === 1) {
      for (const part of [0, 1]) {
        const array = input[strided + 3 * part];
        arrays[strided + 5 * part] = array && move(array, record[at] + low, end - low);
      }
      record[at] = -low;
    } else {
      const from = kind === "indices" ? workspace.i32 : precision === 4 ? workspace.f32 : workspace.f64;
      const spare = kind === "strided" ? 0 : OVERRUN / from.BYTES_PER_ELEMENT;
      record[at] = move(from, record[at] + low, end - low + spare).byteOffset / from.BYTES_PER_ELEMENT - low;
    }
    if (kind === "strided") strided++;
  }
  addon.numbers[NUMBERS.slot] = -1;
  const status = addon.run(new Float64Array(slots.buffer), ...arrays);
  record.set(original);
  return status;
}
