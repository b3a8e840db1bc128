/** One routine's inputs, and the way that any implementation of it becomes a checked runner. */

import type { Runner } from "../measurement.ts";
import { type DType, partsOf, randomStream, realsFor } from "../problem.ts";
import { type Kind, ROUTINES } from "./routines.ts";
import type { Answer, TaskData } from "./types.ts";

export interface Task extends TaskData {
  kind: Kind;
}

/** A label is a routine and a shape, such as "lu 128" or "svd 64x16", and perhaps the length of a batch. */
export function createTask(dtype: DType, label: string): Task {
  const [kind, shape, count] = label.split(" ") as [Kind, string, string?];
  const [m, n = m] = shape.split("x").map(Number);
  const { inputCount, structure, batch = Number(count ?? 1) } = ROUTINES[kind];
  const task: Task = { kind, dtype, m, n, columns: kind === "solve-n" ? n : 1, batch, inputs: [] };
  const [random, row] = [randomStream(n), n * partsOf(dtype)];
  while (task.inputs.length < inputCount(task)) {
    const [a, b] = [m, task.columns].map((lines) => realsFor(dtype, batch * lines * row));
    // In place, since a copy that is dropped would raise the peak that a memory probe reads.
    for (const data of [a, b]) for (let at = 0; at < data.length; at++) data[at] = random();
    for (let at = 0; at < a.length; at += m * row) structure?.(a.subarray(at, at + m * row), task, random);
    task.inputs.push({ a, b });
  }
  return task;
}

interface Implementation<Operands, Result> extends Pick<Runner, "name" | "team" | "dispose"> {
  /** For each of the task's inputs, in the implementation's own form. */
  operands: Operands[];
  call(operands: Operands): Result;
  read(result: Result): Answer;
}

export function solver<Operands, Result>(task: Task, implementation: Implementation<Operands, Result>): Runner {
  const { operands, call, read, ...rest } = implementation;
  let calls = 0;
  return {
    ...rest,
    run: () => call(operands[calls++ % operands.length]),
    check: (result: Result) => ROUTINES[task.kind].check(task, rest.name, read(result)),
  };
}
