/** Small programs written as in NumPy and compiled, beside typed-array loops that allocate nothing. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Row, Suite, Target } from "../measurement.ts";
import { median } from "../race.ts";
import { table, tabulate, versus } from "../table.ts";
import { atMost, each } from "../targets.ts";
import { createKalman, createMasterEquation, createRiccati, createSolves } from "./compile/programs.ts";
import { createEigenRuns, createRunners } from "./compile/runners.ts";

const STYLES: Parameters<typeof createRunners>[1] = ["compile", "scan", "uncompiled", "loops"];
const RACE = {
  unit: "ns" as const,
  ratios: { ...versus("loops", "compile", "scan", "uncompiled"), ...versus("Eigen", "scan") },
  rules: { rounds: 21, turn: 0.008 },
};
const STATE_COUNTS = ["4", "6", "7", "10", "14", "24"];

const createTargets = (subject: string, perCall: number, inScan: number, where?: Target["where"]): Target[] => [
  each(`${subject}, one call a step, vs loops`, "compile vs loops", perCall, where),
  each(`${subject}, in scan, vs loops`, "scan vs loops", inScan, where),
];

const hasStates =
  (min: number, max: number) =>
  ({ label }: Row) =>
    Number(label) >= min && Number(label) <= max;

const createStateTargets = (subject: string): Target[] => [
  ...createTargets(`${subject} of 4 states`, 1.8, 4, hasStates(4, 4)),
  ...createTargets(`${subject} of 6 or 7 states`, 3.5, 6, hasStates(6, 7)),
  ...createTargets(`${subject} of 10 to 24 states`, 5, 7, hasStates(10, 24)),
];

function timeFirstCall(stateCount: string): number {
  const probe = join(import.meta.dirname, "../probes/first-compiled-call.ts");
  return Number(execFileSync(process.execPath, [probe, stateCount]));
}

export const suite: Suite = {
  needs: ["Eigen"],
  measurements: [
    table({
      ...RACE,
      id: "compiled-kalman",
      title: "A compiled Kalman step, by its number of states",
      chart: "ratios",
      dtypes: ["float64"],
      labels: STATE_COUNTS,
      enter: (_, label) => createRunners(createKalman(Number(label)), STYLES, createEigenRuns(Number(label))),
      targets: createStateTargets("A Kalman step"),
    }),
    table({
      ...RACE,
      id: "compiled-riccati",
      title: "A compiled Riccati step, by its number of states",
      dtypes: ["float64"],
      labels: STATE_COUNTS,
      enter: (_, label) => createRunners(createRiccati(Number(label)), STYLES),
      targets: createStateTargets("A Riccati step"),
    }),
    table({
      ...RACE,
      id: "compiled-solve",
      title: "A compiled complex solve with pivoting, by its order",
      dtypes: ["complex128"],
      labels: ["6"],
      enter: (_, label) => createRunners(createSolves(Number(label)), STYLES),
      targets: createTargets("A complex 6x6 solve", 1, 2),
    }),
    table({
      ...RACE,
      id: "compiled-rk4",
      title: "A compiled Runge-Kutta step of a master equation, by its order",
      dtypes: ["complex128"],
      labels: ["4"],
      enter: (_, label) => createRunners(createMasterEquation(Number(label)), STYLES),
      targets: createTargets("A complex 4x4 RK4 step", 2, 4),
    }),
    table({
      id: "compiled-large",
      title: "A Kalman step that is too large to compile whole, by its number of states",
      dtypes: ["float64"],
      labels: ["28", "32", "48", "64", "128", "256"],
      enter: (_, label) => createRunners(createKalman(Number(label), 4), ["compile", "uncompiled"]),
      ratios: versus("uncompiled", "compile"),
      rules: RACE.rules,
      targets: [each("A compiled step, vs the same function uncompiled", "compile vs uncompiled", 0.9)],
    }),
    tabulate({
      id: "compiled-first-call",
      title: "The first call of a compiled Kalman step, in a new process",
      unit: "ms",
      dtypes: ["float64"],
      labels: ["10"],
      measure: async (_, label, { rounds = 7 }) => ({
        values: { median: median(Array.from({ length: rounds }, () => timeFirstCall(label))) },
      }),
      targets: [atMost("The first call at 10 states, in ms", "median", 100, hasStates(10, 10))],
    }),
  ],
};
