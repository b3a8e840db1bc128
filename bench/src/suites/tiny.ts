/** Batches of tiny products and quantum gates, in every layout, beside a plain loop. */
import { type Contest, contest, onNeighbour } from "../contest.ts";
import type { Suite } from "../measurement.ts";
import { gateShape, plainShape } from "../notation.ts";
import { inArena, onEachSide } from "../ours.ts";
import { plainLoop } from "../peers/loop.ts";
import { COMPLEX, DTYPES, isComplex } from "../problem.ts";
import { words } from "../shapes.ts";
import { each } from "../targets.ts";

type Cases = Pick<Contest, "id" | "title" | "chart" | "dtypes" | "shapes">;

/** With `plainer`, each case also races its own neighbour of that name. */
function versusLoop(subject: string, cases: Cases, plainer?: (label: string) => string) {
  const neighbours = plainer ? ["native", "wasm"] : [];
  return contest({
    ...cases,
    entrants: [onEachSide(), inArena, plainLoop, ...(plainer ? [onNeighbour(plainer, onEachSide(" plain"))] : [])],
    ratios: Object.fromEntries([
      ...["native", "wasm", "arena"].map((side) => [`${side} vs loop`, [side, "loop"]]),
      ...neighbours.map((side) => [`${side} vs plain`, [side, `${side} plain`]]),
    ]),
    rules: { rounds: 7, turn: 0.001, budget: 0.1 },
    targets: [
      each(`${subject}, native, vs a plain loop`, "native vs loop", 1.5),
      each(`${subject}, wasm, vs a plain loop`, "wasm vs loop", 0.8),
      each(`${subject}, wasm in an arena, vs a plain loop`, "arena vs loop", 1.3),
      ...neighbours.map((side) => each(`${subject}, ${side}, vs the plain layout`, `${side} vs plain`, 0.5)),
    ],
  });
}

/** About the same work at each size, and all of it in the second-level cache or near. */
const batchOf = (n: number): string => `${n}:batch${Math.round(16000 / n ** 2)}`;

const sizes = versusLoop("Batches", {
  id: "batches",
  title: "Batches of tiny products, against a plain loop",
  chart: "ratios",
  dtypes: DTYPES,
  shapes: [2, 3, 4, 5, 6, 7, 8].map(batchOf),
});

const LAYOUTS = words("TN NT TT:columnC sharedA sharedB bias alpha beta inplace");
const COMPLEX_LAYOUTS = words("HN planar");

const layouts = versusLoop(
  "Batches in other layouts",
  {
    id: "layouts",
    title: "Batches in other layouts and with options",
    dtypes: DTYPES,
    shapes: (dtype) =>
      [2, 3, 4, 8].flatMap((n) =>
        [...LAYOUTS, ...(isComplex(dtype) ? COMPLEX_LAYOUTS : [])].map((layout) => `${batchOf(n)}:${layout}`),
      ),
  },
  plainShape,
);

const QUBITS = 14;
const GATES = [1, 2].flatMap((width) => [0, 1, 2, 3, 7, QUBITS - width].map((at) => gateShape(QUBITS, width, at)));

const gates = versusLoop("Gates", {
  id: "gates",
  title: `Gates on one and two of ${QUBITS} qubits`,
  dtypes: COMPLEX,
  shapes: GATES.flatMap((gate) => [gate, `${gate}:inplace`]),
});

export const suite: Suite = { needs: [], measurements: [sizes, layouts, gates] };
