/** Digests of a fixed set of results. It imports no package at run time, so that any host can run it. */

import type * as api from "@gemmsmith/runtime/index";
import { type Linalg, linalgResults, type Random } from "./linalg-results.ts";
import { type Narrow, narrowResults } from "./narrow-results.ts";

export type Library = Pick<typeof api, "backends" | "createEngine" | "view" | "adjoint" | "conj" | "transpose"> &
  Linalg &
  Narrow;
/** By method and type, such as "standard complex64". */
export type Digests = Record<string, string>;
export type Rounding = api.BackendInfo["rounding"];
export type DigestsByBackend = Record<string, { rounding: Rounding; digests: Digests }>;

const REAL = ["float32", "float64"] as const;
const COMPLEX = ["complex64", "complex128"] as const;
const GROUPS = { standard: [...REAL, ...COMPLEX], "1m": COMPLEX, "3m": COMPLEX } as const;

/** m, n and k. They reach each route, with partial tiles, and depths below, above and several times any type's KC. */
const SHAPES = [
  [5, 7, 3],
  [33, 19, 60],
  [1, 1, 2500],
  [70, 1, 300],
  [3, 90, 1100],
  [13, 11, 1100],
  [131, 67, 40],
] as const;

/** Values in (-1, 1) with full significands, from integer steps and one division, so the same on every engine. */
function numbers(): () => number {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 2147483659;
  };
}

/** Two 32-bit multiplicative hashes of the words. A change in any one word changes both. */
function hash(arrays: ArrayBufferView[]): string {
  let [low, high] = [1, 2];
  for (const { buffer, byteOffset, byteLength } of arrays) {
    for (const word of new Int32Array(buffer, byteOffset, byteLength / 4)) {
      low = Math.imul(low ^ (low >>> 15) ^ word, 0x2c1b3c6d);
      high = Math.imul(high ^ (high >>> 13) ^ word, 0x297a2d39);
    }
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

function products(library: Library, engine: api.Engine, method: api.Method, dtype: api.DType): ArrayBufferView[] {
  const { view, adjoint, conj, transpose } = library;
  const any = numbers();
  // How 1m rounds depends on the orientation, which each backend chooses. Quarters make its every step exact.
  const next = method === "1m" ? () => Math.floor(4 * any()) / 4 : any;
  const complex = dtype.startsWith("complex");
  const Reals = dtype === "float32" || dtype === "complex64" ? Float32Array : Float64Array;
  const scalar = (): api.Scalar => (complex ? { re: next(), im: next() } : next());
  const random = (rows: number, columns: number): api.Matrix =>
    view(new Reals(rows * columns * (complex ? 2 : 1)).map(next), [rows, columns], { dtype });

  return SHAPES.flatMap(([m, n, k]) => [
    engine.matmul(random(m, k), random(k, n), { method }).data,
    engine.gemm(adjoint(random(k, m)), conj(random(k, n)), transpose(random(n, m)), {
      method,
      alpha: scalar(),
      beta: scalar(),
      bias: random(m, 1),
    }).data,
  ]);
}

function randomMatrices({ view }: Library, dtype: api.DType, scale = 1): Random {
  const any = numbers();
  const next = (): number => scale * any();
  const Reals = dtype === "float32" || dtype === "complex64" ? Float32Array : Float64Array;
  const parts = dtype.startsWith("complex") ? 2 : 1;
  return (...shape) =>
    view(new Reals(shape.reduce((size, length) => size * length, parts)).map(next), shape, { dtype });
}

/** One backend's digests. Those of its rounding class are in snapshots/digests.json. */
export function digest(library: Library, backend: api.BackendName): Digests {
  const engine = library.createEngine({ backend });
  const digests: Digests = {};
  for (const [method, dtypes] of Object.entries(GROUPS)) {
    for (const dtype of dtypes) {
      digests[`${method} ${dtype}`] = hash(products(library, engine, method as api.Method, dtype));
    }
  }
  for (const [group, results] of Object.entries(linalgResults)) {
    for (const dtype of GROUPS.standard) {
      const matrices = results(library, randomMatrices(library, dtype), { engine });
      digests[`${group} ${dtype}`] = hash(matrices.map(({ data }) => data));
    }
  }
  const [reals, complexes] = (["float64", "complex128"] as const).map((dtype) => randomMatrices(library, dtype, 200));
  const narrow = narrowResults(library, engine, (complex, ...shape) => (complex ? complexes : reals)(...shape));
  for (const [name, matrices] of Object.entries(narrow)) digests[name] = hash(matrices.map(({ data }) => data));
  return digests;
}

/** The digests of every backend that runs here. */
export function digestAll(library: Library): DigestsByBackend {
  return Object.fromEntries(
    library.backends().map(({ name, rounding }) => [name, { rounding, digests: digest(library, name) }]),
  );
}
