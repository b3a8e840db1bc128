/** NumPy and SciPy, in a process of their own. A request and its answer add some 30 microseconds to each run. */
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Runner } from "../measurement.ts";
import type { DType, Reals } from "../problem.ts";
import { PEERS } from "./install.ts";

const SCRIPT = join(import.meta.dirname, "serve.py");

/** Runs an expression in `numpy`, `scipy` and `operands`, on one thread. `norm` is its result's Frobenius norm. */
export async function python(
  name: string,
  expression: string,
  dtype: DType,
  operands: { data: Reals; shape: readonly number[] }[],
): Promise<Runner & { norm: number }> {
  const shapes = JSON.stringify(operands.map(({ shape }) => shape));
  const { stdin, stdout } = spawn(PEERS.SciPy.file, [SCRIPT, expression, dtype, shapes], {
    env: { ...process.env, OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface(stdout)[Symbol.asyncIterator]();
  const answer = async (): Promise<string> => {
    const { done, value } = await lines.next();
    if (done) throw new Error(`${name} failed on ${expression}`);
    return value;
  };
  const run = (): Promise<string> => {
    stdin.write("\n");
    return answer();
  };
  // If Python ends early, `answer` says so.
  stdin.on("error", () => {});
  for (const { data } of operands) stdin.write(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  return { name, run, norm: Number(await answer()), dispose: () => stdin.end() };
}
