import type { FloatArray } from "../../../runtime/src/matrix/arrays.ts";
import { buildModule } from "./modules.ts";

/** Copies a call's array number `index` so that it starts, or ends, at a guard page. Straying ends the process. */
export type Guard = (side: "start" | "end") => (array: FloatArray, index: number) => FloatArray;

export async function buildGuard(): Promise<Guard> {
  const arenas = await buildModule<ArrayBuffer[]>("arenas");
  return (side) => (array, index) => {
    const start = side === "start" ? 0 : arenas[index].byteLength - array.byteLength;
    const moved = new (array.constructor as Float64ArrayConstructor)(arenas[index], start, array.length);
    moved.set(array);
    return moved;
  };
}
