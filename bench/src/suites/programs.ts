/** Whole small programs, each beside the typed-array loops that one would write by hand. The loops allocate nothing. */
import { contest, onNeighbour } from "../contest.ts";
import { gemmsmith, matricesOf } from "../library.ts";
import { loops } from "../linalg/loops.ts";
import { ours } from "../linalg/ours.ts";
import type { Kind } from "../linalg/routines.ts";
import { routineTable } from "../linalg/table.ts";
import type { Entrant, Measurement, Suite, Target } from "../measurement.ts";
import { onEachSide, sidesOf } from "../ours.ts";
import { table, versus } from "../table.ts";
import { each } from "../targets.ts";
import { kalman, type Results } from "./programs/kalman.ts";

/** Turns are long, so that a program that allocates pays for collecting its own garbage. */
const RACE = { ratios: versus("loops", "native", "wasm"), rules: { rounds: 21, turn: 0.012 } };

const bounds = (subject: string, native: number, wasm: number): Target[] => [
  each(`${subject}, native, vs loops`, "native vs loops", native),
  each(`${subject}, wasm, vs loops`, "wasm vs loops", wasm),
];

function filter(results: Results, subject: string, native: number, wasm: number): Measurement {
  return table({
    ...RACE,
    id: `kalman-${results}`,
    title: `${subject}, by its number of states`,
    dtypes: ["float64"],
    labels: ["8", "10", "12", "14"],
    enter: (_, label, options) => kalman(Number(label), results, options),
    targets: bounds(subject, native, wasm),
  });
}

function routine(id: string, subject: string, kinds: Kind[], n: number, native: number, wasm: number): Measurement {
  return routineTable({
    ...RACE,
    id,
    title: subject,
    dtypes: ["complex128"],
    kinds,
    shapes: [n],
    enter: async (task, options) => [
      await loops(task, "loops", { reuse: true }),
      ...sidesOf(options).map(({ side, backend }) => ours(task, { name: side, backend, reuse: true })),
    ],
    targets: bounds(subject, native, wasm),
  });
}

/** Copies A to C, which has its shape if the product is square. */
const copyIntoOut: Entrant = (problem) => {
  const [a, , out] = matricesOf(problem);
  const check = (): void => {
    if (!out.data.every((value, at) => value === a.data[at])) throw new Error("copy gave a wrong result");
  };
  return [{ name: "copy", run: () => gemmsmith.copy(a, { out }), check }];
};

const extras = contest({
  id: "bias-and-copy",
  title: "A small product with a bias, and a copy into out, beside the plain product",
  unit: "ns",
  dtypes: ["float64"],
  shapes: ["12"],
  entrants: [onEachSide(), onNeighbour((label) => `${label}:bias`, onEachSide(" bias")), copyIntoOut],
  ratios: { ...versus("native", "native bias", "copy"), ...versus("wasm", "wasm bias") },
  rules: RACE.rules,
  targets: [
    ...["native", "wasm"].map((side) =>
      each(`A 12x12 call with a bias within 1.3x of the time without, ${side}`, `${side} bias vs ${side}`, 0.77),
    ),
    each("A 12x12 copy into out, vs that call", "copy vs native", 1),
  ],
});

export const suite: Suite = {
  needs: [],
  measurements: [
    { ...filter("out", "A Kalman step with out and biases", 2, 1), chart: "ratios" },
    filter("pooled", "A Kalman step with new results, inside pooled", 1.2, 0.7),
    routine("solve-out", "One complex 6x6 solve with out", ["solve-1"], 6, 1, 0.7),
    routine("jacobi-out", "One complex 4x4 svd or eigh with out", ["svd", "eigh"], 4, 1, 0.8),
    extras,
  ],
};
