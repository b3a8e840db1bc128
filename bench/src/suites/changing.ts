/** Calls whose arguments change every time, beside a plain loop; and products in place. */
import { contest, onNeighbour } from "../contest.ts";
import { gemmsmith } from "../library.ts";
import type { Runner, Suite } from "../measurement.ts";
import { gateShape } from "../notation.ts";
import { onEachSide, sidesOf } from "../ours.ts";
import { STEPS, SWEEPS, type Sweep } from "../probes/changing-calls.ts";
import { DTYPES } from "../problem.ts";
import { table, versus } from "../table.ts";
import { each } from "../targets.ts";

/** Takes two equal sweeps through every step, one by gemm and one by the loop. */
function checkSweep(who: string, subject: Sweep, reference: Sweep): void {
  for (let step = 0; step < STEPS; step++) {
    subject.gemm(step);
    reference.loop(step);
    const agree = subject.output.every((value, at) => Math.abs(value - reference.output[at]) < 1e-11);
    if (!agree) throw new Error(`${who} and the loop differ at call ${step}`);
  }
}

const wholeSweep = (name: string, call: (step: number) => unknown): Runner => ({
  name,
  run() {
    for (let step = 0; step < STEPS; step++) call(step);
  },
  scale: 1 / STEPS,
});

const changing = table({
  id: "changing",
  title: "Small calls whose arguments change every time, against a plain loop",
  unit: "ns",
  chart: "ratios",
  dtypes: DTYPES,
  labels: (dtype) => Object.keys(SWEEPS[dtype] ?? {}),
  enter(dtype, label, options) {
    const create = SWEEPS[dtype]?.[label];
    if (!create) return [];
    const runners = sidesOf(options).map(({ side, backend }) => {
      const engine = gemmsmith.createEngine({ backend });
      const sweep = create(engine);
      checkSweep(`${side} (${label})`, sweep, create(engine));
      return wholeSweep(side, sweep.gemm);
    });
    return [...runners, wholeSweep("loop", create(gemmsmith.createEngine({})).loop)];
  },
  ratios: versus("loop", "native", "wasm"),
  rules: { rounds: 21, turn: 0.005, budget: 0.6, fewestRounds: 2 },
  targets: [
    each("Changing calls, native, vs a plain loop", "native vs loop", 1),
    each("Changing calls, wasm, vs a plain loop", "wasm vs loop", 0.7),
  ],
});

/** The lowest, a middle and the highest qubit; the largest state takes seconds, so it has the middle one alone. */
const GATES = [
  [16, 0],
  [16, 8],
  [16, 15],
  [19, 2],
  [19, 18],
  [22, 11],
];

const inPlace = contest({
  id: "in-place",
  title: "A 2x2 gate on 2^16 to 2^22 amplitudes, in place and out of place",
  dtypes: ["complex128"],
  shapes: GATES.map(([qubits, lowest]) => `${gateShape(qubits, 1, lowest)}:inplace`),
  entrants: [onEachSide(), onNeighbour((label) => label.replace(":inplace", ""), onEachSide(" out of place"))],
  ratios: {
    "native vs out of place": ["native", "native out of place"],
    "wasm vs out of place": ["wasm", "wasm out of place"],
  },
  rules: { budget: 0.5 },
  targets: ["native", "wasm"].map((side) =>
    each(`In place within 1.3x of the time out of place, ${side}`, `${side} vs out of place`, 0.77),
  ),
});

export const suite: Suite = { needs: [], measurements: [changing, inPlace] };
