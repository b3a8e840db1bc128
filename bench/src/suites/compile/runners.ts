/** The ways to run a `Program`. Times are for one step. */
import { createRequire } from "node:module";
import type { Matrix } from "../../library.ts";
import type { Runner } from "../../measurement.ts";
import { isInstalled, PEERS } from "../../peers/install.ts";
import type { Reals } from "../../problem.ts";
import { createModel } from "../programs/kalman.ts";
import { type Program, STEP_COUNT } from "./programs.ts";

interface Compiler {
  compile<Fn>(fn: Fn): Fn;
  scan(
    step: (carry: Matrix[], input: Matrix[]) => { carry: Matrix[] },
    initial: Matrix[],
    inputs: Matrix[] | number,
  ): { carry: Matrix[] };
}

/** It is not a literal, so that the type check does not need a build. */
const ENTRY: string = "gemmsmith/compile";
export const { compile, scan }: Compiler = await import(ENTRY);

/** Runs every step, and returns the final state. */
type Run = () => Reals[];

function callEachStep({ createState, inputs }: Program, step: Program["step"]): Run {
  const state = createState();
  return () => {
    for (const input of inputs) step(state, input, state);
    return state.map(({ data }) => data);
  };
}

function callScan({ createState, stackedInputs, inputs, step }: Program): Run {
  const scanStep = (carry: Matrix[], input: Matrix[]) => ({
    carry: step(carry, stackedInputs.length > 0 ? input : []),
  });
  let state = createState();
  return () => {
    state = scan(scanStep, state, stackedInputs.length > 0 ? stackedInputs : inputs.length).carry;
    return state.map(({ data }) => data);
  };
}

const styles = {
  compile: (program: Program) => callEachStep(program, compile(program.step)),
  scan: callScan,
  uncompiled: (program: Program) => callEachStep(program, program.step),
  loops: (program: Program) => program.createLoops(),
};

/** Eigen's fixed-size matrices on the Kalman filter of `n` states, if the addon was built for that size. */
export function createEigenRuns(n: number): Record<string, Run> {
  if (!isInstalled("Eigen")) return {};
  const filter = createRequire(import.meta.url)(PEERS.Eigen.file)[n];
  const { f, h, q, r, u, observations } = createModel(n, STEP_COUNT);
  const stacked = Float64Array.from(observations.flatMap((z) => [...z]));
  const state = [new Float64Array(n), new Float64Array(n * n)];
  const run = (): Reals[] => {
    filter(f, h, q, r, u, stacked, state[0], state[1]);
    return state;
  };
  return filter ? { Eigen: run } : {};
}

export async function createRunners(
  program: Program,
  styleNames: (keyof typeof styles)[],
  peers: Record<string, Run> = {},
): Promise<Runner[]> {
  const expected = (await program.createLoops())();
  const runs = Object.entries(peers);
  for (const name of styleNames.toReversed()) runs.unshift([name, await styles[name](program)]);
  return runs.map(([name, run]) => ({
    name,
    run,
    scale: 1 / program.inputs.length,
    check(actual: Reals[]) {
      const isClose = (x: number, y: number): boolean => Math.abs(x - y) < 1e-10;
      if (!expected.every((array, field) => array.every((x, index) => isClose(x, actual[field][index]))))
        throw new Error(`the final state of ${name} differs from that of the loops`);
    },
  }));
}
