/** Prints the milliseconds that a new process takes over the first call of a compiled Kalman step. */
import { createKalman } from "../suites/compile/programs.ts";
import { compile } from "../suites/compile/runners.ts";

const { createState, inputs, step } = createKalman(Number(process.argv[2]), 1);
const state = createState();
const start = performance.now();
compile(step)(state, inputs[0], state);
console.log(String(performance.now() - start));
