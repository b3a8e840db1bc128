/** The LAPACK routines of OpenBLAS and MKL. */
import { createRequire } from "node:module";
import type { DType, Reals } from "../problem.ts";
import { loadBlas } from "./blas.ts";
import { isInstalled, PEERS, type PeerName } from "./install.ts";

/** What a suite needs to race both. */
export const LAPACK: PeerName[] = ["addon", "lapack", "OpenBLAS", "MKL"];

const PREFIXES: Record<DType, string> = { float32: "s", float64: "d", complex64: "c", complex128: "z" };

type Values = Reals | Int32Array | Uint8Array;
/** An integer, a letter, an array, or an array with an equal share for each item of a batch. */
export type Argument = number | string | Values | { each: Values };

export interface Lapack {
  name: string;
  /** A call of, say, "getrf" for this type, which a loop in C makes `count` times. */
  bind(dtype: DType, routine: string, args: Argument[], count?: number): () => void;
}

function arrayOf(argument: Argument): Values {
  if (typeof argument === "number") return Int32Array.of(argument);
  if (typeof argument === "string") return Uint8Array.of(argument.charCodeAt(0));
  return "each" in argument ? argument.each : argument;
}

/** Those that are installed. As with the BLAS, the first number of threads holds for the whole process. */
export function lapacks(threads = 1): Lapack[] {
  if (!isInstalled("lapack")) return [];
  const bind = createRequire(import.meta.url)(PEERS.lapack.file);
  const libraries = loadBlas({ threads }).filter(({ name }) => !name.startsWith("BLIS"));
  return libraries.map(({ name, file }) => ({
    name,
    bind(dtype, routine, args, count = 1) {
      const arrays = args.map(arrayOf);
      const steps = Uint32Array.from(args, (x) =>
        typeof x === "object" && "each" in x ? x.each.byteLength / count : 0,
      );
      // The function holds the arrays, so that they live as long as its pointers.
      return Object.assign(bind(file, `${PREFIXES[dtype]}${routine}_`, count, steps, ...arrays), { arrays });
    },
  }));
}
