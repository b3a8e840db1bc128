/** gemmsmith as a solver, through its public API. */

import { type Build, loadBuild, type Matrix } from "../library.ts";
import type { Runner } from "../measurement.ts";
import { ROUTINES } from "./routines.ts";
import { solver, type Task } from "./task.ts";
import type { Answer } from "./types.ts";

interface Setup {
  name?: string;
  backend?: string;
  threads?: number;
  build?: Build;
  /** Passes an earlier result as `out`. */
  reuse?: boolean;
}

const THIS_BUILD = await loadBuild();

function answerOf(result: object): Answer {
  const fields = "data" in result ? { x: result as Matrix } : (result as Record<string, Matrix>);
  return Object.fromEntries(Object.entries(fields).map(([name, { data }]) => [name, data]));
}

export function ours(task: Task, setup: Setup = {}): Runner {
  const { name = "gemmsmith", backend, threads = 1, build = THIS_BUILD, reuse } = setup;
  const { kind, dtype, m, n, columns, batch, inputs } = task;
  const [{ main, linalg }, { call }] = [build, ROUTINES[kind]];
  const options = { engine: main.createEngine({ backend, threads }) };
  const lead = batch > 1 ? [batch] : [];
  const operands = inputs.map(({ a, b }) => ({
    a: main.view(a, [...lead, m, n], { dtype }),
    b: main.view(b, kind === "solve-1" ? [n] : [...lead, n, columns], { dtype }),
  }));
  if (!reuse) return solver(task, { name, operands, call: ({ a, b }) => call(linalg, a, b, options), read: answerOf });
  // The check reads `out`, which starts with the last input's answer, so ignoring it fails.
  const last = operands[operands.length - 1];
  const out = call(linalg, last.a, last.b, options);
  const withOut = { ...options, out };
  return solver(task, { name, operands, call: ({ a, b }) => call(linalg, a, b, withOut), read: () => answerOf(out) });
}
