/** Products off the calling thread. */

import { createCheck } from "../check.ts";
import { contest, THREADED } from "../contest.ts";
import { gemmsmith, matricesOf } from "../library.ts";
import { chosenOr, type Measurement, type Suite } from "../measurement.ts";
import { ours } from "../ours.ts";
import { COMPLEX, createProblem } from "../problem.ts";
import { median } from "../race.ts";
import { longestGaps } from "../stall.ts";
import { each } from "../targets.ts";

const asynchronous = contest({
  id: "async",
  title: "gemmAsync on two threads and on one",
  chart: "values",
  dtypes: COMPLEX,
  shapes: ["1024"],
  entrants: [
    ours({ name: "two", call: "gemmAsync", threads: 2 }),
    ours({ name: "one", call: "gemmAsync" }),
    ours({ name: "synchronous" }),
  ],
  ratios: { "vs one": ["two", "one"] },
  rules: THREADED,
  targets: [each("gemmAsync on two threads, vs one", "vs one", 1.7)],
});

const longestStall: Measurement = {
  id: "stall",
  title: "The calling thread's longest stall during gemmAsync on two threads",
  unit: "ms",
  async *rows({ dtypes, shapes, backends, rounds = 9 }) {
    const engine = gemmsmith.createEngine({ backend: backends[0], threads: 2 });
    for (const dtype of chosenOr(dtypes, ["complex128"] as const)) {
      for (const label of chosenOr(shapes, ["1024"])) {
        const problem = createProblem(dtype, label);
        const gaps = await longestGaps(rounds, () => engine.gemmAsync(...matricesOf(problem)));
        createCheck(problem)("gemmAsync", problem.c.data);
        yield { group: dtype, label, values: { median: median(gaps), worst: Math.max(...gaps) } };
      }
    }
  },
  targets: [{ text: "Longest stall in ms", column: "worst", test: "each at most", bound: 50 }],
};

export const suite: Suite = { needs: [], measurements: [asynchronous, longestStall] };
