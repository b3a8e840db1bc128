import { expect, test } from "vitest";
import { loops } from "../src/linalg/loops.ts";
import { ours } from "../src/linalg/ours.ts";
import { type Kind, ROUTINES } from "../src/linalg/routines.ts";
import { createTask } from "../src/linalg/task.ts";
import { raceChecked } from "../src/table.ts";

const BRIEFLY = { rounds: 1, turn: 1e-6 };

test.each(Object.keys(ROUTINES) as Kind[])(
  "%s passes its check, and the answer for another input fails",
  async (kind) => {
    for (const dtype of ["complex128", "float32"] as const) {
      const task = createTask(dtype, `${kind} 5`);
      await raceChecked([ours(task), ours(task, { backend: "js" })], BRIEFLY);
      const late = ours(task, { name: "late" });
      late.run();
      await expect(raceChecked([late], BRIEFLY)).rejects.toThrow("late");
    }
  },
);

test.each(["solve-1", "eigh", "svd"])("the loops for %s are right, on new arrays and on used ones", async (kind) => {
  const task = createTask("complex128", `${kind} 5`);
  const reusing = await loops(task, "reusing", { reuse: true });
  for (const _ of task.inputs) reusing.run();
  await raceChecked([ours(task), await loops(task, "loops"), reusing], BRIEFLY);
});
