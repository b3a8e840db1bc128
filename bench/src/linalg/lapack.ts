/** LAPACK as a solver. It gets its own layout for nothing, and pays only to copy the inputs into arrays that it reuses. */

import type { Runner } from "../measurement.ts";
import { type Argument, type Lapack, lapacks } from "../peers/lapack.ts";
import { isComplex, partsOf, type Reals, realsFor } from "../problem.ts";
import { unpackPairs } from "./eigen.ts";
import type { Kind } from "./routines.ts";
import { solver, type Task } from "./task.ts";
import type { Answer, Input } from "./types.ts";

/** The transpose of each row-major matrix in a batch. */
function transpose({ dtype }: Task, data: Reals, rows: number, columns: number): Reals {
  const parts = partsOf(dtype);
  const size = rows * columns * parts;
  return data.map((_, at) => {
    const entry = Math.floor((at % size) / parts);
    return data[at - (at % size) + ((entry % rows) * columns + Math.floor(entry / rows)) * parts + (at % parts)];
  });
}

type Calls = [steps: (() => void)[], read: () => Answer];

/** The calls that do a task on `a` and `b`, which they overwrite. */
function callsFor({ bind }: Lapack, task: Task, { a, b }: Input): Calls {
  const { kind, dtype, m, n, columns, batch } = task;
  const complex = isComplex(dtype);
  const elements = (count: number): Reals => realsFor(dtype, partsOf(dtype) * count);
  const byRows = (data: Reals, height: number): Reals => transpose(task, data, n, height);
  const call = (routine: string, ...args: Argument[]) => bind(dtype, routine, [...args, new Int32Array(1)], batch);
  // More than any routine asks for, so that each takes its fastest path.
  const length = ["qr", "eigh", "svd"].includes(kind) ? 5 * n * n + m * n + 256 * (m + n) : 0;
  const [work, realWork, integers] = [elements(length), realsFor(dtype, 2 * length), new Int32Array(8 * n + 8)];
  const [values, scales, right] = [realsFor(dtype, batch * n), elements(batch * n), elements(batch * n * n)];
  const solve = (): Calls => [
    [call("gesv", n, columns, { each: a }, n, integers, { each: b }, n)],
    () => ({ x: transpose(task, b, columns, n) }),
  ];
  const routines: Partial<Record<Kind, () => Calls>> = {
    "solve-1": solve,
    "solve-n": solve,
    batch: solve,
    lu: () => [[call("getrf", n, n, a, n, integers)], () => ({ lu: byRows(a, n) })],
    cholesky: () => [[call("potrf", "L", n, a, n)], () => ({ x: byRows(a, n) })],
    qr: () => [
      [
        call("geqrf", m, n, { each: a }, m, { each: scales }, work, length),
        bind(dtype, "lacpy", ["U", n, n, { each: a }, m, { each: right }, n], batch),
        call(complex ? "ungqr" : "orgqr", m, n, n, { each: a }, m, { each: scales }, work, length),
      ],
      () => ({ q: byRows(a, m), r: byRows(right, n) }),
    ],
    eigh() {
      const spaces = [work, length, ...(complex ? [realWork, realWork.length] : []), integers, integers.length];
      const step = call(complex ? "heevd" : "syevd", "V", "L", n, { each: a }, n, { each: values }, ...spaces);
      return [[step], () => ({ values, vectors: byRows(a, n) })];
    },
    svd() {
      const [u, spaces] = [elements(batch * m * n), [work, length, ...(complex ? [realWork] : []), integers]];
      const step = call(
        "gesdd",
        "S",
        m,
        n,
        { each: a },
        m,
        { each: values },
        { each: u },
        m,
        { each: right },
        n,
        ...spaces,
      );
      return [[step], () => ({ u: byRows(u, m), s: values, vh: byRows(right, n) })];
    },
    eig() {
      const [w, im, space] = [elements(n), elements(n), elements(256 * n + 8192)];
      const rest = [scales, 1, right, n, space, space.length / partsOf(dtype)];
      if (complex) {
        const step = call("geev", "N", "V", n, a, n, w, ...rest, realsFor(dtype, 2 * n));
        return [[step], () => ({ values: w, vectors: byRows(right, n) })];
      }
      return [[call("geev", "N", "V", n, a, n, w, im, ...rest)], () => unpackPairs(w, im, (i, j) => right[i + j * n])];
    },
  };
  const calls = routines[kind]?.();
  if (!calls) throw new Error(`no LAPACK routine is bound for ${kind}`);
  return calls;
}

/** OpenBLAS's and MKL's, as the team "LAPACK". */
export function lapack(task: Task): Runner[] {
  const { kind, m, n, columns, inputs } = task;
  const operands = inputs.map(({ a, b }) => ({ a: transpose(task, a, m, n), b: transpose(task, b, n, columns) }));
  const solves = kind === "batch" || kind.startsWith("solve");
  return lapacks().map((library) => {
    const [a, b] = [operands[0].a.slice(), operands[0].b.slice()];
    const [steps, read] = callsFor(library, task, { a, b });
    const call = (input: Input): void => {
      a.set(input.a);
      if (solves) b.set(input.b);
      for (const step of steps) step();
    };
    return solver(task, { name: library.name, team: "LAPACK", operands, call, read });
  });
}
