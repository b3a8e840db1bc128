/** The npm packages as solvers, each on the types and routines that it has, with operands already in its own form. */

import type { Runner } from "../measurement.ts";
import { isInstalled } from "../peers/install.ts";
import { requireFor, type Untyped } from "../peers/npm.ts";
import type { DType, Reals } from "../problem.ts";
import { unpackPairs } from "./eigen.ts";
import type { Kind } from "./routines.ts";
import { solver, type Task } from "./task.ts";
import type { Answer } from "./types.ts";

/** A call, and how to read its result. */
type Binding = [call: (a: Untyped, b: Untyped) => Untyped, read: (result: Untyped) => Answer];

interface Package {
  dtypes: DType[];
  wrap(data: Reals, rows: number, columns: number, dtype: DType): Untyped;
  /** Frees an operand or a result. */
  free?(value: Untyped): void;
  routines: Partial<Record<Kind, Binding>>;
}

const scalar = (x: number): Answer => ({ x: [x] });

/** It drops imaginary parts. Its arrays stay in its own memory. */
async function numpyTs(): Promise<Package> {
  const { zeros, linalg } = requireFor("numpy-ts")("numpy-ts");
  const one = ({ data }: Untyped): Answer => ({ x: data });
  return {
    dtypes: ["float64", "float32"],
    wrap(data, rows, columns, dtype) {
      const array = zeros(columns === 1 ? [rows] : [rows, columns], dtype);
      array.data.set(data);
      return array;
    },
    free(value) {
      for (const array of value.dispose ? [value] : Object.values(value)) array.dispose();
    },
    routines: {
      "solve-1": [linalg.solve, one],
      "solve-n": [linalg.solve, one],
      cholesky: [(a) => linalg.cholesky(a), one],
      inv: [(a) => linalg.inv(a), one],
      det: [(a) => linalg.det(a), scalar],
      qr: [(a) => linalg.qr(a), ({ q, r }) => ({ q: q.data, r: r.data })],
      eigh: [(a) => linalg.eigh(a), ({ w, v }) => ({ values: w.data, vectors: v.data })],
      svd: [(a) => linalg.svd(a, false), ({ u, s, vt }) => ({ u: u.data, s: s.data, vh: vt.data })],
    },
  };
}

function mlMatrix(): Package {
  const { Matrix, LU, CHO, QR, EVD, SVD, solve, inverse, determinant } = requireFor("ml-matrix")("ml-matrix");
  const one = (x: Untyped): Answer => ({ x: x.to1DArray() });
  // Its getters do part of a decomposition's work, so they are timed.
  const get = (from: Untyped, ...names: string[]): Untyped[] => names.map((name) => from[name]);
  return {
    dtypes: ["float64"],
    wrap: (data, rows, columns) => Matrix.from1DArray(rows, columns, data),
    routines: {
      "solve-1": [solve, one],
      "solve-n": [solve, one],
      lu: [(a) => new LU(a), (factors) => ({ lu: factors.upperTriangularMatrix.to1DArray() })],
      cholesky: [(a) => new CHO(a), (factors) => one(factors.lowerTriangularMatrix)],
      inv: [(a) => inverse(a), one],
      det: [(a) => determinant(a), scalar],
      qr: [
        (a) => get(new QR(a), "orthogonalMatrix", "upperTriangularMatrix"),
        ([q, r]) => ({ q: q.to1DArray(), r: r.to1DArray() }),
      ],
      eigh: [
        (a) => get(new EVD(a, { assumeSymmetric: true }), "realEigenvalues", "eigenvectorMatrix"),
        ([values, vectors]) => ({ values, vectors: vectors.to1DArray() }),
      ],
      eig: [
        (a) => get(new EVD(a), "realEigenvalues", "imaginaryEigenvalues", "eigenvectorMatrix"),
        ([re, im, vectors]) => unpackPairs(re, im, (i, j) => vectors.get(i, j)),
      ],
      svd: [
        (a) => get(new SVD(a), "leftSingularVectors", "diagonal", "rightSingularVectors"),
        ([u, s, v]) => ({ u: u.to1DArray(), s, vh: v.transpose().to1DArray() }),
      ],
    },
  };
}

function mathjs(): Package {
  const math = requireFor("mathjs")("mathjs");
  const one = (x: Untyped): Answer => ({ x: x.toArray().flat() });
  return {
    dtypes: ["float64"],
    wrap: (data, rows, columns) => math.matrix(math.reshape(Array.from(data), [rows, columns])),
    routines: {
      "solve-1": [math.lusolve, one],
      lu: [(a) => math.lup(a), ({ U }) => ({ lu: U.toArray().flat() })],
      inv: [(a) => math.inv(a), one],
      det: [(a) => math.det(a), scalar],
      expm: [(a) => math.expm(a), one],
    },
  };
}

const PACKAGES = { "numpy-ts": numpyTs, "ml-matrix": mlMatrix, mathjs };

/** Those of these that are installed and can do the task, as the team "npm". */
export async function packages(task: Task, ...names: (keyof typeof PACKAGES)[]): Promise<Runner[]> {
  const { kind, dtype, m, n, columns, inputs } = task;
  const solvers: Runner[] = [];
  for (const name of names.filter(isInstalled)) {
    const { dtypes, wrap, free, routines } = await PACKAGES[name]();
    const [routine, read] = routines[kind] ?? [];
    if (!routine || !read || !dtypes.includes(dtype)) continue;
    const operands = inputs.map(({ a, b }) => [wrap(a, m, n, dtype), wrap(b, n, columns, dtype)]);
    let latest: Untyped = {};
    const call = ([a, b]: Untyped[]): Untyped => {
      free?.(latest);
      latest = routine(a, b);
      return latest;
    };
    const dispose = (): void => {
      for (const value of [latest, ...operands.flat()]) free?.(value);
    };
    solvers.push(solver(task, { name, team: "npm", operands, call, read, dispose }));
  }
  return solvers;
}
