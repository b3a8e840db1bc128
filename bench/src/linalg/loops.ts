/** The loops that a program would write for itself, as solvers of complex128 tasks. */

import type { Runner } from "../measurement.ts";
import { ownModule } from "../peers/own-module.ts";
import { solver, type Task } from "./task.ts";
import type { Answer } from "./types.ts";

type Doubles = { a: Float64Array; b: Float64Array };

/** Elimination for "solve-1", or Jacobi's method for "eigh" and "svd". Unless it is to `reuse` arrays, they are new. */
export async function loops(task: Task, name: string, { reuse = false } = {}): Promise<Runner> {
  const { kind, n } = task;
  const common = { name, operands: task.inputs as Doubles[] };
  if (kind === "solve-1") {
    const { solve } = await ownModule<typeof import("./elimination.ts")>(new URL("elimination.ts", import.meta.url));
    const [lu, x] = [new Float64Array(2 * n * n), new Float64Array(2 * n)];
    const call = ({ a, b }: Doubles): Float64Array => {
      if (!reuse) return solve(n, a.slice(), b.slice());
      lu.set(a);
      x.set(b);
      return solve(n, lu, x);
    };
    return solver(task, { ...common, call, read: (x) => ({ x }) });
  }
  const { createSpace, decompose } = await ownModule<typeof import("./jacobi.ts")>(
    new URL("jacobi.ts", import.meta.url),
  );
  const hermitian = kind === "eigh";
  const kept = reuse && createSpace(n, hermitian);
  return solver(task, {
    ...common,
    call: ({ a }) => decompose(a, n, hermitian, kept || createSpace(n, hermitian)),
    read: ({ left, values, right }): Answer =>
      hermitian ? { values, vectors: left } : { u: left, s: values, vh: right },
  });
}
