/** gemmsmith as built, since that is what users run. */

import { pathToFileURL } from "node:url";
import type { Engine, GemmOptions, Matrix, Method } from "../../packages/runtime/src/index.ts";
import type { Op } from "./notation.ts";
import type { Operand, Problem, Reals } from "./problem.ts";

type Main = typeof import("../../packages/runtime/src/index.ts");
/** The name of a backend comes from the command line, and the library validates it. */
export type Library = Omit<Main, "createEngine"> & {
  createEngine(options: { backend?: string; threads?: number }): Engine;
};
export type Linalg = typeof import("../../packages/linalg/src/index.ts");
export type { Engine, Matrix, Method };
export type ProductOptions = GemmOptions;
/** What `view` takes. */
export type Storage = Reals | { re: Reals; im: Reals };

const loadLibrary = (specifier: string): Promise<Library> => import(specifier);
export const gemmsmith = await loadLibrary("gemmsmith");

export const entryOf = (file: string): string => pathToFileURL(file).href;

export interface Build {
  main: Library;
  linalg: Linalg;
}

/** The build whose dist/index.js is `file`, or else this one. */
export async function loadBuild(file?: string): Promise<Build> {
  const [main, linalg] = file
    ? [entryOf(file), new URL("linalg.js", entryOf(file)).href]
    : ["gemmsmith", "gemmsmith/linalg"];
  return { main: await loadLibrary(main), linalg: await import(linalg) };
}

export function fastestWasm(): string {
  const backend = gemmsmith.backends().find(({ name }) => name.startsWith("wasm"));
  if (!backend) throw new Error("no wasm backend runs here");
  return backend.name;
}

export const storageOf = ({ data, planar }: Operand): Storage =>
  planar ? { re: data.subarray(0, data.length / 2), im: data.subarray(data.length / 2) } : data;

export function matricesOf({ dtype, batch, a, b, c }: Problem, library = gemmsmith): [Matrix, Matrix, Matrix] {
  const { transpose, adjoint, conj, view } = library;
  const ops: Record<Op, (matrix: Matrix) => Matrix> = { N: (same) => same, T: transpose, H: adjoint, C: conj };
  const wrap = (operand: Operand): Matrix => {
    const { op, rows, columns, ld, step, size } = operand;
    const axes = batch > 1 && size > 0 ? -3 : -2;
    const strides = [size, ld, step].slice(axes);
    return ops[op](view(storageOf(operand), [batch, rows, columns].slice(axes), { dtype, strides }));
  };
  const right = wrap(b);
  return [wrap(a), right, c === b ? right : wrap(c)];
}

/** The options that a problem needs, or none at all. */
export function optionsOf({ dtype, n, alpha, beta, bias }: Problem, library = gemmsmith): ProductOptions | undefined {
  if (!alpha && !beta && !bias) return undefined;
  const row = bias && library.view(storageOf(bias), [n], { dtype, strides: [bias.step] });
  return { ...(alpha && { alpha }), ...(beta && { beta }), ...(row && { bias: row }) };
}
