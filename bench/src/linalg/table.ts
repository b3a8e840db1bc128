/** Tables of linear algebra, with a row for each routine and shape. */
import { chosenOr, type Measurement, type Options, type Runner } from "../measurement.ts";
import { type Races, table } from "../table.ts";
import type { Kind } from "./routines.ts";
import { createTask, type Task } from "./task.ts";

interface Routines extends Omit<Races, "labels" | "enter"> {
  kinds: Kind[];
  /** An order, or "mxn" for a tall matrix, which only some routines take. */
  shapes: (number | string)[];
  enter(task: Task, options: Options): Runner[] | Promise<Runner[]>;
}

const TAKE_TALL: Kind[] = ["qr", "svd"];

export function routineTable({ kinds, shapes, enter, rules, ...rest }: Routines): Measurement {
  return table({
    ...rest,
    labels: (_, options) =>
      kinds.flatMap((kind) =>
        chosenOr(options.shapes, shapes.map(String))
          .filter((shape) => TAKE_TALL.includes(kind) || !shape.includes("x"))
          .map((shape) => `${kind} ${shape}`),
      ),
    enter: (dtype, label, options) => enter(createTask(dtype, label), options),
    // Long turns, so that the JIT warms, and each runner pays for collecting its own garbage.
    rules: { turn: 0.012, fewestRounds: 3, ...rules },
  });
}
